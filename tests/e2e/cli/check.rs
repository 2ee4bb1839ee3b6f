use std::fs;

use muster_tests::Sandbox;
use serde_json::json;

use super::column;

#[test]
fn a_finding_has_the_documented_shape_and_fails_the_check() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    assert_eq!(
        sandbox.muster(&["check", shop.root_str(), "--strict", "--json"]).expect_success().json()["findings"],
        json!([])
    );
    shop.replace("BOARD.md", "needs: T-1", "needs: T-9");

    let checked = sandbox.muster(&["check", shop.root_str(), "--json"]).expect_code(1).json();

    assert_eq!((&checked["name"], &checked["verdict"]), (&json!("shop"), &json!("fail")));
    let finding = ["rule", "severity", "class", "file", "line", "clause"]
        .map(|key| column(&checked["findings"], key).join(" and "));
    assert_eq!(
        finding,
        ["board.needs-dangling", "fail", "decision", ".saipen/BOARD.md", "7", "CORE § 1.2"]
    );
    let text = sandbox.muster(&["check", shop.root_str()]).expect_code(1).stdout;
    assert!(text.contains(".saipen/BOARD.md:7  T-2 needs T-9"), "{text}");
}

#[test]
fn a_warning_fails_only_under_strict() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("STATE.md", "schema_version: 3\n", "");
    assert_eq!(
        sandbox.muster(&["check", shop.root_str(), "--json"]).expect_success().json()["verdict"],
        "warn"
    );
    sandbox.muster(&["check", shop.root_str(), "--strict"]).expect_code(1);
}

#[test]
fn a_release_can_be_imposed_on_a_newer_workspace() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[("saipen_version", "8"), ("attempt", "A-001"), ("phase", "'BUILD'")]);
    let own = sandbox.muster(&["check", shop.root_str(), "--json"]).expect_success().json();
    let imposed = sandbox
        .muster(&["check", shop.root_str(), "--as", "7.225.0", "--json"])
        .expect_code(1)
        .json();
    assert_eq!([&own["baseline"], &own["phase"]], ["8.1.1", "BUILD"]);
    assert_eq!([&imposed["baseline"], &imposed["phase"]], ["7.225.0", "'BUILD'"]);
}

#[test]
fn the_project_is_found_from_anywhere_inside_it() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let deep = shop.root().join("src/deep");
    fs::create_dir_all(&deep).unwrap();
    let (deep, state) = (deep.to_str().unwrap(), shop.file("STATE.md"));
    for arguments in
        [&["-C", deep, "check", "--json"][..], &["check", "--json", state.to_str().unwrap()]]
    {
        assert_eq!(sandbox.muster(arguments).expect_success().json()["root"], shop.root_str());
    }
}

#[test]
fn a_refusal_is_json_too_and_bad_usage_exits_2() {
    let sandbox = Sandbox::new();
    let refusal = sandbox.muster(&["check", "--json"]).expect_code(1).json();
    assert_eq!((&refusal["ok"], &refusal["code"]), (&json!(false), &json!("NO_PROJECT")));
    assert_eq!(
        sandbox.muster(&["-C", "absent", "list", "--json"]).expect_code(1).json()["code"],
        "NO_SUCH_FOLDER"
    );
    for arguments in [&["check", "--as", "9.0"][..], &["frobnicate"], &["search"], &[]] {
        assert_eq!(sandbox.muster(arguments).expect_code(2).stdout, "");
        assert_eq!(
            sandbox.muster(&[arguments, &["--json"]].concat()).expect_code(2).json()["code"],
            "USAGE"
        );
    }
}

#[test]
fn a_verdict_that_only_history_fails_is_explained() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let check = || sandbox.muster(&["-C", shop.root_str(), "check"]).expect_code(1).stdout;
    shop.replace("BOARD.md", "## DONE\n", "## DONE\n- [x] T-3 Closed without a proof\n");
    assert!(check().contains("Only history fails."), "{}", check());
    shop.set_state(&[("next_action", "carry on")]);
    assert!(!check().contains("Only history"));
}
