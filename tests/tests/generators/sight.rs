use mazewright::{Door, Gate, Grid, Level, Passage, Point, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// The map with each tile that isn't seen from the start blanked out.
fn seen(level: &Level, radius: u32, open_doors: &[usize]) -> String {
    let mut map = level.tiles.map(|_| ' ');
    for at in level.visible_tiles(level.start, radius, open_doors) {
        map[at] = level.tile(at).symbol();
    }
    map.rows()
        .map(|row| row.iter().collect::<String>().trim_end().to_owned())
        .collect::<Vec<_>>()
        .join("\n")
}

#[test]
fn a_room_shows_all_its_walls_and_a_shut_door_hides_the_next() {
    let level = Level::from_text("#########\n#a..#...#\n#@..A..>#\n#...#...#\n#########").unwrap();
    assert_eq!(seen(&level, 20, &[]), "#####\n#...#\n#....\n#...#\n#####");
    assert_eq!(seen(&level, 20, &[0]), "#####  ##\n#...#  .#\n#.......#\n#...#  .#\n#####  ##");
    assert_eq!(seen(&level, 1, &[0]), "\n .\n#..\n .\n");
}

#[test]
fn a_ledge_hides_nothing_and_a_secret_door_looks_like_wall() {
    let mut level = Level::from_text("#######\n#@.A.>#\n#######").unwrap();
    let open_at_first = Gate::Switch { switch: 0, open_when: false };
    for (gate, is_clear) in [
        (Gate::OneWay, true),
        (open_at_first, true),
        (Gate::Secret, false),
        (Gate::Shortcut, false),
    ] {
        level.doors[0] = Door { gate, facing: Some(Point::RIGHT), ..level.doors[0].clone() };
        let open = level.open_doors(&Passage::new(&level));
        assert_eq!(level.can_see(level.exit, level.start, &open), is_clear, "{gate}");
    }
}

#[test]
fn nothing_is_seen_from_outside_the_map() {
    let level = Level::from_text("####\n#@>#\n####").unwrap();
    let far = Point::new(i32::MIN, i32::MAX);
    assert!(!level.can_see(far, level.start, &[]) && level.visible_tiles(far, 9, &[]).is_empty());
    assert_eq!(level.visible_tiles(level.start, u32::MAX, &[]).len(), 12);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(40)
    })]

    #[test]
    fn sight_is_symmetric_and_both_questions_agree(
        walls in prop::collection::vec(prop::bool::weighted(0.25), 13 * 9), radius in 2..16_i32,
    ) {
        let tile = |at: Point| if walls[(at.y * 13 + at.x) as usize] { Tile::Solid } else { Tile::Floor };
        let level = Level { tiles: Grid::from_fn(13, 9, tile), ..Level::default() };
        let all = || level.tiles.bounds().points();
        for from in all() {
            let is_near = |to: &Point| (to.x - from.x).pow(2) + (to.y - from.y).pow(2) <= radius * radius;
            let expected: Vec<Point> = all().filter(is_near).filter(|&to| level.can_see(to, from, &[])).collect();
            prop_assert!(expected.iter().all(|&to| level.can_see(from, to, &[])));
            prop_assert_eq!(level.visible_tiles(from, radius as u32, &[]), expected, "from {}", from);
        }
    }
}
