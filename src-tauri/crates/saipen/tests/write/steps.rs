//! Each operation on a workspace that the protocol's engine accepts.

use muster_saipen::core_fast;
use muster_saipen::format::board::Section;
use muster_saipen::grade::Grading;
use muster_saipen::write::{Code, Remedy, Writer, snapshot};
use serde_json::{Value, json};

use crate::{NOW, Project, add, files_under, op, start};

fn phase(name: &str) -> Value {
    json!({"op": "phase", "phase": name, "ticket": null, "reason": ""})
}

fn complete(ticket: &str, verification: &str) -> Value {
    json!({"op": "complete", "ticket": ticket, "verification": verification})
}

#[track_caller]
fn assert_conformant(project: &Project) {
    assert_eq!(
        (project.failures(Grading::As7_225), core_fast::check(&project.workspace())),
        (vec![], Ok(()))
    );
}

fn ids(project: &Project, section: Section) -> Vec<String> {
    project.workspace().board.unwrap().section(section).map(|ticket| ticket.id.clone()).collect()
}

#[test]
fn any_text_reads_back_as_it_was_typed() {
    let project = Project::fresh(0);
    for text in [
        r"a | b",
        r"C:\dir\",
        r"\|",
        r"x \\| y | verify: z",
        r#"say "hi" 'there'"#,
        "42",
        "true",
        "見出し 🚀 שלום",
        "#1: [x]",
    ] {
        let ticket = project
            .run(json!({"op": "add", "text": text, "verify": text, "priority": "P1", "needs": []}))
            .outcome
            .ticket
            .unwrap();
        project.run(json!({"op": "block", "ticket": ticket, "reason": text}));
        project.run(json!({"op": "note", "text": text}));
        let workspace = project.workspace();
        let stored = workspace.board.as_ref().unwrap().ticket(&ticket).unwrap();
        assert_eq!(
            (stored.priority_and_title().1, stored.field("verify"), stored.field("blocker")),
            (text, Some(text), Some(text))
        );
        assert_eq!(workspace.state.unwrap().text("human_note"), Some(text));
    }
    assert_conformant(&project);
}

#[test]
fn a_line_break_of_any_kind_is_refused_everywhere() {
    let project = Project::fresh(1);
    for text in ["a\nb", "a\r", "a\u{2028}b", "a\u{85}b", "a\x0cb", "a\0b"] {
        for operation in [
            add(text),
            json!({"op": "add", "text": "a", "verify": text, "priority": "P2", "needs": []}),
            json!({"op": "block", "ticket": "T-1", "reason": text}),
            json!({"op": "note", "text": text}),
            json!({"op": "record", "text": text}),
            json!({"op": "checkpoint", "kind": "RUN", "text": text}),
            json!({"op": "phase", "phase": "HUNT", "reason": text}),
            json!({"op": "edit_state", "fields": [["blocker", text]]}),
            complete("T-1", text),
        ] {
            assert!(project.refuse(operation).message.contains("is kept on one line"));
        }
    }
}

#[test]
fn text_that_would_break_a_rule_is_refused_with_that_rule() {
    let project = Project::fresh(1);
    for (operation, rule) in [
        (add("and also - [ ] T-9 this"), "board.merged"),
        (
            json!({"op": "checkpoint", "kind": "RUN", "text": "will do it later"}),
            "log.future-tense",
        ),
        (json!({"op": "edit_state", "fields": [["next_action", "carry on"]]}), "next.prefix"),
        (json!({"op": "edit_state", "fields": [["last_event", "soon"]]}), "state.field-type"),
    ] {
        let message = project.refuse(operation).message;
        assert!(message.contains(rule), "{message}");
    }
}

