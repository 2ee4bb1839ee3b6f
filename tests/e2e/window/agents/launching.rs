use super::*;

const LAUNCH: &str = "#project-tab footer [data-action=launch]";
const INSTRUCTION: &str = "[name=instruction]";

#[track_caller]
fn choose_engine(window: &Window<'_>, label: &str) {
    window.click("[data-field=engine] [aria-haspopup]");
    choose(window, label);
}

#[test]
fn every_place_launches_the_default_agent_and_says_which_before_the_click() {
    let sandbox = Sandbox::new();
    let [_mill, _shop] = ["mill", "shop"].map(|name| sandbox.workspace(name));
    let claude = sandbox.install_agent("claude", json!([{"out": "at work\n"}, "hang"]));
    // The default engine is missing, so the first one that is installed stands in.
    sandbox.configure(json!({"default_engine": "codex", "sort_order": "name_asc"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    let (launch, stop) = ("Launch Claude Code (edit access)", "Stop Claude Code (edit access)");
    let runs_and_is_stopped = |project: &str, stop: &dyn Fn()| {
        window.wait_for_exactly(&row(project, ".status"), &["Running"]);
        window.wait_for("[data-run-pane][data-outcome=running]");
        window.wait_for_text(CONSOLE, "at work");
        window.wait_for_exactly("nav [data-view=runs] .count", &["1"]);
        stop();
        window.wait_for_exactly(STATUS, &["Stopped"]);
        window.wait_until_gone(&row(project, ".status"));
    };

    window.wait_for(&row("shop", &format!("[title='{launch}']")));
    let versions = window.invoke("engines", json!({"probe": "paths"})).unwrap();
    assert_eq!(versions[0]["version"], Value::Null, "start-up ran an engine");
    launch_from_row(&window, "shop");
    window.wait_for_text(ABOUT, "edit access");
    window.wait_for_text(ABOUT, "cost unknown");
    assert_eq!(window.count("[data-run-pane] :is(textarea, input)"), 0);
    runs_and_is_stopped("shop", &|| window.click(&row("shop", "[data-action=stop]")));
    let first = arguments(&claude, 0);
    assert!(first.contains("acceptEdits") && first.contains("T-1: Add the basket page"), "{first}");

    window.wait_for_exactly(".detail .launch", &["Claude Code, edit access"]);
    window.click(".detail .launch");
    runs_and_is_stopped("shop", &|| window.click(".detail .launch[data-action=stop]"));

    let from_menu = |item: &str| {
        window.right_click(&row("shop", ".name"));
        choose(&window, item);
    };
    from_menu(launch);
    runs_and_is_stopped("shop", &|| from_menu(stop));

    run_in_palette(&window, "launch mill");
    runs_and_is_stopped("mill", &|| run_in_palette(&window, "stop claude"));

    let hand_over = "Hand to Claude Code (edit access)";
    window.click("[data-tab=board]");
    window.right_click("[data-ticket=T-1]");
    choose(&window, hand_over);
    runs_and_is_stopped("mill", &|| window.click(&in_pane("stop")));
    window.wait_for_text(ABOUT, "T-1");
    go_to(&window, "board");
    window.click("[data-ticket=T-2]");
    window.click(&button(hand_over));
    window.wait_for_text(ABOUT, "T-2");
    assert!(arguments(&claude, 5).contains("T-2: Take card payments"));
}

#[test]
fn the_form_says_what_is_in_the_way_and_keeps_its_choices_as_the_defaults() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(&row("shop", "[data-action=set-up]"));
    window.wait_for_text(".obstacle", "No agent was found on this machine.");
    window.wait_for_text(".obstacle", "npm install -g @anthropic-ai/claude-code");
    window.wait_for(&format!("{LAUNCH}:disabled"));
    window.click(".model-needed button");
    window.wait_for("[data-section=built-in] :focus");
    go_to(&window, "projects");

    // Cline has no level between reading and everything.
    let cline = sandbox.install_agent("cline", json!([]));
    window.click(&button("Look again"));
    window.wait_for_text(".obstacle", "Cline cannot be held to edit access");
    window.wait_for(&format!("{LAUNCH}:disabled"));
    window.click("[data-tab=board]");
    window.right_click("[data-ticket=T-1]");
    choose(&window, "Hand to an agent…");
    window.wait_for_text(".handed", "T-1");
    window.click(".handed button");
    window.wait_until_gone(".handed");
    pick(&window, "access", "all");
    window.wait_for_text("[data-field=access]", "Edit: Cline cannot be held to that");
    window.wait_for("[data-choice=access] [value=edit]:disabled");
    assert_eq!(cline.calls(), [] as [Value; 0]);

    let claude = sandbox.install_agent("claude", json!([says("Read it all."), closes()]));
    window.click("[data-tab=overview]");
    window.click("[data-tab=agent]");
    window.wait_for_text("[data-field=engine]", "Claude Code 1.2.3");
    choose_engine(&window, "Muster (Built-in agent)");
    window.wait_for_text(".model-needed", "needs an API key");
    window.wait_for("[data-choice=mode] [value=acp][aria-pressed=true]");
    choose_engine(&window, "Claude Code 1.2.3");
    window.wait_for("[data-choice=mode] [value=headless][aria-pressed=true]");
    pick(&window, "access", "read");
    window.wait_for_text("[data-field=access]", "can include running tests");
    window.click(".preview summary");
    window.wait_for_text(".preview", "T-1: Add the basket page");
    pick(&window, "mode", "acp");
    window.wait_for_text("#project-tab [role=alert]", "claude-agent-acp");
    pick(&window, "mode", "headless");
    window.fill(INSTRUCTION, "- just read");
    window.click("[data-tab=overview]");
    window.click("[data-tab=agent]");
    window.wait_for_exactly(LAUNCH, &["Launch Claude Code (read access)"]);
    window.click(LAUNCH);
    window.wait_for_exactly(STATUS, &["Done"]);
    assert!(arguments(&claude, 0).ends_with("-- - just read"));
    wait_until_saved(&sandbox, "default_access", json!("read"));
    window.wait_for_exactly(".detail .launch", &["Claude Code, read access"]);

    pick(&window, "part", "form");
    choose_engine(&window, "Shell command (generic-cli)");
    window.wait_for_text("[data-field=engine]", "Not an agent");
    pick(&window, "access", "all");
    window.wait_for(&format!("{LAUNCH}:disabled"));
    window.fill(INSTRUCTION, "echo made > made; echo finished");
    window.press("ctrl+Return");
    window.wait_for_exactly(".console [data-row=stdout]", &["finished"]);
    assert!(shop.root().join("made").exists());
    window.wait_for_exactly(STATUS, &["Done"]);
    window.wait_for_exactly(".detail .launch", &["Claude Code, read access"]);
    assert_eq!(sandbox.settings()["default_engine"], "claude-code");
}

#[test]
fn the_form_still_takes_choices_after_a_look_at_another_tab() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    sandbox.install_agent("claude", json!([]));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    for access in ["read", "edit"] {
        window.click("[data-tab=agent]");
        pick(&window, "access", access);
        window.wait_for_text(LAUNCH, &format!("({access} access)"));
        window.click("[data-tab=overview]");
    }
}

#[test]
fn a_waiting_project_is_answered_before_a_launch_and_a_failed_call_shows_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop").set_state(&[("next_action", "\"WAIT: blocked -- which colour?\"")]);
    let call =
        json!({"type": "tool_use", "id": "c1", "name": "Bash", "input": {"command": "make"}});
    let result = json!({"type": "tool_result", "tool_use_id": "c1", "is_error": true, "content": "no paint\nat all"});
    let steps = json!([from_claude("assistant", call), from_claude("user", result), closes()]);
    let claude = sandbox.install_agent("claude", steps);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.click(&row("shop", "[data-action=set-up]"));
    window.wait_for_text(".brake", "which colour?");
    window.click(".brake button");
    window.wait_for("[name=answer]:focus");
    window.type_text("green");
    window.press("Return");
    window.wait_until_gone(".brake");

    launch_from_row(&window, "shop");
    assert!(arguments(&claude, 0).contains("Note from the owner: green"));
    window.wait_for_exactly(".call .cause", &["no paint"]);
}

