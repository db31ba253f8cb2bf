//! A level as JSON, as text and as a picture.

mod consistency;
mod door_file;
mod json;
pub(crate) mod parsing;
mod picture;
mod text;

pub(crate) use consistency::bad;
pub(crate) use door_file::read_gate;
pub use picture::Picture;

use crate::{Error, Level, Tile};

const NEWEST_FORMAT: u64 = 2;

impl Level {
    /// The oldest format that holds this level's gates, so that other people's readers keep working.
    fn format(&self) -> u64 {
        if self.has_only_kept_locks() { 1 } else { NEWEST_FORMAT }
    }
}

fn check_format(format: u64) -> Result<(), Error> {
    if !(1..=NEWEST_FORMAT).contains(&format) {
        let advice = if format > NEWEST_FORMAT { "; a newer Mazewright wrote it" } else { "" };
        return Err(bad(format!(
            "format {format} cannot be read, only formats 1 to {NEWEST_FORMAT}{advice}"
        )));
    }
    Ok(())
}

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

/// A name as it is compared with others, since people type it in any case and with stray spaces.
///
/// ```
/// assert_eq!(mazewright::plain_name(" Brass Key "), "brass key");
/// ```
pub fn plain_name(name: &str) -> String {
    name.trim().to_lowercase()
}

/// [`plain_name`] for a word of a file format, where spaces and dashes may stand for underscores.
pub(crate) fn plain_keyword(word: &str) -> String {
    plain_name(word).replace([' ', '-'], "_")
}
