use std::fs;

use muster_tests::{Sandbox, Workspace};
use serde_json::json;

use super::{column, listed, listed_names};

fn rules(sandbox: &Sandbox, project: &Workspace) -> Vec<String> {
    column(&sandbox.muster(&["check", project.root_str(), "--json"]).json()["findings"], "rule")
}

#[test]
fn the_branch_is_shown_before_a_commit_and_when_detached() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.git(shop.root(), &["init"]);
    assert_eq!(listed(&sandbox)[0]["git"], json!({"branch": "main", "dirty": true}));
    sandbox.commit_all(shop.root());
    sandbox.git(shop.root(), &["switch", "--detach"]);
    let head = sandbox.git(shop.root(), &["rev-parse", "HEAD"]);
    assert_eq!(listed(&sandbox)[0]["git"], json!({"branch": head[..7], "dirty": false}));
}

#[test]
fn a_project_in_a_larger_repository_is_dirty_only_by_its_own_files() {
    let sandbox = Sandbox::new();
    let [api, _] = ["apps/api", "apps/api-docs"].map(|name| sandbox.workspace(name));
    sandbox.commit_all(&sandbox.scan_root());
    fs::write(api.root().join("new.txt"), "new").unwrap();
    sandbox.workspace("untracked/parent/tool");
    let dirty: Vec<_> = listed(&sandbox)
        .as_array()
        .unwrap()
        .iter()
        .map(|row| row["git"]["dirty"].clone())
        .collect();
    assert_eq!(dirty, [true, false, true]);
}

#[test]
fn a_linked_worktree_is_a_project_only_with_a_workspace_of_its_own() {
    let sandbox = Sandbox::new();
    let main = sandbox.workspace("main");
    fs::write(main.root().join(".gitignore"), ".saipen\n").unwrap();
    sandbox.commit_all(main.root());
    for name in ["../bare", "../own"] {
        sandbox.git(main.root(), &["worktree", "add", name]);
    }
    sandbox.workspace("own");

    assert_eq!(listed_names(&sandbox), ["main", "own"]);
    assert_eq!(listed(&sandbox)[1]["git"]["branch"], "own");
    let bare = sandbox.scan_root().join("bare");
    assert_eq!(
        sandbox.muster(&["check", bare.to_str().unwrap(), "--json"]).json()["root"],
        main.root_str()
    );
}

#[test]
fn rules_that_need_git_get_its_answers() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let git = |arguments: &[&str]| sandbox.git(shop.root(), arguments);
    sandbox.commit_all(shop.root());
    sandbox.git(sandbox.path(), &["init", "--bare", "remote"]);
    git(&["remote", "add", "origin", sandbox.path().join("remote").to_str().unwrap()]);
    git(&["push", "--set-upstream", "origin", "main"]);
    sandbox.commit_all(shop.root());
    let head = git(&["rev-parse", "--short", "HEAD"]);
    shop.replace(
        "LOG.md",
        "RUN: transition to BUILD",
        &format!("RUN: hunt -> clean @{}", head.trim()),
    );
    shop.set_state(&[("next_action", "\"RUN: confirm the push\"")]);
    shop.write("IDENTITY.md", format!("---\nproject_lineage: lineage-{}\n---\n", "a".repeat(32)));
    git(&[
        "update-index",
        "--add",
        "--cacheinfo",
        &format!("160000,{},.saipen/kitchen/clone", "1".repeat(40)),
    ]);

    let mut raised = rules(&sandbox, &shop);
    raised.sort();
    assert_eq!(raised, ["git.gitlink", "git.hunt-mark", "git.identity", "git.push-claim"]);

    sandbox.commit_all(shop.root());
    git(&["push"]);
    assert_eq!(rules(&sandbox, &shop), [""; 0]);
}

#[test]
fn a_damaged_repository_costs_only_the_branch() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.commit_all(shop.root());
    fs::write(shop.root().join(".git/index"), "damaged").unwrap();
    let run = sandbox.muster(&["list", "--json"]).expect_success();
    assert_eq!((&run.json()[0]["phase"], &run.json()[0]["git"]), (&json!("BUILD"), &json!(null)));
    assert!(run.stderr.contains("git cannot read the repository"), "{}", run.stderr);
}

#[cfg(unix)]
#[test]
fn a_repository_that_never_answers_is_given_up_on() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.git(shop.root(), &["init"]);
    assert!(
        sandbox.command("mkfifo").arg(shop.root().join(".git/index")).status().unwrap().success()
    );
    let run = sandbox.muster(&["list", "--json"]).expect_success();
    assert_eq!(column(&run.json(), "phase"), ["BUILD"]);
    assert!(run.stderr.contains("git did not answer within 10 s"), "{}", run.stderr);
}
