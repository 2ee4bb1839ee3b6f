//! `codex exec --json`.

use memchr::memmem;
use serde_json::{Value, json};

use super::{Dialect, Reading};
use crate::driver::fields::{cause, content, items, text};
use crate::driver::report::Report;
use crate::driver::{Channel, Event, Level, ToolStatus};
use crate::{Access, Usage};

/// The stream has no event for a write that the sandbox stopped: the command just fails, in the
/// words of Linux, macOS or Windows.
const SANDBOX_ERRORS: [&str; 4] =
    ["read-only file system", "operation not permitted", "access is denied", "sandbox denied"];

/// A command that the sandbox stops at once is left out of the stream. It is only logged.
const LOGGED_DENIAL: &[u8] = b" outcome=denied initial_duration_ms=";

pub struct Codex {
    is_sandboxed: bool,
    /// The end of stderr, in case the mark is cut in two.
    log: Vec<u8>,
}

impl Dialect for Codex {
    fn read(&mut self, line: &Value, report: &mut Report) -> Reading {
        match text(&line["type"]) {
            "" => return Reading::Foreign,
            "thread.started" => report.session(text(&line["thread_id"])),
            "turn.started" => {}
            "item.started" => begin_tool(&line["item"], report),
            "item.completed" => {
                self.completed(&line["item"], report);
                return Reading::Aside;
            }
            // It may yet reconnect. If not, `turn.failed` follows.
            "error" => {
                report.notice(Level::Warning, cause(&line["message"]));
                return Reading::Aside;
            }
            "turn.completed" => {
                report.usage(Usage {
                    input_tokens: line["usage"]["input_tokens"].as_u64(),
                    output_tokens: line["usage"]["output_tokens"].as_u64(),
                    cost_usd: None,
                });
                return Reading::Complete;
            }
            "turn.failed" => {
                report.fail(cause(&line["error"]));
                return Reading::Complete;
            }
            _ => return Reading::Aside,
        }
        Reading::Underway
    }

    fn overhear(&mut self, errors: &[u8], report: &mut Report) {
        self.log.extend_from_slice(errors);
        for _ in memmem::find_iter(&self.log, LOGGED_DENIAL) {
            report.push(Event::Denied("a command that the sandbox stopped".into()));
        }
        self.log.drain(..self.log.len().saturating_sub(LOGGED_DENIAL.len() - 1));
    }
}

impl Codex {
    pub fn new(access: Access) -> Self {
        Self { is_sandboxed: access != Access::All, log: Vec::new() }
    }

    fn completed(&self, item: &Value, report: &mut Report) {
        let output = match text(&item["type"]) {
            "agent_message" => return report.message(Channel::Agent, text(&item["text"])),
            "reasoning" => return report.message(Channel::Thought, text(&item["text"])),
            "error" => return report.notice(Level::Warning, cause(&item["message"])),
            "command_execution" => content(&item["aggregated_output"]),
            "mcp_tool_call" => content(&item["result"]["content"]) + &cause(&item["error"]),
            "file_change" | "web_search" => String::new(),
            _ => return,
        };
        let status = match text(&item["status"]) {
            "declined" => ToolStatus::Denied,
            "failed" if self.is_sandboxed && was_stopped(item, &output) => ToolStatus::Denied,
            "failed" => ToolStatus::Failed,
            _ => ToolStatus::Ok,
        };
        begin_tool(item, report);
        report.tool_result(text(&item["id"]), status, output);
    }
}

/// Some items are only ever completed.
fn begin_tool(item: &Value, report: &mut Report) {
    let id = text(&item["id"]);
    if report.is_calling(id) {
        return;
    }
    match text(&item["type"]) {
        "command_execution" => report.tool_call(id, "shell", &json!({"command": item["command"]})),
        "web_search" => report.tool_call(id, "web_search", &json!({"query": item["query"]})),
        "file_change" => {
            let paths: Vec<_> = items(&item["changes"]).iter().map(|c| text(&c["path"])).collect();
            report.tool_call(id, "edit", &json!({"path": paths.join(", ")}));
        }
        "mcp_tool_call" => {
            let name = format!("{}.{}", text(&item["server"]), text(&item["tool"]));
            report.tool_call(id, &name, &item["arguments"]);
        }
        _ => {}
    }
}

/// A patch that does not fit never becomes an item, and a command that ran has an exit code. What
/// is left of either is a request for approval, which a headless run rejects.
fn was_stopped(item: &Value, output: &str) -> bool {
    let output = output.to_lowercase();
    match text(&item["type"]) {
        "file_change" => true,
        "command_execution" if output.is_empty() => item["exit_code"].is_null(),
        _ => SANDBOX_ERRORS.iter().any(|error| output.contains(error)),
    }
}
