use std::io::Read;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Args;
use mazewright::Level;

use crate::output;

#[derive(Args)]
pub struct Options {
    /// A level as JSON or as text, or - for standard input
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<ExitCode> {
    let name = options.file.display();
    let bytes = read(options).with_context(|| format!("cannot read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let is_json = text.trim_start().starts_with(['{', '['])
        || options.file.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    let level = if is_json { Level::from_json(&text) } else { Level::from_text(&text) };
    let level = level.with_context(|| name.to_string())?;
    let problems = level.verify();
    let report = if problems.is_empty() {
        let (width, height) = (level.tiles.width(), level.tiles.height());
        format!(
            "sound: {width}×{height} tiles, keys: {}, doors: {}\n",
            level.keys.len(),
            level.doors.len()
        )
    } else {
        problems.iter().map(|problem| format!("not sound {problem}\n")).collect()
    };
    // The status is the answer, and it stands even if nobody reads the report.
    output::write(None, report.as_bytes()).ok();
    Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read(options: &Options) -> std::io::Result<Vec<u8>> {
    if options.file.as_os_str() != "-" {
        return std::fs::read(&options.file);
    }
    let mut bytes = Vec::new();
    std::io::stdin().read_to_end(&mut bytes)?;
    Ok(bytes)
}
