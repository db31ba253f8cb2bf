//! Runs Godot, or an exported game, with a time limit and a private `user://`.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

use crate::{Screen, godot_bin, log, root};

const POLL: Duration = Duration::from_millis(10);

/// A launch being described. It is headless, and as fast as the CPU allows, unless given a screen.
pub struct Godot {
    command: Command,
    user_args: Vec<String>,
    home: Option<PathBuf>,
    display: Option<String>,
    fixed_fps: Option<u32>,
    timeout: Duration,
}

impl Godot {
    /// The engine, on this checkout's project.
    pub fn game() -> Self {
        Self::project(root().join("godot"))
    }

    /// The engine, on the project in `folder`.
    pub fn project(folder: impl AsRef<Path>) -> Self {
        Self::program(godot_bin()).arg("--path").arg(folder.as_ref())
    }

    /// An exported game, or the bare engine.
    pub fn program(path: impl AsRef<Path>) -> Self {
        Self {
            command: Command::new(path.as_ref()),
            user_args: Vec::new(),
            home: None,
            display: None,
            fixed_fps: Some(60),
            timeout: Duration::from_secs(600),
        }
    }

    /// Adds an argument for the engine.
    pub fn arg(mut self, argument: impl AsRef<OsStr>) -> Self {
        self.command.arg(argument);
        self
    }

    /// Adds arguments for the engine.
    pub fn args(mut self, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Self {
        self.command.args(arguments);
        self
    }

    /// Adds arguments after `--`.
    pub fn user_args(mut self, arguments: impl IntoIterator<Item: ToString>) -> Self {
        self.user_args.extend(arguments.into_iter().map(|argument| argument.to_string()));
        self
    }

    /// Sets an environment variable.
    pub fn env(mut self, name: &str, value: impl AsRef<OsStr>) -> Self {
        self.command.env(name, value);
        self
    }

    /// Keeps `user://` and the editor's settings under `folder`, so that launches can share them.
    pub fn home(mut self, folder: impl AsRef<Path>) -> Self {
        self.home = Some(folder.as_ref().into());
        self
    }

    /// Opens a real window on `screen`.
    pub fn on(mut self, screen: &Screen) -> Self {
        self.display = Some(screen.display().into());
        self
    }

    /// Replaces the headless rate of 60 frames a game second. `None` runs in real time.
    pub fn fixed_fps(mut self, rate: Option<u32>) -> Self {
        self.fixed_fps = rate;
        self
    }

    /// Replaces the limit of ten minutes, which is there only to end a hang.
    pub fn timeout(mut self, seconds: u64) -> Self {
        self.timeout = Duration::from_secs(seconds);
        self
    }

    /// Imports the project, as the editor does when it first opens it.
    pub fn import(self) -> Log {
        self.arg("--import").run()
    }

    /// Runs to the end, and panics unless the status is 0 and the log clean.
    pub fn run(self) -> Log {
        let log = self.spawn().wait();
        log.assert_clean();
        assert!(log.status.success(), "Godot ended with {}:\n{}", log.status, log.text);
        log
    }

    /// Starts the process. Dropping the result kills it.
    pub fn spawn(mut self) -> Running {
        let scratch = tempfile::tempdir().unwrap();
        let home = self.home.unwrap_or_else(|| scratch.path().into());
        for name in ["HOME", "APPDATA", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"] {
            self.command.env(name, &home);
        }
        match &self.display {
            Some(display) => self.command.env("DISPLAY", display).args(["--audio-driver", "Dummy"]),
            None => {
                let rate = self.fixed_fps.map(|rate| ["--fixed-fps".into(), rate.to_string()]);
                self.command.arg("--headless").args(rate.into_iter().flatten())
            }
        };
        if !self.user_args.is_empty() {
            self.command.arg("--").args(&self.user_args);
        }
        let file = File::create(scratch.path().join("log")).unwrap();
        self.command.stdin(Stdio::null()).stdout(file.try_clone().unwrap()).stderr(file);
        let child = self.command.spawn().unwrap_or_else(|why| panic!("{:?}: {why}", self.command));
        Running { child, scratch, deadline: Instant::now() + self.timeout }
    }
}

/// A live process.
pub struct Running {
    child: Child,
    scratch: TempDir,
    deadline: Instant,
}

impl Running {
    /// Standard output and error so far.
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&fs::read(self.scratch.path().join("log")).unwrap()).into()
    }

    /// Whether the process has ended.
    pub fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    /// Waits until the log contains `phrase`.
    pub fn wait_for(&mut self, phrase: &str) {
        self.wait_until(phrase, |log| log.contains(phrase));
    }

    /// Polls `condition` with the log so far. Panics, naming `what`, if the process ends first.
    pub fn wait_until(&mut self, what: &str, mut condition: impl FnMut(&str) -> bool) {
        loop {
            let ended = self.has_ended();
            if condition(&self.text()) {
                return;
            }
            assert!(!ended, "Godot ended before {what}:\n{}", self.text());
            self.pause(what);
        }
    }

    /// Waits for the end.
    pub fn wait(mut self) -> Log {
        while !self.has_ended() {
            self.pause("Godot to end");
        }
        Log { status: self.child.wait().unwrap(), text: self.text() }
    }

    /// Ends the process at once, with no chance to tidy up.
    pub fn kill(mut self) -> Log {
        self.child.kill().unwrap();
        self.wait()
    }

    fn pause(&self, what: &str) {
        assert!(Instant::now() < self.deadline, "timed out waiting for {what}:\n{}", self.text());
        thread::sleep(POLL);
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// What a finished process left.
pub struct Log {
    /// How it ended.
    pub status: ExitStatus,
    /// Its standard output and error.
    pub text: String,
}

impl Log {
    /// The errors, warnings, panics and leaks that were logged.
    pub fn problems(&self) -> Vec<String> {
        log::problems(&self.text)
    }

    /// Panics if there is any problem.
    pub fn assert_clean(&self) {
        let problems = self.problems();
        assert!(problems.is_empty(), "{}\nGodot logged:\n{}", self.text, problems.join("\n"));
    }

    /// Each line that is a JSON object, as `--autoplay` prints.
    pub fn json_lines(&self) -> Vec<Value> {
        let lines = self.text.lines().filter(|line| line.starts_with('{'));
        lines.map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
