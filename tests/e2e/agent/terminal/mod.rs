//! The terminal UI, as a user at a terminal meets it.

mod approvals;
mod commands;
mod exits;
pub(super) mod pty;

use muster_scripted_model::{Gate, ScriptedModel, Turn};
use serde_json::json;
use vt100::Color;

use super::{Desk, assert_mentions};
use pty::{CTRL_O, DOWN, ESC, PAGE_UP, Pty, UP};

/// The user's last words in the `number`th request.
#[track_caller]
fn prompt(desk: &Desk, number: usize) -> String {
    desk.last_blocks(number).last().unwrap()["text"].as_str().unwrap().to_owned()
}

#[test]
fn a_turn_shows_live_markdown_tool_rows_and_usage() {
    let gate = Gate::new();
    let desk = Desk::new([
        Turn::call("read_file", json!({"path": "notes.txt"}))
            .after_text("I will look.")
            .usage(1200, 30),
        Turn::pieces(["## Found\n\n- a **tall** ", "tree\n"]).usage(1300, 20).held(&gate),
    ])
    .with("ANTHROPIC_MODEL", "scripted");
    desk.write("notes.txt", "oak\nbirch\n");
    let mut pty = Pty::open(&desk, &[]);

    pty.press("What grows here?\r");
    pty.sees("• a tall tree");
    pty.sees("Esc stops");
    assert_mentions(&pty.text(), &["› What grows here?", "I will look.", "✓ read_file notes.txt"]);
    assert!(pty.cell("tall").bold() && !pty.cell("tree").bold());
    assert_eq!(pty.cell("Found").fgcolor(), Color::Idx(3));

    gate.open();
    pty.sees("2.5k in, 50 out");
    assert_mentions(&pty.text(), &["default · scripted · context"]);
    assert!(!pty.text().contains("birch"));
    pty.press(CTRL_O);
    pty.sees("birch");
}

#[test]
fn no_color_is_honoured() {
    let desk = Desk::new([Turn::text("# Head\n\n`code`")]).with("NO_COLOR", 1);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("Go", "code");
    let screen = pty.screen();
    let mut cells = (0..30).flat_map(|row| (0..100).map(move |column| (row, column)));
    assert!(
        cells.all(|(row, column)| screen.cell(row, column).unwrap().fgcolor() == Color::Default)
    );
    assert!(pty.cell("Head").bold());
}

