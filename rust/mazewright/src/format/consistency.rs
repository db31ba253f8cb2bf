//! What every level read from a file must satisfy before anything is asked of it. A level that
//! passes may still be unsound: that is for [`Level::verify`] to say.

use crate::limits::{MAX_DEPTH, MAX_DOOR_TILES, MAX_KEYS};
use crate::settings::{check_chance, check_map_size, check_range};
use crate::{Door, Error, Level, Point, Strata};

/// A builder would take a marker of such a kind for the real thing, which verification never saw.
/// Drafts and steps also refuse "switch". Files cannot, since format 1 allowed that kind.
const PARTS: [&str; 4] = ["start", "exit", "key", "door"];

pub(crate) fn bad(reason: impl ToString) -> Error {
    Error::File(reason.to_string())
}

pub(super) fn check_size(width: i64, height: i64) -> Result<(), Error> {
    if width < 1 || height < 1 {
        return Err(bad(format!("width and height must be at least 1, not {width}×{height}")));
    }
    check_map_size("width and height", width, height).map(drop).map_err(bad)
}

pub(super) fn check(level: &Level) -> Result<(), Error> {
    check_places(level)?;
    check_locks(level)?;
    check_rooms(level)?;
    level.strata.as_ref().map_or(Ok(()), |strata| check_strata(level, strata))
}

pub(super) fn check_place(level: &Level, field: &str, at: Point) -> Result<(), Error> {
    let map = level.tiles.bounds();
    if !map.contains(at) {
        return Err(bad(format!("{field}: {at} is outside the {}×{} map", map.width, map.height)));
    }
    Ok(())
}

fn check_places(level: &Level) -> Result<(), Error> {
    [("start", level.start), ("exit", level.exit)]
        .into_iter()
        .chain(level.keys.iter().map(|key| ("keys", key.at)))
        .chain(level.switches.iter().map(|switch| ("switches", switch.at)))
        .chain(level.doors.iter().flat_map(|door| &door.tiles).map(|&at| ("doors", at)))
        .chain(level.markers.iter().map(|marker| ("markers", marker.at)))
        .try_for_each(|(field, at)| check_place(level, field, at))?;
    let is_part = |kind: &&str| PARTS.iter().any(|part| kind.trim().eq_ignore_ascii_case(part));
    if let Some(kind) = level.markers.iter().map(|marker| marker.kind.name()).find(is_part) {
        return Err(bad(format!("markers: {kind:?} is a part of a level; choose another kind")));
    }
    match level.markers.iter().find(|marker| !Point::DIRECTIONS.contains(&marker.facing)) {
        Some(marker) => Err(bad(format!("markers: facing {} is not one step", marker.facing))),
        None => Ok(()),
    }
}

fn check_locks(level: &Level) -> Result<(), Error> {
    let mut ids = (level.keys.iter().map(|key| key.id))
        .chain(level.doors.iter().filter_map(Door::key))
        .chain(level.used_up.iter().copied())
        .chain(level.exit_key);
    if let Some(id) = ids.find(|&id| id >= MAX_KEYS as u32) {
        return Err(bad(format!("key id {id} is past the limit of {}", MAX_KEYS - 1)));
    }
    let switches = level.switches.iter().map(|switch| switch.id);
    let mut ids = switches.chain(level.doors.iter().filter_map(|door| door.gate.switch()));
    if let Some(id) = ids.find(|&id| id >= MAX_KEYS as u32) {
        return Err(bad(format!("switch id {id} is past the limit of {}", MAX_KEYS - 1)));
    }
    level.doors.iter().try_for_each(check_door)?;
    if level.doors.iter().map(|door| door.tiles.len()).sum::<usize>() > MAX_DOOR_TILES {
        return Err(bad(format!("doors: more than the limit of {MAX_DOOR_TILES} tiles")));
    }
    Ok(())
}

fn check_door(door: &Door) -> Result<(), Error> {
    let fault = match door.facing {
        _ if door.tiles.is_empty() => "has no tiles".into(),
        None if door.gate.rule().is_directed() => "needs a facing".into(),
        Some(facing) if !Point::DIRECTIONS.contains(&facing) => {
            format!("has the facing {facing}, which is not one step")
        }
        _ => return Ok(()),
    };
    Err(bad(format!("doors: {} {fault}", door.gate)))
}

fn check_rooms(level: &Level) -> Result<(), Error> {
    let map = level.tiles.bounds();
    for (index, room) in level.rooms.iter().enumerate() {
        if room.rect.area() == 0 || room.rect.overlap(map) != room.rect {
            return Err(bad(format!("rooms: the rect of room {index} is empty or leaves the map")));
        }
        check_range("rooms: turns", room.turns.into(), 0, 3).map_err(bad)?;
        check_chance("rooms: intensity", room.intensity).map_err(bad)?;
        let Some(parent) = room.parent else { continue };
        let outer = level.rooms.get(parent).map(|parent| parent.rect);
        // Being strictly inside also rules out a room that is its own ancestor.
        if !outer.is_some_and(|outer| outer != room.rect && outer.overlap(room.rect) == room.rect) {
            return Err(bad(format!(
                "rooms: room {index} is not inside its parent, room {parent}"
            )));
        }
    }
    let covered: i64 = level.rooms.iter().map(|room| room.rect.area()).sum();
    if covered > map.area() * i64::from(MAX_DEPTH + 1) {
        return Err(bad(format!("rooms: they lie more than {MAX_DEPTH} deep on each other")));
    }
    Ok(())
}

fn check_strata(level: &Level, strata: &Strata) -> Result<(), Error> {
    let map = level.tiles.bounds();
    let is_on_map = |row: &i32| (0..=map.height).contains(row);
    if strata.surface.len() != map.width as usize || !strata.surface.iter().all(is_on_map) {
        return Err(bad("strata: surface must give a row of the map for each column"));
    }
    if strata.colors.is_empty() {
        return Err(bad("strata: colors is empty"));
    }
    check_range("strata thickness", strata.thickness, 1, i32::MAX).map_err(bad)?;
    check_chance("strata jitter", strata.jitter).map_err(bad)
}