#[test]
fn an_illegal_move_offers_a_step_that_works() {
    let project = Project::fresh(3);
    project.run(
        json!({"op": "add", "text": "Last", "verify": "yes", "priority": "P2", "needs": ["T-1"]}),
    );
    project.run(json!({"op": "block", "ticket": "T-2", "reason": "later"}));
    let finish = |ticket| json!({"op": "finish", "ticket": ticket});
    for (illegal, code, offered) in [
        (start("T-2"), Code::TicketNotWorkable, "unblock"),
        (start("T-4"), Code::TicketNotWorkable, "start"),
        (phase("SHIP"), Code::IllegalTransition, "phase"),
        (finish("T-1"), Code::IllegalPhase, "complete"),
        (start("T-1"), Code::TicketNotWorkable, "reopen"),
        (phase("BUILD"), Code::IllegalTransition, "start"),
        (start("T-3"), Code::AlreadyClaimed, "block"),
    ] {
        let refusal = project.refuse(illegal);
        let Some(Remedy::Operation { operation }) = refusal.remedy.as_deref() else {
            panic!("no step in {refusal:?}")
        };
        let mut step = json!(operation);
        assert_eq!((refusal.code, step["op"].as_str()), (code, Some(offered)));
        (step["reason"], step["verification"]) = ("my words".into(), "my words".into());
        project.run(step);
        assert_conformant(&project);
    }
}

#[test]
fn work_done_by_hand_walks_every_phase_in_one_write() {
    let project = Project::fresh(2);
    let before = project.text("LOG.md").len();

    project.run(complete("T-1", "I paid with a test card"));

    let log = project.text("LOG.md");
    let texts: Vec<_> =
        log[before..].lines().map(|line| line.rsplit_once("] ").unwrap().1).collect();
    assert_eq!(
        texts,
        [
            "DEC: claimed via SAIOPS -- owner builder",
            "RUN: transition to BUILD -- done by hand",
            "RUN: transition to VERIFY -- done by hand",
            "RUN: MANUAL-VERIFY RESULT: PASS -- I paid with a test card",
            "RUN: transition to REVIEW -- done by hand",
            "RUN: transition to SHIP -- done by hand",
            "DEC: ticket finished via SAIOPS -- completion (from SHIP)",
        ]
    );
    assert_eq!(
        (ids(&project, Section::Done), project.state("next_action")),
        (vec!["T-1".into()], "PHASE SCOUT T-2".into())
    );
    assert_eq!(project.refuse(complete("T-2", "0 FAILED")).code, Code::IncompleteTicket);
    assert_conformant(&project);
}

#[test]
fn a_ticket_that_names_no_proof_is_finished_with_the_check_that_passed() {
    let project = Project::fresh(1);
    let board = project.text("BOARD.md");
    let proof = &board[board.find(" | verify:").unwrap()..];
    project.write("BOARD.md", board.replace(proof.lines().next().unwrap(), ""));
    let ran = |text| json!({"op": "checkpoint", "kind": "RUN", "text": text, "ticket": "T-1"});
    let pass = "make test | tail -> PASS conf: high";
    let finish = json!({"op": "finish", "ticket": "T-1"});
    let checks = [ran("lint -> PASS conf: high"), ran(pass), ran("tidied up")];
    let steps = [start("T-1"), phase("BUILD"), phase("VERIFY")].into_iter().chain(checks);
    for step in steps.chain([phase("REVIEW"), phase("SHIP"), finish]) {
        project.run(step);
    }

    let board = project.workspace().board.unwrap();
    assert_eq!(board.section(Section::Done).next().unwrap().field("verify"), Some(pass));
    assert_conformant(&project);
}

#[test]
fn next_action_follows_the_pick() {
    let project = Project::fresh(2);
    project.run(complete("T-2", "checked"));
    let reorder =
        |ticket, before: Option<&str>| json!({"op": "reorder", "ticket": ticket, "before": before});
    for (operation, pick) in [
        (add("Newer"), "T-3"),
        (reorder("T-3", None), "T-1"),
        (json!({"op": "reopen", "ticket": "T-2"}), "T-1"),
        (reorder("T-2", Some("T-1")), "T-2"),
        (json!({"op": "block", "ticket": "T-2", "reason": "later"}), "T-1"),
    ] {
        project.run(operation);
        assert_eq!(project.state("next_action"), format!("PHASE SCOUT {pick}"));
        assert_conformant(&project);
    }
    assert_eq!(project.run(reorder("T-3", None)).outcome.code, Code::Noop);
}

