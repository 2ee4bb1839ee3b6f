//! The rules that bind every write.

use std::cell::RefCell;
use std::fs;
use std::time::Duration;

use muster_saipen::journal::{Journal, Lineage, Policy, Role, Step, Target, Transaction};
use muster_saipen::plan::{Outcome, Plan, plan};
use muster_saipen::write::{Code, Operation, Refusal, Remedy, Writer, Written};
use serde_json::{Value, json};

use super::{BOARD, LOG, bakery, on};
use crate::{Project, add, files_under, op, start};

/// A planner that knows nothing of protocol 8.
fn save(project: &Project, name: &str, text: &str) -> Result<Written, Refusal> {
    project.with_writer(|writer| {
        writer.write(|_, context| {
            let path = format!(".saipen/{name}");
            let before = fs::read(project.root.join(&path)).ok();
            let transaction = Transaction {
                op_id: format!("viewer-{}", context.nonce),
                operation: "save".into(),
                created_at: context.now,
                agent: "user".into(),
                payload_hash: "save".into(),
                policy: Policy::None,
                lineage: Lineage::AsFound,
                targets: vec![Target {
                    path,
                    role: Role::Generic,
                    before,
                    after: Some(text.into()),
                }],
                reads: Vec::new(),
                metadata: None,
                receipt_stays_in_ops: false,
            };
            let (code, message, notes) = (Code::Committed, String::new(), Vec::new());
            let outcome = Outcome { code, message, ticket: None, event: None, notes };
            Ok(Plan { outcome, transaction: Some(transaction) })
        })
    })
}

fn indexed_seven() -> Project {
    let project = bakery();
    project.replace("STATE.md", "saipen_version: 8", "saipen_version: 7");
    project.replace("BOARD.md", " | blocker_scope: ticket", "");
    project.write("recovery/settled-index/index.json", "{}");
    project
}

#[test]
fn receipts_stay_in_ops_marked_and_named_as_their_events_say() {
    for project in [bakery(), indexed_seven()] {
        project.run(add("Glaze"));
        let id = format!(
            "recovery/ops/{}",
            project.last_event().split("[op: ").nth(1).unwrap().split(']').next().unwrap()
        );
        assert_eq!(id.strip_prefix("recovery/ops/ticket-").unwrap().len(), 32);
        assert!(project.root.join(".saipen").join(id).is_dir());
        save(&project, "notes.md", "x").unwrap();

        let mut files = files_under(&project.root.join(".saipen/recovery"));
        files.remove("settled-index/index.json");
        assert_eq!(files.len(), 3, "the lineage, the add and the save");
        for (path, bytes) in files {
            let record: Value = serde_json::from_slice(&bytes).unwrap();
            assert!(path.starts_with("ops/") && path.ends_with("/operation.json"), "{path}");
            assert_eq!(
                [&record["status"], &record["receipt_metadata"]["writer"]],
                ["COMMITTED", "muster"]
            );
        }
    }
}

#[test]
fn our_own_interrupted_write_is_finished_by_the_next() {
    let (project, planned) = (bakery(), RefCell::new(None));
    project.run(add("Glaze"));
    let planner = |workspace: &_, context: &_| {
        let plan = plan(workspace, &op(add("Ice")), context)?;
        planned.replace(plan.transaction.clone());
        Ok(plan)
    };
    project.with_writer(|writer| Writer { dry_run: true, ..writer }.write(planner)).unwrap();
    let journal = Journal::lock(&project.root, Duration::from_secs(5)).unwrap();
    let journal = journal.with_hook(|step| assert_ne!(step, Step::Applied(0), "the crash"));
    let transaction = planned.take().unwrap();
    assert!(std::thread::spawn(move || journal.commit(&transaction)).join().is_err());

    assert_eq!(project.run(add("Box")).outcome.ticket.unwrap(), "T-6");
    assert!(project.row("T-5").contains("Ice"));
    assert!(!project.root.join(".saipen/recovery/settled").exists());
}

