//! Hand-made rooms as 3D scenes: a `GridMap` is the floor plan, and all else is furniture.

mod door_spot;
mod floor_plan;
mod furniture;
mod room_plan;

pub use door_spot::MazewrightDoorSpot3D;
pub use floor_plan::FloorPlan;

/// The editor's nodes look at their room this often, in seconds, as painting a `GridMap` sends no signal.
const POLL_INTERVAL: f64 = 0.25;
