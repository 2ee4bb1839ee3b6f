//! Permission requests: granted where the access level covers them, and otherwise put to the user.

use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

use serde_json::{Value, json};

use super::{lanes, rpc, tools};
use crate::driver::fields::{beyond, items, one_line, text};
use crate::driver::report::Report;
use crate::driver::{Event, ToolStatus};
use crate::{Access, Answer, AnswerKind};

/// Editing these makes git or an agent run commands, and reading `.env` gives keys away.
const GUARDED: &str = ".git .env .claude .mcp.json .codex .gemini .opencode opencode.json \
                       opencode.jsonc .cline .clinerules";

struct Waiting {
    question: u32,
    request: Value,
    call: String,
    answers: Vec<Answer>,
}

pub struct Permissions {
    access: Access,
    root: PathBuf,
    waiting: Vec<Waiting>,
    last_question: u32,
    rejected_calls: HashSet<String>,
}

impl Permissions {
    pub fn new(access: Access, root: PathBuf) -> Self {
        Self { access, root, waiting: Vec::new(), last_question: 0, rejected_calls: HashSet::new() }
    }

    pub fn request(&mut self, request: &Value, call: &Value, options: &Value, report: &mut Report) {
        let answers: Vec<_> = items(options).iter().filter_map(answer).collect();
        let id = text(&call["toolCallId"]);
        self.rejected_calls.remove(id);
        if let Some(answer) = self.automatic(call, &answers) {
            return respond(request, &answer.id, report);
        }
        if answers.is_empty() {
            respond_cancelled(request, report);
            return self.reject(id, "The agent offered no answer that Muster knows", report);
        }
        self.last_question += 1;
        let question = self.last_question;
        let title = one_line(&tools::title(call));
        let (detail, request) = (detail(call, &title), request.clone());
        let title = lanes::prefix(call) + &title;
        report.push(Event::Asked { id: question, title, detail, answers: answers.clone() });
        self.waiting.push(Waiting { question, request, call: id.into(), answers });
    }

    pub fn answer(&mut self, question: u32, id: &str, report: &mut Report) -> Result<(), String> {
        let index = self.waiting.iter().position(|waiting| waiting.question == question);
        let index = index.ok_or(format!("question {question} is not waiting for an answer"))?;
        let answers = &self.waiting[index].answers;
        let kind = answers.iter().find(|answer| answer.id == id).map(|answer| answer.kind);
        let kind = kind.ok_or_else(|| {
            let ids: Vec<_> = answers.iter().map(|answer| answer.id.as_str()).collect();
            format!("{id:?} does not answer this question; choose {}", ids.join(" or "))
        })?;
        let waiting = self.waiting.remove(index);
        respond(&waiting.request, id, report);
        report.push(Event::Settled(question));
        if matches!(kind, AnswerKind::RejectOnce | AnswerKind::RejectAlways) {
            self.reject(&waiting.call, "You rejected this", report);
        }
        Ok(())
    }

    pub fn was_rejected(&self, call: &str) -> bool {
        self.rejected_calls.contains(call)
    }

    pub fn has_rejected(&self) -> bool {
        !self.rejected_calls.is_empty()
    }

    pub fn withdraw(&mut self, request: &Value, report: &mut Report) {
        self.cancel(|waiting| waiting.request == *request, report);
    }

    pub fn withdraw_call(&mut self, call: &str, report: &mut Report) {
        self.cancel(|waiting| waiting.call == call, report);
    }

    pub fn cancel_all(&mut self, report: &mut Report) {
        self.cancel(|_| true, report);
    }

    /// For when the agent has gone.
    pub fn forget_all(&mut self, report: &mut Report) {
        for waiting in self.waiting.drain(..) {
            report.push(Event::Settled(waiting.question));
        }
    }

    fn cancel(&mut self, which: impl Fn(&Waiting) -> bool, report: &mut Report) {
        for waiting in self.waiting.extract_if(.., |waiting| which(waiting)) {
            respond_cancelled(&waiting.request, report);
            report.push(Event::Settled(waiting.question));
        }
    }

    fn reject(&mut self, call: &str, why: &str, report: &mut Report) {
        self.rejected_calls.insert(call.into());
        report.tool_result(call, ToolStatus::Denied, why.into());
    }

    /// "Always" could cover later requests that the level does not, so only `all` may choose it.
    fn automatic<'a>(&self, call: &Value, answers: &'a [Answer]) -> Option<&'a Answer> {
        let of_kind = |kind| answers.iter().find(|answer| answer.kind == kind);
        match self.access {
            Access::All => of_kind(AnswerKind::AllowOnce).or(of_kind(AnswerKind::AllowAlways)),
            Access::Edit if self.is_within_edit(call) => of_kind(AnswerKind::AllowOnce),
            Access::Edit | Access::Read => None,
        }
    }

    fn is_within_edit(&self, call: &Value) -> bool {
        let paths = paths(call);
        matches!(text(&call["kind"]), "read" | "edit")
            && !paths.is_empty()
            && paths.iter().all(|path| self.is_ordinary_project_file(Path::new(path)))
    }

    /// Judged by the name alone: a link inside the project counts as inside.
    fn is_ordinary_project_file(&self, path: &Path) -> bool {
        let is_ordinary = |component| match component {
            Component::Normal(name) => {
                let name = name.to_string_lossy().to_lowercase();
                let is_guarded = GUARDED.split_whitespace().any(|guarded| name == guarded);
                !(is_guarded || name.starts_with(".env.") || name.starts_with('~'))
            }
            _ => false,
        };
        let path = self.root.join(path);
        path.strip_prefix(&self.root).is_ok_and(|inside| inside.components().all(is_ordinary))
    }
}

pub fn respond_cancelled(request: &Value, report: &mut Report) {
    rpc::respond(request, json!({"outcome": {"outcome": "cancelled"}}), report);
}

fn respond(request: &Value, option: &str, report: &mut Report) {
    rpc::respond(request, json!({"outcome": {"outcome": "selected", "optionId": option}}), report);
}

fn answer(option: &Value) -> Option<Answer> {
    let id = option["optionId"].as_str()?;
    let kind = serde_json::from_value(option["kind"].clone()).ok()?;
    Some(Answer { id: id.into(), label: option["name"].as_str().unwrap_or(id).into(), kind })
}

fn paths(call: &Value) -> Vec<&str> {
    let listed = items(&call["locations"]).iter().chain(items(&call["content"]));
    let given = ["path", "file_path", "filePath", "filepath"].map(|key| &call["rawInput"][key]);
    listed.map(|item| &item["path"]).chain(given).filter_map(Value::as_str).collect()
}

/// All that the user needs to judge a request and that its title leaves out.
fn detail(call: &Value, title: &str) -> String {
    let input = beyond(title, &call["rawInput"]);
    let whole_title = Some(tools::title(call)).filter(|whole| whole != title && input.is_empty());
    let mut parts = vec![whole_title.unwrap_or(input), tools::describe(call)];
    for path in paths(call) {
        if !title.contains(path) && !parts.iter().any(|part| part.contains(path)) {
            parts.push(path.into());
        }
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n")
}
