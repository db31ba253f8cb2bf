use std::hint::black_box;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cpu_time::ThreadTime;
use mazewright_tests::root;
use serde::{Deserialize, Serialize};

pub const JOB_FLAG: &str = "--job";
const ROUNDS: u32 = 5;
const ROT_JS: &str = "rot-js@2.2.1";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Measure {
    pub ms: f64,
    /// How far the job raised the process's peak resident memory.
    pub peak_mib: f64,
}

/// The least CPU time of `runs`: whatever else the machine does can only make a run slower.
pub fn best_of<T>(runs: u32, mut job: impl FnMut() -> Result<T>) -> Result<Measure> {
    let before = peak_mib()?;
    let mut ms = f64::INFINITY;
    for _ in 0..runs {
        let start = ThreadTime::now();
        let result = black_box(job()?);
        ms = ms.min(start.elapsed().as_secs_f64() * 1000.0);
        drop(result);
    }
    Ok(Measure { ms, peak_mib: peak_mib()? - before })
}

/// A peak cannot be lowered again, so each job needs a fresh process.
pub fn in_own_process(job: &str) -> Result<Measure> {
    let printed = output(Command::new(std::env::current_exe()?).args([JOB_FLAG, job]))?;
    Ok(serde_json::from_slice(&printed)?)
}

/// The best of each job over several rounds, so that a slow spell of the machine hits all alike.
pub fn by_turns<const N: usize>(jobs: [impl AsRef<str>; N]) -> Result<[Measure; N]> {
    let mut best = [Measure { ms: f64::INFINITY, peak_mib: 0.0 }; N];
    for _ in 0..ROUNDS {
        for (best, job) in best.iter_mut().zip(&jobs) {
            let measure = in_own_process(job.as_ref())?;
            *best = std::cmp::min_by(*best, measure, |one, other| one.ms.total_cmp(&other.ms));
        }
    }
    Ok(best)
}

pub fn rot_js(job: &str) -> Result<Measure> {
    let folder = root().join("target/rot-js");
    let mut npm = Command::new("npm");
    output(
        npm.args(["install", "--silent", "--no-audit", "--no-fund", ROT_JS, "--prefix"])
            .arg(&folder),
    )?;
    let mut node = Command::new("node");
    node.arg(root().join("rust/mazewright-bench/rot.cjs"))
        .arg(job)
        .env("NODE_PATH", folder.join("node_modules"));
    Ok(serde_json::from_slice(&output(&mut node)?)?)
}

fn output(command: &mut Command) -> Result<Vec<u8>> {
    let program = command.get_program().display().to_string();
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {program}"))?;
    ensure!(output.status.success(), "{program} failed");
    Ok(output.stdout)
}

fn peak_mib() -> Result<f64> {
    let status =
        std::fs::read_to_string("/proc/self/status").context("the benchmark needs Linux")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the kernel gives no peak memory")?.trim().parse::<f64>()? / 1024.0)
}
