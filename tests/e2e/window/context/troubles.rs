use super::*;

#[test]
fn warnings_come_before_the_click_and_each_trouble_is_named_with_its_remedy() {
    let sandbox = Sandbox::new();
    let [big, hides, linked, torn] =
        ["big", "hides", "linked", "torn"].map(|name| sandbox.workspace(name).root().to_owned());
    for tool in [".claude", ".codex", ".gemini", ".config/opencode"] {
        fs::create_dir_all(sandbox.home().join(tool)).unwrap();
    }
    let outside = sandbox.path().join("elsewhere.md");
    put(&outside, "Shared rules\n");
    std::os::unix::fs::symlink(&outside, linked.join("GEMINI.md")).unwrap();
    put(&big.join("AGENTS.md"), "A long rule.\n".repeat(2700));
    put(&hides.join("CLAUDE.md"), "My rules\n");
    put(&torn.join("CLAUDE.md"), "<!-- muster:start:Muster Context -->\n");
    put(&torn.join("AGENTS.md"), "Sound rules\n");
    put(&torn.join("GEMINI.md"), b"\xff\xfeH\0i\0");
    put(&hides.join(".muster/packs/own/pack.yaml"), "weight: heavy\n");
    let desktop = Desktop::start(&sandbox);
    let window = open_context(&desktop);

    window.wait_for("[data-scope$=hides] .errors");
    assert_eq!(window.count("[data-head=zed]"), 0, "Zed only shares a file with the tools in use");
    show_target(&window, "hides", "codex");
    window.wait_for_text(".scope-pane .problem", "pack.yaml is not valid");
    window.click(&card("codex", "[data-action=inject]"));
    window.wait_for_text(
        "[data-warning=hides_rules]",
        "OpenCode from reading the rules in CLAUDE.md",
    );
    window.wait_for(&format!("{CONFIRM}:disabled"));
    look(&window, "warning");
    window.click(&button("Cancel"));
    assert!(!hides.join("AGENTS.md").exists());

    // Without consent the linked file is skipped, and the others are written.
    show_target(&window, "linked", "gemini");
    window.click("[data-action=inject-scope]");
    window.wait_for_text("[data-warning=leaves_project]", "elsewhere.md");
    window.click(&format!("{PREVIEW} [aria-expanded=false]"));
    window.wait_for(&format!("{PREVIEW} .added"));
    confirm(&window);
    wait_for_cell(&window, "linked", "codex", "current");
    assert_eq!(read(&outside), "Shared rules\n");
    window.click(&card("gemini", "[data-action=inject]"));
    window.click("[name=consent]");
    // An edit after the preview voids it, and the consent that was given to it.
    put(&outside, "Newer rules\n");
    window.click(&format!("{CONFIRM}:enabled"));
    window.wait_for_text(".failures", "changed since the preview");
    window.wait_for_text(PREVIEW, "Newer rules");
    window.click("[name=consent]:not(:checked)");
    confirm(&window);
    assert!(read(&outside).starts_with("Newer rules\n\n<!-- muster:start"));

    show_target(&window, "big", "codex");
    window.click(&card("codex", "[data-action=inject]"));
    window.wait_for("[data-warning=past_limit]");
    confirm(&window);
    wait_for_cell(&window, "big", "codex", "not_loaded");
    window.wait_for_text(&card("codex", ".why"), "project_doc_max_bytes");
    look(&window, "past-limit");
    window.click(&card("codex", "[data-action=move-up]"));
    confirm(&window);
    wait_for_cell(&window, "big", "codex", "current");
    assert!(read(&big.join("AGENTS.md")).starts_with("<!-- muster:start"));

    show_target(&window, "torn", "gemini");
    window.wait_for_text(&card("gemini", ".why"), "UTF-16");
    window.wait_for_exactly(&card(CLAUDE, ".tag"), &["Orphaned"]);
    window.click("[data-action=inject-scope]");
    window.wait_for_exactly("[data-effect=refused] .mono", &["CLAUDE.md", "GEMINI.md"]);
    confirm(&window);
    wait_for_cell(&window, "torn", "codex", "current");

    put(&sandbox.data_dir().join("context/packs/team/context.md"), "Be brief.\n");
    wait_for_cell(&window, "torn", "codex", "stale");
    show_target(&window, "torn", "codex");
    window.wait_for_text(&card("codex", ".added"), "Be brief.");
    look(&window, "troubles");
    window.click(&card("codex", "[data-action=update]"));
    confirm(&window);
    wait_for_cell(&window, "torn", "codex", "current");

    window.click("[data-tab=options]");
    window.fill("[name=prefix]", "acme");
    window.click("[data-tab=status]");
    wait_for_cell(&window, "big", "codex", "old_prefix");
    show_target(&window, "big", "codex");
    window.click(&card("codex", "[data-action=migrate]"));
    confirm(&window);
    wait_for_cell(&window, "big", "codex", "current");
    assert!(!read(&big.join("AGENTS.md")).contains("muster:start"));
    window.click("[data-action=remove-scope]");
    confirm(&window);
    assert_eq!(read(&big.join("AGENTS.md")), "A long rule.\n".repeat(2700));

    let target = |section| format!("{{scope: project, path: TWO.md, section: {section}}}");
    let targets = ["One", "Two"].map(target).join(", ");
    let adapter = format!("id: two\ndetect: [{{path: AGENTS.md}}]\ntargets: [{targets}]");
    put(&big.join(".muster/adapters/two.yaml"), adapter);
    window.wait_for_exactly(&card("two", ".state"), &["No file", "No file"]);
}
