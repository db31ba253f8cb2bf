//! A first plan, which is valid for every planar graph but very loose.
//!
//! Rooms and bends are points on a coarse grid. The corridors of one side of a room fan out from
//! its doors like the teeth of a comb, each to a grid line of its own, so a room's size and doors
//! never have to suit its neighbours.

mod lattice;
mod seating;
mod turns;

use lattice::Lattice;
use seating::{Seating, seat};
use turns::Turns;

use super::plan::{Brief, Corridor, Placed, Plan};
use super::planar::Embedding;
use super::wish::{Slot, Wish};
use crate::random::Random;
use crate::{Point, Rect};

/// Where a corridor leaves its room's comb.
#[derive(Clone, Copy)]
struct Tooth {
    door: Slot,
    point: usize,
    /// Corridors run side by side along the comb's back. Lane 0 is nearest to the room.
    lane: i32,
}

/// `None` if links must cross, or a room has too few doors.
pub(super) fn rough_plan(brief: &Brief, random: &mut Random) -> Option<Plan> {
    let (graph, width) = (&brief.graph, brief.width);
    let (seatings, lefts) = seat_all(brief, random)?;
    let mut lattice = Lattice::default();
    let centers: Vec<usize> = seatings.iter().map(|_| lattice.add_point()).collect();
    let teeth = add_combs(&mut lattice, &seatings, &centers);
    let bends: Vec<Vec<usize>> = (teeth.chunks(2).zip(lefts.iter().step_by(2)))
        .map(|(teeth, &lefts)| add_bends(&mut lattice, teeth[0], teeth[1], lefts))
        .collect();

    let longest = seatings.iter().map(|seating| seating.size.x.max(seating.size.y)).max()?;
    let lanes = teeth.iter().map(|tooth| tooth.lane).max().unwrap_or(0);
    let cell = longest + (lanes + 4) * (width + 1);
    let places: Vec<Point> = lattice.places().into_iter().map(|place| place * cell).collect();
    let place = |room: usize| {
        let Seating { form, size, .. } = seatings[room];
        let at = places[centers[room]];
        let wanted = if let Wish::Free { size, .. } = brief.wishes[room] { size } else { size };
        Placed {
            rect: Rect::new(at.x - size.x / 2, at.y - size.y / 2, size.x, size.y),
            wanted,
            form,
        }
    };
    let rooms: Vec<Placed> = (0..graph.rooms()).map(place).collect();
    let way_out = |end: usize| {
        let Tooth { door, point, lane } = teeth[end];
        let inside = door.inside(rooms[graph.room_of(end)].rect, width);
        let tip = places[point] + Point::DIRECTIONS[door.side] * (lane * (width + 1));
        let is_upright = door.side.is_multiple_of(2);
        [
            inside,
            if is_upright { Point::new(inside.x, tip.y) } else { Point::new(tip.x, inside.y) },
            tip,
        ]
    };
    let corridor = |link: usize| {
        let bends = bends[link].iter().map(|&bend| places[bend]);
        let way_in = way_out(2 * link + 1).into_iter().rev();
        Corridor::new(way_out(2 * link).into_iter().chain(bends).chain(way_in).collect(), width)
    };
    let corridors = (0..graph.links.len()).map(corridor).collect();
    Some(Plan { rooms, corridors })
}

/// The doors of each room, and the bends to the left from each end.
fn seat_all(brief: &Brief, random: &mut Random) -> Option<(Vec<Seating>, Vec<i32>)> {
    let (graph, mut turns) = (&brief.graph, Turns::default());
    let mut rounds = vec![Vec::new(); graph.rooms()];
    if !graph.links.is_empty() {
        let embedding = Embedding::of(graph, random)?;
        turns = Turns::of(graph, &embedding, random);
        rounds = graph.ends.iter().map(|ends| embedding.round_room(ends[0])).collect();
    }
    let rooms = brief.wishes.iter().zip(&rounds);
    let seatings = rooms.map(|(wish, ends)| seat(wish, ends, &mut turns, brief.width, random));
    Some((seatings.collect::<Option<_>>()?, turns.lefts))
}

/// Returns the tooth of each end.
fn add_combs(lattice: &mut Lattice, seatings: &[Seating], centers: &[usize]) -> Vec<Tooth> {
    let mut teeth = Vec::new();
    for (seating, &center) in seatings.iter().zip(centers) {
        for comb in seating.doors.chunk_by(|(_, one), (_, other)| one.side == other.side) {
            let (middle, mut last) = (comb.len() / 2, None);
            for (index, &(end, door)) in comb.iter().enumerate() {
                let point = lattice.add_point();
                if let Some(last) = last.replace(point) {
                    lattice.join(last, (door.side + 1) % 4, point);
                }
                if index == middle {
                    lattice.join(center, door.side, point);
                }
                teeth.push((
                    end,
                    Tooth { door, point, lane: (middle - index.abs_diff(middle)) as i32 },
                ));
            }
        }
    }
    teeth.sort_by_key(|&(end, _)| end);
    teeth.into_iter().map(|(_, tooth)| tooth).collect()
}

/// Joins two teeth, and returns the bends between them.
fn add_bends(lattice: &mut Lattice, from: Tooth, to: Tooth, lefts: i32) -> Vec<usize> {
    let bends: Vec<usize> = (0..lefts.abs()).map(|_| lattice.add_point()).collect();
    let (mut last, mut heading) = (from.point, from.door.side);
    for &point in bends.iter().chain([&to.point]) {
        lattice.join(last, heading, point);
        (last, heading) = (point, (heading + if lefts > 0 { 3 } else { 1 }) % 4);
    }
    bends
}
