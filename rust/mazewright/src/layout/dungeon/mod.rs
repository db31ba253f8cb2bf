//! Rooms spaced apart and joined by corridors, with a locked exit and its key in a chest.

mod chain;
mod corridors;
mod pairs;
mod placement;
mod smoothing;
mod templates;

use chain::Chain;
use corridors::Digger;
use serde::Serialize;

use super::hand_made::{Figures, Pose};
use super::{LayoutAlgorithm, RoomRole, RoomShape, RoomTemplate, room_shapes};
use crate::limits::{MAX_COUNT, MAX_SIDE};
use crate::random::{Attempt, Stream};
use crate::settings::{check_chance, check_map_size, check_order, check_range};
use crate::stages::furniture::Furniture;
use crate::stages::locks::{self, Locks};
use crate::stages::regions::farthest;
use crate::{Common, Error, Level, Point, Rect, Room, cancel};

/// After this many redraws one room stays a rectangle, as shapes may leave no space for the chest
/// with the exit's key.
const FULLY_SHAPED_TRIES: u32 = 12;

/// The order in which a dungeon's rooms are joined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Connection {
    /// The nearest pairs first: short corridors.
    #[default]
    Nearest,
    /// Each room to the one before it, from left to right: long upright corridors.
    Horizontal,
    /// Each room to the one before it, from top to bottom: long level corridors.
    Vertical,
}

/// Rooms joined by corridors. The exit needs a key that lies in one of the chests.
///
/// ```
/// use mazewright::{Connection, Dungeon, Generator, RoomShape};
///
/// let dungeon = Dungeon {
///     min_rooms: 5,
///     max_rooms: 5,
///     connection: Connection::Horizontal,
///     room_shapes: vec![RoomShape::Round, RoomShape::Pillared],
///     ..Dungeon::default()
/// };
/// let level = dungeon.generate()?;
/// assert_eq!((level.rooms.len(), level.exit_key), (5, Some(0)));
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct Dungeon {
    /// Tiles across.
    pub width: i32,
    /// Tiles down.
    pub height: i32,
    /// The fewest rooms.
    pub min_rooms: i32,
    /// The most rooms.
    pub max_rooms: i32,
    /// The shortest side of a room, at least 3. No room is narrower than a corridor.
    pub min_room_size: i32,
    /// The longest side of a room.
    pub max_room_size: i32,
    /// The fewest tiles between two rooms, at least 2.
    pub room_spacing: i32,
    /// The shapes that plain rooms take, such as "l,round,pillared". A room needs sides of
    /// corridor_width + 4 to be more than a rectangle.
    #[cfg_attr(feature = "clap", arg(value_delimiter = ','))]
    pub room_shapes: Vec<RoomShape>,
    /// The order in which rooms are joined.
    pub connection: Connection,
    /// The chance of an extra corridor between two nearby rooms. None goes around a door.
    pub loop_chance: f64,
    /// Whether to remove slivers of wall that are one tile thin.
    pub smoothing: bool,
    /// Doors across the way to the exit, each with its key off that way.
    pub locks: i32,
    /// Hand-made rooms to use among the plain ones.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub templates: Vec<RoomTemplate>,
    /// The weight of a plain room against the weights of `templates`. Plain rooms also stand in
    /// wherever no template is left or fits.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip = 1.0))]
    pub plain_room_weight: f64,
    /// The settings that every generator has.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub common: Common,
}

impl Default for Dungeon {
    fn default() -> Self {
        Self {
            width: 45,
            height: 45,
            min_rooms: 13,
            max_rooms: 15,
            min_room_size: 3,
            max_room_size: 7,
            room_spacing: 3,
            room_shapes: vec![RoomShape::Rectangle],
            connection: Connection::Nearest,
            loop_chance: 0.0,
            smoothing: true,
            locks: 0,
            templates: Vec::new(),
            plain_room_weight: 1.0,
            common: Common {
                max_chests: 10,
                max_enemies: 8,
                column_chance: 0.3,
                fountain_chance: 0.2,
                ..Common::default()
            },
        }
    }
}

