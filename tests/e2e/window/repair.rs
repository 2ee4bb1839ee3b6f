//! Mending findings from their tab.

use muster_tests::{Desktop, Sandbox};

use super::looks::{RECORD_FAULTS, audit};
use super::*;

const DIALOG: &str = "[data-dialog=repair]";
const ADDED: &str = "[data-dialog=repair] .added";
const FIX_ALL: &str = "[data-repair=all]";
const UNDO: &str = "[data-repair=undo]";

fn open_findings<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.click(&row("shop", ".verdict"));
    window.wait_for("[data-list=findings]");
    window
}

/// The repair button of the row that mentions `text`.
fn mend(kind: &str, text: &str) -> String {
    format!("//*[@role='treeitem'][contains(., '{text}')]//*[@data-repair='{kind}']")
}

#[track_caller]
fn submit(window: &Window<'_>) {
    window.wait_for("dialog [type=submit]:enabled");
    window.click("dialog [type=submit]");
}

#[track_caller]
fn apply(window: &Window<'_>) {
    submit(window);
    window.wait_until_gone(DIALOG);
}

#[test]
fn one_finding_a_rule_and_all_are_previewed_fixed_and_undone_after_a_restart() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace(
        "BOARD.md",
        "\n## DONE",
        "- [x] T-3 Three\n- [x] T-4 Four\n- [x] T-5 Five\n\n## DONE",
    );
    shop.replace("LOG.md", "BUILD\n", "BUILD");
    let log = shop.read("LOG.md");
    let ticked = || shop.read("BOARD.md").matches("[x]").count();
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);

    window.click(&mend("finding", "T-4"));
    window.wait_for_exactly(&format!("{ADDED} .text"), &["- [ ] T-4 Four"]);
    window.click(&button("Cancel"));
    window.wait_until_gone(DIALOG);
    assert_eq!(ticked(), 3);
    window.click(&mend("finding", "T-4"));
    apply(&window);
    assert_eq!(ticked(), 2);

    window.wait_until_gone(&mend("finding", "T-4"));
    window.click(&mend("rule", "board.checkbox"));
    window.wait_for_text(".outcome", "To fix: 2 (");
    apply(&window);
    assert_eq!((ticked(), shop.read("LOG.md")), (0, log.clone()));

    window.click(FIX_ALL);
    window.wait_for("[data-file='.saipen/LOG.md']");
    apply(&window);
    window.wait_until_gone(FIX_ALL);
    assert_eq!(shop.read("LOG.md"), format!("{log}\n"));

    let window = window.restart();
    window.click("[data-tab=findings]");
    window.click(UNDO);
    window.wait_for_text(".outcome", "file.final-newline");
    apply(&window);
    window.wait_for(FIX_ALL);
    assert_eq!(shop.read("LOG.md"), log);

    shop.replace("BOARD.md", "Five", "Fifth");
    window.click(UNDO);
    window.wait_for_text("dialog [role=alert]", ".saipen/BOARD.md has changed");
    window.wait_for("dialog [type=submit]:disabled");
}

#[test]
fn only_what_was_previewed_is_written() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "[ ] T-2", "[x] T-2");
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);
    window.click(FIX_ALL);
    window.wait_for(ADDED);
    let events = (4..=320).map(|id| format!("- 05.01.26 09:30 [E-{id}] RUN: step\n"));
    shop.write("LOG.md", shop.read("LOG.md") + &events.collect::<String>());

    submit(&window);
    window.wait_for("dialog [data-code=STALE_STATE]");
    assert!(shop.read("BOARD.md").contains("[x] T-2") && !shop.file("logs").exists());
    let segment = "[data-file='.saipen/logs/LOG-001.md']";
    window.click(&format!("{segment} .more"));
    window.wait_for_text(segment, "[E-320]");
    apply(&window);
    assert_eq!(shop.read("LOG.md"), "# Log\n");
}

