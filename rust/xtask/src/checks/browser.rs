//! The tests in `tests/web/`, which play the web export in Chromium.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::python;
use crate::engine::Engine;
use crate::platform::Platform;
use crate::{process, ship};

const PLAYWRIGHT: &str = "playwright==1.66.1";

/// Why the tests cannot run here, if so. The template is too large to fetch unasked.
pub fn obstacle(engine: &Engine) -> Option<String> {
    ship::find_template(engine, Platform::Web).err().map(|error| error.to_string())
}

pub fn run(engine: &Engine, filter: Option<&str>) -> Result<()> {
    super::prerequisites::provide_chromium()?;
    let chromium = chromium().context("Chromium is missing: install it, or set CHROMIUM to it")?;
    let python = python::with_packages(&[PLAYWRIGHT])?.join("python");
    let game = ship::export(Platform::Web)?;
    process::step("Playing in Chromium");
    let mut tests = process::command(python, &["-m", "unittest", "discover", "-vs", "tests/web"]);
    tests.args(filter.iter().flat_map(|filter| ["-k", filter]));
    tests.envs([("CHROMIUM", &chromium), ("WEB_EXPORT", &game), ("GODOT4_BIN", &engine.path)]);
    process::run(&mut tests)
}

pub fn chromium() -> Option<PathBuf> {
    let on_path = || ["chromium", "google-chrome"].into_iter().find_map(process::find);
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(on_path)
}
