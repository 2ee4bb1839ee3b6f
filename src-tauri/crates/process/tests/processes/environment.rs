use std::fs;
use std::time::Duration;

use muster_process::{Environment, Program, Wiring, run_to_end};

use crate::{SYSTEM_PATH, all_of, executable, is_alive, shell, variables};

fn login(home: &std::path::Path, shell: &str, more: &[(&str, &str)]) -> Environment {
    let base = [("HOME", home.to_str().unwrap()), ("SHELL", shell), ("PATH", SYSTEM_PATH)];
    Environment::with_login_path(&variables(&[&base, more].concat()))
}

/// A shell that runs `startup` and then its last argument.
fn fake_shell(home: &std::path::Path, startup: &str) -> String {
    let script = format!("#!/bin/sh\n{startup}\nfor last; do :; done\neval \"$last\"\n");
    executable(home, "shell", script).to_str().unwrap().to_owned()
}

#[test]
fn an_agent_and_its_interpreter_are_found_through_the_rc_file() {
    let home = tempfile::tempdir().unwrap();
    let agent = executable(home.path(), "tools/agent", "#!/usr/bin/env agent-runtime\n");
    executable(home.path(), "tools/agent-runtime", "#!/bin/sh\necho \"running $1\"\n");
    fs::write(home.path().join(".bash_profile"), ". ~/.bashrc\n").unwrap();
    let rc = "case $- in *i*) ;; *) return;; esac\nprintf 'PATH=/banner'\nPATH=~/tools:$PATH\n";
    fs::write(home.path().join(".bashrc"), rc).unwrap();

    let environment = login(home.path(), "/bin/bash", &[]);
    assert_eq!(environment.problem(), None);
    assert!(!environment.get("PATH").unwrap().contains("banner"));
    let path = environment.find("agent").unwrap();
    assert_eq!(path, agent);
    let program = Program { path, environment, arguments: vec![], ..shell("", Wiring::NoInput) };
    assert_eq!(all_of(program.start().unwrap().output), format!("running {}\n", agent.display()));
}

#[test]
fn the_inherited_order_wins_only_in_a_terminal() {
    let home = tempfile::tempdir().unwrap();
    let shell = fake_shell(home.path(), "PATH=/login:/bin");
    let path = |more| login(home.path(), &shell, more).get("PATH").unwrap().to_owned();
    assert_eq!(path(&[]), "/login:/bin:/usr/bin");
    assert_eq!(path(&[("TERM", "linux")]), "/login:/bin:/usr/bin");
    assert_eq!(path(&[("TERM", "xterm")]), "/usr/bin:/bin:/login");
}

#[test]
fn a_hanging_shell_is_ended_with_its_children() {
    let home = tempfile::tempdir().unwrap();
    let shell = fake_shell(home.path(), "trap '' TERM; sleep 300 & echo $$ $! >ids; wait");
    let environment = login(home.path(), &shell, &[]);
    assert!(environment.problem().unwrap().ends_with("did not answer in 5 s"));
    assert_eq!(environment.get("PATH"), Some(SYSTEM_PATH));
    let ids = fs::read_to_string(home.path().join("ids")).unwrap();
    assert_eq!(ids.split_whitespace().map(is_alive).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn a_shell_that_fails_is_named_and_one_that_replaces_itself_is_asked_again() {
    let home = tempfile::tempdir().unwrap();
    let problem = |shell: &str| login(home.path(), shell, &[]).problem().map(str::to_owned);
    assert!(problem("/no/shell").unwrap().starts_with("the login shell /no/shell did not start"));
    let broken = problem(&fake_shell(home.path(), "echo 'bad rc' >&2; exit 3")).unwrap();
    assert!(broken.ends_with("did not print its PATH (exit status: 3; bad rc)"), "{broken}");
    assert_eq!(problem(&fake_shell(home.path(), "[ $1 = -i ] && exec true")), None);
    assert_eq!(problem(""), None);
}

#[test]
fn every_child_loses_the_bundle_and_the_probe_cannot_recurse() {
    let home = tempfile::tempdir().unwrap();
    let shell = fake_shell(home.path(), "env >seen");
    let bundled = [
        ("APPDIR", "/tmp/.mount_M"),
        ("APPIMAGE", "/opt/Muster.AppImage"),
        ("PATH", "/tmp/.mount_M/usr/bin:/usr/bin:/bin"),
        ("LD_LIBRARY_PATH", "/tmp/.mount_M/usr/lib:/tmp/.mount_Mine/lib:"),
        ("PYTHONHOME", "/tmp/.mount_M/usr/"),
        ("OWN", "a::b"),
    ];
    let environment = login(home.path(), &shell, &bundled);
    let child = run_to_end(environment.command("env"), Duration::from_secs(60)).unwrap().stdout;
    let probe = fs::read_to_string(home.path().join("seen")).unwrap();
    for printed in [&String::from_utf8(child).unwrap(), &probe] {
        let watched = |line: &&str| bundled.iter().any(|(name, _)| line.starts_with(name));
        let mut lines: Vec<_> = printed.lines().filter(watched).collect();
        lines.sort();
        assert_eq!(
            lines,
            ["LD_LIBRARY_PATH=/tmp/.mount_Mine/lib", "OWN=a::b", "PATH=/usr/bin:/bin"]
        );
    }

    fs::remove_file(home.path().join("seen")).unwrap();
    let inside: Vec<_> = probe.lines().filter_map(|line| line.split_once('=')).collect();
    assert_eq!(Environment::with_login_path(&variables(&inside)).problem(), None);
    assert!(!home.path().join("seen").exists());
}

#[test]
fn not_found_says_where_it_looked_and_nothing_relative_counts() {
    let folder = tempfile::tempdir().unwrap();
    let place = folder.path().to_str().unwrap();
    fs::write(folder.path().join("text"), "").unwrap();
    executable(folder.path(), "below/tool", "#!/bin/sh\n");
    let path = format!(".::/nowhere:bin:{place}");
    let environment = Environment::inherited(&variables(&[("PATH", &path)]));
    let problem = |name: &str| environment.find(name).unwrap_err().to_string();
    assert_eq!(problem("below"), format!("below was not found in /nowhere, {place}"));
    assert_eq!(problem("text"), format!("{place}/text is not executable"));
    assert!(problem("below/tool").ends_with("is neither a program's name nor an absolute path"));
    assert!(environment.find(&format!("{place}/below/tool")).is_ok());
}
