//! Mazes, dungeons, lock-and-key puzzles and caves, each proved winnable before it is returned.
//!
//! ```
//! use mazewright::{Generator, Maze};
//!
//! let level = Maze { width: 10, height: 8, locks: 2, ..Maze::default() }.with_seed(7).generate()?;
//! assert_eq!(level.doors.len(), 2);
//! assert!(level.verify().is_empty());
//! println!("{}", level.to_text());
//! # Ok::<(), mazewright::Error>(())
//! ```
//!
//! The same settings and seed give the same level on every CPU and system.

#![forbid(unsafe_code)]

mod analysis;
pub mod cancel;
mod draft;
mod error;
mod format;
mod generator;
mod layout;
mod level;
pub mod limits;
mod mission;
mod passage;
mod proof;
mod random;
mod settings;
pub mod shapes;
mod space;
mod stages;
mod steps;

pub use analysis::{DoorSides, Metrics, Pathfinder, Problem, ProblemKind, Walkthrough};
pub use draft::Draft;
pub use error::Error;
pub use format::{Picture, plain_name};
pub use generator::Generator;
pub use layout::{
    Cave, Connection, Dungeon, EllerRow, EllerRows, KeyPlacement, LayOut, LockKey, Maze,
    MissionCrossing, MissionDungeon, OwnLayout, RoomRole, RoomShape, RoomTemplate,
};
pub use level::{
    Color, Door, Gate, Ground, Grounds, Key, Level, Marker, MarkerKind, Room, Shape, Strata,
    Switch, Tile,
};
pub use mission::{
    GraphLink, Link, Mission, MissionCycles, MissionFault, MissionGraph, MissionMove,
    MissionProblem, MissionRoom,
};
pub use passage::{Crossing, Need, Passage, Rule, Way};
pub use random::Random;
pub use settings::Common;
pub use space::{Grid, Point, Rect};
pub use steps::{
    Area, BuiltInStep, GroundShape, LoopWalls, OpenLoops, PaintGround, PlaceMarkers, Places,
    Solution, Spot, Step, WithSteps,
};
