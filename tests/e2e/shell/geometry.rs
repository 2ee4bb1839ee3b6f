use muster_tests::{Area, Desktop, Sandbox, wait_until};
use serde_json::json;

fn wait_until_at(desktop: &Desktop<'_>, area: Area) {
    wait_until(&format!("the window to be at {area:?}"), || desktop.visible_windows() == [area]);
}

#[test]
fn size_and_place_survive_hiding_and_restarts_without_drift() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let mut app = desktop.launch(&[]);
    let first = desktop.wait_until_shown();
    assert_eq!((first.width, first.height), (1100, 700));

    desktop.manage_window("windowmove", &["130", "90"]);
    desktop.manage_window("windowsize", &["800", "500"]);
    let saved = || {
        ["window_x", "window_y", "window_width", "window_height"]
            .map(|key| sandbox.settings()[key].clone())
    };
    wait_until("the geometry to be saved", || saved() == [130, 90, 800, 500]);
    let chosen = desktop.wait_until_shown();

    for _ in 0..2 {
        desktop.press("ctrl+alt+x");
        desktop.wait_until_hidden();
        desktop.press("ctrl+alt+x");
        wait_until_at(&desktop, chosen);

        desktop.choose_from_tray(super::tray::QUIT);
        app.finish().expect_success();
        assert_eq!(saved(), [130, 90, 800, 500]);
        app = desktop.launch(&[]);
        wait_until_at(&desktop, chosen);
    }
}

#[test]
fn a_saved_place_off_the_screen_is_not_used() {
    for (x, y) in [(5000, 100), (-32000, -32000)] {
        let sandbox = Sandbox::new();
        sandbox.configure(
            json!({"window_x": x, "window_y": y, "window_width": 800, "window_height": 10}),
        );
        let desktop = Desktop::start(&sandbox);
        let _app = desktop.launch(&[]);
        // In the middle, give or take its frame, and not merely pushed to an edge by openbox.
        let area = desktop.wait_until_shown();
        assert_eq!((area.width, area.height), (800, 450));
        assert!((area.x + area.width / 2 - Desktop::SCREEN.width / 2).abs() < 40, "{area:?}");
        assert!((area.y + area.height / 2 - Desktop::SCREEN.height / 2).abs() < 40, "{area:?}");
    }
}
