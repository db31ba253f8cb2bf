//! Draws a mission from cycles: two ways round a loop, each with a role, and loops inside loops.
//!
//! Every piece leads from the room that it is given to a new one, and touches nothing else. So the
//! links never cross, and if each piece can be finished from any state, the whole is sound.

mod pieces;
mod sketch;

use serde::Serialize;
use sketch::{Role, Sketch};

use crate::random::{Attempt, Stream};
use crate::settings::check_range;
use crate::{Error, Mission};

const FEWEST_ROOMS: i32 = 4;
const MOST_ROOMS: i32 = 200;
const ROOMS_PER_CYCLE: usize = 8;
/// From this many rooms on, the exit has a room of its own behind the boss.
const ROOMS_FOR_AN_EXIT: usize = 10;

/// How to draw a mission. Each weight says how often that cycle is chosen, and 0 turns it off.
///
/// ```
/// let cycles = mazewright::MissionCycles { rooms: 16, secret_weight: 0.0, ..Default::default() };
/// let mission = cycles.draw(7)?;
/// assert_eq!(mission.rooms.len(), 16);
/// assert!(mission.verify().is_empty());
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct MissionCycles {
    /// The rooms of a drawn mission, from 4 to 200.
    pub rooms: i32,
    /// The player sees a lock, goes the long way for its key, and drops back beside it.
    pub lock_first_weight: f64,
    /// The player chooses a short, dangerous way or a long, safe one.
    pub two_roads_weight: f64,
    /// The player sees the goal early through a gate, and comes round to it late.
    pub glimpse_weight: f64,
    /// The player leaves one room by several loops, each of which gives a small key.
    pub hub_weight: f64,
    /// The player throws a switch that opens the way on and shuts the way back.
    pub flip_weight: f64,
    /// The player may find a hidden way to treasure, or past a hard stretch.
    pub secret_weight: f64,
}

impl Default for MissionCycles {
    fn default() -> Self {
        Self {
            rooms: 20,
            lock_first_weight: 3.0,
            two_roads_weight: 1.0,
            glimpse_weight: 1.0,
            hub_weight: 2.0,
            flip_weight: 1.5,
            secret_weight: 1.0,
        }
    }
}

impl MissionCycles {
    /// Refuses settings that are out of range.
    pub fn validate(&self) -> Result<(), Error> {
        check_range("rooms", self.rooms, FEWEST_ROOMS, MOST_ROOMS)?;
        for (name, weight) in self.weights() {
            if !(0.0..=1e6).contains(&weight) {
                return Err(Error::setting(
                    name,
                    format!("must be from 0 to 1000000, not {weight}"),
                ));
            }
        }
        if self.weights().iter().all(|&(_, weight)| weight == 0.0) {
            return Err(Error::setting(
                "lock_first_weight",
                "at least one cycle needs a weight above 0",
            ));
        }
        Ok(())
    }

    /// A sound mission whose links need not cross, with exactly `rooms` rooms and at least one
    /// cycle for each 8 of them.
    pub fn draw(&self, seed: i64) -> Result<Mission, Error> {
        self.validate()?;
        let rooms = self.rooms as usize;
        let mut random = Attempt::first(seed).stream(Stream::Mission);
        // Each seed favours some cycles, so that it has a character of its own.
        let weights =
            self.weights().map(|(_, weight)| weight * [1.0, 1.0, 2.0, 4.0][random.below(4)]);
        loop {
            let mut sketch = Sketch::new(weights, &mut random);
            let has_exit_room = rooms >= ROOMS_FOR_AN_EXIT;
            let start = sketch.room(Role::Start);
            let boss = sketch.main_way(start, rooms - 1 - usize::from(has_exit_room));
            let exit =
                if has_exit_room { sketch.next_room(boss, Role::Treasure, None) } else { boss };
            let mission = sketch.finish(boss, exit);
            // Few sketches fall short: only those whose loops all came out long.
            if mission.links.len() + 1 - rooms >= rooms.div_ceil(ROOMS_PER_CYCLE) {
                return Ok(mission);
            }
        }
    }

    /// In the order of [`pieces::Cycle::ALL`].
    fn weights(&self) -> [(&'static str, f64); 6] {
        [
            ("lock_first_weight", self.lock_first_weight),
            ("two_roads_weight", self.two_roads_weight),
            ("glimpse_weight", self.glimpse_weight),
            ("hub_weight", self.hub_weight),
            ("flip_weight", self.flip_weight),
            ("secret_weight", self.secret_weight),
        ]
    }
}
