//! The `mazewright` command: generates, checks and compares levels.

mod check;
mod generate;
mod generators;
mod range;
mod seeds;
mod sheet;
mod stats;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use mazewright_cli::{output, tiled};

use generators::Generators;

const BAD_INPUT: u8 = 2;
const EXAMPLES: &str = "\
Examples:
  mazewright maze --width 30 --height 10 --locks 2 --seed 7
  mazewright dungeon --rooms 8..12 --out dungeon.json
  mazewright lock-key --depth 3 --key-placement any-earlier --out vault.png
  mazewright cave --mountain --width 160 --height 90 --out mountain.png
  mazewright mission --rooms 16 --out mission.png
  mazewright check dungeon.json
  mazewright sheet dungeon --seeds 1..24 --out sheet.png
  mazewright stats maze --locks 2 --seeds 1..1000

Exit status: 0 done, 1 the checked level is not sound, 2 bad input.";

/// Generates mazes, dungeons, lock-and-key puzzles and caves that are proved winnable.
#[derive(Parser)]
#[command(name = "mazewright", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    #[command(flatten)]
    Generate(Generators<generate::Options>),
    /// Says whether a level or a mission is sound, and lists each problem with its place.
    Check(check::Options),
    /// Draws the levels of many seeds on one PNG contact sheet.
    #[command(subcommand)]
    Sheet(Generators<sheet::Options>),
    /// Measures the levels of a range of seeds.
    #[command(subcommand)]
    Stats(Generators<stats::Options>),
}

fn main() -> ExitCode {
    let arguments = match Arguments::try_parse() {
        Ok(arguments) => arguments,
        Err(error) => return refuse_arguments(&error),
    };
    run(arguments.command).unwrap_or_else(|error| {
        // A reader such as `head` may leave early; that is not a failure.
        if error
            .downcast_ref::<std::io::Error>()
            .is_some_and(|io| io.kind() == ErrorKind::BrokenPipe)
        {
            return ExitCode::SUCCESS;
        }
        eprintln!("error: {error:#}");
        ExitCode::from(BAD_INPUT)
    })
}

fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Generate(generator) => generator.run(generate::run)?,
        Command::Sheet(generator) => generator.run(sheet::run)?,
        Command::Stats(generator) => generator.run(stats::run)?,
        Command::Check(options) => return check::run(&options),
    }
    Ok(ExitCode::SUCCESS)
}

/// Prints help as it is, and clap's account of a mistake as one line without the usage.
fn refuse_arguments(error: &clap::Error) -> ExitCode {
    let message = error.to_string();
    if !message.starts_with("error:") {
        error.exit();
    }
    let is_usage = |line: &&str| line.starts_with("Usage:") || line.starts_with("For more");
    let lines = message.lines().take_while(|line| !is_usage(line));
    eprintln!("{}", lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" "));
    ExitCode::from(BAD_INPUT)
}
