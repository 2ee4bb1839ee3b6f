use std::fs;
#[cfg(unix)]
use std::os::unix::fs::PermissionsExt;

use serde_json::{Value, json};

use super::{Shop, assert_has, claude_result, text};

fn prompt(call: &Value) -> &str {
    text(call["arguments"].as_array().unwrap().last().unwrap())
}

fn engine(shop: &Shop, id: &str) -> Value {
    let engines = shop.muster(&["engines", "--json"]).expect_success().json();
    engines.as_array().unwrap().iter().find(|engine| engine["id"] == id).unwrap().clone()
}

#[test]
fn engines_are_listed_with_a_version_or_a_way_to_install_them() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    let listed = shop.muster(&["engines", "--json"]).expect_success().json();
    let ids = [
        "claude-code",
        "codex",
        "aider",
        "gemini",
        "cline",
        "goose",
        "agy",
        "opencode",
        "generic-cli",
    ];
    assert!(
        ids.iter().all(|id| crate::cli::column(&listed, "id").contains(&id.to_string())),
        "{listed}"
    );

    let found = engine(&shop, "claude-code");
    assert_eq!(
        [&found["installed"], &found["path"], &found["version"]],
        [&json!(true), &json!(claude.path()), &json!("1.2.3")]
    );
    let missing = engine(&shop, "codex");
    assert_eq!(
        [&missing["installed"], &missing["path"], &missing["version"]],
        [&json!(false), &Value::Null, &Value::Null]
    );
    assert_has(&shop.muster(&["engines"]).stdout, &["1.2.3", "@openai/codex"]);
    assert_has(&shop.muster(&["doctor"]).stdout, &[&format!("{} 1.2.3", claude.path().display())]);
}

#[test]
fn a_missing_engine_is_refused_with_the_places_searched_and_no_run() {
    let shop = Shop::new();
    let refused = shop.muster(&["run", "codex", "--json"]).expect_code(1).json();
    assert_eq!(refused["code"], "ENGINE_MISSING");
    assert_has(
        text(&refused["message"]),
        &[shop.sandbox.path().join("bin").to_str().unwrap(), "@openai/codex"],
    );
    assert_has(
        &shop.muster(&["run", "cloud"]).expect_code(1).stderr,
        &["no engine named cloud", "claude-code"],
    );
    assert_eq!(shop.runs(), [] as [Value; 0]);
}

#[cfg(unix)]
#[test]
fn a_broken_program_is_a_failed_run_that_names_the_cause() {
    let shop = Shop::new();
    let program = shop.sandbox.path().join("bin/claude");
    fs::write(&program, "#!/no/such/node\n").unwrap();
    fs::set_permissions(&program, fs::Permissions::from_mode(0o755)).unwrap();
    assert_eq!(engine(&shop, "claude-code")["installed"], false);

    let run = shop.muster(&["run", "claude-code", "--json"]).expect_code(1).json();
    assert_eq!((&run["outcome"], &run["exit_code"]), (&json!("failed"), &Value::Null));
    assert_has(text(&run["reason"]), &["cannot start", "/no/such/node"]);
    shop.shell("exit 0").expect_success();
}

#[test]
fn an_awkward_prompt_arrives_whole_and_runs_nothing() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    for awkward in [
        "- fix it",
        "--dangerously-skip-permissions is a flag",
        "say \"hi\"\n$(echo > ran) `echo > ran`; echo > ran",
    ] {
        shop.muster(&["run", "claude-code", awkward, "--access", "read"]).expect_success();
        let call = claude.calls().pop().unwrap();
        let arguments = call["arguments"].as_array().unwrap();
        assert_eq!(arguments[arguments.len() - 2..], [json!("--"), json!(awkward)]);
        assert_eq!(call["folder"], shop.project.root_str());
    }
    assert!(!shop.project.root().join("ran").exists());
}

