use std::fs;

use muster_tests::{Process, is_alive};
use serde_json::json;

use super::*;

fn has_state(desktop: &Desktop<'_>, state: &str) -> bool {
    desktop.window_states().iter().any(|it| it.ends_with(state))
}

/// Snaps once, and waits for the window to fill that quarter but for its frame and the tray.
#[track_caller]
fn snap(window: &Window<'_>, desktop: &Desktop<'_>, keys: &str, (column, row): (i32, i32)) {
    window.press(keys);
    let (width, height) = (Desktop::SCREEN.width / 2, Desktop::SCREEN.height / 2);
    wait_until(&format!("the window to fill quarter {column}, {row}"), || {
        let area = desktop.wait_until_shown();
        let (left, top) = (column * width, row * height);
        let sides = [area.x - left, area.y - top, area.width - width, area.height - height];
        sides.iter().all(|off| off.abs() < 40) && area.x + area.width <= left + width
    });
}

#[test]
fn the_window_snaps_stays_on_top_and_works_without_a_frame() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    for quarter in [(1, 1), (0, 1), (0, 0), (1, 0)] {
        snap(&window, &desktop, "ctrl+q", quarter);
    }
    go_to(&window, "settings");
    assert!(!has_state(&desktop, "ABOVE"));
    for name in ["always_on_top", "layout_swap", "frameless"] {
        window.click(&format!("[name={name}]"));
        wait_until_saved(&sandbox, name, json!(true));
    }
    wait_until("the window to be on top", || has_state(&desktop, "ABOVE"));

    let window = window.restart();
    wait_until("the window to be on top again", || has_state(&desktop, "ABOVE"));
    snap(&window, &desktop, "ctrl+q", (1, 1));
    wait_until("no frame", || desktop.wait_until_shown().width == Desktop::SCREEN.width / 2);
    let list_width = "document.querySelector('.sidebar').getBoundingClientRect()";
    window.wait_for_script(&format!("return {list_width}.right === innerWidth"));
    window.drag_by("[role=separator]", -40, 0);
    wait_until_saved(&sandbox, "sidebar_width", json!(400));

    let before = desktop.wait_until_shown();
    window.hover(".title-bar .fill");
    desktop.xdotool(&["mousedown", "1"]);
    wait_until("the window to follow the pointer", || {
        desktop.xdotool(&["mousemove_relative", "--", "-10", "-10"]);
        desktop.wait_until_shown().x < before.x - 50
    });
    desktop.xdotool(&["mouseup", "1"]);
    for is_maximized in [true, false] {
        window.click("[title='Maximise or restore']");
        wait_until("the size to change", || has_state(&desktop, "MAXIMIZED_VERT") == is_maximized);
    }
    for control in ["Minimise", "Close the window"] {
        window.click(&format!("[title='{control}']"));
        desktop.wait_until_hidden();
        desktop.press("ctrl+alt+x");
        desktop.wait_until_focused();
    }
}