#[test]
fn a_retry_voids_the_partial_text_and_shows_the_wait() {
    let gate = Gate::new();
    let desk = Desk::new([
        Turn::text("Earlier answer."),
        Turn::text("A false start\n").disconnected(),
        Turn::text("The real one.").held(&gate).unstreamed(),
    ]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("One", "Earlier answer.");
    pty.press("Two\r");
    pty.waits("the wait", |text| text.contains("(2 of 6)") && !text.contains("A false"));
    assert_mentions(&pty.text(), &["Trying again", "Earlier answer.", "› Two"]);
    gate.open();
    pty.sees("The real one.");
}

#[test]
fn lines_pastes_and_earlier_messages_are_sent_as_written() {
    let desk = Desk::new((1..=4).map(|number| Turn::text(format!("Reply {number}"))));
    let mut pty = Pty::open(&desk, &[]);
    pty.say("one\x1b\rtwo\x1b[200~ 漢字\rthree\x1b[201~", "Reply 1");
    assert_eq!(prompt(&desk, 0), "one\ntwo 漢字\nthree");

    let long = (1..=300).map(|number| format!("line {number}")).collect::<Vec<_>>().join("\n");
    pty.press(&format!("See \x1b[200~{long}\x1b[201~"));
    pty.sees("See [paste 1, 300 lines]");
    pty.say("", "Reply 2");
    assert_eq!(prompt(&desk, 1), format!("See {long}"));

    pty.say(&format!("draft{UP}{DOWN}!"), "Reply 3");
    assert_eq!(prompt(&desk, 2), "draft!");
    pty.say(&UP.repeat(3), "Reply 4");
    assert_eq!(prompt(&desk, 3), prompt(&desk, 0));
}

#[test]
fn a_message_sent_during_a_turn_waits_and_esc_gives_it_back() {
    let (first, second) = (Gate::new(), Gate::new());
    let desk = Desk::new([
        Turn::text("First\n").held(&first),
        Turn::text("Second\n").held(&second),
        Turn::text("Third"),
    ]);
    let mut pty = Pty::open(&desk, &["--begin", "One"]);
    pty.press("Two\rThree\r");
    pty.sees("Next: Three");
    first.open();
    pty.sees("Second");
    assert_eq!(prompt(&desk, 1), "Two");

    pty.press(ESC);
    pty.waits("the stop", |text| text.contains("Stopped.") && !text.contains('●'));
    assert_eq!(desk.model.requests().len(), 2);
    pty.say(" again", "Third");
    assert_eq!(prompt(&desk, 2), "Three again");
}

#[test]
fn a_failed_turn_names_its_cause_and_the_next_one_works() {
    let refusal = Turn::error(400, "invalid_request_error").with_message("No credit left");
    let desk = Desk::new([refusal, Turn::text("Better now")]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("One", "No credit left");
    pty.say("Two", "Better now");
}

#[test]
fn the_history_scrolls_and_survives_any_size() {
    let rows: String = (1..=80).map(|number| format!("- row {number}. 漢字 👩‍💻\n")).collect();
    let desk = Desk::new([Turn::text(rows), Turn::text("Still here")]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("List", "row 80.");
    pty.press(PAGE_UP);
    pty.waits("earlier rows", |text| text.contains("row 40.") && text.contains("more below"));
    pty.press(&"\x1b[<64;5;5M".repeat(30));
    pty.sees("› List");

    pty.resize(4, 2);
    pty.press("Hi");
    pty.waits("a tiny screen", |text| !text.contains("Must"));
    pty.resize(60, 20);
    pty.say("", "Still here");
    assert_eq!(prompt(&desk, 1), "Hi");
}

#[test]
fn the_history_on_screen_can_be_capped() {
    let desk = Desk::new([Turn::text("Apple"), Turn::text("Pear")])
        .with("DROVER_CODE_TUI_MAX_HISTORY_DISPLAY", 2);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("One", "Apple");
    pty.say("Two", "Pear");
    pty.sees("3 earlier entries are not shown.");
    assert!(!pty.text().contains("Apple"));
    assert_mentions(&desk.model.requests()[1], &["Apple"]);

    let desk = Desk::new([]).with("MUSTER_TUI_MAX_HISTORY_DISPLAY", "many");
    Pty::open(&desk, &[]).sees("MUSTER_TUI_MAX_HISTORY_DISPLAY is ignored, because \"many\"");
}

#[test]
fn escapes_and_secrets_never_reach_the_terminal() {
    let token = ["ghp_", "a1B2c3D4e5F6g7H8i9", "J0k1L2m3N4o5P6q7R8"];
    let desk = Desk::new([
        Turn::call("read_file", json!({"path": "trap.txt"})),
        Turn::pieces(["It is ", token[0], token[1], token[2], "\x1b[?1049l and over."]),
    ]);
    desk.write("trap.txt", "plain \x1b[?1049l\x1b[41mred\n");
    let mut pty = Pty::open(&desk, &[]);
    pty.say(&format!("{CTRL_O}My key is {}", ScriptedModel::KEY), "and over.");
    let text = pty.text();
    assert_mentions(
        &text,
        &["My key is [REDACTED:", "[REDACTED:api_key] and over.", "plain red", "was masked"],
    );
    assert!(
        token[1..].iter().all(|part| !text.contains(part)) && !text.contains(ScriptedModel::KEY)
    );
    assert!(pty.screen().alternate_screen());
    assert_eq!(pty.cell("red").bgcolor(), Color::Default);
}
