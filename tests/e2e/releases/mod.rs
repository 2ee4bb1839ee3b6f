//! The promise to users: whatever a release stored, accepted or printed goes on working.
//!
//! Each folder of `tests/releases` is recorded once and never renewed. `tests/snapshots` shows
//! today's help and JSON, and `MUSTER_UPDATE_GENERATED=1` renews it.

mod help;
mod reading;
mod recording;
mod settings;
mod shapes;
mod stage;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

fn in_tests(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn this_release() -> PathBuf {
    in_tests("releases").join(env!("CARGO_PKG_VERSION"))
}

fn releases() -> Vec<PathBuf> {
    assert!(this_release().is_dir(), "record this release; see docs/development.md");
    let folders = fs::read_dir(in_tests("releases")).unwrap();
    folders.map(|entry| entry.unwrap().path()).filter(|path| path.is_dir()).collect()
}

fn as_lines(lines: &BTreeSet<String>) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// Every line of each release's file `name` must still hold.
#[track_caller]
fn assert_promised(name: &str, holds: impl Fn(&str) -> bool) {
    for release in releases() {
        let promised = fs::read_to_string(release.join(name)).unwrap();
        let broken: Vec<_> = promised.lines().filter(|line| !holds(line)).collect();
        assert!(!promised.is_empty(), "{release:?} promises nothing in {name}");
        assert!(broken.is_empty(), "scripts written for {release:?} rely on {broken:#?}");
    }
}

#[track_caller]
fn assert_snapshot(name: &str, now: &str) {
    let path = in_tests("snapshots").join(name);
    if env::var_os("MUSTER_UPDATE_GENERATED").is_some() {
        fs::write(&path, now).unwrap();
    }
    let saved = fs::read_to_string(&path).unwrap();
    let first = saved.lines().zip(now.lines()).find(|(saved, now)| saved != now);
    assert!(
        saved == now,
        "{name} has changed, first at {first:#?}. If that is meant, run this test with MUSTER_UPDATE_GENERATED=1"
    );
}
