use std::fmt::Write;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

const LOG_LINES: &str = "[data-list=timeline] .text";

#[test]
fn overview_and_board_lead_to_each_ticket_and_its_history() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_demo(&desktop);
    window.resize(1400, 900);
    window.click(&row("bakery-shop", ".name"));
    window.wait_for_text("[data-banner=next]", "PHASE BUILD T-3");
    window.wait_for_text("[data-section=state]", "Take card payments at checkout");
    for (control, shown) in [
        ("[data-section=state] .files button", "phase: BUILD"),
        ("[data-sub-agent=saitest] .package", "## TEST-1"),
        ("[data-sub-agent=saitest] .activity button", "TEST-1 handed over"),
    ] {
        window.click(control);
        window.wait_for_text(SOURCE, shown);
        window.click("[data-tab=overview]");
    }

    window.click("[data-section=state] h2 button");
    window.wait_until_gone("[data-section=state] dl");
    window.click(&row("field-notes", ".name"));
    window.wait_for("[data-section=state] dl");
    window.click(&row("bakery-shop", ".name"));
    window.wait_for("[data-section=state] [aria-expanded=false]");
    let root = sandbox.data_dir().join("demo/bakery-shop").display().to_string();
    wait_until_saved(&sandbox, "collapsed_sections", json!({root: {"state": true}}));

    window.click("[data-section=activity] .entry");
    window.wait_for_text("[data-list=timeline] [aria-selected=true]", "idempotency key");
    window.click("[data-tab=overview]");
    window.click("//*[@data-section='tickets']//button[contains(., 'T-4')]");
    window.wait_for("[data-ticket=T-4][aria-selected=true]");
    window.wait_for_exactly("[data-column=TODO] .id", &["T-4", "T-5", "T-6", "T-7"]);
    window.wait_for_exactly("[data-ticket=T-4] :is(.priority, .need)", &["P1", "T-3"]);
    window.wait_for_exactly("[data-ticket]:has(.pick) .id", &["T-5"]);

    window.click("[data-ticket=T-8] p");
    window.wait_for_text("[data-dialog=ticket]", "a test delivery is booked");
    window.click(&button("Show in BOARD.md"));
    window.wait_for_text(SHOWN_LINE, "T-8");
    window.click("[data-tab=board]");
    window.click("[data-ticket=T-2] [title=History]");
    window.wait_for_texts("[data-list=timeline] .ticket", "to be T-2's", |tickets| {
        !tickets.is_empty() && tickets.iter().all(|ticket| ticket == "T-2")
    });
    window.click("[data-tab=timeline]");
    window.press("Left");
    window.press("Left");
    window.wait_for("[data-tab=board][aria-selected=true]:focus");
    window.click("[data-ticket=T-3] p");
    window.click(&button("History"));
    window.wait_for_text(LOG_LINES, "idempotency key");

    window.resize(720, 450);
    run_in_palette(&window, "home-sensors");
    window.click("[data-tab=board]");
    window.wait_for_exactly("[data-ticket] .id", &["T-1", "T-2"]);
    window.click("[data-show=TODO]");
    window.wait_for_exactly("[data-ticket]:has(.malformed) .id", &["T-4b"]);
}

#[test]
fn findings_are_grouped_and_each_shows_its_line() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    project.replace("BOARD.md", "needs: T-1", "needs: T-9");
    project.replace("LOG.md", "[parent: E-1]", "[parent: E-77]");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_text(&row("shop", ".verdict"), "1 fail");
    window.wait_for(&row("shop", ".history"));
    window.hover(&row("shop", ".verdict"));
    window.wait_for_text("[role=tooltip]", "T-9");

    window.click(&row("shop", ".verdict"));
    window.wait_for_text(".baseline", "Verdict FAIL by 7.");
    let finding = |text| format!("//*[@data-type='finding'][contains(., '{text}')]");
    window.click(&finding("T-9"));
    window.wait_for_text(SHOWN_LINE, "needs: T-9");
    window.wait_for_text(".file-messages", "T-9");
    window.click("[data-tab=findings]");

    assert_eq!(window.count(&finding("E-2")), 0, "history starts folded");
    window.click("[data-type=history]");
    window.press("Down");
    window.press("Right");
    window.wait_for(&finding("E-2"));
    window.press("Down");
    window.press("Return");
    window.wait_for_text(SHOWN_LINE, "[parent: E-77]");
    window.click("[data-tab=findings]");
    window.wait_for(&finding("T-9"));

    project.replace("BOARD.md", "needs: T-9", "needs: T-1");
    window.wait_until_gone(&finding("T-9"));
    window.wait_for_text(".detail .verdict", "Clear");
}

#[test]
fn a_long_log_and_a_long_board_are_paged_and_virtual() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    let (mut log, mut todo) = (project.read("LOG.md"), String::from("## TODO\n"));
    for number in 4..=3000 {
        let ticket = 1 + number % 2;
        writeln!(log, "- 05.01.26 10:00 [E-{number}] [T-{ticket}] RUN: step {number}.").unwrap();
        writeln!(todo, "- [ ] T-{number} Chore {number}").unwrap();
    }
    project.write("LOG.md", &log);
    project.replace("BOARD.md", "## TODO\n", &todo);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(1400, 800);

    window.click(&button("Show all"));
    window.wait_for("[data-ticket=T-4][aria-selected=true]");
    assert!(window.count("[data-ticket]") < 60);

    window.click("[data-tab=timeline]");
    window.wait_for_exactly(".timeline-count", &["3,000 lines"]);
    window.wait_for_text(LOG_LINES, "step 3000.");
    window.hover(LOG_LINES);
    project.write("LOG.md", log + "- 05.01.26 10:01 [E-3001] RUN: the very latest\n");
    window.wait_for(".newer");
    assert!(window.text(LOG_LINES).contains("step 3000."), "a line moved under the pointer");
    window.click(".newer");
    window.click("//p[contains(., 'the very latest')]");
    window.wait_for_text(SHOWN_LINE, "the very latest");
    window.click("[data-tab=timeline]");
    window.wait_for(LOG_LINES);

    window.execute("document.querySelector('[data-list=timeline]').focus()", &[]);
    window.press("End");
    window.wait_for_text(LOG_LINES, "validate.py -> PASS");
    assert!(window.count(LOG_LINES) < 60);

    window.fill("[name=timeline-text]", "STEP 123");
    window.wait_for_exactly(".timeline-count", &["11 lines"]);
    window.click("[title='Show only T-1']");
    window.wait_for_exactly(".timeline-count", &["5 lines"]);
    window.click("[title='Choose a ticket']");
    choose(&window, "T-2");
    window.wait_for_exactly(".timeline-count", &["6 lines"]);
    window.fill("[name=timeline-ticket]", "t-404");
    window.wait_for_text("[role=tabpanel]", "No log lines");
}
