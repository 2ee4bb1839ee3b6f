//! `goose run --output-format stream-json`. Never tried against the real program, so a line that
//! is not understood is shown as text.

use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{cause, content, items, text};
use crate::driver::report::Report;
use crate::driver::{Channel, Level, ToolStatus};

const REFUSALS: [&str; 2] =
    ["The user has declined to run this tool", "skipped in goose chat mode"];

#[derive(Default)]
pub struct Goose {
    /// The pieces of one message share an id.
    message_id: Value,
}

impl Dialect for Goose {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["type"]) {
            "message" if line["message"]["content"].is_array() => {
                self.message(&line["message"], report);
                Reading::Underway
            }
            "notification" if line["message"].is_string() => {
                report.notice(Level::Info, text(&line["message"]));
                Reading::Aside
            }
            "error" => {
                report.fail(cause(line));
                Reading::Complete
            }
            "complete" => {
                report.end_message();
                report.usage(Usage {
                    input_tokens: line["input_tokens"].as_u64(),
                    output_tokens: line["output_tokens"].as_u64(),
                    cost_usd: None,
                });
                Reading::Complete
            }
            _ => Reading::Foreign,
        }
    }
}

impl Goose {
    fn message(&mut self, message: &Value, report: &mut Report) {
        if message["id"] != self.message_id {
            self.message_id = message["id"].clone();
            report.end_message();
        }
        for block in items(&message["content"]) {
            let (id, call) = (text(&block["id"]), &block["toolCall"]["value"]);
            match text(&block["type"]) {
                "text" if message["role"] == "user" => {}
                "text" => report.delta(Channel::Agent, text(&block["text"])),
                "thinking" => report.delta(Channel::Thought, text(&block["thinking"])),
                "toolRequest" if call["name"].is_string() => {
                    report.tool_call(id, text(&call["name"]), &call["arguments"]);
                }
                "toolResponse" if block["toolResult"].is_object() => {
                    tool_result(id, &block["toolResult"], report);
                }
                _ => report.stdout(format!("{block}\n").into()),
            }
        }
    }
}

fn tool_result(id: &str, result: &Value, report: &mut Report) {
    let value = &result["value"];
    let output = content(value.get("content").unwrap_or(value)) + &cause(&result["error"]);
    let first_line = output.lines().next().unwrap_or_default();
    let status = if REFUSALS.iter().any(|refusal| first_line.contains(refusal)) {
        ToolStatus::Denied
    } else if result["status"] == "error" || value["isError"] == true {
        ToolStatus::Failed
    } else {
        ToolStatus::Ok
    };
    report.tool_result(id, status, output);
}
