use std::collections::BTreeMap;
use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use mazewright::{Level, Mission};
use serde::de::IgnoredAny;

use crate::{output, tiled};

#[derive(Args)]
pub struct Options {
    /// A level as JSON, text or a Tiled map, or a mission; - for standard input
    file: PathBuf,
}

struct Verdict {
    is_sound: bool,
    lines: Vec<String>,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let name = options.file.display();
    let bytes = read(options).with_context(|| format!("cannot read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let verdict = judge(options, &text).with_context(|| name.to_string())?;
    // The status is the answer, and it stands even if nobody reads the report.
    output::write(None, (verdict.lines.join("\n") + "\n").as_bytes()).ok();
    Ok(if verdict.is_sound { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read(options: &Options) -> std::io::Result<Vec<u8>> {
    if options.file.as_os_str() != "-" {
        return std::fs::read(&options.file);
    }
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn judge(options: &Options, text: &str) -> Result<Verdict> {
    let ends_in = |name: &str| {
        options.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(name))
    };
    // A file that is no JSON object has its fault told by the reader that it most resembles.
    let fields = serde_json::from_str::<BTreeMap<String, IgnoredAny>>(text).ok();
    let has = |name: &str| {
        fields
            .as_ref()
            .map_or(text.contains(&format!("\"{name}\"")), |fields| fields.contains_key(name))
    };
    let is_json = text.trim_start().starts_with(['{', '[']) || ends_in("json");
    let level = if text.trim_start().starts_with('<')
        || ends_in("tmx")
        || ends_in("tmj")
        || (is_json && has("tilesets"))
    {
        tiled::read(&options.file, text)?
    } else if !is_json {
        Level::from_text(text)?
    } else if !has("tiles") && !has("width") && (has("rooms") || has("links")) {
        return Ok(judge_mission(&Mission::from_json(text)?));
    } else {
        Level::from_json(text)?
    };
    Ok(judge_level(&level))
}

fn judge_level(level: &Level) -> Verdict {
    let mut lines: Vec<String> =
        level.verify().iter().map(|problem| format!("not sound {problem}")).collect();
    let is_sound = lines.is_empty();
    if is_sound {
        let (width, height) = (level.tiles.width(), level.tiles.height());
        let (keys, doors) = (level.keys.len(), level.doors.len());
        lines.push(format!("sound: {width}×{height} tiles, keys: {keys}, doors: {doors}"));
    }
    Verdict { is_sound, lines }
}

fn judge_mission(mission: &Mission) -> Verdict {
    let mut lines: Vec<String> =
        mission.verify().iter().map(|problem| format!("not sound: {problem}")).collect();
    let is_sound = lines.is_empty();
    if is_sound {
        lines.push(format!(
            "sound: rooms: {}, links: {}",
            mission.rooms.len(),
            mission.links.len()
        ));
    }
    let obstacle = mission.crossing().map_or_else(
        |error| Some(error.to_string()),
        |crossing| crossing.map(|crossing| crossing.to_string()),
    );
    lines.extend(obstacle.map(|obstacle| format!("note: it cannot be laid out: {obstacle}")));
    Verdict { is_sound, lines }
}
