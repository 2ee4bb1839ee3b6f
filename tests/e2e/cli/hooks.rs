//! `muster hook`.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use muster_tests::{Finished, Sandbox, Workspace, reference_data};
use serde_json::{Value, json};

use super::{column, muster_in};

fn write(path: &Path, contents: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
}

fn override_of(project: &Workspace, name: &str) -> PathBuf {
    project.root().join(format!(".context/hooks/messages/{name}.txt"))
}

/// Expects exit code 0, and gives stdout and stderr.
#[track_caller]
fn feed(command: &mut Command, input: &[u8]) -> [String; 2] {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // It may have given up on the input already.
    child.stdin.take().unwrap().write_all(input).ok();
    let ended = child.wait_with_output().unwrap();
    assert_eq!(ended.status.code(), Some(0), "{command:?}: {ended:?}");
    [ended.stdout, ended.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

fn hook_run(sandbox: &Sandbox) -> Command {
    let mut command = sandbox.command(&sandbox.binaries().cli);
    command.args(["hook", "run"]);
    command
}

/// Claude Code, as far as its hooks can tell.
struct Session<'a>(&'a Sandbox, &'a Path);

impl Session<'_> {
    fn event(&self, name: &str, mut more: Value) -> Vec<u8> {
        more["transcript_path"] = json!(self.0.home().join("transcript.jsonl"));
        (more["hook_event_name"], more["session_id"], more["cwd"]) =
            (name.into(), "one".into(), json!(self.1));
        more.to_string().into()
    }

    /// What the model gets.
    #[track_caller]
    fn hear(&self, name: &str, more: Value) -> String {
        let [stdout, stderr] = feed(&mut hook_run(self.0), &self.event(name, more));
        assert_eq!(stderr, "");
        if stdout.is_empty() {
            return stdout;
        }
        let output = &serde_json::from_str::<Value>(&stdout).unwrap()["hookSpecificOutput"];
        assert_eq!(output["hookEventName"], name);
        output["additionalContext"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn edit(&self) -> String {
        self.hear("PostToolUse", json!({"tool_name": "Edit"}))
    }

    #[track_caller]
    fn prompt(&self) -> String {
        self.hear("UserPromptSubmit", json!({"prompt": "Go"}))
    }
}

#[track_caller]
fn assert_holds(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}

#[test]
fn a_message_is_listed_shown_overridden_and_reset() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    fs::create_dir(project.root().join("src")).unwrap();
    let below = project.root().join("src");
    let message = |line: &str| -> Finished {
        let start = ["-C", below.to_str().unwrap(), "hook", "message"];
        sandbox.muster(&start.into_iter().chain(line.split(' ')).collect::<Vec<_>>())
    };
    let (name, path) =
        ("check-context-size window", override_of(&project, "check-context-size/window"));
    let variables = "Template variables: {{.TokenCount}}, {{.Percentage}}";

    let shown = message(&format!("show {name}")).expect_success().stdout;
    let default =
        shown.strip_prefix(&format!("Source: embedded default\n{variables}\n\n")).unwrap();
    message(&format!("edit {name} --dry-run")).expect_success();
    assert_eq!(
        message(&format!("reset {name} --json")).expect_success().json()["code"],
        "UNCHANGED"
    );
    assert!(!project.root().join(".context").exists());

    assert_holds(
        &message(&format!("edit {name}")).expect_success().stdout,
        &["window.txt", variables],
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), default);
    write(&path, "\u{feff}\tAt {{.Percentage}}% {{.Typo}} \r\n");
    assert_holds(&message(&format!("edit {name}")).expect_code(1).stderr, &["already exists"]);
    let shown = message(&format!("show {name}")).expect_success();
    assert!(shown.stdout.starts_with("Source: user override (") && shown.stderr.contains("Typo"));
    assert!(shown.stdout.ends_with("\n\n\tAt {{.Percentage}}% {{.Typo}} \n"), "{shown:?}");
    assert_holds(
        &message(&format!("show {name} --preview")).stdout,
        &["│ \tAt 82% <no value> \n│ Context: "],
    );
    let row = "check-context-size       window               customizable     override\n";
    assert_holds(
        &message("list").stdout,
        &["Hook                     Variant              Category         Override\n", row],
    );
    let listed = message("list --json").json();
    assert_eq!(column(&listed, "has_override").iter().filter(|has| *has == "true").count(), 1);
    assert_eq!(listed[3]["template_vars"], json!(["PromptsSinceNudge"]));
    assert_eq!(listed[4]["template_vars"], json!([]));

    write(&path, "Fine\n{{range .All}}");
    assert_holds(&message(&format!("show {name}")).stderr, &["window.txt, line 2: {{range .All}}"]);
    message(&format!("reset {name} --dry-run")).expect_success();
    assert!(path.exists());
    message(&format!("reset {name}")).expect_success();
    assert_eq!(fs::read_dir(project.root().join(".context/hooks")).unwrap().count(), 0);

    for (name, code) in [("../x nudge", "NO_SUCH_HOOK"), ("check-persistence x", "NO_SUCH_VARIANT")]
    {
        assert_eq!(message(&format!("edit {name} --json")).expect_code(1).json()["code"], code);
    }
}

#[test]
fn hooks_are_installed_in_each_scope_and_leave_no_trace() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    let hook = |arguments: &[&str]| muster_in(&sandbox, &project, &[&["hook"], arguments].concat());
    let states = || column(&hook(&["status"]).json(), "state");
    let own = "{\r\n    \"env\": {\"API_TOKEN\": \"ghp_0123456789abcdefghijABCDEFGHIJ012345\"},\r\n    \"disableAllHooks\": true\r\n}";
    let in_project = project.root().join(".claude/settings.json");
    write(&in_project, own);

    let preview = sandbox.muster(&["-C", project.root_str(), "hook", "install", "--dry-run"]);
    assert_holds(&preview.stdout, &["+    \"hooks\": {", "hook run\"", "[REDACTED:", "--dry-run"]);
    assert_holds(&preview.stderr, &["disableAllHooks"]);
    assert_eq!(fs::read_to_string(&in_project).unwrap(), own);

    let local = project.root().join(".claude/settings.local.json");
    let user = sandbox.home().join(".claude/settings.json");
    for (flag, path) in [("--project", &in_project), ("--local", &local), ("--user", &user)] {
        assert_eq!(
            hook(&["install", flag]).expect_success().json()["changed_files"],
            json!([std::path::PathBuf::from_iter(path.components())])
        );
        assert_eq!(hook(&["install", flag]).expect_success().json()["code"], "UNCHANGED");
    }
    let installed = fs::read_to_string(&local).unwrap();
    let command = &serde_json::from_str::<Value>(&installed).unwrap()["hooks"]["SessionStart"][0]["hooks"]
        [0]["command"];
    write(&local, installed.replace(&command.to_string(), "\"/gone/muster hook run\""));
    assert_eq!(states(), ["installed", "outdated", "installed"]);
    hook(&["install", "--local"]).expect_success();
    assert_eq!(fs::read_to_string(&local).unwrap(), installed);
    hook(&["install", "--portable"]).expect_success();
    assert_holds(&fs::read_to_string(&in_project).unwrap(), &["\"muster hook run\""]);
    assert_eq!(states(), ["installed"; 3]);

    for flag in ["--project", "--local", "--user"] {
        assert_eq!(hook(&["uninstall", flag]).expect_success().json()["code"], "HOOKS_REMOVED");
    }
    assert_eq!(fs::read_to_string(&in_project).unwrap(), own);
    assert!(!local.exists() && !user.parent().unwrap().exists());

    write(&in_project, "{\n  \"hooks\": ");
    for verb in ["install", "uninstall"] {
        assert_holds(
            &hook(&[verb]).expect_code(1).stderr,
            &["settings.json is not valid JSON", "line 2"],
        );
    }
    assert_eq!(fs::read_to_string(&in_project).unwrap(), "{\n  \"hooks\": ");
}

