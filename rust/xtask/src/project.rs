//! Gets the Godot project ready, and opens it.

use std::env;
use std::process::{Command, ExitCode};

use anyhow::{Result, ensure};

use crate::engine::{self, Engine};
use crate::extension::{self, Library};
use crate::process;
use crate::target::Target;

/// Builds the editor's library and imports the project.
pub fn prepare(engine: &Engine, library: Library) -> Result<()> {
    extension::build(Target::host()?, library)?;
    import(engine)
}

pub fn play(headless: bool, game_args: &[String]) -> Result<ExitCode> {
    // The bot is the one player that needs no screen.
    let headless = headless || (!has_screen() && game_args.iter().any(|arg| arg == "--autoplay"));
    if !headless {
        require_screen()?;
    }
    let engine = Engine::obtain()?;
    prepare(&engine, Library::Development)?;
    process::step("Starting Cinderball");
    let engine_args = if headless { engine::HEADLESS } else { &[] };
    hand_over(engine.command(engine_args).arg("--").args(game_args))
}

pub fn edit() -> Result<ExitCode> {
    require_screen()?;
    let engine = Engine::obtain()?;
    extension::build(Target::host()?, Library::Development)?;
    // The editor is the place to mend a project that does not import.
    if let Err(error) = import(&engine) {
        eprintln!("warning: {error:#}");
    }
    process::step("Opening the editor");
    hand_over(&mut engine.command(&["--editor"]))
}

fn import(engine: &Engine) -> Result<()> {
    let _spinner = process::silent_step("Importing the project");
    // Godot loads the theme and autoloads before it imports new files that they use, so only a
    // second pass can judge the project.
    let pass = || engine::run(&mut engine.command(&["--headless", "--import"]));
    pass().or_else(|_| pass()).map(drop)
}

pub fn has_screen() -> bool {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    !cfg!(target_os = "linux") || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")
}

fn require_screen() -> Result<()> {
    ensure!(has_screen(), "there is no screen: run this on a desktop, or under `xvfb-run`");
    Ok(())
}

/// Runs `godot`, and ends with its status.
fn hand_over(godot: &mut Command) -> Result<ExitCode> {
    let code = godot.status()?.code().and_then(|code| u8::try_from(code).ok());
    Ok(code.map_or(ExitCode::FAILURE, ExitCode::from))
}
