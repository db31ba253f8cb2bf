use std::fmt;

use crate::{Gate, Point};

/// One reason why a level is not sound.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong.
    pub kind: ProblemKind,
    /// The tile to look at.
    pub at: Point,
}

/// The ways in which a level can fail to be sound. Numbers are key ids.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ProblemKind {
    /// The named thing stands on wall or void.
    #[error("{0} is not on floor")]
    NotOnFloor(String),
    /// The player cannot get to the exit.
    #[error("the exit cannot be reached")]
    ExitUnreachable,
    /// A door or the exit needs a key that the level doesn't have.
    #[error("key {0} is needed here, but is not in the level")]
    KeyMissing(u32),
    /// The player cannot get to this key, as when it lies behind its own door.
    #[error("key {0} cannot be reached")]
    KeyUnreachable(u32),
    /// A gate follows a switch that the level doesn't have.
    #[error("switch {0} is needed here, but is not in the level")]
    SwitchMissing(u32),
    /// The player gets to this door but never through it.
    #[error("{0} can never be opened")]
    DoorStaysShut(Gate),
    /// Whatever the player does, the exit cannot be used.
    #[error("{0}")]
    Unwinnable(String),
    /// The player can get into a state from which the exit cannot be used.
    #[error("{statement}: {}", moves.join("; "))]
    Trap {
        /// Who gets stuck.
        statement: String,
        /// The fewest moves from the start that do it.
        moves: Vec<String>,
    },
    /// The level is past the limits of the proof, so it may or may not be sound.
    #[error("{0}")]
    NoProof(String),
    /// A player who cuts a corner here gets past a gate.
    #[error("a gate can be slipped past diagonally")]
    DiagonalGap,
    /// A solid marker or a blocking ground fills the tile of the named thing.
    #[error("{0} is inside an obstacle")]
    Blocked(String),
    /// The player can walk around the doors of this key, perhaps by cutting a corner.
    #[error("the door of key {0} shuts nothing off")]
    DoorShutsNothing(u32),
    /// Two gates stand on one tile.
    #[error("{0} and {1} share a tile")]
    DoorsOverlap(Gate, Gate),
    /// A connected stretch of this many floor tiles is cut off.
    #[error("{} cannot be reached", if *.0 == 1 { "1 floor tile".into() } else { format!("{} floor tiles", .0) })]
    FloorUnreachable(usize),
    /// A wall is missing.
    #[error("floor touches void or the map's edge")]
    FloorExposed,
}

impl ProblemKind {
    /// A name in lower case that programs can match on.
    pub fn name(&self) -> &'static str {
        match self {
            Self::NotOnFloor(_) => "not_on_floor",
            Self::ExitUnreachable => "exit_unreachable",
            Self::KeyMissing(_) => "key_missing",
            Self::KeyUnreachable(_) => "key_unreachable",
            Self::SwitchMissing(_) => "switch_missing",
            Self::Unwinnable(_) => "unwinnable",
            Self::Trap { .. } => "trap",
            Self::NoProof(_) => "no_proof",
            Self::DiagonalGap => "diagonal_gap",
            Self::Blocked(_) => "blocked",
            Self::DoorStaysShut(_) => "door_stays_shut",
            Self::DoorShutsNothing(_) => "door_shuts_nothing",
            Self::DoorsOverlap(..) => "doors_overlap",
            Self::FloorUnreachable(_) => "floor_unreachable",
            Self::FloorExposed => "floor_exposed",
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "at {}: {}", self.at, self.kind)
    }
}
