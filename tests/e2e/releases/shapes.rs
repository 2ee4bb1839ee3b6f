//! The fields of what `--json` prints, each with its types.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::reading::id_where;
use super::stage::Stage;
use super::{as_lines, assert_promised, assert_snapshot, in_tests};

/// A project, the exit code, and the arguments. RUN and WORK stand for ids.
const ASKED: &[(&str, i32, &str)] = &[
    ("", 0, "list"),
    ("faulty", 1, "check"),
    ("", 0, "search basket"),
    ("", 0, "inbox"),
    ("", 0, "doctor"),
    ("", 0, "autostart"),
    ("", 0, "import-settings ../temp/offered.json"),
    ("", 0, "engines"),
    ("shop", 0, "runs"),
    ("shop", 0, "runs --search paint"),
    ("shop", 0, "runs show RUN"),
    ("shop", 0, "runs diff RUN"),
    ("shop", 0, "runs apply RUN"),
    ("shop", 0, "run generic-cli true"),
    ("shop", 0, "run claude-code --dry-run"),
    ("rough", 0, "run claude-code --autopilot --max-runs 1"),
    ("crew", 0, "agent -p Go"),
    ("shop", 0, "agent approvals"),
    ("shop", 0, "agent commands list"),
    ("", 0, "instances"),
    ("", 0, "workers"),
    ("crew", 0, "worktrees"),
    ("crew", 0, "worktrees show WORK"),
    ("crew", 0, "worktrees merge WORK"),
    ("", 0, "mcp install --tool codex"),
    ("", 0, "mcp status"),
    ("shop", 0, "inject --project --tool gemini --no-sync"),
    ("shop", 0, "inject --status --project"),
    ("shop", 0, "hook message list"),
    ("shop", 0, "hook message show check-persistence nudge"),
    ("shop", 0, "hook message edit check-persistence nudge"),
    ("shop", 0, "hook message reset check-persistence nudge"),
    ("shop", 0, "hook install --local"),
    ("shop", 0, "hook status"),
    ("crew", 0, "init"),
    ("crew", 0, "ticket add Bake --verify risen --dry-run"),
    ("crew", 0, "ticket add Bake --verify risen"),
    ("crew", 1, "ticket start T-99"),
    ("torn", 0, "recover"),
    ("faulty", 0, "fix"),
    ("faulty", 0, "fix --rule board.needs-dangling"),
    ("", 1, "check nowhere"),
    ("", 2, "ticket"),
];

/// Lines such as `list => [].git.dirty: boolean`.
pub fn fields() -> BTreeSet<String> {
    // Always the first release's files, so that every release is asked the same.
    let stage = Stage::with_files_of(&in_tests("releases/0.1.0"));
    add_what_fills_every_field(&stage);
    let (runs, kept) = (stage.ask("shop", &["runs"]), stage.ask("crew", &["worktrees"]));
    let (run, work) = (id_where(&runs, |run| run["worker"].is_string()), id_where(&kept, |_| true));
    let mut fields = BTreeSet::new();
    for (project, code, asked) in ASKED {
        let line = asked.replace("RUN", run).replace("WORK", work);
        let printed =
            stage.run(project, &Vec::from_iter(line.split(' '))).expect_code(*code).json();
        describe(&printed, &format!("{asked} => "), &mut fields);
    }
    fields
}

fn add_what_fills_every_field(stage: &Stage) {
    let faulty = stage.sandbox.workspace("faulty");
    faulty.replace("BOARD.md", "needs: T-1", "needs: T-9");
    faulty.replace("BOARD.md", "- [/] T-1", "- [ ] T-1");
    faulty.write("extensions/subs/MANIFEST.md", "- saiwiki -- .saipen/extensions/subs/saiwiki/\n");
    faulty.write("extensions/subs/saiwiki/STATE.md", faulty.read("STATE.md"));
    faulty.set_state(&[("human_note", "\"Hurry\"")]);
    stage.sandbox.commit_all(faulty.root());
    stage.sandbox.configure(json!({"workers": ["https://worker.example"]}));
    stage.write("temp/offered.json", r#"{"runs_kept": 50, "scan_depth": 0, "scan_delay_ms": 1}"#);
    let result = json!({"type": "result", "subtype": "success", "is_error": false, "result": ""});
    stage.sandbox.install_agent("claude", json!([{"json": result}]));
}

fn describe(value: &Value, path: &str, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(items) => {
            items.iter().for_each(|item| describe(item, &format!("{path}[]"), fields));
            "array"
        }
        Value::Object(entries) => {
            entries.iter().for_each(|(key, it)| describe(it, &format!("{path}.{key}"), fields));
            "object"
        }
    };
    fields.insert(format!("{path}: {kind}"));
}

#[test]
fn every_released_json_field_is_still_printed_with_its_type() {
    let fields = fields();
    // A null promises the field, and says nothing of its type.
    assert_promised("json.txt", |field| match field.strip_suffix("null") {
        Some(path) => fields.iter().any(|known| known.starts_with(path)),
        None => fields.contains(field),
    });
    assert_snapshot("json.txt", &as_lines(&fields));
}
