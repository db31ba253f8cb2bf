//! What compiling for a target takes: Rust's standard library for it, and a linker or SDK.

pub mod android;
mod web;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use crate::process;
use crate::target::Target;

/// A way to compile for one target. The default is the host's own.
#[derive(Default)]
pub struct Toolchain {
    /// Rust's names for the target. Several are merged into one library.
    pub triples: &'static [&'static str],
    variables: Vec<(String, OsString)>,
    /// Another cargo than the one that runs this task, with its first arguments.
    cargo: Option<Command>,
}

impl Toolchain {
    /// Fails, saying how to get it, if a piece is missing that [`Self::obtain`] cannot install.
    pub fn check(target: Target) -> Result<()> {
        match target {
            Target::Web => web::check(),
            _ => Self::obtain(target).map(drop),
        }
    }

    pub fn obtain(target: Target) -> Result<Self> {
        use Target::*;
        let mut linker = None;
        let triples: &[&str] = match (target, Target::host()?) {
            (Web, _) => return web::obtain(),
            (Macos, _) => {
                require_apple_sdk("macosx")?;
                &["aarch64-apple-darwin", "x86_64-apple-darwin"]
            }
            (Ios, _) => {
                require_apple_sdk("iphoneos")?;
                &["aarch64-apple-ios"]
            }
            (_, host) if target == host => &[],
            (Windows, WindowsArm64) => &["x86_64-pc-windows-msvc"],
            (WindowsArm64, Windows) => &["aarch64-pc-windows-msvc"],
            (Windows, _) => {
                process::require("x86_64-w64-mingw32-gcc", "install the mingw-w64 package")?;
                &["x86_64-pc-windows-gnu"]
            }
            (WindowsArm64, _) => bail!("the windows-arm64 library can be built only on Windows"),
            (Linux | LinuxArm64, _) => {
                bail!("the {} library can be built only on such a machine", target.folder())
            }
            (Android, _) => {
                linker = Some(android::linker("aarch64-linux-android")?);
                &["aarch64-linux-android"]
            }
            (AndroidArm32, _) => {
                linker = Some(android::linker("armv7a-linux-androideabi")?);
                &["armv7-linux-androideabi"]
            }
            (AndroidX86_64, _) => {
                linker = Some(android::linker("x86_64-linux-android")?);
                &["x86_64-linux-android"]
            }
        };
        triples.iter().copied().try_for_each(require_rust_target)?;
        let variable = |linker| {
            let triple = triples[0].replace('-', "_").to_uppercase();
            (format!("CARGO_TARGET_{triple}_LINKER"), OsString::from(linker))
        };
        Ok(Self { triples, variables: linker.map(variable).into_iter().collect(), cargo: None })
    }

    /// `cargo build` for the target.
    pub fn into_build(self) -> Command {
        let mut cargo = self.cargo.unwrap_or_else(|| process::cargo(&[]));
        cargo.arg("build").args(self.triples.iter().flat_map(|triple| ["--target", triple]));
        cargo.envs(self.variables);
        cargo
    }
}

fn require_rust_target(target: &str) -> Result<()> {
    let mut rustc = process::command("rustc", &["--print", "target-libdir", "--target", target]);
    let installed = Path::new(process::read(&mut rustc)?.trim()).exists();
    ensure!(installed, "the Rust target {target} is missing: run `rustup target add {target}`");
    Ok(())
}

fn require_apple_sdk(sdk: &str) -> Result<()> {
    let found = process::read(&mut process::command("xcrun", &["--sdk", sdk, "--show-sdk-path"]));
    ensure!(found.is_ok(), "Apple's {sdk} SDK is missing: build on a Mac with Xcode installed");
    Ok(())
}
