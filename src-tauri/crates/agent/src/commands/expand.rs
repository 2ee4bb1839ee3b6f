//! Turns a template into a prompt. What it reads and runs is judged like a call of a tool.

use std::time::Duration;

use serde_json::json;

use super::arguments::Arguments;
use super::template::{self, Piece};
use super::{Gate, shell};
use crate::Cancel;
use crate::tools::{Registry, Terms};

const SHELL_LIMIT: Duration = Duration::from_secs(30);
const SHOWN_ERROR_BYTES: usize = 2000;

#[derive(Debug)]
pub enum Step {
    Text(String),
    Read(String),
    Run(String),
}

pub(super) async fn prompt(
    template: &str,
    arguments: &Arguments,
    tools: &Registry,
    gate: &dyn Gate,
    cancel: &Cancel,
) -> Result<String, String> {
    let mut prompt = String::new();
    for step in plan(template, arguments)? {
        prompt += &match step {
            Step::Text(text) => text,
            Step::Read(path) => match unless_cancelled(cancel, read(&path, tools, gate)).await? {
                Ok(text) => {
                    format!("--- begin {path} ---\n{}\n--- end {path} ---", text.trim_end())
                }
                Err(cause) => format!("[@{path} could not be read: {cause}]"),
            },
            Step::Run(command) => (run(&command, tools, gate, cancel).await)
                .map_err(|cause| format!("`{command}`: {cause}"))?,
        };
    }
    match prompt.trim() {
        "" => Err("it expands to nothing".into()),
        prompt => Ok(prompt.to_owned()),
    }
}

/// An argument that is refused stops the command before any part of it has run.
pub fn plan(template: &str, arguments: &Arguments) -> Result<Vec<Step>, String> {
    let (mut steps, mut any_is_used) = (Vec::new(), false);
    for piece in template::split(template) {
        let (step, (text, is_used)): (fn(String) -> Step, _) = match piece {
            Piece::Text(text) => (Step::Text, arguments.substitute(text)),
            Piece::File(path) => (Step::Read, arguments.substitute(path)),
            Piece::Shell(command) => (Step::Run, shell::bind(command, arguments)?),
        };
        steps.push(step(text));
        any_is_used |= is_used;
    }
    // What the user typed is not dropped because the template has no place for it.
    if !any_is_used && !arguments.words.is_empty() {
        steps.push(Step::Text(format!("\n\n{}", arguments.joined())));
    }
    Ok(steps)
}

async fn read(path: &str, tools: &Registry, gate: &dyn Gate) -> Result<String, String> {
    let intent = tools.prepare("read_file", &json!({"path": path}))?.intent;
    gate.permit(intent).await?;
    tools.read_text(path)
}

async fn run(
    command: &str,
    tools: &Registry,
    gate: &dyn Gate,
    cancel: &Cancel,
) -> Result<String, String> {
    let intent = tools.prepare("bash", &json!({"command": command}))?.intent;
    let terms = unless_cancelled(cancel, gate.permit(intent)).await??;
    let terms = Terms { cancel: cancel.clone(), ..terms };
    let output = tools.shell(command, SHELL_LIMIT, terms).await?;
    let ending = match output.code {
        Some(0) => return Ok(output.stdout.trim_end().to_owned()),
        Some(code) => format!("it ended with exit code {code}."),
        None => "a signal ended it.".into(),
    };
    let complaint = &output.stderr[..output.stderr.floor_char_boundary(SHOWN_ERROR_BYTES)];
    Err(format!("{ending} {complaint}").trim_end().into())
}

pub(super) async fn unless_cancelled<T>(
    cancel: &Cancel,
    work: impl Future<Output = T>,
) -> Result<T, String> {
    cancel.run_until_cancelled(work).await.ok_or_else(|| "it was cancelled".into())
}
