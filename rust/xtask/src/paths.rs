//! The folders that tasks read and write.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Godot's folder among the user's settings and application data.
pub const GODOT_FOLDER: &str = if cfg!(target_os = "linux") { "godot" } else { "Godot" };

/// The top folder of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in rust/xtask")
}

/// The Godot project.
pub fn project() -> PathBuf {
    root().join("godot")
}

pub fn addon() -> PathBuf {
    project().join("addons/mazewright")
}

/// Where finished packages and games go.
pub fn dist() -> Result<PathBuf> {
    create(root().join("dist"))
}

/// Creates `folder` and its parents.
pub fn create(folder: PathBuf) -> Result<PathBuf> {
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    Ok(folder)
}

/// Removes `folder`, if it is there.
pub fn remove(folder: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    Ok(())
}

/// Every file under `folder`, in a fixed order.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.into_path());
        }
    }
    Ok(files)
}

/// The folder `name` in the user's cache, which `install` fills the first time. An install that
/// was interrupted starts again, and a second task waits for the first.
pub fn cached(name: &str, install: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let cache = create(cache()?)?;
    let lock = File::create(cache.join(format!("{name}.lock")))?;
    lock.lock()?;
    let folder = cache.join(name);
    if !is_cached(name) {
        remove(&folder)?;
        install(&create(folder.clone())?)?;
        File::create(folder.join("installed"))?;
    }
    Ok(folder)
}

pub fn is_cached(name: &str) -> bool {
    cache().is_ok_and(|cache| cache.join(name).join("installed").exists())
}

fn cache() -> Result<PathBuf> {
    Ok(dirs::cache_dir().context("there is no cache folder: set HOME")?.join("cinderball"))
}
