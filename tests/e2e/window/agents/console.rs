use super::*;

const LINES: &str = ".console [data-row=stdout]";

#[track_caller]
fn held(window: &Window<'_>) -> usize {
    window.attribute(".console", "data-held").unwrap().parse().unwrap()
}

/// The numbers of the flood's lines that are drawn, which must follow each other without a gap.
#[track_caller]
fn numbers(window: &Window<'_>) -> Vec<usize> {
    // A row that is yet to be measured is hidden, and has no `innerText`.
    let read =
        "return [...document.querySelectorAll(arguments[0])].map(it => it.textContent.trim())";
    let texts: Vec<String> = serde_json::from_value(window.execute(read, &[LINES.into()])).unwrap();
    let numbers: Vec<usize> =
        texts.iter().filter_map(|it| it.strip_prefix("line ")?.parse().ok()).collect();
    assert!(numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]), "{numbers:?}");
    numbers
}

#[test]
fn a_turn_shows_as_messages_and_calls_and_can_be_resumed_repeated_and_exported() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let later = json!([says("Carrying on."), closes()]);
    let claude = sandbox.install_agent_with_runs("claude", &[varied_turn(), later]);
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.resize(1100, 900);
    launch_from_row(&window, "shop");
    window.wait_for_exactly(".console h2", &["Plan"]);
    window.wait_for_exactly(".console li strong", &["basket"]);
    window.wait_for_text(".console [data-row=message]", "<img src=x>");
    assert_eq!(window.count(".console :is(img, a)"), 0);
    window.wait_for_text(".console [data-row=thought]", "needs a total");
    window.wait_for_text(".console [data-row=stderr]", "a deprecated flag");
    window.click(".console [data-action=all-lines]");
    window.wait_for_text(".console [data-row=said]", "If you need the owner's decision");
    window.click(".console [data-action=all-lines]");
    window.wait_for_text(".console [data-row=said]", "Show all");
    window.wait_for_text(".console [data-status=running]", "npm test");
    release(&shop, "go");
    window.wait_for_exactly(STATUS, &["Done"]);
    window.wait_for_exactly(".console .call .status", &["OK"]);
    window.click(".console .call button");
    window.wait_for_text(".console [data-part=output]", "12 passing");
    window.click(".console .call button");
    window.wait_until_gone(".console [data-part]");
    window.wait_for_text(ABOUT, "$0.42");
    window.wait_for_text(ABOUT, "12.3K in, 850 out");
    // It was watched to its end, so it waits for nobody.
    wait_until("the run to be seen", || sandbox.muster(&["inbox", "--json"]).json() == json!([]));

    window.click(&in_pane("export"));
    desktop.wait_until_title_focused("Save File");
    let file = sandbox.home().join("turn.txt");
    desktop.press("ctrl+a");
    desktop.xdotool(&["type", file.to_str().unwrap()]);
    desktop.press("Return");
    window.wait_for_text(".written", "turn.txt");
    assert!(fs::read_to_string(file).unwrap().contains("The basket page is in place."));

    // The instruction is longer than the part of it that the run's row holds.
    window.click(&in_pane("again"));
    window.wait_for_text(CONSOLE, "Carrying on.");
    let instruction = |number| arguments(&claude, number).split_once(" -- ").unwrap().1.to_owned();
    assert!(instruction(0).len() > 600);
    assert_eq!(instruction(1), instruction(0));

    window.click(&format!("{}:enabled", in_pane("resume")));
    window.wait_for("[name=follow-up]:focus");
    window.type_text("Now the total");
    window.press("Return");
    window.wait_for_text(ABOUT, "Resumed");
    let resumed = arguments(&claude, 2);
    assert!(resumed.contains("--resume s-1") && resumed.ends_with("Now the total"), "{resumed}");

    let earlier = sandbox.muster(&["runs", "--all", "--json"]).json()[1]["id"].clone();
    let folder = sandbox.data_dir().join("runs").join(earlier.as_str().unwrap());
    let away = sandbox.path().join("away");
    fs::rename(&folder, &away).unwrap();
    window.click(&in_pane("earlier"));
    window.wait_for_text("main[data-view=runs] [data-run-pane] [role=alert]", "No such file");
    window.wait_until_gone(&in_pane("earlier"));
    fs::rename(&away, &folder).unwrap();
    window.click(&button("Try again"));
    window.wait_for_text(CONSOLE, "Carrying on.");
    window.wait_until_gone("[data-run-pane] [role=alert]");
}

