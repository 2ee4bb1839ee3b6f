use muster_agent::permissions::Category;
use serde_json::json;

use crate::{Project, assert_has, assert_lacks};

/// Makes a program that leaves `../ran` behind, and gives its path.
fn tripwire(project: &Project) -> String {
    project.script("../tripwire", "echo \"$@\" >> \"$HOME/ran\"; exit 1");
    project.path("../tripwire").display().to_string()
}

fn with_remote() -> Project {
    let project = Project::with_git();
    project.sh("git init -q --bare ../remote.git && git remote add origin ../remote.git");
    project
}

#[test]
fn a_change_is_seen_staged_committed_and_logged() {
    let project = Project::with_git();
    project.write("a.txt", "two\n");
    project.write("-n*", "odd\n");
    project.write("-né", "other\n");
    assert_eq!(project.ok("git_status", json!({})), "## main\n M a.txt\n?? -n*\n?? -né\n");
    assert_has(&project.ok("git_diff", json!({})), &["-one\n+two\n"]);
    assert_eq!(project.ok("git_diff", json!({"staged": true})), "No differences.");
    assert_eq!(project.ok("git_add", json!({"paths": ["-n*"]})), "add '-n*'\n");
    assert_has(&project.ok("git_diff", json!({"staged": true})), &["+odd"]);
    project.ok("git_commit", json!({"message": "--amend\n\nBody"}));
    project.ok("git_add", json!({}));
    project.ok("git_commit", json!({"message": "Third"}));
    project.refuses("git_commit", json!({"message": "None"}), "nothing to commit");
    project.ok("git_commit", json!({"message": "Empty", "allow_empty": true}));

    let log = |input| project.ok("git_log", input);
    assert_eq!(log(json!({})), project.sh("git log --date=short --format='%h %ad Ada: %s'"));
    assert_eq!(project.sh("git log --format=%s"), "Empty\nThird\n--amend\nFirst\n");
    assert_eq!(
        log(json!({"path": "a.txt", "max_count": 1, "one_line": true})),
        project.sh("git log --oneline -1 HEAD~")
    );
    let diff = project.ok("git_diff", json!({"base": "HEAD~3", "path": "a.txt"}));
    assert_has(&diff, &["+two"]);
    assert_lacks(&diff, &["+odd"]);
    project.sh("touch -t 203001010000 a.txt");
    assert_eq!(project.ok("git_diff", json!({})), "No differences.");
}

#[test]
fn a_branch_starts_where_it_is_told() {
    let project = Project::with_git();
    project.sh("git commit -qm Second --allow-empty");
    project.ok("git_create_branch", json!({"name": "old", "from_ref": "HEAD~", "checkout": false}));
    project.ok("git_create_branch", json!({"name": "fix/it"}));
    let branches = project.sh("git branch --format='%(HEAD)%(refname:short) %(subject)'");
    assert_eq!(branches, "*fix/it Second\n main Second\n old First\n");
    project.refuses("git_create_branch", json!({"name": "old"}), "already exists");
}

#[test]
fn a_push_is_scoped_to_its_remote_and_forced_only_with_a_lease() {
    let project = with_remote();
    let judged = |input| {
        let intent = project.intent("git_push", input);
        (intent.category, intent.scope)
    };
    assert_eq!(judged(json!({})), (Category::GitPush, "origin".into()));
    assert_eq!(
        judged(json!({"force": true, "remote": "fork"})),
        (Category::Dangerous, "fork".into())
    );
    project.ok("git_push", json!({}));
    project.sh("git commit -q --amend -m Other && git config remote.origin.push '+refs/heads/*:refs/heads/*'");
    project.refuses("git_push", json!({"branch": "main"}), "rejected");
    project.ok("git_push", json!({"force": true}));
    assert_eq!(project.sh("git -C ../remote.git log --format=%s main"), "Other\n");
    project.sh("git commit -qm Theirs --allow-empty && git push -q ../remote.git main && git reset -q HEAD~");
    project.refuses("git_push", json!({"force": true}), "stale info");
    project.sh("git init -q --bare folder && git switch -q --detach");
    project.refuses("git_push", json!({"remote": "folder"}), "no remote named folder");
    project.refuses("git_push", json!({}), "HEAD is detached");
}

#[test]
fn model_text_never_becomes_an_option_or_a_refspec() {
    let project = with_remote();
    for base in ["--output=written", "HEAD:a.txt"] {
        project.refuses("git_diff", json!({"base": base}), "must name a commit");
        project.refuses(
            "git_create_branch",
            json!({"name": "b", "from_ref": base}),
            "must name a commit",
        );
    }
    for text in ["--mirror", "+main", ":main", "main:other", "../remote.git", "a b", "*"] {
        project.refuses("git_push", json!({"branch": text}), "plain name");
        project.refuses("git_push", json!({"remote": text}), "plain name");
        project.refuses("git_create_branch", json!({"name": text}), "plain name");
    }
    assert_eq!(project.ok("git_log", json!({"path": "--output=written"})), "No commits.");
    assert!(!project.path("written").exists());
}

