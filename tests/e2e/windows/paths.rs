use std::path::Path;

use muster_tests::{Process, Sandbox};
use serde_json::{Value, json};

use super::{add_ticket, muster_in};
use crate::app::Running;

fn listed_roots(sandbox: &Sandbox) -> Vec<Value> {
    let listed = sandbox.muster(&["list", "--json"]).expect_success().json();
    listed.as_array().unwrap().iter().map(|row| row["root"].clone()).collect()
}

fn spellings(path: &Path) -> [String; 4] {
    let path = path.to_str().unwrap();
    [path.to_lowercase(), path.to_uppercase(), path.replace('\\', "/"), format!(r"\\?\{path}")]
}

#[test]
fn every_spelling_is_the_same_project_root_and_pin() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("Shop");
    sandbox.workspace(r"Attic\Old");
    let roots = spellings(&sandbox.scan_root());
    sandbox.configure(json!({"scan_roots": roots, "exclude_dirs": ["attic"]}));
    assert_eq!(listed_roots(&sandbox), [shop.root_str()]);

    sandbox.configure(json!({"scan_roots": [roots[0]]}));
    let running = Running::start(&sandbox);
    assert_eq!(running.app.add_roots(&[sandbox.scan_root()]).unwrap().scan_roots.unwrap().len(), 1);
    for spelling in spellings(shop.root()) {
        assert_eq!(running.app.project_root(spelling.as_ref()).unwrap(), shop.root());
        assert_eq!(running.app.set_pinned(spelling.as_ref(), true).unwrap().pinned_roots.len(), 1);
    }
    assert_eq!(running.app.tray_launches().projects, [(shop.root().to_owned(), true)]);
    assert!(running.app.set_pinned(shop.root(), false).unwrap().pinned_roots.is_empty());
}

fn with_root_of_length(length: usize) -> (Sandbox, muster_tests::Workspace) {
    let sandbox = Sandbox::new();
    let room = length - sandbox.scan_root().as_os_str().len() - 2;
    let name = format!(r"{}\{}", "a".repeat(room / 2), "b".repeat(room - room / 2));
    let project = sandbox.workspace(&name);
    (sandbox, project)
}

#[test]
fn a_root_over_260_characters_has_one_spelling_and_says_why_nothing_runs_there() {
    let (sandbox, project) = with_root_of_length(262);
    let prefixed = format!(r"\\?\{}", project.root_str());
    sandbox.configure(json!({"scan_roots": [sandbox.scan_root(), prefixed]}));
    assert_eq!(listed_roots(&sandbox), [project.root_str()]);
    muster_files::replace(&project.root().join("new.md"), b"new").unwrap();
    let run = muster_in(&sandbox, &project, &["run", "generic-cli", "echo", "--json"]);
    assert!(run.expect_code(1).stdout.contains("over 258 characters"));
}

#[test]
fn a_journal_is_written_beyond_260_characters() {
    // The first root is within the limit, and its journal is not.
    for (sandbox, project) in [245, 320].map(with_root_of_length) {
        add_ticket(&sandbox, project.root_str(), "Far down").expect_success();
        assert!(project.read("BOARD.md").contains("Far down"));
    }
}

#[test]
#[ignore = "needs the share that `cargo xtask test-windows` sets up"]
fn wine_a_project_on_a_share_is_listed_once_and_written() {
    let sandbox = Sandbox::new();
    let project = muster_tests::Workspace::create(r"\\nas\work\shop".into());
    sandbox.configure(json!({"scan_roots": [r"\\nas\work", r"\\?\UNC\nas\work\shop"]}));
    let roots = listed_roots(&sandbox);
    assert_eq!(roots.len(), 1, "{roots:?}");
    add_ticket(&sandbox, project.root_str(), "From afar").expect_success();
    assert!(project.read("BOARD.md").contains("From afar"));
}

#[test]
fn the_data_folder_is_in_the_roaming_profile() {
    let sandbox = Sandbox::new();
    let data = sandbox.home().join(r"AppData\Roaming\Muster");
    let shop = sandbox.workspace("shop");
    let mut command = sandbox.command(&sandbox.binaries().cli);
    command.env_remove("MUSTER_HOME").args(["-C", shop.root_str(), "run", "generic-cli", "echo"]);
    Process::start(&mut command).finish().expect_success();
    assert!(data.join("runs.sqlite").is_file());
}
