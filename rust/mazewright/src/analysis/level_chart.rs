//! A level's tiles as the proof sees them: stretches of floor, and the doors between them.

use std::collections::{BTreeMap, BTreeSet};

use super::flood::Flood;
use super::gated::{door_tiles, standing_places};
use crate::proof::Chart;
use crate::{Level, Point, Way, cancel};

const NONE: u32 = u32::MAX;

pub(super) struct LevelChart {
    pub chart: Chart,
    /// The first tile of each place that has tiles, and how many it has.
    pub extents: Vec<(Point, usize)>,
    flood: Flood,
    labels: Vec<u32>,
    doors: BTreeMap<usize, usize>,
}

impl LevelChart {
    /// `None` if the start is not on open floor.
    pub fn of(level: &Level) -> Option<Self> {
        let flood = Flood::new(level);
        let gates: Vec<_> = level.doors.iter().map(|door| Some(door.gate)).collect();
        let ids = level.keys.iter().map(|key| key.id).collect();
        let mut places = Self {
            chart: Chart::new(&gates, ids, &level.used_up),
            extents: Vec::new(),
            labels: vec![NONE; flood.size()],
            doors: door_tiles(level, &flood),
            flood,
        };
        places.label();
        places.link(level);
        places.furnish(level);
        places.chart.start = places.at(level.start)?;
        // An exit inside a wall gets a place with no links, so that the proof finds it unreachable.
        places.chart.exit = places.at(level.exit).unwrap_or_else(|| places.add_place());
        places.chart.exit_key = level.exit_key;
        Some(places)
    }

    pub fn at(&self, point: Point) -> Option<usize> {
        self.at_tile(self.flood.index(point))
    }

    pub fn at_tile(&self, tile: usize) -> Option<usize> {
        Some(self.labels[tile] as usize).filter(|_| self.labels[tile] != NONE)
    }

    /// Tiles from which a diagonal step gets into another place without passing its door.
    pub fn slips(&self) -> Vec<Point> {
        let mut found = BTreeMap::new();
        for tile in (0..self.flood.size()).filter(|&tile| self.labels[tile] != NONE) {
            cancel::check_every(tile);
            let [_, _, down, _] = self.flood.neighbors(tile);
            let here = self.labels[tile] as usize;
            for other in [down - 1, down + 1].into_iter().filter_map(|next| self.at_tile(next)) {
                if other != here && !self.touch(here, other) {
                    found
                        .entry((here.min(other), here.max(other)))
                        .or_insert(self.flood.point(tile));
                }
            }
        }
        found.into_values().collect()
    }

    fn touch(&self, one: usize, other: usize) -> bool {
        let places = &self.chart.places;
        let leads = |from: usize, to| places[from].edges.iter().any(|edge| edge.to == to);
        match (places[one].is_doorway, places[other].is_doorway) {
            (false, false) => false,
            (true, false) => leads(one, other),
            (false, true) => leads(other, one),
            // Two doors on one stretch of floor, which the player could have walked over.
            (true, true) => places[one].edges.iter().any(|edge| leads(other, edge.to)),
        }
    }

    fn add_place(&mut self) -> usize {
        self.chart.places.push(Default::default());
        self.chart.places.len() - 1
    }

    fn label(&mut self) {
        let mut flood = self.flood.clone();
        self.doors.keys().for_each(|&tile| flood.set_open(tile, false));
        let mut searched = 0;
        while let Some(first) = flood.next_open(searched) {
            let before = flood.reached().len();
            flood.start_at(first);
            flood.next_mark();
            let tiles: Vec<usize> =
                (before..flood.reached().len()).map(|rank| flood.reached_at(rank)).collect();
            self.add_tiles(&tiles);
            searched = first;
        }
        let mut left = self.doors.clone();
        while let Some((first, door)) = left.pop_first() {
            let (mut tiles, mut explored) = (vec![first], 0);
            while let Some(&tile) = tiles.get(explored) {
                explored += 1;
                let beside = self.flood.neighbors(tile).into_iter();
                let is_same_door = |next: &usize| self.doors.get(next) == Some(&door);
                tiles
                    .extend(beside.filter(is_same_door).filter(|next| left.remove(next).is_some()));
            }
            let place = self.add_tiles(&tiles);
            self.chart.places[place].is_doorway = true;
        }
    }

    fn add_tiles(&mut self, tiles: &[usize]) -> usize {
        let place = self.add_place();
        tiles.iter().for_each(|&tile| self.labels[tile] = place as u32);
        self.extents.push((self.flood.point(tiles[0]), tiles.len()));
        place
    }

    /// Each side of a door is a link, so that a door may have any number of sides.
    fn link(&mut self, level: &Level) {
        let mut links = BTreeSet::new();
        let mut gaps = BTreeMap::new();
        for (tile, door) in self.doors.clone() {
            let here = self.labels[tile] as usize;
            for (next, step) in self.flood.neighbors(tile).into_iter().zip(Point::DIRECTIONS) {
                let Some(mut beside) = self.at_tile(next).filter(|&place| place != here) else {
                    continue;
                };
                if self.chart.places[beside].is_doorway {
                    // From one door straight into another, the player passes both.
                    let pair = (here.min(beside), here.max(beside));
                    beside = *gaps.entry(pair).or_insert_with(|| self.add_place());
                }
                links.insert(match level.doors[door].way_out(step) {
                    Way::Forward => (here, beside, door),
                    Way::Backward => (beside, here, door),
                });
            }
        }
        links.into_iter().for_each(|(from, to, door)| self.chart.link(from, to, door));
    }

    fn furnish(&mut self, level: &Level) {
        let places_by = |at| -> BTreeSet<usize> {
            let tiles = standing_places(level, &self.flood, at);
            tiles.into_iter().map(|tile| self.labels[tile] as usize).collect()
        };
        for (index, key) in level.keys.iter().enumerate() {
            places_by(key.at)
                .into_iter()
                .for_each(|place| self.chart.places[place].keys.push(index));
        }
        for switch in &level.switches {
            for place in places_by(switch.at) {
                self.chart.places[place].switches.push(switch.id);
            }
        }
    }
}
