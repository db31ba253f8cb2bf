//! The licences of the crates that are linked into the extension, for the credits and the package.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{paths, process};

const INTRODUCTION: &str = "\
Mazewright is built with Rust's standard library (MIT licence, copyright The Rust Project
Contributors) and these crates, unchanged. The source of each is at the address beside it.
";

/// gdext's crates name this licence, but do not include its text.
const MPL: &str = include_str!("MPL-2.0.txt");

pub fn write_licenses() -> Result<()> {
    Ok(fs::write(file(), notice()?)?)
}

pub fn check_licenses() -> Result<()> {
    let is_current = fs::read_to_string(file())? == notice()?;
    ensure!(is_current, "the list of licences is out of date: run `cargo xtask licenses`");
    Ok(())
}

fn file() -> PathBuf {
    paths::addon().join("THIRD_PARTY_LICENSES.txt")
}

fn notice() -> Result<String> {
    let linked = linked_crates()?;
    let metadata = process::cargo_metadata(&[])?;
    let mut crates_by_text = BTreeMap::<String, Vec<String>>::new();
    for package in metadata["packages"].as_array().context("cargo lists no packages")? {
        let id = format!("{} v{}", field(package, "name")?, field(package, "version")?);
        if linked.contains(&id) {
            let line = format!("{id} ({})", field(package, "repository")?);
            crates_by_text.entry(license_text(package)?).or_default().push(line);
        }
    }
    let mut sections: Vec<String> = (crates_by_text.into_iter())
        .map(|(text, crates)| format!("\n-----\n\n{}\n\n{text}\n", crates.join("\n")))
        .collect();
    sections.sort();
    Ok(INTRODUCTION.to_owned() + &sections.concat())
}

/// Each as `name v1.2.3`. Our own crates have their folder after that, and so match no package.
fn linked_crates() -> Result<BTreeSet<String>> {
    let mut tree = process::cargo(&["tree", "-p", "mazewright-godot", "--prefix=none"]);
    tree.args(["--edges=normal,no-proc-macro", "--no-dedupe", "--color=never"]);
    for target in ["x86_64-unknown-linux-gnu", "x86_64-pc-windows-msvc", "aarch64-apple-darwin"] {
        tree.args(["--target", target]);
    }
    tree.args(["--target=aarch64-linux-android", "--target=aarch64-apple-ios"]);
    // The web's own flags would need its own compiler.
    tree.arg("--target=wasm32-unknown-emscripten").env("RUSTFLAGS", "");
    Ok(process::read(&mut tree)?.lines().map(String::from).collect())
}

/// Of a choice of licences we take MIT. Any other must be looked at before it ships.
fn license_text(package: &Value) -> Result<String> {
    let (name, license) = (field(package, "name")?, field(package, "license")?);
    let text = if license == "MPL-2.0" {
        MPL.into()
    } else {
        let offers_mit = license.contains("MIT") && !license.contains("AND");
        ensure!(offers_mit, "{name} is under {license}, which licenses.rs does not know");
        let manifest = Path::new(field(package, "manifest_path")?);
        (["LICENSE-MIT", "LICENSE-MIT.md", "LICENSE"].iter())
            .find_map(|file| fs::read_to_string(manifest.with_file_name(file)).ok())
            .with_context(|| format!("{name} has no licence file"))?
    };
    Ok(text.trim().lines().map(str::trim_end).collect::<Vec<_>>().join("\n"))
}

fn field<'a>(package: &'a Value, name: &str) -> Result<&'a str> {
    package[name].as_str().with_context(|| format!("{} has no {name}", package["name"]))
}
