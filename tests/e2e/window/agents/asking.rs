use super::*;

#[test]
fn a_permission_is_answered_in_needs_you_and_the_next_in_the_run() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.install_agent(
        "gemini",
        json!([{"ask": "npm install", "then": [{"append": ["allowed", "yes\n"]}]}]),
    );
    sandbox.workspace("mill").set_state(&[("next_action", "\"WAIT: blocked -- which corn?\"")]);
    sandbox.configure(json!({"default_mode": "acp"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(&row("shop", "[data-action=launch][title*=Gemini]"));
    window.wait_for_exactly(&row("shop", ".status"), &["Asks"]);
    window.fill("[name=message]", "And once more");
    window.click(&in_pane("send"));
    window.wait_for_script("return document.querySelector('[name=message]').value === ''");

    go_to(&window, "needs_you");
    // The mill has waited far longer, but no agent stands idle there.
    window.wait_for_exactly("[data-kind] .name", &["shop", "mill"]);
    window.wait_for_text("[data-kind=permission]", "npm install");
    window.wait_for("[data-kind=permission] time");
    window.wait_for_exactly("[data-answer]", &["Allow", "Reject"]);
    window.click("[data-answer=allow_once]");
    // The answered request keeps its place under the pointer, and the next comes below it.
    window.wait_for_exactly("[data-kind=permission] .tag", &["Settled", "Asks permission"]);
    park_pointer(&window);
    window.wait_for_exactly("[data-kind=permission] .tag", &["Asks permission"]);

    window.click(&button("See request"));
    window.wait_for_text(CONSOLE, "I was told: And once more");
    window.fill("[name=message]", "Not yet sent");
    window.click("[data-run-pane] [data-answer=reject_once]");
    window.wait_for_exactly(STATUS, &["Denied"]);
    window.wait_for_text(".ending", "npm install");
    // The run reads no more, and what was being typed becomes its follow-up.
    window.wait_until_gone("[name=message]");
    window.wait_for_script(
        "return document.querySelector('[name=follow-up]').value === 'Not yet sent'",
    );
    assert_eq!(fs::read_to_string(shop.root().join("allowed")).unwrap(), "yes\n");
}

#[test]
fn a_run_that_ends_unwatched_waits_until_it_is_opened_or_dismissed() {
    let sandbox = Sandbox::new();
    let [shop, mill] = ["shop", "mill"].map(|name| sandbox.workspace(name));
    sandbox
        .install_agent("claude", json!([{"await": "go"}, {"err": "out of flour\n"}, {"exit": 3}]));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    let waiting = || sandbox.muster(&["inbox", "--json"]).json().as_array().unwrap().len();

    // A pane in a hidden window has been seen by nobody.
    launch_from_row(&window, "shop");
    desktop.close_window();
    desktop.wait_until_hidden();
    window.wait_for_script("return document.hidden");
    release(&shop, "go");
    window.wait_for("[data-run-pane][data-outcome=failed]");
    assert_eq!(waiting(), 1);
    desktop.muster(&["toggle"]).expect_success();
    window.wait_for_text(CONSOLE, "out of flour");
    wait_until("the run to be seen", || waiting() == 0);

    go_to(&window, "needs_you");
    release(&mill, "go");
    for (project, name) in [(&shop, "shop"), (&mill, "mill")] {
        launch_behind(&window, project, "claude-code", "headless");
        window.wait_for_text("[data-kind=run] .name", name);
    }
    window.wait_for_text("[data-kind=run]", "out of flour");
    window.click(&button("Dismiss"));
    park_pointer(&window);
    window.wait_for_exactly("[data-kind=run] .name", &["mill"]);
    window.click(&button("See run"));
    window.wait_for_text(".ending", "It exited with code 3");
    window.wait_until_gone("nav [data-view=needs_you] .count");
}