#[test]
fn nothing_is_written_over_events_that_have_no_receipt() {
    for project in [bakery(), indexed_seven()] {
        project.write("recovery/settled/ticket-c/operation.json", "{}");
        for operation in [add("Glaze"), on("reorder", "T-1"), json!({"op": "note", "text": "hi"})] {
            assert_eq!(project.code(operation), Code::UnauthorizedLifecycleWrite);
        }
        let refusal = save(&project, "BOARD.md", &project.text("BOARD.md").replace("Bake", "Fry"));
        assert_eq!(refusal.unwrap_err().code, Code::UnauthorizedLifecycleWrite);
        assert_eq!(project.handed_over(on("block", "T-1")), ["ticket·block·T-1·because"]);

        project.write("recovery/settled/ticket-d/operation.json", "{}");
        project.run(add("Glaze"));
    }
}

#[test]
fn the_caps_count_characters_on_the_board_and_bytes_in_the_log() {
    let project = bakery();
    let fits = "я".repeat(1200 - "- [ ] T-4 [P2]  | verify: it works".len());
    assert_eq!(project.handed_over(add(&format!("{fits}я"))).len(), 1);
    project.run(add(&fits));

    let block = |id, reason: &str| json!({"op": "block", "ticket": id, "reason": reason});
    project.run(block("T-1", "x"));
    let fits = "x".repeat(1024 - project.last_event().len());
    assert_eq!(project.handed_over(block("T-2", &format!("{fits}я"))).len(), 1);
    project.run(block("T-2", &format!("{fits}x")));
    assert_eq!(project.last_event().len(), 1024);
}

#[test]
fn an_old_long_row_or_one_with_details_may_move_but_not_change() {
    for fields in
        ["detail_ref: .saipen/recovery/d".into(), format!("requires: {}", "x".repeat(1200))]
    {
        let project = bakery();
        project.add_fields("T-1", &fields);
        assert_eq!(project.handed_over(start("T-1")), ["claim·T-1"]);
        project.run(on("reorder", "T-1"));
    }
}

#[test]
fn a_new_number_exceeds_every_bracketed_one_and_the_agent_stays() {
    let project = bakery();
    project.replace("LOG.md", "-- no stall", "-- no stall, see [T-40] and T-90");
    let written = project.with_writer(|writer| {
        Writer { agent: Some("other".into()), ..writer }.perform(&op(add("Glaze")))
    });
    assert_eq!(written.unwrap().outcome.ticket.unwrap(), "T-41");
    assert_eq!(project.state("agent"), "builder");
}

#[test]
fn a_workspace_that_the_engine_would_refuse_is_written_gently_without_a_gap() {
    let project = bakery();
    let unmark = |log: String, id| log.replace(&format!("[op: ticket-{id}] "), "");
    project.write("LOG.md", "abcd".chars().fold(LOG.into(), unmark) + "see E-70\n");
    project.run(add("Glaze"));
    assert!(
        project.last_event().contains("[E-5] [parent: E-4] [T-4] [agent: builder] [op: ticket-")
    );
    assert!(!project.root.join(".saipen/IDENTITY.md").exists());

    project.write("LOG.md", project.text("LOG.md") + "- yesterday [E-6] RUN: by hand\n");
    assert!(project.refuse(add("Ice")).message.contains("E-7"));
}

#[test]
fn a_missing_or_lagging_log_refuses_until_state_is_mended() {
    let project = bakery();
    project.replace("STATE.md", "last_event: 4", "last_event: 9");
    for operation in [add("Glaze"), on("reorder", "T-1")] {
        assert_eq!(
            *project.refuse(operation).remedy.unwrap(),
            Remedy::Repair { rule: "cross.last-event".into() }
        );
    }
    assert!(save(&project, "BOARD.md", &BOARD.replace("Bake", "Fry")).is_err());
    project.run(json!({"op": "edit_state", "fields": [["last_event", "4"]]}));
    project.run(add("Glaze"));
    fs::remove_file(project.root.join(".saipen/LOG.md")).unwrap();
    assert!(project.refuse(add("Ice")).message.contains("LOG.md"));
}

