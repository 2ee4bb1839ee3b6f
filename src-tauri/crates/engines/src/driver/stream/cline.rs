//! `cline --json`.

use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{cause, content, cost, items, text};
use crate::driver::report::Report;
use crate::driver::{Channel, Level, ToolStatus};

const REFUSALS: [&str; 3] = ["requires approval", "disabled by policy", "was not approved"];

#[derive(Default)]
pub struct Cline {
    /// The end of a block repeats the text that its pieces have given.
    has_streamed: bool,
}

impl Dialect for Cline {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["type"]) {
            "" => Reading::Foreign,
            "agent_event" => self.event(&line["event"], report),
            "error" => {
                report.fail(cause(&line["message"]));
                Reading::Complete
            }
            "run_result" => {
                result(line, report);
                Reading::Complete
            }
            _ => Reading::Aside,
        }
    }
}

impl Cline {
    fn event(&mut self, event: &Value, report: &mut Report) -> Reading {
        let kind = text(&event["contentType"]);
        let channel = if kind == "text" { Channel::Agent } else { Channel::Thought };
        match (text(&event["type"]), kind) {
            ("iteration_start", _) => {}
            ("content_start", "text" | "reasoning") => {
                self.has_streamed = true;
                report.delta(channel, text(&event[kind]));
            }
            ("content_end", "text" | "reasoning") if self.has_streamed => report.end_message(),
            ("content_end", "text" | "reasoning") => report.message(channel, text(&event[kind])),
            ("content_start", "tool") => {
                let (id, name) = (text(&event["toolCallId"]), text(&event["toolName"]));
                report.tool_call(id, name, &event["input"]);
            }
            ("content_end", "tool") => tool_result(event, report),
            ("usage", _) => report.usage(usage(event, "totalInputTokens", "totalOutputTokens")),
            // This one repeats the results of the calls.
            ("error", _) if text(&event["error"]["message"]).contains("tool call(s) failed") => {}
            ("error", _) => {
                let is_mild = event["recoverable"] == true;
                let level = if is_mild { Level::Warning } else { Level::Error };
                report.notice(level, cause(&event["error"]));
            }
            _ => return Reading::Aside,
        }
        Reading::Underway
    }
}

/// A tool that takes a list gives a list of results.
fn tool_result(event: &Value, report: &mut Report) {
    let (id, results) = (text(&event["toolCallId"]), items(&event["output"]));
    let error = cause(&event["error"]);
    if !error.is_empty() {
        let is_refusal = REFUSALS.iter().any(|refusal| error.contains(refusal));
        let status = if is_refusal { ToolStatus::Denied } else { ToolStatus::Failed };
        return report.tool_result(id, status, error);
    }
    let results = if results.is_empty() { std::slice::from_ref(&event["output"]) } else { results };
    let has_failed = results.iter().any(|result| result["success"] == false);
    let outputs = results.iter().map(|result| match result.get("success") {
        Some(_) => content(&result["result"]) + text(&result["error"]),
        None => content(result),
    });
    let status = if has_failed { ToolStatus::Failed } else { ToolStatus::Ok };
    report.tool_result(id, status, outputs.collect::<Vec<_>>().join("\n"));
}

fn result(line: &Value, report: &mut Report) {
    report.end_message();
    let totals = line.get("aggregateUsage").unwrap_or(&line["usage"]);
    report.usage(usage(totals, "inputTokens", "outputTokens"));
    match text(&line["finishReason"]) {
        "completed" => {}
        "error" => report.fail(cause(&line["text"])),
        reason => report.fail(format!("Cline stopped early: {reason}")),
    }
}

fn usage(totals: &Value, input: &str, output: &str) -> Usage {
    Usage {
        input_tokens: totals[input].as_u64(),
        output_tokens: totals[output].as_u64(),
        cost_usd: cost(&totals["totalCost"]),
    }
}
