use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use serde_json::json;

use super::{LOG, Shop, assert_says};

#[test]
fn nothing_runs_before_approval_or_after_it_is_revoked() {
    let shop = Shop::new();
    shop.run(&["engine", "approve", "--dry-run"]).expect_success();
    let refusal = shop.refusal(&LOG);
    assert_says(&refusal, "ENGINE_NOT_APPROVED", "an engine");
    assert_eq!(refusal["remedy"], json!({"kind": "approve_engine", "home": shop.home}));

    shop.run(&["engine", "approve"]).expect_success();
    assert_eq!(shop.sandbox.settings()["approved_engines"], json!([shop.home]));
    shop.run(&LOG).expect_success();

    shop.run(&["engine", "revoke"]).expect_success();
    assert_eq!(shop.refusal(&LOG)["code"], "ENGINE_NOT_APPROVED");
    assert_says(&shop.refusal(&["engine", "revoke"]), "NO_ENGINE", "not approved");
    assert_eq!(shop.calls().len(), 1);
}

#[test]
fn an_approval_is_for_the_real_folder_and_not_for_a_link_to_it() {
    let shop = Shop::new();
    let (link, other) = (shop.project.root().join("engine"), shop.home.join("other"));
    symlink(&shop.home, &link).unwrap();
    shop.project.set_state(&[("saipen_home", "engine")]);
    assert_eq!(shop.run(&["engine", "approve"]).expect_success().json()["home"], json!(shop.home));

    fs::create_dir_all(other.join("tools")).unwrap();
    fs::write(other.join("tools/saipen.py"), "").unwrap();
    fs::remove_file(&link).unwrap();
    symlink(&other, &link).unwrap();
    assert_eq!(shop.refusal(&LOG)["remedy"]["home"], json!(other));
}

#[test]
fn without_an_engine_or_python_only_delegated_writes_are_refused() {
    let shop = Shop::approved();
    // A Python that the project supplies does not count.
    let planted = shop.project.root().join("python3");
    fs::write(&planted, "#!/bin/sh\n").unwrap();
    fs::set_permissions(planted, fs::Permissions::from_mode(0o755)).unwrap();
    let refusal = shop.run_with(&LOG, &[("PATH", ".:")]).expect_code(1).json();
    assert_says(&refusal, "ENGINE_UNAVAILABLE", "no Python");

    for (home, cause) in [
        ("\"\"", "has no saipen_home"),
        (r#""V:\\tools\\saipen""#, "is not on this machine"),
        (".", "holds no tools/saipen.py"),
    ] {
        shop.project.set_state(&[("saipen_home", home)]);
        assert_says(&shop.refusal(&LOG), "ENGINE_UNAVAILABLE", cause);
        assert_says(&shop.refusal(&["engine", "approve"]), "NO_ENGINE", cause);
        shop.run(&["ticket", "add", "Glaze", "--verify", "it shines"]).expect_success();
    }
    assert!(shop.calls().is_empty());
}

#[test]
fn a_dry_run_and_a_read_only_capability_run_nothing() {
    let shop = Shop::approved();
    let preview = shop.run(&[&LOG[..], &["--dry-run"]].concat()).expect_success().json();
    assert_says(&preview, "ENGINE_REQUIRED", "would run `checkpoint DEC \"use rye\"`");
    assert_eq!(preview["engine_commands"], json!([["checkpoint", "DEC", "use rye"]]));
    let refusal = shop.run_with(&LOG, &[("SAIPEN_CAPABILITY", "read-only")]).expect_code(1).json();
    assert_says(&refusal, "READ_ONLY", "SAIPEN_CAPABILITY");
    assert!(shop.calls().is_empty());
}

#[test]
fn an_engine_inside_the_project_is_not_run_for_an_agent_that_may_only_edit() {
    let mut shop = Shop::new();
    let inside = shop.project.root().join("engine");
    fs::rename(&shop.home, &inside).unwrap();
    shop.home = inside;
    shop.project.set_state(&[("saipen_home", "engine")]);
    shop.run(&["engine", "approve"]).expect_success();
    shop.sandbox.install_agent("claude", json!([{"run": ["muster", "log", "DEC", "use rye"]}]));

    let printed = shop.run(&["run", "claude-code", "--access", "edit", "Go on"]).stdout;
    assert!(printed.contains("this run could change it") && shop.calls().is_empty(), "{printed}");
    shop.run(&["run", "claude-code", "--access", "all", "Go on"]);
    assert_eq!(shop.calls().len(), 1);
}