#[test]
fn a_session_hears_of_each_thing_once() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    project.replace("BOARD.md", "needs: T-1", "needs: T-8");
    let session = Session(&sandbox, project.root());
    let start = || session.hear("SessionStart", json!({"source": "startup"}));
    assert_eq!(session.hear("PostToolUse", json!({"tool_name": "Edit", "agent_id": "sub"})), "");
    assert_holds(&session.hear("PostToolUse", json!({"tool_name": "Bash"})), &["Phase: BUILD"]);
    assert_holds(
        &start(),
        &[
            "│ Phase: BUILD\n│ Ticket: T-1 Add the basket page\n│ Next action: PHASE BUILD T-1\n│ Board: 1 DOING, 1 TODO",
            "│ Last event: E-3 RUN: transition to BUILD\n│ Conformance failures so far: 1.",
        ],
    );
    assert_eq!([session.prompt(), session.edit()], ["", ""]);

    project.replace(
        "BOARD.md",
        "## TODO\n",
        "## TODO\n- [ ] T-3 Bake | needs: T-9 | verify: baked\n",
    );
    let failure = session.edit();
    assert_holds(
        &failure,
        &["│ - .saipen/BOARD.md:7 ", "T-9", "(board.needs-dangling)", "`muster check`"],
    );
    assert!(!failure.contains("T-8") && session.edit().is_empty(), "{failure}");

    project.set_state(&[("human_note", "Use rye")]);
    assert_eq!(session.hear("PostToolUse", json!({"tool_name": "Bash", "agent_id": "sub"})), "");
    assert_holds(&session.edit(), &["verbatim", "│ Use rye\n", "muster note --clear"]);
    assert_eq!(session.prompt(), "");

    let usage =
        json!({"message": {"usage": {"input_tokens": 5, "cache_read_input_tokens": 169_995}}});
    write(&sandbox.home().join("transcript.jsonl"), format!("{usage}\n"));
    let window =
        |size: u64| json!({"tool_name": "Bash", "context_window": {"context_window_size": size}});
    assert_eq!([session.hear("PostToolUse", window(1_000_000)), session.prompt()], ["", ""]);
    assert_holds(
        &session.hear("PostToolUse", window(200_000)),
        &["85% full, at about 170000 tokens"],
    );

    write(&override_of(&project, "check-persistence/nudge"), "{{.PromptsSinceNudge}} prompts!");
    let told: Vec<_> = (4..=15).map(|_| session.prompt()).collect();
    assert_holds(&told[11], &["│ 15 prompts!\n│ Context: "]);
    assert_eq!(told[..11].concat(), "");

    write(&override_of(&project, "session-resume/summary"), "\n");
    write(&override_of(&project, "check-human-note/pending"), "{{.Note");
    let [stdout, _] = feed(&mut hook_run(&sandbox), &session.event("SessionStart", json!({})));
    let answer: Value = serde_json::from_str(&stdout).unwrap();
    assert_holds(answer["systemMessage"].as_str().unwrap(), &["pending.txt, line 1"]);
    assert!(stdout.contains("Use rye") && !stdout.contains("Phase"), "{stdout}");
    let switched_off = feed(
        hook_run(&sandbox).env("MUSTER_HOOKS", "off"),
        &session.event("SessionStart", json!({})),
    );
    assert_eq!(switched_off, ["", ""]);
}

