//! Chests against walls that never block a way, and the key of a locked exit in one of them.

use super::furniture::Furniture;
use super::regions::{NONE, Regions};
use crate::random::{Attempt, Random, Stream};
use crate::{Common, Error, Grid, Key, Level, MarkerKind, Point, Rect, Tile};

pub(super) fn add(
    level: &mut Level,
    furniture: &Furniture,
    free: &mut Grid<bool>,
    common: &Common,
    locks_exit: bool,
    attempt: Attempt,
) -> Result<(), Error> {
    if common.max_chests == 0 {
        return Ok(());
    }
    let mut random = attempt.stream(Stream::Chests);
    let mut mimics = attempt.stream(Stream::Mimics);
    let mut ways = Ways::of(level, furniture, common.corridor_width);
    let mut places = against_walls(level, |at| free[at]);
    for index in 0..common.max_chests {
        let holds_key = locks_exit && index == 0;
        let place = if holds_key {
            Some(key_place(level, furniture, &places, &ways, &mut random)?)
        } else {
            ways.take_place(&mut places, |at| free[at], &mut random)
        };
        let Some(at) = place else { break };
        ways.open[at] = false;
        free.fill(Rect::around(at, common.corridor_width), false);
        let is_mimic = mimics.chance(common.mimic_chance) && !holds_key;
        level.add_marker(if is_mimic { MarkerKind::Mimic } else { MarkerKind::Chest }, at);
        if holds_key {
            let id = level.keys.len() as u32;
            level.keys.push(Key::new(id, at));
            level.exit_key = Some(id);
        }
    }
    Ok(())
}

fn against_walls(level: &Level, is_allowed: impl Fn(Point) -> bool) -> Vec<Point> {
    let is_by_wall = |at: Point| at.neighbors().iter().any(|&next| !level.is_walkable(next));
    level.tiles.bounds().points().filter(|&at| is_allowed(at) && is_by_wall(at)).collect()
}

/// The key should take a search, so it avoids the first and last rooms. A cramped dungeon takes
/// any place that blocks nothing.
fn key_place(
    level: &Level,
    furniture: &Furniture,
    places: &[Point],
    ways: &Ways,
    random: &mut Random,
) -> Result<Point, Error> {
    let ends = [level.start, level.exit];
    let end_rooms =
        ends.map(|at| level.room_at(at).map_or(Rect::default(), |room| level.rooms[room].rect));
    let is_elsewhere = |at: Point| !end_rooms.iter().any(|room| room.contains(at));
    let to_visit = || level.keys.iter().map(|key| key.at).chain(ends);
    let is_empty = |at: Point| {
        furniture.leaves_free(at)
            && !to_visit().any(|other| Rect::around(other, ways.corridor_width - 1).contains(at))
    };
    (ways.take_place(&mut places.to_vec(), is_elsewhere, random))
        .or_else(|| ways.take_place(&mut places.to_vec(), |_| true, random))
        .or_else(|| {
            ways.take_place(&mut against_walls(level, |at| level.is_walkable(at)), is_empty, random)
        })
        .ok_or_else(|| {
            let advice = "use larger or fewer rooms, or narrower corridors";
            Error::setting(
                "max_room_size",
                format!("no room has space for the key's chest; {advice}"),
            )
        })
}

/// The floor that is still open, and how wide the ways through it must stay.
struct Ways {
    open: Grid<bool>,
    doors: Grid<bool>,
    corridor_width: i32,
}

impl Ways {
    fn of(level: &Level, furniture: &Furniture, corridor_width: i32) -> Self {
        let mut doors = level.tiles.map(|_| false);
        for &at in level.doors.iter().flat_map(|door| &door.tiles) {
            doors.fill(Rect::around(at, corridor_width), true);
        }
        let mut open = level.tiles.map(|tile| tile == Tile::Floor);
        furniture.0.bounds().points().for_each(|at| open[at] &= furniture.lets_past(at));
        Self { open, doors, corridor_width }
    }

    fn take_place(
        &self,
        places: &mut Vec<Point>,
        is_allowed: impl Fn(Point) -> bool,
        random: &mut Random,
    ) -> Option<Point> {
        let blocks =
            |at| self.doors[at] || self.blocks(at, 1) || self.blocks(at, self.corridor_width);
        std::iter::from_fn(|| random.take(places)).find(|&at| is_allowed(at) && !blocks(at))
    }

    /// Whether a body `width` tiles across, which could pass `chest`, could not go round it.
    fn blocks(&self, chest: Point, width: i32) -> bool {
        // Places are those of the body's top left tile. It covers the chest in all but the rim.
        let places = Rect::square(chest - Point::new(width, width), width + 2);
        let fits = |place: Point| {
            Rect::square(places.corner() + place, width)
                .points()
                .all(|at| self.open.get(at) == Some(true))
        };
        let mut room = Grid::from_fn(places.width, places.height, fits);
        let before = Regions::of(&room);
        room.fill(room.bounds().grown(-1), false);
        let after = Regions::of(&room);
        let mut survivors: Vec<u32> = (before.labels.cells().iter().zip(after.labels.cells()))
            .filter(|&(_, &label)| label != NONE)
            .map(|(&label, _)| label)
            .collect();
        survivors.sort_unstable();
        survivors.dedup();
        after.sizes.len() > survivors.len()
    }
}
