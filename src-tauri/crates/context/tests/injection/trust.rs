//! What a project's own layer may do.

use muster_context::{Label, Request};

use crate::Machine;

const ADAPTER: &str = ".muster/adapters/own.yaml";

fn writing(path: &str) -> String {
    format!("id: own\ndetect: [{{path: .git}}]\ntargets: [{{scope: project, path: '{path}'}}]")
}

#[test]
fn an_untrusted_adapter_can_name_only_markdown_in_its_project() {
    let machine = Machine::new();
    let absolute = machine.path("../out.md");
    for path in ["../out.md", "docs/../../out.md", "~/out.md", absolute.to_str().unwrap(), ".envrc"]
    {
        machine.write(ADAPTER, writing(path));
        machine.refuses("", "until its folder is trusted");
    }
    machine.write(ADAPTER, writing(".git/notes.md"));
    machine.refuses("", "an untrusted project's adapter cannot write");
    let roundabout = "id: own\ntargets: [{scope: project, path: A.md, use_existing: true, reads_first: [~/out.md]}]";
    machine.write(ADAPTER, roundabout);
    machine.refuses("", "until its folder is trusted");

    machine.write(ADAPTER, writing("docs/own.md"));
    assert!(!machine.inject("").has_failed());
    assert_eq!(machine.row("own").label, Label::Current);
}

#[test]
fn an_untrusted_adapter_cannot_move_its_target() {
    let mut machine = Machine::new();
    let home = machine.path("~/");
    machine.options.environment.set("HOME", home.to_str().unwrap());
    machine.write(ADAPTER, writing("docs/a.md") + "\nmoved_by: [{folder: docs, variable: HOME}]");
    machine.refuses("", "untrusted");
}

#[test]
fn only_a_trusted_project_replaces_an_adapter() {
    let mut machine = Machine::with(&[(ADAPTER, &writing("OTHER.md").replace("own", "codex"))]);
    assert_eq!(machine.row("codex").path, "AGENTS.md");
    assert!(machine.status("codex").errors[0].message.contains("cannot replace codex"));
    machine.options.trusted_roots.push(machine.root.clone());
    assert_eq!(machine.row("codex").path, "OTHER.md");
}

#[test]
fn no_project_has_a_say_in_global_files() {
    let adapter = "id: claude-code\ntargets: [{scope: global, path: ~/out.md}]";
    let mut machine =
        Machine::with(&[(ADAPTER, adapter), (".muster/packs/a/context.md", "local words")]);
    machine.options.trusted_roots.push(machine.root.clone());
    machine.inject("claude-code");
    machine.apply(Request { root: None, ..machine.request("claude-code") });
    assert!(!machine.path("~/out.md").exists());
    assert!(!machine.read("~/.claude/CLAUDE.md").contains("local words"));
}

#[cfg(unix)]
#[test]
fn a_detection_command_runs_from_the_user_layer_and_never_from_a_project() {
    let mut machine = Machine::new();
    machine.options.trusted_roots.push(machine.root.clone());
    machine.options.environment.set("PATH", "/usr/bin:/bin");
    let detect = format!("detect: [{{command: touch {}}}]", machine.path("ran").display());
    machine.adapter(&detect, "");
    assert!(machine.row("own").detected);
    std::fs::remove_file(machine.path("ran")).unwrap();

    machine.write(ADAPTER, machine.read("user/adapters/own.yaml"));
    assert!(!machine.row("own").detected && !machine.path("ran").exists());
}

#[cfg(unix)]
#[test]
fn an_untrusted_layers_links_neither_read_nor_write_outside() {
    let machine =
        Machine::with(&[("~/private.md", "private words"), (ADAPTER, &writing("OWN.md"))]);
    machine.link(".muster/packs/a/context.md", "~/private.md");
    machine.link("OWN.md", "~/private.md");
    assert!(machine.inject("codex").errors[0].message.contains("link out of the project"));
    assert!(!machine.read("AGENTS.md").contains("private words"));
    machine.apply(Request { consent: true, ..machine.request("own") });
    assert_eq!(machine.read("~/private.md"), "private words");
}
