use serde::Serialize;

use super::LayoutAlgorithm;
use crate::limits::{MAX_DEPTH, MAX_KEYS};
use crate::random::{Attempt, Random, Stream};
use crate::settings::{check_map_size, check_range};
use crate::{Common, Door, Error, Grid, Key, Level, Point, Rect, Room, Tile};

/// How many tiles a room's side, or its place among its siblings, may vary by.
const SLACK: i32 = 2;

/// Which rooms may hold a room's key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum KeyPlacement {
    /// One of the rooms around it.
    #[default]
    Ancestor,
    /// Any room that can be opened earlier, so that the player crosses between branches.
    #[cfg_attr(feature = "clap", value(alias = "any_earlier"))]
    AnyEarlier,
}

/// Rooms inside rooms, each behind a locked door, with the exit in a deepest one.
///
/// ```
/// use mazewright::{Generator, KeyPlacement, LockKey};
///
/// let key_placement = KeyPlacement::AnyEarlier;
/// let level = LockKey { depth: 2, branching: 2, key_placement, ..LockKey::default() }.generate()?;
/// assert_eq!(level.keys.len(), 2 + 4);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), group(skip))]
pub struct LockKey {
    /// Levels of rooms inside the outermost one.
    pub depth: i32,
    /// Rooms directly inside each room that is not a deepest one.
    pub branching: i32,
    /// Tiles across a deepest room; each side may be up to 2 more.
    pub room_size: i32,
    /// Doors into each room, from 1 to 4. One key opens them all.
    pub entrances: i32,
    /// Which rooms may hold a room's key.
    pub key_placement: KeyPlacement,
    /// The settings that every generator has.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub common: Common,
}

impl Default for LockKey {
    fn default() -> Self {
        Self {
            depth: 2,
            branching: 2,
            room_size: 4,
            entrances: 1,
            key_placement: KeyPlacement::Ancestor,
            common: Common::default(),
        }
    }
}

/// A room's inside, and the rooms in it at their offsets from its corner.
struct Nest {
    size: Point,
    children: Vec<(Point, Nest)>,
}

impl LockKey {
    fn smallest_side(&self) -> i32 {
        self.room_size.max(self.common.corridor_width)
    }

    /// The floor between a room's wall and the next.
    fn aisle(&self) -> i32 {
        self.common.corridor_width + 1
    }

    /// Columns and rows of children. They swap at each level, which keeps the map about square.
    fn slots(&self, levels_inside: i32) -> Point {
        let long = (self.branching - 1).isqrt() + 1;
        let short = (self.branching + long - 1) / long;
        if (self.depth - levels_inside) % 2 == 0 {
            Point::new(long, short)
        } else {
            Point::new(short, long)
        }
    }

    fn nest(&self, levels_inside: i32, random: &mut Random) -> Nest {
        let mut slack = || Point::new(random.between(0, SLACK), random.between(0, SLACK));
        if levels_inside == 0 {
            let size = Point::new(1, 1) * self.smallest_side() + slack();
            return Nest { size, children: Vec::new() };
        }
        let spare = slack();
        let nests: Vec<Nest> =
            (0..self.branching).map(|_| self.nest(levels_inside - 1, random)).collect();
        let largest = |side: fn(&Nest) -> i32| nests.iter().map(side).max().unwrap_or(0);
        let inside = Point::new(largest(|nest| nest.size.x), largest(|nest| nest.size.y)) + spare;
        let pitch = inside + Point::new(1, 1) * (2 + self.aisle());
        let grid = self.slots(levels_inside);
        let mut slots: Vec<Point> = Rect::new(0, 0, grid.x, grid.y).points().collect();
        random.shuffle(&mut slots);
        let place = |(slot, nest): (Point, Nest)| {
            let play = inside - nest.size;
            let shift = random.point_in(Rect::new(
                self.aisle() + 1,
                self.aisle() + 1,
                play.x + 1,
                play.y + 1,
            ));
            (Point::new(slot.x * pitch.x, slot.y * pitch.y) + shift, nest)
        };
        let size = Point::new(grid.x * pitch.x + self.aisle(), grid.y * pitch.y + self.aisle());
        Nest { size, children: slots.into_iter().zip(nests).map(place).collect() }
    }

    fn add_doors(&self, level: &mut Level, room: Rect, key: u32, random: &mut Random) {
        let width = self.common.corridor_width;
        let mut sides = Point::DIRECTIONS;
        random.shuffle(&mut sides);
        for &side in &sides[..self.entrances as usize] {
            // Doors keep off the corners where the wall is long enough.
            let inset = i32::from(room.width.min(room.height) >= width + 2);
            let along = random.point_in(room.grown(-inset).corners_for(width));
            let gap = match side {
                Point::UP => Rect::new(along.x, room.y - 1, width, 1),
                Point::DOWN => Rect::new(along.x, room.bottom(), width, 1),
                Point::LEFT => Rect::new(room.x - 1, along.y, 1, width),
                _ => Rect::new(room.right(), along.y, 1, width),
            };
            level.tiles.fill(gap, Tile::Floor);
            level.doors.push(Door::lock(key, gap.points().collect()));
        }
    }

