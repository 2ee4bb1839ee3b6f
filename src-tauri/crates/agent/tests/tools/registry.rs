use muster_agent::permissions::Category::{self, *};
use muster_agent::tools::MAX_OUTPUT_BYTES;
use serde_json::{Value, json};

use crate::{Project, assert_has, block_on};

/// Every tool in order, with the least input that it takes.
fn all() -> Vec<(&'static str, Category, Value)> {
    vec![
        ("read_file", Read, json!({"path": "a.txt"})),
        ("write_file", Write, json!({"path": "b.txt", "content": "b"})),
        ("edit_file", Write, json!({"path": "a.txt", "old_string": "a", "new_string": "b"})),
        ("list_directory", Read, json!({"path": "."})),
        ("file_info", Read, json!({"path": "a.txt"})),
        ("bash", System, json!({"command": "touch ran"})),
        ("glob", Read, json!({"pattern": "*"})),
        ("grep", Read, json!({"pattern": "a"})),
        ("git_status", Read, json!({})),
        ("git_diff", Read, json!({})),
        ("git_log", Read, json!({})),
        ("git_add", GitWrite, json!({})),
        ("git_commit", GitWrite, json!({"message": "m"})),
        ("git_push", GitPush, json!({})),
        ("git_create_branch", GitWrite, json!({"name": "b"})),
        ("web_fetch", Web, json!({"url": "http://127.0.0.1:0/"})),
        ("saipen_status", Read, json!({})),
        ("saipen_findings", Read, json!({})),
        ("saipen_ticket", Protocol, json!({"action": "start", "id": "T-1"})),
        ("saipen_phase", Protocol, json!({"phase": "PLAN"})),
        ("saipen_checkpoint", Protocol, json!({"kind": "DEC", "text": "t"})),
        ("saipen_wait", Protocol, json!({"category": "blocked", "question": "q"})),
    ]
}

#[test]
fn every_tool_is_registered_with_a_flat_schema_and_its_category() {
    let project = Project::with_saipen();
    project.write("a.txt", "a");
    let registry = project.registry();
    let definitions = registry.definitions();
    let names: Vec<_> = definitions.iter().map(|tool| tool.name.as_str()).collect();
    assert_eq!(names, all().iter().map(|(name, ..)| *name).collect::<Vec<_>>());
    for (tool, (name, category, input)) in definitions.iter().zip(all()) {
        assert_eq!(registry.description(name), Some(tool.description.as_str()));
        let properties = tool.input_schema["properties"].as_object().unwrap();
        assert!(properties.values().all(|property| property["type"].is_string()), "{tool:?}");
        assert!(!tool.input_schema.to_string().contains('$'), "{tool:?}");
        let mut required = tool.input_schema["required"].as_array().into_iter().flatten();
        assert!(required.all(|field| input.get(field.as_str().unwrap()).is_some()), "{tool:?}");
        let intent = registry.prepare(name, &input).unwrap().intent;
        assert_eq!((intent.tool.as_str(), intent.category), (name, category));
        assert!(!intent.summary.is_empty());
    }
    assert!(serde_json::to_string(&definitions).unwrap().len() < 10_000);
}

#[test]
fn a_schema_says_only_what_a_model_needs() {
    let line = |text| json!({"description": text, "type": "integer", "minimum": 0});
    let expected = json!({
        "type": "object",
        "properties": {
            "path": {"description": "From the project's root.", "type": "string"},
            "start_line": line("Counted from 1."),
            "end_line": line("Inclusive."),
        },
        "required": ["path"],
        "additionalProperties": false,
    });
    assert_eq!(Project::new().registry().definitions()[0].input_schema, expected);
}

#[cfg(unix)]
#[test]
fn preparing_changes_nothing_and_neither_does_a_cancelled_call() {
    let project = Project::with_saipen();
    project.write("a.txt", "a");
    let look = || project.sh("find . -type f -exec cksum {} + | sort");
    let (before, terms) = (look(), project.terms());
    terms.cancel.cancel();
    for (name, _, input) in all() {
        let outcome = block_on((project.prepare(name, input).run)(terms.clone()));
        assert_eq!(outcome, Err("The call was cancelled.".into()), "{name}");
    }
    assert_eq!(look(), before);
}

#[test]
fn only_a_saipen_project_has_its_tools_and_its_prompt() {
    let plain = Project::new().registry();
    assert_eq!((plain.definitions().len(), plain.protocol_prompt()), (16, None));
    let prompt = Project::with_saipen().registry().protocol_prompt().unwrap();
    let names: Vec<_> = all()[16..].iter().map(|(name, ..)| *name).collect();
    assert_has(&prompt, &names);
}

#[test]
fn malformed_input_names_the_fault_and_the_fields() {
    let project = Project::with_saipen();
    project.refuses("read", json!({}), "no tool named `read`. The tools are read_file, write_file");
    project.refuses(
        "read_file",
        json!({}),
        "missing field `path`. It takes path (string, required)",
    );
    project.refuses("read_file", json!({"file_path": "a"}), "unknown field `file_path`");
    project.refuses("read_file", json!({"path": 1}), "`path` must be a string");
    project.refuses(
        "read_file",
        json!({"path": "a", "end_line": -1}),
        "`end_line` must be a whole",
    );
    project.refuses("git_add", json!({"paths": "a"}), "`paths` must be a list of strings");
    project.refuses("saipen_ticket", json!({"action": "close"}), "expected one of `add`, `start`");
    for input in [json!(null), json!("a"), json!(["a"])] {
        project.refuses("read_file", input, "it is not an object");
    }
    project.ok("grep", json!({"pattern": "a", "path": null, "case_sensitive": null}));
}

#[test]
fn a_huge_result_is_cut_between_characters() {
    let project = Project::new();
    project.write("big.txt", "€".repeat(100_000));
    let output = project.ok("read_file", json!({"path": "big.txt"}));
    let (kept, note) = output.split_once('\n').unwrap();
    assert_eq!(kept, "€".repeat(MAX_OUTPUT_BYTES / 3));
    assert_has(note, &["of 300000 bytes"]);
}
