//! Workspaces as people really keep them, which the protocol's engine refuses.

use muster_saipen::grade::Grading;
use muster_saipen::write::{Code, Remedy};
use serde_json::json;

use crate::{Project, add, files_under, reference_data, start};

const STATE: &str = "---\nphase: BUILD\ntask: tidy the shop\nnext_action: carry on\nblocker: none\nagent: builder\nupdated: yesterday\n---\nNotes: привет\n";
const BOARD: &str = "# Доска\n## DOING\n\n## TODO\n- [ ] T-1 Old\n- [ ] T-7b Odd\n\n## DONE\n- [x] T-2 Finished\n## BLOCKED\n";
const LOG: &str = "# Журнал\n- 01.11.26 09:00 [E-1] RUN: began\n- [E-5] [oops] by hand\n\n";

fn rough(encode: impl Fn(&str) -> Vec<u8>) -> Project {
    let project = Project::empty();
    [("STATE.md", STATE), ("BOARD.md", BOARD), ("LOG.md", LOG)]
        .into_iter()
        .for_each(|(name, text)| project.write(name, encode(text)));
    project
}

fn plain() -> Project {
    rough(|text| text.into())
}

fn windows_1251(text: &str) -> Vec<u8> {
    text.chars().map(|c| if c.is_ascii() { c as u8 } else { (c as u32 - 0x350) as u8 }).collect()
}

#[test]
fn only_the_operations_own_lines_change_in_any_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.into(),
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows_1251,
    ];
    for encode in encodings {
        let project = rough(encode);

        project.run(add("Новое"));

        let board =
            BOARD.replace("## TODO\n", "## TODO\n- [ ] T-8 [P2] Новое | verify: it works\n");
        let log = format!(
            "{LOG}- 01.12.26 10:00 [E-6] [parent: E-1] [T-8] [agent: builder] DEC: ticket added via SAIOPS\n"
        );
        let state = STATE.replace("yesterday", "\"2026-12-01T10:00:00Z\"");
        assert_eq!(
            ["BOARD.md", "LOG.md", "STATE.md"].map(|name| project.bytes(name)),
            [board, log, state].map(|text| encode(&text))
        );
        assert!(!project.root.join(".saipen/IDENTITY.md").exists());
    }
}

#[test]
fn undecodable_bytes_and_a_missing_final_newline_survive_a_move() {
    let project = plain();
    project.write("BOARD.md", b"## DOING\r\n## BLOCKED\n## DONE\n## TODO\n- [ ] T-1 caf\xE9 \x98");
    project.write("LOG.md", LOG.trim_end());

    project.run(json!({"op": "block", "ticket": "T-1", "reason": "later"}));

    assert_eq!(
        project.bytes("BOARD.md"),
        b"## DOING\r\n## BLOCKED\n- [ ] T-1 caf\xE9 \x98 | blocker: later\n## DONE\n## TODO\n"
    );
    assert!(project.text("LOG.md").contains("by hand\n- 01.12.26"));
}

#[test]
fn text_that_the_encoding_cannot_hold_is_refused() {
    let message = rough(windows_1251).refuse(add("見出し")).message;
    assert!(
        message.starts_with(".saipen/BOARD.md is saved as Windows-1251, which cannot hold “見”"),
        "{message}"
    );
}

#[test]
fn a_ticket_can_be_taken_through_its_whole_life() {
    let project = plain();
    let before = project.failures(Grading::OwnVersion);
    project.run(start("T-1"));
    assert_eq!(
        ["phase", "task", "transition_from"].map(|key| project.state(key)),
        ["SCOUT", "T-1", "PLAN"]
    );
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "later"}));
    project.run(json!({"op": "unblock", "ticket": "T-1", "reason": "now"}));
    project.run(json!({"op": "complete", "ticket": "T-1", "verification": "I tried it"}));

    assert!(project.text("BOARD.md").contains(
        "- [x] T-1 Old | owner: builder | claim_time: 2026-12-01T10:00:00Z | verify: I tried it\n"
    ));
    assert!(!project.text("LOG.md").contains("[op:"));
    assert!(project.failures(Grading::OwnVersion).iter().all(|failure| before.contains(failure)));
}

