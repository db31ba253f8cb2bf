//! Hands the fuzzer's input to the game's readers, which are GDScript, in a running engine.

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{BufRead, BufReader, Lines, PipeReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU8, Ordering};

use mazewright_tests::{godot_bin, problems, root};

const MEMORY_CAP: &str = "--data=1000000000";
/// Godot's JSON parser warns of a number such as 1e999 before anyone can check it.
const UNAVOIDABLE: &str = "Exponent too high";

/// libFuzzer cannot see into GDScript. It keeps each input that raises a new one of these
/// counters, and so each that draws a new kind of answer from the game.
#[allow(unsafe_code, reason = "libFuzzer finds the counters by their section")]
#[cfg_attr(target_os = "linux", unsafe(link_section = "__libfuzzer_extra_counters"))]
static ANSWERS: [AtomicU8; 1 << 16] = [const { AtomicU8::new(0) }; _];

/// The engine on `godot/tests/fuzz/reader.tscn`. It quits when the fuzzer's end closes its input.
pub struct GameReader {
    engine: Child,
    log: Lines<BufReader<PipeReader>>,
}

impl GameReader {
    /// `reader` is a method of that scene's script.
    pub fn start(reader: &str) -> Self {
        let (log, writer) = std::io::pipe().unwrap();
        let mut command = Command::new("prlimit");
        command.arg(MEMORY_CAP).arg(godot_bin()).arg("--path").arg(root().join("godot"));
        command.args([
            "--headless",
            "--fixed-fps",
            "60",
            "res://tests/fuzz/reader.tscn",
            "--",
            reader,
        ]);
        command.stdin(Stdio::piped()).stdout(writer.try_clone().unwrap()).stderr(writer);
        Self { engine: command.spawn().unwrap(), log: BufReader::new(log).lines() }
    }

    /// Panics if the engine logs a fault or dies.
    pub fn read(&mut self, input: &[u8]) {
        let mut line = String::from("input ");
        input.iter().for_each(|byte| write!(line, "{byte:02x}").unwrap());
        self.engine.stdin.as_ref().unwrap().write_all((line + "\n").as_bytes()).unwrap();
        let mut answer = String::new();
        while !answer.ends_with("done\n") {
            let line = self.log.next().unwrap_or_else(|| panic!("the engine died:\n{answer}"));
            answer += &(line.unwrap() + "\n");
        }
        assert!(problems(&answer).iter().all(|fault| fault.contains(UNAVOIDABLE)), "{answer}");
        answer.lines().for_each(count);
    }
}

/// Only plain words count: paths, numbers and quoted input would make every answer new.
fn count(answer: &str) {
    let mut hasher = DefaultHasher::new();
    let is_plain = |word: &&str| word.chars().all(|sign| sign.is_ascii_alphabetic() || sign == '_');
    answer.split([' ', '(', ')', ':']).filter(is_plain).for_each(|word| word.hash(&mut hasher));
    ANSWERS[usize::from(hasher.finish() as u16)].store(1, Ordering::Relaxed);
}
