//! Each setting of the built-in steps does what it says.

use std::collections::BTreeSet;

use mazewright::{
    Area, Cave, Dungeon, Generator, GroundShape, Level, LoopWalls, Maze, OpenLoops, OwnLayout,
    PaintGround, PlaceMarkers, Places, Point, Rect, Solution, Spot, Step, Tile,
};

use super::{failure, floor, mission, places_of};

fn torches(spot: Spot, places: Places) -> PlaceMarkers {
    PlaceMarkers { kind: "torch".into(), density: 1.0, spot, places, ..Default::default() }
}

fn placed(generator: &impl Generator, step: &PlaceMarkers) -> (Level, Vec<Point>) {
    let level = generator.generate_with(&[step]).unwrap();
    let places = places_of(&level, &step.kind);
    assert!(!places.is_empty(), "{step:?}");
    (level, places)
}

fn walls(level: &Level, at: Point) -> usize {
    at.neighbors().iter().filter(|&&next| !level.is_walkable(next)).count()
}

fn painted(level: &Level) -> BTreeSet<Point> {
    level.grounds.tiles().map(|(at, _)| at).collect()
}

fn pieces(mut tiles: BTreeSet<Point>) -> Vec<Vec<Point>> {
    let mut pieces = Vec::new();
    while let Some(first) = tiles.pop_first() {
        let (mut piece, mut stack) = (Vec::new(), vec![first]);
        while let Some(at) = stack.pop() {
            piece.push(at);
            stack.extend(at.neighbors().into_iter().filter(|next| tiles.remove(next)));
        }
        pieces.push(piece);
    }
    pieces
}

#[test]
fn markers_stand_in_the_spot_that_is_asked_for() {
    type Holds = fn(&Level, Point) -> bool;
    let spots: [(Spot, Holds); 5] = [
        (Spot::Walls, |level, at| walls(level, at) > 0),
        (Spot::Corners, |level, at| {
            let is_wall = |way: &Point| !level.is_walkable(at + *way);
            [Point::UP, Point::DOWN].iter().any(is_wall)
                && [Point::LEFT, Point::RIGHT].iter().any(is_wall)
        }),
        (Spot::Open, |level, at| Rect::around(at, 1).points().all(|at| level.is_walkable(at))),
        (Spot::Doorways, |level, at| {
            let enters = |next: &Point| level.is_walkable(*next) && level.room_at(*next).is_some();
            level.room_at(at).is_none() && at.neighbors().iter().any(enters)
        }),
        (Spot::RoomCenters, |level, at| {
            level.room_at(at).is_some_and(|room| level.rooms[room].rect.center().steps_to(at) <= 1)
        }),
    ];
    for (spot, holds) in spots {
        let (level, places) = placed(&Dungeon::default(), &torches(spot, Places::default()));
        assert!(places.iter().all(|&at| holds(&level, at)), "{spot:?}\n{}", level.to_text());
        let taken: BTreeSet<Point> = level.markers.iter().map(|marker| marker.at).collect();
        assert_eq!(taken.len(), level.markers.len(), "two markers share a tile");
        assert!(!taken.contains(&level.start) && !taken.contains(&level.exit));
        assert!(spot != Spot::RoomCenters || places.len() == level.rooms.len());
    }
}

#[test]
fn every_free_dead_end_gets_a_marker_that_faces_out_at_any_width() {
    for width in 1..=3 {
        let mut maze = Maze::default();
        maze.common.corridor_width = width;
        let (level, places) = placed(&maze, &torches(Spot::DeadEnds, Places::default()));
        let dead_ends = level.metrics().unwrap().dead_ends as usize;
        assert!((dead_ends - 2..=dead_ends).contains(&places.len()));
        for marker in &level.markers {
            assert!(!level.is_walkable(marker.at - marker.facing));
            assert!(level.is_walkable(marker.at + marker.facing * width));
        }
    }
}

