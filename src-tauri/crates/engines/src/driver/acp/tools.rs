//! Tool calls, each put together from updates that give only what has changed.

use std::time::Duration;

use serde_json::{Value, json};
use similar::TextDiff;

use super::lanes;
use super::permissions::Permissions;
use crate::driver::ToolStatus;
use crate::driver::fields::{content, items, subject, text};
use crate::driver::report::Report;

/// After this the diff is still right, only longer than it need be.
const DIFF_PATIENCE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Tools {
    /// The calls that have not ended, oldest first.
    open: Vec<Value>,
    /// The ids of those that ended in this turn. An agent may go on describing them.
    ended: Vec<Value>,
}

impl Tools {
    pub fn update(&mut self, update: &Value, permissions: &mut Permissions, report: &mut Report) {
        if update["sessionUpdate"] != "tool_call" && self.ended.contains(&update["toolCallId"]) {
            return;
        }
        let index = self.merge(update);
        let call = &self.open[index];
        let status = text(&call["status"]);
        // A call is often announced before the model has written its input.
        if !matches!(status, "" | "pending") || subject(&call["rawInput"]).is_some() {
            begin(call, report);
        }
        if matches!(status, "completed" | "failed") {
            let call = self.open.remove(index);
            let id = text(&call["toolCallId"]);
            permissions.withdraw_call(id, report);
            // A rejected call got its result with the answer.
            if !permissions.was_rejected(id) {
                let status = match call["status"] == "completed" {
                    true => ToolStatus::Ok,
                    false if call["_meta"]["muster"]["denied"] == true => ToolStatus::Denied,
                    false => ToolStatus::Failed,
                };
                report.tool_result(id, status, output(&call));
            }
            self.ended.push(call["toolCallId"].clone());
        }
    }

    /// Shows the call that a permission request is about, and gives all that is known of it.
    pub fn show(&mut self, update: &Value, report: &mut Report) -> Value {
        let index = self.merge(update);
        begin(&self.open[index], report);
        self.open[index]["isShown"] = json!(true);
        self.open[index].clone()
    }

    pub fn end_turn(&mut self, report: &mut Report) {
        self.ended.clear();
        for call in self.open.drain(..) {
            begin(&call, report);
        }
    }

    fn merge(&mut self, update: &Value) -> usize {
        let known = self.open.iter().position(|call| call["toolCallId"] == update["toolCallId"]);
        let index = known.unwrap_or_else(|| {
            self.open.push(json!({}));
            self.open.len() - 1
        });
        for (key, value) in update.as_object().into_iter().flatten() {
            if !value.is_null() {
                self.open[index][key] = value.clone();
            }
        }
        index
    }
}

fn begin(call: &Value, report: &mut Report) {
    let id = text(&call["toolCallId"]);
    if !report.is_calling(id) && call["isShown"] != true {
        let name =
            call["_meta"]["muster"]["tool"].as_str().or(call["kind"].as_str()).unwrap_or("tool");
        report.put_in_lane(id, lanes::of(call));
        report.tool_call_about(id, name, &title(call), &call["rawInput"]);
    }
}

/// The command or path if the input has one, since a title may be only the tool's name.
pub fn title(call: &Value) -> String {
    let own = text(&call["title"]);
    subject(&call["rawInput"])
        .unwrap_or_else(|| own.strip_prefix(&lanes::prefix(call)).unwrap_or(own).into())
}

/// The call's content as text: what it will do when it asks, and what it did when it has ended.
pub fn describe(call: &Value) -> String {
    let parts = items(&call["content"]).iter().filter_map(|part| match text(&part["type"]) {
        "content" => Some(content(&part["content"])),
        "diff" => Some(diff(part)),
        _ => None,
    });
    parts.collect::<Vec<_>>().join("\n")
}

fn output(call: &Value) -> String {
    Some(describe(call)).filter(|it| !it.is_empty()).unwrap_or_else(|| content(&call["rawOutput"]))
}

fn diff(part: &Value) -> String {
    let (old, new, path) = (text(&part["oldText"]), text(&part["newText"]), text(&part["path"]));
    let changes = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(old, new);
    changes.unified_diff().missing_newline_hint(false).header(path, path).to_string()
}
