//! Any text through `Level::from_text`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(level) = mazewright::Level::from_text(text) {
        mazewright_fuzz::exercise(&level);
    }
});