#[test]
fn a_failure_that_was_only_past_the_listed_ones_is_not_new() {
    let project = plain();
    let ticked: String = (10..520).map(|number| format!("- [x] T-{number} Ticked\n")).collect();
    project.replace("BOARD.md", "## TODO\n", &format!("## TODO\n{ticked}"));
    project.run(json!({"op": "block", "ticket": "T-10", "reason": "later"}));
    assert!(project.text("BOARD.md").ends_with("## BLOCKED\n- [ ] T-10 Ticked | blocker: later\n"));
}

#[test]
fn a_lost_or_malformed_identity_stops_no_write_and_is_not_made_again() {
    let project = Project::fresh(1);
    let identity = project.root.join(".saipen/IDENTITY.md");
    std::fs::remove_file(&identity).unwrap();
    project.run(add("Without"));
    assert!(!identity.exists());
    project.write("IDENTITY.md", "damaged\n");
    project.run(add("Despite"));
    assert_eq!(project.text("IDENTITY.md"), "damaged\n");
}

#[test]
fn work_goes_on_whatever_state_calls_its_agent() {
    for agent in ["", "agent: \"\"\n", "agent: claude[1m]\n"] {
        let project = plain();
        project.replace("STATE.md", "agent: builder\n", agent);
        project.run(start("T-1"));
        project.run(json!({"op": "phase", "phase": "BUILD", "reason": ""}));
        project.run(json!({"op": "complete", "ticket": "T-1", "verification": "I tried it"}));
        assert!(project.workspace().board.unwrap().is_done("T-1"), "{agent}");
    }
}

#[test]
fn indented_lines_move_with_their_ticket() {
    let project = plain();
    project.replace("BOARD.md", "T-1 Old\n", "T-1 Old\n  one detail\n\tand another\n");
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "later"}));
    assert!(
        project
            .text("BOARD.md")
            .ends_with("T-1 Old | blocker: later\n  one detail\n\tand another\n")
    );
}

#[test]
fn an_id_in_a_line_appended_as_utf_16_is_not_used_again() {
    let project = plain();
    let wide = "- [E-120] [T-30] RUN: by PowerShell\n".encode_utf16().flat_map(u16::to_le_bytes);
    project.write("LOG.md", LOG.repeat(9).bytes().chain(wide).collect::<Vec<_>>());
    let outcome = project.run(add("New")).outcome;
    assert_eq!((outcome.event, outcome.ticket.unwrap()), (Some(121), "T-31".into()));
}

#[test]
fn events_are_marked_once_the_history_has_a_marker() {
    let project = plain();
    project.replace("LOG.md", "[E-1] ", "[E-1] [op: claim-1] ");
    project.run(add("New"));
    assert!(project.text("LOG.md").lines().last().unwrap().contains("[op: ticket-"));
}

#[test]
fn an_unparsable_state_is_left_alone_and_that_is_said() {
    let project = plain();
    project.replace("STATE.md", "blocker", "# a comment\nblocker");
    let written = project.run(add("New"));
    assert_eq!(written.changed_files, [".saipen/LOG.md", ".saipen/BOARD.md"]);
    assert!(written.outcome.notes[0].contains("STATE.md cannot be parsed (line 5"));
    let refusal = project.refuse(json!({"op": "note", "text": "hello"}));
    assert_eq!(refusal.remedy, Some(Remedy::Repair { rule: "state.frontmatter".into() }.into()));
}

