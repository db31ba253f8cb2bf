use std::collections::BTreeSet;
use std::fmt::Write;

use anyhow::{Context, Result};
use clap::Args;
use mazewright::{Generator, Level, Point};

use crate::output;
use crate::range::Range;
use crate::seeds::Seeds;

const MEASURES: [&str; 7] = [
    "solution_length",
    "dead_ends",
    "backtracking",
    "explorer_effort",
    "rooms",
    "keys",
    "retread_percent",
];

#[derive(Args)]
#[command(next_help_heading = "Seeds")]
pub struct Options {
    /// The seeds to measure, both ends included [default: 1000 from --seed on]
    #[arg(long, value_name = "FIRST..LAST", allow_hyphen_values = true)]
    seeds: Option<Range<i64>>,
}

pub fn run(generator: &mut dyn Generator, options: &Options) -> Result<()> {
    let seeds = Seeds::new(options.seeds, generator.common_mut().seed, 1000, 10_000_000)?;
    let mut columns: [Vec<u64>; MEASURES.len()] = Default::default();
    seeds.each_level(generator, |level| {
        let (metrics, solution) =
            level.metrics_and_solution().context("a generated level cannot be won")?;
        let row = [
            metrics.solution_length,
            metrics.dead_ends,
            metrics.backtracking,
            metrics.explorer_effort,
            level.rooms.len() as u64,
            level.keys.len() as u64,
            retread_percent(&level, &solution),
        ];
        columns.iter_mut().zip(row).for_each(|(column, value)| column.push(value));
        Ok(())
    })?;

    let Range { first, last } = seeds.range;
    let mut table =
        format!("{} levels, seeds {first} to {last}, all sound\n{:16}", seeds.count, "");
    for heading in ["least", "10%", "median", "90%", "most", "mean"] {
        write!(table, "{heading:>10}")?;
    }
    for (name, mut values) in MEASURES.into_iter().zip(columns) {
        values.sort_unstable();
        write!(table, "\n{name:16}")?;
        for percent in [0, 10, 50, 90, 100] {
            write!(table, "{:10}", values[(values.len() - 1) * percent / 100])?;
        }
        write!(table, "{:10.1}", values.iter().sum::<u64>() as f64 / values.len() as f64)?;
    }
    output::write(None, (table + "\n").as_bytes())
}

/// How much of the solution is on a tile that it has walked, or in a room that it has left.
fn retread_percent(level: &Level, solution: &[Point]) -> u64 {
    let rooms = level.room_map();
    let (mut walked, mut left) = (BTreeSet::from([level.start]), BTreeSet::new());
    let is_old = |step: &&[Point]| {
        let (from, to) = (rooms[step[0]], rooms[step[1]]);
        left.extend(from.filter(|_| from != to));
        !walked.insert(step[1]) || to.is_some_and(|room| left.contains(&room))
    };
    (100 * solution.windows(2).filter(is_old).count() / solution.len().saturating_sub(1).max(1))
        as u64
}
