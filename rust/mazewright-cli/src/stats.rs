use std::fmt::Write;

use anyhow::{Context, Result};
use clap::Args;
use mazewright::Generator;

use crate::output;
use crate::range::Range;
use crate::seeds::Seeds;

const MEASURES: [&str; 6] =
    ["solution_length", "dead_ends", "backtracking", "explorer_effort", "rooms", "keys"];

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
        let metrics = level.metrics().context("a generated level cannot be won")?;
        let row = [
            metrics.solution_length,
            metrics.dead_ends,
            metrics.backtracking,
            metrics.explorer_effort,
            level.rooms.len() as u64,
            level.keys.len() as u64,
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
