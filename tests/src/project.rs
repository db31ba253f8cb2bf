//! The checkout, the engine, and throwaway Godot projects.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

/// The top folder of the checkout.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// Runs `cargo xtask` with `arguments`, and returns its standard output.
pub fn xtask(arguments: &[&str]) -> String {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.arg("xtask").args(arguments).current_dir(root()).stderr(Stdio::inherit());
    let output = cargo.output().unwrap();
    assert!(output.status.success(), "cargo xtask {arguments:?} failed");
    String::from_utf8(output.stdout).unwrap()
}

/// The engine. `cargo xtask test` has set it up; under a bare `cargo test`, the first call does.
pub fn godot_bin() -> &'static Path {
    static PATH: LazyLock<PathBuf> = LazyLock::new(|| {
        std::env::var_os("GODOT4_BIN").map(PathBuf::from).unwrap_or_else(|| {
            xtask(&["build"]);
            xtask(&["godot"]).trim().into()
        })
    });
    &PATH
}

/// Makes `folder` a project with Godot's default settings, to which the addon can be added.
pub fn empty_project(folder: impl AsRef<Path>) {
    let folder = folder.as_ref();
    fs::create_dir_all(folder).unwrap();
    let settings = "config_version=5\n\n[application]\n\nconfig/name=\"Empty\"\n";
    fs::write(folder.join("project.godot"), settings).unwrap();
}

/// Copies the addon, as it is built in this checkout, into the project in `folder`.
pub fn copy_addon(folder: impl AsRef<Path>) {
    // Under a bare `cargo test`, this builds the library.
    godot_bin();
    copy_folder(root().join("godot/addons/mazewright"), folder.as_ref().join("addons/mazewright"));
}

/// Copies all that is in `from` into `to`.
pub fn copy_folder(from: impl AsRef<Path>, to: impl AsRef<Path>) {
    for entry in walkdir::WalkDir::new(&from) {
        let entry = entry.unwrap();
        let copy = to.as_ref().join(entry.path().strip_prefix(&from).unwrap());
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}
