use muster_saipen::repair::Request;

use super::{BOARD, Edit, IDLE, LOG, Project};

const S: &str = "STATE.md";
const B: &str = "BOARD.md";

/// Breaks `rule`, answers its form, and expects exactly `mends`, with nothing left to find.
#[track_caller]
fn check(rule: &str, breaks: &[Edit<'_>], answer: &str, mends: &[Edit<'_>]) {
    let (project, expected) = (Project::with(breaks), Project::with(breaks));
    expected.edit(mends);
    let finding = project.finding(rule);
    let answers: Vec<_> = answer.split(" & ").map(|pair| pair.split_once('=').unwrap()).collect();
    let way = answers.iter().find(|(key, _)| *key == "do").map(|(_, id)| *id);
    let offered = project.form(&finding).unwrap().ways;
    assert!(way.is_none_or(|id| offered.iter().any(|way| way.id == id)), "{offered:?}");
    project.decide(&finding, &answers).unwrap();
    assert_eq!([S, B].map(|name| project.read(name)), [S, B].map(|name| expected.read(name)));
    assert_eq!(project.failures(), []);
}

/// The answer takes the files back to where they were before the one edit.
#[track_caller]
fn check_back(rule: &str, (file, old, new): Edit<'_>, answer: &str) {
    check(rule, &[(file, old, new)], answer, &[(file, new, old)]);
}

