//! The operations that Muster makes itself.

use muster_saipen::core_fast;
use muster_saipen::grade::Grading;
use muster_saipen::write::{Code, Operation, Remedy};
use serde_json::json;

use super::{bakery, on};
use crate::{add, op, start};

#[test]
fn a_run_of_native_writes_keeps_the_workspace_conformant() {
    let project = bakery();
    let known = project.failures(Grading::OwnVersion);
    for operation in [
        add("Glaze"),
        on("unblock", "T-3"),
        on("reorder", "T-3"),
        json!({"op": "record", "text": "swept"}),
        start("T-2"),
        json!({"op": "note", "text": "42"}),
        on("block", "T-2"),
        on("block", "T-1"),
    ] {
        project.run(operation.clone());
        assert_eq!(core_fast::check(&project.workspace()), Ok(()), "{operation}");
        assert_eq!(project.failures(Grading::OwnVersion), known, "{operation}");
    }
}

#[test]
fn an_add_routes_even_when_next_action_named_no_ticket() {
    let project = bakery();
    project.replace("STATE.md", "PHASE SCOUT T-1", "saipen continue");
    project.run(add("Glaze"));
    assert_eq!(project.row("T-4"), "- [ ] T-4 [P2] Glaze | verify: it works");
    assert_eq!(project.state("next_action"), "PHASE SCOUT T-4");
    let mut urgent = add("Rush");
    urgent["priority"] = "high".into();
    assert_eq!(project.code(urgent), Code::ValidationFailed);
}

#[test]
fn a_block_has_a_scope_and_only_the_active_one_leaves_its_origin() {
    let project = bakery();
    project.run(start("T-1"));
    project.run(on("block", "T-1"));
    assert!(project.row("T-1").ends_with("| blocker: because | blocker_scope: ticket"));
    assert_eq!([project.state("phase"), project.state("transition_from")], ["DONE", "SCOUT"]);
    project.run(on("block", "T-2"));
    assert_eq!(project.state("transition_from"), "DONE");
}

#[test]
fn an_unblock_drops_the_blockers_fields_and_the_origin() {
    let project = bakery();
    project.add_fields("T-3", "retry_not_before: 2026-11-30T12:00:00Z");
    project.replace("STATE.md", "phase: PLAN", "phase: DONE");
    project.replace("STATE.md", "from: INIT", "from: SHIP");
    project.run(on("unblock", "T-3"));
    assert_eq!(project.row("T-3"), "- [ ] T-3 [P2] Sell | verify: sold");
    assert_eq!(project.state("transition_from"), "DONE");
}

#[test]
fn a_claim_drops_an_old_session_and_says_when_it_passes_over_the_pick() {
    let project = bakery();
    project.add_fields("T-2", "claim_session: s | claim_run: r | claim_generation: 2");
    project.run(start("T-2"));
    assert!(
        project.row("T-2").ends_with("golden | owner: builder | claim_time: 2026-12-01T10:00:00Z")
    );
    let remark = "owner builder -- EXPLICIT claim over PICK-01: topmost workable was T-1";
    assert!(project.last_event().ends_with(remark));

    let project = bakery();
    project.run(start("T-1"));
    assert!(project.last_event().ends_with("DEC: claimed via SAIOPS -- owner builder"));
}

#[test]
fn a_ticket_that_blocked_work_waits_for_comes_first() {
    let project = bakery();
    project.add_fields(
        "T-3",
        "needs: T-2 | blocked_on: T-2 | resume_phase: BUILD | resume_transition_from: SCOUT",
    );
    let refusal = project.refuse(start("T-1"));
    assert_eq!(refusal.code, Code::ContinuationReserved);
    assert_eq!(*refusal.remedy.unwrap(), Remedy::Operation { operation: op(start("T-2")) });
    project.run(start("T-2"));
}

