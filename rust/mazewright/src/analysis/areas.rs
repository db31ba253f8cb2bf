//! Which keys' doors split a graph of areas.
//!
//! A search for each key would cost keys × areas. Instead half the keys' doors are opened while
//! the other half is examined, and so on down, so each area is joined only log(keys) times.

use std::collections::{BTreeMap, BTreeSet};

/// One tile of a key's door, or a stretch of plain floor that is joined by sides or corners.
pub(super) struct Area {
    pub door: Option<u32>,
    pub touches: BTreeSet<u32>,
}

/// The keys whose doors, shut alone, cut some area off from the first.
pub(super) fn keys_that_hide_an_area(areas: &[Area]) -> BTreeSet<u32> {
    let mut by_door: BTreeMap<Option<u32>, Vec<usize>> = BTreeMap::new();
    for (index, area) in areas.iter().enumerate() {
        by_door.entry(area.door).or_default().push(index);
    }
    let mut graph = Graph {
        areas,
        is_open: vec![false; areas.len()],
        open_count: 0,
        leaders: (0..areas.len()).collect(),
        sizes: vec![1; areas.len()],
        joined: Vec::new(),
    };
    by_door.remove(&None).into_iter().flatten().for_each(|area| graph.open(area));
    let mut hiding = BTreeSet::new();
    graph.examine(&Vec::from_iter(by_door), &mut hiding);
    hiding
}

/// The open areas in groups, whose latest joins can be undone.
struct Graph<'a> {
    areas: &'a [Area],
    is_open: Vec<bool>,
    open_count: usize,
    leaders: Vec<usize>,
    sizes: Vec<usize>,
    /// The former leader that each join put under another.
    joined: Vec<usize>,
}

impl Graph<'_> {
    /// Every area is open but those of `doors`.
    fn examine(&mut self, doors: &[(Option<u32>, Vec<usize>)], hiding: &mut BTreeSet<u32>) {
        if doors.len() <= 1 {
            let groups = self.open_count - self.joined.len();
            if groups > usize::from(self.is_open[0]) {
                hiding.extend(doors.first().and_then(|(key, _)| *key));
            }
            return;
        }
        let (first, second) = doors.split_at(doors.len() / 2);
        for (shut, open) in [(first, second), (second, first)] {
            let opened = || open.iter().flat_map(|(_, areas)| areas.iter().copied());
            let (open_count, joins) = (self.open_count, self.joined.len());
            opened().for_each(|area| self.open(area));
            self.examine(shut, hiding);
            opened().for_each(|area| self.is_open[area] = false);
            self.open_count = open_count;
            for member in self.joined.drain(joins..).rev() {
                self.sizes[self.leaders[member]] -= self.sizes[member];
                self.leaders[member] = member;
            }
        }
    }

    fn open(&mut self, area: usize) {
        self.is_open[area] = true;
        self.open_count += 1;
        for next in self.areas[area].touches.iter().map(|&next| next as usize) {
            let mut pair = [self.leader(area), self.leader(next)];
            pair.sort_by_key(|&leader| self.sizes[leader]);
            let [small, large] = pair;
            if self.is_open[next] && small != large {
                self.leaders[small] = large;
                self.sizes[large] += self.sizes[small];
                self.joined.push(small);
            }
        }
    }

    fn leader(&self, mut area: usize) -> usize {
        while self.leaders[area] != area {
            area = self.leaders[area];
        }
        area
    }
}
