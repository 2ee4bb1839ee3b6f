//! What an editor needs to show a tool call well. It renders text as Markdown, and links files.

use std::path::Path;

use serde_json::{Value, json};

/// Adds a title that says what is done, the file concerned, and an edit as a diff.
pub fn enrich(call: &mut Value, root: &Path) {
    let (tool, input) = (call["name"].as_str().unwrap_or_default().to_owned(), &call["rawInput"]);
    let is_about_a_file = ["read_file", "write_file", "edit_file"].contains(&tool.as_str());
    if let Some(path) = input["path"].as_str().filter(|_| is_about_a_file) {
        let path = root.join(path).to_string_lossy().into_owned();
        let (old, new) = (input["old_string"].clone(), input["new_string"].clone());
        let line = input["start_line"].as_u64().and_then(|line| u32::try_from(line).ok());
        call["locations"] = json!([{"path": path, "line": line}]);
        if old.is_string() && new.is_string() {
            call["content"] =
                json!([{"type": "diff", "path": path, "oldText": old, "newText": new}]);
        }
    }
    let verb = match tool.as_str() {
        "bash" => return,
        "read_file" => "Read",
        "write_file" => "Write",
        "edit_file" => "Edit",
        "list_directory" => "List",
        "glob" => "Find",
        "grep" => "Search for",
        "web_fetch" => "Fetch",
        other => other,
    };
    if let Some(subject) = call["title"].as_str().filter(|title| *title != tool) {
        call["title"] = format!("{verb} {subject}").into();
    }
}
