//! The systems and processors that the addon has a library for.

use std::env::consts::{ARCH, OS};

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Target {
    /// x86-64
    Linux,
    LinuxArm64,
    /// x86-64
    Windows,
    WindowsArm64,
    /// Universal
    Macos,
    /// arm64
    Android,
    AndroidArm32,
    #[value(name = "android-x86_64")]
    AndroidX86_64,
    /// arm64
    Ios,
    /// Without threads
    Web,
}

impl Target {
    /// The machine that this is running on.
    pub fn host() -> Result<Self> {
        match (OS, ARCH) {
            ("linux", "x86_64") => Ok(Self::Linux),
            ("linux", "aarch64") => Ok(Self::LinuxArm64),
            ("windows", "x86_64") => Ok(Self::Windows),
            ("windows", "aarch64") => Ok(Self::WindowsArm64),
            ("macos", _) => Ok(Self::Macos),
            _ => bail!(
                "{OS} on {ARCH} is not supported: use Linux, macOS or Windows, on x86-64 or arm64"
            ),
        }
    }

    pub fn has_editor(self) -> bool {
        use Target::*;
        matches!(self, Linux | LinuxArm64 | Windows | WindowsArm64 | Macos)
    }

    /// Its folder in the addon's `bin/`.
    pub fn folder(self) -> &'static str {
        match self {
            Self::Linux => "linux-x86_64",
            Self::LinuxArm64 => "linux-arm64",
            Self::Windows => "windows-x86_64",
            Self::WindowsArm64 => "windows-arm64",
            Self::Macos => "macos",
            Self::Android => "android-arm64",
            Self::AndroidArm32 => "android-arm32",
            Self::AndroidX86_64 => "android-x86_64",
            Self::Ios => "ios-arm64",
            Self::Web => "web",
        }
    }

    pub fn file(self) -> &'static str {
        match self {
            Self::Windows | Self::WindowsArm64 => "mazewright_godot.dll",
            Self::Macos | Self::Ios => "libmazewright_godot.dylib",
            Self::Web => "mazewright_godot.wasm",
            _ => "libmazewright_godot.so",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;
    use std::fs;

    use clap::ValueEnum;

    use super::*;
    use crate::paths;

    #[test]
    fn the_addon_lists_exactly_the_libraries_that_can_be_built() {
        let mut buildable = BTreeSet::new();
        for target in Target::value_variants() {
            for purpose in target.has_editor().then_some("editor").into_iter().chain(["game"]) {
                buildable.insert(format!("bin/{}/{purpose}/{}", target.folder(), target.file()));
            }
        }
        let manifest = fs::read_to_string(paths::addon().join("mazewright.gdextension")).unwrap();
        let listed = manifest.split('"').filter(|value| value.starts_with("bin/"));
        assert_eq!(listed.map(String::from).collect::<BTreeSet<_>>(), buildable);
    }

    #[test]
    fn the_workflow_builds_every_library() {
        let workflow = paths::root().join(".github/workflows/build.yml");
        let workflow = fs::read_to_string(workflow).unwrap();
        let lists = workflow.lines().filter_map(|line| line.split_once(" libraries: "));
        let built: BTreeSet<_> = (lists.flat_map(|(_, names)| names.split_whitespace()))
            .map(|name| Target::from_str(name, false).unwrap().folder())
            .collect();
        assert_eq!(built, Target::value_variants().iter().map(|target| target.folder()).collect());
    }
}
