//! Finds or installs the compilers for browsers: one release of Rust, and Emscripten.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, ensure};

use super::Toolchain;
use crate::{paths, process};

/// Pinned, because the build takes unstable options, which any release may drop.
const RUST: &str = "1.94.0";
const EMSCRIPTEN: &str = "4.0.9";
const EMCC: &str = if cfg!(windows) { "emcc.bat" } else { "emcc" };

/// Fails, saying how to get them, if the compilers can be neither found nor installed.
pub fn check() -> Result<()> {
    let has_conda = micromamba().is_some();
    let mut missing = Vec::new();
    if !has_conda && process::find("rustup").is_none() {
        missing.push(format!("Rust {RUST} with its source is missing: install rustup"));
    }
    if !has_conda && users_emscripten().is_none() {
        missing.push(format!(
            "Emscripten is missing: get emsdk, run `emsdk install {EMSCRIPTEN}` and \
             `emsdk activate {EMSCRIPTEN}`, and set EMSDK to its folder; or install micromamba"
        ));
    }
    ensure!(missing.is_empty(), "{}", missing.join("\n  "));
    Ok(())
}

pub fn obtain() -> Result<Toolchain> {
    check()?;
    let rust = rust()?;
    let mut variables = vec![
        ("RUSTC".into(), rust.join("rustc").into()),
        ("RUSTC_BOOTSTRAP".into(), OsString::from("1")),
    ];
    let emscripten = match users_emscripten() {
        Some(folder) => folder,
        None => {
            // This skips the wasm-opt that comes with it, which is too old for Rust's output.
            variables.push(("EMCC_CFLAGS".into(), "-O1".into()));
            from_conda("emscripten", EMSCRIPTEN, &["emscripten"])?
        }
    };
    // Last, so that the linker and Python that come with it don't displace the system's.
    let path = env::var_os("PATH").unwrap_or_default();
    variables.push(("PATH".into(), env::join_paths(env::split_paths(&path).chain([emscripten]))?));
    // The standard library is compiled too, as the ready-made one unwinds.
    let cargo = process::command(rust.join("cargo"), &["-Zbuild-std=std,panic_abort"]);
    Ok(Toolchain { triples: &["wasm32-unknown-emscripten"], variables, cargo: Some(cargo) })
}

/// The folder of `rustc` and `cargo`: rustup's if it has or can get them, or else conda-forge's.
fn rust() -> Result<PathBuf> {
    if let Some(folder) = from_rustup() {
        return Ok(folder);
    }
    let conda = || from_conda("rust", RUST, &["rust", "rust-src"]);
    if process::find("rustup").is_none() || paths::is_cached(&conda_name("rust", RUST)) {
        return conda();
    }
    process::step(&format!("Installing Rust {RUST} for the web"));
    let options = ["--profile", "minimal", "--component", "rust-src", "--no-self-update"];
    let mut install = process::command("rustup", &["toolchain", "install", RUST]);
    let installed = process::run(install.args(options));
    match from_rustup() {
        Some(folder) => Ok(folder),
        None if micromamba().is_some() => conda(),
        None => installed.and(Err(anyhow::anyhow!("rustup did not install Rust {RUST}"))),
    }
}

fn from_rustup() -> Option<PathBuf> {
    let mut which = process::command("rustup", &["which", "--toolchain", RUST, "rustc"]);
    let rustc = process::read(which.env("RUSTUP_AUTO_INSTALL", "0")).ok()?;
    let folder = Path::new(rustc.trim()).parent()?;
    folder.with_file_name("lib").join("rustlib/src").exists().then(|| folder.into())
}

/// The folder of an `emcc` that is on PATH, or in the emsdk that `EMSDK` names.
fn users_emscripten() -> Option<PathBuf> {
    let emsdk = env::var_os("EMSDK").map(|emsdk| Path::new(&emsdk).join("upstream/emscripten"));
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path).chain(emsdk).find(|folder| folder.join(EMCC).is_file())
}

fn micromamba() -> Option<Command> {
    // conda-forge's packages for Windows are laid out differently.
    process::find("micromamba").filter(|_| cfg!(unix)).map(|path| process::command(path, &[]))
}

fn conda_name(name: &str, version: &str) -> String {
    format!("{name}-{version}-conda")
}

/// The folder of the programs in `packages`, which are installed in the user's cache at first.
fn from_conda(name: &str, version: &str, packages: &[&str]) -> Result<PathBuf> {
    let folder = paths::cached(&conda_name(name, version), |folder| {
        let _spinner = process::silent_step(&format!("Installing {name} {version} for the web"));
        // micromamba wants to make the folder itself.
        paths::remove(folder)?;
        let options = ["create", "--yes", "--quiet", "--override-channels", "-c", "conda-forge"];
        let mut create = process::command("micromamba", &options);
        create.arg("--prefix").arg(folder);
        process::run(create.args(packages.iter().map(|package| format!("{package}={version}"))))
    })?;
    Ok(folder.join("bin"))
}
