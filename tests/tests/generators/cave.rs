use mazewright::{Cave, Color, Common, Generator, Level, Point, Rect, Tile};
use mazewright_tests::plain_cave;

use crate::{floor, floor_count, judge, levels, total};

fn mountain() -> Cave {
    Cave { mountain: true, width: 120, height: 70, ..Cave::default() }
}

#[test]
fn carving_equals_plain_nested_loops() {
    for seed in 0..60 {
        let common =
            Common { seed: seed.into(), corridor_width: 1 + seed % 3, ..Common::default() };
        let cave = Cave {
            width: 7 + seed * 3,
            height: 150 - seed * 2,
            outline: 1 + seed % 5,
            cleanup_radius: seed % 4,
            cleanup_threshold: 1 + seed % 17,
            common,
            ..Cave::default()
        };
        assert!(cave.carve().unwrap() == plain_cave(&cave), "seed {seed}");
    }
}

#[test]
fn walks_have_the_number_and_length_asked_for() {
    let mut places = Vec::new();
    Cave { walks: 5, walk_length: 70, ..Cave::default() }
        .trace_walks(|at| places.push(at))
        .unwrap();
    assert_eq!(places.len(), 5 * 71);
    assert!(
        places.chunks(71).all(|walk| walk.windows(2).all(|step| step[0].steps_to(step[1]) <= 1))
    );
}

#[test]
fn default_walks_scale_with_the_area() {
    for (width, height) in [(30, 30), (64, 48), (200, 150)] {
        let open = total(Cave { width, height, ..Cave::default() }, floor_count) as i32 / 30;
        assert!((20..50).contains(&(100 * open / (width * height))), "{open} of {width}×{height}");
    }
}

#[test]
fn the_outline_has_its_thickness() {
    for outline in [1, 4] {
        for level in levels(Cave { outline, ..Cave::default() }, 5) {
            for at in level.tiles.bounds().points() {
                let is_near_floor =
                    Rect::around(at, outline).points().any(|by| level.is_walkable(by));
                assert_eq!(level.tiles[at] != Tile::Void, is_near_floor);
            }
        }
    }
}

#[test]
fn the_clean_up_follows_its_radius_and_threshold() {
    let open = |cleanup_radius, cleanup_threshold| {
        total(Cave { cleanup_radius, cleanup_threshold, ..Cave::default() }, floor_count)
    };
    assert_eq!(open(0, 13), open(2, 25));
    assert!(open(0, 13) < open(2, 13) && open(2, 13) < open(2, 6) && open(2, 13) < open(3, 13));
}

#[test]
fn small_pockets_are_filled_and_the_others_joined() {
    let scattered = |min_pocket| Cave { walks: 30, walk_length: 12, min_pocket, ..Cave::default() };
    let keeps_every_walk = |cave: Cave| {
        let (carved, level) = (cave.carve().unwrap(), cave.generate().unwrap());
        judge(&level, 1, Some(0)).unwrap();
        carved.bounds().points().all(|at| carved[at] != Tile::Floor || level.is_walkable(at))
    };
    assert!(keeps_every_walk(scattered(0)));
    assert!(!keeps_every_walk(scattered(10)));
}

#[test]
fn a_mountain_is_rock_below_its_skyline_and_sky_above() {
    for level in levels(mountain(), 10) {
        let surface = &level.strata.as_ref().unwrap().surface;
        for at in level.tiles.bounds().points() {
            assert_eq!(level.tiles[at] == Tile::Void, at.y < surface[at.x as usize]);
        }
        assert!(surface[60] + 15 < surface[0].min(surface[119]));
        assert!(floor(&level).all(|at| at.y >= surface[at.x as usize] + 2));
    }
}

#[test]
fn roughness_makes_the_skyline_jagged() {
    let jags = |level: &Level| {
        let surface = &level.strata.as_ref().unwrap().surface;
        surface.windows(2).map(|pair| pair[0].abs_diff(pair[1]) as usize).sum()
    };
    let [smooth, rough] = [0.0, 1.0].map(|roughness| total(Cave { roughness, ..mountain() }, jags));
    assert!(rough > 3 * smooth / 2);
}

#[test]
fn strata_follow_the_surface_into_the_picture() {
    let strata_colors = [0x640000, 0x006400, 0x000064].map(Color::hex).to_vec();
    let cave = Cave { strata_colors, strata_thickness: 4, ..mountain() };
    for (color_jitter, brightness) in [(0.0, 100..=100), (0.1, 90..=110)] {
        let level = Cave { color_jitter, ..cave.clone() }.generate().unwrap();
        let (picture, surface) =
            (level.to_picture(1).unwrap(), &level.strata.as_ref().unwrap().surface);
        let mut seen = std::collections::BTreeSet::new();
        for at in level.tiles.bounds().points().filter(|&at| level.tiles[at] == Tile::Solid) {
            let layer = ((at.y - surface[at.x as usize]) / 4).min(2) as usize;
            assert_eq!(level.stratum_at(at), Some(layer));
            assert_eq!(picture[at][..3], level.strata_color(at).unwrap().0);
            seen.insert(picture[at][layer]);
        }
        assert!(seen.into_iter().eq(brightness));
        assert_eq!(level.strata_color(Point::new(0, 0)), None);
    }
}

#[test]
fn even_a_wide_open_cave_gets_its_locks() {
    for level in levels(Cave { walks: 40, walk_length: 3000, locks: 4, ..Cave::default() }, 30) {
        judge(&level, 1, Some(4)).unwrap();
    }
}

#[test]
fn a_cave_gets_its_locks_though_its_chambers_are_smaller_than_min_pocket() {
    for (width, height, locks) in [(24, 8, 2), (8, 24, 2), (64, 48, 6)] {
        let open = Cave { width, height, walks: 40, walk_length: 3000, ..Cave::default() };
        for level in levels(Cave { outline: 1, min_pocket: 1000, locks, ..open }, 5) {
            judge(&level, 1, Some(locks)).unwrap();
        }
    }
}

/// The most tiles in a row or column that have rock on both sides.
fn longest_straight_tunnel(level: &Level) -> usize {
    let run = |from: Point, way: Point| {
        let is_tunnel = |at: &Point| {
            [0, 1, -1].map(|side| level.is_walkable(*at + way.turned() * side))
                == [true, false, false]
        };
        (0..).map(|steps| from + way * steps).take_while(is_tunnel).count()
    };
    floor(level).map(|at| run(at, Point::RIGHT).max(run(at, Point::DOWN))).max().unwrap()
}

#[test]
fn winding_tunnels_are_never_ruler_straight() {
    for mountain in [false, true] {
        let longest = |winding| {
            // Walks this short leave pockets and no passages of their own.
            let sparse = Cave {
                walks: 12,
                walk_length: 6,
                min_pocket: 0,
                width: 120,
                height: 90,
                ..Cave::default()
            };
            let levels = levels(Cave { winding, mountain, ..sparse }, 20);
            levels.iter().for_each(|level| judge(level, 1, Some(0)).unwrap());
            levels.iter().map(longest_straight_tunnel).max().unwrap()
        };
        let longest = [0.0, 0.1, 1.0].map(longest);
        assert!(longest[0] > 20 && longest[1] < 8 && longest[2] < 8, "{longest:?}");
    }
}
