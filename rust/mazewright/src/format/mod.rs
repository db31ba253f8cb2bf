//! A level as JSON, as text and as a picture.

mod consistency;
mod door_file;
mod glyphs;
mod json;
pub(crate) mod parsing;
mod picture;
mod text;

pub(crate) use consistency::bad;
pub(crate) use door_file::read_gate;
pub use picture::Picture;

use crate::Tile;

impl Tile {
    /// Its character in level files.
    pub fn symbol(self) -> char {
        match self {
            Self::Void => ' ',
            Self::Solid => '#',
            Self::Floor => '.',
        }
    }

    /// The tile that `symbol` stands for in level files.
    pub fn from_symbol(symbol: char) -> Option<Self> {
        [Self::Void, Self::Solid, Self::Floor].into_iter().find(|tile| tile.symbol() == symbol)
    }
}

/// Files leave out what has its default, so that they stay short and old readers keep working.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Windows editors may begin a file with this invisible character.
pub(crate) const BYTE_ORDER_MARK: char = '\u{feff}';
