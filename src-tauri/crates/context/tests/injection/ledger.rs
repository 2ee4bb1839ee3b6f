//! Uninstalling takes back what was added, and no more.

use std::fs;

use muster_context::{Effect, Label, Refusal, Request, WarningCode};

use crate::{END, Machine, START, effects, warnings};

const LEDGER: &str = "../data/context-ledger.json";

#[test]
fn every_tool_is_injected_and_removed_without_a_trace() {
    let machine =
        Machine::with(&[("AGENTS.md", "mine"), (".github/ci.yml", ""), ("~/.cursor/a", "")]);
    fs::create_dir(machine.path(".windsurf")).unwrap();
    let before = machine.tree();
    for root in [None, Some(machine.root.clone())] {
        let rows = || machine.scanner().status(root.as_deref(), &Default::default()).rows;
        for row in rows() {
            let request =
                Request { root: root.clone(), consent: true, ..machine.request(&row.adapter) };
            assert!(!machine.apply(request).has_failed());
        }
        assert!(rows().iter().all(|row| row.label == Label::Current));
        let unloaded: Vec<_> =
            rows().into_iter().filter(|it| !it.loaded).map(|it| it.adapter).collect();
        assert_eq!(unloaded, if root.is_some() { vec!["aider"] } else { vec![] });
        let action = muster_context::Action::Uninstall;
        assert!(
            !machine
                .apply(Request { root: root.clone(), action, ..Request::default() })
                .has_failed()
        );
    }
    assert_eq!(machine.tree(), before);
    let ledger: serde_json::Value = serde_json::from_str(&machine.read(LEDGER)).unwrap();
    assert_eq!(ledger, serde_json::json!({"version": 1, "files": {}, "folders": []}));
}

#[test]
fn what_the_user_added_since_is_kept() {
    let cases = [
        (Some("mine"), END, format!("{END}\nlater"), "mine\nlater\n"),
        (Some("mine\n"), "mine\n\n", "mine\n".into(), "mine\n"),
        (Some("mine\n"), "\n", "\r\n".into(), "mine\r\n"),
        (None, START, format!("earlier\n{START}"), "earlier\n"),
    ];
    for (host, old, new, left) in cases {
        let machine = Machine::new();
        host.iter().for_each(|host| machine.write("AGENTS.md", host));
        machine.inject("codex");
        machine.edit("AGENTS.md", old, &new);
        assert_eq!(machine.row("codex").label, Label::Current);
        assert_eq!(effects(&machine.uninstall("codex")), [Effect::SectionRemoved]);
        assert_eq!(machine.read("AGENTS.md"), left);
    }
}

#[test]
fn two_sections_of_one_file_come_out_again() {
    let targets =
        "[{scope: project, path: A.md, section: One}, {scope: project, path: A.md, section: Two}]";
    let machine = Machine::with(&[
        ("A.md", "mine"),
        ("user/adapters/a.yaml", &format!("id: a\ntargets: {targets}")),
    ]);
    machine.inject("a");
    assert!(machine.status("a").rows.iter().all(|row| row.label == Label::Current));
    machine.edit("A.md", "start:Two -->\n", "start:Two -->\nOld\n");
    let labels: Vec<_> = machine.status("a").rows.iter().map(|row| row.label).collect();
    assert_eq!(labels, [Label::Current, Label::Stale]);
    let diff = machine.scanner().stale_diff(Some(&machine.root), "a", "A.md");
    assert!(diff.unwrap().contains("\n-Old\n"));
    machine.uninstall("a");
    assert_eq!(machine.read("A.md"), "mine");
}

#[test]
fn a_block_that_its_tool_no_longer_reads_is_removed_too() {
    let machine = Machine::with(&[(".cursorrules", "mine")]);
    machine.inject("zed");
    machine.write(".rules", "newer");
    assert_eq!(effects(&machine.uninstall("zed")), [Effect::NotFound, Effect::SectionRemoved]);
    assert_eq!(machine.read(".cursorrules"), "mine");
}

#[test]
fn a_hand_written_file_is_replaced_only_with_consent_and_comes_back() {
    let name = ".cursor/rules/muster.mdc";
    let machine = Machine::with(&[(name, "mine")]);
    assert_eq!(effects(&machine.uninstall("cursor")), [Effect::NotFound]);
    machine.refuses("cursor", "consent");
    let plan = machine.apply(Request { consent: true, ..machine.request("cursor") });
    assert_eq!(warnings(&plan), [(WarningCode::ReplacesFile, true)]);
    assert!(machine.read(name).contains("alwaysApply: true\n---\n\n# Muster Context\n"));
    machine.pack("a", "", "new");
    assert_eq!(effects(&machine.inject("cursor")), [Effect::Updated]);
    assert_eq!(effects(&machine.uninstall("cursor")), [Effect::FileRestored]);
    assert_eq!(machine.read(name), "mine");
}

#[test]
fn a_hand_written_file_in_the_place_of_ours_is_the_users() {
    let (machine, name) = (Machine::new(), ".cursor/rules/muster.mdc");
    machine.inject("cursor");
    machine.write(name, "mine");
    assert_eq!(effects(&machine.uninstall("cursor")), [Effect::NotFound]);
    machine.refuses("cursor", "consent");
    machine.apply(Request { consent: true, ..machine.request("cursor") });
    assert_eq!(effects(&machine.uninstall("cursor")), [Effect::FileRestored]);
    assert_eq!(machine.read(name), "mine");
}

#[test]
fn without_its_record_only_the_block_goes() {
    let machine = Machine::with(&[("AGENTS.md", "mine\n")]);
    machine.inject("codex");
    machine.write(LEDGER, "{\"version\": 2}");
    let refused = machine.scanner().apply(&machine.request("codex"), None);
    assert!(matches!(refused, Err(Refusal::Ledger(it)) if it.message.contains("newer")));

    machine.write(LEDGER, "{oops");
    assert!(machine.uninstall("codex").warnings[0].contains("set aside"));
    assert_eq!(machine.read("../data/context-ledger.damaged-1.json"), "{oops");
    assert_eq!(machine.read("AGENTS.md"), "mine\n\n");
}

#[test]
fn removing_a_shared_block_names_the_other_tool() {
    let machine = Machine::with(&[("AGENTS.md", "mine\n"), ("~/.codex/config.toml", "")]);
    machine.inject("claude-code");
    assert_eq!(warnings(&machine.uninstall("claude-code")), [(WarningCode::Shared, false)]);
}
