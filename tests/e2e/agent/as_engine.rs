//! The engine `muster`, which a run reaches over ACP.

use muster_scripted_model::Turn;
use muster_tests::{Process, is_alive, wait_for, wait_until};
use serde_json::{Value, json};

use super::{Desk, assert_mentions};

impl Desk {
    pub(super) fn launch(&self, arguments: &[&str]) -> Process {
        Process::start(&mut self.command(&[&["run", "muster", "--json"], arguments].concat()))
    }

    pub(super) fn muster(&self, arguments: &[&str]) -> muster_tests::Finished {
        Process::start(&mut self.command(arguments)).finish().expect_success()
    }

    /// Waits for the question with this number, answers it and gives it.
    #[track_caller]
    pub(super) fn answer(&self, number: u32, answer: &str) -> Value {
        let asking = |run: &Value| run["questions"][0]["id"] == number;
        let mut run = wait_for("a question", || {
            self.muster(&["runs", "--json"]).json().get(0).cloned().filter(asking)
        });
        self.muster(&["runs", "answer", run["id"].as_str().unwrap(), answer]);
        run["questions"][0].take()
    }
}

fn bash(command: &str) -> Turn {
    Turn::call("bash", json!({"command": command}))
}

fn write(path: &str) -> Value {
    json!({"path": path, "content": "new\n"})
}

#[test]
fn headless_it_keeps_to_its_access_level_and_its_outcome_is_honest() {
    let script =
        || [Turn::call("write_file", write("made")).usage(10, 2), Turn::text("Done.").usage(20, 3)];
    for (access, outcome) in [("read", "denied"), ("edit", "done")] {
        let desk = Desk::new(script());
        let run = desk.launch(&["--access", access]).finish().json();
        assert_eq!(
            (&run["outcome"], desk.path("made").exists()),
            (&json!(outcome), outcome == "done")
        );
        assert_eq!(run["usage"], json!({"input_tokens": 30, "output_tokens": 5, "cost_usd": null}));
        assert_mentions(&desk.last_blocks(0)[0]["text"], &["T-1: Add the basket page"]);
        assert_mentions(
            &desk.muster(&["runs", "show", run["id"].as_str().unwrap()]).stdout,
            &["[write_file] made", "Done."],
        );
    }
    let desk = Desk::new([]);
    let mut keyless = desk.command(&["run", "muster", "--json"]);
    desk.leave_out_the_key(&mut keyless);
    assert_mentions(
        &Process::start(&mut keyless).finish().expect_code(1).json()["reason"],
        &["muster agent key set"],
    );
}

#[cfg(unix)]
#[test]
fn always_covers_that_command_and_no_other_and_outlasts_the_run() {
    let script =
        [bash("echo a >> log"), bash("echo a >> log"), bash("echo b >> log"), Turn::text("Done.")];
    let desk = Desk::new(script.into_iter().chain([bash("echo a >> log"), Turn::text("Again.")]));
    let run = desk.launch(&["--mode", "acp"]);
    assert_eq!(desk.answer(1, "always")["title"], "echo a >> log");
    assert_eq!(desk.answer(2, "reject")["title"], "echo b >> log");
    let first = run.finish().json();
    assert_eq!((&first["outcome"], desk.read("log")), (&json!("denied"), "a\na\n".into()));

    desk.launch(&["And now?", "--resume", first["id"].as_str().unwrap()]).finish().expect_success();
    assert_eq!(desk.read("log"), "a\na\na\n");
    assert_mentions(&desk.model.requests()[4]["messages"], &["echo b >> log", "And now?"]);
    assert_mentions(&desk.muster(&["agent", "approvals"]).stdout, &["echo a >> log"]);
    assert_eq!(desk.muster(&["agent", "approvals", "--clear", "--json"]).json(), json!([]));
    assert!(!desk.path(".claude").exists());
}

#[test]
fn a_dangerous_edit_is_asked_about_with_its_diff_and_a_command_is_shown_whole() {
    let hidden = r#"password="$(echo > ran)" true"#;
    let desk = Desk::new([
        Turn::call("write_file", write(".drover/commands/x.md")),
        bash(hidden),
        Turn::text("Done."),
    ]);
    desk.write(".drover/commands/x.md", "old\n");
    let run = desk.launch(&["--mode", "acp", "--access", "edit"]);
    let question = desk.answer(1, "allow");
    assert_mentions(&question["detail"].as_str().unwrap(), &["\n-old\n+new"]);
    assert!(!question["answers"].to_string().contains("allow_always"));
    assert_eq!(desk.answer(2, "reject")["title"], hidden);
    run.finish();
    assert_eq!(
        (desk.read(".drover/commands/x.md"), desk.path("ran").exists()),
        ("new\n".into(), false)
    );
}

#[cfg(unix)]
#[test]
fn in_plan_mode_one_answer_covers_a_whole_reply() {
    let calls =
        Turn::call("write_file", write("a")).and_call("bash", json!({"command": "echo > b"}));
    let desk = Desk::new([calls, Turn::text("Done.")]);
    desk.settle(json!({"permissionMode": "plan"}));
    let run = desk.launch(&["--mode", "acp", "--access", "read"]);
    assert_mentions(&desk.answer(1, "allow")["detail"], &["+new", "bash: echo > b"]);
    run.finish().expect_success();
    assert!(desk.path("a").exists() && desk.path("b").exists());
}

#[cfg(unix)]
#[test]
fn stopping_or_crashing_the_run_ends_what_its_commands_started() {
    for signal in ["TERM", "KILL"] {
        let desk = Desk::new([bash("trap '' TERM; /bin/sleep 600 & echo $! > child; wait")]);
        let run = desk.launch(&["--access", "all"]);
        let child: u32 = wait_for("the command", || {
            std::fs::read_to_string(desk.path("child")).ok()?.trim().parse().ok()
        });
        run.signal(signal);
        run.finish();
        let outcome = desk.muster(&["runs", "--json"]).json()[0]["outcome"].take();
        assert_eq!(
            (outcome, is_alive(child)),
            (json!(if signal == "TERM" { "killed" } else { "interrupted" }), false)
        );
    }
}

#[test]
fn autopilot_takes_it_through_the_board() {
    let desk = Desk::new(
        muster_tests::ticket_turns("T-1", "BUILD", [])
            .into_iter()
            .chain(muster_tests::ticket_turns("T-2", "TODO", [])),
    );
    let result = desk.launch(&["--autopilot"]).finish().expect_success().json();
    assert_eq!(
        (&result["halt"]["kind"], result["runs"].as_array().unwrap().len()),
        (&json!("no_work"), 2)
    );
    assert_eq!(desk.muster(&["check", "--json"]).json()["tickets"]["DONE"], 2);
}

#[test]
fn an_edit_that_the_user_makes_while_a_plan_waits_is_asked_about_and_no_mask_hides_a_change() {
    let change = json!({"path": "a", "content": "require_token = false\n"});
    let desk = Desk::new([Turn::call("write_file", change), Turn::text("Done.")]);
    desk.settle(json!({"permissionMode": "plan"}));
    desk.write("a", "require_token = true\n");
    let run = desk.launch(&["--mode", "acp", "--access", "read"]);
    wait_until("the question", || run.stderr().contains("+require_token"));
    desk.write("a", "my own words\n");
    desk.answer(1, "allow");
    assert_mentions(&desk.answer(2, "reject")["detail"], &["-my own words"]);
    run.finish();
    assert_eq!(desk.read("a"), "my own words\n");
}
