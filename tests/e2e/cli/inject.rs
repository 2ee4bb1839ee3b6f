//! `muster inject`, as a person or a script runs it.

use std::fs;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use muster_tests::{Finished, HttpStandIn, Reply, Sandbox};
use serde_json::json;

use super::column;

const CLAUDE: &str = "home/.claude/CLAUDE.md";

/// Runs in the home folder.
fn inject(sandbox: &Sandbox, flags: &str) -> Finished {
    sandbox.muster(&["inject"].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>())
}

fn write(sandbox: &Sandbox, name: &str, text: &str) {
    let path = sandbox.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

fn read(sandbox: &Sandbox, name: &str) -> String {
    fs::read_to_string(sandbox.path().join(name)).unwrap()
}

#[test]
fn the_status_flag_exists_and_writes_nothing() {
    let sandbox = Sandbox::new();
    let rows = inject(&sandbox, "--status --tool codex --json").expect_success().json();
    let row = json!({
        "adapter": "codex", "name": "Codex", "scope": "global", "path": "~/.codex/AGENTS.md",
        "file_exists": false, "injected": false, "orphaned": false, "stale": false,
        "file_size_bytes": 0, "file_token_est": 0, "sap_devs_tokens": 0, "other_sections": [],
        "loaded": false, "reason": "not_injected", "explanation": null, "label": "not_found",
        "detected": false, "evidence": "observed", "old_prefix": null, "root": null,
        "file": sandbox.home().join(".codex").join("AGENTS.md"),
    });
    assert_eq!(rows, json!([row]));
    assert!(inject(&sandbox, "--status --json").stdout.starts_with("[\n  {\n    \"adapter\""));
    let entries = [sandbox.home(), sandbox.data_dir()].map(|it| fs::read_dir(it).unwrap().count());
    assert_eq!(entries, [0, 1]);
    assert_eq!(inject(&sandbox, "--status --tool aider --json").expect_success().json(), json!([]));
    let none = inject(&sandbox, "--status --tool aider").expect_success().stdout;
    assert_eq!(none, "No file-inject adapters found for the given scope/tool.\n");
}

#[test]
fn status_fails_with_uninstall_and_the_other_exclusions() {
    let sandbox = Sandbox::new();
    let with_status =
        ["uninstall", "dry-run", "sync", "no-sync", "stats"].map(|it| format!("--status --{it}"));
    let others = ["--sync --no-sync", "--sync --uninstall", "--no-sync --uninstall"];
    for flags in with_status.iter().map(String::as_str).chain(others) {
        assert!(inject(&sandbox, flags).expect_code(2).stderr.contains("cannot be used with"));
    }
    sandbox.muster(&["--dry-run", "inject", "--status"]).expect_code(2);
    assert!(inject(&sandbox, "--tool typo").expect_code(1).stderr.contains("claude-code, cline"));
}

#[test]
fn json_and_verbose_alone_succeed() {
    let answer = inject(&Sandbox::new(), "--json --verbose").expect_success().json();
    assert_eq!((&answer["ok"], &answer["changes"]), (&json!(true), &json!([])));
}

#[test]
fn the_table_is_in_english_or_german() {
    let sandbox = Sandbox::new();
    let block = |name: &str, words: usize| {
        let marker = |edge| format!("<!-- {name}:{edge}:Muster Context -->\n");
        format!("{}{}\n{}", marker("start"), "word ".repeat(words), marker("end"))
    };
    write(
        &sandbox,
        CLAUDE,
        &[block("muster", 130), block("cursor", 70), block("cursor", 76)].concat(),
    );
    let table =
        || inject(&sandbox, "--status --tool claude-code --verbose").expect_success().stdout;
    assert_eq!(
        table(),
        "Tool          Scope    File                  Status    Size   Tokens   Own%   Other sections\n\
         Claude Code   global   ~/.claude/CLAUDE.md   ✗ stale   2 KB   390      43%    cursor(2)\n"
    );
    sandbox.configure(json!({"locale": "de", "context_prefix": "sap-devs"}));
    assert_eq!(
        table(),
        "Tool          Geltungsbereich   Datei                 Status              Größe   Token   SAP%   Andere Abschnitte\n\
         Claude Code   global            ~/.claude/CLAUDE.md   ✗ nicht injiziert   2 KB    390     0%     muster(1), cursor(2)\n"
    );
}

#[test]
fn detected_tools_are_previewed_injected_and_uninstalled() {
    let sandbox = Sandbox::new();
    assert!(inject(&sandbox, "").expect_success().stdout.contains("No AI tool was detected"));
    write(&sandbox, CLAUDE, "Mine");
    let line = |effect: &str| format!("Claude Code: ~/.claude/CLAUDE.md: {effect}\n");
    let said = |flags| inject(&sandbox, flags).expect_success().stdout;

    let preview = said("--dry-run");
    assert!(preview.starts_with(&format!("[dry-run] {}", line("section added"))));
    assert!(preview.contains("\n+# Muster Context\n") && read(&sandbox, CLAUDE) == "Mine");
    assert_eq!([said(""), said("")], [line("section added"), line("already current")]);
    assert!(said("--status --tool claude-code").ends_with("   ✓ current\n"));
    let stats = said("--stats");
    let cells = |line: &str| {
        line.split("   ").map(str::trim).filter(|it| !it.is_empty()).collect::<Vec<_>>().join("|")
    };
    let [heading, row] = [2, 3].map(|number| cells(stats.lines().nth(number).unwrap()));
    assert_eq!(
        heading,
        "Adapter|Packs included|Tokens (approx)|Budget (bytes)|Verbosity|Format|Status"
    );
    assert!(
        row.starts_with("claude-code|saipen|~") && row.ends_with("|unconstrained|full|markdown")
    );

    assert!(said("--uninstall --dry-run").contains("\n-# Muster Context\n"));
    assert!(said("--uninstall").contains(&line("section removed")));
    assert_eq!(said("--uninstall"), "No injected content was found.\n");
    assert_eq!(
        (read(&sandbox, CLAUDE), fs::read_dir(sandbox.home()).unwrap().count()),
        ("Mine".into(), 1)
    );
}

#[cfg(unix)]
#[test]
fn an_unreadable_file_is_an_error_beside_the_other_rows() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    write(&sandbox, CLAUDE, "Mine");
    write(&sandbox, "home/.codex/AGENTS.md", "Mine");
    fs::set_permissions(sandbox.path().join(CLAUDE), PermissionsExt::from_mode(0o200)).unwrap();

    let injected = sandbox.muster_unprivileged(&["inject"]).expect_code(1);
    assert!(injected.stderr.contains("CLAUDE.md cannot be read: Permission denied"));
    let status = sandbox.muster_unprivileged(&["inject", "--status"]).expect_code(1);
    assert_eq!(status.stderr, injected.stderr);
    let lines: Vec<_> = status.stdout.lines().collect();
    assert!(lines[1].ends_with("✗ unreadable") && lines[3].ends_with("✓ current"), "{lines:#?}");
}

