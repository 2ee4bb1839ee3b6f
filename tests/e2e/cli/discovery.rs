use std::fs;

use muster_tests::Sandbox;
use serde_json::json;

use super::{column, listed, listed_names};

#[test]
fn a_row_has_the_documented_shape() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.write("extensions/subs/saiwiki/STATE.md", "---\nphase: HUNT\n---\n");
    shop.write("extensions/subs/TEMPLATE/STATE.md", "---\nphase: PLAN\n---\n");
    let row = &listed(&sandbox)[0];
    let expected = json!({
        "name": "shop", "root": shop.root(), "phase": "BUILD", "task": "T-1",
        "next_action": "PHASE BUILD T-1", "blocker": "none", "log_events": 3, "git": null,
        "tickets": {"DOING": 1, "TODO": 1, "DONE": 0, "BLOCKED": 0},
        "verdict": "fail", "baseline": "7.225.0",
    });
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(row.get(key), Some(value), "{key}");
    }
    assert_eq!(column(&row["sub_agents"], "name"), ["saiwiki"]);
}

#[test]
fn a_remark_after_none_is_not_a_blocker() {
    let sandbox = Sandbox::new();
    for (name, blocker) in
        [("a", "none -- the smoke suite is slow"), ("b", "none of the keys work")]
    {
        sandbox.workspace(name).set_state(&[("blocker", blocker)]);
    }
    assert_eq!(column(&listed(&sandbox), "has_blocker"), ["false", "true"]);
}

#[test]
fn the_walk_finds_nested_projects_and_skips_what_it_should() {
    let sandbox = Sandbox::new();
    let found = [
        "outer",
        "outer/packages/inner",
        "scratchpad-app",
        "my-tmp/tool",
        "cache",
        "1/2/3/4/deepest",
    ];
    let skipped = [
        "outer/node_modules/pkg",
        ".hidden/dot",
        "$bin/dollar",
        "old/by-name",
        "x/by-path",
        "1/2/3/4/5/too-deep",
    ];
    for name in found.iter().chain(&skipped) {
        sandbox.workspace(name);
    }
    fs::create_dir_all(sandbox.scan_root().join("no-files/.saipen/tools")).unwrap();
    sandbox.configure(json!({"exclude_dirs": ["old", "", sandbox.scan_root().join("x/by-path")]}));

    assert_eq!(
        listed_names(&sandbox),
        ["cache", "deepest", "inner", "outer", "scratchpad-app", "tool"]
    );
}

#[test]
fn a_chosen_root_is_scanned_whatever_its_name() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace(".hidden/node_modules/tmp/shop");
    sandbox.configure(json!({"exclude_dirs": ["tmp"]}));
    for root in [project.root().parent().unwrap(), project.root(), &project.file("")] {
        let rows =
            sandbox.muster(&["list", root.to_str().unwrap(), "--json"]).expect_success().json();
        assert_eq!(column(&rows, "root"), [project.root_str()]);
    }
}

#[test]
fn roots_may_be_none_relative_or_under_the_tilde() {
    let sandbox = Sandbox::new();
    let own = muster_tests::Workspace::create(sandbox.home().join("code/shop"));
    sandbox.configure(json!({"scan_roots": []}));
    assert_eq!(listed(&sandbox), json!([]));
    let rows =
        sandbox.muster(&["-C", sandbox.home().to_str().unwrap(), "list", "code", "--json"]).json();
    assert_eq!(column(&rows, "root"), [own.root_str()]);
    sandbox.configure(json!({"scan_roots": ["~"]}));
    assert_eq!(column(&listed(&sandbox), "root"), [own.root_str()]);
}

#[cfg(unix)]
#[test]
fn links_neither_loop_nor_list_a_project_twice() {
    use std::os::unix::fs::symlink;
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (alias, endless) = (sandbox.path().join("alias"), sandbox.path().join("endless"));
    symlink(sandbox.scan_root(), shop.root().join("up")).unwrap();
    symlink(sandbox.scan_root(), &alias).unwrap();
    symlink(&endless, &endless).unwrap();
    sandbox.configure(json!({"scan_roots": [alias, endless, sandbox.scan_root(), shop.root()]}));

    let run = sandbox.muster(&["list", "--json"]).expect_success();

    assert_eq!(column(&run.json(), "root"), [shop.root_str()]);
    assert!(
        run.stderr.contains("endless") && run.stderr.contains("symbolic links"),
        "{}",
        run.stderr
    );
}

#[test]
fn a_missing_root_is_named_and_fails_only_when_alone() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let both = sandbox
        .muster(&["list", "absent", sandbox.scan_root().to_str().unwrap(), "--json"])
        .expect_success();
    assert_eq!(column(&both.json(), "name"), ["shop"]);
    assert_eq!(both.stderr, "warning: absent: this scan root does not exist\n");
    assert_eq!(sandbox.muster(&["list", "absent", "--json"]).expect_code(1).json(), json!([]));
}

#[test]
fn a_workspace_under_an_old_folder_name_is_pointed_out() {
    let sandbox = Sandbox::new();
    let old = sandbox.workspace("old");
    fs::rename(old.file(""), old.root().join(".vac")).unwrap();
    let warning = sandbox.muster(&["list"]).expect_success().stderr;
    assert!(warning.contains("keeps its state in .vac; rename that to .saipen"), "{warning}");
}

#[test]
fn text_output_is_a_plain_table_that_a_project_cannot_put_escapes_in() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop").set_state(&[("task", "\x1b[2Jgone")]);
    let text = sandbox.muster(&["list"]).expect_success().stdout;
    let words: Vec<_> = text.lines().nth(1).unwrap().split_whitespace().take(3).collect();
    assert_eq!(words, ["shop", "BUILD", "[2Jgone"]);
    assert!(!text.contains('\x1b'));
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_corpus_is_listed_whole_and_checked_as_the_validator_does() {
    let sandbox = Sandbox::new();
    let workspaces = sandbox.copy_corpus();
    let rows = listed(&sandbox);
    assert_eq!(rows.as_array().unwrap().len(), workspaces.len());
    for workspace in &workspaces {
        let expected: serde_json::Value =
            serde_json::from_slice(&fs::read(workspace.root().join("expected.json")).unwrap())
                .unwrap();
        let row =
            rows.as_array().unwrap().iter().find(|row| row["name"] == expected["name"]).unwrap();
        for key in ["phase", "task", "next_action", "blocker", "tickets", "log_events"] {
            assert!(
                expected[key].is_null() || row[key] == expected[key],
                "{key} of {}",
                row["name"]
            );
        }
        let code = sandbox.muster(&["check", workspace.root_str(), "--as", "7.225.0"]).code;
        assert_eq!(code, Some(i32::from(expected["verdict"] == "fail")), "{}", row["name"]);
    }
}
