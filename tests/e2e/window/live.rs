//! What happens when files change under the window.

use std::fs;

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

#[test]
fn an_outside_edit_changes_the_row_and_disturbs_neither_pointer_nor_typing() {
    let sandbox = Sandbox::new();
    let [first, second] = ["app-one", "app-two"].map(|name| sandbox.workspace(name));
    sandbox.commit_all(first.root());
    first.set_state(&[("phase", "BLOCKED"), ("blocker", "no flour")]);
    sandbox.commit_all(first.root());
    sandbox.configure(json!({"selected_root": second.root()}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_exactly(NAMES, &["app-one", "app-two"]);
    window.wait_for_exactly(&row("app-one", ".branch"), &["main"]);
    window.wait_for_exactly(&row("app-two", ".task"), &["T-1 Add the basket page"]);
    assert_eq!(window.count(".flash"), 0, "first sight must not flash");

    window.type_into(FILTER, "ap");
    window.press("Left");
    window.hover(&row("app-two", ".name"));
    let place = "return [...document.querySelectorAll('[data-root]')]
        .map(row => [row.dataset.root, row.getBoundingClientRect().top])";
    let before = window.execute(place, &[]);
    first.set_state(&[("phase", "BUILD"), ("blocker", "none")]);
    second.set_state(&[("phase", "BLOCKED"), ("blocker", "no oven"), ("mode", "bogus")]);
    window.wait_for(&row("app-one", ".flash"));
    window.wait_for("[data-root$=app-two][data-phase=BLOCKED]");
    window.wait_for_exactly(&row("app-two", ".blocker"), &["no oven"]);
    window.wait_for_text("[data-banner=blocker]", "no oven");
    assert_eq!(window.execute(place, &[]), before);
    window.type_text("p");
    let field = "return [document.activeElement.value, document.activeElement.selectionStart]";
    assert_eq!(window.execute(field, &[]), json!(["app", 2]));

    window.hover(&row("app-two", ".name"));
    park_pointer(&window);
    window.wait_for_exactly(NAMES, &["app-two", "app-one"]);

    // Source trees are not watched: selecting a project, or coming back to the window, asks git.
    window.click(&row("app-one", ".name"));
    window.wait_for(&row("app-one", ".dirty"));
    desktop.press("ctrl+alt+x");
    window.wait_for_script("return document.hidden");
    first.set_state(&[("phase", "BLOCKED"), ("blocker", "no flour")]);
    desktop.press("ctrl+alt+x");
    window.wait_until_gone(".dirty");

    window.wait_for_text(".outside-changes", "Changed outside Muster: STATE.md");
    window.click(".outside-changes [data-action=dismiss]");
    window.wait_until_gone(".outside-changes");
    first.replace("BOARD.md", "Take card payments", "Take cash");
    window.wait_for_exactly(".outside-changes p", &["Changed outside Muster: BOARD.md"]);
    window.click(".outside-changes [data-action=record]");
    answer(&window, "text", "Changed the plan");
    wait_for_line(&first, "BOARD.md", "Manual: Changed the plan");
    window.wait_until_gone(".outside-changes");

    sandbox.workspace("app-three");
    fs::remove_dir_all(second.root()).unwrap();
    window.click("[data-status=rescan]");
    window.wait_for_exactly(NAMES, &["app-one", "app-three"]);
}

#[test]
fn a_late_reply_is_dropped_and_a_broken_panel_leaves_the_rest_working() {
    let sandbox = Sandbox::new();
    let [slow, quick] = ["slow", "quick"].map(|name| sandbox.workspace(name));
    slow.replace("BOARD.md", "Take card payments", "A late answer");
    sandbox.configure(json!({"selected_root": quick.root()}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);

    let hold_replies = "const real = fetch;
        const gate = new Promise(open => window.release = open);
        window.fetch = async (url, request) => {
            const reply = await real(url, request);
            if (!url.endsWith('project_detail') || !request.body.includes('/slow')) return reply;
            window.held = true;
            return gate.then(() => reply);
        }";
    window.execute(hold_replies, &[]);
    window.click(&row("slow", ".name"));
    window.wait_for_script("return window.held");
    assert_eq!(window.count("[data-section=tickets]"), 0, "the other project's tickets must go");
    window.click(&row("quick", ".name"));
    window.wait_for_text("[data-section=tickets]", "Take card payments");
    window.execute("release()", &[]);
    window.invoke("snapshot", json!({})).unwrap();
    assert!(!window.text("[data-section=tickets]").contains("A late answer"));

    let break_findings = "window.toSorted = Array.prototype.toSorted;
        Array.prototype.toSorted = () => { throw new Error('planted fault') }";
    window.execute(break_findings, &[]);
    window.click("[data-tab=findings]");
    window.wait_for_text("[role=tabpanel] [role=alert]", "planted fault");
    quick.set_state(&[("phase", "VERIFY")]);
    window.wait_for("[data-root$=quick][data-phase=VERIFY]");
    window.execute("Array.prototype.toSorted = toSorted", &[]);
    window.click(&button("Try again"));
    window.wait_for(".findings-summary");
}

#[test]
fn hostile_names_and_text_are_shown_as_text() {
    let sandbox = Sandbox::new();
    let markup = "<img src=x onerror=alert(1)>";
    let name = format!("it's \\ \"a\" & {markup}");
    let hostile = sandbox.workspace(&name);
    hostile.set_state(&[("phase", "__proto__"), ("next_action", markup), ("blocker", markup)]);
    hostile.replace("BOARD.md", "T-2 Take card payments", &format!("T-1 {markup}"));
    hostile.replace("LOG.md", "transition to BUILD", markup);
    sandbox.workspace("garbled").write("STATE.md", [0xFF, 0, 0x80, 0, 1, 2]);
    for twin in ["north/twin", "south/twin"] {
        sandbox.workspace(twin);
    }
    sandbox.configure(json!({"sort_order": "name_asc"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_exactly(NAMES, &["garbled", &name, "twin", "twin"]);
    window.wait_for_exactly(".qualifier", &["north", "south"]);

    window.click("[data-phase=__proto__] .name");
    window.wait_for_exactly(".detail .path", &[hostile.root_str()]);
    window.click(".detail [title=Pin]");
    wait_until_saved(&sandbox, "pinned_roots", json!([hostile.root()]));
    for tab in ["overview", "board", "timeline"] {
        window.click(&format!("[data-tab={tab}]"));
        window.wait_for_text("[role=tabpanel]", markup);
        assert_eq!(window.count("img"), 0);
    }
    window.click(&row("garbled", ".verdict"));
    window.wait_for_text("[data-list=findings]", "STATE.md");
    assert_eq!(window.count("[role=tabpanel] [role=alert], .notice"), 0);
}

#[test]
fn the_harness_clicks_what_it_aimed_at_though_that_moves_at_the_last_moment() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    // The harness sets `inputArrived` just before it presses.
    window.execute(
        "const rail = document.querySelector('nav');
        window.clicked = [];
        rail.addEventListener('click', ({target}) => clicked.push(target.closest('button').dataset.view));
        Object.defineProperty(window, 'inputArrived', {configurable: true, set(value) {
            rail.style.paddingTop = '54px';
            Object.defineProperty(window, 'inputArrived', {value, writable: true});
        }})",
        &[],
    );
    go_to(&window, "runs");
    assert_eq!(window.execute("return clicked", &[]), serde_json::json!(["runs"]));
}
