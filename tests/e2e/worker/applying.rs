//! Bringing a worker's changes into the project.

use std::fs::{self, File};
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;

use super::Machine;
use super::runs::{Home, assert_holds, id_of};

const LINES: &str = "one\ntwo\nthree\nfour\nfive\nsix\n";

#[test]
fn what_changed_here_meanwhile_is_merged_or_refused_and_never_lost() {
    let names = [
        "apart",
        "clash",
        "gone",
        "gone-but-edited",
        "file",
        "folder/a",
        "run.sh",
        "sub/a",
        "unsent.log",
    ];
    let (home, worker) = (Home::with(&names.map(|name| (name, LINES))), Machine::start());
    home.write(".gitignore", "*.log\n");
    let run = home.send(
        &worker,
        "echo there >>apart; echo there >>clash; rm -r gone gone-but-edited file folder .gitignore
         mkdir file .git; echo in >file/a; echo flat >folder; chmod +x run.sh; echo x >sub/new; echo x >unsent.log
         echo x >.git/config; echo x >.GIT.; ln -s run.sh link; echo >>.saipen/LOG.md; echo password=hunter22 >conf",
    );
    let (id, root, outside) = (id_of(&run), home.project.root(), home.sandbox.home().join("sub"));
    home.write("apart", format!("here\n{LINES}"));
    for name in ["clash", "gone-but-edited"] {
        home.write(name, format!("{LINES}here\n"));
    }
    let log = home.project.read("LOG.md");
    home.project.write("LOG.md", format!("\n{log}"));
    fs::rename(root.join("sub"), &outside).unwrap();
    symlink(&outside, root.join("sub")).unwrap();

    let expected = [
        ".GIT. refused",
        ".gitignore ready",
        ".saipen/LOG.md refused",
        "apart merges",
        "clash conflicts",
        "conf ready",
        "file ready",
        "file/a ready",
        "folder ready",
        "folder/a ready",
        "gone ready",
        "gone-but-edited refused",
        "link ready",
        "run.sh ready",
        "sub/new refused",
        "unsent.log refused",
    ];
    assert_eq!(home.standings(id), expected);
    assert!(!home.muster(&["runs", "diff", id]).stdout.contains("hunter22"));
    assert_holds(&home.muster(&["runs", "diff", id, "conf", "--reveal"]).stdout, &["hunter22"]);
    assert_holds(
        &home.muster(&["runs", "apply", id]).expect_code(1).stderr,
        &["Nothing was applied", "clash: The same lines"],
    );
    assert_holds(
        &home.muster(&["runs", "apply", id, "../x"]).expect_code(1).stderr,
        &["did not change ../x"],
    );
    home.muster(&["runs", "apply", id, "--skip-conflicts", "--dry-run"]).expect_success();
    assert_eq!(home.standings(id), expected);

    assert_eq!(
        home.muster(&["runs", "apply", id, "gone", "--json"]).json()["changed_files"],
        json!(["gone"])
    );
    assert_eq!((home.read("gone"), home.read("conf")), (None, None));
    home.muster(&["runs", "apply", id, "--skip-conflicts"]).expect_success();
    let texts = ["apart", "file/a", "folder", "link", "clash", "gone-but-edited", "unsent.log"]
        .map(|name| home.read(name).unwrap());
    let edited = format!("{LINES}here\n");
    assert_eq!(
        texts,
        [&format!("here\n{LINES}there\n"), "in\n", "flat\n", LINES, &edited, &edited, LINES]
    );
    assert_ne!(root.join("run.sh").metadata().unwrap().permissions().mode() & 0o100, 0);
    assert!(
        !outside.join("new").exists()
            && !root.join(".git").exists()
            && !root.join(".GIT.").exists()
    );

    home.muster(&["runs", "apply", id, "clash", "--mark-conflicts"]).expect_success();
    assert_holds(&home.read("clash").unwrap(), &["<<<<<<<", "here\n", "there\n"]);
    assert_eq!(
        home.muster(&["runs", "apply", id, "apart", "clash", "--json"]).json()["changed_files"],
        json!([])
    );
}

#[test]
fn protocol_files_are_applied_only_under_the_protocols_lock() {
    let (home, worker) = (Home::with(&[(".saipen/locks/core.lock", "")]), Machine::start());
    let run = home.send(&worker, "echo note >.saipen/notes.md");
    let lock = File::open(home.project.file("locks/core.lock")).unwrap();
    lock.lock().unwrap();
    assert_holds(
        &home.muster(&["runs", "apply", id_of(&run)]).expect_code(1).stderr,
        &["Another program is writing"],
    );
    lock.unlock().unwrap();

    let state = home.project.read("STATE.md");
    home.project.set_state(&[("saipen_version", "8")]);
    assert_holds(
        &home.muster(&["runs", "apply", id_of(&run)]).expect_code(1).stderr,
        &["Protocol 8"],
    );
    assert_eq!(home.read(".saipen/notes.md"), None);

    home.project.write("STATE.md", state);
    home.muster(&["runs", "apply", id_of(&run)]).expect_success();
    assert_eq!(home.project.read("notes.md"), "note\n");
}

#[test]
fn a_folder_that_took_a_files_place_on_both_sides_keeps_its_local_files() {
    let (home, worker) = (Home::with(&[("notes", "flat")]), Machine::start());
    let run = home.send(&worker, "rm notes; mkdir notes; echo there >notes/a");
    fs::remove_file(home.project.root().join("notes")).unwrap();
    home.write("notes/a", "here");

    home.muster(&["runs", "apply", id_of(&run), "--skip-conflicts"]).expect_success();

    assert_eq!(home.read("notes/a").unwrap(), "here");
}
