//! What compiling for a platform takes: Rust targets, and a linker or SDK.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::platform::Platform;
use crate::process;

/// The oldest Android that Godot 4.6 runs on.
const ANDROID_API: u32 = 24;

/// A way to compile for one platform. The default is the host's own.
#[derive(Default)]
pub struct Toolchain {
    /// Several targets are merged into one library.
    pub targets: &'static [&'static str],
    /// The variable that names the linker to cargo, and its value.
    pub linker: Option<(&'static str, PathBuf)>,
}

impl Toolchain {
    /// Fails, saying how to get it, if a piece is missing.
    pub fn find(platform: Platform) -> Result<Self> {
        let host = Platform::host()?;
        let mut linker = None;
        let targets: &[&str] = match platform {
            Platform::Linux | Platform::Windows if platform == host => &[],
            Platform::Linux => anyhow::bail!("the Linux library can be built only on Linux"),
            Platform::Windows => {
                process::require("x86_64-w64-mingw32-gcc", "install the mingw-w64 package")?;
                &["x86_64-pc-windows-gnu"]
            }
            Platform::Macos => {
                require_apple_sdk("macosx")?;
                &["aarch64-apple-darwin", "x86_64-apple-darwin"]
            }
            Platform::Android => {
                linker = Some(("CARGO_TARGET_AARCH64_LINUX_ANDROID_LINKER", android_linker(host)?));
                &["aarch64-linux-android"]
            }
            Platform::Ios => {
                require_apple_sdk("iphoneos")?;
                &["aarch64-apple-ios"]
            }
        };
        targets.iter().copied().try_for_each(require_rust_target)?;
        Ok(Self { targets, linker })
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

fn android_linker(host: Platform) -> Result<PathBuf> {
    let (folder, suffix) = match host {
        Platform::Windows => ("windows-x86_64", ".cmd"),
        Platform::Macos => ("darwin-x86_64", ""),
        _ => ("linux-x86_64", ""),
    };
    let clang = format!("aarch64-linux-android{ANDROID_API}-clang{suffix}");
    env::var_os("ANDROID_NDK_HOME")
        .map(|ndk| Path::new(&ndk).join(format!("toolchains/llvm/prebuilt/{folder}/bin/{clang}")))
        .filter(|linker| linker.is_file())
        .context(
            "the Android NDK is missing: run `sdkmanager 'ndk;29.0.14206865'` \
             and set ANDROID_NDK_HOME to its folder",
        )
}
