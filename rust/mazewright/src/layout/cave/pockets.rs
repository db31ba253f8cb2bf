//! Makes a cave one piece at `corridor_width`. It works on the places of a brush of that width.

use std::collections::VecDeque;

use super::Cave;
use super::carving::{Flags, brush_places, paint_brush};
use super::winding::wind;
use crate::random::Random;
use crate::stages::regions::{Groups, NONE, Regions};
use crate::{Grid, Point, cancel};

/// The chance that a tunnel keeps its direction when it has a choice.
const STRAIGHTNESS: f64 = 0.6;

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

    let Regions { labels, sizes } = Regions::of(&places.map(|place| place == 1));
    let tiles = |places: usize| places + (width * width - 1) as usize;
    let least = tiles(sizes.iter().copied().max().unwrap_or(0)).min(cave.min_pocket as usize);
    let is_kept = |label: u32| label != NONE && tiles(sizes[label as usize]) >= least;
    let owners = labels.map(|label| if is_kept(label) { label } else { NONE });
    let mut places = owners.map(|owner| u8::from(owner != NONE));

    let mut spread = Spread { depths: owners.map(|_| 0), owners };
    let mut groups = Groups::new(sizes.len());
    let is_rim =
        |&at: &Point| places[at] == 1 && at.neighbors().iter().any(|&next| places[next] == 0);
    let mut queue: VecDeque<Point> = places.bounds().points().filter(is_rim).collect();
    let mut apart = (0..sizes.len() as u32).filter(|&label| is_kept(label)).count();
    while apart > 1
        && let Some(at) = queue.pop_front()
    {
        cancel::check();
        for next in at.neighbors().into_iter().filter(|&next| allowed[next] == 1) {
            let (owner, other) = (spread.owners[at], spread.owners[next]);
            if other == NONE {
                spread.owners[next] = owner;
                spread.depths[next] = spread.depths[at] + 1;
                queue.push_back(next);
            } else if other != owner && groups.join(owner, other) {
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
struct Spread {
    owners: Grid<u32>,
    depths: Grid<u32>,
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
        while self.depths[at] > 0 && dug.is_none_or(|dug| dug[at] == 0) {
            let leads_home = |&way: &Point| {
                self.owners[at + way] == self.owners[at] && self.depths[at + way] < self.depths[at]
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
