use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Value, json};

use super::{Desk, assert_mentions, of_kind};

fn is_summary(request: &Value) -> bool {
    request["tools"].as_array().is_none_or(Vec::is_empty)
}

/// Reads a page of about 1,500 tokens `reads` times, thinking each time.
fn reader(
    reads: usize,
    summary: &'static str,
    mut hindrance: impl FnMut(&Value) -> Option<Turn> + Send + 'static,
) -> Desk {
    let mut done = 0;
    let desk = Desk::with_model(ScriptedModel::answering(move |request| {
        if is_summary(request) {
            return if summary.is_empty() { Turn::empty() } else { Turn::text(summary) };
        }
        let turn = hindrance(request).unwrap_or_else(|| {
            done += 1;
            let read = Turn::call("read_file", json!({"path": "page"}))
                .after_thinking(format!("Read {done}."));
            if done > reads { Turn::text("All read.") } else { read }
        });
        turn.usage(request.to_string().len() as u64 / 4, 10)
    }));
    desk.write("page", "some words\n".repeat(550));
    desk
}

fn summaries(desk: &Desk) -> Vec<Value> {
    desk.model.requests().into_iter().filter(is_summary).collect()
}

#[test]
fn a_long_task_is_compacted_in_ways_that_the_server_accepts_and_resumes_from_there() {
    let desk = reader(25, "Pages were read.", |_| None).with("MUSTER_CONTEXT_LIMIT_EST", 20_000);
    let events = desk.events(&[], 0);
    let (starts, ends) =
        (of_kind(&events, "compaction_start"), of_kind(&events, "compaction_done"));
    assert!(starts.len() >= 2 && starts.len() == ends.len());
    assert!(starts.iter().all(|start| start["estimated_tokens_before"].as_u64() > Some(20_000)
        && start["max_rounds"] == 3));
    assert!(
        ends.iter().all(|end| end["estimated_tokens_after"].as_u64() < Some(20_000)
            && end.get("error").is_none())
    );
    assert!(desk.model.log().iter().any(|received| received.path.ends_with("count_tokens")));

    let summary = &summaries(&desk)[0];
    assert_eq!(summary["max_tokens"], 4096);
    assert_mentions(
        &summary["messages"],
        &["User: Go", "Call read_file", "characters are cut here"],
    );
    desk.events(&["--resume", "latest"], 0);
    let last = desk.model.requests().pop().unwrap();
    assert_mentions(
        &last["messages"][0],
        &["[Summary of the conversation so far]", "Pages were read."],
    );
    assert!((9..30).contains(&last["messages"].as_array().unwrap().len()));
}

#[test]
fn the_limit_comes_from_the_model_and_counts_the_tools() {
    let desk = reader(14, "Pages were read.", |_| None).with("MUSTER_MODEL", "small");
    desk.model.set_models([json!({"id": "small", "display_name": "Small", "max_input_tokens": 20_000, "max_tokens": 2000})]);
    let events = desk.events(&[], 0);
    assert!(!of_kind(&events, "compaction_start").is_empty());
    assert!(
        of_kind(&events, "usage").iter().all(|usage| usage["input_tokens"].as_u64() < Some(20_000))
    );
    assert_eq!(desk.model.requests().pop().unwrap()["max_tokens"], 2000);
}

#[test]
fn a_server_that_finds_the_history_too_long_gets_a_shorter_one() {
    let too_long = [
        Turn::error(400, "invalid_request_error").with_message("prompt is too long"),
        Turn::empty().stop("model_context_window_exceeded"),
    ];
    for refusal in too_long {
        let is_long = |request: &Value| request["messages"].as_array().unwrap().len() > 5;
        let desk =
            reader(5, "Pages were read.", move |request| is_long(request).then(|| refusal.clone()));
        desk.events(&[], 0);
        assert_eq!(summaries(&desk).len(), 2);
    }
}

#[test]
fn an_empty_summary_fails_and_leaves_the_history_whole() {
    let desk = reader(25, "", |_| None).with("MUSTER_CONTEXT_LIMIT_EST", 20_000);
    let events = desk.events(&[], 1);
    assert_mentions(&of_kind(&events, "compaction_done")[0]["error"], &["empty summary"]);

    let desk = desk.with("MUSTER_DISABLE_AUTO_COMPACTION", "yes");
    desk.events(&["--resume", "latest"], 0);
    assert_eq!(summaries(&desk).len(), 1);
    assert_mentions(&desk.model.requests().pop().unwrap()["messages"], &["Read 1.", "Read 25."]);
}

#[test]
fn a_history_that_compaction_cannot_bring_under_the_limit_fails_and_says_what_to_do() {
    let desk = reader(25, "Pages were read.", |_| None).with("MUSTER_CONTEXT_LIMIT_EST", 2000);
    assert_mentions(
        &desk.events(&[], 1).pop().unwrap()["message"],
        &["limit is 2000", "contextLimitEstimate"],
    );
}

#[test]
fn a_first_result_that_a_small_window_refuses_is_shortened() {
    let refusal = Turn::error(400, "invalid_request_error").with_message("prompt is too long");
    let is_long = |request: &Value| request["messages"].to_string().len() > 10_000;
    let desk = reader(1, "", move |request| is_long(request).then(|| refusal.clone()));
    desk.write("page", "some words\n".repeat(8000));
    assert_eq!(of_kind(&desk.events(&[], 0), "warning").len(), 2);
}

#[test]
fn a_summary_that_was_not_finished_replaces_nothing_and_its_retries_are_shown() {
    let read = || Turn::call("read_file", json!({"path": "page"}));
    let too_long = Turn::error(400, "invalid_request_error").with_message("prompt is too long");
    let busy = Turn::error(529, "overloaded_error").with_header("retry-after-ms", 1);
    let desk =
        Desk::new([read(), read(), too_long, busy, Turn::text("The use").stop("max_tokens")]);
    let events = desk.events(&[], 1);
    assert_mentions(&of_kind(&events, "compaction_done")[0]["error"], &["did not finish"]);
    assert_eq!((of_kind(&events, "retry").len(), of_kind(&events, "text").len()), (1, 0));
}
