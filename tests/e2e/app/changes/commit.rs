use muster_tests::{Process, wait_until};

use super::*;

#[test]
fn only_the_ticked_files_are_committed() {
    let repository = busy();
    let selection = repository.tick(&["both", "gone", "removed", "new", "uncached", "fresh"]);
    repository.write("late", "appeared after the preview");
    let made =
        repository.app.commit_changes(&repository.root, &selection, "-x\n\n# kept\n").unwrap();

    assert_eq!(repository.git("log -1 --format=%H:%B"), format!("{}:-x\n\n# kept\n\n", made.id));
    assert_eq!(
        repository.git("show --format= --name-status"),
        "M\tboth\nA\tfresh\nD\tgone\nR100\told\tnew\nD\tremoved\nD\tuncached\n"
    );
    assert_eq!(repository.git("show HEAD:both"), "both again\n");
    assert_eq!(
        repository.status(),
        "A  added\n M edited\nM  staged\nMM undone\nAD vanished\n?? late\n?? uncached\n"
    );
    repository.commit(&repository.tick(&["undone", "vanished"])).unwrap();
    assert_eq!(
        repository.git("show HEAD:undone HEAD:vanished"),
        "undone as staged\nvanished as staged\n"
    );
}

#[test]
fn a_changed_file_or_a_moved_head_refuses_every_action() {
    let repository = busy();
    let (tracked, untracked) = (repository.tick(&["edited", "gone"]), repository.tick(&["fresh"]));
    let (head, status) = (repository.git("rev-parse HEAD"), repository.status());
    repository.write("edited", "EDITED AGAIN\n");
    repository.write("fresh", "FRESH\n");
    expect_refusal(repository.commit(&tracked), ErrorCode::StalePreview, "edited changed");
    expect_refusal(repository.revert(&tracked), ErrorCode::StalePreview, "edited changed");
    expect_refusal(repository.delete(&untracked), ErrorCode::StalePreview, "fresh changed");

    let selection = repository.tick(&["edited"]);
    repository.git("switch -c elsewhere");
    expect_refusal(repository.commit(&selection), ErrorCode::StalePreview, "HEAD");
    assert_eq!((repository.git("rev-parse HEAD"), repository.status()), (head, status));

    let selection = repository.tick(&["edited"]);
    repository.git("commit -m Other");
    expect_refusal(repository.commit(&selection), ErrorCode::StalePreview, "HEAD");
}

#[cfg(unix)]
#[test]
fn a_file_that_changes_while_git_reads_it_is_not_committed() {
    let repository = Repository::with(&[]);
    repository.write("file", "shown\n");
    repository.hook("meddle", "echo unseen > file; echo unseen");
    repository.write(".git/info/attributes", "file filter=meddle\n");
    repository.git("config filter.meddle.clean .git/hooks/meddle");
    expect_refusal(repository.commit(&repository.tick_all()), ErrorCode::StalePreview, "file");
    assert_eq!(repository.git("rev-list --count HEAD"), "1\n");
}

#[cfg(unix)]
#[test]
fn a_failure_has_gits_words_and_leaves_the_index_alone() {
    let repository = busy();
    let selection = repository.tick_all();
    let index = || fs::read(repository.root.join(".git/index")).unwrap();
    let before = index();
    let blank = repository.app.commit_changes(&repository.root, &selection, " \n");
    expect_refusal(blank, ErrorCode::Git, "needs a message");
    expect_refusal(repository.commit(&repository.tick(&[])), ErrorCode::Git, "no file");

    repository.hook("pre-commit", "echo 'found password=hunter2'; exit 1");
    expect_refusal(repository.commit(&selection), ErrorCode::Git, "found password=[REDACTED");
    repository.remove(".git/hooks/pre-commit");

    repository.write(".git/index.lock", "");
    expect_refusal(repository.commit(&selection), ErrorCode::Git, "index.lock");
    expect_refusal(repository.revert(&repository.tick(&["edited"])), ErrorCode::Git, "index.lock");
    assert_eq!(repository.changes().ways_back, []);
    repository.remove(".git/index.lock");

    fs::write(repository.sandbox.home().join(".gitconfig"), "[user]\nuseConfigOnly\n").unwrap();
    expect_refusal(repository.commit(&selection), ErrorCode::Git, "tell me who you are");
    assert_eq!(repository.git("rev-list --count HEAD"), "1\n");

    fs::remove_file(repository.sandbox.path().join("bin/git")).unwrap();
    expect_refusal(repository.commit(&selection), ErrorCode::Git, "git was not found");
    assert_eq!(index(), before);
}

#[cfg(unix)]
#[test]
fn what_a_hook_puts_in_is_reported() {
    let repository = Repository::with(&[]);
    repository.write("source", "source");
    repository.hook("pre-commit", "echo made > generated; git add generated");
    assert_eq!(repository.commit(&repository.tick_all()).unwrap().added_by_hooks, ["generated"]);
    assert_eq!(repository.status(), "");
}

#[test]
fn a_project_in_a_new_repository_commits_only_its_own_thousands() {
    let repository = Repository::unborn("mono", "mono/shop [1]");
    repository.write("../shop [1]-docs/page", "a neighbour");
    repository.git("add :/*-docs/page");
    (0..2000).for_each(|number| repository.write(&format!("pages/page-{number}.html"), ""));
    let selection = repository.tick_all();
    assert_eq!((selection.files.len(), &*selection.files[0].path), (2003, ".saipen/BOARD.md"));
    repository.commit(&selection).unwrap();
    assert_eq!(repository.status(), "A  \"shop [1]-docs/page\"\n");
    assert_eq!(repository.changes().files, []);
}

#[cfg(unix)]
#[test]
fn nothing_is_done_while_an_agent_runs() {
    let repository = busy();
    repository.revert(&repository.tick(&["gone"])).unwrap();
    let (sandbox, stop) = (&repository.sandbox, repository.sandbox.home().join("stop"));
    let work = ": > ~/started; until [ -e ~/stop ]; do /bin/sleep 0.1; done";
    let mut run = sandbox.command(&sandbox.binaries().cli);
    let run = Process::start(run.current_dir(&repository.root).args(["run", "generic-cli", work]));
    wait_until("the run to start", || sandbox.home().join("started").exists());

    let (edited, status) = (repository.tick(&["edited"]), repository.status());
    let outcomes = [
        repository.commit(&edited).map(drop),
        repository.revert(&edited),
        repository.delete(&repository.tick(&["fresh"])),
        repository.undo(),
    ];
    assert_eq!(outcomes.map(|it| it.unwrap_err().code), [ErrorCode::RunInProgress; 4]);
    assert_eq!(repository.status(), status);

    fs::write(stop, "").unwrap();
    run.finish().expect_success();
    repository.commit(&edited).unwrap();
}
