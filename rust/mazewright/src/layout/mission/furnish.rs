//! Shapes the rooms, and puts the start, the exit, the keys and the switches in them.

use super::MissionDungeon;
use super::graph::Graph;
use crate::layout::room_shapes;
use crate::random::Random;
use crate::stages::furniture::Furniture;
use crate::{Grid, Key, Level, MissionGraph, Point, Rect, RoomRole, RoomShape, Switch, Tile};

/// A room with this many links keeps its corners, or the ways to its doors would cross in them.
const HUB_LINKS: usize = 9;

pub(super) fn furnish(
    dungeon: &MissionDungeon,
    mission: &MissionGraph,
    furniture: &Furniture,
    level: &mut Level,
    random: &mut Random,
) {
    let graph = Graph::of(mission);
    let mut places: Vec<_> = (mission.things_by_room().into_iter().enumerate())
        .map(|(room, things)| match level.rooms[room].template {
            None => shape_room(dungeon, level, room, graph.ends[room].len(), things, random),
            Some(index) => free_places(
                level,
                furniture,
                level.rooms[room].rect,
                dungeon.templates[index].role,
                things,
            ),
        })
        .map(Vec::into_iter)
        .collect();
    let mut place_in = |room: usize| places[room].next().unwrap_or_default();
    (level.start, level.exit) = (place_in(mission.start), place_in(mission.exit));
    for &(id, room) in &mission.keys {
        let name = mission.key_names[id as usize].clone();
        level.keys.push(Key { id, at: place_in(room), name });
    }
    for &(id, room) in &mission.switches {
        let name = mission.switch_names[id as usize].clone();
        level.switches.push(Switch { id, at: place_in(room), name });
    }
}

impl MissionGraph {
    /// How many keys, switches, starts and exits each room holds.
    pub(super) fn things_by_room(&self) -> Vec<usize> {
        let mut counts = vec![0; self.rooms];
        let held = self.keys.iter().chain(&self.switches).map(|&(_, room)| room);
        held.chain([self.start, self.exit]).for_each(|room| counts[room] += 1);
        counts
    }
}

/// Gives a plain room a shape that leaves space for its things, and returns their places.
fn shape_room(
    dungeon: &MissionDungeon,
    level: &mut Level,
    room: usize,
    links: usize,
    things: usize,
    random: &mut Random,
) -> Vec<Point> {
    let (rect, width) = (level.rooms[room].rect, dungeon.common.corridor_width);
    let mut shapes = dungeon.room_shapes.clone();
    shapes.retain(|shape| links < HUB_LINKS || !matches!(shape, RoomShape::L | RoomShape::Cross));
    room_shapes::carve(&mut level.tiles, rect, &shapes, width, random);
    if things == 0 {
        return Vec::new();
    }
    if let Some(places) = open_places(level, rect, room_shapes::places(level, rect), things) {
        return places;
    }
    level.tiles.fill(rect, Tile::Floor);
    // Rows from the corner hold more than rings from the middle.
    open_places(level, rect, rect.points().collect(), things)
        .unwrap_or_else(|| cramped_places(level, rect))
}

/// The places for the things of a hand-made room. If it has a role, the first is for that end.
fn free_places(
    level: &Level,
    furniture: &Furniture,
    room: Rect,
    role: RoomRole,
    things: usize,
) -> Vec<Point> {
    let best = room_shapes::places(level, room);
    let first = best.iter().copied().find(|&at| furniture.leaves_for_end(at, role));
    let usable = |rest: Vec<Point>| {
        first
            .into_iter()
            .chain(rest.into_iter().filter(|&at| Some(at) != first && furniture.leaves_free(at)))
            .collect()
    };
    open_places(level, room, usable(best), things)
        .unwrap_or_else(|| usable(cramped_places(level, room)))
}

/// The first `count` of `tiles` that have free floor all round, so that each can be walked past.
fn open_places(level: &Level, room: Rect, tiles: Vec<Point>, count: usize) -> Option<Vec<Point>> {
    let mut is_free =
        Grid::from_fn(room.width, room.height, |at| level.is_walkable(room.corner() + at));
    let mut take = |at: Point| {
        let is_open = Rect::around(at, 1).points().all(|by| is_free.get(by) == Some(true));
        is_free[at] &= !is_open;
        is_open
    };
    let places: Vec<Point> =
        tiles.into_iter().filter(|&at| take(at - room.corner())).take(count).collect();
    (places.len() == count).then_some(places)
}

/// The floor of a room that is too small for that: nooks first, and last the tiles before doors.
fn cramped_places(level: &Level, room: Rect) -> Vec<Point> {
    let mut floor: Vec<Point> = room.points().filter(|&at| level.is_walkable(at)).collect();
    floor.sort_by_cached_key(|at| {
        let ways = || at.neighbors().into_iter().filter(|&next| level.is_walkable(next));
        (ways().any(|next| !room.contains(next)), ways().count())
    });
    floor
}
