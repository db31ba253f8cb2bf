//! The system's packages that the checks need.

use std::env;

use anyhow::{Result, ensure};

use super::Part;
use crate::process;

/// It installs the linters, and the library that drives a browser.
const PYTHON: &str = "python3-venv";
/// Window tests draw in software on a virtual screen, and the download's tests use curl.
const FOR_RUST: [&str; 9] = [
    "curl",
    "imagemagick",
    "libgl1",
    "libgl1-mesa-dri",
    "libglx-mesa0",
    "libxkbcommon0",
    "openbox",
    "xdotool",
    "xvfb",
];

/// On a system with apt, installs what `parts` lack if this is root or CI, and else names it.
/// Elsewhere each check names the program that it misses.
pub fn provide(parts: &[Part]) -> Result<()> {
    let mut missing = Vec::new();
    if parts.contains(&Part::Lint) && super::python::find().is_err() {
        missing.push(PYTHON);
    }
    if parts.contains(&Part::Rust) {
        missing.extend(FOR_RUST.into_iter().filter(|package| !is_installed(package)));
    }
    install(&missing)
}

/// Apart from the others, as it is large and of use only where there is a web template.
pub fn provide_chromium() -> Result<()> {
    let python = super::python::find().is_err().then_some(PYTHON);
    let chromium = super::browser::chromium().is_none().then_some("chromium");
    install(&python.into_iter().chain(chromium).collect::<Vec<_>>())
}

fn install(missing: &[&str]) -> Result<()> {
    let has_apt = process::find("apt-get").is_some() && process::find("dpkg-query").is_some();
    if missing.is_empty() || !has_apt {
        return Ok(());
    }
    let names = missing.join(" ");
    let is_root = process::read(&mut process::command("id", &["-u"]))?.trim() == "0";
    let may_install = is_root || env::var_os("CI").is_some();
    ensure!(may_install, "the tests need more packages: run `sudo apt-get install {names}`");

    process::step(&format!("Installing {names}"));
    let apt_get = |args: &[&str]| {
        let mut command = process::command(if is_root { "env" } else { "sudo" }, &[]);
        process::run(command.args(["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qy"]).args(args))
    };
    // One unreachable source fails an update, though it may hold none of these packages.
    if let Err(error) = apt_get(&["update"]) {
        eprintln!("warning: {error:#}");
    }
    apt_get(&[&["install", "--no-install-recommends"], missing].concat())
}

fn is_installed(package: &str) -> bool {
    let mut query = process::command("dpkg-query", &["-Wf", "${db:Status-Status}\n", package]);
    process::read(&mut query).is_ok_and(|states| states.lines().any(|state| state == "installed"))
}
