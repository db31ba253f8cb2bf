use std::collections::BTreeSet;

use mazewright::{Mission, MissionCycles};
use mazewright_tests::Naive;

use crate::cases;

fn only(cycle: usize, rooms: i32) -> MissionCycles {
    let weight = |index| f64::from(u8::from(index == cycle));
    MissionCycles {
        rooms,
        lock_first_weight: weight(0),
        two_roads_weight: weight(1),
        glimpse_weight: weight(2),
        hub_weight: weight(3),
        flip_weight: weight(4),
        secret_weight: weight(5),
    }
}

fn gates(missions: impl Iterator<Item = Mission>) -> BTreeSet<&'static str> {
    missions.flat_map(|mission| mission.links).filter_map(|link| Some(link.gate?.kind())).collect()
}

fn assert_whole(cycles: &MissionCycles, seed: i64) {
    let mission = cycles.draw(seed).unwrap();
    let rooms = cycles.rooms as usize;
    assert_eq!(mission.rooms.len(), rooms);
    assert!(8 * (mission.links.len() + 1 - rooms) >= rooms, "{cycles:?}, seed {seed}");
    assert_eq!(mission.verify(), [], "{cycles:?}, seed {seed}");
    assert!(mission.crossing().unwrap().is_none(), "{cycles:?}, seed {seed}");
    let pairs = mission.links.iter().map(|link| BTreeSet::from([&link.from, &link.to]));
    assert_eq!(
        pairs.collect::<BTreeSet<_>>().len(),
        mission.links.len(),
        "{cycles:?}, seed {seed}"
    );
}

#[test]
fn every_size_is_exact_sound_and_full_of_cycles() {
    for seed in 0..i64::from(cases(197).cases) {
        assert_whole(
            &MissionCycles { rooms: 4 + (seed % 197) as i32, ..MissionCycles::default() },
            seed,
        );
    }
}

#[test]
fn each_cycle_works_alone() {
    for (cycle, rooms) in
        (0..6).flat_map(|cycle| [4, 5, 9, 17, 60, 200].map(|rooms| (cycle, rooms)))
    {
        (0..3).for_each(|seed| assert_whole(&only(cycle, rooms), seed));
    }
}

#[test]
fn the_naive_search_finds_small_ones_sound_too() {
    for seed in 0..60 {
        let mission = MissionCycles { rooms: 16, ..MissionCycles::default() }.draw(seed).unwrap();
        let naive = Naive::mission(&mission.to_json());
        assert_eq!((naive.search(true).stuck_after, naive.search(false).stuck_after), (None, None));
    }
}

#[test]
fn every_gate_turns_up_and_a_weight_of_0_turns_its_cycle_off() {
    let drawn = |cycles: MissionCycles| gates((0..100).map(|seed| cycles.draw(seed).unwrap()));
    let usual = MissionCycles::default;
    assert_eq!(drawn(usual()), ["lock", "one_way", "secret", "shortcut", "switch"].into());
    assert!(!drawn(MissionCycles { flip_weight: 0.0, ..usual() }).contains("switch"));
    assert!(!drawn(MissionCycles { secret_weight: 0.0, ..usual() }).contains("secret"));
    assert!(
        !drawn(MissionCycles { lock_first_weight: 0.0, hub_weight: 0.0, ..usual() })
            .contains("lock")
    );
}

#[test]
fn rooms_are_tagged_and_intensity_rises_and_falls_to_the_boss() {
    for seed in 0..50 {
        let mission = MissionCycles::default().draw(seed).unwrap();
        assert!(mission.rooms.iter().all(|room| room.tags.len() == 1));
        assert_eq!(
            (&mission.rooms[0].name, &mission.rooms[0].tags[0]),
            (&mission.start, &"start".into())
        );
        let to_exit: Vec<_> = mission
            .links
            .iter()
            .filter(|link| [&link.from, &link.to].contains(&&mission.exit))
            .collect();
        assert_eq!((to_exit.len(), to_exit[0].from.as_str()), (1, "boss"));
        let steps = mission.rooms.windows(2).map(|pair| pair[1].intensity - pair[0].intensity);
        assert!(steps.clone().filter(|&step| step > 0.1).count() >= 2, "seed {seed}");
        assert!(steps.filter(|&step| step < -0.1).count() >= 2, "seed {seed}");
    }
}

#[test]
fn bad_settings_are_named() {
    let refusal = |cycles: MissionCycles| cycles.draw(0).unwrap_err().to_string();
    assert_eq!(refusal(only(0, 3)), "rooms: must be at least 4, not 3");
    assert_eq!(refusal(only(0, 201)), "rooms: must be at most 200, not 201");
    assert!(refusal(only(6, 20)).contains("at least one cycle"));
    assert!(
        refusal(MissionCycles { hub_weight: f64::NAN, ..only(0, 20) }).starts_with("hub_weight")
    );
}
