use std::collections::BTreeMap;

use super::board::Board;
use crate::Level;

/// Everything that a player can reach from the start, picking up keys on the way.
pub(super) struct Unlocking {
    pub board: Board,
    /// The key of the door on each door tile.
    pub doors: BTreeMap<usize, u32>,
    /// The tile on which each key was found.
    pub found: BTreeMap<u32, usize>,
    /// The keys in the order they were found.
    pub order: Vec<u32>,
    /// The tiles of doors that the player came to but could not open, by key.
    pub shut: BTreeMap<u32, Vec<usize>>,
}

impl Unlocking {
    pub fn of(level: &Level) -> Self {
        let mut board = Board::new(level);
        let doors = door_tiles(level, &board);
        let mut keys: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
        for key in &level.keys {
            keys.entry(board.index(key.at)).or_default().push(key.id);
        }
        for &tile in doors.keys().chain(keys.keys()) {
            board.set_mark(tile, true);
        }
        board.start_at(board.index(level.start));
        let (found, shut) = Default::default();
        let mut unlocking = Self { board, doors, found, order: Vec::new(), shut };
        unlocking.walk(&keys);
        unlocking
    }

    /// Whether the player gets to stand on `tile`.
    pub fn visits(&self, tile: usize) -> bool {
        let is_passable = self.doors.get(&tile).is_none_or(|key| self.found.contains_key(key));
        self.board.is_reached(tile) && is_passable
    }

    /// Doors open only when all else is explored, so each is first met from its outer side.
    fn walk(&mut self, keys: &BTreeMap<usize, Vec<u32>>) {
        let mut openable = Vec::new();
        loop {
            while let Some(tile) = self.board.next_mark() {
                match self.doors.get(&tile) {
                    Some(key) if self.found.contains_key(key) => openable.push(tile),
                    Some(&key) => self.shut.entry(key).or_default().push(tile),
                    None => self.stand_on(tile, keys, &mut openable),
                }
            }
            if openable.is_empty() {
                return;
            }
            for tile in std::mem::take(&mut openable) {
                self.stand_on(tile, keys, &mut openable);
            }
        }
    }

    fn stand_on(
        &mut self,
        tile: usize,
        keys: &BTreeMap<usize, Vec<u32>>,
        openable: &mut Vec<usize>,
    ) {
        for &key in keys.get(&tile).into_iter().flatten() {
            if *self.found.entry(key).or_insert(tile) == tile {
                self.order.push(key);
                openable.extend(self.shut.remove(&key).unwrap_or_default());
            }
        }
        self.board.pass(tile);
    }
}

/// The key of the door on each floor tile that has one.
pub(super) fn door_tiles(level: &Level, board: &Board) -> BTreeMap<usize, u32> {
    let tiles = level
        .doors
        .iter()
        .flat_map(|door| door.tiles.iter().filter_map(|&at| Some((at, door.key()?))));
    tiles.filter(|&(at, _)| level.is_walkable(at)).map(|(at, key)| (board.index(at), key)).collect()
}
