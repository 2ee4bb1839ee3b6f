//! `opencode run --format json`. It has no closing event, so it may end anywhere.

use serde_json::Value;

use super::{Dialect, Reading};
use crate::Usage;
use crate::driver::fields::{add, cause, content, cost, text, total};
use crate::driver::report::Report;
use crate::driver::{Channel, ToolStatus};

const REFUSALS: [&str; 2] = ["The user rejected permission", "The user has specified a rule"];

/// A `deny` rule takes these away. Any other missing tool is made up.
const WITHHELD: [&str; 4] = ["bash", "edit", "write", "apply_patch"];

#[derive(Default)]
pub struct OpenCode {
    usage: Usage,
}

impl Dialect for OpenCode {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        let part = &line["part"];
        report.session(text(&line["sessionID"]));
        match text(&line["type"]) {
            "" => return Reading::Foreign,
            "text" => report.message(Channel::Agent, text(&part["text"])),
            "reasoning" => report.message(Channel::Thought, text(&part["text"])),
            "tool_use" => tool_use(part, report),
            "step_finish" => self.count(part, report),
            "error" => report.fail(cause(&line["error"])),
            _ => {}
        }
        Reading::Aside
    }
}

impl OpenCode {
    fn count(&mut self, step: &Value, report: &mut Report) {
        let (usage, tokens) = (&mut self.usage, &step["tokens"]);
        let input = add(tokens["input"].as_u64(), total(&tokens["cache"], &["read", "write"]));
        usage.input_tokens = add(usage.input_tokens, input);
        usage.output_tokens = add(usage.output_tokens, total(tokens, &["output", "reasoning"]));
        if let Some(cost) = cost(&step["cost"]) {
            *usage.cost_usd.get_or_insert(0.0) += cost;
        }
        report.usage(*usage);
    }
}

/// A call is printed once, when it has ended.
fn tool_use(part: &Value, report: &mut Report) {
    let (id, name, state) = (text(&part["callID"]), text(&part["tool"]), &part["state"]);
    if name == "invalid" {
        let (wanted, error) = (text(&state["input"]["tool"]), text(&state["input"]["error"]));
        let is_withheld = WITHHELD.contains(&wanted) && error.contains("unavailable tool");
        let status = if is_withheld { ToolStatus::Denied } else { ToolStatus::Failed };
        report.tool_call(id, wanted, &Value::Null);
        return report.tool_result(id, status, error.into());
    }
    let error = text(&state["error"]);
    let status = if REFUSALS.iter().any(|refusal| error.starts_with(refusal)) {
        ToolStatus::Denied
    } else if state["status"] == "error" || state["metadata"]["exit"].as_i64().unwrap_or(0) != 0 {
        ToolStatus::Failed
    } else {
        ToolStatus::Ok
    };
    report.tool_call(id, name, &state["input"]);
    report.tool_result(id, status, content(&state["output"]) + error);
}
