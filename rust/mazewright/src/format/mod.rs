//! A level as JSON, as text and as a picture.

mod consistency;
mod glyphs;
mod json;
mod picture;
mod text;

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

/// Windows editors may begin a file with this invisible character.
const BYTE_ORDER_MARK: char = '\u{feff}';