#[track_caller]
fn options(rule: &str, breaks: &[Edit<'_>], way: &str) -> Vec<String> {
    let project = Project::with(breaks);
    let ways = project.form(&project.finding(rule)).unwrap().ways;
    ways.into_iter().find(|it| it.id == way).unwrap().fields.remove(0).options
}

#[test]
fn a_state_value_is_supplied_or_corrected() {
    check_back("state.field-type", (S, "phase: BUILD", "phase: Building"), "do=phase");
    check_back(
        "state.field-type",
        (S, "saipen_version: 7", "saipen_version: v7.2"),
        "do=saipen_version",
    );
    check_back("state.transition", (S, "from: SCOUT", "from: INIT"), "transition_from=scout");
    check_back("state.agent-model", (S, "agent: claude", "agent: claude-opus"), "do=agent");
    check_back("cross.last-event", (S, "last_event: 1", "last_event: 9"), "do=last_event");
    check(
        "state.field-missing",
        &[(S, "mode: full\n", "")],
        "mode=no-publish",
        &[(S, "Z\n", "Z\nmode: no-publish\n")],
    );
    check(
        "state.updated",
        &[(S, "T09:00:00Z", " 09:00")],
        "do=updated",
        &[(S, "2026-03-14 09:00", "\"2026-03-14T09:00:00Z\"")],
    );
    check(
        "next.prefix",
        &[(S, "PHASE BUILD T-1", "go on")],
        "do=next_action",
        &[(S, "go on", "\"PHASE BUILD T-1\"")],
    );
    check(
        "cross.task-doing",
        &[(S, "T-1\nnext_action: PHASE BUILD T-1", "T-9\nnext_action: PHASE BUILD T-9")],
        "task=T-1",
        &[(S, "T-9", "T-1"), (S, "T-9", "T-1")],
    );
    check_back("state.schema-version", (S, "schema_version: 3", "schema_version: 2"), "do=upgrade");
}

#[test]
fn a_goals_counts_are_supplied_and_protocol_8_loses_its_stray_text() {
    let goal = (S, "mode:", "execution_intent: goal\nmode:");
    let counted = (S, "Z\n", "Z\ngoal_waves: 0\ngoal_tickets: 0\n");
    check("goal.counters", &[goal], "do=set", &[counted]);
    let stray = [(S, "version: 7", "version: 8"), (B, "Slice\n", "Slice\nOne.\nTwo.\n")];
    let lifted = [(B, "One.\nTwo.\n", ""), (B, "## DOING", "One.\nTwo.\n## DOING")];
    check("board.stray-text", &stray, "do=lift", &lifted);
}

#[test]
fn only_what_is_legal_now_is_offered() {
    let from = options("state.transition", &[(S, "from: SCOUT", "from: INIT")], "transition_from");
    assert_eq!(from, ["PLAN", "SCOUT", "VERIFY", "REVIEW", "SHIP", "ADD", "BUILD"]);
    let modes = options("state.field-missing", &[(S, "mode: full\n", "")], "mode");
    assert_eq!(modes, ["full", "no-publish", "manual-verify"]);
    for (breaks, expected) in [
        ((S, "mode: full", "mode: 7"), &["mode"][..]),
        ((S, "mode:", "human_note: 7\nmode:"), &["human_note", "remove"]),
    ] {
        let project = Project::with(&[breaks]);
        let ways = project.form(&project.finding("state.field-type")).unwrap().ways;
        assert_eq!(ways.iter().map(|way| &way.id).collect::<Vec<_>>(), expected);
    }
    let vague = [IDLE[0], IDLE[1], (S, "PHASE SCOUT T-2", "keep going")];
    assert_eq!(
        options("next.prefix", &vague, "next_action"),
        ["PHASE SCOUT T-2", "saipen continue", "WAIT: user brake -- paused by the user"]
    );
}

#[test]
fn an_unknown_field_is_dropped_renamed_or_kept_as_a_note() {
    let unknown = (S, "agent: claude\n", "agent: claude\nhuman_not: hi\n");
    check_back("state.field-unknown", unknown, "do=remove");
    check("state.field-unknown", &[unknown], "name=human_note", &[(S, "human_not", "human_note")]);
    check(
        "state.field-unknown",
        &[unknown],
        "do=note",
        &[(S, "human_not: hi\n", ""), (S, "Z\n---\n", "Z\n---\nhuman_not: hi\n")],
    );
}

#[test]
fn an_unparsable_state_is_mended() {
    let rule = "state.frontmatter";
    check_back(rule, (S, "mode: full", "mode = full"), "line1=mode: full");
    check_back(rule, (S, "mode: full\n", "# a\nmode: full\n- b\n"), "do=remove");
    check_back(rule, (S, "Z\n---\n", "Z"), "do=fence");
    check_back(rule, (S, "---\nphase", "phase"), "do=fence");
    check(
        rule,
        &[(S, "---", "# State\n---")],
        "do=note",
        &[(S, "# State\n", ""), (S, "Z\n---\n", "Z\n---\n# State\n")],
    );
    let twice = (S, "agent: claude\n", "agent: claude\nagent: codex\n");
    check(
        rule,
        &[twice],
        "do=later",
        &[(S, "agent: claude\n", ""), (S, "Z\n---\n", "Z\n---\nagent: claude\n")],
    );
}

#[test]
fn a_tickets_fields_are_mended() {
    let half = (B, "Slice", "Slice | owner: ann");
    check_back("board.half-claim", half, "do=remove");
    check(
        "board.half-claim",
        &[half],
        "do=complete",
        &[(B, "ann", "ann | claim_time: 2026-12-25T12:00:00Z")],
    );
    let dangling = (B, "Sell", "Sell | needs: T-1, T-002");
    check("board.needs-dangling", &[dangling], "do=remove", &[(B, ", T-002", "")]);
    check("board.needs-dangling", &[dangling], "do=replace", &[(B, "T-002", "T-2")]);
    check_back("board.needs-cycle", (B, "Sell", "Sell | needs: T-3"), "do=remove");
    check(
        "board.blocker",
        &[(B, "BLOCKED\n", "BLOCKED\n- [ ] T-4 Rest\n")],
        r"blocker=a | b\c",
        &[(B, "Rest", r"Rest | blocker: a \| b\\c")],
    );
    check(
        "board.blocker",
        &[(B, "Sell", "Sell | blocker: rain")],
        "do=move",
        &[
            (B, "- [ ] T-3 Sell | blocker: rain\n", ""),
            (B, "BLOCKED\n", "BLOCKED\n- [ ] T-3 Sell | blocker: rain\n"),
        ],
    );
    check(
        "board.verify-placeholder",
        &[(B, "Sell", "Sell | verify: TBD")],
        "verify=42",
        &[(B, "TBD", "42")],
    );
    check(
        "board.field",
        &[(B, "Sell", "Sell | or not | verify: a")],
        "do=escape",
        &[(B, "| or", r"\| or")],
    );
}

#[test]
fn the_ticket_that_stays_in_doing_becomes_the_task() {
    let second = [(B, "Bake\n", "Bake\n- [/] T-4 Rest\n")];
    let moved = [
        (B, "- [/] T-1 Bake\n", ""),
        (B, "Sell\n", "Sell\n- [ ] T-1 Bake\n"),
        (S, "T-1", "T-4"),
        (S, "T-1", "T-4"),
    ];
    check("board.doing-many", &second, "keep=T-4", &moved);
    assert_eq!(options("board.doing-many", &second, "keep"), ["T-1", "T-4"]);
}

#[test]
fn a_line_that_agents_cannot_read_is_mended() {
    check_back("board.shape", (B, "[ ] T-3 Sell", "[X] **T-3** Sell"), "do=rewrite");
    check("board.shape", &[(B, "T-3", "T-3b")], "do=rewrite", &[(B, "T-3b", "T-4 T-3b")]);
    check(
        "board.shape",
        &[(B, "Sell\n", "Sell\n- [docs](url)\n")],
        "do=note",
        &[(B, "- [docs", "* [docs")],
    );
    check_back("board.merged", (B, "Slice\n- [ ] T-3", "Slice - [ ] T-3"), "do=split");
    check("board.duplicate", &[(B, "T-3", "T-2")], "do=renumber", &[(B, "T-2 Sell", "T-3 Sell")]);
    let early = (B, "# Board\n", "# Board\n- [ ] T-4 Rest\n");
    check(
        "board.section",
        &[early],
        "section=TODO",
        &[(B, "- [ ] T-4 Rest\n", ""), (B, "Sell\n", "Sell\n- [ ] T-4 Rest\n")],
    );
}

#[test]
fn headings_are_merged_or_supplied() {
    let split = "- [ ] T-2 Slice\n## DONE\n## TODO\n- [ ] T-3 Sell\n## TODO\n## BLOCKED\n";
    check_back(
        "board.heading",
        (B, "- [ ] T-2 Slice\n- [ ] T-3 Sell\n## DONE\n## BLOCKED\n", split),
        "do=merge",
    );
    let loose = "## Wave 1\n- [ ] T-2 Slice\n- [/] T-1 Bake\nA note.";
    let sorted = "## Wave 1\nA note.\n\n## DOING\n- [/] T-1 Bake\n\n## TODO\n- [ ] T-2 Slice\n\n## DONE\n\n## BLOCKED\n";
    check("board.heading", &[(B, BOARD, loose)], "do=sort", &[(B, loose, sorted)]);
}

#[test]
fn a_missing_file_is_created_and_undo_removes_it() {
    for name in [S, B, "LOG.md"] {
        let project = Project::with(&[IDLE[0], IDLE[1], (S, "PHASE SCOUT T-2", "saipen continue")]);
        std::fs::remove_file(project.place(name)).unwrap();
        let written =
            project.decide(&project.finding("file.missing"), &[("do", "create")]).unwrap();
        let unmasked =
            Vec::from_iter((name == "LOG.md").then(|| ("cross.last-event", "last_event".into())));
        assert_eq!(written.outcome.notes.len(), unmasked.len());
        assert_eq!(project.failures(), unmasked);
        project.undo(&written).unwrap();
        assert!(!project.place(name).exists());
    }
}

#[test]
fn an_unmarked_encoding_is_a_persons_choice() {
    let line = "- 14.03.26 09:00 [E-2] RUN: ";
    let cases: [(&[u8], _, _, _); 2] = [
        (b"\xE4\xE0\n", "whole", "windows-1251", "да\n"),
        (b"\xD0\xB4\xD0\xB0 caf\xE9\n", "stray", "windows-1252", "да café\n"),
    ];
    for (bytes, likeliest, encoding, text) in cases {
        let project = Project::with(&[(S, "event: 1", "event: 2")]);
        project.put("LOG.md", [LOG.as_bytes(), line.as_bytes(), bytes].concat());
        assert!(project.repair(&Request::All).unwrap().changes.is_empty());
        let finding = project.finding("file.encoding");
        assert_eq!(project.form(&finding).unwrap().ways[0].id, likeliest);
        project.decide(&finding, &[("encoding", encoding)]).unwrap();
        assert_eq!(project.read("LOG.md"), format!("{LOG}{line}{text}"));
    }
}

#[test]
fn a_bad_answer_is_refused_with_its_reason_and_writes_nothing() {
    let project = Project::with(&[
        (S, "agent: claude\n", ""),
        (S, "mode: full", "mode: fast"),
        (B, "T-3", "T-2"),
    ]);
    let cases = [
        ("state.field-missing", "agent", "gpt", "would break the rule state.agent-model"),
        ("state.field-missing", "agent", "a\nb", "cannot hold a line break"),
        ("state.field-missing", "agent", " ", "cannot be blank"),
        ("state.field-missing", "colour", "red", "do=agent agent=…"),
        ("state.field-type", "mode", "slow", "must be one of full, read-only"),
        ("board.duplicate", "id", "T-1", "T-1 is taken"),
        ("board.duplicate", "id", "four", "would break the rule board.shape"),
        ("board.duplicate", "line", "- [ ] T-2 Still", "would not settle"),
    ];
    let before = project.files();
    for (rule, key, value, reason) in cases {
        let refusal = project.decide(&project.finding(rule), &[(key, value)]).unwrap_err();
        assert!(refusal.message.contains(reason), "{refusal}");
    }
    assert_eq!(project.files(), before);
    assert!(!project.place("locks").exists());
}
