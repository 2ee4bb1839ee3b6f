//! Each engine's events, in small invented streams.

use muster_engines::{Access, Mode};
use serde_json::json;

use crate::support::{Client, headless, invoke, read, read_json, request};

#[test]
fn claude_code_tells_a_failed_call_from_a_denied_one() {
    let call = |id| json!({"type": "tool_use", "id": id, "name": "Bash", "input": {"command": id}});
    let result = |id| {
        let content = json!([{"type": "text", "text": "no"}, {"type": "image"}]);
        json!({"type": "tool_result", "tool_use_id": id, "is_error": true, "content": content})
    };
    let denials = json!([
        {"tool_use_id": "b"},
        {"tool_use_id": "c", "tool_name": "Write", "tool_input": {"file_path": "x"}},
    ]);
    let usage = json!({"input_tokens": 1, "cache_read_input_tokens": 20, "output_tokens": 3});
    let lines = json!([
        {"type": "system", "subtype": "init", "session_id": "s"},
        {"type": "assistant", "message": {"content": [
            {"type": "thinking", "thinking": "Hm"}, call("a"), call("b"),
        ]}},
        {"type": "system", "subtype": "permission_denied", "tool_use_id": "b"},
        {"type": "user", "message": {"content": [result("a"), result("b")]}},
        {"type": "result", "permission_denials": denials, "usage": usage, "total_cost_usd": 0.5},
    ]);
    assert_eq!(
        read_json("claude-code", lines),
        [
            "Session s",
            "Thought Hm\n\n",
            "Call a Bash [a]",
            "Call b Bash [b]",
            "Result a Failed no\n[image]",
            "Result b Denied no\n[image]",
            "Denied Bash: b",
            "Denied Write: x",
            "Usage 21 3 $0.5",
        ]
    );
}

#[test]
fn claude_code_counts_only_what_this_run_has_cost() {
    let result = json!({"type": "result", "total_cost_usd": 9, "usage": {"output_tokens": 2},
        "model_usage_since_last_result": {"a": {"costUSD": 0.25}, "b": {"costUSD": 0.5}}});
    let events = read_json("claude-code", json!([result, result]));
    assert_eq!(events, ["Usage ? 2 $0.75", "Usage ? 4 $1.5"]);
}

#[test]
fn claude_code_is_limited_only_when_it_is_turned_away() {
    let limit = |info| json!({"type": "rate_limit_event", "rate_limit_info": info});
    let lines = json!([
        limit(json!({"status": "allowed_warning", "resetsAt": 1})),
        limit(json!({"status": "rejected", "isUsingOverage": true})),
        limit(json!({"status": "rejected", "resetsAt": 1_800_000_000})),
        {"type": "result", "subtype": "error_max_turns"},
    ]);
    let expected = ["Limited 2027-01-15T08:00:00Z", "Failed error_max_turns"];
    assert_eq!(read_json("claude-code", lines), expected);
}

#[test]
fn codex_is_denied_only_by_its_sandbox() {
    let failed = |output| {
        let item = json!({"id": "c", "type": "command_execution", "command": "make",
            "aggregated_output": output, "status": "failed"});
        json!({"type": "item.completed", "item": item})
    };
    let blocked = failed("x: Read-only file system");
    assert_eq!(
        read_json("codex", json!([failed("1 test failed"), blocked])),
        [
            "Call c shell [make]",
            "Result c Failed 1 test failed",
            "Call c shell [make]",
            "Result c Denied x: Read-only file system",
            "Denied shell: make",
        ]
    );
    let unbounded = invoke("codex", &request(Mode::Headless, Access::All, "Go on")).unwrap();
    assert_eq!(
        Client(unbounded.driver.unwrap()).print(&format!("{blocked}\n")),
        ["Call c shell [make]", "Result c Failed x: Read-only file system"]
    );
}