impl Dungeon {
    /// The map inside its outer wall.
    fn inside(&self) -> Rect {
        Rect::new(1, 1, self.width - 2, self.height - 2)
    }

    fn smallest_side(&self) -> i32 {
        self.min_room_size.max(self.common.corridor_width)
    }

    /// A hand-made room keeps space for a corridor all around, so that any door spot can be used.
    fn footprint(&self, template: usize, pose: Pose) -> Point {
        let space = self.templates[template].tiles.bounds().grown(self.common.corridor_width);
        pose.size(Point::new(space.width, space.height))
    }

    /// How many square rooms of `size` fit, packed in rows.
    fn capacity(&self, size: i32) -> i64 {
        let fit = |side: i32| (side + self.room_spacing) / (size + self.room_spacing);
        i64::from(fit(self.inside().width)) * i64::from(fit(self.inside().height))
    }

    fn too_many_rooms(&self, detail: &str) -> Error {
        let Self { min_rooms, width, height, .. } = self;
        let advice = "use fewer or smaller rooms, or a larger width and height";
        let reason =
            format!("{min_rooms} rooms don't fit in {width}×{height} tiles{detail}; {advice}");
        Error::setting("min_rooms", reason)
    }

    fn role_of(&self, room: &Room) -> RoomRole {
        room.template.map_or(RoomRole::Any, |index| self.templates[index].role)
    }

    /// The free tile nearest to the middle of `room` that has the most floor around it.
    fn middle(&self, level: &Level, furniture: &Furniture, room: &Room) -> Point {
        cancel::check();
        let is_free = |&at: &Point| furniture.leaves_for_end(at, self.role_of(room));
        let center = room.rect.center();
        if is_free(&center) && Rect::around(center, 1).points().all(|by| level.is_walkable(by)) {
            return center;
        }
        room_shapes::places(level, room.rect).into_iter().find(is_free).unwrap_or(center)
    }

    fn has_shapes(&self) -> bool {
        self.room_shapes.iter().any(|&shape| shape != RoomShape::Rectangle)
    }

    fn check_shapes(&self) -> Result<(), Error> {
        room_shapes::check(&self.room_shapes)?;
        let least = room_shapes::least_side(self.common.corridor_width);
        if self.has_shapes() && self.max_room_size < least {
            let reason =
                format!("need a max_room_size of at least {least}, or all rooms are rectangles");
            return Err(Error::setting("room_shapes", reason));
        }
        Ok(())
    }

    fn shape_rooms(&self, level: &mut Level, furniture: &Furniture, attempt: Attempt) {
        let (width, mut random) = (self.common.corridor_width, attempt.stream(Stream::Shapes));
        let unshaped = usize::from(attempt.redraws >= FULLY_SHAPED_TRIES);
        for room in level.rooms.iter().filter(|room| room.template.is_none()).skip(unshaped) {
            room_shapes::carve(&mut level.tiles, room.rect, &self.room_shapes, width, &mut random);
        }
        if self.locks == 0 {
            return self.choose_ends(level, furniture, attempt);
        }
        // The loops were dug for the doors between these two rooms.
        let middle = |end| {
            level.room_at(end).map_or(end, |room| self.middle(level, furniture, &level.rooms[room]))
        };
        (level.start, level.exit) = (middle(level.start), middle(level.exit));
    }

    fn choose_ends(&self, level: &mut Level, furniture: &Furniture, attempt: Attempt) {
        let middles: Vec<Point> =
            level.rooms.iter().map(|room| self.middle(level, furniture, room)).collect();
        let pinned = |role| {
            level.rooms.iter().position(|room| self.role_of(room) == role).map(|room| middles[room])
        };
        let far_from = |from| match &level.rooms[..] {
            [only] => farthest(
                &level.tiles,
                from,
                only.rect.points().filter(|&at| furniture.leaves_free(at)),
            ),
            _ => farthest(&level.tiles, from, middles.iter().copied()),
        };
        (level.start, level.exit) = match (pinned(RoomRole::Start), pinned(RoomRole::Exit)) {
            (Some(start), Some(exit)) => (start, exit),
            (None, Some(exit)) => (far_from(exit), exit),
            (Some(start), None) => (start, far_from(start)),
            (None, None) if attempt.last_resort > 0 => (middles[0], far_from(middles[0])),
            (None, None) => {
                let mut start = middles[attempt.stream(Stream::Ends).below(middles.len())];
                // If the locks keep finding no room, every other try has the longest route.
                if self.locks > 0 && attempt.redraws >= locks::PATIENCE && attempt.redraws % 2 == 1
                {
                    start = far_from(start);
                }
                (start, far_from(start))
            }
        };
    }
}

