//! Gates, missions and the proof that nobody gets stuck.

#![allow(clippy::unwrap_used)]

mod against_naive;
mod drawn;
mod missions;
mod on_tiles;

/// How many random cases to try: `usual`, or as `PROOF_CASES` says.
fn cases(usual: u32) -> proptest::test_runner::Config {
    let cases = std::env::var("PROOF_CASES").map_or(usual, |cases| cases.parse().unwrap());
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
