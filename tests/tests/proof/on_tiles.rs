use mazewright::{Door, Gate, Ground, Level, MarkerKind, Passage, Pathfinder, Point};

/// `map`, with each door in turn given one of `gates`, facing right.
fn gated(map: &str, gates: &[Gate]) -> Level {
    let mut level = Level::from_text(map).unwrap();
    for (door, &gate) in level.doors.iter_mut().zip(gates) {
        *door = Door { gate, facing: Some(Point::RIGHT), ..door.clone() };
    }
    level
}

fn problems(level: &Level) -> Vec<String> {
    level.verify().iter().map(ToString::to_string).collect()
}

fn kinds(level: &Level) -> Vec<&'static str> {
    level.verify().iter().map(|problem| problem.kind.name()).collect()
}

#[test]
fn a_key_left_above_a_ledge_is_a_trap() {
    let level = gated("#########\n#b@.A.B>#\n#########", &[Gate::OneWay]);
    assert_eq!(
        problems(&level),
        ["at (4, 1): trap: the player can get stuck: pass the one-way gate at (4, 1)"]
    );
    assert_eq!(level.solution().unwrap().len(), 8);
}

#[test]
fn a_small_key_spent_on_the_wrong_door_is_a_trap() {
    let mut level = Level::from_text("##########\n#.A.a@.A>#\n##########").unwrap();
    assert_eq!(level.verify(), []);
    level.used_up = vec![0];
    level.keys[0].name = "small".into();
    assert_eq!(
        problems(&level),
        ["at (2, 1): trap: the player can get stuck: take key \"small\" at (4, 1); \
          spend a key on the door of key \"small\" at (2, 1)"]
    );
}

#[test]
fn paths_follow_each_gate() {
    let (left, right) = (Point::new(1, 1), Point::new(5, 1));
    let switch = Gate::Switch { switch: 0, open_when: true };
    let ways = [
        (Gate::OneWay, true, false),
        (Gate::Shortcut, true, false),
        (Gate::Secret, true, true),
        (switch, false, false),
    ];
    for (gate, forward, backward) in ways {
        let level = gated("#######\n#@.A.>#\n#######", &[gate]);
        let mut finder = Pathfinder::new(&level);
        assert_eq!(finder.path(left, right, &[]).is_some(), forward, "{gate}");
        assert_eq!(finder.path(right, left, &[]).is_some(), backward, "{gate}");
        let mut passage = Passage::new(&level);
        passage.flip(0);
        passage.cross(0, mazewright::Way::Forward);
        assert_eq!(
            finder.path_for(right, left, &passage).is_some(),
            gate != Gate::OneWay,
            "{gate}"
        );
    }
}

#[test]
fn a_path_spends_no_more_keys_than_are_held() {
    let mut level =
        Level::from_text("#########\n#@.A.A.>#\n#.#####.#\n#a..A...#\n#########").unwrap();
    level.used_up = vec![0];
    let distance = |held: &[u32]| level.distance(level.start, level.exit, held);
    assert_eq!([distance(&[]), distance(&[0]), distance(&[0, 0])], [None, Some(10), Some(6)]);
}

#[test]
fn no_gate_may_be_slipped_past_diagonally() {
    for gate in [Gate::Shortcut, Gate::Secret] {
        let level = gated("#####\n#@.A#\n###>#\n#####", &[gate]);
        assert!(kinds(&level).contains(&"diagonal_gap"), "{gate}");
    }
    let mut level = Level::from_text("#####\n#@aA#\n###>#\n#####").unwrap();
    level.doors[0].optional = true;
    assert_eq!(kinds(&level), ["diagonal_gap"]);
}

#[test]
fn only_an_optional_lock_may_have_a_way_round() {
    let map = "#######\n#@aB.>#\n#.###.#\n#..A..#\n#######".replace('a', "b");
    let mut level = gated(&map, &[Gate::Secret]);
    assert_eq!(kinds(&level), ["door_shuts_nothing"]);
    level.doors[1].optional = true;
    assert_eq!(level.verify(), []);
    // A ledge back to the near side leads nobody past the lock.
    let mut level = gated(&map, &[Gate::OneWay]);
    level.doors[0].facing = Some(Point::LEFT);
    assert_eq!(level.verify(), []);
}

#[test]
fn a_gate_without_its_switch_is_named() {
    let level = gated("#######\n#@>A..#\n#######", &[Gate::Switch { switch: 3, open_when: true }]);
    assert_eq!(kinds(&level), ["switch_missing", "floor_unreachable", "door_stays_shut"]);
}

#[test]
fn obstacles_count_in_the_proof_and_in_paths() {
    let mut level = Level::from_text("#######\n#@.$.>#\n#######").unwrap();
    assert_eq!(level.verify(), []);
    level.markers[0].solid = true;
    assert_eq!(kinds(&level), ["exit_unreachable", "floor_unreachable"]);
    assert_eq!((level.solution(), level.distance(level.start, level.exit, &[])), (None, None));

    let mut level = Level::from_text("#####\n#@.>#\n#...#\n#####").unwrap();
    let lava = Ground { name: "lava".into(), blocks: true };
    level.paint_ground(Point::new(2, 1), &lava).unwrap();
    assert_eq!((level.verify(), level.distance(level.start, level.exit, &[])), (vec![], Some(4)));
    level.paint_ground(level.exit, &lava).unwrap();
    assert_eq!(problems(&level)[0], "at (3, 1): the exit is inside an obstacle");
}

#[test]
fn a_key_in_a_solid_chest_is_taken_from_beside_it() {
    for used_up in [vec![], vec![0]] {
        let mut level =
            Level { used_up, ..Level::from_text("########\n#a.@.A>#\n########").unwrap() };
        level.add_marker(MarkerKind::Chest, level.keys[0].at);
        level.markers[0].solid = true;
        assert_eq!(level.verify(), []);
        assert_eq!(level.solution().unwrap()[..3], [3, 2, 3].map(|x| Point::new(x, 1)));
        assert!(level.explorer_distances(3, 6).is_some());
    }
}