#[test]
fn the_access_level_is_explicit_and_never_more_than_was_asked() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    let cline = shop.sandbox.install_agent("cline", json!([]));
    // What the window last launched with must not reach a script.
    shop.sandbox.configure(json!({"default_access": "all"}));
    assert_has(&shop.muster(&["run", "claude-code"]).expect_success().stderr, &["access edit"]);
    assert_has(&claude.calls()[0]["arguments"].to_string(), &["acceptEdits"]);

    assert_has(&shop.muster(&["run", "cline", "go on"]).expect_code(1).stderr, &["read", "all"]);
    shop.muster(&["run", "generic-cli", "echo > ran", "--access", "read"]).expect_code(1);
    assert!(cline.calls().is_empty() && !shop.project.root().join("ran").exists());
    assert_has(&shop.muster(&["run", "generic-cli"]).expect_code(1).stderr, &["needs a command"]);
}

#[test]
fn the_default_instruction_continues_the_project() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    let told = |extra: &[&str]| {
        shop.muster(&[&["run", "claude-code"], extra].concat()).expect_success();
        prompt(&claude.calls().pop().unwrap()).to_owned()
    };
    shop.project.set_state(&[("human_note", "Use the blue button")]);
    let parts = [
        "Phase: BUILD",
        "T-1: Add the basket page",
        "the basket test passes",
        "Use the blue button",
    ];
    assert_has(&told(&[]), &parts);
    assert_has(&told(&["--ticket", "T-2"]), &["T-2: Take card payments"]);
    assert_has(
        &shop.muster(&["run", "claude-code", "--ticket", "T-9"]).expect_code(1).stderr,
        &["T-9 is not on the board"],
    );

    let protocol = shop.sandbox.path().join("saipen");
    fs::create_dir_all(protocol.join("saipen")).unwrap();
    fs::write(protocol.join("saipen/BOOT.md"), "# Boot\n").unwrap();
    shop.project.set_state(&[("saipen_home", protocol.to_str().unwrap())]);
    assert_has(
        &told(&[]),
        &["saipen continue\n", protocol.join("saipen/BOOT.md").to_str().unwrap()],
    );

    fs::create_dir(shop.sandbox.home().join(".claude")).unwrap();
    fs::write(
        shop.sandbox.home().join(".claude/CLAUDE.md"),
        "Mine\n\n<!-- SAIPEN:BEGIN -->\n<!-- SAIPEN:END -->\n",
    )
    .unwrap();
    assert_eq!(told(&[]), "saipen continue");
}

#[test]
fn overrides_apply_and_are_checked_at_launch() {
    let shop = Shop::new();
    let own = shop.sandbox.install_agent("my-claude", json!([]));
    let with = |overrides: Value| {
        shop.sandbox.configure(json!({"engine_overrides": {"claude-code": overrides}}));
        shop.muster(&["run", "claude-code", "say hello"])
    };
    with(
        json!({"path": own.path(), "extra_args": ["--model", "small"], "env": {"COLOUR": "blue"}}),
    )
    .expect_success();
    assert_has(
        &own.calls()[0]["arguments"].to_string(),
        &[r#""--model","small""#, r#""--","say hello"]"#],
    );
    assert_eq!(own.calls()[0]["variables"]["COLOUR"], "blue");

    let usual = shop.sandbox.install_agent("claude", json!([]));
    let faults = [
        (json!({"path": shop.sandbox.path().join("absent")}), "does not exist"),
        (json!({"path": "./claude"}), "is relative"),
        (json!({"path": shop.project.file("STATE.md")}), "is not a program"),
        (
            json!({"extra_args": ["--dangerously-skip-permissions"]}),
            "--dangerously-skip-permissions",
        ),
        (json!({"extra_args": "--model small"}), "engine_overrides cannot be"),
    ];
    for (overrides, cause) in faults {
        assert_has(&with(overrides).expect_code(1).stderr, &[cause]);
        shop.muster(&["doctor"]).expect_code(1);
    }
    assert_eq!((own.calls().len(), usual.calls().len()), (1, 0));
}

#[test]
fn a_dry_run_shows_the_command_and_starts_nothing() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    let preview =
        shop.muster(&["run", "claude-code", "--dry-run", "--trust"]).expect_success().stdout;
    assert_has(&preview, &["--permission-mode acceptEdits", "> Work on T-1: Add the basket page"]);
    let secret = shop.muster(&["run", "claude-code", "use password=hunter22", "--dry-run"]);
    assert!(!secret.expect_success().stdout.contains("hunter22"));
    assert!(claude.calls().is_empty() && !shop.sandbox.data_dir().join("runs").exists());
    assert_eq!(shop.sandbox.settings()["trusted_roots"], Value::Null);
}

