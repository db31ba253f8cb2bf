use std::path::PathBuf;

use anyhow::Result;
use clap::{Args, ValueEnum};
use mazewright::Generator;

use crate::output;

/// A picture's longer side stays within this many pixels unless a scale is given.
const USUAL_PIXELS: i32 = 4096;

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
    Png,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct Options {
    /// How to write the level [default: by the ending of --out, else text]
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
    let level = generator.generate()?;
    let out = options.out.as_deref();
    let by_ending = || Format::from_str(out?.extension()?.to_str()?, true).ok();
    match options.format.or_else(by_ending).unwrap_or(Format::Text) {
        Format::Text => output::write(out, level.to_text().as_bytes()),
        Format::Json => output::write(out, level.to_json().as_bytes()),
        Format::Png => {
            let fitting =
                (USUAL_PIXELS / level.tiles.width().max(level.tiles.height())).clamp(1, 14);
            output::write_png(out, &level.to_picture(options.scale.unwrap_or(fitting))?)
        }
    }
}
