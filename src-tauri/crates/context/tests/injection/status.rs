//! The rows of `inject --status`, and the functions behind their numbers.

use muster_context::{Label, OtherSection, Query, estimate_tokens, other_sections};

use crate::{END, Machine, START};

const CURSOR: &str = "<!-- cursor:start:Rules -->\none two three four\n<!-- cursor:end:Rules -->\n";

fn section(name: &str, tokens: usize) -> OtherSection {
    OtherSection { name: name.into(), tokens }
}

/// Exists, injected, orphaned, stale.
fn flags(machine: &Machine, tool: &str) -> ([bool; 4], Label) {
    let row = machine.row(tool);
    ([row.file_exists, row.injected, row.orphaned, row.stale], row.label)
}

#[test]
fn a_fresh_block_is_current_with_and_without_a_budget() {
    for budget in ["", "max_bytes: 30", "max_tokens: 8"] {
        let machine = Machine::new();
        machine.pack("a", "weight: 2", &"a".repeat(20));
        machine.pack("b", "weight: 1", &"b".repeat(20));
        machine.adapter(budget, "");
        assert_eq!(machine.inject("own").stats[0].trimmed, !budget.is_empty());
        assert_eq!(flags(&machine, "own"), ([true, true, false, false], Label::Current));
    }
}

#[test]
fn a_block_is_stale_after_a_pack_changes_and_the_diff_says_how() {
    let machine = Machine::new();
    machine.pack("bread", "", "Bake at six.");
    machine.inject("codex");
    let diff = || machine.scanner().stale_diff(Some(&machine.root), "codex", "AGENTS.md");
    assert_eq!(diff(), None);

    machine.pack("bread", "", "Bake at five.");

    assert_eq!(flags(&machine, "codex"), ([true, true, false, true], Label::Stale));
    assert!(diff().unwrap().ends_with("\n-Bake at six.\n+Bake at five.\n"));
}

#[test]
fn adjacent_markers_are_stale() {
    let machine = Machine::with(&[("AGENTS.md", &format!("{START}\n{END}"))]);
    assert_eq!(
        (machine.row("codex").label, machine.row("codex").sap_devs_tokens),
        (Label::Stale, 0)
    );
}

#[test]
fn a_missing_file_has_no_flags_and_no_numbers() {
    let machine = Machine::new();
    let row = machine.row("codex");
    assert_eq!(flags(&machine, "codex"), ([false; 4], Label::NotFound));
    assert_eq!((row.file_size_bytes, row.file_token_est, row.sap_devs_tokens), (0, 0, 0));
}

#[test]
fn a_start_marker_alone_is_orphaned() {
    let machine = Machine::with(&[("AGENTS.md", &format!("Mine\n{START}\nold\n"))]);
    assert_eq!(flags(&machine, "codex"), ([true, false, true, false], Label::Orphaned));
    assert!(machine.row("codex").explanation.unwrap().contains("line 2"));
}

#[test]
fn a_file_without_markers_is_not_injected() {
    let machine = Machine::with(&[("AGENTS.md", "Mine\n")]);
    assert_eq!(flags(&machine, "codex"), ([true, false, false, false], Label::NotInjected));
}

#[test]
fn the_tool_filter_leaves_one_row() {
    let machine = Machine::new();
    let tools =
        |tool| machine.status(tool).rows.into_iter().map(|it| it.adapter).collect::<Vec<_>>();
    assert_eq!(tools("gemini"), ["gemini"]);
    let all = "agents-md aider claude-code cline codex continue copilot cursor gemini goose opencode windsurf zed";
    assert_eq!((tools("").join(" "), machine.status("").errors), (all.into(), vec![]));
}

#[test]
fn the_other_scope_leaves_none() {
    let status = Machine::new().scanner().status(None, &Query { tool: Some("aider".into()) });
    assert_eq!(status.rows, []);
}

#[test]
fn an_existing_whole_file_is_injected() {
    let row = Machine::with(&[(".cursor/rules/muster.mdc", "one two three four")]).row("cursor");
    assert_eq!((row.injected, row.stale, row.sap_devs_tokens), (true, true, 5));
}

