//! `agy --output-format stream-json`. Never tried against the real program, so a line that is not
//! understood is shown as text.

use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{cause, content, text};
use crate::driver::report::Report;
use crate::driver::{Channel, ToolStatus};

const REFUSALS: [&str; 3] = ["permission check failed", "denied permission", "approval required"];

#[derive(Default)]
pub struct Agy {
    /// The result repeats the reply.
    has_replied: bool,
}

impl Dialect for Agy {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["event"]) {
            "init" => {
                report.session(text(&line["conversation_id"]));
                Reading::Underway
            }
            "step_update" => self.step(&line["step_update"], report),
            "result" => {
                if !self.result(&line["result"], report) {
                    report.stdout(format!("{line}\n").into());
                }
                Reading::Complete
            }
            _ => Reading::Foreign,
        }
    }
}

impl Agy {
    fn step(&mut self, step: &Value, report: &mut Report) -> Reading {
        match text(&step["step_type"]) {
            "user_input" => {}
            "agent_response" => {
                self.has_replied |= !text(&step["text_delta"]).is_empty();
                report.delta(Channel::Agent, text(&step["text_delta"]));
                if step["state"] == "DONE" {
                    report.end_message();
                }
            }
            "tool" => tool(step, report),
            _ => return Reading::Foreign,
        }
        Reading::Underway
    }

    /// Gives whether it was understood.
    fn result(&self, result: &Value, report: &mut Report) -> bool {
        let Some(status) = result["status"].as_str() else { return false };
        report.end_message();
        if !self.has_replied {
            report.message(Channel::Agent, text(&result["response"]));
        }
        report.usage(Usage {
            input_tokens: result["usage"]["input_tokens"].as_u64(),
            output_tokens: result["usage"]["output_tokens"].as_u64(),
            cost_usd: None,
        });
        if !status.eq_ignore_ascii_case("success") {
            let cause = Some(cause(&result["error"])).filter(|cause| !cause.is_empty());
            report.fail(cause.unwrap_or(format!("the run ended with status {status}")));
        }
        true
    }
}

fn tool(step: &Value, report: &mut Report) {
    let (id, info) = (step["step_index"].to_string(), &step["tool_info"]);
    if !report.is_calling(&id) {
        report.tool_call(&id, text(&step["tool_name"]), &info["parameters"]);
    }
    let error = cause(&info["error"]);
    let status = match text(&step["state"]) {
        _ if REFUSALS.iter().any(|refusal| error.contains(refusal)) => ToolStatus::Denied,
        state if state == "ERROR" || !error.is_empty() => ToolStatus::Failed,
        "DONE" => ToolStatus::Ok,
        _ => return,
    };
    report.tool_result(&id, status, content(&info["output"]) + &error);
}
