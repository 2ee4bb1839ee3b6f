use super::*;
use crate::window::looks::RECORD_FAULTS;

/// The colour in which the terminal draws this word.
#[track_caller]
fn colour_of(window: &Window<'_>, word: &str) -> Value {
    window.wait_for_script(&format!(
        "const cells = [...document.querySelectorAll('{SCREEN} span')];
         const cell = cells.find(it => it.textContent.includes('{word}'));
         return cell && getComputedStyle(cell).color"
    ))
}

/// The terminal's lines take no pointer events of their own, so this aims by position.
fn select_first_line(desktop: &Desktop<'_>, window: &Window<'_>) {
    let script = format!(
        "const {{x, y}} = document.querySelector('{SCREEN}').getBoundingClientRect();
         return [x + 1, y + 6].map(Math.round)"
    );
    let [x, y]: [i32; 2] = serde_json::from_value(window.execute(&script, &[])).unwrap();
    let area = desktop.wait_until_shown();
    let (x, y) = (area.x + x, area.y + y);
    let drag = format!("mousemove {x} {y} mousedown 1 mousemove {} {y} mouseup 1", x + 100);
    desktop.xdotool(&drag.split(' ').collect::<Vec<_>>());
    window.wait_for("[data-terminal] .xterm-selection > div");
}

#[test]
fn a_run_is_launched_typed_into_stopped_committed_and_found_after_a_restart() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.commit_all(shop.root());
    for (key, value) in [("user.name", "test"), ("user.email", "test@example.invalid")] {
        sandbox.git(shop.root(), &["config", key, value]);
    }
    let greeting = "\x1b[32mgreen\x1b[0m \x1b[38;2;250;200;150mpeach\x1b[0m\nYour name? ";
    sandbox.install_agent(
        "claude",
        json!([{"out": greeting}, "echo", {"write": ["basket.txt", "a basket\n"]}, {"out": "written\n"}, "hang"]),
    );
    sandbox.configure(json!({"default_mode": "terminal"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);

    launch_from_row(&window, "shop");
    window.wait_for_text(SCREEN, "Your name?");
    assert_eq!(colour_of(&window, "green"), "rgb(157, 191, 115)");
    assert_eq!(colour_of(&window, "peach"), "rgb(250, 200, 150)");
    window.wait_for("[data-terminal] textarea:focus");
    window.type_text("Ada Lovelace");
    window.press("Return");
    window.wait_for_text(SCREEN, "heard Ada Lovelace");
    window.wait_for_text(SCREEN, "written");
    let refused = window.execute("return faults.filter(it => it.includes('policy'))", &[]);
    assert_eq!(refused, json!([]));
    window.click(&in_pane("stop"));
    window.wait_for_exactly(STATUS, &["Stopped"]);

    window.click(&in_pane("review"));
    window.wait_for_text(".changes", "a basket");
    window.click(".changes [role=row] [type=checkbox]");
    window.fill("[name=commit-message]", "Add the basket");
    window.click("[data-action=commit]:enabled");
    window.wait_for_text(".changes", "Committed 1 file");
    let log = sandbox.git(shop.root(), &["log", "-1", "--name-only", "--format=%s"]);
    assert_eq!(log.split_whitespace().collect::<Vec<_>>(), ["Add", "the", "basket", "basket.txt"]);

    let window = window.restart();
    go_to(&window, "runs");
    window.wait_for_exactly(LISTED, &["shop"]);
    window.wait_for_exactly(STATUS, &["Stopped"]);
    window.wait_for_text(SCREEN, "heard Ada Lovelace");
    window.click(&in_pane("as-text"));
    window.wait_for_text(".console [data-row=screen]", "green peach");
    window.click(&in_pane("as-text"));
    window.wait_for_text(SCREEN, "heard Ada Lovelace");
}

#[test]
fn a_terminal_gets_its_keys_and_its_size_and_can_be_left_by_keyboard() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let report =
        "echo ready; while IFS= read -r line; do printf %s \"$line\" > typed; /bin/stty size; done";
    sandbox.install_agent("claude", json!([{"run": ["/bin/sh", "-c", report]}]));
    sandbox.configure(json!({"default_mode": "terminal"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    let receives = |expected: &str| {
        window.press("Return");
        let typed = || fs::read_to_string(shop.root().join("typed")).unwrap_or_default();
        wait_until(&format!("the agent to read {expected:?}"), || typed() == expected);
    };
    window.right_click(&row("shop", ".name"));
    choose(&window, "Copy path");
    launch_from_row(&window, "shop");
    window.wait_for_text(SCREEN, "ready");

    // Each of these is one of the window's shortcuts anywhere else.
    for chord in ["ctrl+k", "ctrl+f", "F1", "Tab"] {
        window.press(chord);
    }
    receives("\x0b\x06\x1bOP\t");
    assert_eq!(window.count("dialog"), 0);
    window.press("ctrl+shift+v");
    window.wait_for_text(SCREEN, "/shop");
    receives(shop.root_str());
    select_first_line(&desktop, &window);
    window.press("ctrl+shift+c");
    window.press("ctrl+shift+v");
    window.wait_for_texts(&format!("{SCREEN} > div"), "to echo the copy", |lines| {
        lines.iter().filter(|line| line.trim() == "ready").count() == 2
    });
    receives("ready");

    for (width, height) in [(720, 450), (1100, 700)] {
        window.resize(width, height);
        let rows = window.wait_for_script(&format!(
            "const [room, screen] = ['[data-terminal]', '{SCREEN}'].map(it => document.querySelector(it));
             const spare = side => room[side] - screen[side];
             const fits = ['offsetWidth', 'offsetHeight'].every(it => spare(it) >= 0 && spare(it) < 30);
             return fits && screen.children.length"
        ));
        window.type_text(&format!("at{width}"));
        receives(&format!("at{width}"));
        window.wait_for_texts(&format!("{SCREEN} > div"), "to give its size", |lines| {
            lines.iter().any(|line| line.split_whitespace().next() == Some(&rows.to_string()))
        });
    }

    window.press("shift+Escape");
    window.wait_for(&format!("{}:focus", in_pane("find")));
    window.press("Return");
    window.wait_for("[name=transcript-find]:focus");
    window.type_text("at720");
    window.press("Return");
    window.wait_for_exactly(".console .found mark", &["at720"]);
}
