//! The proof that nobody gets stuck, on a [`Chart`] of places. A mission's rooms are such places,
//! and so are the stretches of floor between a level's doors.
//!
//! A player may skip any key, so a plain search would try every set of them. But only two moves
//! cannot be taken back: spending a key, and crossing a one-way gate. So the search merges all that
//! lies between such moves into one region, with every key in it taken, and branches only on those
//! moves. A key counts as a choice only where `ledges` finds that it could be left behind for good.

mod chart;
mod ledges;
mod region;
mod search;
mod stuck;

pub(crate) use chart::{Chart, Move};
use fixedbitset::FixedBitSet;
use region::Habits;
pub(crate) use search::Search;

use crate::limits::{MAX_PROOF_MOVES, MAX_PROOF_SWITCHES};

/// The search went past its limits, so nothing is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "no proof: it is past the limit of {MAX_PROOF_MOVES} moves to try or {MAX_PROOF_SWITCHES} \
     switches. Use fewer used-up keys, switches or one-way gates"
)]
pub(crate) struct NoProof;

/// A way to lose.
pub(crate) struct Stuck {
    /// The moves from the start. With none, the level cannot be won at all.
    pub moves: Vec<Move>,
    /// Whether it befalls only a player who finds no secret.
    pub without_secrets: bool,
}

impl Stuck {
    /// `unwinnable` or `trap`, with what it means.
    pub fn statement(&self) -> String {
        let player =
            if self.without_secrets { "a player who finds no secret" } else { "the player" };
        match self.moves.is_empty() {
            true => format!("unwinnable: {player} can never use the exit"),
            false => format!("trap: {player} can get stuck"),
        }
    }
}

/// What some player gets to, in some state.
#[derive(Clone)]
pub(crate) struct Reach {
    pub places: FixedBitSet,
    pub doors: FixedBitSet,
    /// The items, in the order in which the search came to them.
    pub items: Vec<usize>,
}

pub(crate) struct Verdict {
    pub stuck: Vec<Stuck>,
    /// `None` if the search was cut short after it had found a way to lose.
    pub reach: Option<Reach>,
}

impl Chart {
    pub fn prove(&self) -> Result<Verdict, NoProof> {
        let (stuck, reach) = self.prove_for(true)?;
        let mut all = Vec::from_iter(stuck);
        let is_unwinnable = all.iter().any(|stuck| stuck.moves.is_empty());
        if self.has_secrets() && !is_unwinnable {
            match self.prove_for(false) {
                // A second trap would be much like the first.
                Ok((Some(stuck), _)) if all.is_empty() || stuck.moves.is_empty() => all.push(stuck),
                Err(no_proof) if all.is_empty() => return Err(no_proof),
                _ => {}
            }
        }
        Ok(Verdict { stuck: all, reach })
    }

    fn prove_for(&self, finds_secrets: bool) -> Result<(Option<Stuck>, Option<Reach>), NoProof> {
        let mut search = Search::new(self, finds_secrets)?;
        search.set_habits(ledges::habits(self, finds_secrets));
        let (choices, is_complete) = search.find_loss();
        let reach = is_complete.then(|| search.reach().clone());
        let Some(choices) = choices else {
            return reach.map(|reach| (None, Some(reach))).ok_or(NoProof);
        };
        let shortest = (!choices.is_empty()).then(|| stuck::shortest_loss(self, finds_secrets));
        let moves = shortest.flatten().unwrap_or(choices);
        Ok((Some(Stuck { moves, without_secrets: !finds_secrets }), reach))
    }
}

impl Habits {
    /// A player who takes all that there is, and counts on no way back over a one-way gate.
    fn thorough(chart: &Chart) -> Self {
        let items = FixedBitSet::with_capacity(chart.items());
        Self { skippable: items.clone(), banned: items, safe_ledges: FixedBitSet::new() }
    }
}
