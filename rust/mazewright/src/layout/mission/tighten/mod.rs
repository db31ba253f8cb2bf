//! Turns loose drafts into one tight plan. Every step keeps the plan valid, so none can fail.

mod cost;
mod pieces;
mod routes;
mod shuffle;
mod squeeze;

use super::draft::draft;
use super::plan::{Brief, Plan};
use crate::Point;
use crate::random::Random;

const DRAFTS: usize = 4;
/// How much worse a change may make the plan, round by round.
const HEATS: [i32; 6] = [60, 45, 30, 20, 10, 0];
const TRIES: usize = 8;

/// A plan with a wall's space above and left of it. `None` only if there is no [`draft`].
pub(super) fn arrange(brief: &Brief, random: &mut Random) -> Option<Plan> {
    let pieces = pieces::pieces(&brief.graph);
    let mut squeezed_draft = || {
        let mut plan = draft(brief, random)?;
        (0..2).for_each(|_| squeeze_both_ways(brief, &mut plan));
        Some(plan)
    };
    let drafts: Vec<Plan> = (0..DRAFTS).map(|_| squeezed_draft()).collect::<Option<_>>()?;
    let mut plan = drafts.into_iter().min_by_key(|plan| cost::of_plan(brief, plan))?;
    for heat in HEATS {
        shuffle::shuffle(brief, &mut plan, &pieces, TRIES, heat, random);
        squeeze_both_ways(brief, &mut plan);
    }
    Some(plan)
}

fn squeeze_both_ways(brief: &Brief, plan: &mut Plan) {
    for _ in 0..2 {
        squeeze::squeeze(brief, plan);
        plan.transpose(brief.width);
    }
    plan.shift(Point::new(1, 1) - plan.bounds().corner(), brief.width);
}
