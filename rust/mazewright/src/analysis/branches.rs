//! Keeps an explorer's long searches from flooding all that it has explored, without changing
//! where it goes. A *branch* is what lies behind a door that is the only way in. A search enters
//! one only if its goal may be there.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::flood::Flood;
use crate::cancel;

const NONE: u32 = u32::MAX;

/// A level's areas: floor of one door, or of none, that is joined by sides.
pub(super) struct Branches {
    area_at: Vec<u32>,
    areas: Vec<Area>,
    /// Whether every door is one tile, with a branch behind it. A way then has no choice of doors.
    is_tree: bool,
}

#[derive(Default)]
struct Area {
    tiles: u32,
    touches: Vec<u32>,
    /// Empty unless it is a door.
    door: Vec<usize>,
    /// Its place in a depth-first tour from the start, and the area that the tour came from.
    rank: Option<u32>,
    parent: usize,
    /// The ranks of the branch behind this door.
    branch: Option<Range<u32>>,
}

impl Branches {
    /// `flood` has every door open, and `door_at` the index of the door on each tile.
    pub fn new(flood: &Flood, door_at: &BTreeMap<usize, usize>, start: usize) -> Option<Self> {
        let (area_at, areas) = areas(flood, door_at);
        let mut branches = Self { area_at, areas, is_tree: false };
        branches.tour(flood, Some(branches.area(start)).filter(|_| flood.is_open(start))?);
        let is_forced =
            |area: &Area| area.door.is_empty() || area.door.len() == 1 && area.branch.is_some();
        branches.is_tree = branches.areas.iter().all(is_forced);
        Some(branches)
    }

    fn area(&self, tile: usize) -> usize {
        self.area_at[tile] as usize
    }

    fn rank(&self, tile: usize) -> u32 {
        self.areas[self.area(tile)].rank.unwrap_or(NONE)
    }

    /// The ranks behind the door on `tile`, if that is a branch.
    fn behind(&self, tile: usize) -> Option<&Range<u32>> {
        self.areas[self.area(tile)].branch.as_ref()
    }

    /// Whether a shortest way between two tiles may go through the door on `tile`.
    pub fn is_between(&self, tile: usize, ends: [usize; 2]) -> bool {
        let is_inside = |branch: &Range<u32>| ends.map(|end| branch.contains(&self.rank(end)));
        self.behind(tile).map(is_inside).is_none_or(|[one, other]| one != other)
    }

    /// The doors that every way between two tiles goes through, in order, if it has no others.
    pub fn doors_between(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        if !self.is_tree {
            return None;
        }
        let (mut ends, mut doors) = ([self.area(from), self.area(to)], [Vec::new(), Vec::new()]);
        while ends[0] != ends[1] {
            let deeper = usize::from(self.areas[ends[1]].rank > self.areas[ends[0]].rank);
            doors[deeper].extend(&self.areas[ends[deeper]].door);
            ends[deeper] = self.areas[ends[deeper]].parent;
        }
        let [up, down] = doors;
        Some(up.into_iter().chain(down.into_iter().rev()).collect())
    }

    fn tour(&mut self, flood: &Flood, first: usize) {
        self.areas[first].rank = Some(0);
        let mut count = 1;
        // An area, how many of its neighbours were tried, and the lowest rank beside it or after it.
        let mut path = vec![(first, 0, 0)];
        while let Some((area, tried, lowest)) = path.pop() {
            cancel::check();
            if let Some(next) = self.areas[area].touches.get(tried).map(|&next| next as usize) {
                let known = self.areas[next].rank;
                path.push((area, tried + 1, lowest.min(known.unwrap_or(NONE))));
                if known.is_none() {
                    (self.areas[next].rank, self.areas[next].parent) = (Some(count), area);
                    path.push((next, 0, count));
                    count += 1;
                }
            } else if let Some((door, _, lowest_before)) = path.last_mut() {
                *lowest_before = lowest.min(*lowest_before);
                let is_only_way = Some(lowest) >= self.areas[*door].rank && *door != first;
                if is_only_way && self.is_plain_door(flood, *door) {
                    self.areas[*door].branch = self.areas[area].rank.map(|rank| rank..count);
                }
            }
        }
    }

