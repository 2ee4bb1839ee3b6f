//! Finding a project's scripts, and running them in a stand-in terminal that really runs them.

use std::fs;
use std::path::{Path, PathBuf};

use muster_app::ErrorCode;
use muster_tests::{Sandbox, wait_for};
use serde_json::json;

use super::Running;

fn project(sandbox: &Sandbox, name: &str, files: &[(&str, &str)]) -> PathBuf {
    let root = sandbox.workspace(name).root().to_owned();
    for (path, text) in files {
        fs::create_dir_all(root.join(path).parent().unwrap()).unwrap();
        fs::write(root.join(path), text).unwrap();
    }
    root
}

fn labels(running: &Running, root: &Path) -> Vec<String> {
    running.app.quick_actions(root).unwrap().actions.into_iter().map(|it| it.label).collect()
}

#[track_caller]
fn run(running: &Running, root: &Path, label: &str) {
    let actions = running.app.quick_actions(root).unwrap().actions;
    let action = actions.iter().find(|action| action.label == label).expect("such an action");
    running.app.run_quick_action(root, &action.id).unwrap();
}

#[test]
fn every_file_offers_the_scripts_that_it_has() {
    let sandbox = Sandbox::new();
    let makefile = "CC := cc\nURL = http://x\n.PHONY: all\nall check: a.o\n\techo no: x\n%.o: %.c\nall: more\n";
    let files = [
        (
            "package.json",
            "\u{feff}{\"scripts\": {\"dev\": \"vite\", \"--prefix\": \"x\", \"odd\": 1}}",
        ),
        ("pnpm-lock.yaml", ""),
        ("Cargo.toml", "[workspace]"),
        ("go.mod", ""),
        ("Makefile", makefile),
        ("justfile", "set shell := ['sh']\n@serve port='80':\n  x\nship where:\n  x\n_own:\n"),
        ("CMakeLists.txt", ""),
        ("build/CMakeCache.txt", ""),
        ("Gemfile", ""),
        ("Rakefile", "task default: :spec\ntask :spec do\nend\n"),
        ("pyproject.toml", "[tool.pytest.ini_options]"),
        ("uv.lock", ""),
    ];
    let all = project(&sandbox, "all", &files);
    let files = [("package.json", "{"), ("CMakeLists.txt", ""), ("makefile", "all:")];
    let broken = project(&sandbox, "broken", &files);
    let files = [("package.json", r#"{"scripts": {"test": "x"}}"#), ("../yarn.lock", "")];
    let member = project(&sandbox, "mono/member", &files);
    sandbox.git(&sandbox.scan_root().join("mono"), &["init"]);
    let running = Running::start(&sandbox);

    assert_eq!(
        labels(&running, &all).join(", "),
        "pnpm run dev, cargo build, cargo test, go build ./..., go test ./..., make all, \
         make check, just serve, cmake --build build, bundle install, bundle exec rake default, \
         bundle exec rake spec, uv run pytest"
    );
    assert_eq!(labels(&running, &broken), ["make all"]);
    assert!(running.app.quick_actions(&broken).unwrap().problems[0].contains("is not JSON"));
    assert_eq!(labels(&running, &member), ["yarn run test"]);
}

#[test]
fn hostile_names_arrive_intact_and_run_nothing() {
    let sandbox = Sandbox::new();
    let script = "a'; : > pwned; \"$(: > pwned)\" `: > pwned` &";
    let package = json!({"scripts": {script: "true"}}).to_string();
    let root = project(&sandbox, r"it's a \ & $HOME", &[("package.json", &package)]);
    let command = r#"deploy "/My Files/it's here" 'a\b' && deploy second"#;
    sandbox.configure(json!({"custom_commands": [{"label": "Ship", "command": command}]}));
    sandbox.stand_in_terminal("xterm");
    ["npm", "deploy", "code"].into_iter().for_each(|name| sandbox.recorder(name));
    let (running, folder) = (Running::start(&sandbox), root.to_str().unwrap());

    run(&running, &root, &format!("npm run {script}"));
    assert_eq!(sandbox.wait_for_calls("npm", 1), [[folder, "run", script]]);
    assert_eq!(sandbox.wait_for_calls("prompt", 1), [[folder]], "a shell keeps the terminal open");
    run(&running, &root, "Ship");
    assert_eq!(
        sandbox.wait_for_calls("deploy", 2),
        [vec![folder, "/My Files/it's here", r"a\b"], vec![folder, "second"]]
    );
    running.app.open_terminal(&root).unwrap();
    assert_eq!(sandbox.wait_for_calls("prompt", 3), [[folder]; 3]);
    running.app.open_editor(&root).unwrap();
    assert_eq!(sandbox.wait_for_calls("code", 1), [[folder, folder]]);
    assert!(!root.join("pwned").exists());

    let invented = running.app.run_quick_action(&root, "script:deploy now");
    assert_eq!(invented.unwrap_err().code, ErrorCode::NoSuchAction);
    let stranger = running.app.open_terminal(&sandbox.home());
    assert_eq!(stranger.unwrap_err().code, ErrorCode::NoProject);
}

#[test]
fn the_settings_name_the_terminal_and_the_editor() {
    let sandbox = Sandbox::new();
    let root = project(&sandbox, "shop", &[]);
    ["gnome-terminal", "my term", "my editor"].into_iter().for_each(|name| sandbox.recorder(name));
    let running = Running::start(&sandbox);
    let mut calls = 0;
    for (setting, arguments) in [
        ("'my term' --title 'A B'", "--title,A B,-e"),
        ("'my term' -x", "-x"),
        ("'my term' run {command} --hold", "run"),
    ] {
        running.change(json!({"terminal_command": setting})).unwrap();
        running.app.open_terminal(&root).unwrap();
        calls += 1;
        let call = sandbox.wait_for_calls("my term", calls).pop().unwrap()[1..].join(",");
        assert!(call.starts_with(&format!("{arguments},/bin/sh,-c,")), "{call}");
        assert_eq!(call.ends_with(",--hold"), setting.ends_with("--hold"));
    }
    running.change(json!({"terminal_command": "gnome-terminal"})).unwrap();
    running.app.open_terminal(&root).unwrap();
    assert_eq!(sandbox.wait_for_calls("gnome-terminal", 1)[0][1..3], ["--", "/bin/sh"]);

    running.change(json!({"editor_command": "~/../bin/my\\ editor -n"})).unwrap();
    running.app.open_editor(&root).unwrap();
    assert_eq!(sandbox.wait_for_calls("my editor", 1)[0][1..], ["-n", root.to_str().unwrap()]);
}

#[test]
fn a_missing_or_failing_program_says_what_to_do() {
    let sandbox = Sandbox::new();
    let root = project(&sandbox, "shop", &[]);
    sandbox.script(&sandbox.path().join("bin/sulky"), "echo 'cannot open display' >&2; exit 1");
    let running = Running::start(&sandbox);

    let none = running.app.open_terminal(&root).unwrap_err().message;
    assert!(
        none.starts_with("No terminal was found") && none.contains("terminal_command"),
        "{none}"
    );
    let unclosed = running.change(json!({"editor_command": "'vi"})).unwrap_err();
    assert!(unclosed.message.contains("close every quote"), "{unclosed}");
    running.change(json!({"editor_command": "absent", "terminal_command": "sulky"})).unwrap();
    let missing = running.app.open_editor(&root).unwrap_err();
    assert_eq!(missing.code, ErrorCode::NoProgram);
    assert!(
        missing.message.contains("absent was not found")
            && missing.message.contains("editor_command")
    );

    running.app.open_terminal(&root).unwrap();
    let notice = wait_for("a notice", || running.app.snapshot().notices.pop());
    assert!(notice.detail.ends_with("cannot open display"), "{notice:?}");
}
