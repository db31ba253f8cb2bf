use std::fmt;

use serde::Deserialize;

pub const HEADING: &str =
    "| Work | Ours | Beside | Ratio | Goal | Peak memory | Met |\n|---|---|---|---|---|---|---|";

/// One line of the table. The benchmark scenes print these as JSON.
#[derive(Deserialize)]
pub struct Row {
    pub work: String,
    pub ours: f64,
    pub unit: String,
    pub peak_mib: Option<f64>,
    #[serde(flatten)]
    pub goal: Goal,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Goal {
    /// At least `faster` times as fast as `peer`, which took `baseline`.
    Faster {
        peer: String,
        baseline: f64,
        faster: f64,
    },
    /// At most `times` the cost of a smaller job, which cost `baseline`.
    Grows {
        baseline: f64,
        times: f64,
    },
    Under {
        limit: f64,
    },
}

impl Row {
    pub fn is_met(&self) -> bool {
        match self.goal {
            Goal::Faster { baseline, faster, .. } => baseline / self.ours >= faster,
            Goal::Grows { baseline, times } => self.ours / baseline <= times,
            Goal::Under { limit } => self.ours < limit,
        }
    }
}

impl fmt::Display for Row {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { work, ours, unit, .. } = self;
        let comparison = match &self.goal {
            Goal::Faster { peer, baseline, faster } => {
                format!("{peer}: {baseline:.2} {unit} | {:.1}× faster | {faster}×", baseline / ours)
            }
            Goal::Grows { baseline, times } => {
                format!(
                    "1× the area: {baseline:.2} {unit} | {:.1}× | at most {times}×",
                    ours / baseline
                )
            }
            Goal::Under { limit } => {
                format!("| {:.0}% | under {limit} {unit}", 100.0 * ours / limit)
            }
        };
        let peak = self.peak_mib.map_or(String::new(), |peak| format!("{peak:.1} MiB"));
        let met = if self.is_met() { "yes" } else { "**no**" };
        write!(formatter, "| {work} | {ours:.2} {unit} | {comparison} | {peak} | {met} |")
    }
}
