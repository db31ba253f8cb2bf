//! How a generator runs its steps.

use std::cell::Cell;

use mazewright::{
    Dungeon, Error, Generator, Maze, OpenLoops, PaintGround, PlaceMarkers, Point, Spot, Tile,
};

use super::{failure, generators, places_of, step};

#[test]
fn a_step_that_does_nothing_leaves_the_level_as_it_was() {
    let idle = step("idle", |draft| Ok(_ = draft.random().bits()));
    for generator in generators(5, 2) {
        assert_eq!(generator.generate_with(&[&idle]), generator.generate());
    }
}

#[test]
fn another_step_before_or_after_moves_only_what_wanted_its_tiles() {
    let markers = |kind: &str, spot| PlaceMarkers {
        kind: kind.into(),
        count: 20,
        spot,
        ..Default::default()
    };
    let (torches, coins) = (markers("torch", Spot::Walls), markers("coin", Spot::Any));
    let (water, ice) =
        (PaintGround::default(), PlaceMarkers { kind: "ice".into(), ..Default::default() });
    let dice = step("dice", |draft| {
        let column = draft.random().between(1, 20);
        (1..draft.tiles.height())
            .map(|y| Point::new(column, y))
            .find(|&at| draft.is_walkable(at))
            .map_or(Ok(()), |at| draft.add_marker("die", at).map(drop))
    });
    for seed in 0..10 {
        let dungeon = Dungeon::default().with_seed(seed);
        let alone = dungeon.generate_with(&[&torches, &water, &dice]).unwrap();
        let among = dungeon.generate_with(&[&coins, &torches, &ice, &water, &dice]).unwrap();
        assert_eq!((&alone.tiles, &alone.grounds), (&among.tiles, &among.grounds));
        assert_eq!(places_of(&alone, "die"), places_of(&among, "die"));
        let taken = [places_of(&among, "torch"), places_of(&among, "coin")].concat();
        assert!(places_of(&alone, "torch").iter().all(|at| taken.contains(at)));
    }
}

#[test]
fn a_broken_or_rejected_level_is_redrawn() {
    let calls = Cell::new(0);
    let clumsy = step("clumsy", |draft| {
        match calls.replace(calls.get() + 1) {
            0 => _ = draft.set_tile(draft.exit, Tile::Solid)?,
            1 => draft.reject("too dull"),
            _ => {}
        }
        Ok(())
    });
    let level = Maze::default().generate_with(&[&clumsy]).unwrap();
    assert_eq!((calls.get(), level.verify()), (3, Vec::new()));
    assert_ne!(level.tiles, Maze::default().generate().unwrap().tiles);
}

#[test]
fn the_error_names_the_step_whose_problem_stays() {
    let set_exit = |name, tile| step(name, move |draft| draft.set_tile(draft.exit, tile).map(drop));
    let (bury, dig) = (set_exit("bury", Tile::Solid), set_exit("dig", Tile::Floor));
    let stray = step("stray", |draft| draft.add_marker("torch", Point::new(0, 0)).map(drop));
    let (maze, loops) = (Maze::default(), OpenLoops::default());
    assert!(maze.generate_with(&[&bury, &dig]).is_ok());
    let error = failure(maze.generate_with(&[&loops, &bury, &loops]));
    assert!(error.starts_with("bury: ") && error.contains("the exit is not on floor"), "{error}");
    let error = failure(maze.generate_with(&[&bury, &stray, &dig]));
    assert!(error.starts_with("stray: ") && error.contains("\"torch\" marker"), "{error}");
}

#[test]
fn an_error_in_a_step_ends_the_generation_at_once() {
    let calls = Cell::new(0);
    let lost = step("lost", |draft| {
        calls.set(calls.get() + 1);
        draft.move_exit(Point::new(99, 0))
    });
    let reason = "(99, 0) is outside the 41×25 map".into();
    assert_eq!(
        Maze::default().generate_with(&[&lost]),
        Err(Error::Step { step: "lost".into(), reason })
    );
    assert_eq!(calls.get(), 1);
}

#[test]
fn difficulty_is_measured_after_the_steps() {
    let mut maze = Maze::default().with_step(OpenLoops { share: 1.0, ..Default::default() });
    maze.common_mut().max_difficulty = 140;
    assert!(maze.generate().unwrap().explorer_effort() <= Some(140));
}

#[test]
fn a_step_applied_to_a_draft_does_what_it_does_in_the_generator() {
    let (maze, step) = (Maze::default().with_seed(3), PlaceMarkers::default());
    let mut draft = maze.generate().unwrap().edit();
    assert!(draft.apply(&PlaceMarkers { count: 9999, ..step.clone() }).is_err());
    draft.apply(&step).unwrap();
    assert_eq!(Ok(draft.finish()), maze.generate_with(&[&step]));
}
