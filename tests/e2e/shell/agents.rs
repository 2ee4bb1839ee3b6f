use std::collections::HashMap;
use std::fs;
use std::sync::{Arc, Mutex};

use muster_tests::{Desktop, Sandbox, Window, Workspace, is_alive, wait_for, wait_until};
use serde_json::{Value, json};
use zbus::zvariant::OwnedValue;

use super::{mentions, snapshot};

const DEAF_CHILD: &str =
    r#"/bin/sh -c 'trap "" TERM HUP; echo $$ > deaf; while :; do /bin/sleep 1; done' & wait"#;

/// Disabled entries are passed over, so the places depend on what is offered.
fn choose(desktop: &Desktop<'_>, keys: &[&str]) {
    desktop.open_tray_menu();
    desktop.xdotool(&[&["key", "--delay", "150"], keys].concat());
}

fn outcomes(sandbox: &Sandbox) -> Vec<Value> {
    let runs = sandbox.muster(&["runs", "--all", "--json"]).json();
    runs.as_array().unwrap().iter().map(|run| run["outcome"].clone()).collect()
}

fn deaf_child(project: &Workspace) -> u32 {
    let file = project.root().join("deaf");
    let id = wait_for("the agent's child", || fs::read_to_string(&file).ok()?.trim().parse().ok());
    fs::remove_file(file).unwrap();
    id
}

fn launch(
    window: &Window<'_>,
    project: &Workspace,
    engine: &str,
    mode: &str,
    access: &str,
) -> Value {
    let launch = json!({"engine": engine, "mode": mode, "access": access, "instruction": ""});
    let arguments = json!({"root": project.root(), "launch": launch});
    wait_for("a launch", || window.invoke("launch", arguments.clone()).ok())
}

#[test]
fn the_tray_launches_a_pinned_project_stops_all_and_quits_with_every_descendant() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    sandbox.configure(json!({"pinned_roots": [project.root()]}));
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    wait_until("the scan to end", || snapshot(&window)["scan"]["running"] == false);
    let launch_pinned = || choose(&desktop, &["Home", "Down", "Down", "Right", "Return"]);
    launch_pinned();
    wait_until("a refusal", || {
        mentions(&snapshot(&window)["notices"], "Claude Code cannot be started")
    });

    let claude = sandbox.install_agent("claude", json!([{"run": ["/bin/sh", "-c", DEAF_CHILD]}]));
    launch_pinned();
    let child = deaf_child(&project);
    assert!(mentions(&claude.calls()[0]["arguments"], "acceptEdits"));
    let is_green = |[red, green, _]: [u8; 3]| green > 180 && red < 130;
    let shows_running = || desktop.pixels(desktop.wait_for_tray_icon()).into_iter().any(is_green);
    wait_until("the icon to show a running agent", shows_running);
    choose(&desktop, &["End", "Up", "Up", "Right", "Return"]);
    window.wait_for_exactly("main[data-view=runs] [data-run-pane] .project", &["shop"]);
    choose(&desktop, &["End", "Up", "Return"]);
    wait_until("the run to be stopped", || snapshot(&window)["runs"] == json!([]));
    assert!(!is_alive(child));
    wait_until("the icon to rest", || !shows_running());

    launch_pinned();
    let child = deaf_child(&project);
    choose(&desktop, &["End", "Return"]);
    desktop.wait_until_hidden();
    assert!(!is_alive(child));
    assert_eq!(outcomes(&sandbox), ["killed", "killed"]);
}

#[test]
fn closing_a_window_that_cannot_hide_asks_before_it_ends_a_run() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    sandbox.configure(json!({"close_to_tray": false}));
    sandbox.install_agent("claude", json!(["hang"]));
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    launch(&window, &project, "claude-code", "headless", "edit");

    desktop.close_window();
    window.wait_for_exactly("[data-dialog=quit] .name", &["shop"]);
    window.click("[data-dialog=quit] [data-first]");
    window.wait_until_gone("dialog");
    assert_eq!(outcomes(&sandbox), ["running"]);

    desktop.close_window();
    window.wait_for_exactly("[data-action=confirm]", &["Quit and stop one agent"]);
    window.wait_for("[data-dialog=quit] [data-first]:focus");
    // Not by a click, whose arrival the page may not live to confirm.
    desktop.xdotool(&["key", "Tab", "Return"]);
    desktop.wait_until_hidden();
    assert_eq!(outcomes(&sandbox), ["killed"]);
}

