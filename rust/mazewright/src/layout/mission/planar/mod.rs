//! Whether links can be drawn without crossing, and in which order they then leave each room.

mod crossings;
mod faces;

use std::collections::VecDeque;

pub(super) use crossings::{Crossings, crossings};
use faces::Face;

use super::graph::{End, Graph};
use crate::random::Random;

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
        for (index, block) in blocks.iter_mut().enumerate() {
            random.shuffle(block);
            block.iter().for_each(|&link| block_of[link] = index);
        }
        let largest = (0..blocks.len()).max_by_key(|&block| blocks[block].len())?;
        let mut embedding = Self { clockwise: vec![0; 2 * graph.links.len()], outside: 0 };
        // For each room, the end after which further blocks are hung on it.
        let mut hooks: Vec<Option<End>> = vec![None; graph.rooms()];
        let mut queue = VecDeque::from([(largest, None)]);
        while let Some((block, joint)) = queue.pop_front() {
            let mut faces = heaviest_first(graph, &blocks[block], |link| block_of[link] != block)?;
            let is_at_joint = |&end: &End| joint.is_none_or(|room| graph.room_of(end ^ 1) == room);
            let outer = faces.iter().position(|face| face.walk.iter().any(is_at_joint))?;
            faces[..=outer].rotate_right(1);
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

/// The faces of the block made of `links`. A room weighs as much as all that hangs on it.
fn heaviest_first(
    graph: &Graph,
    links: &[usize],
    is_elsewhere: impl Fn(usize) -> bool + Copy,
) -> Option<Vec<Face>> {
    let block = graph.with_links(links);
    let weigh = |room: usize| match block.ends[room][..] {
        [] => 0,
        _ if links.len() == 1 => 1,
        _ => graph.reach(room, is_elsewhere).len(),
    };
    let weights: Vec<usize> = (0..graph.rooms()).map(weigh).collect();
    let mut faces = faces::faces(&block, &weights)?;
    for end in faces.iter_mut().flat_map(|face| &mut face.walk) {
        *end = 2 * links[*end / 2] + *end % 2;
    }
    faces.sort_by_key(|face| std::cmp::Reverse(face.weight));
    Some(faces)
}
