//! The generators against an independent solver, and each setting against what it promises.

#![allow(clippy::unwrap_used)]

mod cancelling;
mod cave;
mod dungeon;
mod explorers;
mod files;
mod lock_key;
mod maze;
mod mission_templates;
mod queries;
mod random_settings;
mod refusals;
mod shared_settings;
mod sight;
mod sweep;
mod templates;
mod verification;

use mazewright::{Generator, Level, Point};
use mazewright_tests::Solver;

/// Everything that is promised of any generated level. `locks` is `None` for nested rooms.
fn judge(level: &Level, corridor_width: i32, locks: Option<i32>) -> Result<(), String> {
    let solver = Solver::new(&level.to_json());
    let verdict = (solver.sound())
        .and_then(|()| solver.wide(corridor_width.into()))
        .and_then(|()| solver.passable(corridor_width.into()))
        .and_then(|()| locks.map_or(Ok(()), |count| solver.locked(count as usize)));
    verdict.map_err(|fault| format!("seed {}: {fault}\n{}", level.seed, level.to_text()))
}

fn levels(generator: impl Generator + Clone, seeds: i64) -> Vec<Level> {
    let level = |seed| generator.clone().with_seed(seed).generate();
    (0..seeds)
        .map(|seed| level(seed).unwrap_or_else(|error| panic!("seed {seed}: {error}")))
        .collect()
}

/// The sum of `measure` over the levels of 30 seeds.
fn total(generator: impl Generator + Clone, measure: impl Fn(&Level) -> usize) -> usize {
    levels(generator, 30).iter().map(measure).sum()
}

fn floor(level: &Level) -> impl Iterator<Item = Point> {
    level.tiles.bounds().points().filter(|&at| level.is_walkable(at))
}

fn floor_count(level: &Level) -> usize {
    floor(level).count()
}

/// The number of floor tiles with floor one step in `direction`.
fn links(level: &Level, direction: Point) -> usize {
    floor(level).filter(|&at| level.is_walkable(at + direction)).count()
}

/// The islands of wall that a player can walk around, by Euler's formula.
fn loops(level: &Level) -> usize {
    let is_block =
        |at: &Point| mazewright::Rect::square(*at, 2).points().all(|at| level.is_walkable(at));
    let links = links(level, Point::RIGHT) + links(level, Point::DOWN);
    links + 1 - floor_count(level) - floor(level).filter(is_block).count()
}

fn markers<'a>(level: &'a Level, kind: &'a str) -> impl Iterator<Item = &'a mazewright::Marker> {
    level.markers.iter().filter(move |marker| marker.kind.name() == kind)
}
