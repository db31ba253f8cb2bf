//! Turns rough plans into one tight plan. Every step keeps the plan valid, so none can fail.

mod cost;
mod pieces;
mod routes;
mod shuffle;
mod squeeze;

use super::plan::{Brief, Plan, length};
use super::rough::rough_plan;
use crate::Point;
use crate::random::Random;

/// The rough plans of one mission may have this many links in all, so a large one gets few.
const DRAFT_LINKS: usize = 800;
const MOST_DRAFTS: usize = 6;
/// For each round, how much worse a change may make the plan, and the spacing of its squeeze.
/// Early rounds leave rooms the space to get past each other.
const ROUNDS: [(i32, i32); 6] = [(90, 3), (65, 3), (45, 2), (25, 1), (10, 1), (0, 1)];

/// A plan with a wall's space above and left of it. `None` only if there is no [`rough_plan`].
pub(super) fn arrange(brief: &Brief, random: &mut Random) -> Option<Plan> {
    let mut plan = best_rough_plan(brief, random)?;
    let pieces = pieces::pieces(&brief.graph);
    for (heat, spacing) in ROUNDS {
        shuffle::shuffle(brief, &mut plan, &pieces, heat, random);
        squeeze_both_ways(brief, &mut plan, spacing);
    }
    Some(plan)
}

/// No later step reshapes a large loop, so if a plan has a long corridor, others are tried.
fn best_rough_plan(brief: &Brief, random: &mut Random) -> Option<Plan> {
    let mut plans = Vec::new();
    for _ in 0..(DRAFT_LINKS / (brief.graph.links.len() + 1)).clamp(1, MOST_DRAFTS) {
        let mut plan = rough_plan(brief, random)?;
        // With no spacing, corridors would bunch before their rooms could line up side by side.
        squeeze_both_ways(brief, &mut plan, brief.width + 6);
        squeeze_both_ways(brief, &mut plan, 1);
        let mut lengths = plan.corridors.iter().map(|way| length(way.points(), brief.width));
        if lengths.all(|length| length <= cost::LONG[0]) {
            return Some(plan);
        }
        plans.push(plan);
    }
    plans.into_iter().min_by_key(|plan| cost::of_plan(brief, plan))
}

fn squeeze_both_ways(brief: &Brief, plan: &mut Plan, spacing: i32) {
    for _ in 0..2 {
        squeeze::squeeze(brief, plan, spacing);
        plan.transpose(brief.width);
    }
    plan.shift(Point::new(1, 1) - plan.bounds().corner(), brief.width);
}
