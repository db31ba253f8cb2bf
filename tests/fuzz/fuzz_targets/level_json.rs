//! Any text through `Level::from_json`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = mazewright::Level::from_json(text) {
        mazewright_fuzz::exercise(&level);
    }
});