#[test]
fn a_terminated_window_ends_its_runs_and_a_killed_one_leaves_them_interrupted() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    sandbox.configure(json!({"pinned_roots": [project.root()]}));
    sandbox.install_agent("claude", json!([{"run": ["/bin/sh", "-c", DEAF_CHILD]}]));
    let desktop = Desktop::start(&sandbox);
    for signal in ["TERM", "KILL"] {
        let window = Window::open(&desktop);
        launch(&window, &project, "claude-code", "headless", "edit");
        let child = deaf_child(&project);
        let app = window.process_ids()[0];
        desktop.command("kill").args(["-s", signal, &app.to_string()]).status().unwrap();
        wait_until("the window to end", || !is_alive(app));
        assert_eq!(is_alive(child), signal == "KILL");
        drop(window);
        if signal == "KILL" {
            let window = Window::open(&desktop);
            wait_until("the run to need the user", || {
                mentions(&snapshot(&window)["inbox"], "Interrupted.")
            });
            assert!(!is_alive(child));
        }
    }
    assert_eq!(outcomes(&sandbox), ["interrupted", "killed"]);
}

/// A stand-in for the desktop's notification server.
struct Notifications(Arc<Mutex<Vec<(String, String)>>>);

#[zbus::interface(name = "org.freedesktop.Notifications")]
impl Notifications {
    #[expect(clippy::too_many_arguments)]
    fn notify(
        &self,
        _app: String,
        _replaces: u32,
        _icon: String,
        title: String,
        body: String,
        _actions: Vec<String>,
        _hints: HashMap<String, OwnedValue>,
        _timeout: i32,
    ) -> u32 {
        self.0.lock().unwrap().push((title, body));
        1
    }
}

#[test]
fn with_the_window_hidden_each_agent_that_asks_or_ends_gives_one_notification() {
    let sandbox = Sandbox::new();
    let projects =
        ["asker", "ender", "busy-1", "busy-2", "busy-3"].map(|name| sandbox.workspace(name));
    sandbox.install_agent("claude", json!([{"out": "working\n"}, {"await": "go"}]));
    sandbox.install_agent("gemini", json!([{"ask": "cat <notes", "then": []}]));
    let desktop = Desktop::start(&sandbox);
    let heard = Arc::<Mutex<Vec<_>>>::default();
    let _server = zbus::blocking::connection::Builder::address(desktop.bus_address())
        .and_then(|bus| {
            bus.serve_at("/org/freedesktop/Notifications", Notifications(heard.clone()))
        })
        .and_then(|bus| bus.name("org.freedesktop.Notifications")?.build())
        .unwrap();
    let window = Window::open(&desktop);
    desktop.close_window();
    desktop.wait_until_hidden();
    let wait_for_count =
        |count| wait_until("a notification", || heard.lock().unwrap().len() >= count);

    projects[1..]
        .iter()
        .for_each(|project| drop(launch(&window, project, "claude-code", "headless", "edit")));
    launch(&window, &projects[0], "gemini", "acp", "edit");
    wait_for_count(1);
    fs::write(projects[1].root().join("go"), "").unwrap();
    wait_for_count(2);
    // Runs that the user stops are no news, and one from the command line is.
    window.invoke("stop_all_runs", json!({})).unwrap();
    desktop.muster(&["-C", projects[2].root_str(), "run", "generic-cli", "exit 3"]).expect_code(1);
    wait_for_count(3);

    let expected = [
        ("asker: Gemini CLI asks for permission", "cat &lt;notes"),
        ("ender: Claude Code has finished", "Done."),
        ("busy-1: Shell command has finished", "Failed. It exited with code 3."),
    ];
    assert_eq!(
        *heard.lock().unwrap(),
        expected.map(|(title, body)| (title.to_owned(), body.to_owned()))
    );
}
