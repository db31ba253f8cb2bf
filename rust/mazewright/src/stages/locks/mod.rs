//! `locks = N` for any layout: doors across the way to the exit, each with its key before it.

mod cuts;
mod route;
mod zones;

use cuts::Cut;
use route::Route;
use zones::Zones;

use super::furniture::Furniture;
use crate::limits::MAX_KEYS;
use crate::random::{Attempt, Random, Stream};
use crate::settings::check_range;
use crate::{Door, Error, Grid, Key, Level, Point, cancel};

/// After this many redraws a door may be this wide, rather than fail for want of narrow places.
pub(crate) const PATIENCE: u32 = 6;
const WIDEST_DOOR_OF_LAST_RESORT: i32 = 48;

/// The doors that a layout wants across the way to the exit.
#[derive(Clone, Copy, Default)]
pub(crate) struct Locks {
    pub count: i32,
    pub corridor_width: i32,
    pub widest_door: i32,
}

/// Refuses more locks than `capacity`, which is what a layout can give on any seed.
pub(crate) fn check_count(count: i32, capacity: i64, level: &str) -> Result<(), Error> {
    // One id is kept for the key of the exit.
    check_range("locks", count, 0, MAX_KEYS - 1)?;
    if i64::from(count) > capacity.max(0) {
        let reason =
            format!("{count} don't fit in {level}, which holds at most {}", capacity.max(0));
        return Err(Error::setting("locks", reason));
    }
    Ok(())
}

pub(crate) fn add(
    level: &mut Level,
    furniture: &Furniture,
    locks: Locks,
    attempt: Attempt,
) -> Result<(), Error> {
    if locks.count > 0 {
        // A layout of the user's own may have keys already.
        let first = level.keys.iter().map(|key| key.id + 1).max().unwrap_or(0);
        check_range("locks", locks.count, 0, MAX_KEYS - first as i32)?;
        let LockPlan { doors, keys } = plan(level, furniture, locks, attempt)?;
        for (door, key) in doors.into_iter().zip(keys) {
            level.doors.push(Door::lock(first + key.id, door.tiles));
            level.keys.push(Key::new(first + key.id, key.at));
        }
    }
    Ok(())
}

/// For each place of the top left tile of a body as wide as a corridor, how many of the doors that
/// [`add`] would make lie between it and the start.
pub(crate) fn zones(
    level: &Level,
    furniture: &Furniture,
    locks: Locks,
    attempt: Attempt,
) -> Result<Grid<u16>, Error> {
    let LockPlan { doors, .. } = plan(level, furniture, locks, attempt)?;
    let doors = doors.iter().map(|door| &door.tiles[..]);
    Ok(Zones::new(level, doors, locks.corridor_width).numbers())
}

struct LockPlan {
    doors: Vec<Door>,
    keys: Vec<Key>,
}

fn plan(
    level: &Level,
    furniture: &Furniture,
    mut locks: Locks,
    attempt: Attempt,
) -> Result<LockPlan, Error> {
    // Wide doors look worse. A last-resort layout may not need them, so every other such try does
    // without.
    if attempt.redraws >= PATIENCE && attempt.last_resort.is_multiple_of(2) {
        locks.widest_door = WIDEST_DOOR_OF_LAST_RESORT;
    }
    let mut random = attempt.stream(Stream::Locks);
    let route = Route::of(level, locks.widest_door + 1);
    let cuts = cuts::along_route(level, &route, locks);
    let cuts: Vec<&Cut> = cuts.iter().collect();
    let is_clear = |cut: &&Cut| furniture.allows_door(&cut.tiles);
    let clear_cuts: Vec<&Cut> = cuts.iter().copied().filter(is_clear).collect();
    let count = locks.count as usize;
    // Doors are spread over the whole route. If that leaves a key no hiding place, they crowd
    // toward the exit, which puts more of the level in front of them.
    let plan = [0, route.length / 2, route.length].into_iter().find_map(|lead| {
        // The first choice is among all cuts, so that furniture moves a door only if it is in the
        // way of one.
        let chosen = [&cuts, &clear_cuts].into_iter().find_map(|cuts| {
            spread(cuts, count, lead, route.length, &mut random)
                .filter(|chosen| chosen.iter().all(is_clear))
        })?;
        hide_keys(level, furniture, &route, &chosen, locks, &mut random)
    });
    plan.ok_or_else(|| no_room(locks.count))
}

pub(crate) fn no_room(count: i32) -> Error {
    Error::setting("locks", format!("found no room for {count}; use fewer, or a larger level"))
}

/// Picks `count` cuts about evenly between `lead` steps along the route and its end.
fn spread<'a>(
    cuts: &[&'a Cut],
    count: usize,
    lead: u32,
    length: u32,
    random: &mut Random,
) -> Option<Vec<&'a Cut>> {
    let spare = cuts.len().checked_sub(count)?;
    let mut first_free = 0;
    let pick = |door: usize| {
        let share = (door as f64 + 0.7 + 0.6 * random.fraction()) / (count + 1) as f64;
        let target = lead + (f64::from(length - lead) * share) as u32;
        let index = cuts.partition_point(|cut| cut.steps < target).clamp(first_free, spare + door);
        first_free = index + 1;
        cuts[index]
    };
    Some((0..count).map(pick).collect())
}

fn hide_keys(
    level: &Level,
    furniture: &Furniture,
    route: &Route,
    cuts: &[&Cut],
    locks: Locks,
    random: &mut Random,
) -> Option<LockPlan> {
    // Any less, and a key could lie in the far corner of a wide corridor on the route.
    let least_detour = 2 * locks.corridor_width as u32 + 2;
    let detours = &route.detours;
    let is_end = |at: &Point| at.neighbors().iter().all(|&next| detours[next] <= detours[*at]);
    let mut zones = Zones::new(level, cuts.iter().map(|cut| &cut.tiles[..]), locks.corridor_width);
    let (mut spare_ends, mut spare_nooks) = (Vec::new(), Vec::new());
    let (mut keys, mut doors) = (Vec::new(), Vec::new());
    for (id, cut) in (0..).zip(cuts) {
        let mut ends = Vec::new();
        zones.list_tiles(id as usize, |at| {
            if detours[at] >= least_detour {
                if is_end(&at) { &mut ends } else { &mut spare_nooks }.push(at);
            }
        });
        // A key should be worth the trip: prefer the deeper half of its own zone's dead ends.
        cancel::sort_by_key(&mut ends, |&at| detours[at]);
        let mut deep_ends = ends.split_off(ends.len() / 2);
        let at =
            [&mut deep_ends, &mut spare_ends, &mut spare_nooks].into_iter().find_map(|places| {
                std::iter::from_fn(|| random.take(places)).find(|&at| furniture.leaves_free(at))
            })?;
        spare_ends.extend(ends.into_iter().chain(deep_ends));
        keys.push(Key::new(id, at));
        doors.push(Door::lock(id, cut.tiles.clone()));
    }
    Some(LockPlan { doors, keys })
}
