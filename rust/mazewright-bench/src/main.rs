//! `cargo xtask bench [FILTER]`: each piece of work beside its peer or baseline, in one run.

mod engine;
mod jobs;
mod measure;
mod row;

use std::process::ExitCode;

use anyhow::Result;

use measure::{Measure, by_turns, in_own_process, rot_js};
use row::{Goal, Row};

type Rows = fn() -> Result<Vec<Row>>;

const MISSION_SEEDS: u32 = 100;

const GROUPS: [(&str, Rows); 8] = [
    ("maze", maze),
    ("stream", stream),
    ("cave", cave),
    ("dungeon", dungeon),
    ("mission", mission),
    ("scaling", scaling),
    ("builder", engine::builder),
    ("game", engine::game),
];

fn main() -> Result<ExitCode> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, job] = &arguments[..]
        && flag == measure::JOB_FLAG
    {
        println!("{}", serde_json::to_string(&jobs::run(job)?)?);
        return Ok(ExitCode::SUCCESS);
    }
    let names = GROUPS.map(|(name, _)| name);
    if let Some(unknown) = arguments.iter().find(|argument| !names.contains(&argument.as_str())) {
        anyhow::bail!("no benchmark is called {unknown:?}; choose from {}", names.join(", "));
    }
    println!("{}", row::HEADING);
    let mut all_met = true;
    for (name, rows) in GROUPS {
        if arguments.is_empty() || arguments.iter().any(|argument| argument == name) {
            for row in rows()? {
                println!("{row}");
                all_met &= row.is_met();
            }
        }
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn against(work: &str, ours: Measure, peer: &str, baseline: Measure, faster: f64) -> Row {
    let peer = format!("{peer} ({:.1} MiB)", baseline.peak_mib);
    let goal = Goal::Faster { peer, baseline: baseline.ms, faster };
    Row { work: work.into(), ours: ours.ms, unit: "ms".into(), peak_mib: Some(ours.peak_mib), goal }
}

fn maze() -> Result<Vec<Row>> {
    let [knossos, carved, level] = by_turns(["knossos", "carve", "level"])?;
    Ok(vec![
        against("A maze of 1000×1000 cells, verified and solved", level, "knossos", knossos, 8.0),
        against("Only carving it", carved, "knossos", knossos, 20.0),
    ])
}

fn stream() -> Result<Vec<Row>> {
    let Measure { ms, peak_mib } = in_own_process("stream")?;
    let work = format!("Streaming 1000×1,000,000 cells, in {:.1} s", ms / 1000.0);
    let goal = Goal::Under { limit: 10.0 };
    Ok(vec![Row { work, ours: peak_mib, unit: "MiB".into(), peak_mib: Some(peak_mib), goal }])
}

fn cave() -> Result<Vec<Row>> {
    let [ours, walks, cells] = by_turns(["cave", "mapgen-walks", "mapgen-cells"])?;
    let peers = [
        ("mapgen's walks", walks),
        ("mapgen's automaton", cells),
        ("rot.js Cellular", rot_js("cellular")?),
    ];
    let work = "A cave of 256×256 tiles, joined and verified";
    Ok(peers.map(|(peer, baseline)| against(work, ours, peer, baseline, 1.0)).into())
}

fn dungeon() -> Result<Vec<Row>> {
    let (ours, digger) = (in_own_process("dungeon")?, rot_js("digger")?);
    Ok(vec![against("Default dungeon with its key, verified", ours, "rot.js Digger", digger, 1.0)])
}

fn mission() -> Result<Vec<Row>> {
    let one = |seed| in_own_process(&format!("sixty-rooms {seed}"));
    let mut measures = (1..=MISSION_SEEDS).map(one).collect::<Result<Vec<_>>>()?;
    measures.sort_by(|one, other| one.ms.total_cmp(&other.ms));
    let row = |which: &str, Measure { ms, peak_mib }: Measure, limit: f64| {
        let work = format!("A mission of 60 rooms, drawn, laid out and verified: the {which} seed");
        Row {
            work,
            ours: ms,
            unit: "ms".into(),
            peak_mib: Some(peak_mib),
            goal: Goal::Under { limit },
        }
    };
    Ok(vec![
        row("median", measures[measures.len() / 2], 100.0),
        row("slowest", measures[measures.len() - 1], 1000.0),
    ])
}

fn scaling() -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for generator in ["maze", "dungeon", "lock-key", "cave", "mission", "steps"] {
        let [small, large] = by_turns([1, 10].map(|area| format!("{generator} {area}")))?;
        // A mission's rooms are all arranged against each other, so it may take quadratic time.
        let times = if generator == "mission" { 100.0 } else { 12.0 };
        for (unit, baseline, ours) in
            [("ms", small.ms, large.ms), ("MiB", small.peak_mib, large.peak_mib)]
        {
            let work = format!("{generator}, 10× the area");
            let goal = Goal::Grows { baseline, times };
            rows.push(Row { work, ours, unit: unit.into(), peak_mib: Some(large.peak_mib), goal });
        }
    }
    Ok(rows)
}
