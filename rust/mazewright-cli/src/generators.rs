//! The generators as subcommands, with a flag for every setting.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use clap::builder::BoolishValueParser;
use clap::{Arg, ArgAction, Args, Subcommand};
use mazewright::{
    BuiltInStep, Cave, Dungeon, Generator, LockKey, Maze, Mission, MissionCycles, MissionDungeon,
    WithSteps,
};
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
        options: Options<O>,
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
        options: Options<O>,
    },
    /// Rooms inside rooms, each behind a locked door.
    #[command(mut_args = flags::<LockKey>(), alias = "lock_key")]
    LockKey {
        #[command(flatten)]
        settings: LockKey,
        #[command(flatten)]
        options: Options<O>,
    },
    /// A dungeon that holds a mission: the one in FILE, or one drawn from cycles.
    #[command(mut_args = flags::<MissionDungeon>())]
    Mission {
        /// The mission to lay out, as JSON [default: draw one for each seed]
        #[arg(conflicts_with_all = fields::<MissionCycles>())]
        file: Option<PathBuf>,
        #[command(flatten)]
        settings: MissionDungeon,
        #[command(flatten)]
        options: Options<O>,
    },
    /// A cave carved by random walks, or a mountain with caves in it.
    #[command(mut_args = flags::<Cave>())]
    Cave {
        #[command(flatten)]
        settings: Cave,
        #[command(flatten)]
        options: Options<O>,
    },
}

/// What every generator takes beside its settings.
#[derive(Args)]
#[group(skip)]
pub struct Options<O: Args> {
    /// A JSON file of steps to run on each level: place_markers, paint_ground and open_loops
    #[arg(long, value_name = "FILE")]
    steps: Option<PathBuf>,
    #[command(flatten)]
    job: O,
}

impl<O: Args> Generators<O> {
    /// Refuses bad settings, then hands the generator to `job`.
    pub fn run(self, job: fn(&mut dyn Generator, &O) -> Result<()>) -> Result<()> {
        let (generator, options): (Box<dyn Generator>, _) = match self {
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
        let steps = options.steps.as_deref().map(read_steps).transpose()?.unwrap_or_default();
        let steps = steps.into_iter().map(|step| Arc::new(step) as _).collect();
        let mut generator = WithSteps { generator, steps };
        generator.validate()?;
        job(&mut generator, &options.job)
    }
}

fn read_mission(file: &Path) -> Result<Mission> {
    Mission::from_json(&read_text(file)?).with_context(|| file.display().to_string())
}

fn read_steps(file: &Path) -> Result<Vec<BuiltInStep>> {
    BuiltInStep::list_from_json(&read_text(file)?).with_context(|| file.display().to_string())
}

fn read_text(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (text, _, is_garbled) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!is_garbled, "{}: save it as UTF-8", file.display());
    Ok(text.into_owned())
}

/// The names of the settings `S`.
fn fields<S: Default + Serialize>() -> Vec<String> {
    let defaults = serde_json::to_value(S::default()).unwrap_or_default();
    defaults.as_object().into_iter().flat_map(|fields| fields.keys().cloned()).collect()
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
