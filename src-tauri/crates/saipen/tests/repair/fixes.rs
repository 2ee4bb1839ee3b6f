use std::collections::BTreeSet;
use std::fs;

use muster_saipen::grade::{Class, RuleId};
use muster_saipen::repair::{Request, has_fix};
use muster_saipen::write::Code;

use super::{BOARD, Edit, IDLE, LOG, Project, STATE};

const S: &str = "STATE.md";
const B: &str = "BOARD.md";
const GOAL: Edit<'_> =
    (S, "mode: full", "execution_intent: goal\ngoal_waves: 0\ngoal_tickets: 0\nmode: full");

/// The rule, the edits that break it, and the edit that its fix must amount to.
fn cases() -> Vec<(&'static str, Vec<Edit<'static>>, Edit<'static>)> {
    let undone =
        |rule, (file, old, new): Edit<'static>| (rule, vec![(file, old, new)], (file, new, old));
    let converge =
        (S, "mode: full", "execution_intent: converge\nconverge_target: done\nmode: full");
    vec![
        undone("file.encoding", (B, "# Board", "\u{feff}# Board")),
        undone("file.final-newline", ("LOG.md", "PASS\n", "PASS")),
        undone("state.frontmatter", (S, "mode: full\n", "mode: full\nphase: BUILD\nmode: full\n")),
        (
            "state.updated",
            vec![(S, "09:00:00Z", "12:00:00+03:00")],
            (S, "2026-03-14T12:00:00+03:00", "\"2026-03-14T09:00:00Z\""),
        ),
        (
            "state.home-escape",
            vec![(S, "mode:", "saipen_home: \"C:\\a\\\\b\\\"\nmode:")],
            (S, r#"C:\a\\b\""#, r#"C:\\a\\b\\""#),
        ),
        (
            "state.init-origin",
            vec![IDLE[0], IDLE[1], (S, "PLAN\ntransition_from: INIT", "INIT")],
            (S, "Z\n---", "Z\ntransition_from: INIT\n---"),
        ),
        (
            "goal.legacy",
            vec![GOAL, (S, "execution_intent: goal", "goal_mode: true")],
            (S, "goal_mode: true", "execution_intent: goal"),
        ),
        (
            "goal.both",
            vec![GOAL, (S, "agent:", "goal_mode: true\nagent:")],
            (S, "goal_mode: true\n", ""),
        ),
        undone(
            "goal.counters",
            (S, "blocker: none\n", "blocker: none\ngoal_waves: 1\ngoal_tickets: 2\n"),
        ),
        (
            "goal.valve",
            vec![
                GOAL,
                (S, "goal_waves: 0", "goal_waves: 3"),
                ("LOG.md", "PASS\n", "PASS\n- 14.03.26 09:00 [E-2] DEC: goal_waves 2->3\n"),
                (S, "event: 1", "event: 2"),
            ],
            (
                S,
                "PHASE BUILD T-1",
                "\"WAIT: safety valve reached (3 waves / 0 tickets) -- run 'saipen goal' to continue\"",
            ),
        ),
        undone("converge.target", (S, "blocker: none\n", "blocker: none\nconverge_target: done\n")),
        (
            "converge.valve-key",
            vec![converge, (S, "PHASE BUILD T-1", "\"WAIT: safety valve -- stopped.\"")],
            (S, "stopped.", "stopped; run 'cc' to continue"),
        ),
        ("board.heading", vec![(B, "## DONE\n", "")], (B, "## BLOCKED", "## DONE\n\n## BLOCKED")),
        (
            "board.heading",
            vec![(B, "## BLOCKED\n", "")],
            (B, "## DONE\n", "## DONE\n\n## BLOCKED\n"),
        ),
        undone("board.checkbox", (B, "[ ] T-3", "[x] T-3")),
        (
            "board.claim-time",
            vec![(B, "Bake", "Bake | claim_time: 2026-03-14T12:00:00+03:00 | owner: claude")],
            (B, "12:00:00+03:00", "09:00:00Z"),
        ),
        ("cross.pick-top", vec![IDLE[0], IDLE[1], (S, "T-2", "T-3")], (S, "T-3", "T-2")),
        undone("cross.task-behind", (S, "task: T-1", "task: none")),
    ]
}

#[test]
fn each_fix_changes_only_its_own_text_with_either_line_ending_and_can_be_undone() {
    for (rule, breaks, mend) in cases() {
        for ending in ["\n", "\r\n"] {
            let (project, expected) = (Project::with(&breaks), Project::with(&breaks));
            expected.edit(&[mend]);
            for (it, name) in
                [&project, &expected].into_iter().flat_map(|it| [(it, S), (it, B), (it, "LOG.md")])
            {
                it.put(name, it.read(name).replace('\n', ending));
            }
            let before = project.files();
            assert_eq!(project.finding(rule).class, Class::Fixable, "{rule}");
            let written = project.repair(&Request::Rule { rule: rule.into() }).unwrap();
            assert_eq!(project.read(mend.0), expected.read(mend.0), "{rule}");
            assert_eq!((project.files(), project.rules()), (expected.files(), vec![]), "{rule}");
            project.undo(&written).unwrap();
            assert_eq!(project.files(), before, "{rule}");
        }
    }
}

/// A rule is fixable by its catalogue entry, or by a `fixable_if` where it is raised.
#[test]
fn every_rule_that_can_be_fixable_has_a_fix() {
    let raised = regex::Regex::new(r"raise\(\s*(\w+)[^;]*?\.fixable_if\(\s*(false\b)?").unwrap();
    let sources = walkdir::WalkDir::new("src/grade/rules").into_iter().map(Result::unwrap);
    let source: String = sources.filter_map(|it| fs::read_to_string(it.path()).ok()).collect();
    let sometimes: BTreeSet<_> = (raised.captures_iter(&source).filter(|it| it.get(2).is_none()))
        .map(|it| it[1].to_owned())
        .collect();
    assert!(sometimes.contains("StateUpdated"), "the scan no longer finds anything");
    let known: BTreeSet<_> = RuleId::ALL.iter().map(|rule| format!("{rule:?}")).collect();
    assert!(sometimes.is_subset(&known), "name the rule itself in `raise`: {sometimes:?}");
    for rule in RuleId::ALL {
        let can_be =
            rule.rule().class == Class::Fixable || sometimes.contains(&format!("{rule:?}"));
        assert!(!can_be || has_fix(*rule), "{} has no fix", rule.rule().id);
    }
}

#[test]
fn fix_all_goes_on_to_what_it_unmasks_in_one_plain_write() {
    let project = Project::with(&[
        (S, "mode: full", "mode: full\nmode: full\ngoal_waves: 1"),
        (B, "[ ] T-2", "[/] T-2"),
        (B, "[ ] T-3", "[x] T-3"),
    ]);
    let written = project.repair(&Request::All).unwrap();
    assert_eq!(
        written.outcome.message,
        "Fixed 4 findings: board.checkbox (2), goal.counters, state.frontmatter. No finding needs a decision."
    );
    assert_eq!(project.files(), Project::with(&[]).files());
    let receipts: Vec<_> = fs::read_dir(project.place("recovery/settled")).unwrap().collect();
    let [Ok(receipt)] = &receipts[..] else { panic!("{receipts:?}") };
    let record = fs::read(receipt.path().join("operation.json")).unwrap();
    let record: serde_json::Value = serde_json::from_slice(&record).unwrap();
    assert_eq!(
        (&record["verification_policy"], &record["status"]),
        (&"none".into(), &"COMMITTED".into())
    );
    assert_eq!(project.repair(&Request::All).unwrap().outcome.code, Code::Noop);
}

#[test]
fn one_finding_is_fixed_alone_but_with_its_consequence() {
    let project = Project::with(&[
        IDLE[0],
        IDLE[1],
        (S, "T-2", "T-3"),
        (B, "[ ] T-2", "[x] T-2"),
        (B, "Sell\n", "Sell\n- [x] T-4 Rest\n"),
    ]);
    let finding = project.finding("board.checkbox");
    let request = Request::Finding { finding: (&finding).into() };
    project.repair(&request).unwrap();
    assert!(project.read(S).contains("PHASE SCOUT T-2"));
    assert_eq!(project.failures(), [("board.checkbox", "T-4".into())]);
    assert_eq!(project.repair(&request).unwrap_err().code, Code::StaleState);
}

#[test]
fn an_encoding_is_kept_unless_it_is_the_fault() {
    let wide = |text: &str| -> Vec<u8> {
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let project = Project::with(&[]);
    project.put(B, wide(&BOARD.replace("[ ] T-3 Sell", "[x] T-3 Продать")));
    project.repair(&Request::Rule { rule: "board.checkbox".into() }).unwrap();
    assert_eq!(project.files()[B], wide(&BOARD.replace("Sell", "Продать")));
    project.repair(&Request::All).unwrap();
    assert_eq!(project.read(B), BOARD.replace("Sell", "Продать"));

    let cut_short = [wide(LOG), vec![b'x']].concat();
    project.put("LOG.md", &cut_short);
    project.repair(&Request::All).unwrap();
    assert_eq!(project.files()["LOG.md"], cut_short);
}

#[test]
fn a_sub_agents_files_are_mended_too() {
    let project = Project::with(&[]);
    let state = STATE.replace("full", "read-only");
    let whole = [("STATE.md", state.as_str()), ("BOARD.md", "## DOING\n"), ("LOG.md", LOG)]
        .map(|(name, text)| (format!("extensions/subs/saiwiki/{name}"), text));
    for (name, text) in &whole {
        project.put(name, text.trim_end().replace("agent: claude", "agent: claude\nagent: claude"));
    }
    project.repair(&Request::All).unwrap();
    whole.iter().for_each(|(name, text)| assert_eq!(project.read(name), *text));
}

#[test]
fn a_long_log_is_sealed_whole_except_on_protocol_8() {
    let events = (2..=320).map(|id| format!("- 14.03.26 09:00 [E-{id}] RUN: step\n"));
    let log = LOG.to_owned() + &events.collect::<String>();
    let project = Project::with(&[(S, "event: 1", "event: 320"), ("LOG.md", LOG, &log)]);
    let before = project.files();
    let written = project.repair(&Request::All).unwrap();
    assert_eq!(written.changed_files, [".saipen/logs/LOG-001.md", ".saipen/LOG.md"]);
    assert_eq!((project.read("logs/LOG-001.md"), project.read("LOG.md")), (log, "# Log\n".into()));
    project.undo(&written).unwrap();
    assert_eq!(project.files(), before);

    project.edit(&[(S, "saipen_version: 7", "saipen_version: 8")]);
    assert_eq!(project.repair(&Request::All).unwrap().outcome.code, Code::Noop);
}

#[test]
fn on_protocol_8_the_receipt_stays_in_ops_and_above_it_nothing_is_written() {
    let on =
        |version| Project::with(&[(S, "saipen_version: 7", version), (B, "[ ] T-3", "[x] T-3")]);
    let project = on("saipen_version: 8");
    let before = project.files();
    let written = project.repair(&Request::All).unwrap();
    assert_eq!(fs::read_dir(project.place("recovery/ops")).unwrap().count(), 1);
    project.undo(&written).unwrap();
    assert_eq!(project.files(), before);
    assert_eq!(on("saipen_version: 9").repair(&Request::All).unwrap_err().code, Code::ReadOnly);
}

#[test]
fn undo_names_the_file_that_moved_on_and_writes_nothing() {
    let project = Project::with(&[(B, "[ ] T-3", "[x] T-3"), ("LOG.md", "PASS\n", "PASS")]);
    let written = project.repair(&Request::All).unwrap();
    project.edit(&[(B, "Sell", "Give away")]);
    let before = project.files();
    let refusal = project.undo(&written).unwrap_err();
    assert!(refusal.message.starts_with(".saipen/BOARD.md has changed"), "{refusal}");
    assert_eq!(project.files(), before);
}
