//! Each case is a few edits to a sound workspace, and the words of the reason if it is refused.

use muster_saipen::core_fast::check;

use crate::support::*;

type Edit = (&'static str, &'static str, &'static str);

const fn state(line: &'static str) -> Edit {
    (STATE, "mode: full", line)
}
const fn action(text: &'static str) -> Edit {
    (STATE, "saipen continue", text)
}
const fn todo(line: &'static str) -> Edit {
    (BOARD, "- [ ] T-1 [P2] Paint | verify: look", line)
}
const fn doing(lines: &'static str) -> Edit {
    (BOARD, "## DOING", lines)
}
const fn events(lines: &'static str) -> Edit {
    (LOG, "planned", lines)
}
const BUILD: [Edit; 3] =
    [(STATE, "PLAN", "BUILD"), (STATE, "INIT", "SCOUT"), (STATE, "task: none", "task: T-2")];
const OURS: Edit = doing("## DOING\n- [/] T-2 b | owner: ann | claim_time: 2026-03-14T08:00:00Z");
const THEIRS: Edit = doing("## DOING\n- [/] T-2 b | owner: bob | claim_time: 2026-03-14T08:00:00Z");
const VERSION_8: Edit = (STATE, "saipen_version: 7", "saipen_version: 8");
const LAST_IS_3: Edit = (STATE, "last_event: 1", "last_event: 3");

#[rustfmt::skip]
const RELEASE_7: &[(&[Edit], &str)] = &[
    (&[], ""),
    (&[(LOG, "# Log", "\u{feff}# Log")], "byte order mark"),
    (&[state("")], "`mode` is missing"),
    (&[state("mode: 'full'")], "`mode` cannot"),
    (&[state("mode: full\nmode: full")], "twice"),
    (&[state("mode: full\nattempt: A-001")], "unknown"),
    (&[state("mode: full\nhuman_note: 42")], "`human_note` cannot"),
    (&[state("mode: full\nrequires:\n  - git")], ""),
    (&[state("mode: full\ngoal_mode: false")], ""),
    (&[state("mode: full\ngoal_mode: true")], ""),
    (&[state("mode: full\ngoal_mode: true\ngoal_waves: 0\ngoal_tickets: 0")], "goal_waves"),
    (&[state("mode: full\ngoal_mode: false\nexecution_intent: normal")], ""),
    (&[state("mode: full\ngoal_waves: 0")], "goal_waves"),
    (&[state("mode: full\nexecution_intent: goal\ngoal_waves: 0")], "goal_tickets"),
    (&[state("mode: full\nexecution_intent: goal\ngoal_waves: 9\ngoal_tickets: 99")], ""),
    (&[state("mode: full\nexecution_intent: converge")], "converge_target"),
    (&[state("mode: full\nexecution_intent: converge\nconverge_target: crew")], ""),
    (&[(STATE, "style_contract: ded-4ae736e4\n", "")], ""),
    (&[(STATE, "saipen_version: 7", "saipen_version: 6")], ""),
    (&[(STATE, "agent: ann", "agent: \"\"")], ""),
    (&[(STATE, "blocker: none", "blocker: \"\"")], ""),
    (&[(STATE, "task: none", "task: \"\"")], ""),
    (&[(STATE, "task: none", "task: T-1")], "`task`"),
    (&[(STATE, "00Z", "00")], "`updated`"),
    (&[(STATE, "00Z", "00.5+00:00")], ""),
    (&[(STATE, "PLAN", "DONE")], "cannot follow"),
    (&[(STATE, "PLAN", "DONE"), (STATE, "INIT", "BUILD")], ""),
    (&[(STATE, "PLAN", "DONE"), (STATE, "INIT", "HUNT")], "cannot follow"),
    (&[(STATE, "INIT", "DONE"), (STATE, "PLAN", "INIT")], ""),
    (&[(STATE, "transition_from: INIT\n", "")], "transition_from"),
    (&[(STATE, "transition_from: INIT\n", ""), (STATE, "PLAN", "INIT")], ""),
    (&[action("carry on")], "next_action"),
    (&[action("RUN:")], ""),
    (&[action("PHASE SCOUT")], "next_action"),
    (&[action("PHASE SCOUT T-9 [retry 2]")], ""),
    (&[action("PHASE HUNT T-1")], "next_action"),
    (&[action("PHASE hunt")], "next_action"),
    (&[action("PHASE INIT")], ""),
    (&[action("WAIT: User Brake -- see v1.2. then go")], ""),
    (&[action("WAIT: blocked -- One. Two")], "next_action"),
    (&[action("WAIT: lunch -- soon")], "next_action"),
    (&[action("WAIT: safety valve reached (3 waves / 1 tickets) -- run 'cc' to continue")], ""),
    (&[(BOARD, "## DONE", "")], "## DONE"),
    (&[(BOARD, "## DONE", "## Notes\nprose\n## DONE")], ""),
    (&[todo("- [ ] T-1b a")], "well-formed"),
    (&[todo("- [ ] T-1 a - [x] T-2 b")], "two tickets"),
    (&[todo("- [ ] T-1 a\n- [ ] T-1 b")], "twice"),
    (&[todo("- [ ] T-1 a | loose")], "loose"),
    (&[todo("- [ ] T-1 a | blocker_scope: goal")], "unknown field"),
    (&[todo("- [ ] T-1 a | verify: a | verify: b")], "twice"),
    (&[todo("- [ ] T-1 a | blocker:")], "blocker"),
    (&[todo("- [ ] T-1 a | owner: user")], ""),
    (&[todo("- [x] T-1 a")], "not marked"),
    (&[todo("- [ ] T-1 a | needs: T-7")], "does not exist"),
    (&[todo("- [ ] T-1 a | needs: T-2\n- [ ] T-2 b | needs: T-1")], "cycle"),
    (&[todo("- [ ] T-1 a | needs: T-2, T-2, T-3\n- [ ] T-2 b | needs: T-3\n- [ ] T-3 c")], ""),
    (&[(BOARD, "## DONE", "## DONE\n- [x] T-2 b")], "without a `verify`"),
    (&[(BOARD, "## BLOCKED", "## BLOCKED\n- [ ] T-2 b")], "without a `blocker`"),
    (&[OURS], "holds a DOING ticket"),
    (&[THEIRS], ""),
    (&[doing("## DOING\n- [/] T-2 b")], ""),
    (&[doing("## DOING\n- [/] T-2 b | owner: bob")], "claim_time"),
    (&[doing("## DOING\n- [/] T-2 b | needs: T-1")], "not DONE"),
    (&[doing("## DOING\n- [/] T-2 b\n- [/] T-3 c")], "more than one"),
    (&BUILD, "no ticket is in DOING"),
    (&[BUILD[0], BUILD[1], OURS], "`task`"),
    (&[BUILD[0], BUILD[1], BUILD[2], OURS], ""),
    (&[BUILD[0], BUILD[1], BUILD[2], THEIRS], ""),
    (&[BUILD[0], BUILD[1], BUILD[2], doing("## DOING\n- [/] T-2 b")], ""),
    (&[BUILD[0], BUILD[1], BUILD[2], doing("## DOING\n- [/] T-2 b | owner: ann")], ""),
    (&[BUILD[0], BUILD[1], BUILD[2], OURS, action("PHASE BUILD T-1")], "names T-1"),
    (&[events("a\nprose")], "not an event"),
    (&[events("a\n- [E-3] RUN: b"), LAST_IS_3], "jumps"),
    (&[events("a\n- [E-1] RUN: b")], "out of order"),
    (&[events("a\n- [E-2] [parent: E-2] RUN: b\n- [E-3] RUN: c"), LAST_IS_3], "parent"),
    (&[events("a\n- [E-2] ODD: b\n- 31.02.26 08:00 [E-3] [T-x] RUN: c"), LAST_IS_3], ""),
    (&[LAST_IS_3], "last_event"),
    (&[(LOG, "- 14", "# 14")], ""),
    (&[(STATE, "last_event: 1\n", "")], "last_event"),
    (&[(STATE, "last_event: 1\n", ""), (STATE, "schema_version: 3\n", "")], ""),
];

#[rustfmt::skip]
const PROTOCOL_8: &[(&[Edit], &str)] = &[
    (&[VERSION_8, state("mode: 'full'\nattempt: A-001"), todo("- [ ] T-1 a | user_explicit: true")], ""),
    (&[VERSION_8, todo("- [ ] T-5 a")], "names T-5"),
    (&[VERSION_8, events("a\n- [E-3] RUN: b"), LAST_IS_3], "jumps"),
    (&[VERSION_8, events("a\n- [E-3] RUN: b\n- [E-4] DEC: LEDGER-GAP AMNESTY E-1 -> E-3 -- lost"), (STATE, "event: 1", "event: 4")], ""),
    (&[VERSION_8, BUILD[0], BUILD[1], BUILD[2], THEIRS, events("a\n- [E-2] [T-2] RUN: b\n- [E-3] RUN: c"), LAST_IS_3], "belongs to bob"),
    (&[(STATE, "saipen_version: 7", "saipen_version: 9")], "saipen_version"),
];

fn edited(edits: &[Edit]) -> Project {
    let project = Project::new();
    edits.iter().for_each(|(path, old, new)| project.edit(path, old, new));
    project
}

#[test]
fn each_fault_is_named_and_each_oddity_passes() {
    let is_wrong = |(edits, words): &&(&[Edit], &str)| match check(&edited(edits).workspace()) {
        Ok(()) => !words.is_empty(),
        Err(reason) => words.is_empty() || !reason.contains(words),
    };
    let wrong: Vec<_> = RELEASE_7.iter().chain(PROTOCOL_8).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn sealed_history_counts() {
    let project = Project::new();
    project.write(".saipen/logs/LOG-001.md", "- [E-1] RUN: the same id\n");
    assert!(check(&project.workspace()).unwrap_err().contains("repeated"));
}

/// Where the engine's opinion of a project is not ours.
fn disagreements(projects: &[(String, Project)]) -> Vec<String> {
    let script = "import sys\nfrom saipen_engine.fast_check import validate_project\nfor root in sys.argv[1:]:\n \
                  try: print(ascii(validate_project(root)[:1]))\n except Exception as error: print(ascii(error))";
    let roots = projects.iter().map(|(_, project)| &project.root);
    let answers = succeeded(Project::empty().python(script).args(roots).output().unwrap());
    assert_eq!(answers.lines().count(), projects.len());
    let compare = |((name, project), theirs): (&(String, Project), &str)| {
        let ours = check(&project.workspace());
        (ours.is_ok() != (theirs == "[]")).then(|| format!("{name}: {ours:?}, but {theirs}"))
    };
    projects.iter().zip(answers.lines()).filter_map(compare).collect()
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_agrees_on_every_case() {
    let projects: Vec<_> =
        RELEASE_7.iter().map(|(edits, _)| (format!("{edits:?}"), edited(edits))).collect();
    let found = disagreements(&projects);
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
#[ignore = "needs SAIPEN_HOME and MUSTER_REFERENCE_DATA"]
fn canonical_reference_workspaces_get_the_engines_verdict() {
    let copies = reference("corpus")
        .into_iter()
        .map(|folder| (format!("{folder:?}"), Project::copy_of(&folder)));
    let is_older = |project: &Project| {
        project.workspace().state.is_none_or(|state| state.integer("saipen_version") < Some(8))
    };
    let found = disagreements(&copies.filter(|(_, project)| is_older(project)).collect::<Vec<_>>());
    assert!(found.is_empty(), "{found:#?}");
}
