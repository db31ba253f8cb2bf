//! Downloads Godot's official releases, and checks them against their published checksums.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use sha2::{Digest, Sha512};

use crate::{paths, process};

const RELEASES: &str = "https://github.com/godotengine/godot-builds/releases/download";
const TAG: &str = "4.6.3-stable";
const CHECKSUMS: &str = "SHA512-SUMS.txt";

/// Returns the editor's path.
pub fn install() -> Result<PathBuf> {
    let (archive, program) = editor_files(OS, ARCH)?;
    let folder = paths::cached(&format!("godot-{TAG}"), |folder| {
        unpack(&format!("{RELEASES}/{TAG}"), &archive, folder)
            .context("cannot install Godot: try again, or set GODOT4_BIN to Godot 4.6")
    })?;
    Ok(folder.join(program))
}

/// Unpacks the export templates of `version`, such as `4.6.3.stable`, as `folder/templates`.
pub fn unpack_templates(version: &str, folder: &Path) -> Result<()> {
    let (number, status) = version.rsplit_once('.').context("the version has no status")?;
    ensure!(status != "mono", "install the .NET templates from the editor's Editor menu");
    let tag = format!("{number}-{status}");
    unpack(&format!("{RELEASES}/{tag}"), &format!("Godot_v{tag}_export_templates.tpz"), folder)
}

/// The archive for a system, and the program inside it.
fn editor_files(os: &str, arch: &str) -> Result<(String, String)> {
    let stem = format!("Godot_v{TAG}");
    let (build, program) = match (os, arch) {
        ("linux", "x86_64") => ("linux.x86_64", format!("{stem}_linux.x86_64")),
        ("linux", "aarch64") => ("linux.arm64", format!("{stem}_linux.arm64")),
        ("macos", _) => ("macos.universal", "Godot.app/Contents/MacOS/Godot".into()),
        // Only the console build's output can be read.
        ("windows", "x86_64") => ("win64.exe", format!("{stem}_win64_console.exe")),
        ("windows", "aarch64") => {
            ("windows_arm64.exe", format!("{stem}_windows_arm64_console.exe"))
        }
        _ => bail!("Godot has no release for {os} on {arch}: build it, and set GODOT4_BIN"),
    };
    Ok((format!("{stem}_{build}.zip"), program))
}

/// Downloads `archive` from the address `release`, and unpacks it into `folder` if it is intact.
fn unpack(release: &str, archive: &str, folder: &Path) -> Result<()> {
    let downloads = tempfile::tempdir_in(folder)?;
    let checksums = fs::read_to_string(download(release, CHECKSUMS, downloads.path())?)?;
    let expected = (checksums.lines().filter_map(|line| line.split_once(' ')))
        .find_map(|(checksum, name)| (name.trim() == archive).then_some(checksum))
        .with_context(|| format!("{CHECKSUMS} does not list {archive}"))?;
    let mut file = File::open(download(release, archive, downloads.path())?)?;

    let _spinner = process::silent_step(&format!("Checking and unpacking {archive}"));
    let mut hasher = Sha512::new();
    io::copy(&mut file, &mut hasher)?;
    ensure!(format!("{:x}", hasher.finalize()) == expected, "{archive} has the wrong checksum");
    file.rewind()?;
    Ok(zip::ZipArchive::new(file)?.extract(folder)?)
}

fn download(release: &str, name: &str, folder: &Path) -> Result<PathBuf> {
    let curl = process::require("curl", "install it with the system's package manager")?;
    process::step(&format!("Downloading {name}"));
    let file = folder.join(name);
    let options =
        ["--fail", "--location", "--retry", "3", "--progress-bar", "--noproxy", "127.0.0.1"];
    let mut curl = process::command(curl, &options);
    let status = curl.arg("--output").arg(&file).arg(format!("{release}/{name}")).status()?;
    ensure!(status.success(), "cannot download {release}/{name}");
    Ok(file)
}

#[cfg(test)]
mod tests;