#[test]
fn the_fleet_shows_what_is_not_loaded_and_a_hiding_file_needs_a_yes() {
    let sandbox = Sandbox::new();
    let [large, small] = ["large", "small"].map(|name| sandbox.workspace(name));
    write(&sandbox, "projects/large/AGENTS.md", &"x".repeat(35_000));
    write(&sandbox, "projects/small/CLAUDE.md", "Mine");
    write(&sandbox, "home/.config/opencode/opencode.json", "{}");
    let run = |folder: &std::path::Path, more: &[&str]| {
        let start = ["-C", folder.to_str().unwrap(), "inject", "--project", "--tool", "codex"];
        sandbox.muster(&[&start, more].concat())
    };
    assert!(run(&large.root().join(".saipen"), &[]).expect_success().stderr.contains("--move-up"));
    let held = run(small.root(), &[]).expect_code(1).stderr;
    assert!(held.contains("stops OpenCode from reading") && held.contains("--yes"));
    assert!(!small.root().join("AGENTS.md").exists());
    run(small.root(), &["--yes"]).expect_success();

    let reasons =
        || column(&inject(&sandbox, "--status --all --tool codex --json").json(), "reason");
    assert_eq!(reasons(), ["not_injected", "past_limit", "null"]);
    let table = inject(&sandbox, "--status --all --tool codex").expect_success().stdout;
    assert!(
        table.contains("✓ current, but not loaded\n") && table.contains("large: Codex reads only")
    );
    run(large.root(), &["--move-up"]).expect_success();
    assert_eq!(reasons(), ["not_injected", "null", "null"]);
}

#[test]
fn sync_fetches_only_when_asked_and_falls_back_to_its_copy() {
    let is_up = Arc::new(AtomicBool::new(true));
    let serves = is_up.clone();
    let server = HttpStandIn::start(move |request, _| {
        let reply =
            |status, body: &str| Reply { body: body.into(), ..Reply::json(status, json!(0)) };
        Some(match request.path.as_str() {
            _ if !serves.load(SeqCst) => reply(503, ""),
            "/old" => reply(302, "").with_header("location", "/news"),
            _ => {
                reply(200, "<p>Rye is &amp; stays in.</p>").with_header("content-type", "text/html")
            }
        })
    });
    let sandbox = Sandbox::new();
    let line = format!("<!-- sync:fetch url=\"{}/old\" -->", server.url());
    write(&sandbox, "data/context/packs/news/context.md", &line);
    write(&sandbox, CLAUDE, "");
    let run = |flags| {
        let said = inject(&sandbox, flags).expect_success().stderr;
        (said, read(&sandbox, CLAUDE).contains("Rye is & stays in."))
    };
    assert_eq!(run("--no-sync"), (String::new(), false));
    for flags in ["--sync --dry-run", ""] {
        assert!(matches!(run(flags), (said, false) if said.contains("has no recent copy")));
    }
    assert!(matches!(run("--sync"), (said, true) if said.starts_with("Synced")));
    assert_eq!(run(""), (String::new(), true));
    is_up.store(false, SeqCst);
    assert!(matches!(run("--sync"), (said, true) if said.contains("503")));
}

#[test]
fn the_built_in_packs_steps_finish_a_ticket() {
    let sandbox = Sandbox::new();
    let project = super::initialized(&sandbox, "shop");
    let text = inject(&sandbox, "--tool clipboard").expect_success().stdout;
    assert!(text.starts_with("Muster Context\n") && !text.contains('`'));
    inject(&sandbox, "--tool claude-code").expect_success();
    let text = read(&sandbox, CLAUDE);
    let commands: Vec<_> = text.split('`').filter(|it| it.starts_with("muster ")).collect();
    let place = |word: &str| commands.iter().position(|it| it.contains(word)).unwrap();
    let steps = &commands[place("ticket start")..=place("ticket done")];
    for command in [commands[place("ticket add")]].iter().chain(steps).chain([&"muster check"]) {
        let quoted = command.split('"').zip([false, true].into_iter().cycle());
        let words = quoted
            .flat_map(|(it, whole)| if whole { vec![it] } else { it.split_whitespace().collect() });
        super::muster_in(&sandbox, &project, &words.skip(1).collect::<Vec<_>>()).expect_success();
    }
    assert_eq!(super::listed(&sandbox)[0]["tickets"]["DONE"], 1);
}
