use std::fs;

use muster_agent::permissions::Category;
use serde_json::json;

use crate::{Project, assert_has};

const OUTSIDE: &str = "outside the project";

#[cfg(unix)]
#[test]
fn no_path_and_no_symlink_escapes() {
    let project = Project::new();
    let private = project.host.root.with_file_name("private");
    project.write("sub/a.txt", "a");
    project.write("../project-two/secret.txt", "hidden words\n");
    project.link("up", "..");
    project.link("far", &private);
    project.link("sub/chain", "../far");
    let absolute = private.to_str().unwrap();
    let sibling = format!("{}-two", project.host.root.display());
    for folder in [
        "../private",
        "sub/../../private",
        "none/../../private",
        "up/private",
        "far",
        "sub/chain",
        absolute,
        &sibling,
    ] {
        let (old, new) = (format!("{folder}/secret.txt"), format!("{folder}/deep/new.txt"));
        project.refuses("read_file", json!({"path": old}), OUTSIDE);
        project.refuses("file_info", json!({"path": old}), OUTSIDE);
        project.refuses(
            "edit_file",
            json!({"path": old, "old_string": "hidden", "new_string": ""}),
            OUTSIDE,
        );
        project.refuses("write_file", json!({"path": new, "content": "x"}), OUTSIDE);
        project.refuses("list_directory", json!({"path": folder}), OUTSIDE);
        project.refuses("glob", json!({"pattern": "*", "base_dir": folder}), OUTSIDE);
        project.refuses("glob", json!({"pattern": format!("{folder}/*")}), OUTSIDE);
        project.refuses("grep", json!({"pattern": "h", "path": folder}), OUTSIDE);
        project.refuses("bash", json!({"command": "ls", "working_directory": folder}), OUTSIDE);
        project.refuses("git_diff", json!({"path": old}), OUTSIDE);
        project.refuses("git_add", json!({"paths": [old]}), OUTSIDE);
        assert_has(&project.registry().read_text(&old).unwrap_err(), &[OUTSIDE]);
    }
    project.link("leaf", "../private/secret.txt");
    project.link("dangling", "../private/new.txt");
    project.refuses("read_file", json!({"path": "leaf"}), OUTSIDE);
    project.refuses("write_file", json!({"path": "dangling", "content": "x"}), OUTSIDE);
    assert_eq!(project.ok("grep", json!({"pattern": "hidden"})), "No matches.\n");
    assert_eq!(project.ok("glob", json!({"pattern": "**"})), "sub/a.txt\n");
    assert_eq!(project.sh("ls ../private; cat ../private/*"), "secret.txt\nhidden words\n");
}

#[cfg(unix)]
#[test]
fn a_symlink_swapped_in_after_the_check_leads_nowhere() {
    let project = Project::new();
    project.write("sub/secret.txt", "hidden words\n");
    project.write(".git/secret.txt", "hidden words\n");
    let write = || project.prepare("write_file", json!({"path": "sub/secret.txt", "content": "x"}));
    let read = project.prepare("read_file", json!({"path": "sub/secret.txt"}));
    let bash = project.prepare("bash", json!({"command": "ls", "working_directory": "sub"}));
    let (outward, inward) = (write(), write());
    project.sh("rm -r sub && ln -s ../private sub");
    for call in [read, bash, outward] {
        assert_has(&project.run(call).unwrap_err(), &["outside"]);
    }
    project.sh("rm sub && ln -s .git sub");
    assert_has(&project.run(inward).unwrap_err(), &["changed after"]);
    assert_eq!(project.sh("cat .git/* ../private/*"), "hidden words\n".repeat(2));
}

#[cfg(unix)]
#[test]
fn links_and_absolute_paths_within_the_project_work() {
    let project = Project::new();
    project.write("sub/a.txt", "one\n");
    project.link("near", "sub/a.txt");
    project.link("whole", project.path("sub"));
    project.link("../alias", "project");
    let alias = project.host.root.with_file_name("alias").join("near");
    for path in ["near".into(), "whole/../near".into(), project.path("whole/a.txt"), alias] {
        assert_eq!(project.ok("read_file", json!({"path": path})), "one\n");
    }
    project.ok("write_file", json!({"path": "near", "content": "two\n"}));
    assert!(project.path("near").is_symlink());
    assert_eq!(project.read("sub/a.txt"), "two\n");
}

#[test]
fn a_hard_link_is_not_written_through() {
    let project = Project::new();
    fs::hard_link(project.path("../private/secret.txt"), project.path("hard")).unwrap();
    project.ok("write_file", json!({"path": "hard", "content": "x"}));
    assert_eq!(project.read("../private/secret.txt"), "hidden words\n");
}

#[cfg(unix)]
#[test]
fn pipes_and_loops_never_hang_a_tool() {
    let project = Project::new();
    project.sh("mkfifo pipe .gitignore && ln -s loop loop && ln -s . again");
    project.refuses("read_file", json!({"path": "pipe"}), "not a file");
    project.refuses("write_file", json!({"path": "pipe", "content": "x"}), "not a file");
    project.refuses("write_file", json!({"path": "pipe/a", "content": "x"}), "cannot be written");
    project.refuses("grep", json!({"pattern": "a", "path": "pipe"}), "not a file");
    project.refuses("list_directory", json!({"path": "pipe"}), "not a folder");
    project.refuses("read_file", json!({"path": "loop"}), "loop of links");
    project.refuses("read_file", json!({"path": "a\0b"}), "NUL");
    assert_eq!(project.ok("grep", json!({"pattern": "a"})), "No matches.\n");
    assert_has(&project.ok("file_info", json!({"path": "pipe"})), &["kind: special"]);
}

#[cfg(unix)]
#[test]
fn a_write_to_what_runs_or_permits_is_dangerous_by_any_name() {
    let project = Project::new();
    project.sh("mkdir -p .git/hooks shared && ln -s .git/hooks tasks && ln -s shared .claude");
    let judged = |path: &str| {
        let intent = project.intent("write_file", json!({"path": path, "content": "x"}));
        (intent.category, intent.scope)
    };
    for path in [
        ".git/config",
        ".GIT/config",
        ".git. /config",
        "GIT~1/config",
        ".g\u{200c}it/config",
        "sub/.git",
        "sub/.claude/settings.json",
        ".drover/commands/a.md",
        ".mcp.json",
        "shared/settings.json",
    ] {
        assert_eq!(judged(path), (Category::Dangerous, path.into()));
    }
    assert_eq!(judged("tasks/pre-commit"), (Category::Dangerous, ".git/hooks/pre-commit".into()));
    for path in [".gitignore", ".github/ci.yml", "git/a", "shared-not/a"] {
        assert_eq!(judged(path), (Category::Write, String::new()));
    }
}

#[test]
fn a_project_kept_under_such_a_folder_is_still_ordinary() {
    let mut project = Project::new();
    project.write(".claude/worktrees/one/a.txt", "a");
    project.host.root = project.path(".claude/worktrees/one");
    let intent =
        project.intent("write_file", json!({"path": project.path("a.txt"), "content": "b"}));
    assert_eq!(intent.category, Category::Write);
}
