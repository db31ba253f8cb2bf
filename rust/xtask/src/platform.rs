//! The systems that the game and the addon are built for.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    Macos,
    Android,
    Ios,
}

impl Platform {
    /// The system that this is running on.
    pub fn host() -> Result<Self> {
        match (OS, ARCH) {
            ("linux", "x86_64" | "aarch64") => Ok(Self::Linux),
            ("windows", "x86_64") => Ok(Self::Windows),
            ("macos", _) => Ok(Self::Macos),
            _ => bail!("{OS} on {ARCH} is not supported: use Linux, macOS, or Windows on x86-64"),
        }
    }

    /// Its name, and that of its export preset.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Android => "Android",
            Self::Ios => "iOS",
        }
    }

    pub fn has_editor(self) -> bool {
        !matches!(self, Self::Android | Self::Ios)
    }

    /// Its folder in the addon's `bin/`.
    pub fn library_folder(self) -> &'static str {
        match self {
            Self::Linux if ARCH == "aarch64" => "linux-arm64",
            Self::Linux => "linux-x86_64",
            Self::Windows => "windows-x86_64",
            Self::Macos => "macos",
            Self::Android => "android-arm64",
            Self::Ios => "ios-arm64",
        }
    }

    pub fn library_file(self) -> &'static str {
        match self {
            Self::Linux | Self::Android => "libmazewright_godot.so",
            Self::Windows => "mazewright_godot.dll",
            Self::Macos | Self::Ios => "libmazewright_godot.dylib",
        }
    }
}
