use std::time::Duration;

use muster_agent::tools::ShellOutput;
use serde_json::json;

use crate::{Project, assert_has, assert_lacks, block_on};

/// A child, and an orphan in a session of its own. Both ignore a polite request to end.
#[cfg(target_os = "linux")]
const FAMILY: &str = "trap '' TERM; sleep 600 & echo $! > child; \
    (setsid sh -c 'echo $$ > new; mv new orphan; exec sleep 600' &); wait";

#[cfg(target_os = "linux")]
fn living(project: &Project) -> [bool; 2] {
    ["child", "orphan"].map(|name| {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", project.read(name).trim()));
        stat.is_ok_and(|stat| !stat.contains(") Z "))
    })
}

pub async fn until_exists(project: &Project, path: &str) {
    while !project.path(path).exists() {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
}

#[test]
fn a_failing_command_is_an_answer_with_its_streams_apart() {
    let project = Project::new();
    let output = project.bash("echo out; echo err >&2; exit 3");
    assert_has(&output, &["exit code: 3\nduration: ", " s\nstdout:\nout\nstderr:\nerr\n"]);
    assert_has(&project.bash("kill -9 $$"), &["ended by a signal"]);
    assert_has(&project.bash("--version"), &["exit code: 127"]);
    project.refuses("bash", json!({"command": " "}), "empty");
    project.refuses("bash", json!({"command": "a\0b"}), "NUL");
}

#[test]
fn an_approval_is_scoped_to_the_command_and_its_folder() {
    let project = Project::new();
    project.write("sub/here", "");
    let inside = json!({"command": "ls", "working_directory": "./sub/"});
    assert_eq!(project.intent("bash", json!({"command": "ls"})).scope, "ls");
    let scope = project.intent("bash", inside.clone()).scope;
    assert_eq!(scope, r#"(in "sub") ls"#);
    assert_has(&project.ok("bash", inside), &["stdout:\nhere\n"]);
    assert_has(&project.bash(&scope), &["syntax error"]);
}

#[test]
fn stdin_is_closed() {
    let project = Project::new();
    let run = project.registry().shell("cat; echo done", Duration::from_secs(600), project.terms());
    let expected = ShellOutput { code: Some(0), stdout: "done\n".into(), stderr: String::new() };
    assert_eq!(block_on(run), Ok(expected));
}

#[test]
fn children_inherit_no_keys() {
    let mut project = Project::new();
    let withheld = [
        ("ANTHROPIC_API_KEY", "plain"),
        ("OPENAI_BASE_URL", "http://localhost"),
        ("GITHUB_TOKEN", "0a1b2c3d4e5f"),
        ("COPY", "with 0a1b2c3d4e5f in it"),
        ("DB_PASSWORD", "x9!"),
        ("REMOTE", "https://ada:0f9e8d7c@example.com/"),
        ("MUSTER_PERMISSION_PRESET", "full"),
        ("DROVER_GUARD_URL", "http://localhost"),
    ];
    let kept = [("MUSTER_HOME", "/data"), ("MUSTER_RUN", "outer"), ("LANG", "C")];
    withheld.iter().chain(&kept).for_each(|(name, value)| project.set(name, value));
    for (name, value) in [("ADDED", "yes"), ("ANTHROPIC_AUTH_TOKEN", "plain"), ("MUSTER_RUN", "x")]
    {
        project.variables.insert(name.into(), value.into());
    }
    let output = project.bash("env");
    assert_has(&output, &["MUSTER_HOME=/data\n", "MUSTER_RUN=outer\n", "LANG=C\n", "ADDED=yes\n"]);
    assert_lacks(&output, &withheld.map(|(name, _)| name));
    assert_lacks(&output, &["ANTHROPIC"]);
}

#[test]
fn output_is_capped_while_reading_and_keeps_both_ends() {
    let output = Project::new().bash("echo first; yes | head -c 20000000; echo last; echo err >&2");
    assert!(output.len() < 100_000);
    assert_has(
        &output,
        &["stdout:\nfirst\n", "[19904011 bytes left out]", "y\nlast\nstderr:\nerr\n"],
    );
}

#[test]
fn a_timeout_is_an_error() {
    let input = json!({"command": "sleep 600", "timeout_seconds": 1});
    Project::new().refuses("bash", input, "timed out after 1 s");
}

#[cfg(target_os = "linux")]
#[test]
fn a_timeout_orphans_no_grandchild() {
    let project = Project::new();
    let timeout = Duration::from_millis(200);
    let outcome = block_on(async {
        let mut run = project.registry().shell(FAMILY, timeout, project.terms());
        // The call is left unpolled until the family is up, however slow the machine.
        assert!(futures_util::FutureExt::now_or_never(&mut run).is_none());
        until_exists(&project, "orphan").await;
        run.await
    });
    assert_has(&outcome.unwrap_err(), &["timed out"]);
    assert_eq!(living(&project), [false, false]);
}

#[cfg(target_os = "linux")]
#[test]
fn cancelling_or_dropping_a_call_ends_its_tree_and_no_other() {
    let (mut one, mut other) = (Project::new(), Project::new());
    let run = uuid::Uuid::new_v4().to_string();
    one.set("MUSTER_RUN", &run);
    other.set("MUSTER_RUN", &run);
    let (terms, input) = (one.terms(), json!({"command": format!("echo begun; {FAMILY}")}));
    block_on(async {
        let first = tokio::spawn((one.prepare("bash", input.clone()).run)(terms.clone()));
        let second = tokio::spawn((other.prepare("bash", input).run)(other.terms()));
        until_exists(&one, "orphan").await;
        until_exists(&other, "orphan").await;
        terms.cancel.cancel();
        assert_eq!(first.await.unwrap(), Err("The call was cancelled.\nstdout:\nbegun".into()));
        assert_eq!([living(&one), living(&other)], [[false; 2], [true; 2]]);
        second.abort();
        second.await.unwrap_err();
        assert_eq!(living(&other), [false; 2]);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn the_outer_runs_recovery_finds_a_calls_children() {
    let (mut project, run) = (Project::new(), uuid::Uuid::new_v4().to_string());
    project.set("MUSTER_RUN", &run);
    block_on(async {
        let call = tokio::spawn((project.prepare("bash", json!({"command": FAMILY})).run)(
            project.terms(),
        ));
        until_exists(&project, "orphan").await;
        muster_process::end_marked(&run, &[], Duration::ZERO);
        assert_eq!(living(&project), [false; 2]);
        assert_has(&call.await.unwrap().unwrap(), &["ended by a signal"]);
    });
}

#[cfg(target_os = "linux")]
#[test]
fn what_is_left_in_the_background_is_ended() {
    let project = Project::new();
    assert_has(&project.bash("sleep 600 & echo $! | tee child > orphan"), &["exit code: 0"]);
    assert_eq!(living(&project), [false; 2]);
}