    /// Whether it is a straight door from wall to wall between two areas. Stepping onto such a door
    /// and back never shortens a way.
    fn is_plain_door(&self, flood: &Flood, area: usize) -> bool {
        let door = &self.areas[area].door;
        let beside = |side: usize| door.iter().map(move |&tile| flood.neighbors(tile)[side]);
        let is_walled =
            |side| beside(side).all(|tile| !flood.is_open(tile) || self.area(tile) == area);
        let is_one_area = |side| {
            let mut areas = beside(side).map(|tile| self.area_at[tile]);
            areas.next().is_some_and(|first| {
                first != NONE && first as usize != area && areas.all(|next| next == first)
            })
        };
        (0..2).any(|side| {
            is_one_area(side) && is_one_area(side + 2) && is_walled(1 - side) && is_walled(3 - side)
        })
    }
}

/// The areas in which one explorer may find its next goal.
pub(super) struct Leads<'a> {
    pub branches: &'a Branches,
    /// For each area, at least the tiles that are unseen or wanted. Shut doors don't count.
    left: Vec<u32>,
    /// Whether it has seen a part of each area, and whether of it or one beside it.
    is_entered: Vec<bool>,
    is_near: Vec<bool>,
    /// The ranks of the near areas that have something left.
    ranks: BTreeSet<u32>,
}

impl<'a> Leads<'a> {
    /// For an explorer who has seen nothing, and holds no key.
    pub fn new(branches: &'a Branches) -> Self {
        let left =
            branches.areas.iter().map(|area| if area.door.is_empty() { area.tiles } else { 0 });
        let none = vec![false; branches.areas.len()];
        Self {
            branches,
            left: left.collect(),
            is_entered: none.clone(),
            is_near: none,
            ranks: BTreeSet::new(),
        }
    }

    /// There is one more reason to go to `tile`.
    pub fn add(&mut self, tile: usize) {
        if let Some(left) = self.left.get_mut(self.branches.area(tile)) {
            *left += 1;
            self.update(self.branches.area(tile));
        }
    }

    /// The explorer has seen `tile` for the first time, or taken what it wanted there.
    pub fn remove(&mut self, tile: usize) {
        let area = self.branches.area(tile);
        self.left[area] -= 1;
        if !std::mem::replace(&mut self.is_entered[area], true) {
            for near in
                self.branches.areas[area].touches.iter().map(|&near| near as usize).chain([area])
            {
                self.is_near[near] = true;
                self.update(near);
            }
        } else if self.left[area] == 0 {
            self.update(area);
        }
    }

    /// Whether the way from `at` to the nearest goal may go through the door on `tile`.
    pub fn may_lie_past(&self, tile: usize, at: usize) -> bool {
        self.branches.behind(tile).is_none_or(|branch| {
            if branch.contains(&self.branches.rank(at)) {
                self.ranks
                    .range(..branch.start)
                    .chain(self.ranks.range(branch.end..))
                    .next()
                    .is_some()
            } else {
                self.ranks.range(branch.clone()).next().is_some()
            }
        })
    }

    fn update(&mut self, area: usize) {
        let rank = self.branches.areas[area].rank.unwrap_or(NONE);
        if self.is_near[area] && self.left[area] > 0 {
            self.ranks.insert(rank);
        } else {
            self.ranks.remove(&rank);
        }
    }
}

/// The index of each tile's area, and the areas.
fn areas(flood: &Flood, door_at: &BTreeMap<usize, usize>) -> (Vec<u32>, Vec<Area>) {
    let mut is_door = vec![false; flood.size()];
    door_at.keys().for_each(|&tile| is_door[tile] = true);
    let door_of = |tile: usize| is_door[tile].then(|| door_at[&tile]);
    let mut area_at = Vec::with_capacity(flood.size());
    area_at.extend((0..flood.size()).inspect(|&tile| cancel::check_every(tile)).map(|_| NONE));
    let mut areas: Vec<Area> = Vec::new();
    for first in 0..flood.size() {
        cancel::check_every(first);
        if !flood.is_open(first) || area_at[first] != NONE {
            continue;
        }
        let (area, door) = (areas.len() as u32, door_of(first));
        areas.push(Area::default());
        area_at[first] = area;
        let mut stack = vec![first];
        while let Some(tile) = stack.pop() {
            cancel::check();
            areas[area as usize].tiles += 1;
            areas[area as usize].door.extend(door.map(|_| tile));
            for next in flood.neighbors(tile).into_iter().filter(|&next| flood.is_open(next)) {
                let other = area_at[next];
                if other == NONE && door_of(next) == door {
                    area_at[next] = area;
                    stack.push(next);
                } else if other < area {
                    areas[area as usize].touches.push(other);
                    areas[other as usize].touches.push(area);
                }
            }
        }
    }
    (area_at, areas)
}