#[test]
fn stale_and_large_instructions_are_pointed_out_in_any_folder() {
    let sandbox = Sandbox::new();
    let (folder, file) = (sandbox.path().join("plain"), sandbox.home().join(".claude/CLAUDE.md"));
    fs::create_dir(&folder).unwrap();
    sandbox.muster(&["inject", "--tool", "claude-code"]).expect_success();
    assert_eq!(Session(&sandbox, &sandbox.home()).hear("SessionStart", json!({})), "");

    write(&file, fs::read_to_string(&file).unwrap().replacen("-->\n", "-->\nOld words.\n", 1));
    write(&folder.join("CLAUDE.md"), "word ".repeat(12_000));
    let told = Session(&sandbox, &folder).hear("SessionStart", json!({}));
    assert_holds(&told, &["CLAUDE.md\n│ To renew it", "tokens of instructions"]);
}

#[test]
fn a_failing_hook_never_blocks_the_agent() {
    let sandbox = Sandbox::new();
    let project = sandbox.workspace("shop");
    let session = Session(&sandbox, project.root());
    let deep = "[".repeat(100_000);
    for input in [
        &b""[..],
        b"\xFF\0garbage",
        b"{",
        b"[]",
        b"null",
        b"{\"hook_event_name\": 7}",
        deep.as_bytes(),
    ] {
        let [stdout, stderr] = feed(&mut hook_run(&sandbox), input);
        assert!(stdout.is_empty() && stderr.contains("the input"), "{stdout}{stderr}");
    }
    sandbox.muster(&["hook", "run"]).expect_success();
    assert_eq!(
        session.hear("PreToolUse", json!({})) + &session.hear("NewInNextRelease", json!({})),
        ""
    );

    let start = session.event("SessionStart", json!({}));
    let is_served = |command: &mut Command| feed(command, &start)[0].contains("Phase: BUILD");
    for arguments in
        [&["--bogus"][..], &["extra", "--json"], &["-C"], &["-C", "/nowhere"], &["--dry-run"]]
    {
        assert!(is_served(hook_run(&sandbox).args(arguments)), "{arguments:?}");
    }
    sandbox.muster(&["--bogus", "value", "hook", "run"]).expect_code(1);
    assert_holds(&sandbox.muster(&["hook", "run", "--help"]).stdout, &["Usage"]);

    fs::write(sandbox.data_dir().join("config.json"), "{broken").unwrap();
    assert!(is_served(&mut hook_run(&sandbox)));
    let not_a_folder = sandbox.data_dir().join("config.json");
    assert!(is_served(hook_run(&sandbox).env("MUSTER_HOME", &not_a_folder)));
    let prompt = session.event("UserPromptSubmit", json!({}));
    let [stdout, stderr] = feed(hook_run(&sandbox).env("MUSTER_HOME", &not_a_folder), &prompt);
    assert!(stdout.is_empty() && stderr.contains("cannot be written"), "{stdout}{stderr}");

    project.write("STATE.md", b"\0\xFF\x01");
    fs::remove_file(project.file("BOARD.md")).unwrap();
    assert_holds(&session.edit(), &["BOARD.md", "STATE.md"]);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_recorded_events_are_answered_in_every_corpus_workspace() {
    let sandbox = Sandbox::new();
    let recorded = reference_data().join("fixtures/engines/claude-code.hook-inputs.jsonl");
    let recorded = fs::read_to_string(recorded).unwrap();
    for (index, project) in sandbox.copy_corpus().iter().enumerate() {
        // Their folder is not on this machine, so the hook's own is used.
        let mut answers = (recorded.lines()).map(|line| {
            feed(hook_run(&sandbox).current_dir(project.root()), line.as_bytes()).concat()
        });
        let first = answers.next().unwrap();
        assert!(first.contains("keeps its plan") && first.len() < 10_000, "{first}");
        assert_eq!(answers.take(if index == 0 { 5 } else { 0 }).collect::<String>(), "");
    }
}
