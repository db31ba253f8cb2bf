//! Whether links can be drawn without crossing, and in which order they then leave each room.

mod crossings;
mod faces;

use std::collections::VecDeque;

pub(super) use crossings::{Crossings, crossings};
use faces::Face;

use super::graph::{End, Graph};
use crate::random::Random;

/// The drawings tried of one block may have this many links in all.
const TRIED_LINKS: usize = 600;
const MOST_TRIES: usize = 4;

/// A drawing without crossings, as yet with no directions or lengths.
pub(super) struct Embedding {
    /// For each end, the next one clockwise round its room.
    pub clockwise: Vec<End>,
    /// An end with the outside of the whole drawing on its left.
    pub outside: End,
}

impl Embedding {
    /// Embeds a graph that is in one piece, with as many rooms on the outside as it easily can.
    /// `None` if links must cross, or there are none.
    pub fn of(graph: &Graph, random: &mut Random) -> Option<Self> {
        let mut blocks = graph.blocks();
        random.shuffle(&mut blocks);
        let mut block_of = vec![0; graph.links.len()];
        for (index, block) in blocks.iter().enumerate() {
            block.iter().for_each(|&link| block_of[link] = index);
        }
        let largest = (0..blocks.len()).max_by_key(|&block| blocks[block].len())?;
        let mut embedding = Self { clockwise: vec![0; 2 * graph.links.len()], outside: 0 };
        // For each room, the end after which further blocks are hung on it.
        let mut hooks: Vec<Option<End>> = vec![None; graph.rooms()];
        let mut queue = VecDeque::from([(largest, None)]);
        while let Some((block, joint)) = queue.pop_front() {
            let weights = weights(graph, &blocks[block], |link| block_of[link] != block);
            let faces = best_faces(graph, &blocks[block], &weights, joint, random)?;
            let is_at_joint = |&end: &End| joint.is_none_or(|room| graph.room_of(end ^ 1) == room);

            let arrival = faces[0].walk.iter().copied().find(is_at_joint)?;
            for Face { walk, .. } in &faces {
                for (&end, &next) in walk.iter().zip(walk.iter().cycle().skip(1)) {
                    embedding.clockwise[end ^ 1] = next;
                    let room = graph.room_of(next);
                    if hooks[room].is_none() {
                        hooks[room] = Some(end ^ 1);
                        let mut hung: Vec<usize> =
                            graph.ends[room].iter().map(|end| block_of[end / 2]).collect();
                        hung.sort_unstable();
                        hung.dedup();
                        hung.retain(|&other| other != block);
                        queue.extend(hung.into_iter().map(|other| (other, Some(room))));
                    }
                }
            }
            match joint {
                Some(room) => embedding.clockwise.swap(hooks[room]?, arrival ^ 1),
                None => embedding.outside = arrival,
            }
        }
        Some(embedding)
    }

    /// The ends of one room, clockwise from `first`.
    pub fn round_room(&self, first: End) -> Vec<End> {
        cycle(first, |end| self.clockwise[end])
    }

    /// The walk round the face on the left of `first`.
    pub fn round_face(&self, first: End) -> Vec<End> {
        cycle(first, |end| self.clockwise[end ^ 1])
    }
}

fn cycle(first: End, next: impl Fn(End) -> End) -> Vec<End> {
    std::iter::successors(Some(first), |&end| Some(next(end)).filter(|&end| end != first)).collect()
}

/// For each room of the block made of `links`, how many rooms hang on it, itself included.
fn weights(graph: &Graph, links: &[usize], is_elsewhere: impl Fn(usize) -> bool) -> Vec<usize> {
    let mut weights = vec![0; graph.rooms()];
    for room in links.iter().flat_map(|&link| graph.links[link]) {
        if weights[room] == 0 {
            // A lone link has one face, so its weights decide nothing.
            weights[room] =
                if links.len() == 1 { 1 } else { graph.reach(room, &is_elsewhere).len() };
        }
    }
    weights
}

/// The faces of the block made of `links`. The first is its outside, which has `joint` on its rim
/// and is the heaviest that a few tries find. The rest follow by falling weight.
fn best_faces(
    graph: &Graph,
    links: &[usize],
    weights: &[usize],
    joint: Option<usize>,
    random: &mut Random,
) -> Option<Vec<Face>> {
    let mut links = links.to_vec();
    let tries = (TRIED_LINKS / links.len()).clamp(1, MOST_TRIES.min(links.len()));
    let draw = |_| {
        random.shuffle(&mut links);
        let mut faces = faces::faces(&graph.with_links(&links), weights)?;
        for end in faces.iter_mut().flat_map(|face| &mut face.walk) {
            *end = 2 * links[*end / 2] + *end % 2;
        }
        faces.sort_by_key(|face| std::cmp::Reverse(face.weight));
        let is_at_joint = |&end: &End| joint.is_none_or(|room| graph.room_of(end) == room);
        let outer = faces.iter().position(|face| face.walk.iter().any(is_at_joint))?;
        faces[..=outer].rotate_right(1);
        Some(faces)
    };
    (0..tries).filter_map(draw).max_by_key(|faces| faces[0].weight)
}
