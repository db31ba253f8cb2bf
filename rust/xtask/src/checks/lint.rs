//! The formatters and linters of every language in the project.

use anyhow::{Context, Result, ensure};

use super::python;
use crate::{process, ship};

const PYTHON_TOOLS: [&str; 2] = ["gdtoolkit==4.5.0", "ruff==0.17.8"];

pub fn run() -> Result<()> {
    for (component, subcommand) in [("rustfmt", "fmt"), ("clippy", "clippy")] {
        if process::read(&mut process::cargo(&[subcommand, "--version"])).is_err() {
            process::run(&mut process::command("rustup", &["component", "add", component]))
                .with_context(|| format!("{component} is missing: install it as you did Rust"))?;
        }
    }
    let tools = python::with_packages(&PYTHON_TOOLS)?;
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
