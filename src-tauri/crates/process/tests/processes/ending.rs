use std::time::Duration;

use muster_process::{Program, Started, Wiring, end_marked};

use crate::{TERMINAL, all_of, eventually, is_alive, line_of, shell};

const SHORT: Duration = Duration::from_millis(200);
/// A test that waits this out looks hung.
const ENDLESS: Duration = Duration::from_secs(3600);
/// Prints its id once it is deaf to requests.
const STUBBORN: &str = "sh -c 'trap \"\" TERM HUP; echo $$; exec sleep 300'";

/// Starts a program that prints `count` process ids.
fn start(program: Program, count: usize) -> (Started, Vec<String>) {
    let mut started = program.start().unwrap();
    let ids: Vec<_> = (0..count).map(|_| line_of(&mut started.output)).collect();
    assert!(ids.iter().all(|id| is_alive(id)));
    (started, ids)
}

fn living(ids: &[String]) -> Vec<bool> {
    ids.iter().map(|id| is_alive(id)).collect()
}

#[test]
fn a_grandchild_that_ignores_the_request_is_forced() {
    for wiring in [Wiring::NoInput, TERMINAL] {
        let (started, ids) = start(shell(&format!("({STUBBORN}; :) & wait"), wiring), 1);
        started.tree.end(SHORT);
        assert_eq!(living(&ids), [false]);
        assert_eq!(started.exit.wait().signal.as_deref(), Some("SIGTERM"));
    }
}

#[test]
fn even_a_stopped_process_gets_to_tidy_up() {
    let script = "trap 'sleep 0.2 && echo tidied; exit 7' TERM; echo $$; kill -STOP $$; read x";
    let (started, _) = start(shell(script, Wiring::Piped), 1);
    started.tree.end(ENDLESS);
    assert_eq!(all_of(started.output), "tidied\n");
    assert_eq!(started.exit.wait().code, Some(7));
}

#[test]
fn a_terminal_is_hung_up_on_before_force_is_used() {
    let (started, _) = start(shell("trap '' TERM; echo $$; read x", TERMINAL), 1);
    started.tree.end(Duration::from_secs(4));
    assert_eq!(started.exit.wait().signal.as_deref(), Some("SIGHUP"));
}

#[test]
#[cfg(target_os = "linux")]
fn each_tie_alone_is_enough() {
    let by_session = format!("(env -i {STUBBORN} &)");
    let by_parent = format!("env -i setsid {STUBBORN} &");
    let by_mark = format!("(setsid {STUBBORN} &)");
    let script = format!("{by_session}; {by_mark}; {by_parent} wait");
    let (started, ids) = start(shell(&script, Wiring::NoInput), 3);
    let (bystander, other) = start(shell(STUBBORN, Wiring::NoInput), 1);
    started.tree.end(SHORT);
    assert_eq!(living(&[ids, other].concat()), [false, false, false, true]);
    bystander.tree.end(Duration::ZERO);
}

#[test]
#[cfg(target_os = "linux")]
fn a_process_that_keeps_forking_leaves_nothing() {
    let script = "trap '' TERM; echo $$; for n in $(seq 300); do env -i setsid sleep 900 & sleep 0.01; done; wait";
    let (started, _) = start(shell(script, Wiring::NoInput), 1);
    eventually(|| started.tree.sample().processes > 3);
    started.tree.end(SHORT);
    // Any survivor would hold the pipe open.
    assert_eq!(all_of(started.output), "");
}

#[test]
fn a_shared_daemon_and_its_children_are_spared_but_not_a_prompt_that_names_it() {
    let script = "exec 3<&0
        sh -c 'sh -c \"echo \\$\\$; read x\"; :' daemon --hub-daemon <&3 &
        sh -c 'echo $$; sleep 300; :' agent 'explain --hub-daemon'";
    let (mut started, mut ids) = start(shell(script, Wiring::Piped), 2);
    started.tree.end(SHORT);
    ids.retain(|id| is_alive(id));
    assert_eq!(ids.len(), 1);
    // Only the daemon's child reads input.
    drop(started.input.take());
    eventually(|| !is_alive(&ids[0]));
}

#[test]
#[cfg(target_os = "linux")]
fn leftovers_are_those_that_stayed_in_the_group() {
    let script = format!("{STUBBORN} & read x; setsid {STUBBORN} & read x");
    let (mut started, mut ids) = start(shell(&script, Wiring::Piped), 1);
    started.input.take().unwrap().write_all(b"\n").unwrap();
    ids.push(line_of(&mut started.output));
    started.exit.wait();
    started.tree.end_leftovers(SHORT);
    assert_eq!(living(&ids), [false, true]);
    started.tree.end(Duration::ZERO);
    assert_eq!(living(&ids), [false, false]);
}

#[test]
fn after_a_crash_only_the_mark_counts() {
    let program = shell(&format!("{STUBBORN} & {STUBBORN}"), Wiring::NoInput);
    let mark = program.mark.clone();
    let (_crashed, ids) = start(program, 2);
    let similar = Program { mark: format!("{mark}x"), ..shell(STUBBORN, Wiring::NoInput) };
    let (bystander, other) = start(similar, 1);
    end_marked("", &[], SHORT);
    end_marked(&mark, &[], SHORT);
    assert_eq!(living(&[ids, other].concat()), [false, false, true]);
    bystander.tree.end(Duration::ZERO);
}

#[test]
fn a_sample_covers_the_whole_tree() {
    let script = "sh -c 'echo $$; while :; do :; done' & read x";
    let (started, _) = start(shell(script, Wiring::Piped), 1);
    eventually(|| {
        let load = started.tree.sample();
        load.processes == 2 && load.cpu_percent > 0.0 && load.memory_bytes > 100_000
    });
    started.tree.end(ENDLESS);
    eventually(|| started.tree.sample() == Default::default());
}