#[test]
fn codex_is_denied_what_it_asked_for_and_what_it_only_logs() {
    let failed = |kind, exit_code: Option<i32>| {
        let item = json!({"id": "c", "type": kind, "status": "failed", "exit_code": exit_code});
        read_json("codex", json!([{"type": "item.completed", "item": item}])).pop().unwrap()
    };
    assert_eq!(failed("file_change", None), "Denied edit");
    assert_eq!(failed("command_execution", None), "Denied shell");
    assert_eq!(failed("command_execution", Some(1)), "Result c Failed ");

    let log = "INFO tool_name=exec_command outcome=denied initial_duration_ms=20\n";
    for cut in 0..log.len() {
        let events = Client(headless("codex")).step(|driver, events| {
            for piece in [&log[..cut], &log[cut..], "\n"] {
                driver.errors(piece.into(), events);
            }
        });
        let (errors, others): (Vec<_>, Vec<_>) =
            events.iter().partition(|event| event.starts_with("Stderr "));
        assert_eq!(errors.iter().map(|it| &it[7..]).collect::<String>(), format!("{log}\n"));
        assert_eq!(others, ["Denied a command that the sandbox stopped"]);
    }
}

#[test]
fn claude_code_is_denied_a_tool_that_its_level_takes_away() {
    let last_event = |why| {
        let content = format!("<tool_use_error>No such tool available: Bash. {why}");
        let result = json!({"type": "tool_result", "is_error": true, "content": content});
        let lines = json!([{"type": "user", "message": {"content": [result]}}, {"type": "result"}]);
        read_json("claude-code", lines).pop().unwrap()
    };
    assert!(last_event("Bash is disabled for this session").starts_with("Denied "));
    assert!(last_event("").starts_with("Result  Failed "));
}

#[test]
fn codex_may_recover_from_an_error() {
    let change =
        json!({"id": "f", "type": "file_change", "changes": [{"path": "a"}, {"path": "b"}]});
    let lines = json!([
        {"type": "turn.started"},
        {"type": "error", "message": "Reconnecting... 1/5"},
        {"type": "item.completed", "item": change},
        {"type": "turn.completed"},
    ]);
    let expected = ["Warning Reconnecting... 1/5", "Call f edit [a, b]", "Result f Ok "];
    assert_eq!(read_json("codex", lines), expected);
}

#[test]
fn gemini_streams_and_is_not_denied_a_tool_that_never_existed() {
    let delta =
        |text| json!({"type": "message", "role": "assistant", "delta": true, "content": text});
    let error = |kind, message| {
        let error = json!({"type": kind, "message": message});
        json!({"type": "tool_result", "tool_id": "c", "status": "error", "error": error})
    };
    let lines = json!([
        delta("Hel"),
        delta("lo\n"),
        error("tool_not_registered", "Tool \"fly\" not found."),
        error("policy_violation", "Denied by policy"),
        error("invalid_tool_params", "Path not in workspace"),
        {"type": "error", "severity": "error", "message": "Loop detected"},
        {"type": "result", "status": "error"},
    ]);
    assert_eq!(
        read_json("gemini", lines),
        [
            "Agent Hel",
            "Agent lo\n",
            "Agent \n",
            "Result c Failed Tool \"fly\" not found.",
            "Result c Denied Denied by policy",
            "Denied Denied by policy",
            "Result c Denied Path not in workspace",
            "Denied Path not in workspace",
            "Error Loop detected",
            "Failed Loop detected",
        ]
    );
}

#[test]
fn opencode_adds_up_its_steps() {
    let tokens = json!({"input": 1, "output": 2, "reasoning": 3, "cache": {"read": 10}});
    let step = json!({"type": "step_finish", "part": {"tokens": tokens, "cost": 0.25}});
    let call = |tool, state| json!({"type": "tool_use", "part": {"callID": "c", "tool": tool, "state": state}});
    let lines = json!([
        call("bash", json!({"status": "completed", "output": "no", "metadata": {"exit": 2}})),
        step,
        call("invalid", json!({"input": {"tool": "bash", "error": "unavailable tool 'bash'"}})),
        step,
    ]);
    assert_eq!(
        read_json("opencode", lines),
        [
            "Call c bash []",
            "Result c Failed no",
            "Usage 11 5 $0.25",
            "Call c bash []",
            "Result c Denied unavailable tool 'bash'",
            "Denied bash",
            "Usage 22 10 $0.5",
        ]
    );
}

