//! Work that was not merged.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use muster_app::{App, ErrorCode, Surroundings};

use super::*;

fn a_week_later(desk: &Desk) -> App {
    App::open(Surroundings {
        home: Some(desk.sandbox.home()),
        data_dir: desk.sandbox.data_dir(),
        variables: Default::default(),
        clock: Arc::new(|| Timestamp::now() + SignedDuration::from_hours(7 * 24)),
    })
}

#[cfg(unix)]
#[test]
fn lost_work_an_edit_an_untracked_file_and_a_commit_survive_a_crash_and_a_week() {
    let gate = Gate::new();
    let commit = write("recipe.txt", "knead\n")
        .and_call("git_add", json!({}))
        .and_call("git_commit", json!({"message": "Add the recipe"}));
    let turns =
        vec![commit, swap("soup", "stew"), write("idea.txt", "plums\n"), done().held(&gate)];
    let desk = shop(crew_model([("Cook", turns)]));
    desk.git(&["config", "user.name", "Ann"]);
    desk.git(&["config", "user.email", "ann@example.invalid"]);
    let agent = desk.start(&GO);
    gate.wait_until_reached();
    agent.signal("KILL");
    agent.finish();

    // All that tidies up gets its chance: the system, git, and another run of the coordinator.
    let temp = desk.sandbox.path().join("temp");
    fs::remove_dir_all(&temp).and_then(|()| fs::create_dir(&temp)).unwrap();
    let a_week_ago = std::time::SystemTime::now() - std::time::Duration::from_secs(7 * 24 * 3600);
    for entry in walkdir::WalkDir::new(desk.sandbox.data_dir()) {
        fs::File::open(entry.unwrap().path()).unwrap().set_modified(a_week_ago).unwrap();
    }
    desk.git(&["worktree", "prune", "--expire", "now"]);
    desk.git(&["reflog", "expire", "--expire=now", "--all"]);
    desk.git(&["gc", "--prune=now"]);
    [Turn::text("[\"Rest\"]"), done(), done()].into_iter().for_each(|turn| desk.model.push(turn));
    desk.coordinate(0);

    let app = a_week_later(&desk);
    let work = json!(app.kept_work(None).unwrap())[0].take();
    assert_eq!(json!(desk.kept()), json!([work]));
    let (id, folder) = (id_of(&work), folder_of(&work));
    assert!(folder.starts_with(desk.sandbox.data_dir()));
    assert_eq!(work["state"], "interrupted");
    assert_eq!(each(&work["files"], "path"), json!(["idea.txt", "menu.txt", "recipe.txt"]));
    assert_eq!(
        desk.sandbox.git(&folder, &["show", "--format=%s", "--name-status"]),
        "Add the recipe\n\nA\trecipe.txt\n"
    );
    assert_mentions(
        &desk.worktrees(&["show", id]).expect_success().stdout,
        &["-soup", "+stew", "+plums"],
    );

    let losses =
        ["change to menu.txt", "new file idea.txt", "Add the recipe", "nothing was removed"];
    assert_mentions(&desk.worktrees(&["remove", id]).expect_code(1).stderr, &losses);
    desk.worktrees(&["remove", id, "--yes", "--dry-run"]).expect_success();
    fs::write(folder.join("idea.txt"), "pears\n").unwrap();
    let stale = app.remove_kept_work(id, work["fingerprint"].as_str().unwrap());
    assert_eq!(stale.unwrap_err().code, ErrorCode::StalePreview);

    assert_mentions(
        &desk.worktrees(&["merge", id]).expect_success().stdout,
        &["Merged 3 files", "Add the recipe"],
    );
    assert_eq!(desk.git(&["status", "--porcelain"]), " M menu.txt\n?? idea.txt\n?? recipe.txt\n");
    assert_eq!(desk.kept()[0]["files"], json!([]));
    desk.worktrees(&["remove", id, "--yes"]).expect_success();
    assert!(
        desk.kept().is_empty()
            && !folder.exists()
            && !desk.path(".git/worktrees").join(format!("muster-{id}")).exists()
    );
}

#[test]
fn damaged_work_is_listed_with_the_cause_and_never_removed_unasked() {
    let (desk, work) = with_kept_work(|_| ());
    let (id, own) = (id_of(&work), folder_of(&work).parent().unwrap().to_owned());
    let cases = [
        (own.join("work.json"), Some("{"), "is damaged"),
        (own.join("work.json"), Some(r#"{"format_version": 2}"#), "newer Muster"),
        (own.join("base/index"), None, "index"),
        (own.join("tree/.git"), Some("gitdir: /nowhere"), "git cannot read"),
    ];
    for (file, damage, cause) in cases {
        let sound = fs::read(&file).unwrap();
        damage.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
        assert_mentions(&desk.kept()[0]["problem"], &[cause]);
        assert_mentions(&desk.worktrees(&["merge", id]).expect_code(1).stderr, &[cause]);
        assert_mentions(&desk.worktrees(&["remove", id]).expect_code(1).stderr, &[cause]);
        fs::write(&file, sound).unwrap();
    }
    assert_eq!(desk.kept(), std::slice::from_ref(&work));
    for unknown in ["..", "", "nothing-1"] {
        assert_mentions(
            &desk.worktrees(&["remove", unknown, "-y"]).expect_code(1).stderr,
            &["no kept work"],
        );
    }
    let elsewhere =
        |flags: &[&str]| desk.sandbox.muster(&[&["worktrees", "--json"], flags].concat()).json();
    assert_eq!((elsewhere(&[]), elsewhere(&["--all"])), (json!([]), json!([work])));
}
