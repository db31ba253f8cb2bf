//! Markers for any layout: chests, enemy spawns, columns and fountains.

use super::chests;
use super::furniture::Furniture;
use super::regions::flood;
use crate::random::{Attempt, Stream};
use crate::{Common, Error, Grid, Level, MarkerKind, Point, Rect, Tile};

/// No enemy starts within this many steps of the start, nor within half as many through walls.
const SAFE_STEPS: i32 = 12;

pub(crate) fn add(
    level: &mut Level,
    furniture: &Furniture,
    common: &Common,
    locks_exit: bool,
    attempt: Attempt,
) -> Result<(), Error> {
    let is_decorated = common.column_chance > 0.0 || common.fountain_chance > 0.0;
    if common.max_chests == 0 && common.max_enemies == 0 && !is_decorated {
        return Ok(());
    }
    let mut free = free_floor(level, common.corridor_width);
    chests::add(level, furniture, &mut free, common, locks_exit, attempt)?;
    add_enemies(level, &mut free, common, attempt);
    add_decoration(level, &free, common, attempt);
    Ok(())
}

/// The floor that markers may take: in plain rooms if there are rooms, and clear of what matters.
fn free_floor(level: &Level, corridor_width: i32) -> Grid<bool> {
    let mut allowed = level.tiles.map(|_| level.rooms.is_empty());
    for room in level.rooms.iter().filter(|room| room.template.is_none()) {
        allowed.fill(room.rect, true);
    }
    let doors = level.doors.iter().flat_map(|door| door.tiles.iter().copied());
    let keys = level.keys.iter().map(|key| key.at);
    for at in doors.chain(keys).chain([level.start, level.exit]) {
        allowed.fill(Rect::around(at, corridor_width), false);
    }
    // A layout of the user's own may have placed things already.
    let markers = level.markers.iter().map(|marker| marker.at);
    for at in markers.chain(level.switches.iter().map(|switch| switch.at)).chain(level.obstacles())
    {
        allowed.fill(Rect::square(at, 1), false);
    }
    for (row, tiles) in allowed.rows_mut().zip(level.tiles.rows()) {
        row.iter_mut().zip(tiles).for_each(|(allowed, &tile)| *allowed &= tile == Tile::Floor);
    }
    allowed
}

fn add_enemies(level: &mut Level, free: &mut Grid<bool>, common: &Common, attempt: Attempt) {
    if common.max_enemies == 0 {
        return;
    }
    let mut random = attempt.stream(Stream::Enemies);
    let mut allowed = free.clone();
    allowed.fill(Rect::around(level.start, SAFE_STEPS / 2), false);
    flood(&level.tiles, level.start, SAFE_STEPS as u32, |ring, _| {
        ring.iter().for_each(|&tile| allowed.cells_mut()[tile] = false);
    });
    let mut places: Vec<Point> = allowed.bounds().points().filter(|&at| allowed[at]).collect();
    let mut left = common.max_enemies;
    while left > 0
        && let Some(at) = random.take(&mut places)
    {
        if free[at] {
            level.add_marker(MarkerKind::Enemy, at);
            free.fill(Rect::around(at, 1), false);
            left -= 1;
        }
    }
}

/// Only walls that face down are decorated: in a top-down view theirs is the face that shows.
fn add_decoration(level: &mut Level, free: &Grid<bool>, common: &Common, attempt: Attempt) {
    let mut random = attempt.stream(Stream::Decoration);
    let mut is_red = random.chance(0.5);
    let mut last = None;
    for at in free.bounds().points().filter(|&at| free[at]) {
        let is_under_wall = |at: Point| level.is_walkable(at) && !level.is_walkable(at + Point::UP);
        let is_straight = [at + Point::LEFT, at, at + Point::RIGHT].into_iter().all(is_under_wall);
        // A shaped room may have a passage in it, which is no place for a fountain.
        let is_passage = !level.rooms.is_empty() && !level.is_walkable(at + Point::DOWN);
        if !is_straight || is_passage || last == Some(at + Point::LEFT) {
            continue;
        }
        let kind = if random.chance(common.fountain_chance) {
            is_red = !is_red;
            if is_red { MarkerKind::RedFountain } else { MarkerKind::BlueFountain }
        } else if random.chance(common.column_chance) {
            MarkerKind::Column
        } else {
            continue;
        };
        level.add_marker(kind, at);
        last = Some(at);
    }
}
