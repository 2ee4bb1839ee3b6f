//! Several writers at once, writers that are killed, and the protocol's own engine.

use std::path::PathBuf;
use std::process::Stdio;
use std::time::Instant;

use muster_tests::{Process, Sandbox, Workspace};
use serde_json::json;

use super::{initialized, muster_in};

fn add(sandbox: &Sandbox, project: &Workspace, text: &str) -> String {
    let result = muster_in(sandbox, project, &["ticket", "add", text, "--verify", "done"])
        .expect_success()
        .json();
    result["ticket"].as_str().unwrap().to_owned()
}

#[test]
fn eight_writers_lose_no_ticket_and_reuse_no_id() {
    let sandbox = Sandbox::new();
    let rough = sandbox.workspace("rough");
    rough.set_state(&[("next_action", "carry on")]);
    for (project, already_there) in [(initialized(&sandbox, "conformant"), 0), (rough, 2)] {
        let write = |writer| {
            (0..6)
                .map(|n| format!("writer {writer} ticket {n}"))
                .map(|text| (add(&sandbox, &project, &text), text))
                .collect::<Vec<_>>()
        };
        let added: Vec<_> = std::thread::scope(|scope| {
            let writers: Vec<_> = (0..8).map(|writer| scope.spawn(move || write(writer))).collect();
            writers.into_iter().flat_map(|writer| writer.join().unwrap()).collect()
        });

        let board = project.read("BOARD.md");
        assert!(
            added.iter().all(|(id, text)| board.contains(&format!("- [ ] {id} [P2] {text} |")))
        );
        let row = muster_in(&sandbox, &project, &["check"]).json();
        assert_eq!(
            row["tickets"]["TODO"].as_u64().unwrap() + row["tickets"]["DOING"].as_u64().unwrap(),
            48 + already_there
        );
        assert_eq!(row["finding_counts"]["fails"], json!(already_there / 2), "{}", row["findings"]);
    }
}

#[test]
fn a_writer_killed_at_any_moment_leaves_all_of_its_write_or_none() {
    const KILLS: u32 = 80;
    let sandbox = Sandbox::new();
    let shop = initialized(&sandbox, "shop");
    add(&sandbox, &shop, "First");
    let start = Instant::now();
    add(&sandbox, &shop, "Timed");
    let whole_run = start.elapsed();

    for kill in 0..KILLS {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command
            .args(["-C", shop.root_str(), "ticket", "add", "Doomed", "--verify", "done"])
            .stdout(Stdio::null());
        let mut writer = command.spawn().unwrap();
        std::thread::sleep(whole_run * kill / KILLS);
        writer.kill().unwrap();
        writer.wait().unwrap();

        muster_in(&sandbox, &shop, &["recover"]).expect_success();

        // A pass includes that STATE has seen exactly the log's last event.
        let row = muster_in(&sandbox, &shop, &["check"]).expect_success().json();
        assert_eq!(row["tickets"]["TODO"], row["log_events"]);
    }
    add(&sandbox, &shop, "Last");
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_and_muster_take_turns_through_a_tickets_life() {
    let home = PathBuf::from(std::env::var_os("SAIPEN_HOME").expect("this test needs SAIPEN_HOME"));
    let sandbox = Sandbox::new();
    let python = |project: &Workspace, tool: &str, arguments: &[&str]| {
        let mut command = sandbox.command(muster_tests::python());
        command
            .arg("-B")
            .arg(home.join("tools").join(tool))
            .args(["--project-root", project.root_str()])
            .args(arguments);
        Process::start(&mut command).finish().expect_success()
    };
    let proof = "tests -> PASS conf: high";
    let steps: [(&[&str], &[&str]); 12] = [
        (
            &["ticket", "add", "Sell cake", "--verify", "sold"],
            &["ticket", "add", "P2", "Sell cake", "--verify", "sold"],
        ),
        (
            &["ticket", "add", "Sell a | b", "--verify", "sold"],
            &["ticket", "add", "P2", "Sell a | b", "--verify", "sold"],
        ),
        (&["ticket", "block", "T-1", "no oven"], &["ticket", "block", "T-1", "no oven"]),
        (&["ticket", "start", "T-2"], &["claim", "T-2"]),
        (&["phase", "BUILD"], &["transition", "BUILD", "T-2"]),
        (&["phase", "VERIFY"], &["transition", "VERIFY", "T-2"]),
        (&["log", "RUN", proof, "--ticket", "T-2"], &["checkpoint", "RUN", "T-2", proof]),
        (&["phase", "REVIEW"], &["transition", "REVIEW", "T-2"]),
        (&["phase", "SHIP"], &["transition", "SHIP", "T-2"]),
        (&["ticket", "done", "T-2"], &["ticket", "done", "T-2"]),
        (&["ticket", "unblock", "T-1", "oven came"], &["ticket", "unblock", "T-1", "oven came"]),
        (&["ticket", "start", "T-1"], &["claim", "T-1"]),
    ];
    // Twice, so that each side takes every step once.
    for our_turn in [0, 1] {
        let shop = initialized(&sandbox, &format!("shop-{our_turn}"));
        for (turn, (ours, theirs)) in steps.iter().enumerate() {
            if turn % 2 == our_turn {
                muster_in(&sandbox, &shop, ours).expect_success();
            } else {
                python(&shop, "saipen.py", &[&["--json"], *theirs].concat());
            }
        }
        muster_in(&sandbox, &shop, &["ticket", "done", "T-1", "--verified", "I ate a slice"])
            .expect_success();
        muster_in(&sandbox, &shop, &["note", "42"]).expect_success();
        python(&shop, "saipen.py", &["--json", "checkpoint", "DEC", "all is sold"]);

        assert_eq!(
            muster_in(&sandbox, &shop, &["check"]).expect_success().json()["tickets"]["DONE"],
            2
        );
        assert!(python(&shop, "validate.py", &[]).stdout.contains("Validation complete"));
    }
}
