//! Splitting a task into subtasks.

use serde_json::{Deserializer, Value};

use super::Label;
use crate::conversation::{clipped, compaction};
use crate::model::Message;
use crate::run::Emitter;

pub(super) const TOKENS: u32 = 512;
pub(super) const INSTRUCTION: &str = "\
Split the user's task into 2 to 4 independent subtasks, such as one for each file, component or \
dependency. Each goes to a worker with its own copy of the project, which sees no other worker's \
changes. So no subtask may need another's result, and two should not edit the same lines. If the \
task cannot be split like that, give one. Answer with a JSON array of short strings and nothing else.";

const MOST_SUBTASKS: usize = 8;
const HISTORY_CHARS: usize = 40_000;
const FILE_LIST_CHARS: usize = 12_000;
/// Of a subtask's label. A worker is told the whole task anyway.
const LABEL_CHARS: usize = 2000;
const UNSPLIT: &str = "The model named no subtasks, so one worker has the whole task.";

pub(super) fn question(history: &[Message], files: &[String], task: &str) -> String {
    let parts = [
        ("The conversation so far", compaction::as_text(history, HISTORY_CHARS)),
        ("The project's files", clipped(&files.join("\n"), FILE_LIST_CHARS)),
        ("The task", task.to_owned()),
    ];
    let parts = parts.iter().filter(|(_, text)| !text.is_empty());
    parts.map(|(name, text)| format!("# {name}\n\n{text}")).collect::<Vec<_>>().join("\n\n")
}

/// With the subtasks that are too many to be run.
pub(super) fn labels(reply: &str, task: &str, emitter: &Emitter<'_>) -> (Vec<Label>, Vec<String>) {
    let mut tasks = subtasks(reply);
    if tasks.is_empty() {
        emitter.warn(UNSPLIT);
        tasks.push(task.to_owned());
    }
    let shown = |task: &str| clipped(&emitter.clean(task), LABEL_CHARS);
    let left_out: Vec<_> = tasks.iter().skip(MOST_SUBTASKS).map(|task| shown(task)).collect();
    if !left_out.is_empty() {
        let dropped = left_out.join("; ");
        emitter.warn(&format!("Only {MOST_SUBTASKS} subtasks are run. Left out: {dropped}"));
    }
    let run = uuid::Uuid::new_v4().simple().to_string();
    let label = |(worker, task): (u32, String)| Label {
        worker,
        id: format!("{run:.8}-{worker}"),
        task: shown(&task),
    };
    ((1..).zip(tasks).take(MOST_SUBTASKS).map(label).collect(), left_out)
}

/// From the first array that has any, whatever words or fences are around it.
fn subtasks(reply: &str) -> Vec<String> {
    let array_at = |(at, _): (usize, &str)| {
        let items: Vec<Value> = Deserializer::from_str(&reply[at..]).into_iter().next()?.ok()?;
        let texts = items.iter().filter_map(Value::as_str).map(str::trim);
        let texts: Vec<_> = texts.filter(|text| !text.is_empty()).map(str::to_owned).collect();
        (!texts.is_empty()).then_some(texts)
    };
    reply.match_indices('[').find_map(array_at).unwrap_or_default()
}
