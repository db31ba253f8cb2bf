use serde::{Deserialize, Serialize};

use crate::{Color, Point};

const PALETTE: [u32; 12] = [
    0xff4d6d, 0x4d9fff, 0x5ee06a, 0xffe14d, 0xc77dff, 0x4de8e0, 0xff9ecf, 0xf2f2f2, 0xa8e02e,
    0x7a7dff, 0xc9a27a, 0x2eb89a,
];

/// A key. It opens every lock with its id, or just one if [`Level::used_up`](crate::Level::used_up)
/// lists that id.
///
/// ```
/// use mazewright::{Key, Point};
///
/// let key = Key::new(1, Point::new(2, 1));
/// assert_eq!(Key::shape_of(key.id).name(), "square");
/// assert_ne!(Key::color_of(key.id), Key::color_of(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key {
    /// What doors call it, which several keys may share. It decides the key's colour and shape.
    pub id: u32,
    /// Where it lies.
    pub at: Point,
    /// What the designer calls it. Empty if it has no name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

/// A place where the player flips a switch, at will. Every switch starts off.
///
/// ```
/// use mazewright::{Key, Shape, Switch};
///
/// assert_eq!(Switch::shape_of(0), Shape::Ring);
/// assert_ne!(Switch::color_of(0), Key::color_of(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Switch {
    /// What gates call it. Switches with one id flip together.
    pub id: u32,
    /// Where it stands.
    pub at: Point,
    /// What the designer calls it. Empty if it has no name.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
}

impl Switch {
    /// The colour of the switch `id` and of its gates. Switches take the keys' first nine colours
    /// from the other end, so that a small level uses none twice.
    pub fn color_of(id: u32) -> Color {
        Key::color_of(Self::look(id))
    }

    /// The shape of the switch `id` and of its gates.
    pub fn shape_of(id: u32) -> Shape {
        Key::shape_of(Self::look(id))
    }

    fn look(id: u32) -> u32 {
        // Counts down from the ring, to leave out the arrow: on a gate it would seem to show the
        // way through.
        (Shape::Ring as u32).checked_sub(id).unwrap_or(id)
    }
}

impl Key {
    /// A key with no name.
    pub fn new(id: u32, at: Point) -> Self {
        Self { id, at, name: String::new() }
    }

    /// The colour of the key `id` and of its doors. No two keys of a level share one.
    pub fn color_of(id: u32) -> Color {
        if let Some(&hex) = PALETTE.get(id as usize) {
            return Color::hex(hex);
        }
        // An odd multiplier visits each of the 4096 light colours once, in long strides.
        let shuffled = id.wrapping_mul(2531);
        Color([8, 4, 0].map(|shift| 87 + 11 * (shuffled >> shift & 15) as u8))
    }

    /// The shape of the key `id` and of its doors. Shapes repeat after twelve keys.
    pub fn shape_of(id: u32) -> Shape {
        Shape::ALL[id as usize % Shape::ALL.len()]
    }
}

/// The outline that pairs a key with its doors for players who cannot tell colours apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "the names are the pictures")]
pub enum Shape {
    Circle,
    Square,
    Triangle,
    Diamond,
    Cross,
    Star,
    Heart,
    Moon,
    Ring,
    Bolt,
    Hourglass,
    Arrow,
}

impl Shape {
    /// Every shape, in the order of key ids.
    pub const ALL: [Self; 12] = [
        Self::Circle,
        Self::Square,
        Self::Triangle,
        Self::Diamond,
        Self::Cross,
        Self::Star,
        Self::Heart,
        Self::Moon,
        Self::Ring,
        Self::Bolt,
        Self::Hourglass,
        Self::Arrow,
    ];

    /// Its name in lower case.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
