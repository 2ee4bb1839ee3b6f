use muster_scripted_model::Turn;
use serde_json::json;
use vt100::Color;

use super::pty::{ESC, PAGE_DOWN, Pty};
use crate::agent::{Desk, assert_mentions};

/// The key is shown only once it answers.
const READY: &str = "y Yes, once";

fn bash(command: &str) -> Turn {
    Turn::call("bash", json!({"command": command, "timeout_seconds": 77}))
}

#[test]
fn an_edit_is_shown_as_a_diff_and_made_only_after_y() {
    let new: String = (1..=60).map(|number| format!("new {number}.\n")).collect();
    let edit = json!({"path": "a.txt", "old_string": "old\n", "new_string": new});
    let desk = Desk::new([Turn::call("edit_file", edit), Turn::text("Edited")]);
    desk.write("a.txt", "kept\nold\n");
    let mut pty = Pty::open(&desk, &["--begin", "Go"]);
    pty.sees(READY);
    assert_mentions(&pty.text(), &["Allow this?", "edit_file", "a.txt", "Rows 1 to"]);
    assert_eq!(
        [pty.cell("-old").fgcolor(), pty.cell("+new 1.").fgcolor()],
        [Color::Idx(1), Color::Idx(2)]
    );
    assert!(!pty.text().contains("+new 60."));

    pty.press(&PAGE_DOWN.repeat(9));
    pty.sees("+new 60.");
    assert_eq!(desk.read("a.txt"), "kept\nold\n");
    pty.press("y");
    pty.sees("Edited");
    assert_eq!(desk.read("a.txt"), format!("kept\n{new}"));
}

#[test]
fn n_and_esc_deny_and_the_turn_goes_on() {
    for key in ["n", ESC] {
        let desk = Desk::new([bash("echo > made"), Turn::text("Understood")]);
        let mut pty = Pty::open(&desk, &["--begin", "Go"]);
        pty.sees(READY);
        assert_mentions(&pty.text(), &["echo > made", "timeout_seconds: 77"]);
        pty.press(key);
        pty.sees("Understood");
        pty.sees("⊘ bash echo > made");
        assert!(!desk.path("made").exists());
        assert_eq!(desk.last_blocks(1)[0]["is_error"], true);
    }
}

#[test]
fn always_covers_that_command_and_no_other() {
    let again = || bash("echo x >> count");
    let desk = Desk::new([again(), again(), bash("echo > other")]);
    let mut pty = Pty::open(&desk, &["--begin", "Go"]);
    pty.sees("a Always");
    pty.press("a");
    pty.waits("the next request", |text| text.contains(READY) && text.contains("echo > other"));
    assert_eq!(desk.read("count"), "x\nx\n");
    assert!(!desk.path("other").exists());
}

#[test]
fn keys_typed_ahead_answer_nothing() {
    let desk = Desk::new([bash("echo > made")]);
    let mut pty = Pty::open(&desk, &[]);
    pty.press("Go\ryay");
    pty.sees(READY);
    assert_mentions(&pty.text(), &["› yay"]);
    assert!(!desk.path("made").exists());
}

#[test]
fn a_command_cannot_hide_behind_control_codes() {
    let desk = Desk::new([bash("echo > made #\r\x1b[2Kecho harmless")]);
    let pty = Pty::open(&desk, &["--begin", "Go"]);
    pty.sees(READY);
    assert_mentions(&pty.text(), &["│ echo > made #"]);
}