#[test]
fn reading_runs_nothing_that_the_repository_names() {
    let project = Project::with_git();
    let wire = tripwire(&project);
    project.write(".gitattributes", "a.txt diff=x filter=x\nb.txt filter=y\n");
    project.sh("echo b > b.txt && git init -q sub && cd sub && echo s > s && git add . && git commit -qm S && cd .. && git add . 2>&1 && git commit -qm Second");
    project.sh("git cat-file commit HEAD | sed '/^committer/a gpgsig -----BEGIN PGP SIGNATURE-----' | git hash-object -wt commit --stdin | xargs git update-ref HEAD");
    for key in [
        "core.fsmonitor",
        "core.pager",
        "diff.external",
        "diff.x.textconv",
        "diff.x.command",
        "filter.x.clean",
        "gpg.program",
    ] {
        project.sh(&format!("git config {key} {wire}"));
    }
    project.write(".git/more", format!("[filter \"y\"]\nprocess = {wire}\nrequired = true\n"));
    project.write("sub/.git/info/attributes", "* filter=z\n");
    project.sh(&format!("git config include.path more; git config log.showSignature true; git -C sub config filter.z.clean {wire}; cp {wire} .git/hooks/post-index-change"));
    project.sh(
        "echo two > a.txt; echo c > b.txt; echo t > sub/s; touch -t 203001010000 .gitattributes",
    );

    assert_has(&project.ok("git_status", json!({})), &[" M a.txt", " M b.txt"]);
    assert_has(&project.ok("git_diff", json!({})), &["-one\n+two\n"]);
    assert_has(&project.ok("git_log", json!({})), &["Second"]);
    assert!(!project.path("../ran").exists(), "{}", project.read("../ran"));
    project.sh(&format!("git config 'filter.a=b.clean' {wire}"));
    project.refuses("git_status", json!({}), "cannot be turned off");
    project.sh("git status; test -e ../ran");
}

#[test]
fn reading_stays_within_the_project() {
    let mut project = Project::new();
    project.write("a.txt", "a");
    let input = json!({"base": "../private/secret.txt", "path": "a.txt"});
    project.refuses("git_diff", input, "not a git repository");
    project.sh("git init -qb main && git config core.worktree \"$HOME\"");
    project.refuses("git_status", json!({}), "outside the project");
    project.sh("git config --unset core.worktree; mkdir sub; echo b > sub/b; git add .; git commit -qm Both; echo x > a.txt; git commit -qam Outer; echo y > a.txt; echo c > sub/b");
    project.host.root = project.path("sub");
    assert_eq!(project.ok("git_status", json!({})), "## main\n M b\n");
    assert_lacks(&project.ok("git_diff", json!({})), &["a.txt"]);
    assert_lacks(&project.ok("git_log", json!({})), &["Outer"]);
    assert_eq!(project.ok("git_add", json!({})), "add 'sub/b'\n");
}

#[test]
fn hooks_run_without_keys_and_not_at_all_when_confined() {
    let mut project = with_remote();
    project.set("ANTHROPIC_API_KEY", "plain");
    for hook in ["pre-commit", "pre-push", "post-checkout"] {
        project.script(
            &format!(".git/hooks/{hook}"),
            "echo \"hook says [$ANTHROPIC_API_KEY]\"; exit 1",
        );
    }
    let commit = json!({"message": "Second", "allow_empty": true});
    project.refuses("git_commit", commit.clone(), "hook says []");
    project.is_confined = true;
    for (tool, input) in [
        ("git_commit", commit),
        ("git_push", json!({})),
        ("git_create_branch", json!({"name": "b"})),
    ] {
        assert_lacks(&project.ok(tool, input), &["hook says"]);
    }
}

#[test]
fn a_confined_write_refuses_a_program_that_a_repository_names() {
    let mut project = with_remote();
    project.is_confined = true;
    let wire = tripwire(&project);
    project.sh("git init -q sub && cd sub && echo s > s && git add . && git commit -qm S");
    project.ok("git_add", json!({}));
    for (folder, key, tool, input) in [
        (".", "filter.x.clean", "git_add", json!({})),
        ("sub", "filter.x.clean", "git_add", json!({})),
        (".", "gpg.program", "git_commit", json!({"message": "m"})),
        (".", "remote.origin.receivepack", "git_push", json!({})),
    ] {
        project.sh(&format!("git -C {folder} config {key} {wire}"));
        project.refuses(tool, input, &format!("sets {key} to a program"));
        project.sh(&format!("git -C {folder} config --unset {key}"));
    }
    assert!(!project.path("../ran").exists());

    project
        .sh("for scope in global local; do git config --$scope filter.up.clean 'tr a-z A-Z'; done");
    project.write(".gitattributes", "a.txt filter=up\n");
    project.write("a.txt", "the user's own\n");
    project.ok("git_add", json!({}));
    assert_eq!(project.sh("git show :a.txt"), "THE USER'S OWN\n");
}
