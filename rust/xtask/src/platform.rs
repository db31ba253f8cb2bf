//! The systems that the game is exported to.

use crate::target::Target;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Platform {
    Linux,
    Windows,
    Macos,
    Android,
    Ios,
    Web,
}

impl Platform {
    /// Its name, and that of its export preset.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "Linux",
            Self::Windows => "Windows",
            Self::Macos => "macOS",
            Self::Android => "Android",
            Self::Ios => "iOS",
            Self::Web => "Web",
        }
    }

    /// The library that its preset exports.
    pub fn target(self) -> Target {
        match self {
            Self::Linux => Target::Linux,
            Self::Windows => Target::Windows,
            Self::Macos => Target::Macos,
            Self::Android => Target::Android,
            Self::Ios => Target::Ios,
            Self::Web => Target::Web,
        }
    }
}
