//! The one way through every generator: validate, lay out, add locks, populate, the user's steps,
//! verify.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::layout::Layout;
use crate::random::Draw;
use crate::stages::furniture::Furniture;
use crate::stages::{locks, populate};
use crate::steps::{self, Broken};
use crate::{Common, Draft, Error, Level, Problem, ProblemKind, Step, WithSteps, cancel};

/// Redraws of one level may cover this many tiles in all, so a hopeless job ends quickly.
const REDRAW_TILES: i64 = 4_000_000;
const REDRAWS: std::ops::RangeInclusive<i64> = 12..=3000;
/// Further redraws, in which a layout may give up variety to make room for its locks.
const LAST_RESORTS: u32 = 8;
/// Steps may be slow scripts, so they get no more levels to break than this.
const MOST_BROKEN: u32 = 100;

/// Settings that make levels: [`Maze`](crate::Maze), [`Dungeon`](crate::Dungeon),
/// [`LockKey`](crate::LockKey) and [`Cave`](crate::Cave).
pub trait Generator {
    /// The settings that all generators share.
    fn common_mut(&mut self) -> &mut Common;

    /// Refuses settings that are out of range or cannot fit, without making a level.
    fn validate(&self) -> Result<(), Error>;

    /// Makes a sound level, or says which setting prevents it.
    fn generate(&self) -> Result<Level, Error> {
        self.generate_with(&[])
    }

    /// Like [`Generator::generate`], with `steps` run in order before the proof.
    fn generate_with(&self, steps: &[&dyn Step]) -> Result<Level, Error>;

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

    /// This generator with one more [`Step`], which runs after those that it has.
    fn with_step(self, step: impl Step + Send + Sync + 'static) -> WithSteps<Self>
    where
        Self: Sized,
    {
        WithSteps { generator: self, steps: vec![Arc::new(step)] }
    }
}

impl Generator for Box<dyn Generator> {
    fn common_mut(&mut self) -> &mut Common {
        self.as_mut().common_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        self.as_ref().validate()
    }

    fn generate_with(&self, steps: &[&dyn Step]) -> Result<Level, Error> {
        self.as_ref().generate_with(steps)
    }
}

impl<L: Layout> Generator for L {
    fn common_mut(&mut self) -> &mut Common {
        self.shared_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        checked_tiles(self).map(drop)
    }

    fn generate_with(&self, steps: &[&dyn Step]) -> Result<Level, Error> {
        steps.iter().try_for_each(|&step| steps::validate(step))?;
        let redraws = (REDRAW_TILES / checked_tiles(self)?).clamp(*REDRAWS.start(), *REDRAWS.end());
        let common = self.shared();
        let candidate = |candidate| {
            let draw = Draw { candidate, ..Draw::first(common.seed) };
            sound_level(self, steps, draw, redraws as u32)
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

fn sound_level(
    layout: &impl Layout,
    steps: &[&dyn Step],
    mut draw: Draw,
    redraws: u32,
) -> Result<Level, Error> {
    let (mut broken, mut blame) = (0, None);
    loop {
        let (level, furniture) = match sound_layout(layout, &mut draw, redraws) {
            Err(error @ Error::Setting { .. }) => return Err(blame.unwrap_or(error)),
            drawn => drawn?,
        };
        let draft = Draft::furnished(level, furniture, layout.shared().corridor_width)?;
        let Broken { step, problem } = match steps::run(draft, steps, draw, broken > 0)? {
            Ok(level) => return Ok(level),
            Err(why) => why,
        };
        broken += 1;
        let reason = format!("failed on each of {broken} levels; on the last, {problem}");
        let error = Error::Step { step, reason };
        // The second try is the first to learn which step is at fault.
        if broken >= MOST_BROKEN || (broken > 1 && draw.attempt >= redraws) {
            return Err(error);
        }
        (blame, draw.attempt) = (Some(error), draw.attempt + 1);
    }
}

/// The first sound level from `draw` on, before any step. It is the same with steps or without.
fn sound_layout(
    layout: &impl Layout,
    draw: &mut Draw,
    redraws: u32,
) -> Result<(Level, Furniture), Error> {
    loop {
        match attempt(layout, *draw) {
            Err(Error::Setting { .. }) if draw.attempt < redraws => draw.attempt += 1,
            Err(Error::Setting { name: "locks", .. }) if draw.last_resort < LAST_RESORTS => {
                draw.attempt += 1;
                draw.last_resort += 1;
            }
            result => return result,
        }
    }
}

fn attempt(layout: &impl Layout, draw: Draw) -> Result<(Level, Furniture), Error> {
    let common = layout.shared();
    let mut level = Level { seed: common.seed, ..layout.lay_out(draw)? };
    let furniture = layout.furniture(&level)?;
    furniture.paint(&mut level)?;
    locks::add(&mut level, &furniture, layout.locks(), draw)?;
    populate::add(&mut level, &furniture, common, layout.locks_exit(), draw)?;
    match level.verify().first() {
        None => Ok((level, furniture)),
        // Another layout would have the same gates, and take as long to give up on.
        Some(Problem { kind: ProblemKind::NoProof(reason), .. }) => {
            Err(Error::File(reason.clone()))
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cave, Dungeon, LockKey, Maze, MissionDungeon};

    fn redraws(layout: &impl Layout, seeds: i64) -> Vec<u32> {
        let count = |seed| {
            let mut draw = Draw::first(seed);
            sound_layout(layout, &mut draw, 100).expect("the defaults give a level");
            draw.attempt
        };
        (0..seeds).map(count).collect()
    }

    /// Redraws would hide a generator that mostly fails, and only make it slow.
    #[test]
    fn default_settings_seldom_need_a_redraw() {
        for (name, counts) in [
            ("maze", redraws(&Maze::default(), 500)),
            ("dungeon", redraws(&Dungeon::default(), 500)),
            ("lock and key", redraws(&LockKey::default(), 500)),
            ("cave", redraws(&Cave::default(), 500)),
            ("mission", redraws(&MissionDungeon::default(), 100)),
        ] {
            let redrawn = counts.iter().filter(|&&count| count > 0).count();
            let most = counts.iter().max().copied().unwrap_or(0);
            assert!(50 * redrawn <= counts.len() && most <= 2, "{name}: {redrawn}, up to {most}");
        }
    }
}
