//! Builds, runs, tests and ships the project: `cargo xtask --help`.

mod checks;
mod engine;
mod extension;
mod log;
mod paths;
mod platform;
mod process;
mod project;
mod serve;
mod ship;
mod target;
mod toolchain;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use engine::Engine;
use extension::Library;
use platform::Platform;
use target::Target;

/// Builds, runs, tests and ships Cinderball and Mazewright.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the game and start it
    Play {
        /// Open no window, and run as fast as possible
        #[arg(long)]
        headless: bool,
        /// Export it for browsers, and serve that to this machine
        #[arg(long, conflicts_with_all = ["headless", "game_args"])]
        web: bool,
        /// The port for --web. A browser keeps separate saves for each
        #[arg(long, default_value_t = 8060, requires = "web")]
        port: u16,
        /// Arguments for the game, such as `--mode arcade --seed 7`
        #[arg(last = true)]
        game_args: Vec<String>,
    },
    /// Run every check and test, or one part of them
    Test {
        part: Option<checks::Part>,
        /// Run only the tests whose name contains this
        filter: Option<String>,
    },
    /// Build the extension and import the project
    Build {
        /// Build only the optimised libraries of these targets, for `package`
        #[arg(long, value_name = "TARGET", num_args = 1..)]
        release: Vec<Target>,
    },
    /// Build the extension and open the project in Godot's editor
    Editor,
    /// Measure speed and memory beside peers and baselines
    Bench {
        /// Arguments for the benchmark
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        args: Vec<String>,
    },
    /// Export the game to dist/PLATFORM/
    Export { platform: Platform },
    /// Write the addon to dist/mazewright-addon.zip
    Package,
    /// Print the path of the Godot in use, installing one if there is none
    Godot,
    /// Download Godot's official export templates (over 1 GB)
    Templates,
    /// Rewrite the list of third-party licences from Cargo.lock
    Licenses,
}

fn main() -> ExitCode {
    perform(Task::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::FAILURE
    })
}

fn perform(task: Task) -> Result<ExitCode> {
    match task {
        Task::Play { web: true, port, .. } => serve::play(port)?,
        Task::Play { headless, game_args, .. } => return project::play(headless, &game_args),
        Task::Editor => return project::edit(),
        Task::Test { part, filter } => checks::run(part, filter.as_deref())?,
        Task::Build { release } if release.is_empty() => {
            project::prepare(&Engine::obtain()?, Library::Development)?;
        }
        Task::Build { release } => release.into_iter().try_for_each(extension::build_optimised)?,
        Task::Bench { args } => bench(&args)?,
        Task::Export { platform } => drop(ship::export(platform)?),
        Task::Package => ship::package()?,
        Task::Godot => println!("{}", Engine::obtain()?.path.display()),
        Task::Templates => ship::install_templates()?,
        Task::Licenses => ship::write_licenses()?,
    }
    Ok(ExitCode::SUCCESS)
}

fn bench(args: &[String]) -> Result<()> {
    let engine = Engine::obtain()?;
    project::prepare(&engine, Library::Editor)?;
    let mut cargo = process::cargo(&["run", "--release", "--package", "mazewright-bench"]);
    cargo.args(["--features", "peers", "--"]);
    process::run(cargo.args(args).env("GODOT4_BIN", engine.path))
}