impl LayoutAlgorithm for Dungeon {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        check_range("width", self.width, 5, MAX_SIDE)?;
        check_range("height", self.height, 5, MAX_SIDE)?;
        let tiles = check_map_size("width and height", self.width.into(), self.height.into())?;
        check_range("min_rooms", self.min_rooms, 1, MAX_COUNT)?;
        check_range("max_rooms", self.max_rooms, 1, MAX_COUNT)?;
        check_order(("min_rooms", self.min_rooms), ("max_rooms", self.max_rooms))?;
        check_range("min_room_size", self.min_room_size, 3, MAX_SIDE)?;
        check_range("max_room_size", self.max_room_size, 3, MAX_SIDE)?;
        let largest = ("max_room_size", self.max_room_size);
        check_order(("min_room_size", self.min_room_size), largest)?;
        check_order(("corridor_width", self.common.corridor_width), largest)?;
        check_range("room_spacing", self.room_spacing, 2, 1024)?;
        self.check_shapes()?;
        check_chance("loop_chance", self.loop_chance)?;
        if self.common.max_chests == 0 {
            return Err(Error::setting(
                "max_chests",
                "must be at least 1, for the key of the exit",
            ));
        }
        templates::check_all(self)?;
        let footprints =
            (0..self.templates.len()).map(|template| self.footprint(template, Pose::default()));
        let side = footprints.fold(self.smallest_side(), |side, size| side.min(size.x).min(size.y));
        let most = self.capacity(side);
        if i64::from(self.min_rooms) > most {
            return Err(self.too_many_rooms(&format!(", which hold {most} of size {side}")));
        }
        let rooms = format!("a dungeon of {} rooms", self.min_rooms);
        locks::check_count(self.locks, i64::from(self.min_rooms - 1), &rooms)?;
        Ok(tiles)
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let chain = Chain::of(attempt);
        let rooms = placement::place_rooms(self, chain, &mut attempt.stream(Stream::Layout))?;
        let figures = Figures::of_rooms(&self.templates, &rooms, self.common.corridor_width)?;
        let mut digger = Digger::new(self, &figures, rooms, chain);
        let furniture = &figures.furniture(&digger.level);
        let spare_pairs = digger.connect(&mut attempt.stream(Stream::Corridors));
        smoothing::smooth(self, &mut digger.level);
        self.choose_ends(&mut digger.level, furniture, attempt);
        if self.loop_chance > 0.0 {
            let zones = (self.locks > 0)
                .then(|| locks::zones(&digger.level, furniture, self.locks(), attempt))
                .transpose()?;
            digger.add_loops(&spare_pairs, zones.as_ref(), &mut attempt.stream(Stream::Loops));
            smoothing::smooth(self, &mut digger.level);
            // A loop may have brought the exit near. With locks, the doors keep it far.
            if self.locks == 0 {
                self.choose_ends(&mut digger.level, furniture, attempt);
            }
        }
        if self.has_shapes() {
            self.shape_rooms(&mut digger.level, furniture, attempt);
        }
        Ok(digger.level)
    }

    fn locks(&self) -> Locks {
        let corridor_width = self.common.corridor_width;
        Locks { count: self.locks, corridor_width, widest_door: corridor_width }
    }

    fn furniture(&self, level: &Level) -> Result<Furniture, Error> {
        Figures::furniture_of(&self.templates, level, self.common.corridor_width)
    }

    fn locks_exit(&self) -> bool {
        true
    }
}
