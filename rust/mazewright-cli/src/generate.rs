use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::{Args, ValueEnum};
use mazewright::Generator;

use crate::{output, tiled};

/// A picture's longer side stays within this many pixels unless a scale is given.
const USUAL_PIXELS: i32 = 4096;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    Json,
    Png,
    Tmx,
    Tmj,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Options {
    /// How to write the level [default: by the ending of --out, or text if it has none]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// The file to write [default: standard output]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Pixels a tile in a PNG [default: 14, or fewer for a large level]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    scale: Option<i32>,
}

pub fn run(generator: &mut dyn Generator, options: &Options) -> Result<()> {
    let out = options.out.as_deref();
    let format = options.format.map_or_else(|| format_by_ending(out), Ok)?;
    let level = generator.generate()?;
    match format {
        Format::Text => output::write(out, level.to_text().as_bytes()),
        Format::Json => output::write(out, level.to_json().as_bytes()),
        Format::Tmx => tiled::write(out, &tiled::to_tmx(&level)),
        Format::Tmj => tiled::write(out, &tiled::to_tmj(&level)),
        Format::Png => {
            let fitting =
                (USUAL_PIXELS / level.tiles.width().max(level.tiles.height())).clamp(1, 14);
            output::write_png(out, &level.to_picture(options.scale.unwrap_or(fitting))?)
        }
    }
}

fn format_by_ending(out: Option<&Path>) -> Result<Format> {
    let Some(ending) = output::ending(out) else { return Ok(Format::Text) };
    Format::from_str(&ending, true).map_err(|_| {
        anyhow!(
            "out: the ending .{ending} is not .txt, .json, .png, .tmx or .tmj; or give --format"
        )
    })
}
