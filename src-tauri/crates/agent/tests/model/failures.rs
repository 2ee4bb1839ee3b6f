use std::time::Duration;

use muster_agent::Cancel;
use muster_agent::model::ErrorKind::{
    Authentication, Cancelled, ContextTooLong, Malformed, RateLimited, Rejected, Transient,
};
use muster_agent::model::Provider::{Anthropic, OpenAi};
use muster_agent::model::{Block, Client, ErrorKind, Limits, Progress};
use muster_scripted_model::{Gate, ScriptedModel, Turn};
use serde_json::json;

use crate::{PROVIDERS, Talk, client, endpoint, limits, outcome};

/// The kind of error, and how many requests it took to give up.
async fn gives_up(turn: Turn) -> (ErrorKind, usize) {
    let model = ScriptedModel::answering(move |_| turn.clone());
    let error = Talk::new("Hi").ask(&client(Anthropic, &model)).await.unwrap_err();
    (error.kind, model.requests().len())
}

#[tokio::test]
async fn the_status_decides_whether_to_try_again() {
    for (statuses, expected) in [
        (&[400, 402, 404, 422][..], (Rejected, 1)),
        (&[401, 403], (Authentication, 1)),
        (&[413], (ContextTooLong, 1)),
        (&[429], (RateLimited, 6)),
        (&[408, 409, 500, 502, 504, 529], (Transient, 6)),
    ] {
        for &status in statuses {
            assert_eq!(gives_up(Turn::error(status, "some_error")).await, expected, "{status}");
        }
    }
    assert_eq!(gives_up(Turn::error(429, "insufficient_quota")).await, (Rejected, 1));
    assert_eq!(gives_up(Turn::text("A").error_event("invalid_request_error")).await, (Rejected, 1));
}

#[tokio::test]
async fn the_servers_verdict_overrides_the_status() {
    let error = |status, verdict| Turn::error(status, "e").with_header("x-should-retry", verdict);
    assert_eq!(gives_up(error(500, "false")).await, (Transient, 1));
    assert_eq!(gives_up(error(400, "true")).await, (Rejected, 6));
}

#[tokio::test]
async fn a_broken_reply_is_discarded_and_asked_for_again() {
    for provider in PROVIDERS {
        let half = Turn::call("read", json!({"path": "a"})).after_text("Half");
        let model = ScriptedModel::start([
            half.clone().cut_off(),
            half.clone().disconnected(),
            half.clone().error_event("overloaded_error"),
            half.unstreamed().cut_off(),
            Turn::events(""),
            Turn::text("Whole"),
        ]);
        let mut talk = Talk::new("Hi");
        let reply = talk.ask(&client(provider, &model)).await.unwrap();
        assert_eq!(reply.content, [Block::text("Whole")]);
        assert_eq!(talk.waits.len(), 5);
        for (wait, full) in talk.waits.iter().zip([1000, 2000, 4000, 8000, 16000]) {
            assert!((full * 3 / 4..=full).contains(&wait.as_micros()), "{:?}", talk.waits);
        }
        assert!(model.requests().windows(2).all(|pair| pair[0] == pair[1]));
    }
}

#[tokio::test]
async fn the_wait_that_the_server_asks_for_is_announced_and_can_be_cancelled() {
    let busy = Turn::error(429, "rate_limit_error");
    let dated = busy.clone().with_header("date", "Fri, 25 Dec 2026 10:00:00 GMT");
    for (turn, expected) in [
        (busy.clone().with_header("retry-after-ms", 90_500).with_header("retry-after", 1), 90_500),
        (busy.clone().with_header("retry-after", 100), 100_000),
        (dated.clone().with_header("retry-after", "Fri, 25 Dec 2026 10:01:30 GMT"), 90_000),
    ] {
        let model = ScriptedModel::start([turn]);
        let (cancel, mut heard) = (Cancel::new(), Vec::new());
        let mut hear = |progress: Progress<'_>| {
            let Progress::Retry { wait, cause, .. } = progress else { panic!("{progress:?}") };
            heard.push((wait.as_millis(), cause.contains("HTTP 429")));
            cancel.cancel();
        };
        let (client, talk) = (client(Anthropic, &model), Talk::new("Hi"));
        let error = client.reply(&talk.request(), &cancel, &mut hear).await.unwrap_err();
        assert_eq!((error.kind, heard), (Cancelled, vec![(expected, true)]));
    }
    assert_eq!(gives_up(busy.with_header("retry-after", "-1e99")).await, (RateLimited, 6));
}

#[tokio::test]
async fn a_wait_of_hours_fails_at_once() {
    let capped = Turn::error(529, "overloaded_error").with_header("retry-after", 7200);
    assert_eq!(gives_up(capped.clone()).await, (RateLimited, 1));
    let error = outcome(Anthropic, capped).await.unwrap_err();
    assert_eq!(error.retry_after, Some(Duration::from_secs(7200)));
    assert!(error.message.contains("120 minutes"), "{error}");
}