#[test]
fn trusting_a_folder_is_left_to_the_user() {
    let shop = Shop::new();
    let gemini =
        shop.sandbox.install_agent_with_runs("gemini", &[json!([{"exit": 55}]), json!([])]);
    assert_has(&shop.muster(&["run", "gemini"]).expect_code(1).stderr, &["--trust"]);
    shop.muster(&["run", "gemini", "--trust"]).expect_success();
    shop.muster(&["run", "gemini"]).expect_success();
    let trusted = gemini
        .calls()
        .into_iter()
        .map(|call| call["arguments"].to_string().contains("--skip-trust"));
    assert_eq!(Vec::from_iter(trusted), [false, true, true]);
}

#[test]
fn a_run_is_resumed_in_its_own_conversation_and_with_its_access() {
    let shop = Shop::new();
    let init = json!({"json": {"type": "system", "subtype": "init", "session_id": "s-1"}});
    let claude = shop.sandbox.install_agent("claude", json!([init, claude_result(json!({}))]));
    let first =
        shop.muster(&["run", "claude-code", "--access", "read", "--json"]).expect_success().json();
    let id = text(&first["id"]);
    let second = shop
        .muster(&["run", "claude-code", "and now?", "--resume", id, "--json"])
        .expect_success()
        .json();
    assert_eq!((&second["resumes"], &second["access"]), (&first["id"], &json!("read")));
    assert_has(&claude.calls()[1]["arguments"].to_string(), &["--resume", "s-1", "and now?"]);

    shop.shell("exit 0").expect_success();
    let refused =
        shop.muster(&["run", "generic-cli", "true", "--resume", text(&shop.latest()["id"])]);
    assert_has(&refused.expect_code(1).stderr, &["cannot be resumed"]);
}

#[cfg(unix)]
#[test]
fn an_agent_finds_the_same_data_folder_when_its_variable_was_relative() {
    let sandbox = muster_tests::Sandbox::new();
    let shop = sandbox.workspace("shop");
    let mut command = sandbox.command(&sandbox.binaries().cli);
    command.current_dir(shop.root().join(".saipen")).env("MUSTER_HOME", "../../own");
    command.args(["run", "generic-cli", r#"test -f "$MUSTER_HOME/runs.sqlite""#]);
    muster_tests::Process::start(&mut command).finish().expect_success();
}

#[test]
fn a_headless_run_with_edit_access_records_work_in_its_own_project_only() {
    let shop = Shop::new();
    let mill = shop.sandbox.workspace("mill");
    let log = |root| json!({"run": ["muster", "-C", root, "log", "DEC", "The heron stays"]});
    let steps = json!([log(shop.project.root_str()), log(mill.root_str())]);
    shop.sandbox.install_agent("claude", steps);
    let is_logged =
        |project: &muster_tests::Workspace| project.read("LOG.md").contains("The heron stays");

    shop.muster(&["run", "claude-code", "--access", "edit"]);
    assert_eq!((is_logged(&shop.project), is_logged(&mill)), (true, false));
    assert_has(&shop.transcript(), &["may change only its own project"]);
    assert!(text(&shop.latest()["instruction"]).starts_with("Work on T-1: Add the basket page"));
}

#[cfg(unix)]
#[test]
fn an_agent_that_cannot_open_the_history_still_records_work_and_is_still_confined() {
    let shop = Shop::new();
    let mill = shop.sandbox.workspace("mill");
    let lock = shop.sandbox.data_dir().join("locks/history.lock");
    let work = r#"/bin/rm "$0" && /bin/mkdir "$0" || exit
        for root; do muster -C "$root" log DEC "The heron stays"; done
        /bin/rmdir "$0" && echo the lock was a folder"#;
    let step = json!({"run": ["/bin/sh", "-c", work, lock, shop.project.root(), mill.root()]});
    shop.sandbox.install_agent("claude", json!([step]));

    shop.muster(&["run", "claude-code", "--access", "edit"]);

    assert_has(&shop.transcript(), &["may change only its own project", "the lock was a folder"]);
    assert!(shop.project.read("LOG.md").contains("The heron stays"));
}
