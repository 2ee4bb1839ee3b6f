use muster_tests::{Desktop, Process, Sandbox, Window, wait_until};
use serde_json::{Value, json};

use super::{change_settings, mentions, wait_for_status};

/// openbox holds this one.
const TAKEN: &str = "ctrl+alt+left";

#[track_caller]
fn assert_toggles(desktop: &Desktop<'_>, chord: &str) {
    desktop.wait_until_shown();
    desktop.press(chord);
    desktop.wait_until_hidden();
    desktop.press(chord);
    desktop.wait_until_focused();
}

/// The problem with `keys`, which is null if they work.
#[track_caller]
fn problem_with(window: &Window<'_>, keys: &str) -> Value {
    let find = |status: &Value| {
        status["hotkeys"].as_array()?.iter().find(|entry| entry["keys"] == keys).cloned()
    };
    let status =
        wait_for_status(window, &format!("a verdict on {keys}"), |status| find(status).is_some());
    find(&status).unwrap()["problem"].take()
}

#[test]
fn the_hotkey_hides_shows_and_restores_the_window() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let _app = desktop.launch(&[]);
    assert_toggles(&desktop, "ctrl+alt+x");

    desktop.manage_window("windowminimize", &[]);
    desktop.wait_until_hidden();
    desktop.press("ctrl+alt+x");
    desktop.wait_until_focused();
}

#[test]
fn a_new_hotkey_replaces_the_old_unless_it_is_rejected() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    change_settings(&window, json!({"hotkeys": ["ctrl+,"]}));
    assert_eq!(problem_with(&window, "ctrl+,"), Value::Null);
    // Were the old key still bound, the presses would number three and leave the window hidden.
    desktop.wait_until_shown();
    desktop.press("ctrl+alt+x");
    assert_toggles(&desktop, "ctrl+comma");

    for (rejected, reason) in [(TAKEN, "Another program"), ("ctrl+banana", "not a key combination")]
    {
        change_settings(&window, json!({"hotkeys": [rejected]}));
        assert!(mentions(&problem_with(&window, rejected), reason));
        assert_eq!(problem_with(&window, "ctrl+,"), Value::Null);
        assert_toggles(&desktop, "ctrl+comma");
    }
}

#[test]
fn a_taken_hotkey_is_explained_and_spoils_nothing_else() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"hotkeys": [TAKEN, "ctrl+alt+m"]}));
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    let problem = problem_with(&window, TAKEN);
    assert!(
        mentions(&problem, "Another program") && mentions(&problem, "muster toggle"),
        "{problem}"
    );
    assert_toggles(&desktop, "ctrl+alt+m");
}

#[test]
fn under_wayland_the_toggle_command_stands_in_for_the_hotkey() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"window_width": 800, "window_height": 500}));
    let mut desktop = Desktop::without_tray(&sandbox);
    let options =
        "--backend=x11-backend.so --use-pixman --width=1400 --height=900 --socket=wayland-test";
    let _compositor = Process::start(desktop.command("weston").args(options.split(' ')));
    wait_until("weston to listen", || sandbox.path().join("runtime/wayland-test").exists());
    desktop.set_variable("WAYLAND_DISPLAY", "wayland-test");

    let window = Window::open(&desktop);
    let problem = problem_with(&window, "ctrl+alt+x");
    assert!(mentions(&problem, "Wayland") && mentions(&problem, "muster toggle"), "{problem}");
    for _ in 0..2 {
        // The window draws its own title bar here, which must not count toward its saved size.
        window.wait_for_script(
            "return !document.hidden && innerWidth === 800 && innerHeight === 500",
        );
        assert_eq!(desktop.visible_windows(), [], "it is not an X11 window");
        desktop.muster(&["toggle"]).expect_success();
        window.wait_for_script("return document.hidden");
        desktop.muster(&["toggle"]).expect_success();
    }
    assert_eq!(
        (&sandbox.settings()["window_width"], &sandbox.settings()["window_height"]),
        (&json!(800), &json!(500))
    );
}
