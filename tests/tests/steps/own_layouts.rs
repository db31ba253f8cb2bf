use mazewright::{
    Door, Generator, Grid, Ground, Marker, MarkerKind, OwnLayout, PlaceMarkers, Point, Rect, Tile,
};
use mazewright_tests::Solver;

use super::{failure, places_of};

/// A corridor `width` tiles across, with side passages of random lengths.
fn comb(width: i32) -> OwnLayout {
    let mut comb = OwnLayout::new(16 * (width + 1) + 1, 12 * width, move |draft| {
        draft.fill(Rect::new(1, 1, 999, width), Tile::Floor);
        for tooth in 0..16 {
            let length = draft.random().between(5, 10) * width;
            draft.fill(Rect::new(1 + tooth * (width + 1), 1, width, length), Tile::Floor);
        }
        Ok(())
    });
    comb.common.corridor_width = width;
    comb
}

#[test]
fn a_layout_gets_ends_locks_markers_steps_and_the_proof() {
    for (seed, width) in (0..12).zip([1, 2, 3].into_iter().cycle()) {
        let mut comb = OwnLayout { locks: 3, ..comb(width) }.with_seed(seed);
        (comb.common.max_chests, comb.common.max_enemies) = (3, 4);
        let level = comb.generate_with(&[&PlaceMarkers::default()]).unwrap();
        let solver = Solver::new(&level.to_json());
        let verdict = solver.sound().and(solver.locked(3)).and(solver.passable(width.into()));
        assert_eq!(verdict, Ok(()), "{}", level.to_text());
        assert_eq!([places_of(&level, "enemy").len(), places_of(&level, "marker").len()], [4, 5]);
        assert!((level.start.x - level.exit.x).abs() > level.tiles.width() / 2);
        assert_ne!(comb.clone().with_seed(99).generate().unwrap().tiles, level.tiles);
    }
}

#[test]
fn what_the_layout_places_itself_stays() {
    let teeth = comb(1).lay_out;
    let mut layout = OwnLayout::new(33, 12, move |draft| {
        teeth(draft)?;
        draft.move_start(Point::new(1, 1))?;
        draft.add_key(0, Point::new(1, 3))?;
        draft.add_door(Door::lock(0, vec![Point::new(3, 3)]))?;
        draft.fill(Rect::new(5, 1, 1, 10), Tile::Floor);
        draft.set_ground(Point::new(5, 10), Some(&Ground { name: "lava".into(), blocks: true }))?;
        let statue = Marker::new(MarkerKind::Custom("statue".into()), Point::new(9, 4), Point::UP);
        draft.push_marker(statue).map(drop)
    });
    (layout.locks, layout.common.max_enemies, layout.common.max_chests) = (2, 999, 9);
    for seed in 0..20 {
        let level = layout.clone().with_seed(seed).generate().unwrap();
        assert_eq!((level.start, level.keys[0].at), (Point::new(1, 1), Point::new(1, 3)));
        assert_eq!(level.doors.iter().filter_map(Door::key).collect::<Vec<_>>(), [0, 1, 2]);
        assert_eq!(level.ground_at(Point::new(5, 10)).unwrap().name, "lava");
        assert_eq!(level.markers.iter().filter(|it| it.at == Point::new(9, 4)).count(), 1);
    }
}

#[test]
fn pockets_are_refused_or_joined() {
    let blobs = OwnLayout::new(60, 40, |draft| {
        for _ in 0..30 {
            let (map, radius) = (draft.tiles.bounds(), draft.random().between(0, 2));
            let middle = draft.random().point_in(map);
            draft.fill(Rect::around(middle, radius), Tile::Floor);
        }
        Ok(())
    });
    let error = failure(blobs.generate());
    assert!(error.contains("cannot be reached") && error.contains("join_pockets"), "{error}");
    for width in 1..=3 {
        let mut joined = OwnLayout { join_pockets: true, ..blobs.clone() };
        joined.common.corridor_width = width;
        let solver = Solver::new(&joined.generate().unwrap().to_json());
        assert_eq!(solver.sound().and(solver.wide(width.into())), Ok(()));
    }
}

#[test]
fn a_layout_that_makes_no_level_says_why() {
    let speck =
        |draft: &mut mazewright::Draft| draft.set_tile(Point::new(2, 2), Tile::Floor).map(drop);
    let mut wide_speck = OwnLayout { join_pockets: true, ..OwnLayout::new(9, 9, speck) };
    wide_speck.common.corridor_width = 2;
    let walled_start = OwnLayout::new(9, 9, move |draft| {
        draft.move_start(Point::new(0, 0))?;
        speck(draft)
    });
    for (layout, cause) in [
        (OwnLayout::default(), "layout: it carved no floor"),
        (OwnLayout::new(9, 9, speck), "layout: its start is its exit"),
        (wide_speck, "no free floor that is 2 wide"),
        (walled_start, "the start is not on floor"),
        (OwnLayout::new(2, 9, speck), "width: must be at least 3"),
        (
            OwnLayout::new(9, 9, |draft| draft.move_exit(Point::new(9, 0))),
            "layout: (9, 0) is outside",
        ),
        (OwnLayout::from_tiles(Grid::new(5, 5, Tile::Floor)), "no room for a wall"),
        (OwnLayout { locks: 60, ..comb(1) }, "locks: "),
    ] {
        let error = failure(layout.generate());
        assert!(error.contains(cause), "{error}");
    }
}
