//! Unpacks Debian testing's Godot, with the libraries that it needs, into the user's cache. This
//! takes no root, and changes nothing outside that folder.

use std::env::consts::ARCH;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::{paths, process};

/// The first Debian with Godot 4.
const SUITE: &str = "forky";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";
const EDITOR: &str = "godot";
pub const TEMPLATE: &str = "godot-template-release";

pub fn is_host() -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
}

/// Returns the editor's path.
pub fn install() -> Result<PathBuf> {
    let folder = paths::cached("godot-debian", |folder| {
        process::step(&format!("Installing Godot from Debian into {}", folder.display()));
        let apt = tempfile::tempdir_in(folder)?;
        download(apt.path()).context("check the connection, or set GODOT4_BIN to Godot 4.6")?;
        let _spinner = process::silent_step("Unpacking Godot");
        let root = paths::create(folder.join("root"))?;
        for package in files_in(&apt.path().join("archives"), |name| name.ends_with(".deb"))? {
            process::read(process::command("dpkg-deb", &["-x"]).arg(package).arg(&root))?;
        }
        relocate(&root)
    })?;
    Ok(folder.join("root/usr/bin").join(EDITOR))
}

/// Fetches the packages with an apt that believes nothing is installed, and keeps its state in `apt`.
fn download(apt: &Path) -> Result<()> {
    paths::create(apt.join("lists/partial"))?;
    paths::create(apt.join("archives/partial"))?;
    fs::write(apt.join("status"), "")?;
    let source = format!("deb [signed-by={KEYRING}] {} {SUITE} main\n", mirror()?);
    fs::write(apt.join("sources.list"), source)?;
    let user = process::read(&mut process::command("id", &["-un"]))?;
    let (folder, user) = (apt.display(), user.trim());
    // A caching mirror may serve an index past its date. Its signature is still checked.
    let settings = format!(
        r#"#clear APT::Update;
        APT::Update::Error-Mode "any";
        APT::Sandbox::User "{user}";
        Acquire::Check-Valid-Until "false";
        Acquire::Languages "none";
        Acquire::Retries "3";
        Debug::NoLocking "true";
        #clear APT::Default-Release;
        Dir::Cache "{folder}";
        Dir::State "{folder}";
        Dir::State::status "{folder}/status";
        Dir::Etc::SourceList "{folder}/sources.list";
        Dir::Etc::SourceParts "/dev/null";
        Dir::Etc::Preferences "/dev/null";
        Dir::Etc::PreferencesParts "/dev/null";
        "#
    );
    fs::write(apt.join("apt.conf"), settings)?;
    let apt_get = |args: &[&str]| {
        let mut apt_get = process::command("apt-get", args);
        process::run(apt_get.arg("-c").arg(apt.join("apt.conf")).stdout(io::stderr()))
    };
    apt_get(&["update"])?;
    apt_get(&["install", "-dy", "--no-install-recommends", EDITOR, TEMPLATE, "patchelf"])
}

/// The mirror that this machine already uses.
fn mirror() -> Result<String> {
    let args = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
    let sources = process::read(&mut process::command("apt-get", &args))?;
    let is_mirror = |uri: &&str| uri.ends_with("/debian/") || uri.ends_with("/debian.list/");
    Ok(sources.lines().find(is_mirror).context("apt's sources name no Debian mirror")?.into())
}

/// Points each program at the unpacked loader and libraries. A wrapper script would not do: the
/// editor starts games by running its own executable again.
fn relocate(root: &Path) -> Result<()> {
    let libraries = root.join(format!("usr/lib/{ARCH}-linux-gnu"));
    let loaders = files_in(&libraries, |name| name.starts_with("ld-linux"))?;
    ensure!(loaders.len() == 1, "Debian's packages hold {} loaders, not one", loaders.len());
    let patchelf = |args: &[&str]| {
        let mut command = process::command(&loaders[0], &["--library-path"]);
        command.arg(&libraries).arg(root.join("usr/bin/patchelf")).args(args);
        command
    };
    // PulseAudio's own search path would lead back to the system's libraries.
    let pulse = files_in(&libraries, |name| name.starts_with("libpulse"))?;
    process::run(patchelf(&["--remove-rpath"]).args(pulse))?;
    let search_path = format!("{0}:{0}/pulseaudio", libraries.display());
    for program in [EDITOR, TEMPLATE] {
        let mut patch = patchelf(&["--force-rpath", "--set-rpath", &search_path]);
        patch.arg("--set-interpreter").arg(&loaders[0]);
        process::run(patch.arg(root.join("usr/bin").join(program)))?;
    }
    Ok(())
}

/// The files directly in `folder`, links aside, whose name is `wanted`.
fn files_in(folder: &Path, wanted: impl Fn(&str) -> bool) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_type()?.is_file() && wanted(&entry.file_name().to_string_lossy()) {
            files.push(entry.path());
        }
    }
    Ok(files)
}