#[test]
fn markers_keep_to_their_area_tags_distance_and_side_of_the_solution() {
    let within = |places| placed(&mission(), &torches(Spot::Any, places));
    for (area, in_room) in [(Area::Rooms, true), (Area::Corridors, false)] {
        let (level, places) = within(Places { area, ..Default::default() });
        assert!(places.iter().all(|&at| level.room_at(at).is_some() == in_room));
    }
    let room_tags = vec![" Boss".into(), "attic".into()];
    let (level, places) = within(Places { room_tags, ..Default::default() });
    let names: BTreeSet<_> =
        places.iter().map(|&at| &level.rooms[level.room_at(at).unwrap()].name).collect();
    assert_eq!(Vec::from_iter(names), ["attic", "throne"]);

    let within =
        |places| placed(&Maze { locks: 2, ..Maze::default() }, &torches(Spot::Any, places));
    for (solution, is_on) in [(Solution::On, true), (Solution::Off, false)] {
        let (level, places) = within(Places { solution, ..Default::default() });
        let way = level.solution().unwrap();
        assert!(places.iter().all(|at| way.contains(at) == is_on));
    }
    let (level, places) =
        within(Places { min_distance: 10, max_distance: 14, ..Default::default() });
    let steps: BTreeSet<_> =
        places.iter().map(|&at| level.distance(level.start, at, &[0, 1]).unwrap()).collect();
    assert_eq!(Vec::from_iter(steps), [10, 11, 12, 13, 14]);
}

#[test]
fn count_density_spacing_and_data_are_kept() {
    let mut step = PlaceMarkers { count: 12, spacing: 6, ..Default::default() };
    step.data.insert("lit".into(), true.into());
    let (level, places) = placed(&Cave::default(), &step);
    assert_eq!(places.len(), 12);
    assert!(
        places.iter().all(|&at| places
            .iter()
            .filter(|it| Rect::around(at, 5).contains(**it))
            .count()
            == 1)
    );
    assert_eq!(level.markers.last().unwrap().data, step.data);
    assert_ne!(placed(&Cave::default(), &PlaceMarkers { variation: 1, ..step }).1, places);

    let (level, places) =
        placed(&Maze::default(), &PlaceMarkers { density: 0.25, ..Default::default() });
    assert_eq!(places.len(), (floor(&level).count() + 2) / 4);
}

#[test]
fn markers_neither_clump_nor_shun_each_other() {
    let hall = OwnLayout::new(102, 102, |draft| {
        draft.fill(draft.tiles.bounds(), Tile::Floor);
        Ok(())
    });
    for seed in 0..5 {
        let step = PlaceMarkers { density: 0.2, ..Default::default() };
        let places = BTreeSet::from_iter(placed(&hall.clone().with_seed(seed), &step).1);
        for way in [Point::RIGHT, Point::DOWN, Point::new(1, 1), Point::new(2, 0)] {
            // A fifth of the 2000 would have such a neighbour by chance.
            let pairs = places.iter().filter(|&&at| places.contains(&(at + way))).count();
            assert!((330..470).contains(&pairs), "{pairs} toward {way}");
        }
    }
}

#[test]
fn what_cannot_fit_is_an_error_unless_fewer_are_allowed() {
    let many = PlaceMarkers { count: 9999, ..Default::default() };
    assert!(failure(Maze::default().generate_with(&[&many])).contains("only 477 of 9999 fit"));
    assert_eq!(placed(&Maze::default(), &PlaceMarkers { allow_fewer: true, ..many }).1.len(), 477);

    let places = Places { room_tags: vec!["bos".into()], ..Default::default() };
    let steps: [(&dyn Step, &str); 4] = [
        (&PlaceMarkers { places, ..Default::default() }, "Is any room tagged bos?"),
        (&PaintGround { count: 999, ..Default::default() }, "of 999 fit"),
        (&OpenLoops { walls: LoopWalls::Thin, count: 999, ..Default::default() }, "of 999 walls"),
        (&PlaceMarkers { kind: "Exit".into(), ..Default::default() }, "kind: \"Exit\" is a part"),
    ];
    for (step, cause) in steps {
        let error = failure(mission().generate_with(&[step]));
        assert!(error.starts_with(&step.name()) && error.contains(cause), "{error}");
    }
}