#[test]
fn hotkeys_are_recorded_by_their_place_and_one_forces_an_exit() {
    const M: &str = "58";
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let layouts = ["-layout", "us,ru", "-option", "grp:sclk_toggle"];
    Process::start(desktop.command("setxkbmap").args(layouts)).finish().expect_success();
    let window = open(&desktop);
    go_to(&window, "settings");
    let record = |list: &str| {
        window.click(&format!("[data-hotkeys={list}] [data-action=record]"));
        window.wait_for("[data-action=record][aria-pressed=true]");
    };
    record("hotkeys");
    window.press("Escape");
    window.wait_until_gone("[data-action=record][aria-pressed=true]");
    record("snap_hotkey");
    window.press("ctrl+comma");
    window.wait_for_text("[data-value='ctrl+comma']", "Active");
    snap(&window, &desktop, "ctrl+comma", (1, 1));

    record("hotkeys");
    window.execute("addEventListener('keydown', (it) => (window.lastKey = it.key), true)", &[]);
    window.press("ctrl+alt+Cyrillic_softsign");
    window.wait_for_script("return lastKey === 'ь'");
    window.wait_for_text("[data-value='ctrl+alt+m']", "Active");
    wait_until_saved(&sandbox, "hotkeys", json!(["ctrl+alt+x", "alt+f15", "ctrl+alt+m"]));
    window.fill("[data-hotkeys=force_quit_hotkeys] input", "ctrl+alt+m");
    window.press("Return");
    window.wait_for_text("[data-hotkeys=force_quit_hotkeys]", "already uses this combination");

    let window = window.restart();
    desktop.wait_until_shown();
    desktop.press("ctrl+alt+Cyrillic_softsign");
    desktop.wait_until_hidden();
    desktop.press(&format!("ctrl+alt+{M}"));
    window.wait_for("[data-scanning=false]");
    window.press("F1");
    window.wait_for_text("[data-section=window]", "Ctrl+Alt+M");

    let line = "echo $$ > id; exec /bin/sleep 600";
    let launch =
        json!({"engine": "generic-cli", "mode": "headless", "access": "all", "instruction": line});
    window.invoke("launch", json!({"root": shop.root(), "launch": launch})).unwrap();
    let agent = muster_tests::wait_for("the agent", || {
        fs::read_to_string(shop.root().join("id")).ok()?.trim().parse().ok()
    });
    let app = window.process_ids()[0];
    desktop.press("ctrl+alt+shift+q");
    wait_until("the window to end", || !is_alive(app));
    assert!(!is_alive(agent));
    let log = fs::read_to_string(sandbox.data_dir().join("force_exit.log")).unwrap();
    assert!(log.contains("force-quit key"), "{log}");
}

#[test]
fn no_key_is_lost_after_a_busy_page_was_hidden_by_the_hotkey() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    let stall = "addEventListener('keydown', () => {
        for (const end = Date.now() + 1500; Date.now() < end; );
    }, {once: true})";
    window.execute(stall, &[]);
    desktop.wait_until_focused();
    desktop.press("ctrl+alt+x");
    desktop.wait_until_hidden();
    window.wait_for_script("return document.hidden");
    desktop.press("ctrl+alt+x");
    window.press("F1");
    window.wait_for("[data-dialog=help]");
}

#[test]
fn starting_at_login_is_switched_runs_hidden_and_follows_a_moved_program() {
    let sandbox = Sandbox::new();
    let entry = sandbox.home().join(".config/autostart/muster.desktop");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    go_to(&window, "settings");
    window.click("[name=autostart]:enabled");
    wait_until("a login entry", || entry.exists());
    let written = fs::read_to_string(&entry).unwrap();

    let program = sandbox.binaries().desktop.to_str().unwrap();
    fs::write(&entry, written.replace(program, "/gone/muster-desktop")).unwrap();
    let window = window.restart();
    wait_until("the entry to be mended", || fs::read_to_string(&entry).unwrap() == written);
    go_to(&window, "settings");
    window.click("[name=autostart]:checked");
    wait_until("the entry to go", || !entry.exists());
    drop(window);
    desktop.wait_until_hidden();

    // GLib reads the entry as a desktop would. A login has no MUSTER_HOME.
    let odd = sandbox.path().join(r#"my "data" $5 100% \ here"#);
    let mut switch_on = desktop.command(&sandbox.binaries().cli);
    Process::start(switch_on.args(["autostart", "on"]).env("MUSTER_HOME", &odd))
        .finish()
        .expect_success();
    let _login =
        Process::start(desktop.command("gio").arg("launch").arg(&entry).env_remove("MUSTER_HOME"));
    desktop.wait_for_tray_icon();
    assert!(odd.join("instance").exists());
    assert_eq!(desktop.visible_windows(), []);
    desktop.choose_from_tray(crate::shell::QUIT);

    fs::write(&entry, written + "Hidden=true\n").unwrap();
    assert_eq!(sandbox.muster(&["autostart", "--json"]).json()["enabled"], false);
}