#[test]
fn with_the_log_missing_or_behind_only_the_board_changes() {
    for remove in [true, false] {
        let project = Project::fresh(2);
        project.run(json!({"op": "edit_state", "fields": [["next_action", "PHASE SCOUT T-2"]]}));
        match remove {
            true => std::fs::remove_file(project.root.join(".saipen/LOG.md")).unwrap(),
            false => project.write("LOG.md", "# Log\n"),
        }

        let written = project.run(add("New"));

        assert_eq!(written.changed_files, [".saipen/BOARD.md"]);
        assert!(written.outcome.notes.iter().any(|note| note.ends_with("No event was logged.")));
        assert_eq!(project.workspace().board.unwrap().pick().unwrap().id, "T-2");
        project.run(json!({"op": "block", "ticket": "T-2", "reason": "later"}));
        assert_eq!(
            ["next_action", "last_event"].map(|key| project.state(key)),
            ["saipen continue", "2"]
        );
        assert_eq!(
            project.refuse(json!({"op": "checkpoint", "kind": "RUN", "text": "ran"})).code,
            Code::ValidationFailed
        );
    }
}

#[test]
fn a_board_without_one_todo_heading_names_its_repair() {
    for headings in ["", "## TODO\n## TODO\n"] {
        let project = plain();
        project.replace("BOARD.md", "## TODO\n", headings);
        assert_eq!(
            project.refuse(add("New")).remedy,
            Some(Remedy::Repair { rule: "board.heading".into() }.into())
        );
    }
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_corpus_takes_a_ticket_wherever_there_is_one_todo_heading() {
    let (mut real, mut added) = (0, 0);
    for entry in std::fs::read_dir(reference_data().join("corpus")).unwrap() {
        let source = entry.unwrap().path();
        if !source.is_dir() {
            continue;
        }
        let (project, name) =
            (Project::copy_of(&source), source.file_name().unwrap().to_string_lossy());
        if project.state("saipen_version") == "8" {
            continue;
        }
        let is_real = !name.starts_with("scenario-");
        real += usize::from(is_real);
        if muster_files::lines(&project.text("BOARD.md"))
            .filter(|line| line.text.trim_end() == "## TODO")
            .count()
            != 1
        {
            assert!(project.refuse(add("New")).message.contains("board.heading"), "{name}");
            continue;
        }
        let (files, failures) = (files_under(&project.root), project.failures(Grading::OwnVersion));

        project.attempt(add("A new ticket")).expect(&name);

        added += usize::from(is_real);
        for file in ["BOARD.md", "LOG.md"] {
            let lines = |bytes: &[u8]| -> Vec<_> {
                bytes
                    .split(|byte| *byte == b'\n')
                    .map(Vec::from)
                    .filter(|line| !line.trim_ascii().is_empty())
                    .collect()
            };
            let (old, mut new) = (
                lines(&files[&format!(".saipen/{file}")]),
                lines(&project.bytes(file)).into_iter(),
            );
            let is_kept =
                |old: &Vec<u8>| new.any(|new| new == *old || new.strip_suffix(b"\r") == Some(old));
            assert!(old.iter().all(is_kept), "{name}: a line of {file} changed");
        }
        let mut worse = project.failures(Grading::OwnVersion);
        worse
            .retain(|failure| !failures.contains(failure) && failure.0 != "cross.blocked-workable");
        assert_eq!(worse, [], "{name}");
    }
    println!("a ticket was added to {added} of {real} real workspaces below protocol 8");
    assert!(added > 0);
}

#[test]
fn a_ticket_is_not_moved_below_another_of_its_id() {
    let project = plain();
    project.replace("BOARD.md", "T-7b Odd", "T-1 Twin");

    let refusal = project.refuse(json!({"op": "block", "ticket": "T-1", "reason": "later"}));

    assert!(refusal.message.starts_with("T-1 is on the board twice"), "{}", refusal.message);
    assert_eq!(refusal.remedy.as_deref(), Some(&Remedy::Repair { rule: "board.duplicate".into() }));
    project.run(start("T-1"));
    assert!(project.text("BOARD.md").contains("## DOING\n- [/] T-1 Old"));
}
