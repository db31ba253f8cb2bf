use serde::{Deserialize, Serialize};

use super::Step;
use super::places::Lots;
use super::tunnels::Tunneler;
use crate::limits::MAX_COUNT;
use crate::settings::{check_chance, check_range};
use crate::{Draft, Error};

/// Digs straight ways of the corridor's width through walls. It joins only places that a player
/// can already walk between without passing a gate, so no loop goes around one.
///
/// ```
/// use mazewright::{Generator, Maze, OpenLoops};
///
/// let perfect = Maze { locks: 2, ..Maze::default() };
/// let braided = perfect.clone().with_step(OpenLoops { share: 1.0, ..Default::default() });
/// let dead_ends = |level: mazewright::Level| level.metrics().map(|metrics| metrics.dead_ends);
/// assert!(dead_ends(braided.generate()?) < dead_ends(perfect.generate()?));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OpenLoops {
    /// Which walls to open.
    pub walls: LoopWalls,
    /// The share of the dead ends to open, as far as they can be.
    pub share: f64,
    /// How many thin walls to open. A level with too few is redrawn.
    pub count: i32,
    /// Whether a level with fewer than `count` such walls keeps the loops that it can have.
    pub allow_fewer: bool,
    /// The fewest steps that it must take to walk round a thin wall, for it to be opened.
    pub min_detour: i32,
    /// The thickest wall to open. 0 means 3 tiles, or the level's thinnest wall if that is thicker.
    pub max_thickness: i32,
    /// Another number opens other walls of the same level.
    pub variation: i32,
}

/// See [`OpenLoops::walls`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LoopWalls {
    /// The walls at the end of blind alleys.
    #[default]
    DeadEnds,
    /// Thin walls between places that are a long walk apart.
    Thin,
}

impl Default for OpenLoops {
    fn default() -> Self {
        Self {
            walls: LoopWalls::DeadEnds,
            share: 0.5,
            count: 3,
            allow_fewer: false,
            min_detour: 20,
            max_thickness: 0,
            variation: 0,
        }
    }
}

impl Step for OpenLoops {
    fn name(&self) -> String {
        "open_loops".into()
    }

    fn stream(&self) -> String {
        format!("loops {}", self.variation)
    }

    fn validate(&self) -> Result<(), Error> {
        check_chance("share", self.share)?;
        check_range("count", self.count, 0, MAX_COUNT)?;
        check_range("min_detour", self.min_detour, 0, MAX_COUNT)?;
        check_range("max_thickness", self.max_thickness, 0, 64)
    }

    fn apply(&self, draft: &mut Draft) -> Result<(), Error> {
        let lots = Lots::new(draft);
        let mut digger = Tunneler::new(draft, self.max_thickness);
        if self.walls == LoopWalls::DeadEnds {
            digger.open_dead_ends(self.share, lots);
            return Ok(());
        }
        let (count, steps) = (self.count as usize, self.min_detour);
        let opened = digger.open_thin_walls(count, steps, lots);
        if opened < count && !self.allow_fewer {
            draft.reject(format!(
                "found only {opened} of {count} walls that take {steps} steps to walk round. \
                 Lower count or min_detour, raise max_thickness, or turn on allow_fewer"
            ));
        }
        Ok(())
    }
}
