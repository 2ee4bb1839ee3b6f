//! Reader mode.

use std::fmt::Write;
use std::fs;

use super::files::{open_files, show};
use super::looks::audit;
use super::*;

const ROWS: &str = ".reader-row";
const NOTES: &str = "# Tea &amp; cake

A [link](https://example.invalid/a), ![a cup](https://example.invalid/b.png) and **more**.

<img src=x onerror=\"document.title='ran'\"><script>document.title='ran'</script>

- [x] done

| a | b |
|---|---|
| 1 | `2` |
";

#[test]
fn each_kind_of_file_is_formatted_and_nothing_in_it_is_live() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    fs::write(shop.root().join("notes.md"), NOTES).unwrap();
    fs::write(shop.root().join("data.json"), r#"{"id":12345678901234567890}"#).unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    window.click(&button("Reader"));
    window.wait_for_text(".is-field .key", "next_action");
    audit(&window, "fields");
    window.click("//*[contains(@class, 'is-field')][contains(., 'blocker')]");
    window.wait_for_exactly(SHOWN_LINE, &["blocker: none"]);

    go_to(&window, "settings");
    window.click("[name=file_viewer_default]");
    wait_until_saved(&sandbox, "file_viewer_default", "reader".into());
    go_to(&window, "projects");
    show(&window, ".saipen/BOARD.md");
    window.wait_for_exactly(".is-heading", &["Board", "DOING", "TODO", "DONE", "BLOCKED"]);
    window.wait_for_exactly(
        ".is-ticket p",
        &["[/] T-1 Add the basket page", "[ ] T-2 Take card payments"],
    );
    audit(&window, "sections");

    show(&window, "notes.md");
    window.wait_for_exactly("[data-reader] h1", &["Tea & cake"]);
    window.wait_for_exactly("[data-reader] p:first-of-type", &["A link, [Image: a cup] and more."]);
    window.wait_for_exactly("[data-reader] :is(li, td)", &["[x] done", "1", "2"]);
    window.wait_for_text("[data-reader] code", "<script>");
    assert_eq!(window.count("[data-reader] :is(a, img, script, [href], [src])"), 0);
    audit(&window, "Markdown");

    show(&window, "data.json");
    let json = "[data-editor=json] >>> .cm-line";
    window.wait_for_exactly(json, &["{", "\"id\": 12345678901234567890", "}"]);
    fs::write(shop.root().join("data.json"), "{broken").unwrap();
    window.wait_for_text("[data-reader]", "not valid JSON");
    window.click(&button("Source"));
    window.wait_for_exactly(SOURCE, &["{broken"]);
}

#[test]
fn a_ten_megabyte_log_is_drawn_only_where_it_is_looked_at() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let (mut log, filler) = (shop.read("LOG.md"), "and so on ".repeat(15));
    for id in 4..=50_000 {
        let parent = id - 1;
        writeln!(log, "- 05.01.26 10:00 [E-{id}] [parent: E-{parent}] RUN: step {id} {filler}")
            .unwrap();
    }
    assert!(log.len() > 10_000_000);
    shop.write("LOG.md", log);
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, ".saipen/LOG.md");
    window.click(&button("Reader"));
    window.wait_for_text(".is-event", "transition to BUILD");

    window.execute("document.querySelector('[data-reader] [role=listbox]').focus()", &[]);
    window.press("End");
    window.wait_for_text(ROWS, "step 50000 ");
    assert!(window.count(ROWS) < 100);
    window.press("Return");
    window.wait_for_text(SHOWN_LINE, "[E-50000]");
}
