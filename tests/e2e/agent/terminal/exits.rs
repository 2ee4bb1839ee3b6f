use muster_app::agents::Input;
use muster_scripted_model::Turn;
use muster_tests::{is_alive, wait_for};
use serde_json::json;

use super::pty::{CTRL_C, Pty, UP};
use crate::agent::{Desk, assert_mentions};
use crate::app::Running;

#[test]
fn every_way_to_quit_restores_the_terminal() {
    for keys in [CTRL_C, "\x04", "/quit\r", "/exit\r"] {
        let desk = Desk::new([]);
        let mut pty = Pty::open(&desk, &[]);
        pty.press(keys);
        assert!(!pty.ends(0).contains("--resume"), "there is nothing to resume");
    }
}

#[test]
fn the_printed_command_resumes_the_session_with_its_history() {
    let desk = Desk::new([
        Turn::call("list_directory", json!({"path": "."})),
        Turn::text("Apple"),
        Turn::text("Pear"),
    ]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("Which fruit?", "Apple");
    pty.press(CTRL_C);
    let left = pty.ends(0);
    let id = left.split("muster agent --resume ").nth(1).unwrap().lines().next().unwrap();

    let mut pty = Pty::open(&desk, &["--resume", id]);
    pty.sees("Apple");
    assert_mentions(&pty.text(), &["› Which fruit?", "✓ list_directory"]);
    assert!(!pty.text().contains("From Muster"), "hook messages are not the user's words");
    pty.say(UP, "Pear");
    assert_eq!(desk.model.requests()[2]["messages"].as_array().unwrap().len(), 5);
    assert_eq!(super::prompt(&desk, 2), "Which fruit?");
}

#[test]
fn an_exit_in_the_middle_of_a_command_ends_it_and_leaves_a_usable_session() {
    let command = format!("echo $$ > id; exec {} 600", which::which("sleep").unwrap().display());
    for signal in [None, Some("TERM"), Some("INT"), Some("HUP")] {
        let desk = Desk::new([Turn::call("bash", json!({"command": command})), Turn::text("Back")]);
        let mut pty = Pty::open(&desk, &["--preset", "full", "--begin", "Go"]);
        let id = wait_for("the command to start", || {
            std::fs::read_to_string(desk.path("id")).ok()?.strip_suffix('\n')?.parse().ok()
        });
        match signal {
            Some(name) => pty.signal(name),
            None => pty.press(CTRL_C),
        }
        pty.sees("muster agent --resume ");
        assert!(!is_alive(id));
        pty.ends(i32::from(signal.is_some()));
        desk.agent(&["--resume", "latest", "-p", "Again"]).expect_success();
    }
}

#[test]
fn clearing_and_quitting_each_leave_a_memory_and_the_log_stays_off_the_screen() {
    let desk = Desk::with_model(crate::agent::memory::summarising_model());
    desk.settle(json!({"dreamEnabled": true}));
    let mut pty = Pty::open(&desk, &["--trust", "--verbose"]);
    pty.say("apples", "Done");
    assert!(!pty.text().contains("request_id"));
    pty.say("/clear", "A new session");
    pty.say("pears", "Done");
    pty.press(CTRL_C);
    assert_mentions(&pty.ends(0), &["Saving this session to memory"]);
    assert_mentions(&desk.read(".claude/memory.json"), &["- About apples", "- About pears"]);
}

#[test]
fn a_run_that_a_terminal_shows_keeps_its_size_when_a_window_opens_it() {
    let desk = Desk::new([]);
    let line = "echo rea''dy; read -r line; /bin/stty size";
    let mut pty = Pty::run(&desk, &["run", "generic-cli", "--mode", "terminal", line]);
    pty.sees("ready");
    let runs = desk.sandbox.muster(&["runs", "--all", "--json"]).json();
    let window = Running::open(&desk.sandbox).app;
    let smaller = Input::Resize { columns: 41, rows: 11 };
    window.give_run(runs[0]["id"].as_str().unwrap(), smaller).unwrap();
    pty.press("\r");
    pty.sees("30 100");
}
