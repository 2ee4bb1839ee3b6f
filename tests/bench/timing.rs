//! Timing whole commands, and reporting against a target.

use std::process::{Command, Stdio};
use std::time::Instant;

const WARM_UP_ROUNDS: usize = 1;
const ROUNDS: usize = 9;

/// The median milliseconds of each command. They take turns, so that a busy moment hits all alike.
pub fn race<const N: usize>(mut commands: [Command; N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..WARM_UP_ROUNDS + ROUNDS {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            let start = Instant::now();
            let status = command.stdout(Stdio::null()).status().unwrap();
            times.push(start.elapsed().as_secs_f64() * 1000.0);
            assert!(status.success(), "{command:?}: {status}");
        }
    }
    times.map(|mut times| percentile(&mut times[WARM_UP_ROUNDS..], 50))
}

pub fn percentile(samples: &mut [f64], percent: usize) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[(samples.len() * percent).div_ceil(100).saturating_sub(1)]
}

pub fn report(measure: &str, result: &str, target: &str, met: bool) {
    println!("{} {measure}: {result} (target: {target})", if met { "met   " } else { "MISSED" });
}

/// A figure that has no target.
#[cfg(target_os = "linux")]
pub fn note(measure: &str, result: &str) {
    println!("       {measure}: {result}");
}

/// Reports a figure that may be at most `limit` times its baseline.
pub fn report_ratio(measure: &str, unit: &str, figure: f64, baseline: (f64, &str), limit: f64) {
    let (baseline, of_what) = baseline;
    let ratio = figure / baseline;
    let result = format!("{figure:.1} {unit} against {baseline:.1} {unit} {of_what}, {ratio:.2}×");
    report(measure, &result, &format!("{limit}× or less"), ratio <= limit);
}
