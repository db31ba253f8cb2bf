//! Gives each link a direction and its bends, by Tamassia's flow: each room has four quarter turns
//! to hand to the faces around it, and each face needs just enough of them to close.

use crate::layout::mission::flow::{Network, UNBOUNDED};
use crate::layout::mission::graph::{End, Graph};
use crate::layout::mission::planar::Embedding;
use crate::random::Random;

/// The cost of a bend in a corridor.
const BEND: i32 = 100;
/// The cost of two links that leave a room by the same side.
const SHARED_SIDE: i32 = 60;
/// What is gained by spacing the corners of a room or of a loop evenly.
const EVEN: i32 = 14;
/// Chance adds up to this much to each cost, so that seeds differ.
const NOISE: i32 = 12;
/// Larger missions coil more often, so they get more tries.
const ROOMS_PER_TRY: usize = 32;

#[derive(Default)]
pub(super) struct Turns {
    /// For each end, the side by which it leaves its room, in quarter turns clockwise from up.
    pub sides: Vec<i32>,
    /// For each end, the quarter turns to the next end clockwise, from 0 to 4.
    pub angles: Vec<i32>,
    /// For each end, how often its corridor bends left from there. Right is negative.
    pub lefts: Vec<i32>,
}

impl Turns {
    /// Of a few random tries, the one that spirals least, because the way out of a spiral is a long
    /// corridor.
    pub fn of(graph: &Graph, embedding: &Embedding, random: &mut Random) -> Self {
        let outline = embedding.round_face(embedding.outside);
        let tries =
            (0..=graph.rooms() / ROOMS_PER_TRY).map(|_| Self::draw(graph, embedding, random));
        tries.min_by_key(|turns| turns.coiling(&outline)).unwrap_or_default()
    }

    /// How unevenly the walk round the outside makes its one full turn, as a variance.
    fn coiling(&self, outline: &[End]) -> i64 {
        let (steps, mut ahead) = (outline.len() as i64, 0);
        let mut leads = Vec::new();
        for &end in outline {
            ahead += 4 + steps * i64::from(self.lefts[end] + 2 - self.angles[end ^ 1]);
            leads.push(ahead);
        }
        let mean = leads.iter().sum::<i64>() / steps;
        leads.iter().map(|lead| (lead - mean).pow(2)).sum()
    }

    fn draw(graph: &Graph, embedding: &Embedding, random: &mut Random) -> Self {
        let ends = 2 * graph.links.len();
        let faces = faces(embedding);
        let mut network = Network::new(vec![0; graph.rooms() + faces.len()]);
        network.supplies[..graph.rooms()].fill(4);
        let (mut face_of, mut loop_bias) = (vec![0; ends], vec![0; ends]);
        for (index, walk) in faces.iter().enumerate() {
            let (node, is_outside) = (graph.rooms() + index, index == 0);
            network.supplies[node] = if is_outside { -4 } else { 4 } - 2 * walk.len() as i32;
            for (&end, is_corner) in walk.iter().zip(even_corners(walk.len(), random)) {
                face_of[end] = node;
                if !is_outside {
                    loop_bias[end] = if is_corner { EVEN } else { -EVEN / 2 };
                }
            }
        }
        let mut angle_arcs = vec![[0; 4]; ends];
        for (room, at_room) in graph.ends.iter().enumerate() {
            let round = embedding.round_room(at_room[0]);
            for (&end, is_corner) in round.iter().zip(even_corners(round.len(), random)) {
                let next = embedding.clockwise[end];
                let first = -SHARED_SIDE - if is_corner { EVEN } else { 0 };
                angle_arcs[end] = [first, loop_bias[next], NOISE / 4, NOISE].map(|cost| {
                    network.add_arc(room, face_of[next], 1, cost + random.between(0, NOISE))
                });
            }
        }
        let bend = |end: End| {
            let cost = BEND + random.between(0, NOISE);
            network.add_arc(face_of[end], face_of[end ^ 1], UNBOUNDED, cost)
        };
        let bend_arcs: Vec<usize> = (0..ends).map(bend).collect();
        network.solve();

        let angle = |arcs: &[usize; 4]| arcs.iter().map(|&arc| network.flow(arc)).sum();
        let left = |end: End| network.flow(bend_arcs[end]) - network.flow(bend_arcs[end ^ 1]);
        let (angles, lefts) =
            (angle_arcs.iter().map(angle).collect(), (0..ends).map(left).collect());
        let mut turns = Self { sides: vec![-1; ends], angles, lefts };
        turns.orient(embedding, random.between(0, 3));
        turns
    }

    /// Works out every side from that of the first end.
    fn orient(&mut self, embedding: &Embedding, first: i32) {
        let mut stack = vec![(0, first)];
        while let Some((end, side)) = stack.pop() {
            if self.sides[end] < 0 {
                self.sides[end] = side.rem_euclid(4);
                stack.push((embedding.clockwise[end], side + self.angles[end]));
                stack.push((end ^ 1, side - self.lefts[end] + 2));
            }
        }
    }
}

/// The walk round each face, the outside first.
fn faces(embedding: &Embedding) -> Vec<Vec<End>> {
    let mut is_walked = vec![false; embedding.clockwise.len()];
    let mut faces = Vec::new();
    for first in [embedding.outside].into_iter().chain(0..is_walked.len()) {
        if !is_walked[first] {
            let walk = embedding.round_face(first);
            walk.iter().for_each(|&end| is_walked[end] = true);
            faces.push(walk);
        }
    }
    faces
}

/// For each of `count` places in a ring, whether it is one of four that are evenly spaced.
fn even_corners(count: usize, random: &mut Random) -> impl Iterator<Item = bool> + use<> {
    let phase = random.below(count) * 4;
    (0..count).map(move |place| (4 * place + phase) % count < 4)
}
