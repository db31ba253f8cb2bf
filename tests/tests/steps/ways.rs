//! No obstacle cuts a way and no loop passes a gate, as a flood of the tests' own sees it.

use std::collections::{BTreeMap, BTreeSet};

use mazewright::{
    GroundShape, Level, LoopWalls, OpenLoops, PaintGround, PlaceMarkers, Point, Rect, Step,
};

use super::{floor, generators};

/// A label for each place of a body `width` tiles across that keeps off `shut`.
fn zones(
    level: &Level,
    shut: &BTreeSet<Point>,
    width: i32,
    diagonals: bool,
) -> BTreeMap<Point, Point> {
    let is_open = |at: Point| level.is_walkable(at) && !shut.contains(&at);
    let fits = |at: &Point| Rect::square(*at, width).points().all(is_open);
    let mut unlabelled: BTreeSet<Point> = floor(level).filter(fits).collect();
    let mut labels = BTreeMap::new();
    while let Some(first) = unlabelled.pop_first() {
        let mut stack = vec![first];
        while let Some(at) = stack.pop() {
            labels.insert(at, first);
            let around = Rect::around(at, 1).points();
            let steps = around.filter(|&next| diagonals || next.steps_to(at) == 1);
            stack.extend(steps.filter(|next| unlabelled.remove(next)));
        }
    }
    labels
}

/// Places that both have are together in one exactly if they are in the other.
fn assert_same_zones(
    before: &BTreeMap<Point, Point>,
    after: &BTreeMap<Point, Point>,
    level: &Level,
) {
    let pairs: BTreeSet<_> =
        before.iter().filter_map(|(at, old)| Some((old, after.get(at)?))).collect();
    let (old, new): (BTreeSet<&Point>, BTreeSet<&Point>) = pairs.iter().copied().unzip();
    assert!(old.len() == pairs.len() && new.len() == pairs.len(), "{}", level.to_text());
}

fn gates(level: &Level) -> BTreeSet<Point> {
    level.doors.iter().flat_map(|door| door.tiles.clone()).collect()
}

#[test]
fn as_many_obstacles_as_fit_cut_no_way_at_any_width() {
    let barrels = PlaceMarkers { solid: true, density: 1.0, ..Default::default() };
    let flood = PaintGround { blocks: true, coverage: 1.0, ..Default::default() };
    let rooms = PaintGround { shape: GroundShape::Rooms, ..flood.clone() };
    let strips = PaintGround { shape: GroundShape::Strips, strip_width: 2, ..flood.clone() };
    let orders: [&[&dyn Step]; 4] =
        [&[&barrels, &flood], &[&flood, &barrels], &[&rooms], &[&strips]];
    let mut obstacles = [0; 4];
    for (seed, width) in [(1, 1), (2, 2), (3, 3)] {
        for generator in generators(seed, width) {
            let plain = generator.generate().unwrap();
            let chests =
                plain.markers.iter().filter(|it| ["chest", "mimic"].contains(&it.kind.name()));
            let shut: BTreeSet<Point> = chests.map(|chest| chest.at).chain(gates(&plain)).collect();
            let before = [1, width].map(|body| (body, zones(&plain, &shut, body, false)));
            for (steps, count) in orders.iter().zip(&mut obstacles) {
                let level = generator.generate_with(steps).unwrap();
                assert_eq!(level.tiles, plain.tiles, "it was redrawn");
                *count += level.obstacles().count();
                let shut = shut.iter().copied().chain(level.obstacles()).collect();
                for (body, before) in &before {
                    let after = zones(&level, &shut, *body, false);
                    assert_same_zones(before, &after, &level);
                    let things = (level.keys.iter().map(|key| key.at))
                        .chain(level.switches.iter().map(|switch| switch.at))
                        .chain(gates(&level).into_iter().flat_map(Point::neighbors))
                        .chain([level.start, level.exit]);
                    for thing in things {
                        let over = Rect::square(thing - Point::new(body - 1, body - 1), *body);
                        let stands = |zones: &BTreeMap<_, _>| {
                            over.points().any(|at| zones.contains_key(&at))
                        };
                        assert_eq!(stands(before), stands(&after), "{thing}\n{}", level.to_text());
                    }
                }
                for barrel in level.markers.iter().filter(|marker| marker.solid) {
                    let is_open = |at: &Point| level.is_walkable(*at) && !shut.contains(at);
                    assert!(
                        barrel.at.neighbors().iter().any(is_open),
                        "{} is walled in",
                        barrel.at
                    );
                }
            }
        }
    }
    assert!(obstacles.iter().all(|&count| count > 1000), "{obstacles:?}");
}

#[test]
fn as_many_loops_as_fit_pass_no_gate_even_at_a_corner() {
    let ends = OpenLoops { share: 1.0, max_thickness: 8, ..Default::default() };
    let thin = OpenLoops {
        walls: LoopWalls::Thin,
        count: 999,
        min_detour: 6,
        allow_fewer: true,
        ..ends.clone()
    };
    let mut dug = [0; 5];
    for seed in 0..9 {
        let width = 1 + seed as i32 % 3;
        for (generator, dug) in generators(seed, width).iter().zip(&mut dug) {
            let plain = generator.generate().unwrap();
            let level = generator.generate_with(&[&ends, &thin]).unwrap();
            assert_eq!(
                (&level.doors, &level.markers),
                (&plain.doors, &plain.markers),
                "it was redrawn"
            );
            for diagonals in [false, true] {
                let [before, after] =
                    [&plain, &level].map(|it| zones(it, &gates(it), 1, diagonals));
                assert_same_zones(&before, &after, &level);
            }
            let wide = zones(&level, &gates(&level), width, false);
            for at in floor(&level).filter(|&at| !plain.is_walkable(at)) {
                let over = Rect::square(at - Point::new(width - 1, width - 1), width);
                assert!(over.points().any(|place| wide.contains_key(&place)), "{at} is narrow");
                assert!(plain.markers.iter().all(|marker| marker.at - marker.facing != at));
                *dug += 1;
            }
        }
    }
    assert!(dug.iter().filter(|&&tiles| tiles > 0).count() >= 4, "{dug:?}");
}
