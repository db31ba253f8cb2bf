//! A generator's list of hand-made rooms.

use godot::meta::shape::GodotShape;
use godot::prelude::*;

use super::RoomTemplate;

pub type TypedTemplates = Array<Option<Gd<RoomTemplate>>>;

/// The Inspector shows it typed. A script may give it any array, which is checked when it is read.
pub struct Templates(AnyArray);

impl Templates {
    pub fn read(&self) -> Result<Vec<mazewright::RoomTemplate>, String> {
        let read = |(index, entry): (usize, Variant)| match entry.try_to() {
            Ok(Some(template)) => RoomTemplate::read(&template, index),
            Ok(None) => Err(format!("entry {index} is empty")),
            Err(_) => Err(format!("entry {index} is no RoomTemplate")),
        };
        self.0.iter_shared().enumerate().map(read).collect()
    }

    /// Copies of a generator's templates as they are now, for a level to keep.
    pub fn snapshot(generator: &Node) -> TypedTemplates {
        let Ok(list) = generator.get("templates").try_to::<AnyArray>() else { return Array::new() };
        let copy =
            |entry: Variant| Some(entry.try_to::<Gd<RoomTemplate>>().ok()?.duplicate_resource());
        list.iter_shared().map(copy).collect()
    }
}

impl Default for Templates {
    fn default() -> Self {
        Self(TypedTemplates::new().upcast_any_array())
    }
}

impl Export for Templates {}

impl GodotConvert for Templates {
    type Via = AnyArray;

    fn godot_shape() -> GodotShape {
        TypedTemplates::godot_shape()
    }
}

impl Var for Templates {
    type PubType = AnyArray;

    fn var_get(list: &Self) -> AnyArray {
        list.0.clone()
    }

    fn var_set(list: &mut Self, entries: AnyArray) {
        *list = Self(entries);
    }

    fn var_pub_get(list: &Self) -> AnyArray {
        list.0.clone()
    }

    fn var_pub_set(list: &mut Self, entries: AnyArray) {
        *list = Self(entries);
    }
}
