use super::*;

#[test]
fn the_history_comes_in_pages_and_a_search_opens_at_the_match() {
    let sandbox = Sandbox::new();
    let [shop, mill] = ["shop", "mill"].map(|name| sandbox.workspace(name));
    let run = |project: &Workspace, words: &[&str]| {
        sandbox.muster(&[&["-C", project.root_str(), "run"], words].concat()).expect_success();
    };
    sandbox.install_agent(
        "claude",
        json!([{"flood": 3000}, {"out": "a Needle here\n"}, {"flood": 3000}]),
    );
    run(&mill, &["claude-code"]);
    for number in 1..=55 {
        run(&shop, &["generic-cli", &format!("echo job {number}")]);
    }
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "runs");
    window.wait_for_exactly(".console [data-row=stdout]", &["job 55"]);
    window.wait_for("[data-list=runs][aria-rowcount='50']");
    window.click("[data-run][aria-rowindex='2']");
    window.wait_for_exactly(".console [data-row=stdout]", &["job 54"]);
    window.press("End");
    window.wait_for("[data-list=runs][aria-rowcount='56']");
    window.press("End");
    window.wait_for_exactly("[data-run-pane] .project", &["mill"]);

    window.fill("[name=run-search]", "needle");
    window.wait_for_exactly("[data-run] mark", &["Needle"]);
    window.click("[data-run]");
    window.wait_for_exactly(".console .found", &["a Needle here"]);
    window.fill("[name=run-search]", "no such words");
    window.wait_for_text(".lists", "Nothing found");

    run_in_palette(&window, "shop");
    window.click("[data-tab=agent]");
    window.wait_for_exactly(".console [data-row=stdout]", &["job 55"]);
    pick(&window, "part", "history");
    window.fill("[name=run-search]", "job 17");
    window.wait_for_exactly(LISTED, &["echo job 17"]);
    window.click("[data-run]");
    window.wait_for_exactly(".console [data-row=stdout]", &["job 17"]);
    pick(&window, "part", "run");
    window.wait_for_exactly(".console [data-row=stdout]", &["job 55"]);
}

#[test]
fn a_folder_is_trusted_from_the_run_that_needs_it_and_the_trust_is_taken_back() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let refusal = json!([{"err": "this folder is not trusted\n"}, {"exit": 55}]);
    let gemini = sandbox.install_agent_with_runs("gemini", &[refusal, json!(["hang"])]);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(&row("shop", "[data-action=launch][title*=Gemini]"));
    window.wait_for_exactly(STATUS, &["Failed"]);
    window.wait_for_text(".ending", "which can run commands");
    window.click(&in_pane("trust"));
    window.wait_for_exactly(STATUS, &["Running"]);
    assert_eq!([0, 1].map(|run| arguments(&gemini, run).contains("--skip-trust")), [false, true]);

    go_to(&window, "settings");
    window.click(&format!("[data-section=trusted] [data-value='{}'] button", shop.root_str()));
    wait_until_saved(&sandbox, "trusted_roots", json!([]));
}

#[test]
fn a_command_that_was_masked_is_shown_and_not_run_again() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let line = format!("echo ran >> runs # ghp_{}", "a1B2".repeat(9));
    sandbox.muster(&["-C", shop.root_str(), "run", "generic-cli", &line]).expect_success();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "runs");
    window.click(&format!("{}:enabled", in_pane("again")));
    window.wait_for_text(".notice", "masked or cut");
    window.wait_for_script(
        "return document.querySelector('[name=instruction]').value.includes('# [REDACTED')",
    );
    assert_eq!(fs::read_to_string(shop.root().join("runs")).unwrap(), "ran\n");
}
