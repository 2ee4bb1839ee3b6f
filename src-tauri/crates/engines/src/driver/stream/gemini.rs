//! `gemini --output-format stream-json`.

use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{cause, content, text};
use crate::driver::report::Report;
use crate::driver::{Channel, Level, ToolStatus};

/// A headless run lacks the tools that would need approval. Any other missing tool is made up.
const WITHHELD: [&str; 6] = [
    "enter_plan_mode",
    "run_shell_command",
    "write_file",
    "replace",
    "web_fetch",
    "activate_skill",
];

#[derive(Default)]
pub struct Gemini {
    /// A failed result may leave its cause to an earlier event.
    last_error: String,
}

impl Dialect for Gemini {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["type"]) {
            "" => return Reading::Foreign,
            "init" => report.session(text(&line["session_id"])),
            "message" if line["role"] != "assistant" => {}
            "message" if line["delta"] == true => {
                report.delta(Channel::Agent, text(&line["content"]));
            }
            "message" => report.message(Channel::Agent, text(&line["content"])),
            "tool_use" => {
                let (id, name) = (text(&line["tool_id"]), text(&line["tool_name"]));
                report.tool_call(id, name, &line["parameters"]);
            }
            "tool_result" => tool_result(line, report),
            "error" => {
                self.last_error = cause(&line["message"]);
                let level = if line["severity"] == "error" { Level::Error } else { Level::Warning };
                report.notice(level, &self.last_error);
                return Reading::Aside;
            }
            "result" => {
                self.result(line, report);
                return Reading::Complete;
            }
            _ => return Reading::Aside,
        }
        Reading::Underway
    }
}

impl Gemini {
    fn result(&self, line: &Value, report: &mut Report) {
        report.end_message();
        report.usage(Usage {
            input_tokens: line["stats"]["input_tokens"].as_u64(),
            output_tokens: line["stats"]["output_tokens"].as_u64(),
            cost_usd: None,
        });
        if line["status"] == "error" {
            let cause = cause(&line["error"]);
            let bare = cause.strip_prefix('[').and_then(|cause| cause.strip_suffix(']'));
            report.fail(if cause.is_empty() { &self.last_error } else { bare.unwrap_or(&cause) });
        }
    }
}

fn tool_result(line: &Value, report: &mut Report) {
    let message = text(&line["error"]["message"]);
    let is_withheld =
        || WITHHELD.iter().any(|name| message.starts_with(&format!("Tool \"{name}\"")));
    let status = match text(&line["error"]["type"]) {
        _ if line["status"] != "error" => ToolStatus::Ok,
        "policy_violation" => ToolStatus::Denied,
        "tool_not_registered" if is_withheld() => ToolStatus::Denied,
        _ if message.starts_with("Path not in workspace") => ToolStatus::Denied,
        _ => ToolStatus::Failed,
    };
    let output = Some(content(&line["output"])).filter(|output| !output.is_empty());
    report.tool_result(text(&line["tool_id"]), status, output.unwrap_or(message.into()));
}
