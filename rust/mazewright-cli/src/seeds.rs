use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use mazewright::{Generator, Level};

use crate::range::Range;

/// The seeds that a command runs through: those given, or `usual` of them from `--seed` on.
pub struct Seeds {
    pub range: Range<i64>,
    pub count: u64,
}

impl Seeds {
    pub fn new(given: Option<Range<i64>>, seed: i64, usual: i64, limit: u64) -> Result<Self> {
        let range = given.unwrap_or(Range { first: seed, last: seed.saturating_add(usual - 1) });
        let count = range.last.abs_diff(range.first).saturating_add(1);
        ensure!(count <= limit, "seeds: {count} is past the limit of {limit}");
        Ok(Self { range, count })
    }

    /// Hands the level of each seed to `visit`, with a progress bar on a terminal.
    pub fn each_level(
        &self,
        generator: &mut dyn Generator,
        mut visit: impl FnMut(Level) -> Result<()>,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} seeds, {eta} left")?;
        let progress = ProgressBar::new(self.count).with_style(style);
        for seed in self.range.first..=self.range.last {
            generator.common_mut().seed = seed;
            visit(generator.generate().with_context(|| format!("seed {seed}"))?)?;
            progress.inc(1);
        }
        progress.finish_and_clear();
        Ok(())
    }
}
