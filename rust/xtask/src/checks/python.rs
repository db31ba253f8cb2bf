//! Python, and the packages that the checks need in it.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::{paths, process};

/// A Python that can make a virtual environment with pip in it.
pub fn find() -> Result<PathBuf> {
    let has_pip = |python: &PathBuf| {
        process::read(&mut process::command(python, &["-c", "import ensurepip, venv"])).is_ok()
    };
    let mut pythons = ["python3", "python", "py"].into_iter().filter_map(process::find);
    pythons.find(has_pip).context("the checks need Python 3 with its venv module: install it")
}

/// The folder of the programs of a Python with `packages`, installed in the user's cache at first.
pub fn with_packages(packages: &[&str]) -> Result<PathBuf> {
    let programs = if cfg!(windows) { "Scripts" } else { "bin" };
    let folder = paths::cached(&packages.join("-").replace("==", "-"), |folder| {
        process::step(&format!("Installing {}", packages.join(" and ")));
        process::run(process::command(find()?, &["-m", "venv"]).arg(folder))?;
        let mut pip = process::command(folder.join(programs).join("python"), &["-m", "pip"]);
        process::run(pip.args(["install", "--disable-pip-version-check"]).args(packages))
    })?;
    Ok(folder.join(programs))
}
