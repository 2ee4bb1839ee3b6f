//! The agent's side of ACP, as far as one request for permission in each turn.

use std::io;

use serde_json::{Value, json};

const SESSION: &str = "session-1";

pub fn serve(title: &str, when_allowed: impl Fn()) {
    let (mut turn, mut calls) = (Value::Null, 0);
    for line in io::stdin().lines() {
        let message: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let reply = |result: Value| send(json!({"id": message["id"], "result": result}));
        match message["method"].as_str() {
            Some("initialize") => {
                reply(json!({"protocolVersion": 1, "agentCapabilities": {"loadSession": true}}))
            }
            Some("session/new" | "session/load") => {
                let modes =
                    ["default", "autoEdit", "yolo", "plan"].map(|id| json!({"id": id, "name": id}));
                reply(
                    json!({"sessionId": SESSION, "modes": {"availableModes": modes, "currentModeId": "default"}}),
                );
            }
            Some("session/set_mode") => reply(json!({})),
            Some("session/prompt") => {
                (turn, calls) = (message["id"].clone(), calls + 1);
                let prompt = message["params"]["prompt"][0]["text"].as_str().unwrap();
                say(&format!("I was told: {}\n\n", prompt.lines().next().unwrap()));
                let mut call = json!({"toolCallId": format!("call-{calls}"), "title": title, "kind": "execute", "status": "pending"});
                let options = json!([
                    {"optionId": "yes", "name": "Allow", "kind": "allow_once"},
                    {"optionId": "no", "name": "Reject", "kind": "reject_once"},
                ]);
                let params = json!({"sessionId": SESSION, "toolCall": call, "options": options});
                call["sessionUpdate"] = "tool_call".into();
                update(call);
                // The client's own id, since the two sides number their requests apart.
                send(json!({"id": turn, "method": "session/request_permission", "params": params}));
            }
            Some(_) => {}
            None => {
                let outcome = &message["result"]["outcome"];
                let is_allowed = outcome["optionId"] == "yes";
                if is_allowed {
                    when_allowed();
                }
                let status = if is_allowed { "completed" } else { "failed" };
                update(
                    json!({"sessionUpdate": "tool_call_update", "toolCallId": format!("call-{calls}"), "status": status}),
                );
                say(if is_allowed { "It is done." } else { "I was not allowed." });
                let reason =
                    if outcome["outcome"] == "cancelled" { "cancelled" } else { "end_turn" };
                send(json!({"id": turn, "result": {"stopReason": reason}}));
            }
        }
    }
}

fn say(text: &str) {
    update(
        json!({"sessionUpdate": "agent_message_chunk", "content": {"type": "text", "text": text}}),
    );
}

fn update(update: Value) {
    send(json!({"method": "session/update", "params": {"sessionId": SESSION, "update": update}}));
}

fn send(mut message: Value) {
    message["jsonrpc"] = "2.0".into();
    println!("{message}");
}