#[test]
fn cline_fails_when_it_stops_early() {
    let output = json!([{"result": "", "error": "exit 1", "success": false}]);
    let lines = json!([
        {"type": "agent_event", "event": {"type": "content_end", "contentType": "text", "text": "Hi"}},
        {"type": "agent_event", "event":
            {"type": "content_end", "contentType": "tool", "toolCallId": "c", "output": output}},
        {"type": "run_result", "finishReason": "mistake_limit"},
    ]);
    let expected =
        ["Agent Hi\n\n", "Result c Failed exit 1", "Failed Cline stopped early: mistake_limit"];
    assert_eq!(read_json("cline", lines), expected);
}

#[test]
fn goose_shows_what_is_not_understood() {
    let message = |block| json!({"type": "message", "message": {"id": "m", "content": [block]}});
    let call = json!({"value": {"name": "shell", "arguments": {"command": "ls"}}});
    let result = json!({"status": "success", "value": {"content": [{"text": "a"}]}});
    let lines = json!([
        message(json!({"type": "text", "text": "Hi"})),
        message(json!({"type": "toolRequest", "id": "c", "toolCall": call})),
        message(json!({"type": "toolResponse", "id": "c", "toolResult": result})),
        message(json!({"type": "riddle"})),
        {"type": "newer"},
        {"type": "error", "error": "No provider"},
    ]);
    assert_eq!(
        read_json("goose", lines),
        [
            "Agent Hi",
            "Agent \n\n",
            "Call c shell [ls]",
            "Result c Ok a",
            "Stdout {\"type\":\"riddle\"}\n{\"type\":\"newer\"}\n",
            "Failed No provider",
        ]
    );
}

#[test]
fn agy_shows_what_is_not_understood() {
    let step = |step| json!({"event": "step_update", "step_update": step});
    let info =
        json!({"parameters": {"CommandLine": "ls"}, "error": {"message": "approval required"}});
    let lines = json!([
        {"event": "init", "conversation_id": "s"},
        step(json!({"step_type": "tool", "step_index": 2, "tool_name": "run", "tool_info": info})),
        step(json!({"step_type": "riddle"})),
        {"event": "result", "result": {"status": "ERROR", "response": "Hi", "error": "Timeout"}},
    ]);
    assert_eq!(
        read_json("agy", lines),
        [
            "Session s",
            "Call 2 run [ls]",
            "Result 2 Denied approval required",
            "Denied run: ls",
            "Stdout {\"event\":\"step_update\",\"step_update\":{\"step_type\":\"riddle\"}}\n",
            "Agent Hi\n\n",
            "Failed Timeout",
        ]
    );
}

#[test]
fn aider_fails_on_an_error_that_no_reply_follows() {
    let error =
        "litellm.RateLimitError: OpenAIException - slow\ndown\nRetrying in 0.2 seconds...\n";
    let failed = "Failed litellm.RateLimitError: OpenAIException - slow down";
    assert_eq!(read("aider", error), [&format!("Stdout {error}"), failed]);

    let recovered =
        format!("{error}Hi\nTokens: 2k sent, 5 received. Cost: $0.01 message, $0.25 session.\n");
    assert_eq!(read("aider", &recovered), [&format!("Stdout {recovered}"), "Usage ? ? $0.25"]);

    let held_back = "Create new file? [Yes]: Did not apply edit to a b.txt (--dry-run)";
    assert_eq!(read("aider", held_back), [&format!("Stdout {held_back}"), "Denied edit: a b.txt"]);
}
