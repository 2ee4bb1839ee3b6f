//! The trials behind docs/endurance.md. `cargo xtask soak` builds the programs in release mode and
//! runs this with their folder. Both trials read `/proc`, and so run on Linux only.

#[cfg(target_os = "linux")]
mod endurance;
#[cfg(target_os = "linux")]
#[path = "../bench/generate.rs"]
#[allow(dead_code, reason = "the benchmark uses more of it")]
mod generate;
#[cfg(target_os = "linux")]
mod limits;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask soak")]
struct Options {
    /// The folder of the programs to try
    programs: PathBuf,
    /// How long to go on, at the least
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1440))]
    minutes: u32,
    /// The size of the fleet
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u16).range(40..))]
    projects: u16,
    /// Try the size limits instead: all, or those whose names hold one of these words
    #[arg(long, num_args = 0.., value_name = "WORD")]
    limits: Option<Vec<String>>,
}

#[cfg(target_os = "linux")]
fn main() -> ExitCode {
    use muster_tests::{Binaries, Sandbox};

    let Options { programs, minutes, projects, limits } = Options::parse();
    let programs = dunce::canonicalize(programs).expect("the folder of the programs");
    let sandbox = Sandbox::with_binaries(Binaries::in_folder(&programs));
    let duration = std::time::Duration::from_mins(minutes.into());
    let faults = match limits {
        Some(chosen) => limits::run(&sandbox, &chosen),
        None => endurance::run(&sandbox, duration, projects.into()),
    };
    faults.iter().for_each(|fault| eprintln!("FAILED: {fault}"));
    if faults.is_empty() {
        println!("passed");
    }
    ExitCode::from(u8::from(!faults.is_empty()))
}

#[cfg(not(target_os = "linux"))]
fn main() -> ExitCode {
    Options::parse();
    eprintln!("error: the soak runs on Linux only");
    ExitCode::FAILURE
}
