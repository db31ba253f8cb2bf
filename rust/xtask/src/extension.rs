//! Builds the extension, and puts it where `mazewright.gdextension` says.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::platform::Platform;
use crate::toolchain::Toolchain;
use crate::{paths, process};

#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// For the editor: quick to build, with all of gdext's checks.
    Development,
    /// For the editor: optimised. It takes the place of `Development`.
    Editor,
    /// For exported games: optimised, without F1 help.
    Game,
}

/// Builds what the addon ships for `platform`.
pub fn build_optimised(platform: Platform) -> Result<()> {
    if platform.has_editor() {
        build(platform, Library::Editor)?;
    }
    build(platform, Library::Game)
}

pub fn build(platform: Platform, library: Library) -> Result<()> {
    let (profile, folder, purpose) = match library {
        Library::Development => ("dev", "debug", "editor"),
        Library::Editor => ("editor", "editor", "editor"),
        Library::Game => ("release", "release", "game"),
    };
    let toolchain = match library {
        Library::Development => Toolchain::default(),
        _ => Toolchain::find(platform)?,
    };
    process::step(&format!("Building the extension for {} ({profile})", platform.name()));
    // Built alone: with other packages its dependencies gain features, and gdext compiles again.
    let mut cargo = process::cargo(&["build", "-p", "mazewright-godot", "--profile", profile]);
    cargo.args(toolchain.targets.iter().flat_map(|target| ["--target", target]));
    cargo.args((library == Library::Game).then_some("--no-default-features"));
    process::run(cargo.envs(toolchain.linker))?;

    let output = target_folder()?;
    let built = |target: &str| output.join(target).join(folder).join(platform.library_file());
    let home = paths::addon().join("bin").join(platform.library_folder()).join(purpose);
    // A running editor has the old file mapped, so replace it and never write into it.
    let staging = tempfile::tempdir_in(paths::create(home.clone())?)?;
    let new = staging.path().join(platform.library_file());
    match toolchain.targets {
        [] => copy(&built(""), &new)?,
        [target] => copy(&built(target), &new)?,
        targets => {
            let mut lipo = process::command("lipo", &["-create", "-output"]);
            process::run(lipo.arg(&new).args(targets.iter().map(|target| built(target))))?;
        }
    }
    fs::rename(new, home.join(platform.library_file())).context("cannot replace the library")
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

fn target_folder() -> Result<PathBuf> {
    let metadata = process::cargo_metadata(&["--no-deps"])?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}
