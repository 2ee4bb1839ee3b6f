//! A run's transcript, of 256 MiB at most.

use std::fs::{self, File};
use std::io::Read;
use std::process::Command;
use std::thread;

use muster_tests::Sandbox;
use serde_json::json;

use super::capped::Capped;
use super::shape::{Input, shape};
use super::{Attempt, MIB, Subject, expect};

const LIMIT: u64 = 256 * MIB;
/// For the command line and the outcome, which a transcript holds too.
const OWN_LINES: u64 = 4096;
const START: &str = "the start\n";
const END: &str = "\nthe end\n";

pub fn subjects() -> Vec<Subject> {
    let units = ["compiled src/import/reader.rs without warnings\n", "x", "x\n"];
    vec![Subject {
        name: "A transcript",
        sizes: [LIMIT - OWN_LINES, LIMIT + 1, 1100 * MIB],
        shapes: units.map(|unit| shape(START, unit, END)),
        attempt: Box::new(attempt),
    }]
}

fn attempt(sandbox: &Sandbox, input: &Input) -> Attempt {
    let project = sandbox.workspace("running");
    let pipe = sandbox.path().join("output");
    assert!(pipe.exists() || Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    sandbox.configure(json!({"runs_kept": 1}));
    let words = "run generic-cli 'exec /bin/cat ../../output' > /dev/null";
    let mut run = Capped::start(Capped::command(sandbox, project.root(), words));
    // Not joined, since a run that failed to start would never open the pipe.
    let printed = Input { ..*input };
    thread::spawn(move || printed.write_to(File::options().write(true).open(pipe)?));
    run.finish()?;

    let folders = fs::read_dir(sandbox.data_dir().join("runs")).unwrap().flatten();
    let files = folders.flat_map(|folder| fs::read_dir(folder.path()).unwrap().flatten());
    let offset =
        |file: &fs::DirEntry| file.file_name().to_str()?.strip_suffix(".log")?.parse().ok();
    let mut segments: Vec<(u64, _)> =
        files.filter_map(|it| Some((offset(&it)?, it.path()))).collect();
    segments.sort();
    let stored: u64 = segments.iter().map(|(_, path)| path.metadata().unwrap().len()).sum();
    let least = if input.is_over { LIMIT / 2 } else { input.size };
    expect(
        (least..=LIMIT).contains(&stored),
        "all that fits to be kept",
        &format!("{stored} bytes"),
    )?;

    let mut start = String::new();
    File::open(&segments[0].1).unwrap().take(OWN_LINES).read_to_string(&mut start).unwrap();
    let mut ends = segments.iter().rev().take(2).map(|(_, path)| fs::read_to_string(path).unwrap());
    let has_both = start.contains(START) && ends.any(|text| text.contains(END.trim_start()));
    expect(has_both, "the start and the end to be kept", &start)?;
    Ok(run.cost())
}
