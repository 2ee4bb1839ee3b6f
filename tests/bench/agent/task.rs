//! Twenty calls: for each of five files, a read, an edit, a new file and a shell command.

use std::fs;
use std::path::Path;

use muster_scripted_model::Turn;
use serde_json::{Value, json};

const FILES: usize = 5;
const LINES: usize = 200;
const PROMPT: &str = "Raise the limit in each module.";

#[derive(Clone, Copy, Debug)]
pub enum Contender {
    Muster,
    ClaudeCode,
}

impl Contender {
    pub fn arguments(self) -> Vec<&'static str> {
        let flags = match self {
            Self::Muster => "agent --preset full -p",
            Self::ClaudeCode => "--permission-mode acceptEdits --allowedTools=Bash -p",
        };
        flags.split(' ').chain([PROMPT]).collect()
    }

    /// Its names for the four tools, and for a file's path.
    fn names(self) -> [&'static str; 5] {
        match self {
            Self::Muster => ["read_file", "edit_file", "write_file", "bash", "path"],
            Self::ClaudeCode => ["Read", "Edit", "Write", "Bash", "file_path"],
        }
    }
}

fn module(limit: u32) -> String {
    let steps = (1..LINES).map(|line| format!("def step_{line}(value): return value + {line}\n"));
    steps.chain([format!("LIMIT = {limit}\n")]).collect()
}

pub fn lay_out(project: &Path) {
    fs::create_dir(project).unwrap();
    for file in 0..FILES {
        fs::write(project.join(format!("module_{file}.py")), module(10)).unwrap();
    }
}

pub fn script(contender: Contender, project: &Path) -> Vec<Turn> {
    let [read, edit, write, shell, path] = contender.names();
    let calls = (0..FILES).flat_map(|file| {
        let module = project.join(format!("module_{file}.py"));
        let note = project.join(format!("note_{file}.txt"));
        let change = json!({path: module, "old_string": "LIMIT = 10", "new_string": "LIMIT = 20"});
        let command = format!("wc -l < module_{file}.py > count_{file}.txt");
        [
            Turn::call(read, json!({path: module})),
            Turn::call(edit, change),
            Turn::call(write, json!({path: note, "content": "Raised to 20.\n"})),
            Turn::call(shell, json!({"command": command})),
        ]
    });
    calls.map(|call| call.after_text("The next step.")).chain([Turn::text("Done.")]).collect()
}

/// A contender that failed a call would look cheap.
pub fn check(project: &Path, requests: &[Value]) {
    let last = requests.iter().rfind(|request| request["tools"][0].is_object()).unwrap();
    let messages = last["messages"].as_array().unwrap().iter();
    let blocks = messages.filter_map(|message| message["content"].as_array()).flatten();
    let results: Vec<_> = blocks.filter(|block| block["type"] == "tool_result").collect();
    assert_eq!(results.iter().find(|result| result["is_error"] == true), None);
    assert_eq!(results.len(), 4 * FILES);
    for (file, results) in results.chunks(4).enumerate() {
        let read = |name: String| fs::read_to_string(project.join(name)).unwrap();
        assert!(results[0].to_string().contains("LIMIT = 10"));
        assert_eq!(read(format!("module_{file}.py")), module(20));
        assert_eq!(read(format!("note_{file}.txt")), "Raised to 20.\n");
        assert_eq!(read(format!("count_{file}.txt")).trim(), LINES.to_string());
    }
}