#[test]
fn patches_and_strips_have_their_count_size_and_shape() {
    for (seed, blocks) in [(1, false), (2, true), (3, true)] {
        let cave = Cave::default().with_seed(seed);
        let pools =
            PaintGround { count: 4, min_size: 6, max_size: 9, blocks, ..Default::default() };
        let strips = PaintGround { shape: GroundShape::Strips, strip_width: 2, ..pools.clone() };
        let shapes = |step| pieces(painted(&cave.generate_with(&[step]).unwrap()));
        let (pools, strips) = (shapes(&pools), shapes(&strips));
        assert!(pools.len() == 4 && pools.iter().all(|pool| (6..=9).contains(&pool.len())));
        assert_eq!(strips.len(), 4);
        for strip in strips {
            let (xs, ys): (BTreeSet<i32>, BTreeSet<i32>) =
                strip.iter().map(|at| (at.x, at.y)).unzip();
            assert_eq!((xs.len().min(ys.len()), xs.len() * ys.len()), (2, strip.len()));
            assert!((12..=18).contains(&strip.len()));
        }
    }
}

#[test]
fn coverage_is_a_share_of_the_floor_or_of_the_rooms() {
    for coverage in [0.1, 0.9] {
        let step = PaintGround { coverage, ..Default::default() };
        let level = Cave::default().with_step(step).generate().unwrap();
        let wanted = floor(&level).count() as f64 * coverage;
        assert!((painted(&level).len() as f64 - wanted).abs() < 5.0);
        assert!(level.ground_at(level.start).is_none());
    }
    let third = PaintGround {
        shape: GroundShape::Rooms,
        coverage: 0.33,
        keep_clear: false,
        ..Default::default()
    };
    let nine = Dungeon { min_rooms: 9, max_rooms: 9, ..Dungeon::default() };
    let level = nine.with_step(third).generate().unwrap();
    let wet: BTreeSet<_> =
        painted(&level).into_iter().map(|at| level.room_at(at).unwrap()).collect();
    assert_eq!(wet.len(), 3);
    let is_in_wet_room = |at: &Point| level.room_at(*at).is_some_and(|room| wet.contains(&room));
    assert_eq!(floor(&level).filter(is_in_wet_room).collect::<BTreeSet<_>>(), painted(&level));
}

#[test]
fn the_share_of_dead_ends_is_opened_whatever_the_widths() {
    for (corridor_width, wall_width) in [(1, 1), (2, 1), (3, 2), (1, 5)] {
        let mut maze = Maze { wall_width, ..Maze::default() };
        maze.common.corridor_width = corridor_width;
        let dead_ends = |share| {
            let level = maze.generate_with(&[&OpenLoops { share, ..Default::default() }]).unwrap();
            level.metrics().unwrap().dead_ends
        };
        assert!(dead_ends(0.5).abs_diff(dead_ends(0.0) / 2) <= 1);
        assert_eq!(dead_ends(1.0), 0);
    }
}

#[test]
fn each_thin_wall_saves_a_long_walk_even_after_the_others() {
    let opening = |count| {
        let step =
            OpenLoops { walls: LoopWalls::Thin, count, min_detour: 30, ..Default::default() };
        Maze::default().with_step(step).generate().unwrap()
    };
    for count in 0..5 {
        let (before, after) = (opening(count), opening(count + 1));
        let dug: Vec<Point> = floor(&after).filter(|&at| !before.is_walkable(at)).collect();
        let ends: Vec<Point> =
            dug.iter().flat_map(|at| at.neighbors()).filter(|&at| before.is_walkable(at)).collect();
        assert_eq!(ends.len(), 2);
        assert!(before.distance(ends[0], ends[1], &[]).unwrap() >= 30);
    }
}
