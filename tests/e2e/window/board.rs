//! Moving tickets, on one project's board and on the whole fleet's.

use muster_tests::{Desktop, Sandbox};
use serde_json::json;

use super::*;

fn card(id: &str) -> String {
    format!("[data-ticket={id}]")
}

#[track_caller]
fn wait_for_column(window: &Window<'_>, column: &str, ids: &[&str]) {
    window.wait_for_exactly(&format!("[data-column={column}] .id"), ids);
}

fn open_board<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.resize(1400, 800);
    window.click("[data-tab=board]");
    window
}

#[test]
fn a_ticket_is_added_dragged_blocked_unblocked_and_finished() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_board(&desktop);
    let drag_to =
        |id, column| window.drag_onto(&card(id), &format!("[data-column={column}]"), true);

    window.type_into("[name=quick-add]", "Sell a | b");
    window.press("Return");
    window.wait_for("[name=verify]:focus");
    window.type_text("tbd");
    window.press("Return");
    window.wait_for("[data-code=INCOMPLETE_TICKET]");
    window.click("[data-field=priority] button");
    choose(&window, "P0");
    window.fill("[name=needs]", "t-1");
    window.fill("[name=verify]", "one is sold");
    window.click(&button("Save"));
    wait_for_column(&window, "TODO", &["T-3", "T-2"]);
    wait_for_line(
        &shop,
        "BOARD.md",
        "- [ ] T-3 [P0] Sell a \\| b | needs: T-1 | verify: one is sold\n",
    );
    window.wait_for_exactly(".written", &["Added T-3."]);

    window.drag_onto(&card("T-3"), &card("T-2"), true);
    wait_for_column(&window, "TODO", &["T-2", "T-3"]);
    drag_to("T-3", "BLOCKED");
    answer(&window, "reason", "no flour");
    window.wait_for_text("[data-column=BLOCKED] .blocker", "no flour");
    drag_to("T-3", "TODO");
    answer(&window, "reason", "flour came");
    wait_for_column(&window, "TODO", &["T-3", "T-2"]);

    drag_to("T-1", "TODO");
    window.wait_for_text(".refusal", "leaves DOING only by being finished or blocked");
    window.click(&button("Block T-1"));
    window.wait_for("[name=reason]:focus");
    window.click(&button("Cancel"));
    drag_to("T-1", "DONE");
    answer(&window, "verification", "I filled a basket");
    wait_for_column(&window, "DONE", &["T-1"]);
    window.wait_for(&format!("{} .pick", card("T-3")));
    drag_to("T-2", "DOING");
    wait_for_column(&window, "DOING", &["T-2"]);

    window.click(&format!("{} p", card("T-1")));
    window.wait_for_text("[data-dialog=ticket] .history", "I filled a basket");
    window.click("[data-dialog=ticket] .history .entry");
    window.wait_for_text("[data-list=timeline] [aria-selected=true]", "ticket finished");
    sandbox.muster(&["check", shop.root_str(), "--as", "7.225.0"]).expect_success();
}

#[test]
fn every_move_has_a_key_a_menu_entry_and_a_button() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "\n\n## DONE", "\n- [ ] T-3 Bake | verify: baked\n\n## DONE");
    let desktop = Desktop::start(&sandbox);
    let window = open_board(&desktop);
    let wait_for_focus = |column| {
        window.wait_for(&format!("[data-column={column}] [role=grid]:focus [aria-selected=true]"))
    };

    window.right_click(&card("T-3"));
    choose(&window, "Move up");
    wait_for_column(&window, "TODO", &["T-3", "T-2"]);
    wait_for_focus("TODO");
    window.press("alt+Down");
    wait_for_column(&window, "TODO", &["T-2", "T-3"]);
    window.press("alt+Up");
    wait_for_column(&window, "TODO", &["T-3", "T-2"]);
    window.press("m");
    choose(&window, "Move down");
    wait_for_column(&window, "TODO", &["T-2", "T-3"]);

    window.press("s");
    window.wait_for("[data-code=ALREADY_CLAIMED]");
    window.press("Return");
    answer(&window, "reason", "it can wait");
    wait_for_column(&window, "BLOCKED", &["T-1"]);
    wait_for_focus("TODO");
    window.press("s");
    wait_for_focus("DOING");
    window.press("d");
    answer(&window, "verification", "it rose");
    wait_for_focus("DONE");
    window.press("t");
    wait_for_focus("TODO");
    window.press("b");
    answer(&window, "reason", "no oven");
    wait_for_focus("BLOCKED");
    window.press("Left");
    wait_for_focus("TODO");
    window.press("n");
    window.wait_for("[name=text]:focus");
    close_dialog(&window);

    window.right_click(&card("T-1"));
    choose(&window, "Details");
    window.click(&button("Unblock T-1"));
    answer(&window, "reason", "its turn");
    wait_for_column(&window, "TODO", &["T-1", "T-2"]);

    // With room for one column only, its neighbours' buttons take the drop.
    window.resize(720, 450);
    window.drag_onto(&card("T-1"), "[data-show=DOING]", false);
    wait_for_column(&window, "DOING", &["T-1"]);
    window.click("[title='Add a ticket']");
    window.wait_for("[name=text]:focus");
}

