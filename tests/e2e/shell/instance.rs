use muster_tests::{Desktop, Process, Sandbox, Window, Workspace, wait_for, wait_until};

fn wait_until_selected(sandbox: &Sandbox, project: &Workspace) {
    wait_until("the project to be selected", || {
        sandbox.settings()["selected_root"] == project.root_str()
    });
    assert!(
        sandbox.settings()["scan_roots"].as_array().unwrap().contains(&project.root_str().into())
    );
}

#[test]
fn a_second_launch_brings_the_hidden_window_back_on_its_project() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let project = Workspace::create(sandbox.home().join("it's a & b"));
    let desktop = Desktop::start(&sandbox);
    let window = Window::open(&desktop);
    desktop.wait_until_shown();
    desktop.press("ctrl+alt+x");
    desktop.wait_until_hidden();

    // Relative to a folder that the first instance is not in.
    let mut second = desktop.command(&sandbox.binaries().desktop);
    Process::start(second.current_dir(project.root()).arg(".")).finish().expect_success();
    desktop.wait_until_focused();
    assert_eq!(desktop.visible_windows().len(), 1);
    wait_until_selected(&sandbox, &project);
    window.wait_for_text("body", "it's a & b");
}

#[test]
fn simultaneous_launches_give_one_window() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let mut launches: Vec<Process> = (0..3).map(|_| desktop.launch(&[])).collect();
    for _ in 0..2 {
        let ended = wait_for("a launch to give way", || {
            launches.iter_mut().position(|app| !app.is_running())
        });
        launches.remove(ended).finish().expect_success();
    }
    desktop.wait_until_shown();
    assert_eq!(desktop.visible_windows().len(), 1);
    assert!(launches[0].is_running());
}

#[test]
fn the_command_line_reaches_the_window_without_its_environment() {
    let sandbox = Sandbox::new();
    let project = Workspace::create(sandbox.home().join("shop"));
    let desktop = Desktop::start(&sandbox);
    let _app = desktop.launch(&[]);
    desktop.wait_until_shown();

    sandbox.muster(&["toggle"]).expect_success();
    desktop.wait_until_hidden();
    sandbox.muster(&["toggle"]).expect_success();
    desktop.wait_until_focused();

    desktop.manage_window("windowminimize", &[]);
    desktop.wait_until_hidden();
    sandbox.muster(&["open", "shop"]).expect_success();
    desktop.wait_until_focused();
    wait_until_selected(&sandbox, &project);
}

#[test]
fn a_killed_instance_does_not_block_the_next() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let _window = Window::open(&desktop).restart();
    desktop.wait_until_shown();
    desktop.launch(&[]).finish().expect_success();
}

#[test]
fn a_wedged_instance_gives_an_error_on_screen() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let first = desktop.launch(&[]);
    desktop.wait_until_shown();
    desktop.press("ctrl+alt+x");
    desktop.wait_until_hidden();
    let stop = format!("kill -STOP {}", first.id());
    Process::start(sandbox.command("sh").args(["-c", &stop])).finish().expect_success();

    let second = desktop.launch(&[]);
    desktop.close_window();
    let error = second.finish().expect_code(1).stderr;
    assert!(error.contains("does not answer"), "{error}");
}

#[test]
fn a_launch_that_cannot_work_says_why() {
    let sandbox = Sandbox::new();
    let launch = |arguments: &[&str]| {
        Process::start(sandbox.command(&sandbox.binaries().desktop).args(arguments)).finish()
    };
    let error = launch(&["no-such-folder"]).expect_code(2).stderr;
    assert!(error.contains("no-such-folder") && error.contains("No such file"), "{error}");
    let error = launch(&[]).expect_code(1).stderr;
    assert!(error.contains("no graphical session"), "{error}");
}
