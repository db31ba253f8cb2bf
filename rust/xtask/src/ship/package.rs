//! `cargo xtask package`: the addon as a zip to unpack in any project.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use zip::write::SimpleFileOptions;

use crate::target::Target;
use crate::{extension, paths, process};

pub fn package() -> Result<()> {
    extension::build_optimised(Target::host()?)?;
    let addon = paths::addon();
    let mut files = paths::files_under(&addon)?;
    files.retain(|file| !file.starts_with(addon.join("bin")));
    files.extend(current_libraries()?);

    let spinner = process::silent_step("Packing the addon");
    let destination = paths::dist()?.join("mazewright-addon.zip");
    let unfinished = destination.with_extension("part");
    let mut zip = zip::ZipWriter::new(File::create(&unfinished)?);
    let mut add = |file: &Path, name: &Path| -> Result<()> {
        zip.start_file_from_path(name, SimpleFileOptions::default())?;
        io::copy(&mut File::open(file)?, &mut zip)?;
        Ok(())
    };
    for file in &files {
        add(file, file.strip_prefix(paths::project())?)?;
    }
    add(&paths::root().join("LICENSE"), "addons/mazewright/LICENSE".as_ref())?;
    zip.finish()?;
    fs::rename(unfinished, &destination)?;
    drop(spinner);
    eprintln!("Wrote {}", destination.display());
    Ok(())
}

/// The libraries in the `.gdextension` file that have been built from the present source.
fn current_libraries() -> Result<Vec<PathBuf>> {
    let manifest = fs::read_to_string(paths::addon().join("mazewright.gdextension"))?;
    let last_edit = last_source_edit()?;
    let mut libraries = Vec::new();
    for name in manifest.split('"').filter(|value| value.starts_with("bin/")) {
        let library = paths::addon().join(name);
        let built = library.metadata().and_then(|metadata| metadata.modified());
        let state = match built {
            Err(_) => "not built",
            Ok(built) if built < last_edit => "left out: older than the source",
            Ok(_) => {
                libraries.push(library);
                "included"
            }
        };
        eprintln!("    {name}: {state}");
    }
    eprintln!("    `cargo xtask build --release TARGET` builds another target's libraries.");
    Ok(libraries)
}

fn last_source_edit() -> Result<SystemTime> {
    let mut edits = vec![paths::root().join("Cargo.lock").metadata()?.modified()?];
    for folder in ["rust/mazewright/src", "rust/mazewright-godot/src"] {
        for file in paths::files_under(&paths::root().join(folder))? {
            edits.push(file.metadata()?.modified()?);
        }
    }
    edits.into_iter().max().context("the extension has no source")
}
