//! Which ACP requests are granted, which are asked, and what becomes of a question.

use muster_engines::Access;
use muster_engines::driver::Input;
use serde_json::{Value, json};

use crate::support::Client;

const GRANTED: &str = r#"Reply 3 {"outcome":{"outcome":"selected","optionId":"yes"}}"#;
const CANCELLED: &str = r#"Reply 3 {"outcome":{"outcome":"cancelled"}}"#;

/// The request has the same id as the open prompt.
fn ask(client: &mut Client, mut call: Value) -> Vec<String> {
    call["toolCallId"] = json!("c");
    let options = [("ever", "allow_always"), ("yes", "allow_once"), ("no", "reject_once")]
        .map(|(id, kind)| json!({"optionId": id, "name": id, "kind": kind}));
    let params = json!({"toolCall": call, "options": options});
    client.receive(json!({"id": 3, "method": "session/request_permission", "params": params}))
}

fn waiting() -> Client {
    let mut client = Client::prompting(Access::Edit);
    assert_eq!(
        ask(&mut client, json!({"kind": "execute", "title": "make\nmake install"})),
        [
            "Call c execute [make …]",
            "Asked 1 [make …] [make\nmake install] ever=AllowAlways yes=AllowOnce no=RejectOnce"
        ]
    );
    client
}

fn answer(question: u32, answer: &str) -> Input {
    Input::Answer { question, answer: answer.into() }
}

#[test]
fn the_access_level_decides_what_is_granted_unasked() {
    for (access, kind, paths, is_granted) in [
        (Access::All, "execute", "", true),
        (Access::Edit, "edit", "/home/user/project/src/a.rs b.rs", true),
        (Access::Edit, "read", "/home/user/project/.gitignore", true),
        (Access::Edit, "execute", "/home/user/project", false),
        (Access::Edit, "delete", "/home/user/project/a", false),
        (Access::Edit, "edit", "", false),
        (Access::Edit, "edit", "/home/user/project/a /etc/passwd", false),
        (Access::Edit, "edit", "/home/user/project/../a", false),
        (Access::Edit, "edit", "/home/user/project-two/a", false),
        (Access::Edit, "edit", "~/.profile", false),
        (Access::Edit, "edit", "/home/user/project/.git/hooks/pre-commit", false),
        (Access::Edit, "read", "/home/user/project/.env.local", false),
        (Access::Read, "edit", "/home/user/project/a", false),
    ] {
        let locations: Vec<_> = paths.split_whitespace().map(|it| json!({"path": it})).collect();
        let call = json!({"kind": kind, "title": "t", "locations": locations});
        let events = ask(&mut Client::prompting(access), call);
        let expected = if is_granted { GRANTED } else { "Asked 1 [t]" };
        assert!(events[1].starts_with(expected), "{access:?} {kind} {paths}: {events:?}");
        assert_eq!(events.len(), 2);
    }
}

#[test]
fn a_rejection_denies_the_run_once() {
    let mut client = waiting();
    assert_eq!(
        client.input(answer(1, "no")).unwrap(),
        [
            r#"Reply 3 {"outcome":{"outcome":"selected","optionId":"no"}}"#,
            "Settled(1)",
            "Result c Denied You rejected this",
            "Denied execute: make …",
        ]
    );
    let failed = json!({"toolCallId": "c", "status": "failed"});
    assert_eq!(client.update("tool_call_update", failed), [""; 0]);
    assert_eq!(client.answer(3, json!({"stopReason": "cancelled"})), ["CloseInput", "Finished"]);
}

#[test]
fn a_wrong_answer_leaves_the_question_open() {
    let mut client = waiting();
    assert_eq!(
        client.input(answer(1, "maybe")).unwrap_err(),
        "\"maybe\" does not answer this question; choose ever or yes or no"
    );
    assert_eq!(client.input(answer(1, "yes")).unwrap(), [GRANTED, "Settled(1)"]);
    let again = client.input(answer(1, "yes"));
    assert_eq!(again.unwrap_err(), "question 1 is not waiting for an answer");
}

#[test]
fn stopping_cancels_open_and_later_requests_and_the_queue() {
    let mut client = waiting();
    client.input(Input::Message { text: "Then this".into() }).unwrap();
    assert_eq!(
        client.step(|driver, events| assert!(driver.cancel(events))),
        [r#"Send null session/cancel {"sessionId":"s"}"#, CANCELLED, "Settled(1)"]
    );
    assert_eq!(ask(&mut client, json!({})), [CANCELLED]);
    assert_eq!(client.answer(3, json!({"stopReason": "end_turn"})), ["CloseInput", "Finished"]);
}

#[test]
fn a_question_ends_with_what_it_was_about() {
    let withdrawal = json!({"method": "$/cancel_request", "params": {"requestId": 3}});
    assert_eq!(waiting().receive(withdrawal), [CANCELLED, "Settled(1)"]);
    let timed_out = json!({"toolCallId": "c", "status": "failed", "rawOutput": "timed out"});
    assert_eq!(
        waiting().update("tool_call_update", timed_out),
        [CANCELLED, "Settled(1)", "Result c Failed timed out"]
    );
    assert_eq!(waiting().end(), ["Settled(1)", "Failed OpenCode ended in the middle of a turn"]);
}

#[test]
fn a_request_that_offers_no_answer_is_denied() {
    let params = json!({"toolCall": {"toolCallId": "c", "title": "t"}, "options": []});
    let request = json!({"id": 3, "method": "session/request_permission", "params": params});
    assert_eq!(
        Client::prompting(Access::All).receive(request),
        [
            "Call c tool [t]",
            CANCELLED,
            "Result c Denied The agent offered no answer that Muster knows",
            "Denied tool: t",
        ]
    );
}
