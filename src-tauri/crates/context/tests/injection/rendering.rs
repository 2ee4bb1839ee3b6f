//! From layers of packs to one text.

use muster_context::{Action, Effect, Label, Layer, Request, Verbosity};

use crate::{Machine, effects};

/// With the built-in pack replaced by an empty one that nothing has to keep.
fn bare(adapter: &str) -> Machine {
    let machine = Machine::new();
    machine.pack("saipen", "weight: -9", "");
    machine.adapter(adapter, "mode: replace-file");
    machine
}

/// What follows the four opening paragraphs.
fn body(machine: &Machine, verbosity: Option<Verbosity>) -> String {
    let plan = machine.apply(Request { verbosity, ..machine.request("own") });
    assert!(!plan.has_failed(), "{plan:?}");
    machine.read("OWN.md").splitn(5, "\n\n").nth(4).unwrap_or_default().to_owned()
}

fn packs(machine: &Machine) -> String {
    machine.scanner().plan(&machine.request("own")).unwrap().stats[0].packs.join(" ")
}

#[test]
fn the_parts_come_in_order_and_verbosity_selects_them() {
    let machine = bare("");
    let levels = "one\n<!-- verbosity:extended -->\nfour\n<!-- verbosity:detail -->\nthree\n<!-- verbosity:odd -->\ntwo\n";
    machine.pack("a", "base: true", levels);
    machine.pack("b", "", "\n\nlast\n\n");
    for (name, text) in [
        ("a/preamble.md", "First."),
        ("b/preamble.md", "Not from a base pack."),
        ("b/constraints.md", "- Never."),
        ("b/samples.yaml", "- {label: S, description: D, url: U, inject: true}\n- {label: Off}"),
        ("b/known_errors.yaml", "- {pattern: P, cause: C, fix: F}"),
    ] {
        machine.write(&format!("user/packs/{name}"), text);
    }
    let (head, samples) =
        ("First.\n\n## Constraints\n\n- Never.\n\none\ntwo", "## Samples\n\n- S: D U");
    assert_eq!(body(&machine, Some(Verbosity::Minimal)), format!("{head}\n\nlast\n"));
    assert_eq!(
        body(&machine, Some(Verbosity::Standard)),
        format!("{head}\n\nthree\n\nlast\n\n{samples}\n")
    );
    let errors = "## Known errors\n\n- P\n  Cause: C\n  Fix: F";
    assert_eq!(
        body(&machine, None),
        format!("{head}\n\nthree\n\nfour\n\nlast\n\n{samples}\n\n{errors}\n")
    );
}

#[test]
fn a_chosen_verbosity_is_current_and_outlasts_an_update() {
    let machine = Machine::new();
    machine.apply(Request { verbosity: Some(Verbosity::Minimal), ..machine.request("codex") });
    assert_eq!(machine.row("codex").label, Label::Current);
    machine.pack("a", "", "brief\n<!-- verbosity:detail -->\nwordy");
    let plan = machine.apply(Request { action: Action::Update, ..machine.request("") });
    assert_eq!(effects(&plan), [Effect::Updated], "and no file is added");
    let text = machine.read("AGENTS.md");
    assert_eq!((text.contains("brief"), text.contains("wordy")), (true, false));
}

#[test]
fn a_profile_reorders_and_only_minimal_filters() {
    let mut machine = bare("");
    for (id, manifest) in [("c", ""), ("b", ""), ("a", "weight: 5"), ("z", "base: true")] {
        machine.pack(id, manifest, id);
    }
    machine.write("user/profiles/p.yaml", "id: p\npacks: [{id: c, weight: 9}, {id: a, weight: 0}]");
    for (profile, order) in [("all", "z a b c saipen"), ("p", "z c a b saipen"), ("minimal", "z")] {
        machine.options.profile = profile.into();
        assert_eq!(packs(&machine), order);
    }
    machine.options.profile = "typo".into();
    assert!(machine.status("own").errors[0].to_string().starts_with("context_profile is typo"));
}

#[test]
fn trimming_spares_base_packs_drops_overlaps_and_stops_at_the_first_excess() {
    let machine = bare("max_bytes: 10");
    machine.pack("base", "base: true", &"x".repeat(99));
    machine.pack("a", "weight: 5", "1234");
    machine.pack("twin", "weight: 4\noverlaps: [a]", "1");
    machine.pack("b", "weight: 3", "123456");
    machine.pack("c", "weight: 2", "1");
    machine.pack("empty", "weight: 1", "");
    assert_eq!(packs(&machine), "base a b");
}

#[test]
fn a_budget_that_leaves_no_pack_skips_the_adapter() {
    let machine = bare("max_tokens: 1");
    machine.pack("a", "", "12345");
    let plan = machine.inject("own");
    assert_eq!(plan.warnings, ["own is skipped: its budget of 4 bytes leaves no pack."]);
    assert!(!machine.path("OWN.md").exists());
}

#[test]
fn a_later_layer_replaces_a_pack_or_adds_to_it() {
    let mut machine = bare("");
    machine.write("../company/content/packs/a/context.md", "company a");
    machine.write("../company/content/packs/b/context.md", "company b");
    machine.options.sources = vec![machine.path("../company").to_str().unwrap().into()];
    machine.pack("a", "", "user a");
    machine.pack("b", "additive: true\nname: Bee\nweight: 3", "user b");
    machine.write(".muster/packs/b/pack.yaml", "additive: true\nadditive_position: before");
    machine.write(".muster/packs/b/context.md", "project b");
    assert_eq!(body(&machine, None), "project b\n\ncompany b\n\nuser b\n\nuser a\n");
    let first = |root| machine.scanner().packs(root).packs.remove(0);
    assert_eq!((first(None).layer, first(None).name), (Layer::User, "Bee".into()));
    assert_eq!(first(Some(&machine.root)).layer, Layer::Project);
}

