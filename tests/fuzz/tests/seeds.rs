//! Each target's check, once on each of its seeds. Every input that once broke one is among them.

use std::fs;
use std::path::{Path, PathBuf};

use muster_fuzz::TARGETS;

fn listed(folder: &str) -> Vec<PathBuf> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("seeds").join(folder);
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

#[test]
fn the_folders_of_seeds_are_the_targets() {
    let folders = listed("");
    let names: Vec<_> = folders.iter().filter_map(|it| it.file_name()?.to_str()).collect();
    assert_eq!(names, TARGETS.map(|(name, _)| name));
}

/// A seed that is refused reaches few properties, so its name has to say that this is meant.
#[test]
fn every_seed_passes_and_gets_as_far_as_its_name_says() {
    let mut surprises = Vec::new();
    // The journal's seeds go through symbolic links, which are laid out on Unix only.
    for (target, check) in TARGETS.into_iter().filter(|it| cfg!(unix) || it.0 != "journal") {
        for seed in listed(target) {
            println!("{}", seed.display());
            let is_refused = seed.file_name().unwrap().to_string_lossy().starts_with("refused");
            if check(&fs::read(&seed).unwrap()) == is_refused {
                surprises.push(seed);
            }
        }
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}
