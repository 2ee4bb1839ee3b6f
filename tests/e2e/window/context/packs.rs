use std::io::{Cursor, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use muster_tests::{HttpStandIn, Reply};
use serde_json::json;

use super::*;
use crate::window::files::{MESSAGES, STATUS};

const OWN_RULES: &str = "# Shop\r\n\r\nKeep the oven clean.\r\n\r\n<!-- cursor:start:Rules -->\r\nPrefer small steps.\r\n<!-- cursor:end:Rules -->";

#[test]
fn a_file_goes_from_not_injected_to_current_to_stale_after_a_pack_edit_and_back() {
    let sandbox = Sandbox::new();
    let file = sandbox.workspace("shop").root().join("CLAUDE.md");
    put(&file, OWN_RULES);
    fs::create_dir(sandbox.home().join(".claude")).unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_context(&desktop);

    wait_for_cell(&window, "shop", CLAUDE, "not_injected");
    show_target(&window, "shop", CLAUDE);
    window.click(&card(CLAUDE, "[data-action=inject]"));
    window.wait_for_text(&format!("{PREVIEW} .added"), "muster:start");
    look(&window, "preview");
    assert_eq!(read(&file), OWN_RULES, "a preview must write nothing");
    confirm(&window);
    wait_for_cell(&window, "shop", CLAUDE, "current");
    window.wait_for_exactly(&card(CLAUDE, ".tag"), &["Current", "Loaded"]);
    window
        .wait_for_exactly(&card(CLAUDE, "[data-share] .clip"), &["Muster", "cursor", "Other text"]);

    window.click("[data-tab=packs]");
    window.click("[data-action=new-pack]");
    window.wait_for("[name=pack-name]:focus");
    window.type_text("House Rules");
    window.press("Return");
    window.wait_for("[data-pack='packs/house-rules'][aria-selected=true]");
    window.type_into(SOURCE, "Bake before dawn.");
    window.press("ctrl+s");
    window.wait_for_exactly(STATUS, &["Saved"]);

    go_to(&window, "projects");
    window.wait_for(&row("shop", ".stale-context"));
    look(&window, "row");
    window.resize(720, 450);
    run_in_palette(&window, "compact");
    window.wait_for(".compact .stale-context");
    look(&window, "compact-row-720");
    run_in_palette(&window, "compact");
    window.click(&row("shop", ".stale-context"));
    window.wait_for_text(&card(CLAUDE, ".added"), "Bake before dawn.");
    look(&window, "stale-720");
    window.click(&card(CLAUDE, "[data-action=diff]"));
    window.wait_until_gone(&card(CLAUDE, ".added"));
    window.click("[data-back]");
    wait_for_cell(&window, "shop", CLAUDE, "stale");

    window.click("[data-action=update-all]");
    window.wait_for_text(&format!("{PREVIEW} .added"), "Bake before dawn.");
    confirm(&window);
    wait_for_cell(&window, "shop", CLAUDE, "current");
    assert!(read(&file).starts_with(OWN_RULES) && read(&file).contains("Bake before dawn.\r\n"));

    go_to(&window, "projects");
    window.right_click(&row("shop", ".name"));
    assert_eq!(window.count(".stale-context"), 0);
    choose(&window, "Show context");
    window.click(&card(CLAUDE, "[data-action=remove]"));
    confirm(&window);
    window.wait_for_exactly(&card(CLAUDE, ".tag"), &["Not injected"]);
    assert_eq!(read(&file), OWN_RULES);
}

#[test]
fn packs_are_copied_edited_and_deleted_and_the_options_apply() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let (own, company) =
        (sandbox.data_dir().join("context/packs/saipen"), sandbox.path().join("co"));
    put(&company.join("packs/style/context.md"), "Write plainly.\n");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    window.resize(720, 450);

    run_in_palette(&window, "context packs");
    window.wait_for_text(".pack-texts", "muster ");
    look(&window, "built-in-720");
    window.click("[data-action=new-pack]");
    window.fill("[name=pack-id]", "a/b");
    window.click(CONFIRM);
    window.wait_for_text("dialog [role=alert]", "cannot hold '/'");
    close_dialog(&window);
    window.click("[data-action=copy-pack]");
    window.click("[data-action=add-file]");
    choose(&window, "samples.yaml");
    window.wait_for_text(SOURCE, "# - label");
    window.fill(SOURCE, "label: no list");
    window.press("ctrl+s");
    window.wait_for_text(MESSAGES, "samples.yaml is not valid");
    look(&window, "own-pack-720");
    assert!(read(&own.join("samples.yaml")).starts_with("# - label"));

    wait_until("the text to be kept", || {
        let file = json!({"root": sandbox.data_dir().join("context"), "path": "packs/saipen/samples.yaml"});
        window.invoke("unsaved_edit", file).unwrap()["text"] == "label: no list"
    });
    let window = window.restart();
    window.wait_for("[data-scanning=false]");
    window.execute(RECORD_FAULTS, &[]);
    window.resize(720, 450);
    run_in_palette(&window, "context packs");
    window.wait_for_text("[data-pack]", "Unsaved");
    window.wait_for_text(SOURCE, "label: no list");
    window.click("[data-tab='context.md']");
    put(&own.join("context.md"), "Edited elsewhere.\n");
    window.wait_for_text(SOURCE, "Edited elsewhere.");
    window.click("[data-action=delete-pack]");
    window.wait_for_text("dialog", "samples.yaml, with unsaved changes");
    confirm(&window);
    window.wait_for_text("[data-pack=saipen]", "Built in");
    assert!(!own.exists());

    window.click("[data-tab=options]");
    window.fill("[data-section=sources] input", company.to_str().unwrap());
    window.press("Return");
    wait_until_saved(&sandbox, "context_sources", json!([company]));
    window.click("[data-section=profile] button");
    choose(&window, "minimal");
    window.fill("[name=prefix]", "a b");
    window.press("Return");
    window.wait_for_text("[data-section=prefix] [role=alert]", "letters, digits");
    window.click("[data-tab=packs]");
    window.wait_for_text("[data-pack=style]", "Not used");
    window.click("[data-pack=style]");
    window.wait_for_text(".pack-texts", "Write plainly.");

    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("main/packs/rye/context.md", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(b"Use rye.\n").unwrap();
    let (archive, is_up) = (zip.finish().unwrap().into_inner(), Arc::new(AtomicBool::new(false)));
    let serves = is_up.clone();
    let server = HttpStandIn::start(move |_, _| {
        let status = if serves.load(SeqCst) { 200 } else { 404 };
        Some(Reply { status, headers: Default::default(), body: archive.clone() })
    });
    let address = format!("{}/packs.zip?edition=2", server.url());
    window.click("[data-tab=options]");
    window.click("[data-section=sources] li button");
    window.fill("[data-section=sources] input", &address);
    window.press("Return");
    window.wait_for_text("[data-section=sources] li", "Sync due");
    window.click("[data-action=sync]");
    window.wait_for_text("[data-section=sources] .problem", "answered 404");
    look(&window, "options-720");
    wait_until_saved(&sandbox, "context_sources", json!([address]));

    is_up.store(true, SeqCst);
    window.click("[data-action=sync]:enabled");
    window.wait_for_exactly(".sync-status", &["Fetched 1 address."]);
    window.wait_until_gone("[data-section=sources] :is(.problem, .tag)");
    window.click("[data-tab=packs]");
    window.click("[data-pack=rye]");
    window.wait_for_text(".pack-texts", "Use rye.");
}
