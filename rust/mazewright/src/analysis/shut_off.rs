//! Finds doors that a player can walk around.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::{Area, keys_that_hide_an_area};
use crate::space::Runs;
use crate::{Level, Point, Rect, Tile, cancel};

/// What an [`Area`] is made of.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    DoorTile(Point),
    /// The label of some plain floor.
    Floor(u32),
}

/// The keys whose doors hide no floor when all others are open, each with its first door tile.
/// Every door must be a lock.
pub(super) fn keys_that_shut_nothing(level: &Level) -> BTreeMap<u32, Point> {
    if level.doors.is_empty() {
        return BTreeMap::new();
    }
    let mut plain = level.tiles.map(|tile| tile == Tile::Floor);
    level.obstacles().for_each(|at| plain[at] = false);
    let locks = level.doors.iter().filter_map(|door| Some((door.key()?, &door.tiles)));
    let tiles = locks.flat_map(|(key, tiles)| tiles.iter().map(move |&at| (at, key)));
    let doors: BTreeMap<Point, u32> =
        tiles.filter(|&(at, _)| plain.get(at) == Some(true)).collect();
    doors.keys().for_each(|&at| plain[at] = false);
    let floor = Runs::joined_by_sides_or_corners(&plain);
    let hiding = keys_that_hide_an_area(&areas_from(level.start, &floor, &doors));
    let required = level.doors.iter().filter(|door| !door.optional);
    let required: BTreeSet<u32> = required.filter_map(|door| door.key()).collect();
    let mut idle = Vec::from_iter(doors);
    idle.retain(|(_, key)| required.contains(key) && !hiding.contains(key));
    idle.sort_by_key(|(at, _)| (at.y, at.x));
    idle.into_iter().rev().map(|(at, key)| (key, at)).collect()
}

/// The areas that can be reached with every door open. That of `start` comes first.
fn areas_from(start: Point, floor: &Runs, doors: &BTreeMap<Point, u32>) -> Vec<Area> {
    let part_at = |at| match doors.contains_key(&at) {
        true => Some(Part::DoorTile(at)),
        false => floor.label_at(at).map(Part::Floor),
    };
    let mut touching = BTreeMap::<Part, BTreeSet<Part>>::new();
    for &at in doors.keys() {
        cancel::check();
        for other in Rect::around(at, 1).points().filter(|&by| by != at).filter_map(part_at) {
            touching.entry(Part::DoorTile(at)).or_default().insert(other);
            touching.entry(other).or_default().insert(Part::DoorTile(at));
        }
    }
    let mut parts = Vec::from_iter(part_at(start));
    let mut numbers: BTreeMap<Part, u32> = parts.iter().copied().zip(0..).collect();
    let mut areas = Vec::new();
    while let Some(&part) = parts.get(areas.len()) {
        cancel::check();
        let number = |other| {
            *numbers.entry(other).or_insert_with(|| {
                parts.push(other);
                parts.len() as u32 - 1
            })
        };
        let touches = touching.remove(&part).into_iter().flatten().map(number).collect();
        let door = if let Part::DoorTile(at) = part { Some(doors[&at]) } else { None };
        areas.push(Area { door, touches });
    }
    areas
}
