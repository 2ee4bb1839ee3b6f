//! `claude -p --output-format stream-json --verbose`.

use std::collections::HashSet;

use jiff::Timestamp;
use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{add, cause, content, cost, items, one_line, subject, text, total};
use crate::driver::report::Report;
use crate::driver::{Channel, Event, Level, ToolStatus};

#[derive(Default)]
pub struct ClaudeCode {
    /// Calls that an event has called refused.
    refused: HashSet<String>,
    /// Those of them that have been reported, since the result lists them all again.
    reported: HashSet<String>,
    /// A background task can make it give several results.
    usage: Usage,
}

impl Dialect for ClaudeCode {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["type"]) {
            "" => return Reading::Foreign,
            "system" => return self.system(line, report),
            "assistant" => assistant(line, report),
            "user" => self.tool_results(line, report),
            "result" => {
                self.result(line, report);
                return Reading::Complete;
            }
            "rate_limit_event" => {
                rate_limit(&line["rate_limit_info"], report);
                return Reading::Aside;
            }
            _ => return Reading::Aside,
        }
        Reading::Underway
    }
}

impl ClaudeCode {
    fn system(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["subtype"]) {
            "init" => {
                report.session(text(&line["session_id"]));
                return Reading::Underway;
            }
            "permission_denied" => _ = self.refused.insert(text(&line["tool_use_id"]).into()),
            "model_fallback" => report.notice(Level::Warning, text(&line["content"])),
            "api_retry" => {
                let notice = format!("Retrying a failed request: {}", cause(&line["error"]));
                report.notice(Level::Warning, notice);
            }
            "compact_boundary" => report.notice(Level::Info, "The conversation was compacted"),
            _ => {}
        }
        Reading::Aside
    }

    fn tool_results(&mut self, line: &Value, report: &mut Report) {
        let blocks = items(&line["message"]["content"]).iter();
        for block in blocks.filter(|block| block["type"] == "tool_result") {
            let id = text(&block["tool_use_id"]);
            let output = content(&block["content"]);
            let is_withheld = block["is_error"] == true
                && output.starts_with("<tool_use_error>")
                && output.contains(" is disabled for this session");
            let status = if self.refused.remove(id) || is_withheld {
                self.reported.insert(id.into());
                ToolStatus::Denied
            } else if block["is_error"] == true {
                ToolStatus::Failed
            } else {
                ToolStatus::Ok
            };
            report.tool_result(id, status, output);
        }
    }

    fn result(&mut self, line: &Value, report: &mut Report) {
        report.session(text(&line["session_id"]));
        for denial in items(&line["permission_denials"]) {
            if self.reported.insert(text(&denial["tool_use_id"]).into()) {
                let name = text(&denial["tool_name"]);
                let about = subject(&denial["tool_input"])
                    .map_or(name.into(), |subject| format!("{name}: {}", one_line(&subject)));
                report.push(Event::Denied(about));
            }
        }
        self.count(line, report);
        // An API failure has the subtype `success`, and a turn limit may lack `is_error`.
        if line["is_error"] == true || text(&line["subtype"]).starts_with("error") {
            let causes = ["result", "errors", "subtype"].map(|key| content(&line[key]));
            report.fail(causes.into_iter().find(|cause| !cause.is_empty()).unwrap_or_default());
        }
    }

    fn count(&mut self, result: &Value, report: &mut Report) {
        let (usage, turn) = (&mut self.usage, &result["usage"]);
        let inputs = ["input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens"];
        usage.input_tokens = add(usage.input_tokens, total(turn, &inputs));
        usage.output_tokens = add(usage.output_tokens, turn["output_tokens"].as_u64());
        // The total includes the runs that this one resumes. Older versions give nothing else.
        usage.cost_usd = match result["model_usage_since_last_result"].as_object() {
            Some(models) => (models.values().filter_map(|model| cost(&model["costUSD"])))
                .chain(usage.cost_usd)
                .reduce(|sum, more| sum + more),
            None => cost(&result["total_cost_usd"]),
        };
        report.usage(*usage);
    }
}

fn assistant(line: &Value, report: &mut Report) {
    for block in items(&line["message"]["content"]) {
        match text(&block["type"]) {
            "text" if line["is_api_error_message"] == true => {
                report.notice(Level::Error, text(&block["text"]));
            }
            "text" => report.message(Channel::Agent, text(&block["text"])),
            "thinking" => report.message(Channel::Thought, text(&block["thinking"])),
            "tool_use" => {
                report.tool_call(text(&block["id"]), text(&block["name"]), &block["input"]);
            }
            _ => {}
        }
    }
}

fn rate_limit(info: &Value, report: &mut Report) {
    // With paid overage the plan's limit is reached and the work goes on.
    if info["status"] == "rejected" && info["isUsingOverage"] != true {
        let resets = info["resetsAt"].as_i64().and_then(|at| Timestamp::from_second(at).ok());
        report.push(Event::Limited { resets });
    }
}
