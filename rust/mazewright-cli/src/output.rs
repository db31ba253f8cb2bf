use std::io::{IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazewright::Picture;

/// Writes to the file `out`, or to standard output.
pub fn write(out: Option<&Path>, bytes: &[u8]) -> Result<()> {
    match out {
        Some(path) => {
            std::fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
        }
        None => Ok(std::io::stdout().write_all(bytes)?),
    }
}

pub fn write_png(out: Option<&Path>, picture: &Picture) -> Result<()> {
    ensure!(out.is_some() || !std::io::stdout().is_terminal(), "out: name a file for the PNG");
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.cells().as_flattened())?;
    writer.finish()?;
    write(out, &bytes)
}