#[test]
fn a_decision_shows_its_change_as_it_is_typed_and_keeps_a_refused_answer() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[("transition_from", "INIT"), ("next_action", "carry on")]);
    shop.replace("BOARD.md", "## BLOCKED\n", "## BLOCKED\n- [ ] T-3 Sell\n");
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);

    window.click(&mend("ask", "cannot follow INIT"));
    window.click("[data-way=phase] input");
    window.wait_for_text(ADDED, "phase: PLAN");
    window.click("[data-way=transition_from] input");
    window.click(&format!("//dialog{}", button("SCOUT")));
    window.wait_for_text(ADDED, "transition_from: SCOUT");
    apply(&window);

    window.wait_until_gone(&mend("ask", "cannot follow INIT"));
    window.click(&mend("ask", "carry on"));
    window.click(&format!("//dialog{}", button("saipen continue")));
    window.wait_for_text(ADDED, "saipen continue");
    window.fill("[name=next_action]", "RUN: maybe");
    window.wait_for_text("dialog [role=alert]", "next.vague");
    window.wait_for("dialog [type=submit]:disabled");
    window.fill("[name=next_action]", "RUN: bake");
    window.wait_for_text(ADDED, "RUN: bake");
    shop.set_state(&[("human_note", "meanwhile")]);
    submit(&window);
    window.wait_for("dialog [data-code=STALE_STATE]");
    apply(&window);
    assert!(["RUN: bake", "meanwhile"].iter().all(|text| shop.read("STATE.md").contains(text)));

    window.wait_until_gone(&mend("ask", "carry on"));
    window.click(&mend("ask", "T-3"));
    window.wait_for("[name=blocker]:focus");
    window.type_text("no | oven");
    window.wait_for_text(ADDED, r"blocker: no \| oven");
    window.press("Return");
    window.wait_for_text(".detail .verdict", "OK");
}

#[test]
fn one_decision_leads_to_the_next_and_what_is_left_in_history_is_explained() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let done =
        "## DONE\n- [x] T-3 Unproven\n- [x] PERF-1 Drag\n- [x] PERF-2 Drop\n- [x] PERF-3 Zoom\n";
    shop.replace("BOARD.md", "## DONE\n", done);
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);
    let is_removing = |line: &str| {
        window.wait_for("[data-way=remove] input:checked");
        window.wait_for_text(&format!("{DIALOG} .removed"), line);
        window.wait_until_gone(ADDED);
        window.wait_for("dialog [type=submit]:enabled");
    };

    window.click(&mend("ask", "PERF-1"));
    window.click("[data-way=remove] input");
    is_removing("PERF-1");
    window.click(&button("Apply and next"));
    is_removing("PERF-2");
    window.press("Return");
    is_removing("PERF-3");
    window.wait_for_exactly("dialog [type=submit]", &["Apply"]);
    apply(&window);
    window.wait_for_text(".only-history", "Only history fails.");
    assert!(!shop.read("BOARD.md").contains("PERF"));
}

#[test]
fn a_refusal_elsewhere_leads_to_its_rule_and_the_keyboard_mends_it() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "## TODO\n", "## TODO\n## TODO\n");
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);
    window.click("[data-tab=board]");
    window.fill("[name=quick-add]", "Bake");
    window.press("Return");
    window.wait_for("[name=verify]:focus");
    window.type_text("it rises");
    window.press("Return");
    window.click("[data-dialog=write] .remedy");
    window.wait_for_text(
        "[data-type=group][aria-selected=true][aria-expanded=true]",
        "board.heading",
    );
    window.execute("document.querySelector('[data-list=findings]').focus()", &[]);
    ["Down", "Tab", "Return"].into_iter().for_each(|key| window.press(key));
    window.wait_for("dialog [type=submit]:enabled");
    window.press("Return");
    window.wait_for_text(".detail .verdict", "OK");
    assert_eq!(shop.read("BOARD.md").matches("## TODO").count(), 1);
}

#[test]
fn a_finding_without_a_ready_answer_leads_to_its_file() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[("schema_version", "2")]);
    // Only an old schema excuses this, so the upgrade would make it a failure.
    shop.replace("STATE.md", "transition_from: SCOUT\n", "");
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);
    window.click(&mend("ask", "schema_version"));
    window.wait_for_text("dialog [role=alert]", "would break the rule state.field-missing");
    window.click(&button("Show the file"));
    window.wait_until_gone(DIALOG);
    window.wait_for_text(SHOWN_LINE, "schema_version: 2");
}

#[test]
fn the_repair_views_are_readable_and_fit() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[
        ("phase", "Building"),
        ("next_action", "carry on with it"),
        ("goal_waves", "1"),
    ]);
    shop.replace("BOARD.md", "[ ] T-2", "[x] T-2");
    shop.replace("BOARD.md", "\n## BLOCKED\n", "- [x] T-2b Print receipts");
    let desktop = Desktop::start(&sandbox);
    let window = open_findings(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    let look = |name: String| {
        audit(&window, &name);
    };
    for (width, height) in [(720, 450), (1600, 1000)] {
        window.resize(width, height);
        look(format!("findings-{width}"));
        let mut openers = vec![("all", FIX_ALL.to_owned()), ("phase", mend("ask", "Building"))];
        openers.extend((width > 720).then(|| ("action", mend("ask", "carry on"))));
        for (name, opener) in openers {
            window.click(&opener);
            window.wait_for(ADDED);
            look(format!("{name}-{width}"));
            close_dialog(&window);
        }
    }
}
