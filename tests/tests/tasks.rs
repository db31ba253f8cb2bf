//! How `cargo xtask` chooses a Godot, and what it says when something is missing.

#![cfg(target_os = "linux")]
#![allow(clippy::unwrap_used)]

use std::env;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use mazewright_tests::{TempDir, root, tempdir};

const CACHED: [(&str, &str); 2] = [
    ("godot-debian", "root/usr/bin/godot"),
    ("godot-4.6.3-stable", "Godot_v4.6.3-stable_linux.x86_64"),
];

/// A user's folders, with a stand-in for Godot already in the cache so that nothing is downloaded.
struct Machine(TempDir);

impl Machine {
    fn new() -> Self {
        let machine = Self(tempdir().unwrap());
        for (folder, program) in CACHED {
            machine.write(&format!("cache/cinderball/{folder}/installed"), "");
            machine.godot(&format!("cache/cinderball/{folder}/{program}"), "4.6.3");
        }
        machine
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    fn godot(&self, name: &str, version: &str) -> PathBuf {
        self.write(name, &format!("#!/bin/sh\necho {version}.stable.official.0\n"))
    }

    /// Puts this version on PATH, ahead of any real Godot.
    fn godot_on_path(&self, version: &str) -> PathBuf {
        self.godot("bin/godot", version);
        self.godot("bin/godot4", version)
    }

    fn xtask(&self, arguments: &[&str]) -> Command {
        let folder = self.0.path().display();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["--quiet", "xtask"]).args(arguments).current_dir(root());
        cargo.env("PATH", format!("{folder}/bin:{}", env::var("PATH").unwrap()));
        cargo.env("XDG_CACHE_HOME", format!("{folder}/cache"));
        cargo.env("XDG_DATA_HOME", format!("{folder}/data"));
        cargo.env("XDG_CONFIG_HOME", format!("{folder}/config"));
        for name in ["GODOT4_BIN", "ANDROID_HOME", "ANDROID_NDK_HOME", "DISPLAY", "WAYLAND_DISPLAY"]
        {
            cargo.env_remove(name);
        }
        cargo
    }
}

fn chosen(output: &Output) -> PathBuf {
    assert!(output.status.success(), "{output:?}");
    String::from_utf8_lossy(&output.stdout).trim().into()
}

fn assert_refuses(command: &mut Command, lines: usize, phrases: &[&str]) {
    let output = command.output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success(), "{message}");
    assert_eq!(message.lines().count(), lines, "{message}");
    assert!(phrases.iter().all(|phrase| message.contains(phrase)), "{message}");
}

#[test]
fn godot_comes_from_the_variable_then_the_path_then_the_cache() {
    let machine = Machine::new();
    let (named, on_path) = (machine.godot("my godot", "4.10"), machine.godot_on_path("4.6"));
    let output = machine.xtask(&["godot"]).env("GODOT4_BIN", &named).output().unwrap();
    assert_eq!(chosen(&output), named);
    assert_eq!(chosen(&machine.xtask(&["godot"]).output().unwrap()), on_path);

    machine.godot_on_path("3.5.1");
    let output = machine.xtask(&["godot"]).output().unwrap();
    assert!(chosen(&output).starts_with(machine.0.path().join("cache")));
    assert!(String::from_utf8_lossy(&output.stderr).contains("too old"));
}

#[test]
fn a_wrong_godot_gets_one_line_with_the_remedy() {
    let machine = Machine::new();
    for (godot, cause) in [
        (machine.godot("old", "4.5.2"), "4.5.2.stable, which is too old"),
        (machine.write("other", "#!/bin/sh\necho hello\n"), "does not report a Godot version"),
        (machine.0.path().join("absent"), "cannot start"),
    ] {
        let phrases = ["GODOT4_BIN", cause, "Godot 4.6 or later"];
        assert_refuses(machine.xtask(&["build"]).env("GODOT4_BIN", godot), 1, &phrases);
    }
}

#[test]
fn playing_with_no_screen_gets_one_line() {
    assert_refuses(&mut Machine::new().xtask(&["play"]), 1, &["no screen", "xvfb-run"]);
}

#[test]
fn an_export_names_each_missing_piece_and_how_to_get_it() {
    let machine = Machine::new();
    machine.godot_on_path("4.6.3");
    let template = ["4.6.3.stable/linux_release.x86_64", "cargo xtask templates"];
    assert_refuses(&mut machine.xtask(&["export", "linux"]), 1, &template);
    assert_refuses(&mut machine.xtask(&["export", "macos"]), 3, &["macos.zip", "SDK", "Xcode"]);

    machine.write("data/godot/export_templates/4.6.3.stable/ios.zip", "");
    assert_refuses(&mut machine.xtask(&["export", "ios"]), 1, &["iphoneos SDK", "Xcode"]);

    let mut android = machine.xtask(&["export", "android"]);
    android
        .env("ANDROID_HOME", machine.0.path())
        .env_remove("JAVA_HOME")
        .env_remove("GODOT_ANDROID_KEYSTORE_RELEASE_PATH");
    let pieces =
        ["android_release.apk", "ANDROID_NDK_HOME", "ANDROID_HOME", "JAVA_HOME", "keytool"];
    assert_refuses(&mut android, 6, &pieces);
}

#[test]
fn androids_tools_are_looked_for_where_the_editors_settings_say() {
    let machine = Machine::new();
    machine.godot_on_path("4.6.3");
    for file in ["sdk/platform-tools/adb", "sdk/build-tools/36.1.0/apksigner", "jdk/bin/java"] {
        machine.write(file, "");
    }
    let clang = "toolchains/llvm/prebuilt/linux-x86_64/bin/aarch64-linux-android24-clang";
    machine.write(&format!("sdk/ndk/29.0.14206865/{clang}"), "");
    let (sdk, jdk) = (machine.0.path().join("sdk"), machine.0.path().join("old \"jdk\""));
    let settings = format!(
        "[resource]\nexport/android/java_sdk_path = {jdk:?}\r\nexport/android/android_sdk_path = {sdk:?}\n"
    );
    machine.write("config/godot/editor_settings-4.6.tres", &settings);

    let mut android = machine.xtask(&["export", "android"]);
    let output = android.env("JAVA_HOME", machine.0.path().join("jdk")).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(!message.contains("SDK is missing") && !message.contains("NDK"), "{message}");
    // Godot would ignore the variable.
    assert!(
        message.contains("correct java_sdk_path") && message.contains("old \"jdk\""),
        "{message}"
    );
}

#[test]
fn a_web_export_names_its_template_and_compilers_unless_it_can_install_those() {
    let machine = Machine::new();
    machine.godot_on_path("4.6.3");
    // The task itself, as cargo needs the PATH that this takes away.
    assert!(machine.xtask(&["godot"]).output().unwrap().status.success());
    let program = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("debug/xtask");
    let export = || {
        let mut xtask = Command::new(&program);
        xtask.args(["export", "web"]).env_clear().env("HOME", machine.0.path());
        xtask.env("PATH", machine.0.path().join("bin"));
        xtask
    };
    let template = "web_dlink_nothreads_release.zip";
    assert_refuses(&mut export(), 4, &[template, "install rustup", "emsdk install 4.0.9"]);

    machine.write("emsdk/upstream/emscripten/emcc", "");
    let emsdk = machine.0.path().join("emsdk");
    assert_refuses(export().env("EMSDK", emsdk), 3, &[template, "install rustup"]);
    machine.write("bin/micromamba", "");
    assert_refuses(&mut export(), 1, &[template, "cargo xtask templates"]);
}
