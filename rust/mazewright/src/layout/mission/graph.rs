//! A mission's rooms and links as bare numbers.

use crate::MissionGraph;

/// One end of a link: twice the link's index, plus 1 at its `to` room. It also stands for the walk
/// along the link from that end, and `end ^ 1` is the other end.
pub(super) type End = usize;

pub(super) struct Graph {
    /// The two rooms of each link, which differ.
    pub links: Vec<[usize; 2]>,
    /// The ends at each room.
    pub ends: Vec<Vec<End>>,
}

impl Graph {
    pub fn new(rooms: usize, links: Vec<[usize; 2]>) -> Self {
        let mut ends = vec![Vec::new(); rooms];
        for (end, &room) in links.as_flattened().iter().enumerate() {
            ends[room].push(end);
        }
        Self { links, ends }
    }

    pub fn of(mission: &MissionGraph) -> Self {
        Self::new(mission.rooms, mission.links.iter().map(|link| [link.from, link.to]).collect())
    }

    pub fn rooms(&self) -> usize {
        self.ends.len()
    }

    pub fn room_of(&self, end: End) -> usize {
        self.links[end / 2][end % 2]
    }

    /// The same rooms with only `links`, which are numbered anew in that order.
    pub fn with_links(&self, links: &[usize]) -> Self {
        Self::new(self.rooms(), links.iter().map(|&link| self.links[link]).collect())
    }

    /// `room` and all that is joined to it by links that `is_open`, nearest first.
    pub fn reach(&self, room: usize, is_open: impl Fn(usize) -> bool) -> Vec<usize> {
        crate::cancel::check();
        let mut is_reached = vec![false; self.rooms()];
        is_reached[room] = true;
        let (mut reached, mut done) = (vec![room], 0);
        while let Some(&room) = reached.get(done) {
            for &end in self.ends[room].iter().filter(|&end| is_open(end / 2)) {
                let next = self.room_of(end ^ 1);
                if !std::mem::replace(&mut is_reached[next], true) {
                    reached.push(next);
                }
            }
            done += 1;
        }
        reached
    }

    /// The links in groups that meet only at single rooms. A link on no loop is a group by itself.
    pub fn blocks(&self) -> Vec<Vec<usize>> {
        let depths = vec![None; self.rooms()];
        let mut search = BlockSearch { graph: self, depths, open: Vec::new(), blocks: Vec::new() };
        for room in 0..self.rooms() {
            if search.depths[room].is_none() {
                search.visit(room, 0, None);
            }
        }
        search.blocks
    }
}

/// Hopcroft and Tarjan's search for biconnected components.
struct BlockSearch<'a> {
    graph: &'a Graph,
    depths: Vec<Option<usize>>,
    /// Links that are in no finished block yet.
    open: Vec<usize>,
    blocks: Vec<Vec<usize>>,
}

impl BlockSearch<'_> {
    /// Returns the least depth that a link from `room` or from below it leads to.
    fn visit(&mut self, room: usize, depth: usize, came_by: Option<usize>) -> usize {
        self.depths[room] = Some(depth);
        let mut least = depth;
        for &end in self.graph.ends[room].iter().filter(|&end| Some(end / 2) != came_by) {
            let (link, next) = (end / 2, self.graph.room_of(end ^ 1));
            match self.depths[next] {
                Some(above) if above < depth => {
                    self.open.push(link);
                    least = least.min(above);
                }
                Some(_) => {}
                None => {
                    let first = self.open.len();
                    self.open.push(link);
                    let below = self.visit(next, depth + 1, Some(link));
                    if below >= depth {
                        self.blocks.push(self.open.split_off(first));
                    }
                    least = least.min(below);
                }
            }
        }
        least
    }
}