    /// The room for the key of `order[opened]`, which comes earlier in `order`.
    fn key_room(
        &self,
        rooms: &[Room],
        order: &[usize],
        opened: usize,
        random: &mut Random,
    ) -> usize {
        match self.key_placement {
            KeyPlacement::Ancestor => {
                let ancestors: Vec<usize> = lineage(rooms, order[opened]).skip(1).collect();
                ancestors[random.below(ancestors.len())]
            }
            // The later of two picks, or most keys would lie in the first few rooms.
            KeyPlacement::AnyEarlier => order[random.below(opened).max(random.below(opened))],
        }
    }
}

impl LayoutAlgorithm for LockKey {
    fn shared(&self) -> &Common {
        &self.common
    }

    fn shared_mut(&mut self) -> &mut Common {
        &mut self.common
    }

    fn check(&self) -> Result<i64, Error> {
        check_range("depth", self.depth, 1, MAX_DEPTH)?;
        check_range("branching", self.branching, 1, MAX_KEYS)?;
        check_range("room_size", self.room_size, 3, 1024)?;
        check_range("entrances", self.entrances, 1, 4)?;
        let mut largest = [i64::from(self.smallest_side() + SLACK); 2];
        let mut keys = 0;
        for levels_inside in 1..=self.depth {
            keys = (keys + 1) * self.branching;
            if keys > MAX_KEYS {
                let reason = format!("they need more than the limit of {MAX_KEYS} keys");
                return Err(Error::setting("depth and branching", reason));
            }
            let (slots, aisle) = (self.slots(levels_inside), i64::from(self.aisle()));
            for (side, slots) in largest.iter_mut().zip([slots.x, slots.y]) {
                *side = i64::from(slots) * (*side + i64::from(SLACK) + 2 + aisle) + aisle;
            }
        }
        check_map_size("depth, branching and room_size", largest[0] + 2, largest[1] + 2)
    }

    fn lay_out(&self, attempt: Attempt) -> Result<Level, Error> {
        let nest = self.nest(self.depth, &mut attempt.stream(Stream::Layout));
        let tiles = Grid::new(nest.size.x + 2, nest.size.y + 2, Tile::Solid);
        let mut level = Level { tiles, ..Level::default() };
        build(&mut level, &nest, Point::new(1, 1), None);

        let order = opening_order(&level.rooms, &mut attempt.stream(Stream::Ends));
        let inset = (self.aisle() - 1) / 2;
        level.start = Point::new(1 + inset, nest.size.y - inset);
        // A room opens after its parent, so the last to open is a deepest one.
        level.exit = level.rooms[order[order.len() - 1]].rect.center();

        let mut places = vec![None; level.rooms.len()];
        let (mut walls, mut hiding) =
            (attempt.stream(Stream::Corridors), attempt.stream(Stream::Locks));
        for (id, opened) in (0..).zip(1..order.len()) {
            let rect = level.rooms[order[opened]].rect;
            self.add_doors(&mut level, rect, id, &mut walls);
            let room = self.key_room(&level.rooms, &order, opened, &mut hiding);
            let at = lineage(&level.rooms, room).find_map(|room| {
                hiding.take(places[room].get_or_insert_with(|| key_places(&level, room)))
            });
            let at = at.ok_or_else(|| Error::setting("room_size", "is too small for the keys"))?;
            level.keys.push(Key::new(id, at));
        }
        Ok(level)
    }
}

fn build(level: &mut Level, nest: &Nest, corner: Point, parent: Option<usize>) {
    let rect = Rect::new(corner.x, corner.y, nest.size.x, nest.size.y);
    level.tiles.fill(rect.grown(1), Tile::Solid);
    level.tiles.fill(rect, Tile::Floor);
    let index = level.rooms.len();
    level.rooms.push(Room { rect, parent, ..Room::default() });
    for (offset, child) in &nest.children {
        build(level, child, corner + *offset, Some(index));
    }
}

/// `room`, then the rooms around it from the inside out.
fn lineage(rooms: &[Room], room: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(room), |&room| rooms[room].parent)
}

/// All rooms in a random order in which each comes after its parent.
fn opening_order(rooms: &[Room], random: &mut Random) -> Vec<usize> {
    let mut children = vec![Vec::new(); rooms.len()];
    for (index, room) in rooms.iter().enumerate().skip(1) {
        children[room.parent.unwrap_or(0)].push(index);
    }
    let (mut order, mut openable) = (Vec::new(), vec![0]);
    while let Some(room) = random.take(&mut openable) {
        order.push(room);
        openable.append(&mut children[room]);
    }
    order
}

/// A room's own floor, away from the start. Most rooms hold no key, and are never asked.
fn key_places(level: &Level, room: usize) -> Vec<Point> {
    let rect = level.rooms[room].rect;
    let mut is_own = Grid::new(rect.width, rect.height, true);
    // The rooms inside it follow it.
    let inner = level.rooms[room + 1..].iter().take_while(|it| rect.contains(it.rect.corner()));
    let children = inner.filter(|it| it.parent == Some(room)).map(|it| it.rect.grown(1));
    for taken in children.chain([Rect::around(level.start, 2)]) {
        is_own.fill(Rect { x: taken.x - rect.x, y: taken.y - rect.y, ..taken }, false);
    }
    rect.points().filter(|&at| is_own[at - rect.corner()]).collect()
}
