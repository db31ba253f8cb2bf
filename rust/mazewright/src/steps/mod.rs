//! The user's own changes to a level, made before it is proved.

mod dead_ends;
mod file;
mod open_loops;
mod paint_ground;
mod patches;
mod place_markers;
mod places;
mod tunnels;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use file::BuiltInStep;
pub use open_loops::{LoopWalls, OpenLoops};
pub use paint_ground::{GroundShape, PaintGround};
pub use place_markers::{PlaceMarkers, Spot};
pub use places::{Area, Places, Solution};

use crate::random::Attempt;
use crate::{Common, Draft, Error, Generator, Level};

/// A change that a generator makes to each level before it proves that.
///
/// If the steps leave a level unsound, or one calls [`Draft::reject`], another level is drawn.
/// If that keeps happening, the error names the step and the problem.
///
/// ```
/// use mazewright::{Draft, Dungeon, Error, Generator, Step};
///
/// struct Torches;
///
/// impl Step for Torches {
///     fn name(&self) -> String {
///         "torches".into()
///     }
///
///     fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
///         for index in 0..draft.rooms.len() {
///             let corner = draft.rooms[index].rect.corner();
///             if draft.is_free(corner) && draft.random().chance(0.5) {
///                 draft.add_marker("torch", corner)?;
///             }
///         }
///         Ok(())
///     }
/// }
///
/// let level = Dungeon::default().with_step(Torches).generate()?;
/// assert!(level.markers.iter().any(|marker| marker.kind.name() == "torch"));
/// # Ok::<(), Error>(())
/// ```
pub trait Step {
    /// What errors call it.
    fn name(&self) -> String;

    /// What chooses its [`Draft::random`] numbers. Its place among the steps plays no part, so
    /// adding another step leaves them as they were.
    fn stream(&self) -> String {
        self.name()
    }

    /// Refuses settings that are out of range, without making a level.
    fn validate(&self) -> Result<(), Error> {
        Ok(())
    }

    /// Changes `draft`. An error ends the generation, with no redraw.
    fn apply(&self, draft: &mut Draft) -> Result<(), Error>;
}

/// A generator with steps, from [`Generator::with_step`].
#[derive(Clone)]
pub struct WithSteps<G> {
    /// What draws the levels.
    pub generator: G,
    /// What changes them, in order.
    pub steps: Vec<Arc<dyn Step + Send + Sync>>,
}

impl<G: Generator> Generator for WithSteps<G> {
    fn common_mut(&mut self) -> &mut Common {
        self.generator.common_mut()
    }

    fn validate(&self) -> Result<(), Error> {
        self.generator.validate()?;
        self.steps.iter().try_for_each(|step| validate(step.as_ref()))
    }

    fn generate_with(&self, later: &[&dyn Step]) -> Result<Level, Error> {
        let own = self.steps.iter().map(|step| step.as_ref() as &dyn Step);
        self.generator.generate_with(&own.chain(later.iter().copied()).collect::<Vec<_>>())
    }
}

impl Draft {
    /// Runs one step outside a generator, with the step's own random numbers for the level's
    /// seed. Nothing is verified or redrawn, so a rejection is an error.
    ///
    /// ```
    /// use mazewright::{Generator, Maze, PlaceMarkers};
    ///
    /// let mut draft = Maze::default().generate()?.edit();
    /// draft.apply(&PlaceMarkers { kind: "coin".into(), count: 5, ..Default::default() })?;
    /// assert_eq!(draft.markers.len(), 5);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn apply(&mut self, step: &dyn Step) -> Result<(), Error> {
        validate(step)?;
        let mut draft = self.clone();
        draft.begin(Attempt::first(self.seed).named_stream(&step.stream()));
        step.apply(&mut draft).map_err(|error| blame(step, error))?;
        if let Some(reason) = draft.rejection() {
            return Err(blame(step, Error::Draft(reason.into())));
        }
        *self.level_mut() = draft.finish();
        Ok(())
    }
}

pub(crate) fn validate(step: &dyn Step) -> Result<(), Error> {
    step.validate().map_err(|error| blame(step, error))
}

fn blame(step: &dyn Step, error: Error) -> Error {
    match error {
        Error::Cancelled => error,
        _ => Error::Step { step: step.name(), reason: error.to_string() },
    }
}

/// Why a level must be redrawn.
pub(crate) struct Broken {
    pub step: String,
    pub problem: String,
}

/// Runs `steps` on a sound level. A step may leave a problem for a later one to mend, so only
/// the result needs a proof. With `finds_culprit` each step's work is proved, to learn whose
/// problem stayed; without, the last step gets the blame.
pub(crate) fn run(
    mut draft: Draft,
    steps: &[&dyn Step],
    attempt: Attempt,
    finds_culprit: bool,
) -> Result<Result<Level, Broken>, Error> {
    // Each problem, with the index of the step that caused it.
    let mut problems: Vec<(String, usize)> = Vec::new();
    for (index, &step) in steps.iter().enumerate() {
        draft.begin(attempt.named_stream(&step.stream()));
        step.apply(&mut draft).map_err(|error| blame(step, error))?;
        if let Some(reason) = draft.rejection() {
            return Ok(Err(Broken { step: step.name(), problem: reason.into() }));
        }
        if finds_culprit || index + 1 == steps.len() {
            let earlier: BTreeMap<String, usize> = problems.into_iter().collect();
            let since = |problem: &String| earlier.get(problem).copied().unwrap_or(index);
            let found = draft.verify().into_iter().map(|problem| problem.to_string());
            problems = found.map(|problem| (problem.clone(), since(&problem))).collect();
        }
    }
    Ok(match problems.into_iter().min_by_key(|&(_, since)| since) {
        Some((problem, since)) => Err(Broken { step: steps[since].name(), problem }),
        None => Ok(draft.finish()),
    })
}
