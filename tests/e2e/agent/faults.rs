use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::Process;
use serde_json::json;

use super::{Desk, assert_mentions, kinds, of_kind};

fn write() -> Turn {
    Turn::call("write_file", json!({"path": "made", "content": "x"}))
}

fn at_once(turn: Turn) -> Turn {
    turn.with_header("retry-after-ms", 1)
}

#[test]
fn a_missing_key_says_how_to_supply_one_and_a_wrong_one_is_named() {
    let desk = Desk::new([]);
    let mut command = desk.command(&["agent", "-p", "Go"]);
    desk.leave_out_the_key(&mut command);
    assert_mentions(
        &Process::start(&mut command).finish().expect_code(2).stderr,
        &["ANTHROPIC_API_KEY", "muster agent key set"],
    );
    assert!(desk.model.log().is_empty());

    let desk = Desk::new([]).with("ANTHROPIC_API_KEY", "the-wrong-key-1");
    let refused = desk.agent(&["-p", "Go"]).expect_code(2).stderr;
    assert!(
        refused.contains("ANTHROPIC_API_KEY") && !refused.contains("the-wrong-key-1"),
        "{refused}"
    );
    desk.model.rejections();
}

#[test]
fn a_broken_stream_is_retried_in_plain_sight_and_nothing_of_it_is_run_or_kept() {
    let broken = [
        write().after_text("Half").cut_off(),
        write().error_event("overloaded_error"),
        at_once(Turn::error(529, "overloaded_error")),
    ];
    let desk = Desk::new(broken.into_iter().chain([Turn::text("Whole.")]));
    let events = desk.events(&["--preset", "full"], 0);
    assert_eq!(kinds(&events), ["text", "retry", "retry", "retry", "text", "usage", "complete"]);
    assert!(!desk.path("made").exists());
    assert!(
        desk.model
            .requests()
            .iter()
            .all(|request| request["messages"].as_array().unwrap().len() == 1)
    );
}

#[test]
fn a_failure_that_may_pass_and_one_that_will_not_have_their_own_codes() {
    let desk = Desk::with_model(ScriptedModel::answering(|_| {
        at_once(Turn::error(429, "rate_limit_error"))
    }));
    assert_eq!(kinds(&desk.events(&[], 5)), ["retry", "retry", "retry", "retry", "retry", "error"]);

    let desk = Desk::new([write().error_event("invalid_request_error")]);
    assert_eq!(kinds(&desk.events(&["--preset", "full"], 1)), ["error"]);
    assert!(!desk.path("made").exists());
}

#[cfg(unix)]
#[test]
fn a_wait_before_a_retry_can_be_cancelled() {
    let desk = Desk::new([Turn::error(429, "rate_limit_error").with_header("retry-after", 55)]);
    let run = desk.start(&["-p", "Go"]);
    muster_tests::wait_until("the wait to be shown", || {
        run.stderr().contains("Trying again in 55.0 s")
    });
    run.signal("INT");
    assert_mentions(&run.finish().expect_code(1).stderr, &["cancelled"]);
}

#[test]
fn a_bad_call_gets_an_error_result_and_the_run_goes_on() {
    let calls = Turn::raw_call("write_file", r#"{"path": "made", "content": "#)
        .and_call("teleport", json!({}))
        .and_call("write_file", json!({"path": 7}))
        .and_call("read_file", json!({"path": "../../home/.profile"}));
    let desk = Desk::new([calls, Turn::text("Sorry.")]);
    std::fs::write(desk.sandbox.home().join(".profile"), "private words").unwrap();
    desk.events(&["--preset", "full"], 0);
    let results = desk.last_blocks(1);
    assert_eq!(Vec::from_iter(results.iter().map(|result| &result["is_error"])), [true; 4]);
    assert_mentions(&results[0]["content"], &["not a whole JSON object"]);
    assert_mentions(&results[1]["content"], &["teleport"]);
    assert!(!desk.path("made").exists() && !json!(results).to_string().contains("private words"));
}

#[test]
fn a_reply_cut_at_its_token_limit_runs_no_call_and_is_no_success() {
    let cut = || write().and_raw_call("write_file", r#"{"path": "b", "con"#).stop("max_tokens");
    let desk = Desk::new([cut(), cut(), cut()]);
    let events = desk.events(&["--preset", "full"], 4);
    assert_mentions(&events.last().unwrap()["message"], &["cut off", "maxTokens"]);
    assert_mentions(&desk.last_blocks(2)[0]["content"], &["Make smaller calls"]);
    assert!(!desk.path("made").exists());

    Desk::new([Turn::text("The answer is").stop("max_tokens")]).events(&[], 4);
}

#[test]
fn a_refusal_or_an_unknown_stop_ends_the_run_and_a_discarded_reply_is_asked_for_again() {
    for (reason, words) in [("refusal", "refused"), ("sunspots", "sunspots")] {
        let desk = Desk::new([write().stop(reason)]);
        assert_mentions(&desk.events(&["--preset", "full"], 1).pop().unwrap()["message"], &[words]);
        assert!(!desk.path("made").exists());
    }
    let desk = Desk::new([write().stop("schema_enforcement_failed"), Turn::text("Fine.")]);
    desk.events(&["--preset", "full"], 0);
    let requests = desk.model.requests();
    assert!(requests[0] == requests[1] && !desk.path("made").exists());
}

#[test]
fn a_huge_result_is_clipped_on_arrival_with_its_start_and_end() {
    let desk = Desk::new([Turn::call("read_file", json!({"path": "long"})), Turn::text("Read.")])
        .with("MUSTER_CONTEXT_LIMIT_EST", 30_000);
    desk.write("long", format!("first\n{}last\n", "middle\n".repeat(10_000)));
    let events = desk.events(&[], 0);
    let sent = desk.last_blocks(1)[0]["content"].clone();
    assert_mentions(&sent, &["first", "characters are cut here", "last"]);
    assert!(sent.as_str().unwrap().len() < 30_000);
    assert!(
        of_kind(&events, "tool_result")[0]["output_summary"].as_str().unwrap().chars().count()
            <= 80
    );
}

#[test]
fn an_empty_answer_is_no_success_and_a_refused_prompt_is_not_sent_again() {
    let only_thought = || Turn::empty().after_thinking("Hm.");
    let desk = Desk::new([Turn::empty(), only_thought(), only_thought(), Turn::text("Hello.")]);
    assert_mentions(&desk.events(&[], 1).pop().unwrap()["message"], &["empty"]);
    desk.agent(&["--resume", "latest", "-p", "Say hello"]).expect_success();
    assert_eq!(desk.last_blocks(3), [json!({"type": "text", "text": "Say hello"})]);
}