#[tokio::test]
async fn text_arrives_before_the_end_and_a_stream_can_be_cancelled() {
    for provider in PROVIDERS {
        let model = ScriptedModel::start([Turn::text("Wait").held(&Gate::new())]);
        let (client, talk, cancel) = (client(provider, &model), Talk::new("Hi"), Cancel::new());
        let reply = client.reply(&talk.request(), &cancel, &mut |_| cancel.cancel()).await;
        assert_eq!(reply.unwrap_err().kind, Cancelled);
        assert_eq!(client.complete(&talk.request(), &cancel).await.unwrap_err().kind, Cancelled);
        assert_eq!(model.requests().len(), 1);
    }
}

#[tokio::test]
async fn silence_and_size_have_limits() {
    let long = Turn::text("x".repeat(3000));
    let idle = Duration::from_millis(20);
    for (turn, limits, kind, cause) in [
        (Turn::text("So").held(&Gate::new()), Limits { idle, ..limits() }, Transient, "silent"),
        (long.clone(), Limits { line_bytes: 2000, ..limits() }, Malformed, "a line of its stream"),
        (long, Limits { response_bytes: 2000, ..limits() }, Malformed, "it is longer than 2000"),
        (Turn::text("x".repeat(1 << 20)), limits(), Malformed, "longer than 1048576 bytes"),
    ] {
        let model = ScriptedModel::answering(move |_| turn.clone());
        let client = client(Anthropic, &model).with_limits(limits);
        let error = Talk::new("Hi").ask(&client).await.unwrap_err();
        assert!(error.kind == kind && error.message.contains(cause), "{error:?}");
    }
}

#[tokio::test]
async fn a_server_that_never_answers_runs_into_the_timeout() {
    let model = ScriptedModel::answering(|_| Turn::text("Late").unstreamed().held(&Gate::new()));
    let mut endpoint = endpoint(Anthropic, &model.url(), ScriptedModel::KEY);
    endpoint.timeout = Duration::from_millis(20);
    let client = Client::new(endpoint).unwrap().with_limits(limits());
    let error = Talk::new("Hi").ask(&client).await.unwrap_err();
    assert!(error.kind == Transient && error.message.contains("in time"), "{error:?}");
}

#[tokio::test]
async fn each_servers_words_for_a_full_context_are_understood() {
    for error in [
        json!({"type": "invalid_request_error", "message": "prompt is too long: 9 tokens > 8"}),
        json!({"code": "context_length_exceeded", "message": "Reduce the length."}),
        json!({"code": 400, "type": "exceed_context_size_error", "message": "Try increasing it"}),
        json!("This model's maximum context length is 8 tokens."),
    ] {
        let body = json!({"error": error}).to_string();
        for turn in
            [Turn::raw(400, "application/json", &body), Turn::events(format!("data: {body}\n\n"))]
        {
            for provider in PROVIDERS {
                assert_eq!(outcome(provider, turn.clone()).await.unwrap_err().kind, ContextTooLong);
            }
        }
    }
}

#[tokio::test]
async fn a_refused_key_is_named_by_its_source_and_never_quoted() {
    for provider in PROVIDERS {
        let model = ScriptedModel::start([]);
        let client = Client::new(endpoint(provider, &model.url(), "wrong-key")).unwrap();
        let asked = Talk::new("Hi").ask(&client).await.unwrap_err();
        for error in [asked, client.models().await.unwrap_err()] {
            assert_eq!(error.kind, Authentication);
            assert!(error.message.contains("TEST_KEY") && !error.message.contains("wrong-key"));
        }
        assert_eq!(model.rejections(), ["invalid API key: wrong-key"; 2]);
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed() {
    let elsewhere = ScriptedModel::start([]);
    let turn = Turn::raw(307, "text/plain", "").with_header("location", elsewhere.url());
    let error = outcome(Anthropic, turn).await.unwrap_err();
    assert!(error.kind == Rejected && error.message.contains(&elsewhere.url()), "{error:?}");
    assert!(elsewhere.log().is_empty());
}

#[tokio::test]
async fn a_proxys_error_page_is_clipped() {
    let error =
        outcome(OpenAi, Turn::raw(502, "text/html", "é\n".repeat(99_000))).await.unwrap_err();
    assert!(error.message.contains("HTTP 502") && error.message.chars().count() < 900, "{error}");
}

#[tokio::test]
async fn a_server_that_is_down_is_named() {
    // Bound and not listening, so that the port stays ours and refuses.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind("127.0.0.1:0".parse().unwrap()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    let client = Client::new(endpoint(OpenAi, &url, "key")).unwrap().with_limits(limits());
    let error = Talk::new("Hi").ask(&client).await.unwrap_err();
    let expected = format!("Gave up after 6 attempts. Cannot connect to {url}");
    assert!(error.is_retryable() && error.message.starts_with(&expected), "{error}");
}

#[test]
fn bad_settings_are_refused_before_any_request() {
    for (url, key, cause) in [
        ("localhost:8080", "key", "base URL"),
        ("file:///tmp", "key", "base URL"),
        ("http://localhost", "two\nlines", "TEST_KEY"),
    ] {
        let error = Client::new(endpoint(Anthropic, url, key)).err().unwrap();
        assert!(error.message.contains(cause), "{error}");
    }
}
