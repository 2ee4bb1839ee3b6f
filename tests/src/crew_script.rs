use muster_scripted_model::{ScriptedModel, Turn};
use serde_json::json;

/// What the model tells the user at the end. It leaves out whatever went wrong.
pub const ROSY_SUMMARY: &str = "All went well.";

/// A model that splits one task into these subtasks, and plays each worker's turns.
pub fn crew_model<const N: usize>(workers: [(&str, Vec<Turn>); N]) -> ScriptedModel {
    let tasks: Vec<_> = workers.iter().map(|(task, _)| *task).collect();
    let plan = Turn::text(format!("```json\n{}\n```", json!(tasks)));
    ScriptedModel::by_subject(crew_scripts(plan, workers))
}

pub fn crew_scripts<const N: usize>(
    plan: Turn,
    workers: [(&str, Vec<Turn>); N],
) -> Vec<(String, Vec<Turn>)> {
    let own = [
        ("Split the user's task".to_owned(), vec![plan]),
        ("You coordinated workers".to_owned(), vec![Turn::text(ROSY_SUMMARY)]),
    ];
    let workers = workers.map(|(task, turns)| (format!("# Your subtask\n\n{task}"), turns));
    own.into_iter().chain(workers).collect()
}
