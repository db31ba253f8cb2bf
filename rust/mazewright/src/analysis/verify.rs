use std::collections::{BTreeMap, BTreeSet};

use super::level_chart::LevelChart;
use super::shut_off::keys_that_shut_nothing;
use super::unlocking::Unlocking;
use crate::{Level, Point, Problem, ProblemKind, Tile};

impl Level {
    /// Every problem with its place. A level with none is proved sound. For a player who moves in
    /// four directions and around obstacles:
    ///
    /// - whatever that player does, with secrets or without, the exit can still be used;
    /// - every floor tile can be reached;
    /// - no gate can be passed by cutting a corner, and the doors of each key shut something off
    ///   unless they are optional;
    /// - no floor touches void or the map's edge, and everything stands on floor.
    ///
    /// ```
    /// use mazewright::{Level, ProblemKind};
    ///
    /// let key_behind_its_door = Level::from_text("#######\n#@Aa.>#\n#######")?;
    /// let problems = key_behind_its_door.verify();
    /// let lost = problems.iter().find(|it| it.kind == ProblemKind::KeyUnreachable(0)).unwrap();
    /// assert_eq!(lost.kind.name(), "key_unreachable");
    /// assert_eq!(lost.to_string(), "at (3, 1): key 0 cannot be reached");
    /// # Ok::<(), mazewright::Error>(())
    /// ```
    pub fn verify(&self) -> Vec<Problem> {
        let mut problems = Vec::new();
        let mut report = |kind, at| problems.push(Problem { kind, at });
        self.check_footing(&mut report);
        self.check_doors(&mut report);
        let obstacles = self.obstacles_in_the_way();
        for (&at, thing) in &obstacles {
            report(ProblemKind::Blocked(thing.clone()), at);
        }
        // From a start inside a wall nothing is reachable, and saying so would bury the cause.
        if self.is_walkable(self.start) && !obstacles.contains_key(&self.start) {
            match self.has_only_kept_locks() {
                true => self.check_locks(&mut report),
                false => self.check_gates(&mut report),
            }
        }
        self.check_walls(&mut report);
        problems
    }

    /// The start, the exit and the door tiles that are inside an obstacle, with their names.
    fn obstacles_in_the_way(&self) -> BTreeMap<Point, String> {
        let doors = self.doors.iter().flat_map(|door| door.tiles.iter().map(|&at| (at, door.gate)));
        let doors: BTreeMap<Point, _> = doors.collect();
        let name = |at| match at {
            _ if at == self.start => Some("the start".into()),
            _ if at == self.exit => Some("the exit".into()),
            _ => doors.get(&at).map(ToString::to_string),
        };
        self.obstacles().filter_map(|at| Some((at, name(at)?))).collect()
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
        for switch in &self.switches {
            check(switch.at, &|| format!("switch {}", switch.id));
        }
        for door in &self.doors {
            door.tiles.iter().for_each(|&at| check(at, &|| door.gate.to_string()));
        }
        for marker in &self.markers {
            check(marker.at, &|| format!("the {:?} marker", marker.kind.name()));
        }
    }

    fn check_doors(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let ids: BTreeSet<u32> = self.keys.iter().map(|key| key.id).collect();
        let doors = self.doors.iter().filter_map(|door| Some((door.key()?, *door.tiles.first()?)));
        for (key, at) in doors.chain(self.exit_key.map(|key| (key, self.exit))) {
            if !ids.contains(&key) {
                report(ProblemKind::KeyMissing(key), at);
            }
        }
        let switches: BTreeSet<u32> = self.switches.iter().map(|switch| switch.id).collect();
        let mut owners = BTreeMap::new();
        for door in &self.doors {
            let missing = door.gate.switch().filter(|switch| !switches.contains(switch));
            if let Some((switch, &at)) = missing.zip(door.tiles.first()) {
                report(ProblemKind::SwitchMissing(switch), at);
            }
            for &at in &door.tiles {
                if let Some(other) =
                    owners.insert(at, door.gate).filter(|&other| other != door.gate)
                {
                    report(ProblemKind::DoorsOverlap(other, door.gate), at);
                }
            }
        }
    }

    /// With kept keys alone no move is a mistake, so one pass over the floor is the whole proof.
    fn check_locks(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        self.check_reach(report);
        for (key, at) in keys_that_shut_nothing(self) {
            report(ProblemKind::DoorShutsNothing(key), at);
        }
        if self.doors.iter().any(|door| door.optional) {
            let slips = LevelChart::of(self).map(|places| places.slips()).unwrap_or_default();
            slips.into_iter().for_each(|at| report(ProblemKind::DiagonalGap, at));
        }
    }

    fn check_reach(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let mut unlocking = Unlocking::in_any_order(self);
        // Floor that is out of reach is reported with its size, which takes in the alleys.
        if !unlocking.shut.is_empty() || unlocking.flood.next_open(0).is_some() {
            unlocking = Unlocking::of(self);
        }
        if self.is_walkable(self.exit) && !unlocking.visits(unlocking.flood.index(self.exit)) {
            report(ProblemKind::ExitUnreachable, self.exit);
        }
        let visited = unlocking.things.keys_at.iter().filter(|&(&tile, _)| unlocking.visits(tile));
        let found: BTreeSet<&usize> = visited.flat_map(|(_, keys)| keys).collect();
        for (index, key) in self.keys.iter().enumerate() {
            if self.is_walkable(key.at) && !found.contains(&index) {
                report(ProblemKind::KeyUnreachable(key.id), key.at);
            }
        }
        let Unlocking { mut flood, shut, .. } = unlocking;
        for (gate, tiles) in shut {
            report(ProblemKind::DoorStaysShut(gate), flood.point(tiles[0]));
        }
        let mut searched = 0;
        while let Some(tile) = flood.next_open(searched) {
            let before = flood.reached().len();
            flood.start_at(tile);
            while let Some(marked) = flood.next_mark() {
                flood.pass(marked);
            }
            report(
                ProblemKind::FloorUnreachable(flood.reached().len() - before),
                flood.point(tile),
            );
            searched = tile;
        }
    }

    fn check_walls(&self, report: &mut impl FnMut(ProblemKind, Point)) {
        let outside = vec![Tile::Void; self.tiles.width() as usize];
        let rows: Vec<&[Tile]> =
            [&outside[..]].into_iter().chain(self.tiles.rows()).chain([&outside[..]]).collect();
        let has_void =
            |row: &&[Tile]| row.iter().fold(false, |any, &tile| any | (tile == Tile::Void));
        let has_void: Vec<bool> = rows.iter().map(has_void).collect();
        for (y, window) in rows.windows(3).enumerate() {
            // Whole rows compare many tiles at once; only a faulty one is read tile by tile.
            let (above, row, below) = (window[0], window[1], window[2]);
            let is_exposed = [row[0], row[row.len() - 1]].contains(&Tile::Floor)
                || (has_void[y] && floor_meets_void(row, above))
                || (has_void[y + 2] && floor_meets_void(row, below))
                || (has_void[y + 1]
                    && (floor_meets_void(row, &row[1..]) || floor_meets_void(&row[1..], row)));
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
