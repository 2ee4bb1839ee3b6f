use std::fs;
use std::sync::mpsc;

use muster_tests::{Desktop, Sandbox, Window, wait_until};
use serde_json::json;

use super::{mentions, snapshot, wait_for_status};

const SHOW_OR_HIDE: usize = 0;
const NEEDS_YOU: usize = 1;
pub const QUIT: usize = 2;

#[test]
fn the_menu_shows_hides_and_quits() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"show_on_launch": false}));
    let desktop = Desktop::start(&sandbox);
    let app = desktop.launch(&[]);
    desktop.wait_for_tray_icon();
    assert_eq!(desktop.visible_windows(), []);

    desktop.choose_from_tray(SHOW_OR_HIDE);
    desktop.wait_until_focused();
    desktop.choose_from_tray(SHOW_OR_HIDE);
    desktop.wait_until_hidden();
    desktop.choose_from_tray(QUIT);
    app.finish().expect_success();
}

#[test]
fn the_icon_shows_what_needs_you_and_the_menu_leads_to_it() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    let is_red = |[red, green, _]: [u8; 3]| red > 150 && green < 60;
    let has_badge = || desktop.pixels(desktop.wait_for_tray_icon()).into_iter().any(is_red);
    window.wait_for_text("body", "shop");
    assert!(!has_badge());

    project.set_state(&[("next_action", "\"WAIT: user brake -- choose a colour\"")]);
    wait_until("a badge on the tray icon", has_badge);
    desktop.close_window();
    desktop.wait_until_hidden();
    desktop.choose_from_tray(NEEDS_YOU);
    desktop.wait_until_focused();
    window.wait_for_text("[aria-current=page]", "Needs you");

    project.set_state(&[("next_action", "\"PHASE BUILD T-1\"")]);
    wait_until("the badge to go", || !has_badge());
}

#[test]
fn a_window_closed_to_the_tray_comes_back_when_the_tray_goes() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let app = desktop.launch(&[]);
    desktop.wait_for_tray_icon();
    desktop.close_window();
    desktop.wait_until_hidden();

    desktop.stop_tray();
    desktop.close_window();
    app.finish().expect_success();
}

#[test]
fn without_a_tray_the_window_opens_until_one_arrives() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"show_on_launch": false}));
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open(&desktop);
    desktop.wait_until_shown();
    wait_for_status(&window, "an explanation", |status| mentions(status, "has no tray"));

    desktop.start_tray();
    wait_for_status(&window, "the explanation to go", |status| !mentions(status, "has no tray"));
    desktop.close_window();
    desktop.wait_until_hidden();
    desktop.choose_from_tray(SHOW_OR_HIDE);
    desktop.wait_until_shown();
}

#[test]
fn without_the_indicator_library_the_window_opens_and_closing_it_quits() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"show_on_launch": false}));
    // The loader gives up at the first file of the right name.
    for library in ["libayatana-appindicator3.so.1", "libappindicator3.so.1"] {
        fs::write(sandbox.path().join(library), "").unwrap();
    }
    let mut desktop = Desktop::start(&sandbox);
    desktop.set_variable("LD_LIBRARY_PATH", sandbox.path().to_str().unwrap());
    let window = Window::open(&desktop);
    wait_for_status(&window, "an explanation", |status| {
        mentions(status, "libayatana-appindicator3")
    });
    drop(window);
    desktop.wait_until_hidden();

    let app = desktop.launch(&[]);
    desktop.close_window();
    app.finish().expect_success();
}

#[test]
fn a_missing_tray_is_announced_only_once() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open(&desktop);
    wait_until("a notice", || mentions(&snapshot(&window)["notices"], "has no tray"));
    wait_until("the notice to be recorded", || sandbox.settings()["no_tray_explained"] == true);

    let window = window.restart();
    wait_for_status(&window, "an explanation", |status| mentions(status, "has no tray"));
    assert_eq!(snapshot(&window)["notices"], json!([]));
}

#[test]
fn closing_quits_if_the_user_prefers() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"close_to_tray": false}));
    let desktop = Desktop::start(&sandbox);
    let app = desktop.launch(&[]);
    desktop.wait_for_tray_icon();
    desktop.close_window();
    app.finish().expect_success();
}

/// A stand-in for the registry that KDE's panel and GNOME's extension run on the session bus.
struct StatusNotifierWatcher(mpsc::Sender<String>);

#[zbus::interface(name = "org.kde.StatusNotifierWatcher")]
impl StatusNotifierWatcher {
    fn register_status_notifier_item(&self, item: String) {
        self.0.send(item).unwrap();
    }

    #[zbus(property)]
    fn is_status_notifier_host_registered(&self) -> bool {
        true
    }
}

#[test]
fn a_status_notifier_host_counts_as_a_tray_while_it_lasts() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let (sender, items) = mpsc::channel();
    let host = zbus::blocking::connection::Builder::address(desktop.bus_address())
        .and_then(|bus| bus.serve_at("/StatusNotifierWatcher", StatusNotifierWatcher(sender)))
        .and_then(|bus| bus.name("org.kde.StatusNotifierWatcher")?.build())
        .unwrap();
    let _app = desktop.launch(&[]);
    wait_until("the icon to register", || items.try_recv().is_ok());
    desktop.close_window();
    desktop.wait_until_hidden();

    host.close().unwrap();
    desktop.wait_until_shown();
}
