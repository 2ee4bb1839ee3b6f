use std::fs;

use serde_json::json;

use super::{Shop, assert_has, text};
use crate::cli::column;

#[cfg(unix)]
#[test]
fn runs_are_listed_newest_first_searched_and_exported() {
    let shop = Shop::new();
    assert_has(&shop.muster(&["runs"]).expect_success().stdout, &["No run yet"]);
    assert!(!shop.sandbox.data_dir().join("runs").exists());
    shop.shell(r"printf 'a wal%s here\n' rus").expect_success();
    shop.shell("exit 4").expect_code(1);
    let mill = shop.sandbox.workspace("mill");
    shop.sandbox
        .muster(&["-C", mill.root_str(), "run", "generic-cli", "echo WALRUS"])
        .expect_success();

    let listed = |flags: &[&str]| {
        shop.muster(&[&["runs", "--json"], flags].concat()).expect_success().json()
    };
    assert_eq!(column(&listed(&[]), "exit_code"), ["4", "0"]);
    assert_eq!(column(&listed(&["--all", "--search", "Walrus"]), "name"), ["mill", "shop"]);
    assert_eq!(column(&listed(&["--search", "failed"]), "exit_code"), ["4"]);
    let found = listed(&["--search", "walrus"]);
    assert_eq!(found[0]["found"]["excerpt"], "a walrus here");

    let id = text(&found[0]["id"]);
    let shown = shop.muster(&["runs", "show", id]).expect_success().stdout;
    assert_has(
        &shown,
        &[&format!("Run {id}: generic-cli in"), "access all", "\na walrus here\n", "Done."],
    );
    shop.muster(&["runs", "show", id, "--output", "saved.txt"]).expect_success();
    assert_eq!(fs::read_to_string(shop.project.root().join("saved.txt")).unwrap(), shown);
    assert_eq!(shop.muster(&["runs", "show", id, "--json"]).json()["transcript"], shown);
    for unknown in ["0000000000", "../runs"] {
        assert_eq!(
            shop.muster(&["runs", "show", unknown, "--json"]).expect_code(1).json()["code"],
            "NO_SUCH_RUN"
        );
    }
}

#[test]
fn a_projects_last_run_needs_you_until_it_is_looked_at() {
    let shop = Shop::new();
    let inbox = || shop.muster(&["inbox", "--json"]).expect_success().json();
    shop.shell("exit 0").expect_success();
    shop.shell("exit 4").expect_code(1);
    let items = inbox();
    assert_eq!(
        (column(&items, "kind"), &items[0]["run"]),
        (vec!["run".to_owned()], &shop.latest()["id"])
    );
    assert_eq!(items[0]["text"], "Failed. It exited with code 4.");
    assert_has(&shop.muster(&["inbox"]).stdout, &["run of generic-cli"]);
    shop.transcript();
    assert_eq!(inbox(), json!([]));
}

#[test]
fn only_the_newest_runs_of_each_project_are_kept() {
    let shop = Shop::new();
    shop.sandbox.configure(json!({"runs_kept": 2}));
    let mill = shop.sandbox.workspace("mill");
    shop.sandbox.muster(&["-C", mill.root_str(), "run", "generic-cli", "exit 0"]).expect_success();
    for code in 1..=4 {
        shop.shell(&format!("exit {code}"));
    }
    assert_eq!(
        column(&shop.muster(&["runs", "--all", "--json"]).json(), "exit_code"),
        ["4", "3", "0"]
    );
    assert_eq!(fs::read_dir(shop.sandbox.data_dir().join("runs")).unwrap().count(), 3);
}

#[test]
fn a_damaged_or_lost_history_is_rebuilt_and_a_later_one_is_left_alone() {
    let shop = Shop::new();
    shop.shell("echo one").expect_success();
    shop.shell("echo two").expect_success();
    let (before, database) = (shop.runs(), shop.sandbox.data_dir().join("runs.sqlite"));
    let lose = || {
        ["sqlite", "sqlite-wal", "sqlite-shm"]
            .map(|end| fs::remove_file(database.with_extension(end)).ok())
    };

    lose();
    assert_eq!(shop.runs(), before);
    lose();
    fs::write(&database, "not a database".repeat(100)).unwrap();
    let rebuilt = shop.muster(&["runs", "--json"]).expect_success();
    assert_eq!(rebuilt.json(), json!(before));
    assert_has(&rebuilt.stderr, &["was damaged", "runs.damaged-1.sqlite"]);
    assert_has(&shop.transcript(), &["\ntwo\n"]);

    rusqlite::Connection::open(&database).unwrap().pragma_update(None, "user_version", 99).unwrap();
    assert_has(&shop.shell("echo > ran").expect_code(1).stderr, &["from a later Muster"]);
    assert!(!shop.project.root().join("ran").exists());
}
