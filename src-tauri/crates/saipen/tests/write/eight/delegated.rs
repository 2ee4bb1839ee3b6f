//! What is left to the project's engine, and the commands that it is given.

use muster_saipen::plan::delegation;
use muster_saipen::write::{Code, Operation, Remedy};
use serde_json::json;

use super::{bakery, on};
use crate::{add, op, start};

#[test]
fn proofs_and_fields_that_we_do_not_know_go_to_the_engine() {
    for lines in ["attempt: A-001", "continuation_authority: operator_persistent", "novel: yes"] {
        let project = bakery();
        project.add_to_state(lines);
        let mut glaze = add("Glaze it");
        glaze["needs"] = json!(["T-1", "T-2"]);
        assert_eq!(
            project.handed_over(glaze),
            ["ticket·add·P2·--verify·it works·--needs·T-1,T-2·--·Glaze it"]
        );
        assert_eq!(project.handed_over(start("T-2")), ["claim·T-2·--explicit"]);
        assert_eq!(
            project.handed_over(json!({"op": "record", "text": "swept"}))[1],
            "checkpoint·RUN·manual work recorded -- swept"
        );
        assert_eq!(project.code(on("block", "T-9")), Code::TicketNotFound);
        project.run(on("reorder", "T-1"));
        project.run(json!({"op": "note", "text": "hello"}));
    }
}

#[test]
fn an_invalid_invocation_sends_only_its_ticket_to_the_engine() {
    let project = bakery();
    project.replace("LOG.md", "-- no stall", "-- INVALID_INVOCATION");
    project.replace("BOARD.md", "Bake", "Bake INVALID_INVOCATION");
    assert_eq!(project.handed_over(on("unblock", "T-3")), ["ticket·unblock·T-3·because"]);
    assert_eq!(project.handed_over(on("block", "T-2")), ["ticket·block·T-2·because"]);
    project.run(on("block", "T-1"));
}

#[test]
fn some_blockers_are_the_engines_to_lift_and_we_add_no_authority() {
    for blocker in [
        "x | blocked_on: T-1",
        "x | external_authority: vendor",
        "wait_user for a key",
        "Operator_Required",
        "VENDOR_ACCEPTANCE",
        "a LIVE_VENDOR run",
    ] {
        let project = bakery();
        project.replace("BOARD.md", "no stall", blocker);
        assert_eq!(project.handed_over(on("unblock", "T-3")), ["ticket·unblock·T-3·because"]);
    }
}

#[test]
fn a_claim_in_doing_is_the_engines_unless_a_session_is_at_work() {
    let project = bakery();
    project.run(start("T-1"));
    assert_eq!(project.handed_over(start("T-1")), ["claim·T-1"]);
    project.add_fields("T-1", "claim_session: s");
    assert_eq!(project.code(start("T-1")), Code::TicketNotWorkable);
    project.replace("BOARD.md", "T10:00", "T09:45");
    assert_eq!(project.handed_over(start("T-1")), ["claim·T-1"]);
}

#[test]
fn phases_checkpoints_and_finishing_are_the_engines() {
    let project = bakery();
    project.run(start("T-1"));
    let phase = json!({"op": "phase", "phase": "build", "ticket": null, "reason": "go on"});
    assert_eq!(project.handed_over(phase), ["transition·BUILD·T-1·go on"]);
    let log = json!({"op": "checkpoint", "kind": "DEC", "ticket": "T-1", "text": "token=a1"});
    assert_eq!(project.handed_over(log), ["checkpoint·DEC·T-1·token=[REDACTED:token]"]);
    assert_eq!(project.code(on("finish", "T-1")), Code::IllegalPhase);
    project.replace("STATE.md", "phase: SCOUT", "phase: SHIP");
    assert_eq!(project.handed_over(on("finish", "T-1")), ["ticket·done·T-1"]);
}

#[test]
fn done_by_hand_takes_only_the_steps_that_are_left() {
    let complete = |id| json!({"op": "complete", "ticket": id, "verification": "I ate it"});
    let steps = [
        "transition·PLAN",
        "claim·T-1",
        "transition·BUILD·T-1",
        "transition·VERIFY·T-1",
        "checkpoint·RUN·T-1·MANUAL-VERIFY RESULT: PASS -- I ate it",
        "transition·REVIEW·T-1",
        "transition·SHIP·T-1",
        "ticket·done·T-1",
    ];
    let project = bakery();
    project.replace("STATE.md", "phase: PLAN", "phase: INIT");
    assert_eq!(project.handed_over(complete("T-1")), steps);
    let project = bakery();
    assert_eq!(project.handed_over(complete("T-1")), steps[1..]);
    assert_eq!(project.code(complete("T-3")), Code::TicketNotWorkable);
    project.run(start("T-1"));
    assert_eq!(project.handed_over(complete("T-1")), steps[2..]);
    assert_eq!(project.code(complete("T-2")), Code::AlreadyClaimed);
    project.replace("STATE.md", "phase: SCOUT", "phase: BUILD");
    assert_eq!(project.handed_over(complete("T-1")), steps[3..]);
}

#[test]
fn text_that_the_engine_would_misread_is_refused() {
    let workspace = bakery().workspace();
    for text in ["--agent", " -x", "t-2 is next"] {
        let log = json!({"op": "checkpoint", "kind": "DEC", "ticket": null, "text": text});
        assert_eq!(delegation(&workspace, &op(log)).unwrap_err().code, Code::ValidationFailed);
    }
}

#[test]
fn sealing_and_collecting_are_refused_with_no_command() {
    for operation in [json!({"op": "seal"}), json!({"op": "collect", "sub_agent": null})] {
        assert_eq!(bakery().handed_over(operation), [""; 0]);
    }
}

#[test]
fn the_engines_unfinished_write_is_left_for_it() {
    let project = bakery();
    project.write("recovery/ops/claim-1/operation.json", r#"{"status": "PREPARED"}"#);
    let offered = |operation| {
        let refusal = project.refuse(operation);
        assert_eq!(refusal.code, Code::RecoveryRequired);
        let Remedy::Operation { operation } = *refusal.remedy.unwrap() else { panic!("no step") };
        operation
    };
    assert_eq!(offered(add("Glaze")), Operation::RecoverByEngine);
    assert_eq!(project.handed_over(json!(offered(json!({"op": "recover"})))), ["recover"]);
    project.write("recovery/ops/claim-1/progress.json", r#"{"status": "CONFLICT"}"#);
    assert_eq!(
        project.handed_over(json!(offered(add("Glaze")))),
        ["recover·resolve·claim-1·--resolution·accept_live"]
    );
}
