//! Finds and digs the walls that make loops.

use super::dead_ends::DeadEnd;
use super::places::{Lots, share_of};
use crate::limits::MAX_CORRIDOR_WIDTH;
use crate::stages::regions::{NONE, Regions};
use crate::{Draft, Grid, Point, Rect, Tile, cancel};

/// Walls this thick count as thin, unless the level has none so thin.
const THIN: i32 = 3;
/// The searches for far-apart places may visit the map this many times over, and a small map more.
const SEARCHES: usize = 64;
const LEAST_SEARCH_TILES: usize = 1 << 20;

/// A way through a wall. Its lanes lie side by side, to the right of the first.
#[derive(Clone, Copy)]
struct Tunnel {
    /// The floor before the first lane.
    from: Point,
    way: Point,
    /// Tiles of wall to dig.
    length: i32,
}

impl Tunnel {
    /// Step 0 is the floor before the wall.
    fn tile(self, lane: i32, step: i32) -> Point {
        self.from + self.way.turned() * lane + self.way * step
    }

    fn far_end(self, lane: i32) -> Point {
        self.tile(lane, self.length + 1)
    }
}

pub(super) struct Tunneler<'a> {
    draft: &'a mut Draft,
    width: i32,
    thickest: i32,
    /// One label for all the floor that a player can walk between without passing a gate.
    zones: Grid<u32>,
    /// The walls of hand-made rooms, and those that a marker has its back to.
    kept: Grid<bool>,
}

impl<'a> Tunneler<'a> {
    pub fn new(draft: &'a mut Draft, max_thickness: i32) -> Self {
        let mut plain = draft.tiles.map(|tile| tile == Tile::Floor);
        let gates = draft.doors.iter().flat_map(|door| door.tiles.iter().copied());
        gates.for_each(|at| plain.fill(Rect::square(at, 1), false));
        let mut kept = plain.map(|_| false);
        let hand_made = draft.rooms.iter().filter(|room| room.template.is_some());
        let backs = draft.markers.iter().map(|marker| Rect::square(marker.at - marker.facing, 1));
        hand_made.map(|room| room.rect.grown(1)).chain(backs).for_each(|it| kept.fill(it, true));
        let (width, zones) = (draft.corridor_width(), Regions::of(&plain).labels);
        let mut this = Self { draft, width, thickest: max_thickness, zones, kept };
        if max_thickness == 0 {
            this.thickest = MAX_CORRIDOR_WIDTH;
            let mut thinnest = MAX_CORRIDOR_WIDTH;
            this.all_tunnels().any(|tunnel| {
                thinnest = thinnest.min(tunnel.length);
                thinnest <= THIN
            });
            this.thickest = thinnest.max(THIN);
        }
        this
    }

    pub fn open_dead_ends(&mut self, share: f64, lots: Lots) {
        let ends = DeadEnd::all_in(self.draft);
        let wanted = share_of(ends.len(), share);
        let mut owners = self.zones.map(|_| NONE);
        for (index, end) in (0..).zip(&ends) {
            let square = Rect::new(0, 0, end.width, end.width);
            square.points().for_each(|it| owners[end.tile(it.x, it.y)] = index);
        }
        let (mut is_open, mut opened) = (vec![false; ends.len()], 0);
        let tips = (0..).zip(&ends).map(|(index, &end)| (end.tip(), (end, index)));
        for (tip, (end, index)) in lots.order(tips) {
            if opened >= wanted {
                break;
            }
            // Through the back wall, or through the last stretch of either side.
            let (last, lanes, side) = (end.width - 1, self.width - 1, end.outward.turned());
            let mut ways = [
                (end.tile((last + lanes) / 2, 0), end.outward * -1),
                (end.tile(0, 0), side * -1),
                (end.tile(last, lanes), side),
            ];
            ways.rotate_left(lots.other(1).of(tip) as usize % 3);
            if !is_open[index as usize]
                && let Some(tunnel) = ways.iter().find_map(|&(from, way)| self.tunnel(from, way))
            {
                self.dig(tunnel);
                // It may come out in another dead end, which is then open too.
                let others = (0..self.width).map(|lane| owners[tunnel.far_end(lane)]);
                for end in others.filter(|&other| other != NONE).chain([index]) {
                    opened += usize::from(!std::mem::replace(&mut is_open[end as usize], true));
                }
            }
        }
    }

