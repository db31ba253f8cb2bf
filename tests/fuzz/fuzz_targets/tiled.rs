//! Any text through the command's reader of Tiled maps.

#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    mazewright_fuzz::read_tiled(text);
});