#[test]
fn a_parked_ticket_can_be_unblocked_and_a_project_blocked() {
    let project = Project::fresh(1);
    project.run(start("T-1"));
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "no key"}));
    project.run(json!({"op": "phase", "phase": "BLOCKED", "reason": "no key at all"}));
    assert_eq!(project.state("blocker"), "no key at all");
    project.run(phase("PLAN"));
    project.run(json!({"op": "unblock", "ticket": "T-1", "reason": "found it"}));
    project.run(start("T-1"));
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "lost it"}));
    project.run(json!({"op": "unblock", "ticket": "T-1", "reason": "found it again"}));
    assert_conformant(&project);
}

#[test]
fn an_answer_lifts_a_wait_a_block_or_the_safety_valve() {
    let project = Project::fresh(2);
    let resume = |answer: &str, next_action: &str| {
        project.run(json!({"op": "resume", "answer": answer}));
        assert!(project.text("LOG.md").contains(&format!("DEC: owner answered -- {answer}\n")));
        assert_eq!(project.state("next_action"), next_action);
        assert_conformant(&project);
    };
    resume("we will sell bread", "PHASE SCOUT T-2");
    assert_eq!(project.run(json!({"op": "resume", "answer": "again"})).outcome.code, Code::Noop);

    let goal = [["execution_intent", "goal"], ["goal_waves", "0"], ["goal_tickets", "19"]];
    project.run(json!({"op": "edit_state", "fields": goal}));
    project.run(complete("T-2", "checked"));
    assert!(project.state("next_action").starts_with("WAIT: safety valve"));
    resume("go on", "PHASE SCOUT T-1");
    assert_eq!(
        ["goal_tickets", "human_note"].map(|key| project.state(key)),
        ["0", "we will sell bread; go on"]
    );

    project.run(json!({"op": "edit_state", "fields": goal.map(|[key, _]| (key, None::<&str>))}));
    project.run(json!({"op": "block", "ticket": "T-1", "reason": "no key"}));
    project.run(json!({"op": "phase", "phase": "BLOCKED", "reason": "no key"}));
    resume("the key is in place", "saipen continue");
    assert_eq!(["phase", "blocker"].map(|key| project.state(key)), ["PLAN", "none"]);
}

#[test]
fn a_decision_on_an_old_snapshot_writes_nothing() {
    let project = Project::fresh(2);
    let seen = Some(snapshot(&project.workspace()));
    let attempt =
        |seen| project.with_writer(|writer| Writer { seen, ..writer }.perform(&op(start("T-1"))));
    project.replace("BOARD.md", "## TODO\n", "## TODO\n- [ ] T-9 An agent's own | verify: yes\n");
    let before = files_under(&project.root);

    assert_eq!(attempt(seen).unwrap_err().code, Code::StaleState);

    assert_eq!(files_under(&project.root), before);
    attempt(Some(snapshot(&project.workspace()))).unwrap();
    assert_eq!(ids(&project, Section::Todo), ["T-9", "T-2"]);
}

#[test]
fn an_edit_by_hand_between_plan_and_commit_is_kept() {
    let project = Project::fresh(1);
    let edited = std::cell::Cell::new(false);
    let written = project.with_writer(|writer| {
        writer.write(|workspace, context| {
            let plan = muster_saipen::plan::plan(workspace, &op(add("Ours")), context);
            if !edited.replace(true) {
                project.replace(
                    "BOARD.md",
                    "## TODO\n",
                    "## TODO\n- [ ] T-2 Theirs | verify: yes\n",
                );
            }
            plan
        })
    });
    assert_eq!(written.unwrap().outcome.ticket.unwrap(), "T-3");
    assert_eq!(ids(&project, Section::Todo), ["T-3", "T-2", "T-1"]);
}