    /// Returns how many it opened.
    pub fn open_thin_walls(&mut self, count: usize, min_detour: i32, lots: Lots) -> usize {
        let tunnels: Vec<_> =
            self.all_tunnels().map(|it| (it.tile(0, 1), (it.from, it.way))).collect();
        let mut seen = self.zones.map(|_| false);
        let mut budget = (seen.cells().len() * SEARCHES).max(LEAST_SEARCH_TILES);
        let mut opened = 0;
        for (_, (from, way)) in lots.order(tunnels) {
            if opened == count || budget == 0 {
                break;
            }
            let Some(tunnel) = self.tunnel(from, way) else { continue };
            let (is_near, searched) =
                self.is_within(from, tunnel.far_end(0), min_detour - 1, &mut seen);
            budget = budget.saturating_sub(searched);
            if !is_near {
                self.dig(tunnel);
                opened += 1;
            }
        }
        opened
    }

    /// Whether `to` is at most `steps` from `from`, and how many tiles it took to learn that.
    fn is_within(
        &self,
        from: Point,
        to: Point,
        steps: i32,
        seen: &mut Grid<bool>,
    ) -> (bool, usize) {
        let mut queue = vec![(from, 0)];
        seen[from] = true;
        let mut head = 0;
        while !seen[to]
            && let Some(&(at, depth)) = queue.get(head).filter(|(_, depth)| *depth < steps)
        {
            cancel::check_every(head);
            for next in at.neighbors() {
                if self.zones.get(next) == Some(self.zones[from]) && !seen[next] {
                    seen[next] = true;
                    queue.push((next, depth + 1));
                }
            }
            head += 1;
        }
        let is_found = seen[to];
        queue.iter().for_each(|&(at, _)| seen[at] = false);
        (is_found, queue.len())
    }

    fn all_tunnels(&self) -> impl Iterator<Item = Tunnel> {
        let starts = self.zones.bounds().points().filter(|&at| self.zones[at] != NONE);
        starts.flat_map(|at| [Point::RIGHT, Point::DOWN].map(|way| self.tunnel(at, way))).flatten()
    }

    /// The way from `from` through the wall ahead, if it may be dug.
    fn tunnel(&self, from: Point, way: Point) -> Option<Tunnel> {
        let (draft, width) = (&*self.draft, self.width);
        let zone = self.zones.get(from).filter(|&zone| zone != NONE)?;
        let is_wall = |at: Point| draft.tile(at) == Tile::Solid;
        let depths = 1..=self.thickest + 1;
        let length = depths.take_while(|&step| is_wall(from + way * step)).count() as i32;
        if !(1..=self.thickest).contains(&length) {
            return None;
        }
        let tunnel = Tunnel { from, way, length };
        let block = |lanes: std::ops::Range<i32>, first_step: i32, steps: i32| {
            let block = Rect::new(lanes.start, first_step, lanes.len() as i32, steps);
            block.points().map(move |it| tunnel.tile(it.x, it.y))
        };
        let is_in_zone = |at: Point| self.zones.get(at) == Some(zone);
        // No other zone, gate or void touches it, even at a corner.
        let is_sealed = block(-1..width + 1, 1, length).all(is_wall)
            && [0, length + 1]
                .into_iter()
                .all(|step| block(-1..width + 1, step, 1).all(|at| is_wall(at) || is_in_zone(at)));
        let has_room =
            |step| block(0..width, step, width).all(|at| is_in_zone(at) && draft.is_open(at));
        let is_allowed = is_sealed
            && !block(0..width, 1, length).any(|at| self.kept[at])
            && has_room(1 - width)
            && has_room(length + 1);
        is_allowed.then_some(tunnel)
    }

    fn dig(&mut self, tunnel: Tunnel) {
        for place in Rect::new(0, 1, self.width, tunnel.length).points() {
            let at = tunnel.tile(place.x, place.y);
            self.draft.fill(Rect::square(at, 1), Tile::Floor);
            self.zones[at] = self.zones[tunnel.from];
        }
    }
}