#[test]
fn a_reorder_logs_nothing_and_cannot_outrank_the_users_request() {
    let project = bakery();
    let log = project.text("LOG.md");
    assert_eq!(
        project.run(on("reorder", "T-1")).changed_files,
        [".saipen/BOARD.md", ".saipen/STATE.md"]
    );
    assert_eq!(project.state("next_action"), "PHASE SCOUT T-2");
    project.add_fields("T-2", "user_explicit: true");
    assert_eq!(project.run(on("reorder", "T-2")).changed_files, [".saipen/BOARD.md"]);
    assert_eq!(project.text("LOG.md"), log);
}

#[test]
fn a_plain_closure_reopens_bare() {
    let project = bakery();
    project.close_t2(
        "closure_mode: own_patch | closure_paths: a.rs | publication_state: published | owner: builder \
         | claim_time: 2026-11-30T08:00:00Z | claim_session: s",
    );
    project.run(on("reopen", "T-2"));
    assert_eq!(project.row("T-2"), "- [ ] T-2 [P2] Bake | verify: golden");
    assert_eq!(project.state("last_event"), "4");
}

#[test]
fn any_other_closure_is_offered_a_follow_up() {
    for (own, others) in [
        ("closure_mode: cohort", ""),
        ("source_receipts: SRC-001", ""),
        ("closure_mode: own_patch", "superseded_by: T-2"),
        ("closure_mode: own_patch", "implementation_source: T-2"),
        ("closure_mode: own_patch", "needs: T-2"),
    ] {
        let project = bakery();
        project.close_t2(own);
        project.run(start("T-1"));
        if !others.is_empty() {
            project.add_fields("T-1", others);
        }
        let remedy = *project.refuse(on("reopen", "T-2")).remedy.unwrap();
        let Remedy::Operation { operation: Operation::Add { text, .. } } = remedy else {
            panic!("{own} {others}: {remedy:?}")
        };
        assert_eq!(text, "Follow up T-2: Bake");
    }
}

#[test]
fn a_note_is_text_and_can_be_cleared() {
    let project = bakery();
    project.run(json!({"op": "note", "text": "42"}));
    assert!(project.text("STATE.md").contains("human_note: \"42\"\n"));
    assert_eq!(project.state("last_event"), "4");
    project.run(json!({"op": "note", "text": null}));
    assert!(!project.text("STATE.md").contains("human_note"));
}

#[test]
fn an_answer_joins_the_note_and_leaves_the_wait() {
    let project = bakery();
    project.replace("STATE.md", "PHASE SCOUT T-1", "WAIT: user brake -- hold on");
    project.add_to_state("human_note: rye");
    project.run(json!({"op": "resume", "answer": "go on"}));
    assert_eq!(project.state("human_note"), "rye; go on");
    assert_eq!(project.state("next_action"), "WAIT: user brake -- hold on");
}

#[test]
fn manual_work_is_an_add_and_a_run_under_one_receipt() {
    let project = bakery();
    project.run(json!({"op": "record", "text": "swept  the floor"}));
    assert!(project.row("T-4").starts_with("- [ ] T-4 [P2] Manual: swept the floor | verify: the"));
    let log = project.text("LOG.md");
    let events: Vec<_> = muster_saipen::format::log::events(&log).skip(4).collect();
    let texts: Vec<_> = events.iter().map(|event| (event.kind, event.text)).collect();
    assert_eq!(
        texts,
        [("DEC", "ticket added via SAIOPS"), ("RUN", "manual work recorded -- swept the floor")]
    );
    assert_eq!(events[0].op, events[1].op);
}

#[test]
fn secrets_are_masked_and_the_result_says_so() {
    let project = bakery();
    let written = project.run(add("Rotate password=hunter2 today"));
    assert!(project.row("T-4").contains("Rotate password=[REDACTED:password] today"));
    assert!(written.outcome.notes[0].contains("[REDACTED:password]"));
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "https://a:hunter2@b is down"}));
    project.run(json!({"op": "note", "text": "token=hunter2"}));
    let all: Vec<u8> = crate::files_under(&project.root).into_values().flatten().collect();
    assert!(!String::from_utf8(all).unwrap().contains("hunter2"));
}
