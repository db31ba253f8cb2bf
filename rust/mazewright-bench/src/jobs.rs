//! The work that is timed in Rust.

use std::hint::black_box;

use anyhow::{Context, Result, bail};
use mazewright::{
    Cave, Dungeon, Generator, LockKey, Maze, MissionCycles, MissionDungeon, OpenLoops, PlaceMarkers,
};

use crate::measure::{Measure, best_of};

const DUNGEON_BATCH: i64 = 100;
const CAVE_SIDE: i32 = 256;
/// The seeds of a level of area 1. A larger one has fewer, so that every size is timed for about as
/// long: a short run is likelier to fit into a fast spell of the machine.
const SCALING_SEEDS: i32 = 60;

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
        #[cfg(feature = "peers")]
        "mapgen-walks" => mapgen_cave(|map| map.with(mapgen::DrunkardsWalk::open_halls())),
        #[cfg(feature = "peers")]
        "mapgen-cells" => mapgen_cave(|map| {
            map.with(mapgen::NoiseGenerator::uniform()).with(mapgen::CellularAutomata::new())
        }),
        "carve" => best_of(30, || Ok(maze.rows()?.collect::<Vec<_>>())),
        "level" => best_of(15, || maze.generate()?.solution().context("no solution")),
        "stream" => best_of(1, || {
            Ok(Maze { height: 1_000_000, ..maze.clone() }.rows()?.map(black_box).count())
        }),
        "cave" => best_of(30, || {
            Ok(Cave { width: CAVE_SIDE, height: CAVE_SIDE, ..Cave::default() }.generate()?)
        }),
        "dungeon" => default_dungeon(),
        _ => match job.split(' ').collect::<Vec<_>>()[..] {
            ["sixty-rooms", seed] => {
                let cycles = MissionCycles { rooms: 60, ..MissionCycles::default() };
                let dungeon =
                    MissionDungeon { cycles, ..Default::default() }.with_seed(seed.parse()?);
                best_of(1, || Ok(dungeon.generate()?))
            }
            [generator, area] => {
                let area = area.parse()?;
                seed_after_seed(scaled(generator, area)?, SCALING_SEEDS / area)
            }
            _ => bail!("no job is called {job:?}; peers need `cargo xtask bench`"),
        },
    }
}

/// One connected cave with a start and a far exit, as ours is. It has no proof.
#[cfg(feature = "peers")]
fn mapgen_cave(carve: fn(&mut mapgen::MapBuilder) -> &mut mapgen::MapBuilder) -> Result<Measure> {
    use mapgen::{AreaStartingPosition, CullUnreachable, DistantExit, MapBuilder, XStart, YStart};
    use rand::SeedableRng;
    best_of(7, || {
        Ok(carve(&mut MapBuilder::new(CAVE_SIDE as usize, CAVE_SIDE as usize))
            .with(AreaStartingPosition::new(XStart::CENTER, YStart::CENTER))
            .with(CullUnreachable::new())
            .with(DistantExit::new())
            .build_with_rng(&mut rand::rngs::StdRng::seed_from_u64(1)))
    })
}

/// The mean cost of a level in a process that has made one already, as in a game.
fn seed_after_seed(mut generator: Box<dyn Generator>, seeds: i32) -> Result<Measure> {
    let mut generate = |seed| {
        generator.common_mut().seed = seed;
        generator.generate().map(black_box).map(drop)
    };
    let first = best_of(1, || Ok(generate(0)?))?;
    let rest = best_of(1, || Ok((1..=seeds.into()).try_for_each(&mut generate)?))?;
    Ok(Measure { ms: rest.ms / f64::from(seeds), peak_mib: first.peak_mib + rest.peak_mib })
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
        "steps" => Box::new(
            Maze { width: side / 2, height: side / 2, ..Maze::default() }
                .with_step(OpenLoops::default())
                .with_step(PlaceMarkers { count: 1000 * area, ..PlaceMarkers::default() }),
        ),
        "mission" => {
            let cycles = MissionCycles { rooms: 20 * area, ..MissionCycles::default() };
            Box::new(MissionDungeon { cycles, ..MissionDungeon::default() })
        }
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
