//! The formatters and linters of every language in the project.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::{paths, process, ship};

const PYTHON_TOOLS: [&str; 2] = ["gdtoolkit==4.5.0", "ruff==0.17.8"];

pub fn run() -> Result<()> {
    for (component, subcommand) in [("rustfmt", "fmt"), ("clippy", "clippy")] {
        if process::read(&mut process::cargo(&[subcommand, "--version"])).is_err() {
            process::run(&mut process::command("rustup", &["component", "add", component]))
                .with_context(|| format!("{component} is missing: install it as you did Rust"))?;
        }
    }
    let tools = python_tools()?;
    let clippy = |packages: &[&str]| {
        process::cargo(&[&["clippy", "--all-targets"], packages, &["--", "-Dwarnings"]].concat())
    };
    let linters = [
        ("rustfmt", process::cargo(&["fmt", "--all", "--check"])),
        ("gdformat", process::command(tools.join("gdformat"), &["--check", "godot"])),
        ("gdlint", process::command(tools.join("gdlint"), &["godot"])),
        ("ruff format", process::command(tools.join("ruff"), &["format", "--check"])),
        ("ruff check", process::command(tools.join("ruff"), &["check"])),
        ("clippy", clippy(&["--workspace", "--exclude", "mazewright-godot"])),
        // Alone, it shares gdext's code generator and macros with the extension's own build.
        ("clippy on the extension", clippy(&["--package", "mazewright-godot"])),
    ];
    let mut failed = Vec::new();
    for (name, mut linter) in linters {
        process::step(&format!("Running {name}"));
        if let Err(error) = process::run(&mut linter) {
            failed.push(format!("{error:#}"));
        }
    }
    failed.extend(ship::check_licenses().err().map(|error| format!("{error:#}")));
    ensure!(failed.is_empty(), "{}", failed.join("\n"));
    Ok(())
}

/// A Python that can make a virtual environment with pip in it.
pub fn python() -> Result<PathBuf> {
    let has_pip = |python: &PathBuf| {
        process::read(&mut process::command(python, &["-c", "import ensurepip, venv"])).is_ok()
    };
    let mut pythons = ["python3", "python", "py"].into_iter().filter_map(process::find);
    pythons.find(has_pip).context("the linters need Python 3 with its venv module: install it")
}

/// The folder of the Python linters, which are installed in the user's cache the first time.
fn python_tools() -> Result<PathBuf> {
    let programs = if cfg!(windows) { "Scripts" } else { "bin" };
    let folder = paths::cached(&PYTHON_TOOLS.join("-").replace("==", "-"), |folder| {
        process::step("Installing the linters");
        process::run(process::command(python()?, &["-m", "venv"]).arg(folder))?;
        let mut pip = process::command(folder.join(programs).join("python"), &["-m", "pip"]);
        process::run(pip.args(["install", "--disable-pip-version-check"]).args(PYTHON_TOOLS))
    })?;
    Ok(folder.join(programs))
}
