//! Any bytes as the game's run, scores, settings, progress and ghost.

#![no_main]

use std::cell::RefCell;

use mazewright_fuzz::GameReader;

thread_local!(static GAME: RefCell<GameReader> = RefCell::new(GameReader::start("read_saves")));

fn read(bytes: &[u8]) {
    GAME.with_borrow_mut(|game| game.read(bytes));
}

// The first read waits for the engine to start, which must not count as a hang.
libfuzzer_sys::fuzz_target!(init: read(b""), |bytes: &[u8]| read(bytes));
