use std::collections::{BTreeMap, BTreeSet};

use super::shut_off::keys_that_shut_nothing;
use super::unlocking::Unlocking;
use crate::{Level, Point, Problem, ProblemKind, Tile};

impl Level {
    /// Every problem with its place. A level with none is sound:
    ///
    /// - a player who moves in four directions and collects keys can reach every floor tile;
    /// - the doors of each key shut something off, even to a player who cuts corners;
    /// - no floor touches void or the map's edge, and everything stands on floor.
    pub fn verify(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut report = |kind, at| problems.push(Problem { kind, at });
        self.check_footing(&mut report);
        self.check_locks(&mut report);
        // From a start inside a wall nothing is reachable, and saying so would bury the cause.
        if self.is_walkable(self.start) {
            self.check_reach(&mut report);
            for (key, at) in keys_that_shut_nothing(self) {
                report(ProblemKind::DoorShutsNothing(key), at);
            }
        }
        self.check_walls(&mut report);
        problems
    }

    fn check_footing(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let mut check = |at, name: &dyn Fn() -> String| {
            if !self.is_walkable(at) {
                report(ProblemKind::NotOnFloor(name()), at);
            }
        };
        check(self.start, &|| "the start".into());
        check(self.exit, &|| "the exit".into());
        for key in &self.keys {
            check(key.at, &|| format!("key {}", key.id));
        }
        for door in &self.doors {
            door.tiles.iter().for_each(|&at| check(at, &|| door.gate.to_string()));
        }
        for marker in &self.markers {
            check(marker.at, &|| format!("the {:?} marker", marker.kind.name()));
        }
    }

    fn check_locks(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let ids: BTreeSet<u32> = self.keys.iter().map(|key| key.id).collect();
        let doors = self.doors.iter().filter_map(|door| Some((door.key()?, *door.tiles.first()?)));
        for (key, at) in doors.chain(self.exit_key.map(|key| (key, self.exit))) {
            if !ids.contains(&key) {
                report(ProblemKind::KeyMissing(key), at);
            }
        }
        let mut owners = BTreeMap::new();
        for door in &self.doors {
            let Some(key) = door.key() else { continue };
            for &at in &door.tiles {
                if let Some(other) = owners.insert(at, key).filter(|&other| other != key) {
                    report(ProblemKind::DoorsOverlap(other, key), at);
                }
            }
        }
    }

    fn check_reach(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let unlocking = Unlocking::of(self);
        let is_lost = |at| self.is_walkable(at) && !unlocking.visits(unlocking.board.index(at));
        if is_lost(self.exit) {
            report(ProblemKind::ExitUnreachable, self.exit);
        }
        for key in self.keys.iter().filter(|key| is_lost(key.at)) {
            report(ProblemKind::KeyUnreachable(key.id), key.at);
        }
        let Unlocking { mut board, shut, .. } = unlocking;
        for (key, tiles) in shut {
            report(ProblemKind::DoorStaysShut(key), board.point(tiles[0]));
        }
        let mut searched = 0;
        while let Some(tile) = board.next_open(searched) {
            let before = board.reached().len();
            board.start_at(tile);
            while let Some(marked) = board.next_mark() {
                board.pass(marked);
            }
            report(
                ProblemKind::FloorUnreachable(board.reached().len() - before),
                board.point(tile),
            );
            searched = tile;
        }
    }

    fn check_walls(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let outside = vec![Tile::Void; self.tiles.width() as usize];
        let rows: Vec<&[Tile]> =
            [&outside[..]].into_iter().chain(self.tiles.rows()).chain([&outside[..]]).collect();
        for (y, window) in rows.windows(3).enumerate() {
            // Whole rows compare many tiles at once; only a faulty one is read tile by tile.
            let (above, row, below) = (window[0], window[1], window[2]);
            let is_exposed = [row[0], row[row.len() - 1]].contains(&Tile::Floor)
                || floor_meets_void(row, above)
                || floor_meets_void(row, below)
                || floor_meets_void(row, &row[1..])
                || floor_meets_void(&row[1..], row);
            if !is_exposed {
                continue;
            }
            for at in (0..self.tiles.width()).map(|x| Point::new(x, y as i32)) {
                let is_by_void = at.neighbors().iter().any(|&next| self.tile(next) == Tile::Void);
                if self.is_walkable(at) && is_by_void {
                    report(ProblemKind::FloorExposed, at);
                }
            }
        }
    }
}

fn floor_meets_void(row: &[Tile], beside: &[Tile]) -> bool {
    let pairs = row.iter().zip(beside);
    pairs
        .fold(false, |found, (&tile, &other)| found | (tile == Tile::Floor) & (other == Tile::Void))
}
