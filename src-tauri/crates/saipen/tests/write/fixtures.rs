//! What the protocol's own engine and SAIPENVIEW wrote, byte for byte.

use std::cell::RefCell;
use std::fs;
use std::path::Path;

use muster_saipen::write::{Code, Refusal, Writer, Written};
use serde_json::{Value, json};

use crate::{Project, files_under, op, reference_data};

/// Where Muster differs on purpose, with the lines that it must add instead.
const DEPARTURES: [(&str, &[&str]); 5] = [
    // The engine's own result fails its validator: BUILD to DONE is legal only while T-1 is blocked.
    (
        "unblock",
        &[
            "transition_from: DONE\nlast_event: 7\n",
            "next_action: \"PHASE SCOUT T-1\"",
            "## TODO\n- [ ] T-1 [P1] Parse the config file | verify: config tests pass | owner: alice | claim_time: 2026-03-14T08:05:00Z\n",
            "[op: ticket-156200c168214ecbbc89a33f85caec9b] DEC: ticket unblock via SAIOPS -- sample file received\n",
        ],
    ),
    // A protocol home on another machine does not stop a write.
    (
        "refuse-home-on-other-machine",
        &["- [ ] T-4 [P2] Cache the parsed config | verify: second load reads no file"],
    ),
    // Nor does protocol 8.
    (
        "refuse-newer-protocol",
        &["- [ ] T-4 [P2] Cache the parsed config | verify: second load reads no file"],
    ),
    // The viewer leaves values unquoted, so that the note `42` breaks STATE.
    ("viewer-human-note", &["human_note: \"Start with the export button\""]),
    // The viewer's lone `owner` makes the ticket unclaimable.
    (
        "viewer-manual-work",
        &[
            "- [ ] T-4 [P2] Manual: Fixed a typo in the footer | verify: ",
            "RUN: manual work recorded -- Fixed a typo in the footer",
        ],
    ),
];

fn operation(case: &Value) -> Value {
    let args = &case["args"];
    match case["op"].as_str().unwrap() {
        "ticket_add" => {
            json!({"op": "add", "text": args["description"], "verify": args["verify"], "priority": args["priority"], "needs": args["needs"]})
        }
        "claim" => json!({"op": "start", "ticket": args["ticket"], "explicit": args["explicit"]}),
        "transition" => {
            json!({"op": "phase", "phase": args["phase"], "ticket": args["ticket"], "reason": args["text"]})
        }
        "checkpoint" => {
            json!({"op": "checkpoint", "kind": args["taxonomy"], "ticket": args["ticket"], "text": args["text"]})
        }
        "human_note" => json!({"op": "note", "text": args["text"]}),
        "manual_work" => json!({"op": "record", "text": args["description"]}),
        "collect" => json!({"op": "collect", "sub_agent": args["producer"]}),
        name => {
            json!({"op": name, "ticket": args["ticket"], "reason": args["text"], "before": args["before"]})
        }
    }
}

fn run(case: &Value, root: &Path) -> Result<Written, Refusal> {
    let digits = |key: &str| {
        format!(
            "{:0<32}",
            case[key].as_str().and_then(|id| id.rsplit('-').next()).unwrap_or_default()
        )
    };
    // Each plan draws its id first and a lineage second.
    let draws = RefCell::new([digits("op_id"), digits("new_lineage")].into_iter().cycle());
    let (clock, random) = (
        || case["clock"].as_str().unwrap().parse().unwrap(),
        || draws.borrow_mut().next().unwrap(),
    );
    let agent = case["agent"].as_str().map(Into::into);
    Writer {
        root,
        clock: &clock,
        random: &random,
        agent,
        git_position: None,
        seen: None,
        dry_run: false,
    }
    .perform(&op(operation(case)))
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_operations_match_their_fixtures() {
    let folders = fs::read_dir(reference_data().join("fixtures/ops"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|folder| folder.is_dir()).collect();
    assert!(folders.len() >= 30);
    for folder in folders {
        let name = folder.file_name().unwrap().to_str().unwrap();
        let case: Value =
            serde_json::from_slice(&fs::read(folder.join("case.json")).unwrap()).unwrap();
        let project = Project::copy_of(&folder.join("before"));
        let result = run(&case, &project.root);
        if let Some((_, lines)) = DEPARTURES.iter().find(|(departure, _)| *departure == name) {
            result.expect(name);
            let all = ["STATE.md", "BOARD.md", "LOG.md"].map(|file| project.text(file)).concat();
            assert!(lines.iter().all(|line| all.contains(line)), "{name}: {all}");
            continue;
        }
        assert_answer(&case["expect"], result, name);
        assert_same_files(&project.root, &folder.join("after"), name);
    }
}

fn assert_answer(expected: &Value, result: Result<Written, Refusal>, name: &str) {
    let answer = |ok: bool, code: Code, files: &[String]| json!({"ok": ok, "code": code, "changed_files": files});
    let found = match &result {
        Err(refusal) => answer(false, refusal.code, &[]),
        Ok(Written { outcome, changed_files, .. }) => {
            let mut found = answer(true, outcome.code, changed_files);
            found["ticket"] = json!(outcome.ticket);
            found["event_id"] = json!(outcome.event.map(|id| format!("E-{id}")));
            found
        }
    };
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key} of {name}: {:?}", result.as_ref().err());
    }
}

fn assert_same_files(root: &Path, expected: &Path, name: &str) {
    let (found, expected) = (files_under(root), files_under(expected));
    assert_eq!(found.keys().collect::<Vec<_>>(), expected.keys().collect::<Vec<_>>(), "{name}");
    let root_in_json = json!(root).to_string();
    for (file, bytes) in expected {
        let (found, expected) =
            (String::from_utf8_lossy(&found[&file]), String::from_utf8(bytes).unwrap());
        if file.ends_with("operation.json") {
            let parse = |text: &str| {
                serde_json::from_str::<Value>(
                    &text.replace("{ROOT}", root_in_json.trim_matches('"')),
                )
                .unwrap()
            };
            assert_eq!(parse(&found), parse(&expected), "{file} of {name}");
        } else {
            assert_eq!(found, expected, "{file} of {name}");
        }
    }
}
