//! `cargo xtask export`: a game for one platform, in `dist/PLATFORM/`.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::templates::{self, Template};
use crate::engine::{self, Engine};
use crate::extension::{self, Library};
use crate::platform::Platform;
use crate::toolchain::{Toolchain, android};
use crate::{paths, process, project};

/// Returns the game's folder.
pub fn export(platform: Platform) -> Result<PathBuf> {
    let engine = Engine::obtain()?;
    let template = check_pieces(&engine, platform)?;
    extension::build(platform.target(), Library::Game)?;
    project::prepare(&engine, Library::Development)?;

    let spinner = process::silent_step(&format!("Exporting for {}", platform.name()));
    // Godot keeps the scenes that it has converted, even those that it logged an error for.
    paths::remove(&paths::project().join(".godot/exported"))?;
    // Godot can fail halfway and still exit with 0, so the last good export stays until the end.
    let staging = tempfile::tempdir_in(paths::dist()?)?;
    let game = paths::create(staging.path().join("game"))?;
    let mut godot = engine.command(&["--headless", "--export-release", platform.name()]);
    if let Template::Debian(data) = &template {
        godot.env("XDG_DATA_HOME", data.path());
    }
    engine::run(godot.arg(game.join(file_name(platform))))?;
    ensure!(holds_extension(&game)?, "Godot left the extension out of the game");
    if platform == Platform::Web {
        spinner.suspend(|| super::web::finish(&game))?;
    }

    let destination = paths::dist()?.join(platform.name().to_lowercase());
    paths::remove(&destination)?;
    fs::rename(game, &destination)?;
    drop(spinner);
    eprintln!("Wrote {}", destination.join(file_name(platform)).display());
    if let Template::Debian(_) = template {
        eprintln!(
            "note: this export was made from Debian's template and runs only on this machine. \
             For one to give to players, run `cargo xtask templates` and export again."
        );
    }
    Ok(destination)
}

fn file_name(platform: Platform) -> &'static str {
    match platform {
        Platform::Linux => "cinderball",
        Platform::Windows => "cinderball.exe",
        Platform::Macos => "cinderball.zip",
        Platform::Android => "cinderball.apk",
        Platform::Ios => "cinderball.xcodeproj",
        Platform::Web => "index.html",
    }
}

/// Names every missing piece at once, before the long build.
fn check_pieces(engine: &Engine, platform: Platform) -> Result<Template> {
    let template = templates::find(engine, platform);
    let mut missing: Vec<String> = template.as_ref().err().iter().map(|e| e.to_string()).collect();
    missing.extend(Toolchain::check(platform.target()).err().map(|error| error.to_string()));
    if platform == Platform::Android {
        missing.extend(android::missing_for_export());
    }
    match &missing[..] {
        [] => template,
        [one] if !one.contains('\n') => bail!("cannot export for {}: {one}", platform.name()),
        _ => bail!("cannot export for {}:\n  {}", platform.name(), missing.join("\n  ")),
    }
}

/// Whether the library is among the files in `folder`, or in an archive there.
fn holds_extension(folder: &Path) -> Result<bool> {
    let is_library = |name: &str| name.contains("mazewright_godot");
    for file in paths::files_under(folder)? {
        let name = file.strip_prefix(folder)?.to_string_lossy();
        let is_archive = name.ends_with(".zip") || name.ends_with(".apk");
        if is_library(&name)
            || is_archive && zip::ZipArchive::new(File::open(&file)?)?.file_names().any(is_library)
        {
            return Ok(true);
        }
    }
    Ok(false)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_extension_is_looked_for_beside_a_game_and_inside_it() {
        let folder = tempfile::tempdir().unwrap();
        let apk_with = |entry: &str| {
            let mut apk = zip::ZipWriter::new(File::create(folder.path().join("a.apk")).unwrap());
            apk.start_file(entry, zip::write::SimpleFileOptions::default()).unwrap();
            apk.finish().unwrap();
            holds_extension(folder.path()).unwrap()
        };
        assert!(apk_with("lib/arm64-v8a/libmazewright_godot.so"));
        assert!(!apk_with("assets/addons/mazewright/mazewright.gdextension"));
        File::create(folder.path().join("mazewright_godot.dll")).unwrap();
        assert!(holds_extension(folder.path()).unwrap());
    }
}
