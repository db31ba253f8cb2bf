//! How a setting of the core crate appears as a Godot property.

use godot::prelude::*;
use mazewright::{
    Area, Connection, GroundShape, KeyPlacement, LoopWalls, RoomShape, Solution, Spot,
};
use serde_json::{Map, Value};

use crate::convert::{color, dictionary, strings, texts};
use crate::level::{MarkerData, to_json};
use crate::rooms::Templates;

/// A setting that GDScript sees as a `Property`. The core crate checks ranges; this refuses only
/// what the setting's type cannot hold.
pub trait Setting<Property>: Sized {
    fn to_property(&self) -> Property;

    fn from_property(property: &Property) -> Result<Self, String>;
}

/// Reads a property, with its name in the error.
pub fn read<P, S: Setting<P>>(name: &str, property: &P) -> Result<S, String> {
    S::from_property(property).map_err(|reason| format!("{name}: {reason}"))
}

impl<T: Copy> Setting<T> for T {
    fn to_property(&self) -> T {
        *self
    }

    fn from_property(property: &T) -> Result<T, String> {
        Ok(*property)
    }
}

impl Setting<i64> for i32 {
    fn to_property(&self) -> i64 {
        i64::from(*self)
    }

    fn from_property(&number: &i64) -> Result<Self, String> {
        let direction = if number < 0 { "small" } else { "large" };
        number.try_into().map_err(|_| format!("{number} is far too {direction}"))
    }
}

/// A flag for each shape, in the order of `RoomShape::ALL`.
impl Setting<i64> for Vec<RoomShape> {
    fn to_property(&self) -> i64 {
        self.iter().fold(0, |flags, &shape| flags | 1 << shape as i64)
    }

    fn from_property(&flags: &i64) -> Result<Self, String> {
        let all = RoomShape::ALL.to_vec().to_property();
        if flags & !all != 0 {
            return Err(format!("must be from 1 to {all}, not {flags}"));
        }
        Ok(RoomShape::ALL.into_iter().filter(|&shape| flags >> shape as i64 & 1 == 1).collect())
    }
}

impl Setting<PackedColorArray> for Vec<mazewright::Color> {
    fn to_property(&self) -> PackedColorArray {
        self.iter().copied().map(color).collect()
    }

    fn from_property(colors: &PackedColorArray) -> Result<Self, String> {
        let convert = |color: &Color| {
            let channels = [color.r, color.g, color.b];
            match channels.iter().all(|channel| (0.0..=1.0).contains(channel)) {
                true => {
                    Ok(mazewright::Color(channels.map(|channel| (channel * 255.0).round() as u8)))
                }
                false => Err(format!("red, green and blue must be from 0 to 1, not {color}")),
            }
        };
        colors.as_slice().iter().map(convert).collect()
    }
}

impl Setting<Templates> for Vec<mazewright::RoomTemplate> {
    /// This is called only for the default setting, which has no templates.
    fn to_property(&self) -> Templates {
        Templates::default()
    }

    fn from_property(templates: &Templates) -> Result<Self, String> {
        templates.read()
    }
}

/// Lets enums be properties, numbered in the order of their variants.
macro_rules! choices {
    ($($choice:ident [$($variant:ident),*])*) => {$(
        impl Setting<i64> for $choice {
            fn to_property(&self) -> i64 {
                *self as i64
            }

            fn from_property(&number: &i64) -> Result<Self, String> {
                choose(number, &[$(Self::$variant),*])
            }
        }
    )*};
}

choices! {
    Connection [Nearest, Horizontal, Vertical]
    KeyPlacement [Ancestor, AnyEarlier]
    Area [Anywhere, Rooms, Corridors]
    Solution [Any, On, Off]
    Spot [Any, Walls, Corners, DeadEnds, Doorways, Open, RoomCenters]
    GroundShape [Patches, Strips, Rooms]
    LoopWalls [DeadEnds, Thin]
}

impl Setting<GString> for String {
    fn to_property(&self) -> GString {
        self.into()
    }

    fn from_property(text: &GString) -> Result<Self, String> {
        Ok(text.to_string())
    }
}

impl Setting<PackedStringArray> for Vec<String> {
    fn to_property(&self) -> PackedStringArray {
        strings(self)
    }

    fn from_property(strings: &PackedStringArray) -> Result<Self, String> {
        Ok(texts(strings))
    }
}

impl Setting<MarkerData> for Map<String, Value> {
    fn to_property(&self) -> MarkerData {
        MarkerData(dictionary(self).upcast_any_dictionary())
    }

    fn from_property(data: &MarkerData) -> Result<Self, String> {
        to_json(&data.0)
    }
}

fn choose<T: Copy>(number: i64, choices: &[T]) -> Result<T, String> {
    let choice = usize::try_from(number).ok().and_then(|index| choices.get(index));
    choice.copied().ok_or_else(|| format!("must be from 0 to {}, not {number}", choices.len() - 1))
}
