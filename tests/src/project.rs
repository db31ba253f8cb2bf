//! Where the checkout and the engine are.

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
