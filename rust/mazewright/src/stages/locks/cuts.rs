//! The places where one straight door separates the start from the exit.

use super::{Locks, Route};
use crate::space::Runs;
use crate::stages::regions::NONE;
use crate::{Level, Point, Tile, cancel};

pub(super) struct Cut {
    pub tiles: Vec<Point>,
    /// How far along the route it is.
    pub steps: u32,
}

/// The cuts from the start onward, no two of them touching.
pub(super) fn along_route(level: &Level, route: &Route, locks: Locks) -> Vec<Cut> {
    if route.length == NONE {
        return Vec::new();
    }
    let walls = Runs::joined_by_sides(&level.tiles.map(|tile| tile != Tile::Floor));
    let mut cuts = Vec::new();
    let (mut at, mut earliest) = (level.start, 2);
    for steps in 1..route.length {
        cancel::check();
        let is_onward = |&way: &Point| route.left_from(at + way) == route.length - steps;
        let Some(way) = Point::DIRECTIONS.into_iter().find(is_onward) else { break };
        at = at + way;
        let Some(tiles) = run_across(level, &walls, at, way, locks) else { continue };
        let nearest = tiles.iter().map(|&tile| route.steps_to(tile)).min().unwrap_or(0);
        let farthest = tiles.iter().map(|&tile| route.steps_to(tile)).max().unwrap_or(0);
        // The route may also come to a run, follow it, and leave on the side that it came from.
        let to_exit = |side: Point| tiles.iter().map(|&tile| route.left_from(tile + side)).min();
        let leads_on = to_exit(way) < to_exit(way * -1) && !tiles.contains(&level.exit);
        if nearest >= earliest && leads_on {
            earliest = farthest + 2;
            cuts.push(Cut { tiles, steps });
        }
    }
    cuts
}

/// The floor from wall to wall through `at`, across the direction `way`, if it would make a door.
fn run_across(
    level: &Level,
    walls: &Runs,
    at: Point,
    way: Point,
    locks: Locks,
) -> Option<Vec<Point>> {
    let along = if way.x == 0 { Point::RIGHT } else { Point::DOWN };
    let wall_toward = |sign: i32| {
        (1..=locks.widest_door).find(|steps| !level.is_walkable(at + along * (sign * steps)))
    };
    let (back, ahead) = (wall_toward(-1)?, wall_toward(1)?);
    // If both ends meet one body of wall, wall and door make a closed ring, and nothing gets
    // around it, not even diagonally.
    let closes_ring = || walls.label_at(at - along * back) == walls.label_at(at + along * ahead);
    if back + ahead - 1 > locks.widest_door || !closes_ring() {
        return None;
    }
    let tiles: Vec<Point> = (1 - back..ahead).map(|steps| at + along * steps).collect();
    let is_doorway = |&tile: &Point| level.is_walkable(tile + way) && level.is_walkable(tile - way);
    let mut lanes = tiles.windows(locks.corridor_width as usize);
    lanes.any(|lane| lane.iter().all(is_doorway)).then_some(tiles)
}
