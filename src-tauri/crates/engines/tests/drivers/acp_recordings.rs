//! The agent's side of real ACP conversations, played to the driver.

use muster_engines::driver::{Event, Input};
use muster_engines::{Access, Mode};
use serde_json::{Value, json};

use crate::support::{invoke, recording, request, show};

const COMMAND: &str = "echo hi > hello.txt && cat hello.txt";

/// Plays one of a recording's sessions in pieces of `size` bytes, doing what its user did. Checks
/// that the driver sends what the recorded client sent, and gives the other events.
fn replay(id: &str, name: &str, session: u64, size: usize) -> Vec<String> {
    let request = request(Mode::Acp, Access::Read, "Create hello.txt");
    let mut driver = invoke(id, &request).unwrap().driver.unwrap();
    let (mut events, mut recorded, mut sessions) = (Vec::new(), Vec::new(), 0);
    driver.start(&mut events);
    for line in recording(name).lines() {
        let mut line: Value = serde_json::from_str(line).unwrap();
        let (is_ours, mut message) = (line["from"] == "client", line["message"].take());
        sessions += u64::from(message["method"] == "session/new");
        if sessions != 0 && sessions != session {
            continue;
        }
        // Each session before this one used two of the recorded client's ids.
        let is_our_id = is_ours == message["method"].is_string();
        if let Some(id) = message["id"].as_u64().filter(|_| is_our_id && sessions != 0) {
            message["id"] = json!(id - 2 * (session - 1));
        }
        if !is_ours {
            for piece in format!("{message}\n").as_bytes().chunks(size) {
                driver.output(piece.to_vec(), &mut events);
            }
            continue;
        }
        if let Some(answer) = message["result"]["outcome"]["optionId"].as_str() {
            driver
                .input(Input::Answer { question: 1, answer: answer.into() }, &mut events)
                .unwrap();
        } else if message["method"] == "session/cancel" {
            assert!(driver.cancel(&mut events));
        } else if message["method"] == "initialize" {
            message["params"]["clientInfo"] =
                json!({"name": "muster", "version": env!("CARGO_PKG_VERSION")});
        }
        recorded.push(message);
    }
    driver.end(&mut events);

    let sent = events.extract_if(.., |event| matches!(event, Event::Send(_))).map(|event| {
        let Event::Send(bytes) = event else { unreachable!() };
        serde_json::from_slice::<Value>(&bytes).unwrap()
    });
    assert_eq!(sent.collect::<Vec<_>>(), recorded);
    show(events)
}

#[track_caller]
fn check(id: &str, name: &str, session: u64, expected: &[&str]) {
    for size in [usize::MAX, 1, 7] {
        assert_eq!(replay(id, name, session, size), expected, "in pieces of {size} bytes");
    }
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_gemini_is_granted_and_then_cancelled() {
    let asked = format!(
        "Asked 1 [{COMMAND}] [[current working directory /home/user/project]] \
         proceed_always=AllowAlways proceed_once=AllowOnce cancel=RejectOnce"
    );
    let id = "run_shell_command__run_shell_command_1798188607475_0";
    let granted = [
        "Session 8938a5e1-7c73-41e6-a163-eb8e2038820f",
        &format!("Call {id} execute [{COMMAND}]"),
        &asked,
        "Settled(1)",
        &format!("Result {id} Ok hi"),
        "Agent Done.",
        "Agent \n\n",
        "Usage 20 10 $?",
        "CloseInput",
        "Finished",
    ];
    check("gemini", "acp.gemini", 1, &granted);

    let id = "run_shell_command__run_shell_command_1798188608519_0";
    let cancelled = [
        "Session 1f2cdb18-81cd-4ce3-b192-074ee1676016",
        &format!("Call {id} execute [{COMMAND}]"),
        &asked,
        "Settled(1)",
        &format!("Result {id} Failed Tool \"run_shell_command\" was canceled by the user."),
        "CloseInput",
        "Finished",
    ];
    check("gemini", "acp.gemini", 2, &cancelled);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_opencode_is_granted_and_then_cancelled() {
    let asked =
        format!("Asked 1 [{COMMAND}] [] once=AllowOnce always=AllowAlways reject=RejectOnce");
    let input =
        json!({"command": COMMAND, "description": "Write hello.txt", "cwd": "/home/user/project"});
    let granted = [
        "Session ses_d539b9c94ffeNwxmMq2fr9fBnn",
        &format!("Call call_2 execute [{COMMAND}] {input}"),
        &asked,
        "Settled(1)",
        "Result call_2 Ok hi\n",
        "Agent Done.",
        "Agent \n\n",
        "Usage 10 5 $?",
        "CloseInput",
        "Finished",
    ];
    check("opencode", "acp.opencode", 1, &granted);

    let cancelled = [
        "Session ses_d539b7b1affeRfDy91V5Zn44cg",
        &format!("Call call_5 execute [{COMMAND}]"),
        &asked,
        "Settled(1)",
        "Result call_5 Failed Tool execution aborted",
        "Usage 0 0 $?",
        "CloseInput",
        "Finished",
    ];
    check("opencode", "acp.opencode", 2, &cancelled);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_cline_wants_a_sign_in() {
    let failed = "Failed Cline needs you to sign in (Sign in with Cline, Sign in with ClinePass, \
                  Sign in with ChatGPT Subscription); do so in a terminal: Authentication \
                  required: Call authenticate before starting a session";
    check("cline", "acp.cline-auth-required", 1, &[failed, "CloseInput", "Finished"]);
}
