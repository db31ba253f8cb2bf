//! Missions that cannot be laid out are refused before any work, with the cause.

use std::collections::BTreeSet;

use mazewright::{Gate, Generator, Mission, MissionDungeon, MissionRoom, Point};

use crate::graphs::{Dice, chain, complete, mission, star, thinned, triangulation};
use crate::{checked, seeds, settings};

fn refusal(dungeon: &MissionDungeon) -> String {
    let error = dungeon.validate().unwrap_err();
    assert_eq!(dungeon.generate().unwrap_err(), error);
    error.to_string()
}

fn without(mission: &Mission, links: &[usize]) -> Mission {
    let kept = mission.links.iter().enumerate().filter(|(index, _)| !links.contains(index));
    Mission { links: kept.map(|(_, link)| link.clone()).collect(), ..mission.clone() }
}

#[test]
fn a_crossing_names_the_link_that_mends_it() {
    let three_by_three: Vec<_> = (0..9).map(|link| (link / 3, 3 + link % 3)).collect();
    for (pairs, link) in [(complete(5), r#""3" to "4""#), (three_by_three, r#""2" to "5""#)] {
        let start = "mission: links must cross, however the rooms are placed";
        let expected = format!("{start}; taking out the link from {link} mends that");
        assert_eq!(refusal(&settings(&mission(&pairs))), expected);
    }
}

#[test]
fn it_says_when_one_link_is_not_enough() {
    let second = complete(5).into_iter().map(|(from, to)| (from + 4, to + 4));
    let twins = mission(&[complete(5), second.collect()].concat());
    let ending = r#"one link is not enough, but these 2 are: from "3" to "4", from "7" to "8""#;
    assert!(refusal(&settings(&twins)).ends_with(ending));
    assert!(refusal(&settings(&mission(&complete(40)))).contains("is not enough; begin with"));
}

/// Laying the rest out proves it planar, so this needs no second test of planarity.
#[test]
fn one_link_is_named_whenever_one_is_enough() {
    let mut counts = BTreeSet::new();
    for seed in seeds(60) {
        let dice = &mut Dice(seed as u64);
        let rooms = 6 + dice.below(8);
        let mut pairs = thinned(triangulation(rooms, dice), rooms + dice.below(rooms), dice);
        let extra = 1 + dice.below(2);
        for _ in 0..extra {
            let from = dice.below(rooms);
            pairs.push((from, (from + 1 + dice.below(rooms - 1)) % rooms));
        }
        dice.shuffle(&mut pairs);
        let mission = mission(&pairs);
        let Some(crossing) = mission.crossing().unwrap() else { continue };
        let mends = |link| without(&mission, &[link]).crossing().unwrap().is_none();
        assert_eq!(crossing.links.len() == 1, (0..pairs.len()).any(mends), "seed {seed}");
        assert!(extra > 1 || crossing.links.len() == 1, "seed {seed}");
        if crossing.is_enough {
            checked(&settings(&without(&mission, &crossing.links)), seed, 1);
        }
        counts.insert(crossing.links.len().min(2));
    }
    assert_eq!(counts.len(), 2, "both cases came up");
}

#[test]
fn an_unsound_mission_is_refused_with_its_problem() {
    let mut pit = mission(&star(3));
    pit.links[1].gate = Some(Gate::OneWay);
    let mut apart = mission(&chain(3));
    apart.rooms.push(MissionRoom::new("island"));
    for mission in [pit, apart] {
        assert_eq!(refusal(&settings(&mission)), format!("mission: {}", mission.verify()[0]));
    }
}

#[test]
fn a_size_that_cannot_be_is_named() {
    let sized = |x, y, keys| {
        let mut mission = mission(&star(5));
        mission.rooms[5].size = Some(Point::new(x, y));
        mission.rooms[5].keys = vec!["coin".into(); keys];
        settings(&mission)
    };
    let wall = "has too little wall for its 5 links at corridor_width 1; 5×5 has enough";
    assert_eq!(refusal(&sized(3, 4, 0)), format!(r#"mission: the size of "5", 3×4, {wall}"#));
    assert!(refusal(&sized(5, 5, 25)).ends_with("floor for the 26 things that stand in it"));
    assert!(refusal(&sized(5, 2000, 0)).ends_with("is past the limit of 1024 on a side"));
    checked(&sized(5, 5, 24), 0, 1);
}

#[test]
fn jobs_past_the_limits_are_refused() {
    let large = settings(&mission(&chain(500)));
    let cases = [
        (settings(&mission(&chain(501))), "mission: 501 rooms are past the layout's limit of 500"),
        (settings(&mission(&[(0, 1); 1501])), "mission: 1501 links are past the layout's limit"),
        (settings(&mission(&[(0, 1); 501])), "mission: 501 links at one room are past"),
        (MissionDungeon { max_room_size: 1000, ..large.clone() }, "max_room_size: the rooms need"),
        (MissionDungeon { min_room_size: 12, ..large.clone() }, "min_room_size: 12 is more than"),
        (MissionDungeon { min_room_size: 2, ..large }, "min_room_size: must be at least 3"),
    ];
    for (dungeon, start) in cases {
        assert!(refusal(&dungeon).starts_with(start), "{}", refusal(&dungeon));
    }
}
