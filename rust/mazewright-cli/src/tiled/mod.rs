//! Maps for the Tiled editor. A map is made as Tiled's JSON and read by the `tiled` crate, which
//! knows only XML, so `xml` turns the one into the other for both.

mod read;
mod sheet;
mod write;
mod xml;

use std::path::Path;

use anyhow::{Context, Result};
use mazewright::Level;
pub use read::read;

use crate::output;

/// The level as a map in Tiled's JSON.
pub fn to_tmj(level: &Level) -> String {
    format!("{}\n", write::map(level))
}

/// The level as a map in Tiled's XML.
pub fn to_tmx(level: &Level) -> String {
    xml::document("map", &write::map(level))
}

/// Writes a map, with the tile set's picture beside it. A picture that is there already may have
/// been repainted, and stays.
pub fn write(out: Option<&Path>, map: &str) -> Result<()> {
    let path = out.context("out: name a file for the map, as its art goes beside it")?;
    let art = path.with_file_name(sheet::FILE);
    output::write(out, map.as_bytes())?;
    if art.exists() { Ok(()) } else { output::write(Some(&art), sheet::PICTURE) }
}
