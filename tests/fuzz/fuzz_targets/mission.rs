//! Any text through `Mission::from_json`.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    mazewright_fuzz::read_mission(text);
});
