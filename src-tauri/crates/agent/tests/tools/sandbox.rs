use std::net::TcpListener;
use std::os::unix::net::UnixListener;

use muster_agent::tools::sandbox_problem;
use serde_json::json;

use crate::shell::until_exists;
use crate::{Project, assert_has, assert_lacks, block_on};

fn confined(mut project: Project) -> Project {
    project.is_confined = true;
    assert_eq!(sandbox_problem(&project.host), None);
    project
}

#[test]
fn only_the_project_is_written() {
    let project = confined(Project::with_git());
    project.write("../.cargo/bin/tool", "");
    let output = project
        .bash("echo new > b.txt && echo private > /tmp/t && cat /tmp/t && git status --short");
    assert_has(&output, &["exit code: 0", "private\n?? b.txt\n"]);
    assert_has(&project.bash("echo x > ~/.cargo/bin/tool"), &["Read-only file system"]);
    assert_lacks(&project.bash("touch ../left; cat /tmp/t"), &["private"]);
    assert_eq!(
        project.sh("ls -A . ..; cat b.txt"),
        ".:\n.git\na.txt\nb.txt\n\n..:\n.cargo\n.gitconfig\ndata\nprivate\nproject\nnew\n"
    );
    assert_has(&project.bash("grep CapEff /proc/self/status"), &["0000000000000000"]);
}

#[test]
fn what_runs_or_permits_cannot_be_changed_created_or_moved_aside() {
    let project = confined(Project::with_git());
    project.write(".saipen/STATE.md", "state");
    let look = || project.sh("ls -A; find . -type f -exec cksum {} + | sort");
    let before = look();
    for command in [
        "echo x > .git/hooks/pre-commit",
        "echo x >> .git/config",
        "echo x > .git/commondir",
        "mv .git aside",
        "echo x > .saipen/STATE.md",
        "ln .saipen/STATE.md hard",
        "mkdir -p .claude && echo x > .claude/settings.json",
        "rmdir .drover",
        "echo {} > .mcp.json",
    ] {
        assert_has(&project.bash(command), &["exit code: 1\n"]);
    }
    assert_eq!(look(), before);
}

#[test]
fn secrets_and_musters_data_are_out_of_sight_but_programs_are_not() {
    let mut project = confined(Project::new());
    project.host.data_dir = project.path("_data");
    for path in ["../.ssh/id", "../.cargo/credentials.toml", "_data/config.json"] {
        project.write(path, "hidden words\n");
    }
    project.script("../tools/greet", "echo hello");
    project.link("out", "../private");
    let home = project.host.variables["HOME"].clone();
    project.set("PATH", &format!("{home}/tools:{home}:{home}/project/out:/usr/bin:/bin"));
    let command = "greet; cat ~/.ssh/id ~/.cargo/credentials.toml ~/private/* out/* _data/*";
    let output = project.bash(command);
    assert_has(&output, &["hello"]);
    assert_lacks(&output, &["hidden words"]);
    project.is_confined = false;
    assert_eq!(project.bash(command).matches("hidden words").count(), 5);
}

#[test]
fn no_server_socket_or_process_outside_is_reached() {
    let mut project = confined(Project::new());
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = project.host.data_dir.join("socket");
    let _listener = UnixListener::bind(&socket).unwrap();
    let command = format!(
        "echo > /dev/tcp/127.0.0.1/{} && echo server; test -S {socket:?} && echo socket; test $(readlink /proc/self/ns/pid) = {:?} && echo processes",
        server.local_addr().unwrap().port(),
        std::fs::read_link("/proc/self/ns/pid").unwrap(),
    );
    assert_lacks(&project.bash(&command), &["stdout"]);
    project.is_confined = false;
    assert_has(&project.bash(&command), &["stdout:\nserver\nsocket\nprocesses\n"]);
}

#[test]
fn cancelling_ends_all_that_is_in_the_sandbox() {
    let project = confined(Project::new());
    let command = "setsid flock held sh -c 'touch begun; sleep 600' & wait";
    let (call, terms) = (project.prepare("bash", json!({"command": command})), project.terms());
    block_on(async {
        let running = tokio::spawn((call.run)(terms.clone()));
        until_exists(&project, "begun").await;
        terms.cancel.cancel();
        assert_has(&running.await.unwrap().unwrap_err(), &["cancelled"]);
    });
    assert_eq!(project.sh("flock -w 60 held ls -A"), "begun\nheld\n");
}

#[test]
fn a_linked_worktree_still_has_its_history() {
    let mut project = Project::with_git();
    project.sh("git worktree add -q ../data/tree");
    project.host.root = project.host.data_dir.join("tree");
    assert_has(&confined(project).bash("git log --format=%s"), &["stdout:\nFirst\n"]);
}

#[test]
fn without_a_sandbox_safe_shell_is_refused_not_faked() {
    let mut project = confined(Project::new());
    let refuses = |project: &Project, cause| {
        assert_has(&sandbox_problem(&project.host).unwrap(), &[cause]);
        project.refuses("bash", json!({"command": ": > ran"}), cause);
        assert!(!project.path("ran").exists());
    };
    project.sh("mkdir ../bin && ln -s /bin/bash ../bin");
    let home = project.host.variables["HOME"].clone();
    project.script("bin/bwrap", "exit 0");
    project.set("PATH", &format!("{home}/project/bin:{home}/bin"));
    refuses(&project, "Install the package bubblewrap");
    project
        .script("../bin/bwrap", "echo 'bwrap: No permissions to create a namespace' >&2; exit 1");
    refuses(&project, "No permissions to create a namespace");
    project.link(".claude", "bin");
    refuses(&project, ".claude is a link");
    project.host.root = home.into();
    refuses(&project, "whole home folder");
}