#[test]
fn a_flood_and_a_huge_line_leave_typing_and_stop_working_and_load_in_pages() {
    let sandbox = Sandbox::new();
    let [shop, _mill] = ["shop", "mill"].map(|name| sandbox.workspace(name));
    sandbox.install_agent(
        "claude",
        json!([{"await": "go"}, {"flood": 200_000}, {"repeat": ["x", 5_000_000]}, {"out": "END\nlast words\n"}, "hang"]),
    );
    sandbox.configure(json!({"agent_output_buffer_size": 200}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    launch_from_row(&window, "shop");
    window.click(FILTER);
    release(&shop, "go");
    window.type_text("projects/mill");
    window.wait_for_exactly(NAMES, &["mill"]);
    window.wait_for_text(LINES, "last words");
    assert!(held(&window) <= 200);
    window.click(&row("mill", ".name"));
    window.fill("[name=instruction]", "Grind the corn");
    window.wait_for_script("return document.activeElement.value === 'Grind the corn'");
    go_to(&window, "runs");
    window.click(&in_pane("stop"));
    window.wait_for_exactly(STATUS, &["Stopped"]);

    let window = window.restart();
    go_to(&window, "runs");
    window.wait_for_text(LINES, "last words");
    window.wait_for_exactly("[data-action=unfold]", &["Show more (4.77 MiB)"]);
    let longest = || window.texts(LINES).iter().map(String::len).max().unwrap();
    assert!(longest() < 1000);
    window.click("[data-action=unfold]");
    window.wait_for_text(".console .rest", "is in the export");
    assert!(longest() > 100_000);
    window.click("[data-action=fold]");
    window.wait_for("[data-action=unfold]");

    window.execute("document.querySelector('.console').focus()", &[]);
    let page = |key: &str, is_there: &dyn Fn(usize) -> bool| {
        wait_until(&format!("{key} to reach lines that were not held"), || {
            window.press(key);
            assert!(held(&window) <= 200);
            numbers(&window).into_iter().any(is_there)
        });
    };
    page("Page_Up", &|number| number < 199_650);
    window.press("Home");
    window.wait_for_text(".console [data-row=info]", "--output-format");
    page("Page_Down", &|number| number > 350);
    window.click(&in_pane("follow"));
    window.wait_for_text(LINES, "last words");

    window.click(&in_pane("find"));
    window.type_text("line 12345");
    window.press("Return");
    window.wait_for_exactly(".console .found", &["line 12345"]);
    window.click(&in_pane("find-next"));
    window.wait_for_exactly(".console .found", &["line 123450"]);
    window.fill("[name=transcript-find]", "no such words");
    window.press("Return");
    window.wait_for_exactly(".find [role=status]", &["Nothing found"]);
    window.press("Escape");
    window.wait_until_gone(".find");

    let id = window.attribute("[data-run-pane]", "data-run-pane").unwrap();
    let whole = sandbox.muster(&["runs", "show", &id]).expect_success().stdout;
    assert!(whole.contains(&format!("line 200000\n{}END\n", "x".repeat(5_000_000))));
}

#[test]
fn the_console_follows_the_end_until_the_user_scrolls_away_and_marks_a_cut() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let long_line = format!("{}\n", "more ".repeat(40_000));
    sandbox.install_agent(
        "claude",
        json!([{"flood": 300}, {"await": "go"}, {"out": "the kept start\n"}, {"repeat": [long_line, 20]}, {"out": "last words\n"}, "hang"]),
    );
    sandbox.configure(json!({"transcript_limit_mib": 1}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    launch_from_row(&window, "shop");
    window.wait_for_text(LINES, "line 300");
    window.hover(".console");
    desktop.xdotool(&["click", "--repeat", "12", "4"]);
    window.wait_for(&in_pane("follow"));
    wait_until("the console to scroll up", || !numbers(&window).contains(&300));

    release(&shop, "go");
    let id = window.attribute("[data-run-pane]", "data-run-pane").unwrap();
    wait_until("the agent's last words", || {
        let found = json!({"id": id, "text": "last words", "from": 0});
        !window.invoke("find_in_transcript", found).unwrap().is_null()
    });
    assert!(!numbers(&window).is_empty());
    window.click(&in_pane("follow"));
    window.wait_for_text(LINES, "last words");
    window.wait_until_gone(&in_pane("follow"));

    // This console may have read the middle before it was dropped, so another is opened.
    go_to(&window, "runs");
    window.click(&in_pane("find"));
    window.type_text("the kept start");
    window.press("Return");
    window.wait_for(".console .found");
    window.wait_for_text(".console [data-row=cut]", "MiB was dropped here");
}
