//! Finds doors that a player can walk around.

use std::collections::{BTreeMap, BTreeSet};

use super::areas::{Area, keys_that_hide_an_area};
use super::flood::Flood;
use super::gated::door_tiles;
use crate::{Level, Point, cancel};

const UNSEEN: u32 = u32::MAX;
const WALL: u32 = u32::MAX - 1;
const UNSEEN_DOOR: u32 = u32::MAX - 2;

/// The keys whose doors hide no floor when all others are open, each with one door tile.
/// Every door must be a lock.
pub(super) fn keys_that_shut_nothing(level: &Level) -> BTreeMap<u32, Point> {
    if level.doors.is_empty() {
        return BTreeMap::new();
    }
    let flood = Flood::new(level);
    let doors = door_tiles(level, &flood).into_iter();
    let doors = doors.filter_map(|(tile, door)| Some((tile, level.doors[door].key()?))).collect();
    let areas = areas_from_start(level, &flood, &doors);
    let mut keys: BTreeMap<u32, Point> =
        doors.iter().rev().map(|(&tile, &key)| (key, flood.point(tile))).collect();
    let hiding = keys_that_hide_an_area(&areas);
    let required = level.doors.iter().filter(|door| !door.optional);
    let required: BTreeSet<u32> = required.filter_map(|door| door.key()).collect();
    keys.retain(|key, _| required.contains(key) && !hiding.contains(key));
    keys
}

/// The start's area comes first.
fn areas_from_start(level: &Level, flood: &Flood, doors: &BTreeMap<usize, u32>) -> Vec<Area> {
    let tiles = (0..flood.size()).inspect(|&tile| cancel::check_every(tile));
    let mut labels: Vec<u32> =
        tiles.map(|tile| if flood.is_open(tile) { UNSEEN } else { WALL }).collect();
    doors.keys().for_each(|&tile| labels[tile] = UNSEEN_DOOR);
    let mut areas: Vec<Area> = Vec::new();
    let mut seeds = vec![flood.index(level.start)];
    while let Some(seed) = seeds.pop() {
        if labels[seed] < UNSEEN_DOOR {
            continue;
        }
        let label = areas.len() as u32;
        let mut area = Area { door: doors.get(&seed).copied(), ..Area::default() };
        labels[seed] = label;
        let mut stack = vec![seed];
        while let Some(tile) = stack.pop() {
            cancel::check();
            let [up, right, down, left] = flood.neighbors(tile);
            for next in [up - 1, up, up + 1, left, right, down - 1, down, down + 1] {
                let door = match labels[next] {
                    UNSEEN => None,
                    UNSEEN_DOOR => doors.get(&next).copied(),
                    other => {
                        if other < label {
                            area.touches.insert(other);
                            areas[other as usize].touches.insert(label);
                        }
                        continue;
                    }
                };
                if door == area.door {
                    labels[next] = label;
                    stack.push(next);
                } else {
                    seeds.push(next);
                }
            }
        }
        areas.push(area);
    }
    areas
}