#[test]
fn sealing_keeps_the_history_and_the_numbering() {
    let project = Project::fresh(1);
    assert_eq!(project.run(json!({"op": "seal"})).outcome.code, Code::Noop);
    let events: String =
        (2..=301).map(|id| format!("- 01.12.26 10:00 [E-{id}] RUN: step\n")).collect();
    project.write("LOG.md", project.text("LOG.md") + &events);
    project.replace("STATE.md", "last_event: 1", "last_event: 301");
    let log = project.text("LOG.md");

    assert_eq!(
        project.run(json!({"op": "seal"})).changed_files,
        [".saipen/logs/LOG-001.md", ".saipen/LOG.md"]
    );

    assert_eq!((project.text("logs/LOG-001.md"), project.text("LOG.md")), (log, "# Log\n".into()));
    let outcome = project.run(add("After")).outcome;
    assert_eq!((outcome.event, outcome.ticket.unwrap()), (Some(302), "T-2".into()));
    assert_conformant(&project);
}

#[test]
fn a_version_above_8_is_read_only() {
    let project = Project::fresh(1);
    project.replace("STATE.md", "saipen_version: 7", "saipen_version: 9");
    for operation in [add("New"), json!({"op": "note", "text": "hello"}), json!({"op": "recover"})]
    {
        assert_eq!(project.refuse(operation).code, Code::ReadOnly);
    }
    project.replace("STATE.md", "saipen_version: 9", "saipen_version: \"9.0\"");
    assert_eq!(project.refuse(add("New")).code, Code::ReadOnly);
}

#[test]
fn another_agents_live_claim_holds_even_when_state_does_not_name_its_ticket() {
    let project = Project::fresh(1);
    let claimed =
        format!("## DOING\n- [/] T-7 Theirs | verify: yes | owner: bob | claim_time: {NOW}\n");
    project.replace("BOARD.md", "## DOING\n", &claimed);
    let refusal = project.refuse(json!({"op": "block", "ticket": "T-7", "reason": "no"}));
    assert!(
        refusal
            .message
            .contains("bob is working on T-7. That claim lapses at 2026-12-01T10:15:00Z")
    );
}

#[test]
fn a_pick_that_cannot_be_named_is_left_to_the_next_agent() {
    let project = Project::fresh(2);
    project.run(json!({"op": "resume", "answer": "go"}));
    project.replace(
        "BOARD.md",
        "Task 1 |",
        "Task 1 | owner: bob | claim_time: 2026-01-01T00:00:00Z |",
    );
    project.run(json!({"op": "block", "ticket": "T-2", "reason": "later"}));
    assert_eq!(project.state("next_action"), "saipen continue");
    assert_conformant(&project);
}

#[test]
fn unblocking_leaves_nothing_that_an_open_ticket_may_not_have() {
    let project = Project::fresh(0);
    let row =
        "- [ ] T-1 [MARKHUNT] A leak | verify: TBD | blocker: unvetted audit -- src/a.rs:12 leaks";
    project.replace("BOARD.md", "## BLOCKED\n", &format!("## BLOCKED\n{row}\n"));
    project.run(json!({"op": "phase", "phase": "BLOCKED", "reason": "all is unvetted"}));

    project.run(json!({"op": "unblock", "ticket": "T-1", "reason": "it is real"}));

    assert!(project.text("BOARD.md").contains("## TODO\n- [ ] T-1 A leak\n"));
    assert_eq!(
        ["phase", "blocker", "next_action"].map(|key| project.state(key)),
        ["PLAN", "none", "PHASE SCOUT T-1"]
    );
    assert_conformant(&project);
}

#[test]
fn nothing_is_previewed_over_an_unfinished_write() {
    let project = Project::fresh(1);
    let preview = |operation| {
        project.with_writer(|writer| Writer { dry_run: true, ..writer }.perform(&op(operation)))
    };
    let leave = |status| {
        project.write("recovery/ops/claim-1/operation.json", json!({"status": status}).to_string())
    };
    leave("APPLYING");
    assert_eq!(preview(add("New")).unwrap_err().code, Code::RecoveryRequired);
    leave("CONFLICT");
    assert_eq!(preview(add("New")).unwrap_err().code, Code::RecoveryConflict);
    assert_eq!(preview(json!({"op": "recover"})).unwrap_err().code, Code::Conflict);
}