#[test]
fn a_cursor_block_beside_ours_is_one_other_section() {
    let machine = Machine::with(&[("AGENTS.md", CURSOR)]);
    machine.inject("codex");
    assert_eq!(machine.row("codex").other_sections, [section("cursor", 5)]);
}

#[test]
fn a_known_file_has_known_numbers() {
    let text = format!("one two\n{START}\na b c d e f g h i j\n{END}\n");
    let row = Machine::with(&[("AGENTS.md", &text)]).row("codex");
    assert_eq!((row.file_size_bytes, row.file_token_est, row.sap_devs_tokens), (100, 26, 13));
}

#[test]
fn an_unreadable_target_gives_an_error_and_the_other_rows() {
    let machine = Machine::with(&[("GEMINI.md/inside", ""), ("AGENTS.md", "Mine")]);
    let status = machine.status("");
    let label = |tool| status.rows.iter().find(|row| row.adapter == tool).unwrap().label;
    assert_eq!((label("gemini"), label("codex")), (Label::Unreadable, Label::NotInjected));
    let [error] = status.errors.try_into().unwrap();
    assert!(error.to_string().ends_with("GEMINI.md is a folder, pipe or device, not a file"));
}

#[test]
fn append_mode_warns_and_is_never_written() {
    let machine = Machine::with(&[("OWN.md", "Mine")]);
    machine.adapter("", "mode: append");
    let warning = "muster warning: OWN.md uses append mode — injection state cannot be determined";
    assert_eq!(
        (machine.status("own").rows, machine.status("own").warnings),
        (vec![], vec![warning.into()])
    );
    machine.refuses("own", "append mode");
    assert_eq!(
        (machine.uninstall("own").warnings.len(), machine.read("OWN.md")),
        (1, "Mine".into())
    );
}

#[test]
fn the_estimate_is_thirteen_tokens_to_ten_words() {
    let texts =
        ["", " \n", "one", "a b\tc\r\nd\x0be", " один\u{a0}два три четыре ", &"word ".repeat(100)];
    assert_eq!(texts.map(|text| estimate_tokens(text.as_bytes())), [0, 0, 1, 6, 5, 130]);
}

#[test]
fn a_scan_with_no_block_finds_none() {
    assert_eq!(other_sections(b"<!-- a note: start: here -->\nText", "muster"), []);
}

#[test]
fn a_scan_finds_a_foreign_block_and_not_the_comment_before_it() {
    let text = format!("<!-- note -->{CURSOR}<!-- open:start:Never closed -->\nmore words");
    assert_eq!(
        other_sections(text.as_bytes(), "muster"),
        [section("cursor", 5), section("open", 0)]
    );
}

#[test]
fn a_scan_leaves_out_our_own_block() {
    assert_eq!(other_sections(format!("{START}\nwords\n{END}\n").as_bytes(), "muster"), []);
}

#[test]
fn saipens_block_is_another_section_and_is_never_edited() {
    let saipen = "<!-- SAIPEN:BEGIN -->\n## saipen protocol (global)\n<!-- SAIPEN:END -->\n";
    let machine = Machine::with(&[("AGENTS.md", saipen)]);
    machine.inject("codex");
    assert!(machine.read("AGENTS.md").starts_with(saipen));
    assert_eq!(machine.row("codex").other_sections, [section("SAIPEN", 5)]);

    machine.write("AGENTS.md", format!("{START}\n{saipen}{END}\n"));
    machine.refuses("codex", "SAIPEN's block between our markers");
}

#[test]
fn a_variable_moves_a_tools_folder() {
    let mut machine = Machine::with(&[("../elsewhere/AGENTS.md", "Mine")]);
    assert!(!machine.global_row("codex").detected);
    let folder = machine.path("../elsewhere");
    machine.options.environment.set("CODEX_HOME", folder.to_str().unwrap());
    let row = machine.global_row("codex");
    assert_eq!(
        (row.path.as_str(), row.file_exists, row.detected),
        ("$CODEX_HOME/AGENTS.md", true, true)
    );
    assert!(machine.scanner().watched_paths(None).contains(&folder.join("AGENTS.override.md")));
}
