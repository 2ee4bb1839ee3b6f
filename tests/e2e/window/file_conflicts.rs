//! An agent edits BOARD while the editor has it open.

use super::files::{MESSAGES, STATUS, file_action, open_files, show, type_at_end_of_line};
use super::looks::audit;
use super::*;

const MINE: &str = "[data-editor=compare] >>> .cm-merge-a .cm-content";
const THEIRS: &str = "[data-editor=compare] >>> .cm-merge-b .cm-content";
const NUMBERS_ARE_BESIDE_THEIR_LINES: &str = "
    const roots = [...document.querySelectorAll('[data-editor]')].map(host => host.shadowRoot);
    const lastTop = (editor, part) => [...editor.querySelectorAll(part)].at(-1).getBoundingClientRect().top;
    return roots.flatMap(root => [...root.querySelectorAll('.cm-editor')]).every(editor =>
        Math.abs(lastTop(editor, '.cm-line') - lastTop(editor, '.cm-lineNumbers > *')) < 2)";

#[track_caller]
fn settle(window: &Window<'_>, choice: &str) {
    window.click(&button(choice));
    window.wait_until_gone("dialog");
    window.wait_for_exactly(STATUS, &["Saved"]);
}

#[test]
fn an_unedited_board_follows_the_agent_and_an_edited_one_merges() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, ".saipen/BOARD.md");
    shop.replace("BOARD.md", "card payments", "cash payments");
    window.wait_for_text(SOURCE, "cash payments");

    type_at_end_of_line(&window, 1, " of ours");
    shop.replace("BOARD.md", "cash payments", "cheques");
    let theirs = shop.read("BOARD.md");
    window.wait_for_text(MESSAGES, "changed on disk");
    window.type_text(" alone");
    window.press("ctrl+s");
    window.wait_for_text(MINE, "# Board of ours alone");
    window.wait_for_text(THEIRS, "cheques");
    assert_eq!(shop.read("BOARD.md"), theirs);
    for (width, height) in [(720, 450), (1600, 1000)] {
        window.resize(width, height);
        window.wait_for_script(NUMBERS_ARE_BESIDE_THEIR_LINES);
        audit(&window, "a conflict");
    }

    settle(&window, "Merge and save");
    assert_eq!(shop.read("BOARD.md"), theirs.replace("# Board", "# Board of ours alone"));
}

#[test]
fn whichever_side_wins_an_overlap_the_other_can_be_restored() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_files(&desktop);
    show(&window, ".saipen/BOARD.md");
    let clash = |mine: &str, theirs: &str| {
        type_at_end_of_line(&window, 1, mine);
        shop.replace("BOARD.md", "# Board", &format!("# Board{theirs}"));
        window.click(&button("Compare"));
        window.wait_for_text("dialog", "overlap");
        window.wait_for(&format!("{}[@disabled]", button("Merge and save")));
    };

    clash(" A", " B");
    settle(&window, "Take theirs");
    window.wait_for_text(SOURCE, "# Board B\n");
    file_action(&window, "Restore my version");
    window.wait_for_text(SOURCE, "# Board A\n");
    file_action(&window, "Discard my changes");
    window.wait_for_exactly(STATUS, &["Saved"]);

    clash(" C", " D");
    close_dialog(&window);
    shop.replace("BOARD.md", "card payments", "cheques");
    window.click(&button("Compare"));
    window.click("[data-editor=compare] >>> .cm-merge-revert button[data-chunk='1']");
    window.wait_for_text(MINE, "cheques");
    settle(&window, "Keep mine");
    let board = shop.read("BOARD.md");
    assert!(board.starts_with("# Board B C\n") && board.contains("cheques"), "{board}");
    file_action(&window, "Restore their version");
    window.wait_for_text(SOURCE, "# Board D B\n");
}
