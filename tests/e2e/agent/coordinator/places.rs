//! What a worker starts from.

use super::*;

#[test]
fn outside_a_repository_it_says_so_and_asks_the_model_nothing() {
    let desk = Desk::new([]);
    assert_mentions(
        &desk.agent(&GO).expect_code(2).stderr,
        &["is in no git repository", "git init"],
    );
    assert!(desk.model.requests().is_empty());
    let refused =
        Process::start(&mut desk.command(&["run", "generic-cli", "true", "--coordinator"]));
    assert_mentions(&refused.finish().expect_code(1).stderr, &["cannot be a coordinator"]);
}

#[test]
fn a_worker_starts_from_the_conversation_and_the_files_as_they_are_without_the_plan() {
    let gate = Gate::new();
    let status = Turn::call("saipen_status", json!({}));
    let meddling = write(".saipen/BOARD.md", "mine")
        .and_call("saipen_ticket", json!({"action": "start", "id": "T-1"}));
    let desk = shop(crew_model([(
        "Look",
        vec![status, meddling, write(".saipen/notes.md", "hm"), done().held(&gate)],
    )]));
    desk.model.push(Turn::text("It is a bakery.").after_thinking("Bread."));
    desk.agent(&["-p", "What is this?"]).expect_success();
    desk.write("menu.txt", "uncommitted\r\n");
    desk.write("new/idea.txt", "untracked\n");
    desk.write("secret.log", "ignored\n");
    desk.write("CLAUDE.md", "Always sift the flour.\n");
    let (marker, board) = (desk.sandbox.path().join("ran"), desk.project.read("BOARD.md"));
    desk.write(".git/info/attributes", "*.txt filter=spy\n");
    for key in ["filter.spy.clean", "filter.spy.smudge"] {
        desk.git(&["config", key, &format!("echo > {}", marker.display())]);
    }

    let agent = desk.start(&[&GO[..], &["--resume", "latest", "--json"]].concat());
    gate.wait_until_reached();
    let folder = folder_of(&desk.kept()[0]);
    assert!(folder.starts_with(desk.sandbox.data_dir()));
    assert_eq!(
        [text_at(&folder, "menu.txt"), text_at(&folder, "new/idea.txt")],
        ["uncommitted\r\n", "untracked\n"]
    );
    assert!(!folder.join("secret.log").exists() && !folder.join(".saipen/STATE.md").exists());
    let fleet =
        desk.sandbox.muster(&["list", desk.sandbox.path().to_str().unwrap(), "--json"]).json();
    assert_eq!(each(&fleet, "root"), json!([desk.project.root()]));
    let from_within =
        desk.sandbox.muster(&["-C", folder.to_str().unwrap(), "check", "--json"]).json();
    assert_eq!(from_within["root"], json!(desk.project.root()));
    gate.open();
    let result = agent.finish().expect_success().json();

    assert!(!marker.exists(), "a filter ran");
    assert_eq!(desk.project.read("BOARD.md"), board);
    assert!(!desk.path(".saipen/notes.md").exists());
    assert_eq!(result["workers"][0]["leftovers"], json!([".saipen/"]));
    assert_eq!(text_at(&folder, ".saipen/notes.md"), "hm");
    let last = desk.requests_for("Look").pop().unwrap();
    assert_mentions(&last["system"], &["Always sift the flour.", "one of several workers"]);
    let heard = [
        "It is a bakery.",
        "Add the basket page",
        "SAIPEN's own files",
        "no tool named `saipen_ticket`",
    ];
    assert_mentions(&last["messages"], &heard);
    assert_mentions(&desk.model.requests()[1]["messages"], &["It is a bakery.", "menu.txt"]);

    fs::remove_file(desk.path(".git/info/attributes")).unwrap();
    let status = desk.sandbox.git(&folder, &["status", "--porcelain"]);
    assert_eq!(status, " M menu.txt\n?? .saipen/notes.md\n?? CLAUDE.md\n?? new/\n");
}

#[test]
fn a_project_may_lie_below_the_top_of_a_repository_that_has_no_commit() {
    let desk = Desk::with_model(crew_model([("Stew", vec![swap("soup", "stew"), done()])]));
    desk.write("menu.txt", MENU);
    desk.sandbox.git(&desk.sandbox.scan_root(), &["init"]);
    assert_eq!(desk.coordinate(0)["workers"][0]["files"], json!(["menu.txt"]));
    assert_eq!(desk.read("menu.txt"), MENU.replace("soup", "stew"));
    assert_eq!(desk.git(&["for-each-ref"]), "");
    assert!(desk.kept().is_empty());
}

#[test]
fn a_project_may_hold_the_data_folder_which_no_worker_changes() {
    let meddling = write("own/agent/planted.json", "{}");
    let gate = Gate::new();
    let desk =
        shop(crew_model([("Stew", vec![swap("soup", "stew"), meddling, done().held(&gate)])]));
    let data_dir = desk.path("own");
    let desk = desk.with("MUSTER_HOME", data_dir.display());
    let agent = desk.start(&["--coordinator", "--access", "edit", "--json", "-p", "Refit"]);
    gate.wait_until_reached();
    // As a command of the worker's could.
    let folder = folder_of(&desk.kept()[0]);
    fs::create_dir(folder.join("own")).unwrap();
    fs::write(folder.join("own/planted.json"), "{}").unwrap();
    gate.open();

    let worker = agent.finish().expect_success().json()["workers"][0].take();
    assert_eq!(desk.read("menu.txt"), MENU.replace("soup", "stew"));
    assert_eq!((&worker["denied_calls"], &worker["leftovers"]), (&json!(1), &json!(["own/"])));
    assert!(!data_dir.join("planted.json").exists());
}

#[test]
fn a_project_may_itself_be_a_linked_worktree() {
    let desk = shop(crew_model([("Stew", vec![swap("soup", "stew"), done()])]));
    let linked = desk.sandbox.path().join("linked");
    desk.git(&["worktree", "add", linked.to_str().unwrap()]);
    desk.agent(&[&GO[..], &["-C", linked.to_str().unwrap()]].concat()).expect_success();
    assert_eq!(
        [text_at(&linked, "menu.txt"), desk.read("menu.txt")],
        [&MENU.replace("soup", "stew"), MENU]
    );
    assert_eq!(desk.git(&["worktree", "list"]).lines().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_confined_worker_writes_only_to_its_own_copy_and_leaves_submodules_alone() {
    let desk = shop(ScriptedModel::start([Turn::text("[\"Try\"]")]));
    let bubblewrap = desk.sandbox.path().join("bin/bwrap");
    std::os::unix::fs::symlink(which::which("bwrap").unwrap(), bubblewrap).unwrap();
    desk.write("inner/part.txt", "theirs\n");
    desk.sandbox.commit_all(&desk.path("inner"));
    desk.sandbox.commit_all(desk.project.root());
    let original = desk.path("menu.txt");
    let command = format!("echo Open > sign.txt; echo gone > '{}'", original.display());
    let turns = [Turn::call("bash", json!({"command": command})), done(), done()];
    turns.into_iter().for_each(|turn| desk.model.push(turn));

    desk.agent(&["--coordinator", "--preset", "unikernel", "-p", "Refit"]).expect_success();
    assert_eq!(desk.git(&["status", "--porcelain"]), "?? sign.txt\n");
    assert!(desk.kept().is_empty());
}
