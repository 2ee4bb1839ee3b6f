//! Every other test leans on the scripted server's rejections, so they are tested too.

use muster_net::http_client;
use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::{Value, json};

const KEY: (&str, &str) = ("x-api-key", ScriptedModel::KEY);
const VERSION: (&str, &str) = ("anthropic-version", "2026-10-21");

async fn post(model: &ScriptedModel, path: &str, headers: &[(&str, &str)], body: &Value) -> Value {
    let url = format!("{}/v1/{path}", model.url());
    let mut request = http_client(&url).build().unwrap().post(url).json(body);
    for (name, value) in headers {
        request = request.header(*name, *value);
    }
    request.send().await.unwrap().json().await.unwrap()
}

async fn send(model: &ScriptedModel, body: &Value) -> Value {
    match body["messages"][0]["role"] == "system" {
        true => {
            let bearer = format!("Bearer {}", ScriptedModel::KEY);
            post(model, "chat/completions", &[("authorization", &bearer)], body).await
        }
        false => post(model, "messages", &[KEY, VERSION], body).await,
    }
}

/// `valid` passes, and fails with each value put in its place.
async fn check(valid: &Value, faults: Value) {
    let model = ScriptedModel::answering(|_| Turn::text("Fine"));
    assert_eq!(send(&model, valid).await["error"], Value::Null);
    for fault in faults.as_array().unwrap() {
        let (parent, field) = fault[0].as_str().unwrap().rsplit_once('/').unwrap();
        let mut body = valid.clone();
        let parent = body.pointer_mut(parent).unwrap();
        match field.parse::<usize>() {
            Ok(index) => parent[index] = fault[1].clone(),
            Err(_) => parent[field] = fault[1].clone(),
        }
        let error = &send(&model, &body).await["error"];
        assert_eq!(error["type"], "invalid_request_error", "{fault}");
        let message = error["message"].as_str().unwrap();
        assert!(message.contains(fault[2].as_str().unwrap()), "{fault}: {message}");
        assert_eq!(model.rejections(), [message]);
        assert_eq!(model.log().last().unwrap().status, 400);
    }
    assert_eq!(model.requests().len(), 1);
}

fn plain() -> Value {
    json!({"model": "m", "max_tokens": 9, "messages": [{"role": "user", "content": "Hi"}]})
}

#[tokio::test]
async fn the_key_and_the_version_are_required() {
    let model = ScriptedModel::start([]);
    for (path, headers, kind) in [
        ("messages", &[VERSION][..], "authentication_error"),
        ("messages", &[KEY], "invalid_request_error"),
        ("messages", &[KEY, ("anthropic-version", "1")], "invalid_request_error"),
        ("chat/completions", &[KEY], "authentication_error"),
    ] {
        let answer = post(&model, path, headers, &plain()).await;
        assert_eq!(answer["error"]["type"], kind);
        assert_eq!(answer["type"] == "error", path == "messages");
        assert_eq!(model.rejections().len(), 1);
    }
    assert_eq!(model.requests().len(), 0);
}

#[tokio::test]
async fn faults_in_messages_are_rejected() {
    let call = json!({"type": "tool_use", "id": "a", "name": "read", "input": {}});
    let result = json!({"type": "tool_result", "tool_use_id": "a", "content": "text"});
    let text = json!({"type": "text", "text": "Hi"});
    let tool = json!({"name": "read", "input_schema": {"type": "object", "properties": {}}});
    let valid = json!({"model": "m", "max_tokens": 9, "tools": [tool], "messages": [
        {"role": "user", "content": [text]},
        {"role": "assistant", "content": [text, call]},
        {"role": "user", "content": [result, text]},
    ]});
    let [user, calling, _] = [0, 1, 2].map(|at| &valid["messages"][at]);
    let failure =
        json!({"type": "tool_result", "tool_use_id": "a", "content": "", "is_error": true});
    let faults = json!([
        ["/temperature", 0, "temperature"],
        ["/max_tokens", 0, "max_tokens"],
        ["/thinking", {"type": "enabled", "budget_tokens": 1024}, "budget_tokens"],
        ["/system", "", "non-empty"],
        ["/messages", [], "at least one"],
        ["/messages", [user, calling], "without `tool_result`"],
        ["/messages", [user, {"role": "assistant", "content": "So"}], "end with a user"],
        ["/messages/0/role", "assistant", "first message"],
        ["/messages/1/role", "tool", "Unexpected role"],
        ["/messages/1/role", "user", "only be in assistant"],
        ["/messages/0/content", [], "non-empty content"],
        ["/messages/1/content/0/text", " \n", "must be non-empty"],
        ["/messages/1/content/0", call, "must be unique"],
        ["/messages/1/content/1", text, "unexpected `tool_use_id`"],
        ["/messages/1/content/1/input", "{}", "valid dictionary"],
        ["/messages/2/content", [text], "without `tool_result`"],
        ["/messages/2/content", [text, result], "without `tool_result`"],
        ["/messages/2/content", [result, result], "unexpected `tool_use_id`"],
        ["/messages/2/content/0", failure, "cannot be empty"],
        ["/tools", [tool, tool], "unique"],
        ["/tools/0/name", "read file", "pattern"],
        ["/tools/0/type", "function", "no known tool type"],
        ["/tools/0/parameters", {}, "Extra inputs"],
        ["/tools/0/input_schema/type", "array", "'object'"],
        ["/tools/0/input_schema/anyOf", [{}], "top level"],
        ["/tools/0/input_schema/properties/a", {"type": "text"}, "type cannot be"],
        ["/tools/0/input_schema/properties/a", {"$ref": "#/$defs/A"}, "$ref cannot be"],
        ["/tool_choice", {"type": "tool", "name": "write"}, "not a choice"],
    ]);
    check(&valid, faults).await;
}

