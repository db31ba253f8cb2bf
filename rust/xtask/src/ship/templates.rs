//! Godot's export templates: the bare engines that a game's pack is added to.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::engine::{Engine, official};
use crate::paths;
use crate::platform::Platform;

pub enum Template {
    /// It lies where Godot looks by itself.
    Official,
    /// Debian's, in a folder for Godot to take as `XDG_DATA_HOME`.
    Debian(TempDir),
}

/// The template to export with. Fails, saying how to get it, if there is none.
pub fn find(engine: &Engine, platform: Platform) -> Result<Template> {
    let name = match platform {
        Platform::Linux => "linux_release.x86_64",
        Platform::Windows => "windows_release_x86_64.exe",
        Platform::Macos => "macos.zip",
        Platform::Android => "android_release.apk",
        Platform::Ios => "ios.zip",
        Platform::Web => "web_dlink_nothreads_release.zip",
    };
    let official = folder(&data_folder()?, engine).join(name);
    if official.is_file() {
        return Ok(Template::Official);
    }
    let Some(debian) = engine.debian_template().filter(|_| platform == Platform::Linux) else {
        bail!("the export template {} is missing: run `cargo xtask templates`", official.display());
    };
    let data = tempfile::tempdir()?;
    fs::copy(debian, paths::create(folder(data.path(), engine))?.join(name))?;
    Ok(Template::Debian(data))
}

pub fn install_templates() -> Result<()> {
    let engine = Engine::obtain()?;
    let home = paths::create(folder(&data_folder()?, &engine))?;
    let staging = tempfile::tempdir_in(&home)?;
    official::unpack_templates(&engine.version, staging.path())?;
    for template in fs::read_dir(staging.path().join("templates"))? {
        let template = template?;
        fs::rename(template.path(), home.join(template.file_name()))?;
    }
    eprintln!("Installed the export templates in {}", home.display());
    Ok(())
}

fn data_folder() -> Result<PathBuf> {
    dirs::data_dir().context("there is no folder for application data: set HOME")
}

fn folder(data: &Path, engine: &Engine) -> PathBuf {
    data.join(paths::GODOT_FOLDER).join("export_templates").join(&engine.version)
}