#[test]
fn a_move_decided_on_an_old_board_writes_nothing_and_keeps_the_words() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_board(&desktop);
    window.drag_onto(&card("T-2"), "[data-column=BLOCKED]", true);
    window.wait_for("[name=reason]:focus");
    window.type_text("no bank");

    shop.replace("BOARD.md", "## TODO\n", "## TODO\n- [ ] T-9 An agent's own | verify: yes\n");
    let theirs = shop.read("BOARD.md");
    window.wait_for(&card("T-9"));
    window.press("Return");

    window.wait_for("[data-code=STALE_STATE]");
    assert_eq!(shop.read("BOARD.md"), theirs);
    window.click(&button("Save"));
    wait_for_column(&window, "TODO", &["T-9"]);
    wait_for_line(&shop, "BOARD.md", "| blocker: no bank\n");
}

#[test]
fn the_fleets_board_filters_and_a_move_writes_to_one_project() {
    let sandbox = Sandbox::new();
    let projects: Vec<_> =
        (1..=12).map(|number| sandbox.workspace(&format!("shop-{number:02}"))).collect();
    for project in &projects[..3] {
        project.replace(
            "BOARD.md",
            "## BLOCKED\n",
            "## BLOCKED\n- [ ] T-7 [P1] Pay rent | blocker: no money\n",
        );
    }
    sandbox.configure(
        json!({"pinned_roots": [projects[2].root()], "hidden_roots": [projects[11].root()]}),
    );
    let boards = || projects.iter().map(|project| project.read("BOARD.md")).collect::<Vec<_>>();
    let before = boards();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(1400, 800);
    go_to(&window, "board");
    let wait_for_counts =
        |counts: [&str; 4]| window.wait_for_exactly("[data-column] h2 .small", &counts);

    wait_for_counts(["11", "11", "3", "0"]);
    window.wait_for_exactly("[data-column=BLOCKED] .project", &["shop-01", "shop-02", "shop-03"]);
    for (toggle, counts) in [("Workable", ["0", "11", "3", "0"]), ("Pinned", ["1", "1", "1", "0"])]
    {
        window.click(&button(toggle));
        wait_for_counts(counts);
        window.click(&button(toggle));
    }
    window.click("header .priority button");
    choose(&window, "P0 only");
    window.wait_for_text("main", "No ticket to show");
    window.click("header .priority button");
    choose(&window, "P0 to P1");
    wait_for_counts(["0", "0", "3", "0"]);
    window.fill("[name=board-filter]", "money -02");
    wait_for_counts(["0", "0", "1", "0"]);

    window.drag_onto(&card("T-7"), "[data-column=TODO]", true);
    answer(&window, "reason", "paid");
    window.fill("[name=board-filter]", "rent");
    window.wait_for_exactly("[data-column=TODO] .project", &["shop-02"]);
    let changed: Vec<_> = boards().iter().zip(&before).map(|(now, before)| now != before).collect();
    assert_eq!(changed, (0..12).map(|index| index == 1).collect::<Vec<_>>());
    window.type_into("[name=quick-add]", "Sweep");
    window.press("Return");
    answer(&window, "verify", "it is clean");
    wait_for_line(&projects[1], "BOARD.md", "T-8 [P2] Sweep");
}
