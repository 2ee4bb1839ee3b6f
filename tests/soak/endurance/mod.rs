//! The real window under a day's work, with crashes, to see what only grows.
//!
//! Work comes in equal rounds, and is measured at the rest after each. So a busy machine does
//! fewer rounds, and its figures mean the same.

mod agents;
mod agreement;
mod edits;
mod flatness;
mod projects;
mod sample;
mod user;

use std::thread::sleep;
use std::time::{Duration, Instant};

use agents::Agents;
use edits::Editor;
use muster_tests::{Desktop, Sandbox, Window, is_alive};
use projects::Projects;
use sample::{MEASURES, Sample};
use serde_json::json;

/// Each life's share of the time, and its fewest rounds. The longest is judged for flatness.
const LIVES: [(f64, usize); 3] = [(0.05, 1), (0.85, flatness::FEWEST_SAMPLES), (0.05, 1)];
/// Nothing here is timed, so this only decides how soon a fault is reported.
const PATIENCE: Duration = Duration::from_secs(180);

/// Gives what did not stay flat. Any other fault panics at once.
pub fn run(sandbox: &Sandbox, duration: Duration, count: usize) -> Vec<String> {
    let mut projects = Projects::generate(sandbox, count);
    let mut agents = Agents::install(sandbox, &projects.roots[..agents::AT_ONCE]);
    // A scan of the app's own would mend, and so hide, a change that the watcher had missed.
    sandbox.configure(json!({"auto_scan": false, "runs_kept": 2, "notifications": false}));
    let desktop = Desktop::start(sandbox);
    let (start, editor) = (Instant::now(), Editor::start(projects.roots.clone()));
    let (mut window, mut longest, mut rounds) = (Window::open(&desktop), Vec::new(), 0);
    wait_until_ready(&window);

    for (life, (share, fewest_rounds)) in (1..).zip(LIVES) {
        println!("life {life}\n{}", sample::heading());
        let (end, mut samples) = (Instant::now() + duration.mul_f64(share), Vec::new());
        while Instant::now() < end || samples.len() < fewest_rounds {
            projects.come_and_go(&window);
            agents.start(&desktop, &window);
            user::tour(&window, rounds);
            agents.end_each_way(&window);
            let sample = Sample::at_rest(sandbox, &window);
            println!("{:>6} {sample}", start.elapsed().as_secs());
            samples.push(sample);
            rounds += 1;
        }
        longest = if samples.len() > longest.len() { samples } else { longest };
        editor.paused(|| agreement::check(sandbox, &window));

        agents.start(&desktop, &window);
        window = crash(window);
        agents.check_recovery(&window);
        wait_until_ready(&window);
    }
    editor.paused(|| agreement::check(sandbox, &window));

    let (minutes, edits) = (start.elapsed().as_secs_f64() / 60.0, editor.stop());
    let (runs, crashes) = (agents.started, LIVES.len());
    println!(
        "\n{minutes:.1} minutes, {count} projects, {rounds} rounds, {edits} edits, {runs} runs, {crashes} crashes\n"
    );
    judge(&longest)
}

fn wait_until_ready(window: &Window<'_>) {
    window.resize(1000, 600);
    let script = "return __TAURI_INTERNALS__.invoke('snapshot').then(({scan}) => !scan.running)";
    wait_until("the first scan to end", || window.execute(script, &[]) == true);
}

/// Kills the app alone, so that whatever it has started is left to itself.
fn crash(window: Window<'_>) -> Window<'_> {
    let app = window.process_ids()[0];
    let helpers = sample::webkit_processes(&window);
    let killed = std::process::Command::new("kill").args(["-s", "KILL", &app.to_string()]).status();
    assert!(killed.is_ok_and(|status| status.success()), "the app cannot be killed");
    wait_until("the app and WebKit to end", || {
        !is_alive(app) && !helpers.iter().copied().any(is_alive)
    });
    window.restart()
}

fn judge(samples: &[Sample]) -> Vec<String> {
    println!("| Measure | Middle third | Last third | Allowed | Flat |\n|---|---|---|---|---|");
    let mut faults = Vec::new();
    for (index, measure) in MEASURES.iter().enumerate() {
        let series: Vec<_> = samples.iter().map(|sample| sample.0[index]).collect();
        let trend = flatness::Trend::of(&series, measure.allowance);
        let (name, flatness::Trend { before, after, allowed }) = (measure.name, trend);
        let verdict = if trend.is_flat() { "yes" } else { "NO" };
        println!("| {name} | {before:.0} | {after:.0} | {allowed:.0} | {verdict} |");
        faults.extend((!trend.is_flat()).then(|| format!("{name}: {before:.0} to {after:.0}")));
    }
    faults
}

/// Slower to ask, and to give up, than the tests' own waits.
#[track_caller]
fn wait_until_ok(what: &str, mut attempt: impl FnMut() -> Result<(), String>) {
    let deadline = Instant::now() + PATIENCE;
    while let Err(last) = attempt() {
        assert!(Instant::now() < deadline, "timed out waiting for {what}\n{last}");
        sleep(Duration::from_millis(400));
    }
}

#[track_caller]
fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_until_ok(what, || condition().then_some(()).ok_or_else(String::new));
}
