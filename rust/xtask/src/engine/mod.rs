//! Finds Godot, or installs it in the user's cache.

mod debian;
pub mod official;

use std::env;
use std::path::{self, Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{log, paths, process};

const OLDEST: (u32, u32) = (4, 6);
const REMEDY: &str = "point it at Godot 4.6 or later, or unset it to have one installed";

/// No window, and no waiting between frames.
pub const HEADLESS: &[&str] = &["--headless", "--fixed-fps", "60"];

pub struct Engine {
    pub path: PathBuf,
    /// Such as `4.6.3.stable`, which also names the folder of its export templates.
    pub version: String,
}

impl Engine {
    /// The Godot named by `GODOT4_BIN`, else a recent one on PATH, else the cached one.
    pub fn obtain() -> Result<Self> {
        if let Some(chosen) = env::var("GODOT4_BIN").ok().filter(|path| !path.is_empty()) {
            let path = process::find(&chosen).unwrap_or(chosen.into());
            return Self::at(&path).map_err(|why| anyhow::anyhow!("GODOT4_BIN: {why}: {REMEDY}"));
        }
        for path in ["godot4", "godot"].into_iter().filter_map(process::find) {
            match Self::at(&path) {
                Ok(engine) => return Ok(engine),
                Err(why) => eprintln!("note: {why}: set GODOT4_BIN to choose another than ours"),
            }
        }
        let path = if debian::is_host() { debian::install()? } else { official::install()? };
        Self::at(&path).context("remove that copy to have it installed again, or set GODOT4_BIN")
    }

    fn at(path: &Path) -> Result<Self> {
        let (path, shown) = (path::absolute(path)?, path.display());
        let printed = process::capture(&mut process::command(&path, &["--version"]))?.text;
        let (number, version) = (printed.lines().find_map(parse_version))
            .with_context(|| format!("{shown} does not report a Godot version"))?;
        ensure!(number >= OLDEST, "{shown} is Godot {version}, which is too old");
        Ok(Self { path, version })
    }

    /// Godot, on the project.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut godot = process::command(&self.path, &["--path"]);
        godot.arg(paths::project()).args(args);
        godot
    }

    /// The Linux export template that Debian installs beside its Godot.
    pub fn debian_template(&self) -> Option<PathBuf> {
        let real = self.path.canonicalize().ok()?;
        Some(real.with_file_name(debian::TEMPLATE)).filter(|template| template.is_file())
    }
}

/// Runs `godot` out of sight, and returns its log. Fails if that has an error, and shows warnings.
pub fn run(godot: &mut Command) -> Result<String> {
    let run = process::capture(godot)?;
    let (warnings, errors): (Vec<_>, Vec<_>) =
        log::problems(&run.text).into_iter().partition(|problem| problem.contains("WARNING:"));
    ensure!(run.succeeded, "Godot failed:\n{}", run.text);
    ensure!(errors.is_empty(), "Godot logged:\n{}", errors.join("\n"));
    warnings.iter().for_each(|warning| eprintln!("{warning}"));
    Ok(run.text)
}

/// Reads `4.6.3.stable.official.7d41c59c4` as `(4, 6)` and `4.6.3.stable`.
fn parse_version(line: &str) -> Option<((u32, u32), String)> {
    let parts: Vec<&str> = line.trim().split('.').collect();
    let numbers: Vec<u32> = parts.iter().map_while(|part| part.parse().ok()).collect();
    let [major, minor, ..] = numbers[..] else { return None };
    let is_mono = parts.get(numbers.len() + 1) == Some(&"mono");
    Some(((major, minor), parts.get(..=numbers.len() + usize::from(is_mono))?.join(".")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn versions_name_their_template_folders() {
        for (printed, number, folder) in [
            ("4.6.3.stable.debian4.6.3+ds-2", (4, 6), "4.6.3.stable"),
            ("4.6.stable.official.89cea1439\r", (4, 6), "4.6.stable"),
            ("4.10.rc1.mono.official.0", (4, 10), "4.10.rc1.mono"),
        ] {
            assert_eq!(parse_version(printed), Some((number, folder.into())));
        }
        assert_eq!(parse_version("usage: godot"), None);
    }
}
