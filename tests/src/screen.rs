//! A private X server, with real key presses and clicks through `xdotool`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A virtual screen, closed on drop. It has no window manager, so keys go to the window under the
/// pointer, which starts in the middle.
pub struct Screen {
    server: Child,
    display: String,
}

impl Screen {
    /// Starts Xvfb on a free display.
    pub fn new(width: u32, height: u32) -> Self {
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{width}x{height}x24"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("window tests need Xvfb: apt-get install xvfb");
        let mut number = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut number).unwrap();
        assert!(!number.is_empty(), "Xvfb did not start");
        Self { server, display: format!(":{}", number.trim()) }
    }

    /// The value of `DISPLAY`.
    pub fn display(&self) -> &str {
        &self.display
    }

    /// Presses and releases a key, named as in X: `Return`, `Left`, `ctrl+z`.
    pub fn tap(&self, key: &str) {
        self.xdotool(&["key", key]);
    }

    /// Presses a key and keeps it down.
    pub fn hold(&self, key: &str) {
        self.xdotool(&["keydown", key]);
    }

    /// Lets a key go.
    pub fn release(&self, key: &str) {
        self.xdotool(&["keyup", key]);
    }

    /// Clicks the left button at a place on the screen.
    pub fn click(&self, x: i32, y: i32) {
        self.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    /// Runs any `xdotool` command, and returns what it prints.
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        self.run("xdotool", arguments)
    }

    /// Saves the whole screen. Needs ImageMagick.
    pub fn screenshot(&self, png: impl AsRef<Path>) {
        self.run("import", &["-window", "root", png.as_ref().to_str().unwrap()]);
    }

    fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = Command::new(program).args(arguments).env("DISPLAY", &self.display).output();
        let output = output.unwrap_or_else(|why| panic!("window tests need {program}: {why}"));
        assert!(output.status.success(), "{program} {arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // A plain signal lets the server remove its socket.
        let _ = Command::new("kill").arg(self.server.id().to_string()).status();
        let _ = self.server.wait();
    }
}
