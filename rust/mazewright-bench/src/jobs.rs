//! The work that is timed in Rust.

use std::hint::black_box;

use anyhow::{Context, Result, bail};
use mazewright::{Cave, Dungeon, Generator, LockKey, Maze, MissionCycles, MissionDungeon};

use crate::measure::{Measure, best_of};

const DUNGEON_BATCH: i64 = 100;

pub fn large_cave() -> Cave {
    Cave {
        width: 1024,
        height: 1024,
        walks: 24,
        walk_length: 80_000,
        outline: 4,
        ..Cave::default()
    }
}

pub fn run(job: &str) -> Result<Measure> {
    let maze = Maze { width: 1000, height: 1000, ..Maze::default() };
    match job {
        #[cfg(feature = "peers")]
        "knossos" => best_of(7, || {
            use knossos::maze::{Eller, OrthogonalMazeBuilder};
            Ok(OrthogonalMazeBuilder::new()
                .width(1000)
                .height(1000)
                .algorithm(Box::new(Eller))
                .build())
        }),
        "carve" => best_of(30, || Ok(maze.rows()?.collect::<Vec<_>>())),
        "level" => best_of(15, || maze.generate()?.solution().context("no solution")),
        "stream" => best_of(1, || {
            Ok(Maze { height: 1_000_000, ..maze.clone() }.rows()?.map(black_box).count())
        }),
        "cave" => best_of(30, || Ok(large_cave().carve()?)),
        "plain-cave" => best_of(7, || Ok(mazewright_tests::plain_cave(&large_cave()))),
        "dungeon" => default_dungeon(),
        _ => match job.split(' ').collect::<Vec<_>>()[..] {
            ["mission", seed] => {
                let cycles = MissionCycles { rooms: 60, ..MissionCycles::default() };
                let dungeon =
                    MissionDungeon { cycles, ..Default::default() }.with_seed(seed.parse()?);
                best_of(1, || Ok(dungeon.generate()?))
            }
            [generator, area, seed] => {
                let mut generator = scaled(generator, area.parse()?)?;
                generator.common_mut().seed = seed.parse()?;
                best_of(1, || Ok(generator.generate()?))
            }
            _ => bail!("no job is called {job:?}; peers need `cargo xtask bench`"),
        },
    }
}

fn default_dungeon() -> Result<Measure> {
    let generate = |seed| Dungeon::default().with_seed(seed).generate().map(black_box).map(drop);
    let batch = best_of(30, || Ok((1..=DUNGEON_BATCH).try_for_each(generate)?))?;
    Ok(Measure { ms: batch.ms / DUNGEON_BATCH as f64, ..batch })
}

/// A generator for about `area` times 500×500 tiles, with rooms and markers in proportion.
fn scaled(generator: &str, area: i32) -> Result<Box<dyn Generator>> {
    let (side, locks) = ((250_000 * area).isqrt(), 8);
    let (width, height) = (side, side);
    Ok(match generator {
        "maze" => Box::new(Maze { width: side / 2, height: side / 2, locks, ..Maze::default() }),
        "cave" => Box::new(Cave { width, height, locks, ..Cave::default() }),
        "lock-key" => {
            // Whole rows of rooms, 7×7 against 22×22, give 9.9 times the tiles.
            let branching = if area == 1 { 49 } else { 484 };
            Box::new(LockKey { depth: 1, branching, room_size: 60, ..LockKey::default() })
        }
        "dungeon" => {
            let (min_rooms, max_rooms) = (1600 * area, 1800 * area);
            let mut dungeon =
                Dungeon { width, height, min_rooms, max_rooms, locks, ..Dungeon::default() };
            (dungeon.common.max_chests, dungeon.common.max_enemies) = (1000 * area, 1000 * area);
            Box::new(dungeon)
        }
        _ => bail!("no generator is called {generator:?}"),
    })
}
