//! Builds the extension, and puts it where `mazewright.gdextension` says.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::target::Target;
use crate::toolchain::Toolchain;
use crate::{paths, process};

#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// For the editor: quick to build, with all of gdext's checks.
    Development,
    /// For the editor: optimised. It takes the place of `Development`.
    Editor,
    /// For exported games: optimised. On a desktop it is the same file as `Editor`, so that gdext
    /// is compiled only once.
    Game,
}

/// Builds what the addon ships for `target`.
pub fn build_optimised(target: Target) -> Result<()> {
    if target.has_editor() {
        build(target, Library::Editor)?;
    }
    build(target, Library::Game)
}

pub fn build(target: Target, library: Library) -> Result<()> {
    let (profile, folder, purpose) = match library {
        Library::Development => ("dev", "debug", "editor"),
        Library::Editor => ("release", "release", "editor"),
        Library::Game if target == Target::Web => ("web", "web", "game"),
        Library::Game => ("release", "release", "game"),
    };
    let toolchain = match library {
        Library::Development => Toolchain::default(),
        _ => Toolchain::obtain(target)?,
    };
    process::step(&format!("Building the extension for {} ({profile})", target.folder()));
    let triples = toolchain.triples;
    let mut cargo = toolchain.into_build();
    // Built alone: with other packages its dependencies gain features, and gdext compiles again.
    cargo.args(["-p", "mazewright-godot", "--profile", profile]);
    cargo.args((!target.has_editor()).then_some("--no-default-features"));
    if cfg!(target_os = "macos") && !triples.is_empty() {
        // With `--target`, the flag in `.cargo/config.toml` no longer reaches procedural macros.
        cargo.arg(format!("--config=profile.{profile}.build-override.strip='none'"));
    }
    process::run(&mut cargo)?;

    let output = target_folder()?;
    let built = |triple: &str| output.join(triple).join(folder).join(target.file());
    let home = paths::create(paths::addon().join("bin").join(target.folder()).join(purpose))?;
    // A running editor has the old file mapped, so replace it and never write into it.
    let staging = tempfile::tempdir_in(&home)?;
    let new = staging.path().join(target.file());
    match triples {
        [] => copy(&built(""), &new)?,
        [triple] => copy(&built(triple), &new)?,
        _ => {
            let mut lipo = process::command("lipo", &["-create", "-output"]);
            process::run(lipo.arg(&new).args(triples.iter().map(|triple| built(triple))))?;
        }
    }
    if cfg!(windows) {
        make_way(&home, target.file())?;
    }
    fs::rename(new, home.join(target.file())).context("cannot replace the library")
}

/// Windows lets a loaded DLL be moved, but neither replaced nor deleted. A running game holds
/// `file`, and an open editor holds its copy, `~file`, which our own import must write anew.
fn make_way(home: &Path, file: &str) -> Result<()> {
    let in_use = paths::create(home.join(".in-use"))?;
    for name in [file.into(), format!("~{file}")] {
        if home.join(&name).exists() {
            let place = tempfile::tempdir_in(&in_use)?.keep().join(&name);
            fs::rename(home.join(&name), place).with_context(|| format!("cannot move {name}"))?;
        }
    }
    // What is still loaded stays until a later build.
    fs::read_dir(&in_use)?.flatten().for_each(|entry| drop(fs::remove_dir_all(entry.path())));
    drop(fs::remove_dir(in_use));
    Ok(())
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    fs::copy(from, to).map(drop).with_context(|| format!("cannot copy {}", from.display()))
}

fn target_folder() -> Result<PathBuf> {
    let metadata = process::cargo_metadata(&["--no-deps"])?;
    Ok(metadata["target_directory"].as_str().context("cargo names no target folder")?.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn way_is_made_for_the_library_and_for_the_editors_copy() {
        let home = tempfile::tempdir().unwrap();
        paths::create(home.path().join(".in-use/earlier")).unwrap();
        for file in ["a.dll", "~a.dll", "b.dll", ".in-use/earlier/~a.dll"] {
            fs::write(home.path().join(file), "").unwrap();
        }
        make_way(home.path(), "a.dll").unwrap();
        assert_eq!(paths::files_under(home.path()).unwrap(), [home.path().join("b.dll")]);
    }
}
