//! The generators as subcommands, with a flag for every setting.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Args, Subcommand};
use mazewright::{Cave, Dungeon, Generator, LockKey, Maze, Mission, MissionDungeon};
use serde::Serialize;
use serde_json::Value;

use crate::range::Range;

/// A generator's settings beside the options `O` of whatever is done with its levels.
#[derive(Subcommand)]
pub enum Generators<O: Args> {
    /// A perfect maze by Eller's algorithm.
    #[command(mut_args = flags::<Maze>())]
    Maze {
        #[command(flatten)]
        settings: Maze,
        #[command(flatten)]
        options: O,
    },
    /// Rooms and corridors, with a locked exit and its key in a chest.
    #[command(mut_args = flags::<Dungeon>())]
    Dungeon {
        /// The number of rooms, as N or MIN..MAX
        #[arg(long, conflicts_with_all = ["min_rooms", "max_rooms"], allow_hyphen_values = true)]
        rooms: Option<Range<i32>>,
        #[command(flatten)]
        settings: Dungeon,
        #[command(flatten)]
        options: O,
    },
    /// Rooms inside rooms, each behind a locked door.
    #[command(mut_args = flags::<LockKey>(), alias = "lock_key")]
    LockKey {
        #[command(flatten)]
        settings: LockKey,
        #[command(flatten)]
        options: O,
    },
    /// A dungeon that holds a mission: the one in FILE, or one drawn from cycles.
    #[command(mut_args = flags::<MissionDungeon>())]
    Mission {
        /// The mission to lay out, as JSON [default: draw one for each seed]
        file: Option<PathBuf>,
        #[command(flatten)]
        settings: MissionDungeon,
        #[command(flatten)]
        options: O,
    },
    /// A cave carved by random walks, or a mountain with caves in it.
    #[command(mut_args = flags::<Cave>())]
    Cave {
        #[command(flatten)]
        settings: Cave,
        #[command(flatten)]
        options: O,
    },
}

impl<O: Args> Generators<O> {
    /// Refuses bad settings, then hands the generator to `job`.
    pub fn run(self, job: fn(&mut dyn Generator, &O) -> Result<()>) -> Result<()> {
        let (mut generator, options): (Box<dyn Generator>, O) = match self {
            Self::Maze { settings, options } => (Box::new(settings), options),
            Self::LockKey { settings, options } => (Box::new(settings), options),
            Self::Cave { settings, options } => (Box::new(settings), options),
            Self::Mission { file, mut settings, options } => {
                settings.mission = file.as_deref().map(read_mission).transpose()?;
                (Box::new(settings), options)
            }
            Self::Dungeon { rooms, mut settings, options } => {
                if let Some(rooms) = rooms {
                    (settings.min_rooms, settings.max_rooms) = (rooms.first, rooms.last);
                }
                (Box::new(settings), options)
            }
        };
        generator.validate()?;
        job(generator.as_mut(), &options)
    }
}

fn read_mission(file: &Path) -> Result<Mission> {
    let text =
        std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
    Mission::from_json(&text).with_context(|| file.display().to_string())
}

/// Turns each field of the settings `S` into an optional flag with the library's default, so
/// that the command and Godot cannot drift apart. Help lists them in the order of the fields.
fn flags<S: Default + Serialize>() -> impl FnMut(Arg) -> Arg {
    let defaults = serde_json::to_value(S::default()).unwrap_or_default();
    let mut order = 0..;
    move |argument| as_flag(argument, &defaults).display_order(order.next())
}

fn as_flag(argument: Arg, defaults: &Value) -> Arg {
    let name = argument.get_id().to_string();
    let Some(default) = defaults.get(&name) else { return argument };
    let mut flag =
        argument.long(name.replace('_', "-")).required(false).default_value(typed(default));
    if name.contains('_') {
        flag = flag.alias(name);
    }
    match default {
        Value::Bool(_) => flag
            .action(ArgAction::Set)
            .value_parser(BoolishValueParser::new())
            .value_name("true|false")
            .hide_possible_values(true)
            .num_args(0..=1)
            .default_missing_value("true"),
        Value::Number(_) => flag.value_name("N").allow_negative_numbers(true),
        _ => flag.ignore_case(true),
    }
}

/// A default as a user would type it.
fn typed(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