#[tokio::test]
async fn faults_in_chat_are_rejected() {
    let call = json!({"id": "a", "type": "function", "function": {"name": "f", "arguments": "{}"}});
    let user = json!({"role": "user", "content": "Hi"});
    let function = json!({"name": "f", "parameters": {"type": "object"}});
    let valid = json!({"model": "m", "tools": [{"type": "function", "function": function}], "messages": [
        {"role": "system", "content": "Be brief."},
        user,
        {"role": "assistant", "content": null, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "a", "content": "text"},
    ]});
    let faults = json!([
        ["/temperature", 0, "temperature"],
        ["/thinking", {}, "thinking"],
        ["/stream_options", {}, "only allowed"],
        ["/tools", [], "empty array"],
        ["/tools/0/function/parameters", null, "'object'"],
        ["/tool_choice", {"type": "any"}, "not a choice"],
        ["/messages/1/role", "human", "Invalid value"],
        ["/messages/1/content", "", "must not be empty"],
        ["/messages/2", user, "must answer"],
        ["/messages/3", user, "must be followed"],
        ["/messages/2/tool_calls", [call, call], "unique"],
        ["/messages/2/tool_calls/0/function/arguments", {}, "string of JSON"],
    ]);
    check(&valid, faults).await;
}

#[tokio::test]
async fn thinking_is_bound_to_its_text_its_order_and_its_prefix() {
    let turn = Turn::text("So").after_thinking("3").after_redacted_thinking().after_thinking("1");
    let signer = ScriptedModel::start([turn]);
    let mut valid = plain();
    let content = send(&signer, &valid).await["content"].take();
    let more = json!({"role": "user", "content": "More"});
    valid["messages"] =
        json!([valid["messages"][0], {"role": "assistant", "content": content}, more]);
    let [first, second, third, text] = [0, 1, 2, 3].map(|at| &content[at]);
    let faults = json!([
        ["/messages/1/content/0/thinking", "one", "cannot be modified"],
        ["/messages/1/content/0/signature", "", "not issued"],
        ["/messages/1/content", [second, first, third, text], "reordered"],
        ["/messages/1/content", [first, third, text], "from the middle"],
        ["/messages/1/content", [text, first, second, third], "has changed"],
        ["/messages/0/content", "A summary", "has changed"],
        ["/system", "New", "has changed"],
        ["/tools", [{"name": "new", "input_schema": {"type": "object"}}], "has changed"],
    ]);
    check(&valid, faults).await;
    valid["messages"][1]["content"] = json!([third, text]);
    check(&valid, json!([])).await;
}

#[tokio::test]
async fn only_a_paused_reply_may_end_a_request() {
    let model = ScriptedModel::start([Turn::text("So").stop("pause_turn"), Turn::text("Done")]);
    let mut body = plain();
    let content = send(&model, &body).await["content"].take();
    body["messages"] = json!([body["messages"][0], {"role": "assistant", "content": content}]);
    assert_eq!(send(&model, &body).await["stop_reason"], "end_turn");
    send(&model, &body).await;
    assert_eq!(model.rejections(), ["messages: the conversation must end with a user message"]);
}

#[tokio::test]
#[should_panic = "the script has no turn left"]
async fn a_rejection_that_nobody_took_fails_the_test() {
    send(&ScriptedModel::start([]), &plain()).await;
}
