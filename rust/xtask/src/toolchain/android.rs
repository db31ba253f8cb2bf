//! Finds Android's tools where Godot will look for them.

use std::env::{self, consts::OS};
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::paths;

/// The oldest Android that Godot 4.6 runs on.
const API: u32 = 24;
const KEYSTORE: &str = "GODOT_ANDROID_KEYSTORE_RELEASE";
const SETTINGS_PAGE: &str = "Editor Settings > Export > Android";

/// A folder that the editor's settings name, or else a variable.
struct Place {
    folder: Option<PathBuf>,
    /// How to name another.
    remedy: String,
}

impl Place {
    /// Once Godot has saved its settings, it no longer reads the variable.
    fn find(setting: &str, variable: &str) -> Self {
        match editor_setting(setting) {
            Some(folder) => Self {
                remedy: format!("correct {setting} (\"{folder}\") under {SETTINGS_PAGE}"),
                folder: Some(folder.into()),
            },
            None => Self {
                remedy: format!("set {variable} to its folder"),
                folder: env::var_os(variable).map(PathBuf::from),
            },
        }
    }

    fn holds(&self, entry: &str) -> bool {
        self.folder.as_ref().is_some_and(|folder| folder.join(entry).exists())
    }
}

fn sdk() -> Place {
    let mut sdk = Place::find("android_sdk_path", "ANDROID_HOME");
    // Where Android Studio puts it.
    sdk.folder = sdk.folder.or_else(|| match OS {
        "windows" => Some(dirs::data_local_dir()?.join("Android/Sdk")),
        "macos" => Some(dirs::home_dir()?.join("Library/Android/sdk")),
        _ => Some(dirs::home_dir()?.join("Android/Sdk")),
    });
    sdk
}

/// What Godot lacks to pack and sign a game, each with its remedy.
pub fn missing_for_export() -> Vec<String> {
    let (sdk, java) = (sdk(), Place::find("java_sdk_path", "JAVA_HOME"));
    let has_key = ["PATH", "USER", "PASSWORD"]
        .iter()
        .all(|part| env::var_os(format!("{KEYSTORE}_{part}")).is_some());
    let pieces = [
        (
            sdk.holds("platform-tools") && sdk.holds("build-tools"),
            format!(
                "the Android SDK is missing: run `sdkmanager platform-tools 'build-tools;36.1.0'` \
                 and {}",
                sdk.remedy
            ),
        ),
        (java.holds("bin"), format!("Java is missing: install JDK 17 and {}", java.remedy)),
        (
            has_key,
            format!(
                "the signing key is missing: make one with `keytool -genkeypair` \
                 and set {KEYSTORE}_PATH, _USER and _PASSWORD"
            ),
        ),
    ];
    pieces.into_iter().filter_map(|(present, remedy)| (!present).then_some(remedy)).collect()
}

/// The clang for `processor` in the NDK that `ANDROID_NDK_HOME` names, or else in the SDK's newest.
pub fn linker(processor: &str) -> Result<PathBuf> {
    let (host, suffix) = match OS {
        "windows" => ("windows-x86_64", ".cmd"),
        "macos" => ("darwin-x86_64", ""),
        _ => ("linux-x86_64", ""),
    };
    let newest = || {
        let ndks = fs::read_dir(sdk().folder?.join("ndk")).ok()?;
        ndks.flatten().map(|ndk| ndk.path()).max()
    };
    let clang = format!("toolchains/llvm/prebuilt/{host}/bin/{processor}{API}-clang{suffix}");
    (env::var_os("ANDROID_NDK_HOME").map(PathBuf::from).or_else(newest))
        .map(|ndk| ndk.join(clang))
        .filter(|linker| linker.is_file())
        .context(
            "the Android NDK is missing: run `sdkmanager 'ndk;29.0.14206865'`, \
             or set ANDROID_NDK_HOME to its folder",
        )
}

/// A text under `export/android/` in the settings of the newest Godot 4 that has saved any.
fn editor_setting(name: &str) -> Option<String> {
    let folder = dirs::config_dir()?.join(paths::GODOT_FOLDER);
    let mut versions = (3..20).rev().map(|minor| format!("editor_settings-4.{minor}.tres"));
    let settings = versions.find_map(|file| fs::read_to_string(folder.join(file)).ok())?;
    let key = format!("export/android/{name} = ");
    // Godot quotes a path as JSON does.
    serde_json::from_str(settings.lines().find_map(|line| line.strip_prefix(&key))?).ok()
}