#[test]
fn the_language_chooses_among_a_packs_files() {
    let mut machine = bare("");
    machine.pack("a", "locales: {de: {name: Brot}}", "plain");
    machine.write("user/packs/a/context.expanded.md", "expanded");
    machine.write("user/packs/a/context.de.md", "\u{feff}deutsch\r\nzwei\r\n");
    assert_eq!(body(&machine, None), "expanded\n");
    machine.options.locale = "de-AT".into();
    assert_eq!(body(&machine, None), "deutsch\nzwei\n");
    assert_eq!(machine.scanner().packs(None).packs[0].name, "Brot");
}

#[test]
fn plain_prose_loses_the_marks_and_keeps_the_code() {
    let machine = bare("format: plain-prose");
    let text = "## Head\n\n<!-- a\nnote -->\n\n**Bold *in* it**, _soft_, `a_b_c *.rs`, snake_case_name, 2 * 3 * 4\n* item\n```sh\n# kept *as* it is\n```";
    machine.pack("a", "", text);
    let plain = "Head\n\nBold in it, soft, a_b_c *.rs, snake_case_name, 2 * 3 * 4\n* item\n# kept *as* it is\n";
    assert_eq!(body(&machine, None), plain);
    assert_eq!(machine.row("own").label, Label::Current);
}

#[test]
fn broken_content_is_named_and_the_rest_goes_on() {
    let machine = Machine::with(&[
        ("user/adapters/broken.yaml", "id: [oops"),
        ("user/adapters/no-id.yaml", "name: Ignored"),
        ("user/adapters/relative.yaml", "id: r\ntargets: [{scope: global, path: A.md}]"),
        ("user/packs/README.md", "Not a pack."),
        ("user/profiles/all.yaml", "id: all"),
    ]);
    machine.pack("bad", "weight: heavy", "lost");
    machine.pack("good", "tags:\nname:\n", "kept");
    machine.pack("twin", "id: good", "lost");
    let plan = machine.inject("codex");
    let named = ["broken.yaml", "relative.yaml", "pack.yaml", "twin", "all.yaml"];
    assert_eq!(plan.errors.len(), named.len(), "{:?}", plan.errors);
    plan.errors.iter().zip(named).for_each(|(it, name)| assert!(it.path.ends_with(name), "{it}"));
    let refusal = machine.scanner().plan(&machine.request("broken")).unwrap_err();
    assert!(refusal.to_string().contains("broken.yaml is not valid"));
    let text = machine.read("AGENTS.md");
    assert_eq!((text.contains("kept"), text.contains("lost")), (true, false));
}

#[test]
fn no_block_is_rewritten_while_a_pack_is_missing_from_it() {
    let mut machine = Machine::with(&[("../company/packs/law/context.md", "Obey the law.")]);
    machine.options.sources = vec![machine.path("../company").display().to_string()];
    machine.pack("own", "", "Use tabs.");
    let tools = ["codex", "cursor"];
    assert!(tools.iter().all(|tool| !machine.inject(tool).has_failed()));
    let is_refused_for = |cause: &str| {
        let before = machine.tree();
        for tool in tools {
            for action in [Action::Inject, Action::Update] {
                let plan = machine.apply(Request { action, ..machine.request(tool) });
                assert_eq!(effects(&plan), [Effect::Refused], "{tool} {action:?}");
                let error = plan.changes[0].error.as_ref().unwrap().to_string();
                assert!(error.contains("could lose") && error.contains(cause), "{error}");
            }
        }
        assert_eq!(machine.tree(), before);
    };

    machine.pack("own", "weight: heavy", "Use tabs.");
    is_refused_for("pack.yaml is not valid");
    machine.pack("own", "", "Use spaces.");
    let [there, unmounted] = ["../company", "../away"].map(|name| machine.path(name));
    std::fs::rename(&there, &unmounted).unwrap();
    is_refused_for("company is in context_sources, but is not a folder");
    assert_eq!(effects(&machine.uninstall("cursor")), [Effect::FileDeleted]);

    std::fs::rename(unmounted, there).unwrap();
    machine.write("user/adapters/other.yaml", "id: [oops");
    assert_eq!(effects(&machine.inject("codex")), [Effect::Updated]);
    let text = machine.read("AGENTS.md");
    assert!(text.contains("Obey the law.") && text.contains("Use spaces."), "{text}");
}

#[test]
fn exports_run_at_global_scope_only_and_have_no_status() {
    let adapter =
        "id: chat\ntype: file-export\nexport_path: ~/out/chat.md\ninstructions: Upload it.";
    let machine = Machine::with(&[("user/adapters/chat.yaml", adapter)]);
    assert_eq!(
        (machine.inject("chat").exports, machine.inject("clipboard").exports),
        (vec![], vec![])
    );

    let plan = machine.apply(Request { root: None, ..machine.request("chat") });
    assert_eq!(plan.exports[0].instructions, "Upload it.");
    assert!(machine.read("~/out/chat.md").starts_with("# Muster Context\n"));
    let rows = machine.scanner().status(None, &Default::default()).rows;
    assert!(rows.iter().all(|row| row.adapter != "chat"));
    let mut plan = machine.apply(Request { root: None, ..machine.request("clipboard") });
    assert!(plan.exports.remove(0).text.unwrap().starts_with("Muster Context\n"));
}
