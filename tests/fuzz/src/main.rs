//! Runs the target that `MUSTER_FUZZ_TARGET` names: under libFuzzer, or else once on each file given.

#![cfg_attr(feature = "libfuzzer", no_main)]

use std::sync::LazyLock;

use muster_fuzz::{Check, TARGETS};

static CHECK: LazyLock<Check> = LazyLock::new(|| {
    let wanted = std::env::var("MUSTER_FUZZ_TARGET").unwrap_or_default();
    let target = TARGETS.iter().find(|(name, _)| *name == wanted);
    target.expect("MUSTER_FUZZ_TARGET must name a folder in tests/fuzz/seeds").1
});

#[cfg(feature = "libfuzzer")]
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    CHECK(input);
});

#[cfg(not(feature = "libfuzzer"))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|file| {
        CHECK(&std::fs::read(file)?);
        Ok(())
    })
}
