//! Any bytes as a typed seed code.

#![no_main]

use std::cell::RefCell;

use mazewright_fuzz::GameReader;

thread_local!(static GAME: RefCell<GameReader> = RefCell::new(GameReader::start("read_seed_codes")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| GAME.with_borrow_mut(|game| game.read(bytes)));
