use muster_tests::{Desktop, Sandbox, Workspace};

use super::*;

#[test]
fn the_demo_fills_an_empty_window_and_each_need_leads_to_its_cause() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_demo(&desktop);
    assert_eq!(window.count(NAMES), 6);
    assert_eq!(window.count(SELECTED), 1);
    window.wait_for_text(&row("home-sensors", ".verdict"), "fail");
    window.wait_for_text(&row("trail-maps", ".blocker"), "the tile server key has expired");
    window.wait_for_text(&row("recipe-wiki", ".sub"), "1 ready");
    window.wait_for_exactly("nav .count", &["4"]);

    go_to(&window, "needs_you");
    let oldest_first = ["invoice-api", "trail-maps", "invoice-api", "recipe-wiki"];
    window.wait_for_exactly("[data-list=needs-you] .name", &oldest_first);
    window.click(&button("See ticket"));
    window.wait_for_exactly(SELECTED, &["invoice-api"]);
    window.wait_for("[data-column=BLOCKED] [data-ticket=T-4][aria-selected=true]");

    for (control, line) in [("See question", "WAIT: blocked"), ("See package", "## HUNT-1")] {
        go_to(&window, "needs_you");
        window.click(&button(control));
        window.wait_for_text(SHOWN_LINE, line);
    }
    window.wait_for_exactly(SELECTED, &["recipe-wiki"]);
}

#[test]
fn a_folder_is_added_with_the_picker_and_needs_come_and_go() {
    let sandbox = Sandbox::new();
    let project = Workspace::create(sandbox.home().join("shop"));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_text(".first-run", "No projects found");
    window.click(&button("Add folder"));
    pick_home_folder(&desktop, || window.count(NAMES) == 1);

    go_to(&window, "needs_you");
    window.wait_for_text("main", "Nothing needs you");
    project.set_state(&[("phase", "BLOCKED"), ("blocker", "no oven")]);
    window.click(&button("See blocker"));
    window.wait_for_text(SHOWN_LINE, "blocker: no oven");

    go_to(&window, "needs_you");
    window.hover("[data-kind=blocked]");
    project.set_state(&[("phase", "BUILD"), ("blocker", "none")]);
    window.wait_for_text("[data-kind=blocked]", "Settled");
    park_pointer(&window);
    window.wait_until_gone("[data-kind], nav .count");

    project.write("recovery/ops/add-1/operation.json", r#"{"status": "PREPARED"}"#);
    window.click(&button("See details"));
    window.wait_for_text("[data-banner=journal]", "add-1");
}
