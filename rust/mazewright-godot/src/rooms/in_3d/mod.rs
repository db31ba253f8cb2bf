//! Hand-made rooms as 3D scenes: a `GridMap` is the floor plan, and all else is furniture.

mod door_spot;
mod floor_plan;
mod furniture;
mod room_plan;

pub use door_spot::MazewrightDoorSpot3D;
pub use floor_plan::FloorPlan;

/// Paces the editor's nodes as they look at their room, since painting a `GridMap` sends no signal.
#[derive(Default)]
struct Poll {
    seconds_left: f64,
}

impl Poll {
    const INTERVAL: f64 = 0.25;

    fn is_due(&mut self, delta: f64) -> bool {
        let is_due = self.seconds_left < delta;
        self.seconds_left = if is_due { Self::INTERVAL } else { self.seconds_left - delta };
        is_due
    }
}
