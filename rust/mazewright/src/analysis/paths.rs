use std::collections::BTreeSet;

use super::flood::Flood;
use super::gated::GatedFlood;
use super::trip::Means;
use crate::{Grid, Level, Passage, Point};

/// Shortest ways through one level, in four directions, past only the doors that a player can cross.
///
/// Keep one for many queries: each then costs what it searches, not the size of the map.
///
/// ```
/// use mazewright::{Level, Passage, Pathfinder};
///
/// let level = Level::from_text("#######\n#@aA.>#\n#######")?;
/// let (start, exit) = (level.start, level.exit);
/// let mut finder = Pathfinder::new(&level);
/// assert_eq!(finder.path_for(start, exit, &Passage::new(&level)), None);
/// assert_eq!(finder.distance(start, exit, &[0]), Some(4));
/// assert_eq!(finder.distances(start, &[])[exit], -1);
///
/// // For a single question, the level can be asked.
/// assert_eq!(level.path(start, exit, &[0]), finder.path(start, exit, &[0]));
/// assert_eq!(level.distance(start, exit, &[]), None);
/// # Ok::<(), mazewright::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Pathfinder {
    gated: GatedFlood,
    newcomer: Passage,
    has_used_up_keys: bool,
    size: Point,
}

impl Pathfinder {
    /// Prepares to search `level` as it is now.
    pub fn new(level: &Level) -> Self {
        let newcomer = Passage::new(level);
        Self {
            gated: GatedFlood::new(level, newcomer.clone()),
            newcomer,
            has_used_up_keys: !level.used_up.is_empty(),
            size: Point::new(level.tiles.width(), level.tiles.height()),
        }
    }

    /// [`Pathfinder::path_for`] a player who holds these keys, and has opened and flipped nothing.
    pub fn path(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        self.path_for(from, to, &self.holder_of(held_keys))
    }

    /// A shortest path with both ends, or `None` if there is none. It may spend the player's keys,
    /// but keys and switches on the way don't count.
    pub fn path_for(&mut self, from: Point, to: Point, passage: &Passage) -> Option<Vec<Point>> {
        self.gated.set_passage(passage);
        let flood = &mut self.gated.flood;
        let goal = flood.index(to);
        if self.has_used_up_keys {
            let trip = self.gated.trip(from, &BTreeSet::from([goal]), Means::Spending, |_, _| true);
            return trip.map(|trip| trip.walk.tiles);
        }
        flood.start_at(flood.index(from));
        flood.set_mark(goal, true);
        let found = flood.next_mark();
        flood.set_mark(goal, false);
        found.map(|goal| flood.path_to(goal))
    }

    /// The steps of [`Pathfinder::path`].
    pub fn distance(&mut self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        self.path(from, to, held_keys).map(|path| path.len() - 1)
    }

    /// The steps from `from` to every tile, or -1 where there is no way. Here a key that is used up
    /// counts as kept.
    pub fn distances(&mut self, from: Point, held_keys: &[u32]) -> Grid<i32> {
        self.gated.set_passage(&self.holder_of(held_keys));
        let flood = &mut self.gated.flood;
        flood.start_at(flood.index(from));
        flood.next_mark();
        let mut distances = Grid::new(self.size.x, self.size.y, -1);
        for (rank, tile) in flood.reached().enumerate() {
            let before = if rank == 0 { -1 } else { distances[flood.point(flood.previous(tile))] };
            distances[flood.point(tile)] = before + 1;
        }
        distances
    }

    fn holder_of(&self, keys: &[u32]) -> Passage {
        let mut passage = self.newcomer.clone();
        keys.iter().for_each(|&id| passage.take_key(id));
        passage
    }
}

impl Level {
    /// The steps from the start to the exit if no door stood in the way.
    pub(super) fn direct_distance(&self) -> Option<usize> {
        let mut flood = Flood::new(self);
        flood.set_mark(flood.index(self.exit), true);
        flood.start_at(flood.index(self.start));
        flood.next_mark().map(|exit| flood.path_to(exit).len() - 1)
    }

    /// One query of a [`Pathfinder`]: a shortest path with both ends.
    pub fn path(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<Vec<Point>> {
        Pathfinder::new(self).path(from, to, held_keys)
    }

    /// One query of a [`Pathfinder`]: the steps of a shortest path.
    pub fn distance(&self, from: Point, to: Point, held_keys: &[u32]) -> Option<usize> {
        Pathfinder::new(self).distance(from, to, held_keys)
    }
}
