//! A short, seeded round of what `.ci/fuzz` does at length: good files with one change each.

#![allow(clippy::unwrap_used)]

use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::catch_unwind;

use mazewright::{Level, Random};
use mazewright_cli::tiled;
use mazewright_fuzz::{read_mission, read_tiled};

const MISSION: &str = include_str!("../../fixtures/mission-format-1.json");
const LEVEL: &str = include_str!("../../fixtures/level-format-2.json");
const PACKED: &str = include_str!("../../../rust/mazewright-cli/tests/saved_by_tiled/packed.tmx");
const ODD_VALUES: [&str; 12] =
    ["", "0", "1", "-1", "0.5", "70000", "2147483647", "4294967295", "1e39", "NaN", "null", "é"];

/// The words and numbers of `text`, grouped by the word before them. Choosing a group first gives
/// a rare field as many changes as a long list of tiles.
fn words_by_field(text: &str) -> Vec<Vec<Range<usize>>> {
    let (mut groups, mut field) = (BTreeMap::<&str, Vec<_>>::new(), "");
    let is_gap = |sign: char| !sign.is_alphanumeric() && !"_.-".contains(sign);
    for word in text.split(is_gap).filter(|word| !word.is_empty()) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        groups.entry(field).or_default().push(start..start + word.len());
        if word.chars().all(|sign| sign.is_ascii_lowercase() || sign == '_') {
            field = word;
        }
    }
    groups.into_values().collect()
}

fn assert_survives(read: fn(&str) -> bool, text: &str, rounds: usize) {
    assert!(read(text), "the unchanged file is refused");
    let groups = words_by_field(text);
    let any_word = |random: &mut Random| {
        let group = &groups[random.below(groups.len())];
        group[random.below(group.len())].clone()
    };
    let mut random = Level::default().edit().random().clone();
    let (mut accepted, mut faults) = (0, Vec::new());
    for _ in 0..rounds {
        let (word, other) = (any_word(&mut random), any_word(&mut random));
        let new = if random.chance(0.3) { &text[other] } else { random.pick(&ODD_VALUES).unwrap() };
        let (before, after) = (&text[..word.start], &text[word.end..]);
        match catch_unwind(|| read(&format!("{before}{new}{after}"))) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(_) => {
                let lead = &before[before.floor_char_boundary(before.len().saturating_sub(40))..];
                faults.push(format!("{new:?} after {lead:?}"));
            }
        }
    }
    assert!(faults.is_empty(), "panics on:\n{}", faults.join("\n"));
    assert!(0 < accepted && accepted < rounds, "{accepted} of {rounds} were accepted");
}

#[test]
fn changed_missions_are_read_or_refused() {
    assert_survives(read_mission, MISSION, 600);
}

/// One test for all forms, since the reader swaps the process's panic hook.
#[test]
fn changed_tiled_maps_are_read_or_refused() {
    let level = Level::from_json(LEVEL).unwrap();
    for map in [&tiled::to_tmx(&level), &tiled::to_tmj(&level), PACKED] {
        assert_survives(read_tiled, map, 300);
    }
}
