//! The solution of a level in which a wrong move can lose. Before each move, the proof is asked
//! whether the exit can still be used after it.

use std::collections::BTreeSet;

use super::gated::GatedFlood;
use super::level_chart::LevelChart;
use super::trip::{Means, Walkthrough};
use crate::proof::{Chart, NoProof, Search};
use crate::{Level, Passage};

/// Whether a winner must find a secret. `None` if nobody wins, or that cannot be proved.
pub(super) fn needs_secrets(chart: &Chart) -> Option<bool> {
    let wins = |finds_secrets| Search::new(chart, finds_secrets)?.wins(&chart.first_state());
    [false, true].into_iter().find(|&finds_secrets| wins(finds_secrets) == Ok(true))
}

pub(super) fn walkthrough(level: &Level) -> Option<Walkthrough> {
    let places = LevelChart::of(level)?;
    let chart = &places.chart;
    let mut passage = Passage::new(level);
    passage.finds_secrets = needs_secrets(chart)?;
    let banned = needless_items(chart, passage.finds_secrets).ok()?;
    let mut judge = Search::new(chart, passage.finds_secrets).ok()?;
    banned.iter().for_each(|&item| judge.set_banned(item, true));

    let mut gated = GatedFlood::new(level, passage);
    let things = gated.things.clone();
    let exit = gated.flood.index(level.exit);
    let mut taken = BTreeSet::new();
    let mut walk = Walkthrough::at(level.start);
    loop {
        let before = gated.passage().clone();
        let keys_at = |tile| {
            let keys = things.keys_at.get(&tile).into_iter().flatten().copied();
            keys.filter(|key| !banned.contains(key) && !taken.contains(key)).collect::<Vec<_>>()
        };
        let door_to_open = |tile| {
            let door = *things.door_at.get(&tile)?;
            let is_needed = !banned.contains(&chart.door_item(door)?);
            (is_needed && !before.opened().contains(&door)).then_some(door)
        };
        let is_errand = |&tile: &usize| !keys_at(tile).is_empty() || door_to_open(tile).is_some();
        let errands = things.keys_at.keys().chain(things.door_at.keys()).copied().filter(is_errand);
        let goals = errands.chain([exit]).collect();
        let trip = gated.trip(walk.end(), &goals, Means::Flipping, |tile, passage| {
            let keys = keys_at(tile);
            let opens = door_to_open(tile).is_some_and(|door| passage.opened().contains(&door));
            let taken = taken.iter().chain(&keys).copied().collect();
            let state = places.at_tile(tile).map(|place| chart.state_of(place, passage, &taken));
            (tile == exit && passage.can_leave())
                || ((opens || !keys.is_empty())
                    && state.is_some_and(|state| judge.wins(&state) == Ok(true)))
        })?;
        let tile = gated.flood.index(trip.walk.end());
        gated.set_passage(&trip.passage);
        walk.extend(trip.walk);
        for key in keys_at(tile) {
            taken.insert(key);
            gated.take_key(level.keys[key].id);
        }
        if tile == exit && gated.passage().can_leave() {
            return Some(walk);
        }
    }
}

/// As many keys and doors as a winner can do without, the farthest first.
fn needless_items(chart: &Chart, finds_secrets: bool) -> Result<BTreeSet<usize>, NoProof> {
    let mut search = Search::new(chart, finds_secrets)?;
    let first = chart.first_state();
    search.wins(&first)?;
    let met = search.reach().items.clone();
    let mut banned: BTreeSet<usize> = (0..chart.items()).collect();
    met.iter().for_each(|item| _ = banned.remove(item));
    banned.iter().for_each(|&item| search.set_banned(item, true));
    for &item in met.iter().rev() {
        search.set_banned(item, true);
        // If the proof's budget runs out, the rest count as needed. The way is then longer, but
        // still wins.
        match search.wins(&first) {
            Ok(true) => _ = banned.insert(item),
            _ => search.set_banned(item, false),
        }
    }
    Ok(banned)
}
