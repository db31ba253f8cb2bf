//! Makes a cave one piece at `corridor_width`. It works on the places of a brush of that width.

use std::collections::VecDeque;

use super::Cave;
use super::carving::{Flags, brush_places, paint_brush};
use super::winding::wind;
use crate::random::Random;
use crate::space::{Groups, Runs};
use crate::stages::regions::NONE;
use crate::{Grid, Point, cancel};

/// The chance that a tunnel keeps its direction when it has a choice.
const STRAIGHTNESS: f64 = 0.6;
/// The owner of a place that may not be dug.
const BARRED: u32 = NONE - 1;

/// Fills small pockets and cracks too narrow for the brush, and joins the rest by the shortest
/// tunnels that make no loop. Returns the floor.
pub(in crate::layout) fn join(
    cave: &Cave,
    open: &Flags,
    diggable: &Flags,
    random: &mut Random,
) -> Flags {
    let width = cave.common.corridor_width;
    let allowed = brush_places(diggable, width);
    let mut places = brush_places(open, width);
    for (row, allowed) in places.rows_mut().zip(allowed.rows()) {
        row.iter_mut().zip(allowed).for_each(|(place, allowed)| *place &= allowed);
    }

    let pockets = Runs::joined_by_sides(&places.map(|place| place == 1));
    let sizes = pockets.sizes();
    let tiles = |places: usize| places + (width * width - 1) as usize;
    let least = tiles(sizes.iter().copied().max().unwrap_or(0)).min(cave.min_pocket as usize);
    let is_kept = |label: u32| tiles(sizes[label as usize]) >= least;
    let unowned = |allowed| Claim { owner: if allowed == 1 { NONE } else { BARRED }, depth: 0 };
    let mut spread = Spread(allowed.map(unowned));
    for (turn, (run, owner)) in pockets.labelled().enumerate() {
        cancel::check_every(turn);
        match is_kept(owner) {
            true => spread.0.cells_mut()[run].fill(Claim { owner, depth: 0 }),
            false => places.cells_mut()[run].fill(0),
        }
    }

    let mut groups = Groups::new(sizes.len());
    let is_rim =
        |&at: &Point| places[at] == 1 && at.neighbors().iter().any(|&next| places[next] == 0);
    let mut queue: VecDeque<Point> = places.bounds().points().filter(is_rim).collect();
    let mut apart = (0..sizes.len() as u32).filter(|&label| is_kept(label)).count();
    while apart > 1
        && let Some(at) = queue.pop_front()
    {
        cancel::check();
        let Claim { owner, depth } = spread.0[at];
        for next in at.neighbors() {
            let other = spread.0[next].owner;
            if other == NONE {
                spread.0[next] = Claim { owner, depth: depth + 1 };
                queue.push_back(next);
            } else if other != owner && other != BARRED && groups.join(owner, other) {
                apart -= 1;
                // A winding tunnel leaves the direct way, so the next cannot branch off that.
                let branch_from = (cave.winding == 0.0).then_some(&places);
                let mut tunnel = spread.way_home(at, at - next, branch_from, random);
                tunnel.reverse();
                tunnel.extend(spread.way_home(next, next - at, branch_from, random));
                if cave.winding > 0.0 {
                    tunnel = wind(cave, tunnel, &allowed, random);
                }
                tunnel.into_iter().for_each(|place| places[place] = 1);
            }
        }
    }
    paint_brush(&places, width)
}

/// All pockets grow through the rock at the same pace, so the nearest two meet first.
struct Spread(Grid<Claim>);

/// The pocket that has grown to a place, and through how much rock.
#[derive(Clone, Copy)]
struct Claim {
    owner: u32,
    depth: u32,
}

impl Spread {
    /// From `at` back to the pocket that grew to it, or to a tunnel of `dug` that leads there.
    fn way_home(
        &self,
        mut at: Point,
        mut heading: Point,
        dug: Option<&Flags>,
        random: &mut Random,
    ) -> Vec<Point> {
        let mut way = vec![at];
        while self.0[at].depth > 0 && dug.is_none_or(|dug| dug[at] == 0) {
            let leads_home = |&way: &Point| {
                let (here, there) = (self.0[at], self.0[at + way]);
                there.owner == here.owner && there.depth < here.depth
            };
            let ways: Vec<Point> = Point::DIRECTIONS.into_iter().filter(leads_home).collect();
            if !(ways.contains(&heading) && random.chance(STRAIGHTNESS)) {
                heading = ways[random.below(ways.len())];
            }
            at = at + heading;
            way.push(at);
        }
        way
    }
}
