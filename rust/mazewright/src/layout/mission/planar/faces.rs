//! Draws one block without crossings, path by path, as Demoucron, Malgrange and Pertuiset do.

use crate::layout::mission::graph::{End, Graph};

/// An area between links.
pub(super) struct Face {
    /// The walk round it, with the area on the left.
    pub walk: Vec<End>,
    /// The sum of the weights of the rooms on that walk.
    pub weight: usize,
    has_room: Vec<bool>,
}

/// Links that are not drawn yet and hang together, so that they must go into one face.
struct Fragment {
    /// The drawn rooms that it joins.
    anchors: Vec<usize>,
    /// A short way through it from one anchor to another.
    path: Vec<End>,
    /// The sum of the weights of the rooms that it adds.
    weight: usize,
}

struct Drawing<'a> {
    block: &'a Graph,
    weights: &'a [usize],
    faces: Vec<Face>,
    faces_at: Vec<Vec<usize>>,
    is_drawn: Vec<bool>,
}

/// The faces of `block`, or `None` if its links must cross. Where a path has a choice it goes into
/// the heaviest face, so that the block grows outward and walls little in.
pub(super) fn faces(block: &Graph, weights: &[usize]) -> Option<Vec<Face>> {
    let faces_at = vec![Vec::new(); block.rooms()];
    let is_drawn = vec![false; block.links.len()];
    let mut drawing = Drawing { block, weights, faces: Vec::new(), faces_at, is_drawn };
    drawing.add_face(vec![0, 1]);
    while drawing.is_drawn.contains(&false) {
        crate::cancel::check();
        let (path, face) = drawing.next_path()?;
        drawing.split(face, &path);
    }
    Some(drawing.faces)
}

impl Drawing<'_> {
    fn is_placed(&self, room: usize) -> bool {
        !self.faces_at[room].is_empty()
    }

    /// A path and the face for it. A fragment that fits only one face must go first. Else the
    /// lightest does, as later ones will wall it in.
    fn next_path(&self) -> Option<(Vec<End>, usize)> {
        let mut is_seen = self.is_drawn.clone();
        let mut came_by = vec![None; self.block.rooms()];
        let mut chosen: Option<Fragment> = None;
        for end in 0..2 * self.block.links.len() {
            if is_seen[end / 2] || !self.is_placed(self.block.room_of(end)) {
                continue;
            }
            let fragment = self.fragment(end, &mut is_seen, &mut came_by);
            if self.faces_for(&fragment).nth(1).is_none() {
                chosen = Some(fragment);
                break;
            }
            if chosen.as_ref().is_none_or(|other| fragment.weight < other.weight) {
                chosen = Some(fragment);
            }
        }
        let fragment = chosen?;
        let face = self.faces_for(&fragment).max_by_key(|&face| self.faces[face].weight)?;
        Some((fragment.path, face))
    }

    /// The faces that have all the anchors of `fragment` on their rim.
    fn faces_for(&self, fragment: &Fragment) -> impl Iterator<Item = usize> {
        let near = fragment.anchors.iter().map(|&room| &self.faces_at[room]);
        let fits = |&face: &usize| fragment.anchors.iter().all(|&at| self.faces[face].has_room[at]);
        near.min_by_key(|faces| faces.len()).into_iter().flatten().copied().filter(fits)
    }

    fn fragment(&self, first: End, is_seen: &mut [bool], came_by: &mut [Option<End>]) -> Fragment {
        let mut fragment =
            Fragment { anchors: vec![self.block.room_of(first)], path: Vec::new(), weight: 0 };
        let mut queue = std::collections::VecDeque::from([first]);
        while let Some(end) = queue.pop_front() {
            is_seen[end / 2] = true;
            let room = self.block.room_of(end ^ 1);
            if self.is_placed(room) {
                if fragment.path.is_empty() && room != fragment.anchors[0] {
                    let back = |&end: &End| came_by[self.block.room_of(end)];
                    fragment.path = std::iter::successors(Some(end), back).collect();
                    fragment.path.reverse();
                }
                fragment.anchors.push(room);
            } else if came_by[room].is_none() {
                came_by[room] = Some(end);
                fragment.weight += self.weights[room];
                queue.extend(self.block.ends[room].iter().filter(|&end| !is_seen[end / 2]));
            }
        }
        fragment
    }

    fn split(&mut self, face: usize, path: &[End]) {
        let (from, to) =
            (self.block.room_of(path[0]), self.block.room_of(path[path.len() - 1] ^ 1));
        let mut walk = std::mem::take(&mut self.faces[face].walk);
        for &end in &walk {
            self.faces_at[self.block.room_of(end)].retain(|&other| other != face);
        }
        let before = |walk: &[End], room| {
            walk.iter().take_while(|&&end| self.block.room_of(end) != room).count()
        };
        let first = before(&walk, from);
        walk.rotate_left(first);
        let mut rest = walk.split_off(before(&walk, to));
        walk.extend(path.iter().rev().map(|end| end ^ 1));
        rest.extend(path);
        self.faces[face] = self.face(face, walk);
        self.add_face(rest);
    }

    fn add_face(&mut self, walk: Vec<End>) {
        let face = self.face(self.faces.len(), walk);
        self.faces.push(face);
    }

    fn face(&mut self, index: usize, walk: Vec<End>) -> Face {
        let (mut has_room, mut weight) = (vec![false; self.block.rooms()], 0);
        for &end in &walk {
            let room = self.block.room_of(end);
            self.is_drawn[end / 2] = true;
            self.faces_at[room].push(index);
            has_room[room] = true;
            weight += self.weights[room];
        }
        Face { walk, weight, has_room }
    }
}