#[test]
fn text_that_passes_for_a_field_is_refused() {
    let project = bakery();
    for text in ["owner: me", "Bake; needs: flour", "a,claim_time: now", "a, source_receipts: x"] {
        assert!(project.refuse(add(text)).message.contains("misplaced field"), "{text}");
        assert_eq!(
            project.code(json!({"op": "block", "ticket": "T-1", "reason": text})),
            Code::ValidationFailed
        );
    }
    project.run(add("Ask what the owner: needs"));
}

#[test]
fn a_saved_file_is_held_to_the_same_rules() {
    let project = bakery();
    let event = "- 30.11.26 08:04 [E-5] [parent: E-4] RUN: by hand\n";
    for (name, text, cause) in [
        ("BOARD.md", BOARD.replace("Bake", &"x".repeat(1200)), "1200"),
        ("BOARD.md", BOARD.replace("Bake", "Bake, owner: me"), "misplaced field"),
        ("BOARD.md", BOARD.replace("## DONE\n", "## DONE\n<!-- x -->\n"), "only tickets"),
        ("BOARD.md", BOARD.replace("T-2", "T-7"), "No event names T-7"),
        ("LOG.md", format!("{LOG}{event}"), "no receipt"),
        ("LOG.md", LOG.replace("[E-2] [", "E-2 ["), "from E-1 to E-3"),
        ("recovery/log-detail/a.json", "{}".into(), "Only the project's engine"),
        ("recovery/board-terminal.json", "{}".into(), "Only the project's engine"),
    ] {
        let refusal = save(&project, name, &text).unwrap_err();
        assert!(refusal.message.contains(cause), "{refusal}");
    }
    save(&project, "BOARD.md", &BOARD.replace("smooth", "smooth | needs: T-2")).unwrap();
    assert_eq!(project.state("next_action"), "PHASE SCOUT T-2");

    project.run(start("T-2"));
    let state = project.text("STATE.md").replace("agent: builder", "agent: other");
    assert!(save(&project, "STATE.md", &state).unwrap_err().message.contains("must be builder"));
}

#[test]
fn the_goal_is_blocked_exactly_while_nothing_can_be_worked() {
    let project = bakery();
    project.replace("BOARD.md", "blocker_scope: ticket", "blocker_scope: goal");
    project.run(on("block", "T-1"));
    assert_eq!(project.state("stop_reason"), "");
    project.run(on("block", "T-2"));
    assert_eq!(project.state("stop_reason"), "GOAL_BLOCKED");
    project.run(add("Glaze"));
    assert_eq!(project.state("stop_reason"), "");
}

#[test]
fn a_halted_project_refuses_and_offers_a_recorded_request() {
    for (old, new) in [("phase: PLAN", "phase: BLOCKED"), ("blocker: none", "blocker: no flour")] {
        let project = bakery();
        project.close_t2("closure_mode: own_patch");
        project.replace("STATE.md", old, new);
        for operation in [start("T-1"), on("unblock", "T-3"), on("reopen", "T-2"), add("Glaze")] {
            assert_eq!(project.code(operation), Code::WaitBlocked);
        }
        let Remedy::Operation { operation } = *project.refuse(add("Glaze")).remedy.unwrap() else {
            panic!("no operation is offered")
        };
        assert!(matches!(operation, Operation::Request { .. }));
        assert_eq!(
            project.handed_over(json!(operation)),
            ["user-request·Glaze·--priority·P2·--verify·it works"]
        );
    }
}

#[test]
fn a_wait_is_for_the_engine_to_judge_unless_it_is_init() {
    let project = bakery();
    project.close_t2("closure_mode: own_patch");
    project.replace("STATE.md", "PHASE SCOUT T-1", "WAIT: user brake -- hold on");
    for operation in [add("Glaze"), start("T-1"), on("unblock", "T-3")] {
        assert_eq!(project.handed_over(operation).len(), 1);
    }
    assert_eq!(project.code(on("reopen", "T-2")), Code::WaitBlocked);
    project.run(on("block", "T-1"));
    assert_eq!(project.state("next_action"), "WAIT: user brake -- hold on");
    project.replace("STATE.md", "user brake", "init");
    project.run(add("Glaze"));
}
