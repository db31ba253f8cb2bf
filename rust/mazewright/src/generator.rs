//! The one way through every generator: validate, lay out, add locks, populate, the user's steps,
//! verify.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use crate::layout::LayoutAlgorithm;
use crate::random::Attempt;
use crate::stages::furniture::Furniture;
use crate::stages::{locks, populate};
use crate::steps::{self, Broken};
use crate::{Common, Draft, Error, Level, Problem, ProblemKind, Step, WithSteps, cancel};

/// Redraws of one level may cover this many tiles in all, so a hopeless job ends quickly.
const REDRAW_TILES: i64 = 4_000_000;
const REDRAWS: std::ops::RangeInclusive<i64> = 12..=3000;
/// Further redraws, in which a layout may give up variety to make room for its locks.
const LAST_RESORTS: u32 = 8;
/// The user's steps may be slow scripts, so the generator gives up once they have left this many
/// levels unsound.
const MOST_BROKEN: u32 = 100;

/// Settings that make levels: [`Maze`](crate::Maze), [`Dungeon`](crate::Dungeon),
/// [`LockKey`](crate::LockKey), [`Cave`](crate::Cave), [`MissionDungeon`](crate::MissionDungeon)
/// and [`OwnLayout`](crate::OwnLayout).
///
/// ```
/// use mazewright::{Error, Generator, Maze, OpenLoops};
/// use std::sync::atomic::AtomicBool;
///
/// let mut maze = Maze::default().with_seed(7);
/// maze.common_mut().corridor_width = 2;
/// maze.validate()?;
/// assert_eq!(maze.generate()?, maze.generate()?);
/// assert_ne!(maze.generate()?, maze.generate_with(&[&OpenLoops::default()])?);
/// assert_eq!(maze.generate_until(&AtomicBool::new(true)), Err(Error::Cancelled));
/// # Ok::<(), mazewright::Error>(())
/// ```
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

impl<L: LayoutAlgorithm> Generator for L {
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
            let attempt = Attempt { candidate, ..Attempt::first(common.seed) };
            sound_level(self, steps, attempt, redraws as u32)
        };
        if common.min_difficulty == 0 && common.max_difficulty == 0 {
            return candidate(0);
        }
        search_difficulty(common, candidate)
    }
}

fn checked_tiles(layout: &impl LayoutAlgorithm) -> Result<i64, Error> {
    layout.shared().validate()?;
    layout.check()
}

fn sound_level(
    layout: &impl LayoutAlgorithm,
    steps: &[&dyn Step],
    mut attempt: Attempt,
    redraws: u32,
) -> Result<Level, Error> {
    let (mut broken, mut blame) = (0, None);
    loop {
        let (level, furniture) = match sound_layout(layout, &mut attempt, redraws) {
            Err(error @ Error::Setting { .. }) => return Err(blame.unwrap_or(error)),
            drawn => drawn?,
        };
        let draft = Draft::furnished(level, furniture, layout.shared().corridor_width)?;
        let Broken { step, problem } = match steps::run(draft, steps, attempt, broken > 0)? {
            Ok(level) => return Ok(level),
            Err(why) => why,
        };
        broken += 1;
        let reason = format!("failed on each of {broken} levels; on the last, {problem}");
        let error = Error::Step { step, reason };
        // The first try verifies only after the last step, so it may blame the wrong one.
        if broken >= MOST_BROKEN || (broken > 1 && attempt.redraws >= redraws) {
            return Err(error);
        }
        (blame, attempt.redraws) = (Some(error), attempt.redraws + 1);
    }
}

/// The first sound level from `attempt` on, before any step. It is the same with steps or without.
fn sound_layout(
    layout: &impl LayoutAlgorithm,
    attempt: &mut Attempt,
    redraws: u32,
) -> Result<(Level, Furniture), Error> {
    loop {
        match try_layout(layout, *attempt) {
            Err(Error::Setting { .. }) if attempt.redraws < redraws => attempt.redraws += 1,
            Err(Error::Setting { name: "locks", .. }) if attempt.last_resort < LAST_RESORTS => {
                attempt.redraws += 1;
                attempt.last_resort += 1;
            }
            result => return result,
        }
    }
}

fn try_layout(
    layout: &impl LayoutAlgorithm,
    attempt: Attempt,
) -> Result<(Level, Furniture), Error> {
    let common = layout.shared();
    let mut level = Level { seed: common.seed, ..layout.lay_out(attempt)? };
    let furniture = layout.furniture(&level)?;
    furniture.paint(&mut level)?;
    locks::add(&mut level, &furniture, layout.locks(), attempt)?;
    populate::add(&mut level, &furniture, common, layout.locks_exit(), attempt)?;
    match level.verify().first() {
        None => Ok((level, furniture)),
        // The proof ran out of moves. A redraw has the same gates, so it would run out again.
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

    fn redraws(layout: &impl LayoutAlgorithm, seeds: i64) -> Vec<u32> {
        let count = |seed| {
            let mut attempt = Attempt::first(seed);
            sound_layout(layout, &mut attempt, 100).expect("the defaults give a level");
            attempt.redraws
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
            assert!(100 * redrawn <= counts.len() && most <= 1, "{name}: {redrawn}, up to {most}");
        }
    }
}
