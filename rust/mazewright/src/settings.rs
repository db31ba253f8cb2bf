use serde::Serialize;

use crate::Error;
use crate::limits::{MAX_CORRIDOR_WIDTH, MAX_COUNT, MAX_SIDE, MAX_TILES};

/// The settings that every generator has.
///
/// ```
/// use mazewright::{Common, Generator, Maze};
///
/// let common = Common { seed: 7, corridor_width: 2, max_enemies: 3, ..Common::default() };
/// let level = Maze { common, ..Maze::default() }.generate()?;
/// assert_eq!(level.markers.len(), 3);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct Common {
    /// Any 64-bit integer. The same settings and seed always give the same level.
    pub seed: i64,
    /// Tiles across the narrowest way, from 1 to 16.
    pub corridor_width: i32,
    /// Chests to place against walls, mimics included. Fewer if no more fit.
    pub max_chests: i32,
    /// The chance that a chest without a key is a mimic.
    pub mimic_chance: f64,
    /// Enemy spawns to place away from the start. Fewer if no more fit.
    pub max_enemies: i32,
    /// The chance of a column on each free stretch of wall that faces down.
    pub column_chance: f64,
    /// The chance of a fountain on each free stretch of wall that faces down.
    pub fountain_chance: f64,
    /// The least explorer effort to accept: tiles walked by a player who doesn't know the way.
    pub min_difficulty: i32,
    /// The most explorer effort to accept, or 0 for no bound.
    pub max_difficulty: i32,
    /// How many levels to try for the range of difficulty before giving up.
    pub max_candidates: i32,
}

impl Default for Common {
    fn default() -> Self {
        Self {
            seed: 0,
            corridor_width: 1,
            max_chests: 0,
            mimic_chance: 0.2,
            max_enemies: 0,
            column_chance: 0.0,
            fountain_chance: 0.0,
            min_difficulty: 0,
            max_difficulty: 0,
            max_candidates: 64,
        }
    }
}

impl Common {
    pub(crate) fn validate(&self) -> Result<(), Error> {
        check_range("corridor_width", self.corridor_width, 1, MAX_CORRIDOR_WIDTH)?;
        check_range("max_chests", self.max_chests, 0, MAX_COUNT)?;
        check_range("max_enemies", self.max_enemies, 0, MAX_COUNT)?;
        check_chance("mimic_chance", self.mimic_chance)?;
        check_chance("column_chance", self.column_chance)?;
        check_chance("fountain_chance", self.fountain_chance)?;
        check_range("min_difficulty", self.min_difficulty, 0, i32::MAX)?;
        check_range("max_difficulty", self.max_difficulty, 0, i32::MAX)?;
        if self.max_difficulty > 0 {
            let high = ("max_difficulty", self.max_difficulty);
            check_order(("min_difficulty", self.min_difficulty), high)?;
        }
        check_range("max_candidates", self.max_candidates, 1, 10_000)
    }
}

pub(crate) fn check_range(
    name: &'static str,
    value: i32,
    low: i32,
    high: i32,
) -> Result<(), Error> {
    if value < low {
        return Err(Error::setting(name, format!("must be at least {low}, not {value}")));
    }
    if value > high {
        return Err(Error::setting(name, format!("must be at most {high}, not {value}")));
    }
    Ok(())
}

pub(crate) fn check_chance(name: &'static str, value: f64) -> Result<(), Error> {
    if !(0.0..=1.0).contains(&value) {
        return Err(Error::setting(name, format!("must be from 0 to 1, not {value}")));
    }
    Ok(())
}

pub(crate) fn check_order(
    (low_name, low): (&'static str, i32),
    (high_name, high): (&'static str, i32),
) -> Result<(), Error> {
    if low > high {
        return Err(Error::setting(low_name, format!("{low} is more than {high_name}, {high}")));
    }
    Ok(())
}

/// Refuses a map past the limits, blaming the setting `name`. Returns its number of tiles.
pub(crate) fn check_map_size(name: &'static str, width: i64, height: i64) -> Result<i64, Error> {
    if width.max(height) > i64::from(MAX_SIDE) || width * height > MAX_TILES {
        let limits = format!("{MAX_SIDE} on a side and {MAX_TILES} (8192×8192) in all");
        return Err(Error::setting(
            name,
            format!("{width}×{height} tiles is past the limit of {limits}"),
        ));
    }
    Ok(width * height)
}
