//! The one way through every generator: validate, lay out, add locks, populate, verify.

use std::sync::atomic::AtomicBool;

use crate::layout::Layout;
use crate::random::Draw;
use crate::stages::{locks, populate};
use crate::{Common, Error, Level, cancel};

/// Redraws of one level may cover this many tiles in all, so a hopeless job ends quickly.
const REDRAW_TILES: i64 = 4_000_000;
const REDRAWS: std::ops::RangeInclusive<i64> = 12..=3000;
/// Further redraws, in which a layout may give up variety to make room for its locks.
const LAST_RESORTS: u32 = 8;

/// Settings that make levels: [`Maze`](crate::Maze), [`Dungeon`](crate::Dungeon),
/// [`LockKey`](crate::LockKey) and [`Cave`](crate::Cave).
pub trait Generator {
    /// The settings that all generators share.
    fn common_mut(&mut self) -> &mut Common;

    /// Refuses settings that are out of range or cannot fit, without making a level.
    fn validate(&self) -> Result<(), Error>;

    /// Makes a sound level, or says which setting prevents it.
    fn generate(&self) -> Result<Level, Error>;

    /// Like [`Generator::generate`], but stops soon after `cancelled` is set.
    fn generate_until(&self, cancelled: &AtomicBool) -> Result<Level, Error> {
        cancel::until(cancelled, || self.generate())?
    }

    /// These settings with another seed.
    fn with_seed(mut self, seed: i64) -> Self
    where
        Self: Sized,
    {
        self.common_mut().seed = seed;
        self
    }
}

impl<L: Layout> Generator for L {
    fn common_mut(&mut self) -> &mut Common {
        self.shared_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        checked_tiles(self).map(drop)
    }

    fn generate(&self) -> Result<Level, Error> {
        let redraws = (REDRAW_TILES / checked_tiles(self)?).clamp(*REDRAWS.start(), *REDRAWS.end());
        let common = self.shared();
        let candidate = |candidate| {
            let draw = Draw { candidate, ..Draw::first(common.seed) };
            sound_level(self, draw, redraws as u32)
        };
        if common.min_difficulty == 0 && common.max_difficulty == 0 {
            return candidate(0);
        }
        search_difficulty(common, candidate)
    }
}

fn checked_tiles(layout: &impl Layout) -> Result<i64, Error> {
    layout.shared().validate()?;
    layout.check()
}

fn sound_level(layout: &impl Layout, mut draw: Draw, redraws: u32) -> Result<Level, Error> {
    loop {
        match attempt(layout, draw) {
            Err(Error::Setting { .. }) if draw.attempt < redraws => draw.attempt += 1,
            Err(Error::Setting { name: "locks", .. }) if draw.last_resort < LAST_RESORTS => {
                draw.attempt += 1;
                draw.last_resort += 1;
            }
            result => return result,
        }
    }
}

fn attempt(layout: &impl Layout, draw: Draw) -> Result<Level, Error> {
    let common = layout.shared();
    let mut level = Level { seed: common.seed, ..layout.lay_out(draw)? };
    let furniture = layout.furniture(&level)?;
    locks::add(&mut level, &furniture, layout.locks(), draw)?;
    populate::add(&mut level, &furniture, common, layout.locks_exit(), draw)?;
    match level.verify().first() {
        None => Ok(level),
        Some(problem) => Err(Error::setting("seed", format!("gave no sound level: {problem}"))),
    }
}

fn search_difficulty(
    common: &Common,
    candidate: impl Fn(u32) -> Result<Level, Error>,
) -> Result<Level, Error> {
    let low = common.min_difficulty as u64;
    let high = if common.max_difficulty == 0 { u64::MAX } else { common.max_difficulty as u64 };
    let (mut easiest, mut hardest) = (u64::MAX, 0);
    for index in 0..common.max_candidates as u32 {
        let level = candidate(index)?;
        let effort = level.explorer_effort().unwrap_or(0);
        if (low..=high).contains(&effort) {
            return Ok(level);
        }
        (easiest, hardest) = (easiest.min(effort), hardest.max(effort));
    }
    let name = if easiest > high { "max_difficulty" } else { "min_difficulty" };
    let reason = format!(
        "none of {} candidates was in range; they reached {easiest} to {hardest}. \
         Widen the range, change the size or raise max_candidates",
        common.max_candidates
    );
    Err(Error::setting(name, reason))
}
