use jiff::{SignedDuration, Timestamp};

use super::*;

const START: &str = "[data-action=autopilot-on]:enabled";

fn pilot(project: &str, part: &str) -> String {
    format!("[data-pilot={project}]{part}")
}

#[track_caller]
fn open_form(window: &Window<'_>) {
    window.click("[data-tab=agent]");
    pick(window, "part", "form");
}

#[test]
fn autopilot_takes_three_tickets_and_halts_at_a_wait() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let more =
        "- [ ] T-3 Wrap gifts | verify: a bow is shown\n- [ ] T-4 Paint it | verify: it is dry\n";
    shop.replace("BOARD.md", "\n## DONE", &format!("{more}\n## DONE"));
    let asks = json!(["ticket", {"run": ["muster", "state", "next_action=WAIT: blocked -- which colour?"]}]);
    let claude = sandbox.install_agent_with_runs(
        "claude",
        &[json!([{"await": "go"}, "ticket"]), json!(["ticket"]), asks],
    );
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    open_form(&window);
    pick(&window, "mode", "terminal");
    window.wait_for_text("[data-section=autopilot]", "cannot use a terminal");
    window.wait_for("[data-action=autopilot-on]:disabled");
    pick(&window, "mode", "headless");
    window.fill("[name=autopilot_max_runs]", "0\t");
    window.click(START);
    window.wait_for_text("#project-tab footer [role=alert]", "One of the caps");
    window.fill("[name=autopilot_max_cost_usd]", "2.5");
    window.fill("[name=autopilot_max_runs]", "9");
    window.click(START);
    window.wait_for(&pilot("shop", "[data-state=running]"));
    window.wait_for_text(&pilot("shop", " .use"), "0/9 runs · 0/240 min · cost unknown, cap $2.50");
    window.wait_for_text(ABOUT, "Autopilot");

    release(&shop, "go");
    window
        .wait_for_exactly(&pilot("shop", " .why"), &["Autopilot stopped at a WAIT: which colour?"]);
    let board = shop.read("BOARD.md");
    assert_eq!((board.matches("- [x]").count(), claude.calls().len()), (3, 3), "{board}");
    assert!(board.contains("- [ ] T-4"));
    pick(&window, "part", "history");
    window.wait_for_exactly("[data-run] .status", &["Done"; 3]);
    window.click(&pilot("shop", " [data-action=dismiss]"));
    window.wait_until_gone("[data-pilot]");
    pick(&window, "part", "run");
    window.wait_for_text(".ending", "which colour?");
}

#[test]
fn the_fleet_is_a_queue_with_brakes() {
    let sandbox = Sandbox::new();
    let names = ["barn", "dairy", "farm", "mill", "shop"];
    let projects = names.map(|name| sandbox.workspace(name));
    sandbox.workspace("spare");
    sandbox.workspace("waiting").set_state(&[("next_action", "\"WAIT: blocked -- which?\"")]);
    // In each, T-2 needs T-1. In the mill, T-1 ends up blocked.
    let block_in_mill = "case $PWD in */mill) muster ticket block T-1 'no corn'; exit 7;; esac";
    let claude = sandbox.install_agent(
        "claude",
        json!([{"await": "../go"}, {"run": ["/bin/sh", "-c", block_in_mill]}, "ticket"]),
    );
    sandbox.configure(json!({"autopilot_parallel": 4}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(1100, 800);
    go_to(&window, "runs");
    window.click("[data-action=fleet-autopilot]");
    window.wait_for_exactly("dialog .name", &[&names[..], &["spare"]].concat());
    window.click("dialog [value$='/spare']");
    window.fill("dialog [name=autopilot_parallel]", "2");
    window.click(&button("Start on 5 projects"));
    window.wait_for_texts("[data-pilot] .status", "to show two at work", |states| {
        ["Running", "Queued"].map(|state| states.iter().filter(|it| *it == state).count()) == [2, 3]
    });
    window.wait_for_exactly(".live-count", &["2 agents are running"]);

    fs::write(sandbox.scan_root().join("go"), "").unwrap();
    window.wait_for_texts("[data-pilot] .status", "to show four boards emptied", |states| {
        ["Done", "Halted"].map(|state| states.iter().filter(|it| *it == state).count()) == [4, 1]
    });
    window.wait_for_text(&pilot("mill", " .why"), "T-2 needs T-1, which is blocked.");
    window.wait_for_text(&pilot("shop", " .why"), "no workable ticket is left");
    for (name, project) in names.iter().zip(&projects) {
        let calls = claude.calls();
        let own = calls.iter().filter(|call| call["folder"] == project.root_str());
        let is_second: Vec<_> =
            own.map(|call| call["arguments"].to_string().contains("T-2: Take")).collect();
        assert_eq!(
            is_second,
            if *name == "mill" { &[false][..] } else { &[false, true] },
            "{name}"
        );
    }
    let runs = sandbox.muster(&["runs", "--all", "--json"]).json();
    let time = |run: &Value, key: &str| run[key].as_str().unwrap().parse::<Timestamp>().unwrap();
    let spans: Vec<_> = runs
        .as_array()
        .unwrap()
        .iter()
        .map(|run| time(run, "started")..time(run, "ended"))
        .collect();
    let at_once =
        spans.iter().map(|span| spans.iter().filter(|it| it.contains(&span.start)).count());
    assert_eq!((spans.len(), at_once.max()), (9, Some(2)));

    window.click(&pilot("mill", " .name"));
    window.wait_for_exactly("[data-run-pane] .project", &["mill"]);
    window.click("[data-action=dismiss-all]");
    window.wait_for_text(".lists", "Autopilot is off");
    window.click(".lists [data-tab=runs]");
    window.wait_for("[data-list=runs][aria-rowcount='9']");
}

#[test]
fn a_pilot_pauses_at_a_usage_limit_and_is_turned_off() {
    let sandbox = Sandbox::new();
    let [_mill, _shop] = ["mill", "shop"].map(|name| sandbox.workspace(name));
    let resets = (Timestamp::now() + SignedDuration::from_hours(3)).as_second();
    let limited = json!({"type": "result", "is_error": true, "result": format!("Claude AI usage limit reached|{resets}")});
    sandbox.install_agent("claude", json!([{"json": limited}, {"exit": 1}]));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    run_in_palette(&window, "autopilot for");
    window.click(&format!("{}[not(@disabled)]", button("Start on 2 projects")));
    window.wait_for_exactly("[data-pilot] .status", &["Paused"; 2]);
    window.wait_for_text(&pilot("shop", " .why"), "At a usage limit until");
    window.wait_for_text(".ending", "It met a usage limit, which resets");

    window.click(&pilot("shop", " [data-action=autopilot-off]"));
    window.wait_for_exactly(&pilot("shop", " .why"), &["Autopilot was turned off."]);
    window.click("[data-action=stop-all]");
    window.wait_for_text("dialog", "Autopilot is turned off for mill.");
    close_dialog(&window);
    window.click("[data-action=autopilot-all-off]");
    window.wait_for_exactly("[data-pilot] .status", &["Halted"; 2]);

    window.click(&pilot("mill", " [data-action=autopilot-again]"));
    window.click(START);
    window.wait_for(&pilot("mill", ":not([data-state=halted])"));
}
