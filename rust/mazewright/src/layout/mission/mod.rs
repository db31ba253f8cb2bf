//! Lays out a mission as tiles, whenever its links can be drawn without crossing.
//!
//! `planar` finds the order of the links round each room, and `rough` makes a valid but loose plan
//! from that. `tighten` improves the plan by steps that keep it valid, so nothing can fail. `dig`
//! turns it into tiles and gates, and `furnish` shapes the rooms and puts things in them.

mod brief;
mod crossing;
mod dig;
mod flow;
mod furnish;
mod graph;
mod plan;
mod planar;
mod rough;
mod templates;
mod tighten;
mod wish;

pub use crossing::MissionCrossing;
use serde::Serialize;
use templates::Catalog;

use super::hand_made::Figures;
use super::{LayoutAlgorithm, RoomShape, RoomTemplate, room_shapes};
use crate::limits::MAX_ROOM_SIDE;
use crate::random::{Attempt, Stream};
use crate::settings::{check_order, check_range};
use crate::stages::furniture::Furniture;
use crate::{Common, Error, Level, Mission, MissionCycles};

/// A dungeon that holds a [`Mission`] exactly: a room for each of its rooms, in the same order,
/// and a corridor with its gate for each of its links.
///
/// ```
/// use mazewright::{Generator, Mission, MissionDungeon};
///
/// let mission = Mission::from_json(r#"{
///     "format": 1, "start": "hall", "exit": "vault",
///     "rooms": [{"name": "hall"}, {"name": "study", "keys": ["brass"]}, {"name": "vault"}],
///     "links": [{"from": "hall", "to": "study"}, {"from": "hall", "to": "vault", "key": "brass"}]
/// }"#)?;
/// let level = MissionDungeon { mission: Some(mission), ..Default::default() }.generate()?;
/// assert!(level.rooms[1].rect.contains(level.keys[0].at));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct MissionDungeon {
    /// The mission to lay out, or `None` to draw one for each seed.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub mission: Option<Mission>,
    /// How a mission is drawn when there is none.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub cycles: MissionCycles,
    /// The shortest side of a room, at least 3. A room is also at least corridor_width + 2 across.
    pub min_room_size: i32,
    /// The longest side of a room. One with more than four links, or with many keys, may be longer.
    pub max_room_size: i32,
    /// The shapes that plain rooms take, such as "l,round,pillared". A room needs sides of
    /// corridor_width + 4 to be more than a rectangle.
    #[cfg_attr(feature = "clap", arg(value_delimiter = ','))]
    pub room_shapes: Vec<RoomShape>,
    /// Hand-made rooms. One with tags is used for the rooms that have one of them.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub templates: Vec<RoomTemplate>,
    /// The weight of a plain room against the weights of `templates` without tags. Plain rooms
    /// also stand in wherever no template is left or has enough door spots.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip = 1.0))]
    pub plain_room_weight: f64,
    /// The settings that every generator has.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub common: Common,
}

impl Default for MissionDungeon {
    fn default() -> Self {
        Self {
            mission: None,
            cycles: MissionCycles::default(),
            min_room_size: 5,
            max_room_size: 11,
            room_shapes: RoomShape::ALL.to_vec(),
            templates: Vec::new(),
            plain_room_weight: 1.0,
            common: Common {
                max_chests: 6,
                max_enemies: 12,
                column_chance: 0.2,
                fountain_chance: 0.1,
                ..Common::default()
            },
        }
    }
}

impl MissionDungeon {
    /// The mission that is laid out: [`MissionDungeon::mission`], or else the one that the seed
    /// draws. With that as its `mission`, the same seed gives the same level.
    ///
    /// ```
    /// use mazewright::{MissionCycles, MissionDungeon};
    ///
    /// let cycles = MissionCycles { rooms: 6, ..MissionCycles::default() };
    /// let mission = MissionDungeon { cycles, ..MissionDungeon::default() }.chosen_mission()?;
    /// assert_eq!(mission.rooms.len(), 6);
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn chosen_mission(&self) -> Result<Mission, Error> {
        self.mission.clone().map_or_else(|| self.cycles.draw(self.common.seed), Ok)
    }
}

impl LayoutAlgorithm for MissionDungeon {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        check_range("min_room_size", self.min_room_size, 3, MAX_ROOM_SIDE)?;
        check_range("max_room_size", self.max_room_size, 3, MAX_ROOM_SIDE)?;
        check_order(("min_room_size", self.min_room_size), ("max_room_size", self.max_room_size))?;
        room_shapes::check(&self.room_shapes)?;
        let mission = self.chosen_mission()?;
        if let Some(crossing) = mission.crossing()? {
            return Err(Error::setting("mission", crossing.to_string()));
        }
        if let Some(problem) = self.mission.iter().flat_map(Mission::verify).next() {
            return Err(Error::setting("mission", problem.to_string()));
        }
        templates::check(self, mission.rooms.len())?;
        brief::check(self, &mission, &mission.graph()?)
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let mission = self.chosen_mission()?;
        let (numbered, mut random) = (mission.graph()?, attempt.stream(Stream::Layout));
        let catalog = Catalog::new(self, &mission, &numbered)?;
        let choice = catalog.choose(&mut attempt.stream(Stream::Templates))?;
        let mut brief = brief::brief(self, &mission, &numbered, &mut random);
        catalog.wish_for(&choice, &mut brief.wishes);
        let plan = tighten::arrange(&brief, &mut random)
            .ok_or_else(|| Error::setting("mission", "cannot be laid out"))?;
        let mut level = dig::dig(&mission, &numbered, &brief, &plan)?;
        catalog.dig(&choice, &plan, &mut level);
        let furniture = self.furniture(&level)?;
        furnish::furnish(
            self,
            &numbered,
            &furniture,
            &mut level,
            &mut attempt.stream(Stream::Shapes),
        );
        Ok(level)
    }

    fn furniture(&self, level: &Level) -> Result<Furniture, Error> {
        Figures::furniture_of(&self.templates, level, self.common.corridor_width)
    }
}