#[test]
fn a_run_from_the_command_line_shows_in_the_window_and_is_stopped_there() {
    let sandbox = Sandbox::new();
    let [mill, shop, farm] = ["mill", "shop", "farm"].map(|name| sandbox.workspace(name));
    sandbox.install_agent("claude", json!([{"out": "at work\n"}, "hang"]));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.press("ctrl+4");
    window.wait_for_text("main[data-view=runs]", "Set an agent to work");
    window.wait_for("[data-action=stop-all]:disabled");

    let mut command = desktop.command(&sandbox.binaries().cli);
    let cli =
        muster_tests::Process::start(command.args(["-C", shop.root_str(), "run", "claude-code"]));
    window.wait_for_exactly(LISTED, &["shop"]);
    window.wait_for_text(CONSOLE, "at work");
    window.wait_for_text("[data-run] [data-figure=cpu]", "CPU");
    window.wait_for_text("[data-run] [data-figure=memory]", "iB");
    let time = window.text("[data-run] [data-figure=time]");
    window.wait_for_texts("[data-run] [data-figure=time]", "to tick", |now| now != [time.as_str()]);
    window.click("[data-run] [data-action=stop]");
    window.wait_for_exactly(STATUS, &["Stopped"]);
    cli.finish().expect_code(1);

    park_pointer(&window);
    for project in [&mill, &farm] {
        launch_behind(&window, project, "claude-code", "headless");
    }
    window.wait_for_exactly(LISTED, &["farm", "mill", "shop"]);
    window.click("[data-action=stop-all]");
    window.wait_for_exactly("dialog .name", &["farm", "mill"]);
    window.click(&button("Cancel"));
    window.wait_until_gone("dialog");
    window.wait_for_exactly(".live-count", &["2 agents are running"]);
    run_in_palette(&window, "stop all");
    window.click("[data-dialog=stop-all] [data-action=confirm]");
    window.wait_for_exactly("[data-run] .status", &["Stopped"; 3]);
    window.click("[data-run-pane] .project");
    window.wait_for_exactly(".detail h1", &["shop"]);
}
