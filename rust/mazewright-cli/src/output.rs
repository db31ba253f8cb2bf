//! Writes results to a file or to standard output.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use mazewright::Picture;

/// Writes to the file `out`, or to standard output.
pub fn write(out: Option<&Path>, bytes: &[u8]) -> Result<()> {
    match out {
        Some(path) => {
            replace(path, bytes).with_context(|| format!("cannot write {}", path.display()))
        }
        None => Ok(io::stdout().write_all(bytes)?),
    }
}

/// The old file stays whole until the new one is, and a failure leaves no half of a new one.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = match fs::metadata(path) {
        // A pipe or a device has nothing to lose, and cannot be renamed over.
        Ok(old) if !old.is_file() => return fs::write(path, bytes),
        Ok(old) => old,
        Err(_) => {
            return File::create(path)?.write_all(bytes).inspect_err(|_| _ = fs::remove_file(path));
        }
    };
    // Renaming would get round a file's being read-only, and would replace a link to it.
    File::options().write(true).open(path)?;
    let path = path.canonicalize()?;
    let mut new = tempfile::NamedTempFile::new_in(path.with_file_name(""))?;
    new.as_file_mut().write_all(bytes)?;
    new.as_file().set_permissions(old.permissions())?;
    new.as_file().sync_all()?;
    new.persist(path).map(drop).map_err(|failure| failure.error)
}

/// The ending of `out`, in lower case.
pub fn ending(out: Option<&Path>) -> Option<String> {
    Some(out?.extension()?.to_string_lossy().to_lowercase())
}

/// Writes a PNG to the file `out`, or to standard output unless that is a terminal.
pub fn write_png(out: Option<&Path>, picture: &Picture) -> Result<()> {
    ensure!(out.is_some() || !io::stdout().is_terminal(), "out: name a file for the PNG");
    let mut bytes = Vec::new();
    let mut encoder =
        png::Encoder::new(&mut bytes, picture.width() as u32, picture.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(picture.cells().as_flattened())?;
    writer.finish()?;
    write(out, &bytes)
}
