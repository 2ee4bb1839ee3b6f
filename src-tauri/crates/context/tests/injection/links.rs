//! Links, and files that must not be written.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use muster_context::{Effect, Label, Request, WarningCode};

use crate::{Machine, START, effects, warnings};

impl Machine {
    pub fn link(&self, name: &str, to: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        symlink(self.path(to), self.path(name)).unwrap();
    }

    fn set_mode(&self, name: &str, mode: u32) {
        fs::set_permissions(self.path(name), PermissionsExt::from_mode(mode)).unwrap();
    }
}

#[test]
fn two_names_of_one_file_get_one_block_and_two_rows() {
    let machine = Machine::with(&[("AGENTS.md", "mine\n"), ("~/.claude/a", "")]);
    machine.link("CLAUDE.md", "AGENTS.md");
    machine.set_mode("AGENTS.md", 0o640);
    let [change] = machine.inject("").changes.try_into().unwrap();
    let paths: Vec<_> = change.targets.iter().map(|target| &target.path).collect();
    assert_eq!(paths, ["AGENTS.md", "CLAUDE.md"]);
    assert_eq!(machine.read("AGENTS.md").matches(START).count(), 1);
    assert_eq!(["claude-code", "codex"].map(|it| machine.row(it).label), [Label::Current; 2]);
    assert!(machine.path("CLAUDE.md").is_symlink());
    assert_eq!(machine.path("AGENTS.md").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    machine.uninstall("");
    assert_eq!(machine.read("CLAUDE.md"), "mine\n");
}

#[test]
fn tools_that_render_one_file_differently_are_a_conflict() {
    let machine = Machine::with(&[("AGENTS.md", "mine\n")]);
    machine.link("OWN.md", "AGENTS.md");
    machine.adapter("verbosity: minimal\ndetect: [{path: OWN.md}]", "");
    machine.refuses("", "conflict: AGENTS.md (AGENTS.md) and own (OWN.md)");
}

#[test]
fn a_dotfile_managers_links_are_written_through() {
    let machine =
        Machine::with(&[("../dotfiles/claude.md", "mine\n"), ("../dotfiles/gemini/a", "")]);
    machine.link("~/.claude/CLAUDE.md", "../dotfiles/claude.md");
    machine.link("~/.gemini", "../dotfiles/gemini");
    let plan = machine.apply(Request::default());
    assert_eq!(effects(&plan), [Effect::SectionAdded, Effect::FileCreated]);
    assert!(
        ["claude.md", "gemini/GEMINI.md"]
            .iter()
            .all(|it| machine.read(&format!("../dotfiles/{it}")).contains(START))
    );
    assert!(
        machine.path("~/.claude/CLAUDE.md").is_symlink() && machine.path("~/.gemini").is_symlink()
    );
}

#[test]
fn dangling_looping_and_read_only_targets_are_reported() {
    let machine = Machine::with(&[("GEMINI.md", "mine\n"), (".windsurf", "a file")]);
    machine.link("AGENTS.md", "gone.md");
    machine.link(".github", "gone");
    machine.link(".goosehints", ".goosehints");
    machine.set_mode("GEMINI.md", 0o444);
    machine.refuses("codex", "AGENTS.md is a dangling link");
    machine.refuses("copilot", ".github, which is a dangling link");
    machine.refuses("goose", "symbolic links");
    machine.refuses("gemini", "GEMINI.md is read-only");
    machine.refuses("windsurf", "is not a folder");
    assert_eq!(machine.row("codex").label, Label::Unreadable);
}

#[test]
fn a_link_out_of_the_project_or_to_code_needs_consent() {
    for (tool, name, to) in [
        ("codex", "AGENTS.md", "../outside/notes.md"),
        ("codex", "AGENTS.md", ".git/hooks/pre-commit"),
        ("codex", "AGENTS.md", "Makefile"),
        ("cursor", ".cursor", "../outside"),
    ] {
        let files = ["../outside/notes.md", ".git/hooks/pre-commit", "Makefile"];
        let machine = Machine::with(&files.map(|name| (name, "mine\n")));
        machine.link(name, to);
        machine.refuses(tool, "consent");
        let plan = machine.apply(Request { consent: true, ..machine.request(tool) });
        assert_eq!(warnings(&plan), [(WarningCode::LeavesProject, true)]);
        assert_eq!(machine.row(tool).label, Label::Current);
    }
}

#[test]
fn a_hard_link_is_not_split_unasked() {
    let machine = Machine::with(&[("AGENTS.md", "mine\n")]);
    fs::hard_link(machine.path("AGENTS.md"), machine.path("CLAUDE.md")).unwrap();
    machine.refuses("codex", "consent");
}
