//! The settings that every property test shares.

use proptest::test_runner::{Config, RngSeed};

/// So many cases, the same ones on every run. A failure is shrunk and printed, and leaves no file behind.
pub fn cases(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
