//! Questions about a finished level. Nothing here is shared with the code that places things,
//! so a fault in placement cannot hide from verification.

mod alleys;
mod areas;
mod branches;
mod door_sides;
mod explorer;
mod flood;
mod gated;
mod gates;
mod level_chart;
mod metrics;
mod paths;
mod plan;
mod problem;
mod shut_off;
mod sight;
mod solution;
mod trip;
mod unlocking;
mod verify;

pub use door_sides::DoorSides;
pub use metrics::Metrics;
pub use paths::Pathfinder;
pub use problem::{Problem, ProblemKind};
pub use trip::Walkthrough;
