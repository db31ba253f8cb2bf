use mazewright::{Common, EllerRow, Generator, Maze, Point, Tile};

use crate::{floor, floor_count, judge, levels, links, loops, total};

fn sized(width: i32, height: i32) -> Maze {
    Maze { width, height, ..Maze::default() }
}

#[test]
fn every_size_is_perfect() {
    for size in mazewright::Rect::new(1, 1, 12, 12).points() {
        for level in levels(sized(size.x, size.y), 5) {
            judge(&level, 1, Some(0)).unwrap();
            assert_eq!(floor_count(&level) as i32, 2 * size.x * size.y - 1);
            assert_eq!(loops(&level), 0);
        }
    }
}

#[test]
fn extreme_chances_are_still_perfect() {
    for (sideways_chance, downward_chance) in [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)] {
        for level in levels(Maze { sideways_chance, downward_chance, ..Maze::default() }, 10) {
            judge(&level, 1, Some(0)).unwrap();
            assert_eq!(loops(&level), 0);
        }
    }
}

#[test]
fn no_side_is_usually_an_open_corridor() {
    let sparse = Maze { downward_chance: 0.0, ..sized(10, 10) };
    let mazes = [levels(sized(10, 10), 100), levels(sparse, 100)].concat();
    let sides = [
        ((1, 1), Point::RIGHT),
        ((1, 19), Point::RIGHT),
        ((1, 1), Point::DOWN),
        ((19, 1), Point::DOWN),
    ];
    for ((x, y), along) in sides {
        let is_open = |level: &&mazewright::Level| {
            (0..19).all(|step| level.is_walkable(Point::new(x, y) + along * step))
        };
        let open = mazes.iter().filter(is_open).count();
        assert!(open < 30, "the side from ({x}, {y}) is open in {open} of 200");
    }
}

#[test]
fn corridor_and_wall_widths_scale_the_same_maze() {
    let thin = sized(6, 4).generate().unwrap();
    let common = Common { corridor_width: 3, ..Common::default() };
    let thick = Maze { wall_width: 2, common, ..sized(6, 4) }.generate().unwrap();
    assert_eq!((thick.tiles.width(), thick.tiles.height()), (32, 22));
    let to_thin = |tile: i32| tile / 5 * 2 + i32::from(tile % 5 >= 2);
    for at in thick.tiles.bounds().points() {
        assert_eq!(thick.tiles[at], thin.tiles[Point::new(to_thin(at.x), to_thin(at.y))]);
    }
    assert_eq!((thin.start, thin.exit), (Point::new(1, 7), Point::new(11, 1)));
    assert_eq!((thick.start, thick.exit), (Point::new(3, 18), Point::new(28, 3)));
}

#[test]
fn chances_set_the_grain() {
    let level_links = |sideways_chance, downward_chance| {
        let maze = Maze { sideways_chance, downward_chance, ..Maze::default() };
        total(maze, |level| links(level, Point::RIGHT))
    };
    assert!(level_links(0.9, 0.4) > level_links(0.2, 0.4) * 3 / 2);
    assert!(level_links(0.5, 0.1) > level_links(0.5, 0.9) * 3 / 2);
}

#[test]
fn rows_are_the_level_one_at_a_time() {
    let maze = Maze { wall_width: 2, ..sized(9, 7) }.with_seed(3);
    let tiles: Vec<Tile> =
        maze.rows().unwrap().flat_map(|row| maze.row_tiles(&row).cells().to_vec()).collect();
    let level = maze.generate().unwrap();
    assert_eq!(tiles, level.tiles.cells()[2 * level.tiles.width() as usize..]);
    assert_eq!(sized(3, i32::MAX).rows().unwrap().take(5).count(), 5);
}

#[test]
fn endless_rows_always_lead_on_and_never_loop() {
    let maze = sized(12, 1);
    let late_rows = maze.endless_rows().unwrap().skip(1000).take(100);
    let sideways = late_rows.flat_map(|row| row.opens_right).filter(|&opens| opens).count();
    assert!((500..700).contains(&sideways), "{sideways} of 1100 walls are open");
    let mut sets: Vec<usize> = (0..12).collect();
    for (y, EllerRow { opens_right, opens_down }) in
        maze.endless_rows().unwrap().take(2000).enumerate()
    {
        let mut leads_on = false;
        for x in 0..12 {
            leads_on |= opens_down[x];
            if opens_right[x] {
                let (kept, merged) = (sets[x], sets[x + 1]);
                assert_ne!(kept, merged, "a loop in row {y}");
                sets.iter_mut().filter(|set| **set == merged).for_each(|set| *set = kept);
            } else {
                assert!(std::mem::take(&mut leads_on), "a run in row {y} has no way on");
            }
        }
        (0..12).filter(|&x| !opens_down[x]).for_each(|x| sets[x] = (y + 1) * 12 + x);
    }
}

#[test]
fn the_most_locks_allowed_fit_on_every_seed() {
    for (width, height, locks) in
        [(2, 2, 1), (3, 3, 3), (4, 4, 5), (2, 9, 6), (9, 2, 6), (10, 10, 17)]
    {
        assert!(Maze { locks: locks + 1, ..sized(width, height) }.validate().is_err());
        for level in levels(Maze { locks, ..sized(width, height) }, 50) {
            judge(&level, 1, Some(locks)).unwrap();
        }
    }
}

#[test]
fn locks_leave_the_walls_alone_and_keys_lie_in_dead_ends() {
    let locked = levels(Maze { locks: 2, ..Maze::default() }, 30);
    for (locked, plain) in locked.iter().zip(levels(Maze::default(), 30)) {
        assert!(floor(locked).eq(floor(&plain)));
        for key in &locked.keys {
            assert_eq!(key.at.neighbors().iter().filter(|&&by| locked.is_walkable(by)).count(), 1);
        }
    }
}
