//! The measurements behind docs/performance.md. `cargo xtask bench` builds the programs in release
//! mode and runs this with their folder; further arguments choose measurements by name.

#[cfg(target_os = "linux")]
mod agent;
#[cfg(target_os = "linux")]
mod append;
#[cfg(target_os = "linux")]
mod board;
#[cfg(target_os = "linux")]
mod capture;
mod commands;
mod context;
#[cfg(target_os = "linux")]
mod editor;
mod generate;
mod hooks;
#[cfg(target_os = "linux")]
mod idle;
#[cfg(target_os = "linux")]
mod runs;
#[cfg(target_os = "linux")]
mod scale;
#[cfg(target_os = "linux")]
mod search;
#[cfg(target_os = "linux")]
mod start;
mod timing;
#[cfg(target_os = "linux")]
mod usage;
#[cfg(target_os = "linux")]
mod window;

use muster_tests::{Binaries, Sandbox};

type Measurement = fn(&Sandbox);

const MEASUREMENTS: &[(&str, Measurement)] = &[
    ("list", commands::list_against_fd),
    #[cfg(target_os = "linux")]
    ("scale", scale::ten_times),
    #[cfg(target_os = "linux")]
    ("append", append::against_cold_grade),
    #[cfg(target_os = "linux")]
    ("edit", window::edit_latency),
    #[cfg(target_os = "linux")]
    ("search", search::each_key),
    #[cfg(target_os = "linux")]
    ("start", start::against_no_projects),
    #[cfg(target_os = "linux")]
    ("capture", capture::million_lines),
    #[cfg(target_os = "linux")]
    ("idle", idle::showing_and_hidden),
    ("status", context::status_against_list),
    ("log", commands::grade_large_log),
    ("add", commands::add_against_engine),
    ("hook", hooks::each_event),
    #[cfg(target_os = "linux")]
    ("move", board::move_in_small_and_large_fleet),
    #[cfg(target_os = "linux")]
    ("board", board::large_board),
    #[cfg(target_os = "linux")]
    ("editor", editor::open_large_log),
    #[cfg(target_os = "linux")]
    ("runs", runs::first_output_and_many_runs),
    #[cfg(target_os = "linux")]
    ("agent", agent::against_claude_code),
];

fn main() {
    let mut arguments = std::env::args().skip(1);
    let folder = arguments.next().expect("the folder of the programs to measure");
    let chosen: Vec<_> = arguments.collect();
    let names: Vec<_> = MEASUREMENTS.iter().map(|(name, _)| *name).collect();
    assert!(chosen.iter().all(|name| names.contains(&name.as_str())), "choose among {names:?}");

    let sandbox = Sandbox::with_binaries(Binaries::in_folder(folder.as_ref()));
    #[cfg(target_os = "linux")]
    if std::env::var_os(agent::ISOLATED).is_some() {
        return agent::measure_in_isolation(&sandbox);
    }
    let start = std::time::Instant::now();
    let folders = generate::fleet(&sandbox.scan_root());
    let cores = std::thread::available_parallelism().map_or(0, usize::from);
    println!("{} workspaces in {folders} folders, on {cores} cores", generate::PROJECTS);
    for (name, measure) in MEASUREMENTS {
        if chosen.is_empty() || chosen.iter().any(|wanted| wanted == name) {
            println!("{name}, after {} s", start.elapsed().as_secs());
            measure(&sandbox);
        }
    }
    println!("done in {} s", start.elapsed().as_secs());
}
