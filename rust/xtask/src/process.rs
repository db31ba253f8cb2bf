//! Runs other programs. Progress goes to standard error, which leaves standard output to the game.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use wait_timeout::ChildExt;

use crate::paths;

/// Long enough for any step on a slow machine. It is there only to end a hang.
const TIME_LIMIT: Duration = Duration::from_secs(20 * 60);

/// What a finished program left.
pub struct Captured {
    pub succeeded: bool,
    /// Standard output and error, in the order written.
    pub text: String,
}

/// Announces a step.
pub fn step(title: &str) {
    eprintln!("==> {title}");
}

/// Announces a step that prints nothing itself, and shows its time until the result is dropped.
pub fn silent_step(title: &str) -> ProgressBar {
    step(title);
    let style = ProgressStyle::with_template("    {spinner} {elapsed}").expect("a valid template");
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}

/// `program`, to be run in the top folder of the checkout.
pub fn command(program: impl AsRef<Path>, args: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(args).current_dir(paths::root());
    command
}

pub fn cargo(args: &[&str]) -> Command {
    command(env::var_os("CARGO").unwrap_or("cargo".into()), args)
}

pub fn cargo_metadata(args: &[&str]) -> Result<serde_json::Value> {
    Ok(serde_json::from_str(&read(cargo(&["metadata", "--format-version=1"]).args(args))?)?)
}

/// Finds `program` on PATH.
pub fn find(program: &str) -> Option<PathBuf> {
    let file = format!("{program}{}", env::consts::EXE_SUFFIX);
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|folder| folder.join(&file)).find(|file| file.is_file())
}

/// Finds `program` on PATH, or fails with `remedy`.
pub fn require(program: &str, remedy: &str) -> Result<PathBuf> {
    find(program).with_context(|| format!("{program} is missing: {remedy}"))
}

/// Runs `command` on this terminal.
pub fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| cannot_start(command))?;
    ensure!(status.success(), "`{}` failed", describe(command));
    Ok(())
}

/// Runs `command`, and returns its standard output.
pub fn read(command: &mut Command) -> Result<String> {
    let output = command.stdin(Stdio::null()).output().with_context(|| cannot_start(command))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "`{}` failed: {}", describe(command), errors.trim());
    Ok(String::from_utf8(output.stdout)?)
}

/// Runs `command` out of sight, whether it succeeds or not.
pub fn capture(command: &mut Command) -> Result<Captured> {
    let log = tempfile::NamedTempFile::new()?;
    command.stdin(Stdio::null()).stdout(log.as_file().try_clone()?);
    command.stderr(log.as_file().try_clone()?);
    let mut child = command.spawn().with_context(|| cannot_start(command))?;
    let status = child.wait_timeout(TIME_LIMIT)?;
    let mut text = String::from_utf8_lossy(&fs::read(log.path())?).into_owned();
    if status.is_none() {
        child.kill()?;
        child.wait()?;
        text += &format!("\nERROR: still running after {} s", TIME_LIMIT.as_secs());
    }
    Ok(Captured { succeeded: status.is_some_and(|status| status.success()), text })
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem().unwrap_or_default();
    let words: Vec<_> = [program].into_iter().chain(command.get_args()).collect();
    words.join(" ".as_ref()).to_string_lossy().into()
}
