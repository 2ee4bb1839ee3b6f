//! Present is not loaded, and a new file can hide an old one.

use muster_context::{Effect, Label, Reason, Request, WarningCode};

use crate::{END, Machine, START, effects, warnings};

#[test]
fn a_block_past_the_limit_is_current_but_not_loaded_until_it_moves_up() {
    let host = format!("\u{feff}---\na: 1\n---\n{}\n", "x".repeat(35_000));
    let machine = Machine::with(&[("AGENTS.md", &host)]);
    assert_eq!(warnings(&machine.inject("codex")), [(WarningCode::PastLimit, false)]);
    let row = machine.row("codex");
    assert_eq!(
        (row.label, row.loaded, row.reason),
        (Label::Current, false, Some(Reason::PastLimit))
    );
    let explanation = row.explanation.unwrap();
    assert!(
        ["32768 bytes", "--move-up", "project_doc_max_bytes"]
            .iter()
            .all(|it| explanation.contains(it))
    );
    assert!(machine.row("opencode").loaded, "the limit is Codex's alone");

    let move_up = || machine.apply(Request { move_up: true, ..machine.request("codex") });
    assert_eq!(
        [move_up(), move_up()].map(|it| effects(&it)),
        [[Effect::Updated], [Effect::Unchanged]]
    );
    assert!(machine.read("AGENTS.md").starts_with(&format!("\u{feff}---\na: 1\n---\n{START}\n")));
    assert!(machine.row("codex").loaded);
    machine.uninstall("codex");
    assert_eq!(machine.read("AGENTS.md"), host);
}

#[test]
fn the_limit_is_the_tools_own_setting_and_is_shared_with_parent_folders() {
    let mut machine = Machine::with(&[("AGENTS.md", "0123456789"), ("app/AGENTS.md", "mine\n")]);
    machine.root.push("app");
    machine.inject("codex");
    let end = 10 + machine.read("AGENTS.md").find(END).unwrap() - 1;
    let limit = |bytes: usize| format!("project_doc_max_bytes = {bytes}\n");
    for (bytes, loaded) in [(end, true), (end - 1, false), (0, false)] {
        machine.write("~/.codex/config.toml", limit(bytes));
        assert_eq!(machine.row("codex").loaded, loaded, "{bytes}");
    }
    machine.write(".codex/config.toml", limit(end));
    assert!(!machine.row("codex").loaded, "Codex does not trust the project");
    let trust = format!("[projects.'{}']\ntrust_level = 'trusted'", machine.root.display());
    machine.write("~/.codex/config.toml", limit(0) + &trust);
    assert!(machine.row("codex").loaded);

    machine.write("~/.codex/config.toml", trust.replace("'trusted'", "'untrusted'"));
    assert_eq!(machine.row("codex").reason, Some(Reason::Untrusted));

    machine.write("~/.codex/config.toml", "model = 'm'\nkey = 'secret");
    let error = machine.status("codex").errors.remove(0).to_string();
    assert!(error.contains("config.toml is not valid") && !error.contains("secret"), "{error}");
}

#[test]
fn windsurf_counts_characters() {
    for (count, loaded) in [(3000, true), (5000, false)] {
        let machine =
            Machine::with(&[("~/.codeium/windsurf/memories/global_rules.md", &"я".repeat(count))]);
        machine.apply(Request::default());
        assert_eq!(machine.global_row("windsurf").loaded, loaded);
    }
}

#[test]
fn an_override_hides_the_block() {
    let machine = Machine::with(&[("AGENTS.override.md", "mine")]);
    assert_eq!(warnings(&machine.inject("codex")), [(WarningCode::NotLoaded, false)]);
    let row = machine.row("codex");
    assert_eq!(row.reason, Some(Reason::Hidden));
    assert_eq!(row.explanation.unwrap(), "Codex reads AGENTS.override.md instead of AGENTS.md.");
}

#[test]
fn a_rule_without_its_front_matter_is_not_loaded() {
    let (machine, name) = (Machine::new(), ".cursor/rules/muster.mdc");
    machine.inject("cursor");
    machine.edit(name, "alwaysApply", "globs: *.rs\nalwaysApply");
    assert!(machine.row("cursor").loaded);
    machine.edit(name, "alwaysApply: true", "alwaysApply: false");
    assert_eq!(machine.row("cursor").reason, Some(Reason::FrontMatter));
    machine.inject("cursor");
    assert!(machine.row("cursor").loaded);
}

#[test]
fn aider_loads_only_what_its_settings_list() {
    let machine = Machine::new();
    machine.inject("aider");
    assert_eq!(machine.row("aider").reason, Some(Reason::NotListed));
    machine.write("~/.aider.conf.yml", "read: CONVENTIONS.md");
    assert!(machine.row("aider").loaded);
    for (listed, loaded) in [("[other.md]", false), ("[other.md, ./CONVENTIONS.md]", true)] {
        machine.write(".aider.conf.yml", format!("read: {listed}"));
        assert_eq!(machine.row("aider").loaded, loaded);
    }
}

#[test]
fn the_file_in_use_is_preferred_to_a_new_one_that_would_hide_it() {
    for (tool, name) in [
        ("claude-code", "AGENTS.md"),
        ("claude-code", ".claude/CLAUDE.md"),
        ("opencode", "CLAUDE.md"),
        ("zed", "GEMINI.md"),
        ("cline", ".clinerules"),
    ] {
        let machine = Machine::with(&[(name, "mine\n")]);
        assert_eq!(effects(&machine.inject(tool)), [Effect::SectionAdded]);
        assert_eq!((machine.row(tool).path.as_str(), machine.row(tool).loaded), (name, true));
    }
}

#[test]
fn a_file_that_claude_imports_gets_the_only_block() {
    let machine = Machine::with(&[
        ("AGENTS.md", "mine\n"),
        ("CLAUDE.md", "@AGENTS.md\n"),
        ("~/.claude/a", ""),
    ]);
    machine.inject("");
    assert_eq!(machine.read("CLAUDE.md"), "@AGENTS.md\n");
    assert!(machine.row("claude-code").loaded);
    machine.write("CLAUDE.md", "No import.\n");
    assert_eq!(machine.row("claude-code").label, Label::NotInjected);
}

#[test]
fn a_file_that_hides_rules_is_warned_of_and_for_a_detected_tool_held_back() {
    let machine = Machine::with(&[("CLAUDE.md", "mine\n")]);
    let plan = machine.scanner().plan(&machine.request("codex")).unwrap();
    assert_eq!(warnings(&plan), [(WarningCode::HidesRules, false); 2], "OpenCode and Zed");
    let message = &plan.changes[0].warnings[0].message;
    assert_eq!(message, "Creating AGENTS.md stops OpenCode from reading the rules in CLAUDE.md.");

    machine.write("~/.codex/config.toml", "project_doc_fallback_filenames = ['CLAUDE.md']");
    machine.refuses("codex", "consent");
    let plan = machine.apply(Request { consent: true, ..machine.request("codex") });
    assert_eq!(effects(&plan), [Effect::FileCreated]);
}

#[test]
fn a_file_that_holds_only_our_block_is_nobodys_rules() {
    let machine = Machine::new();
    machine.inject("claude-code");
    assert_eq!(warnings(&machine.inject("codex")), []);
}
