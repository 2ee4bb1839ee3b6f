use std::fs;
use std::os::unix::fs::PermissionsExt;

use muster_tests::{Desktop, Sandbox, Window, wait_until};
use serde_json::json;

use super::{mentions, snapshot};

#[test]
fn the_folder_picker_leaves_the_page_working_and_can_be_cancelled() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open(&desktop);
    desktop.wait_until_shown();
    window.execute(
        "__TAURI_INTERNALS__.invoke('pick_folder').then(path => { window.picked = [path] })",
        &[],
    );
    desktop.wait_until_title_focused("Select Folder");
    assert!(snapshot(&window)["settings"].is_object());
    desktop.press("Escape");
    assert_eq!(window.wait_for_script("return window.picked"), json!([null]));
}

#[test]
fn only_a_known_project_goes_to_the_file_manager() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("it's a & b");
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open(&desktop);
    wait_until("the project to be found", || {
        mentions(&snapshot(&window)["projects"], "it's a & b")
    });
    let open = |root| window.invoke("open_folder", json!({"root": root}));
    assert_eq!(open(project.root().to_owned()).unwrap_err()["code"], "DESKTOP");

    let opener = sandbox.path().join("bin/xdg-open");
    fs::write(&opener, "#!/bin/sh\nprintf '%s\\n' \"$@\" >> \"$HOME/opened\"\n").unwrap();
    fs::set_permissions(&opener, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(open(sandbox.home()).unwrap_err()["code"], "NO_PROJECT");
    open(project.root().to_owned()).unwrap();
    wait_until("the file manager to be given the project", || {
        fs::read_to_string(sandbox.home().join("opened"))
            .is_ok_and(|all| all.trim_end() == project.root_str())
    });
}
