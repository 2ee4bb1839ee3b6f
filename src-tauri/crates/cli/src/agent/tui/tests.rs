//! What needs no terminal. The rest is in the end-to-end tests.

use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use muster_agent::events::EventKind;
use muster_agent::permissions::Category;
use muster_agent::tools::Intent;
use muster_agent::{AskedCall, Cancel, Decision, Keys, Question};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use serde_json::json;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::sync::oneshot;

use super::history::History;
use super::item::Item;
use super::look::Look;
use super::state::State;
use super::worker::{Facts, Order};
use super::wrap::plain;
use super::{markdown, view};

const PAGE: &str = "# Title\n\nSome **bold** `code` and [a link](https://x.test).\n\n\
    1. one\n   - inner item that wraps around\n2. two\n\n> quoted\n\n```rust\nlet a = 1;\n\n\tb\n```\n\n\
    | Name | Use |\n|---|---|\n| 漢字 | a long cell that has to wrap |\n";

fn state() -> (State, UnboundedReceiver<(Order, Cancel)>) {
    let (orders, given) = unbounded_channel();
    (State::new(Look::english(), Facts::default(), Vec::new(), Keys::default(), 0, orders), given)
}

fn ask(state: &mut State, always: Option<&str>) -> oneshot::Receiver<Decision> {
    let (summary, scope) = ("echo 漢字\n".repeat(30), String::new());
    let intent =
        Intent { tool: "bash".into(), category: Category::System, summary, scope, change: None };
    let call =
        AskedCall { id: "1".into(), description: "Runs it.".into(), input: json!({}), intent };
    let (answer, answered) = oneshot::channel();
    state.ask(Question { calls: vec![call], always: always.map(Into::into), worker: None }, answer);
    answered
}

fn write(state: &mut State, text: &str) {
    text.chars().for_each(|letter| state.take_input(Event::Key(KeyCode::Char(letter).into())));
}

/// Shows the dialog, and leaves the keyboard alone for so long.
fn pause(state: &mut State, milliseconds: u64) {
    let now = Instant::now();
    state.next_change(now);
    state.dialog.as_mut().unwrap().pass_time(now + Duration::from_millis(milliseconds));
}

#[test]
fn markdown_is_laid_out() {
    let expected = [
        "Title",
        "",
        "Some bold code and a link",
        "(https://x.test).",
        "",
        "1. one",
        "   • inner item that wraps",
        "     around",
        "2. two",
        "",
        "┃ quoted",
        "",
        "│ let a = 1;",
        "│",
        "│     b",
        "",
        "Name  Use",
        "────  ──────────────────────",
        "漢字  a long cell that has",
        "      to wrap",
    ];
    assert_eq!(plain(&markdown::render(PAGE, 28, &Look::english())), expected);
}

#[test]
fn keys_typed_ahead_go_to_the_message_and_answer_nothing() {
    let (mut state, _orders) = state();
    let mut answered = ask(&mut state, Some("run it"));
    write(&mut state, "a");
    pause(&mut state, 100);
    write(&mut state, "ny");
    // Long enough with an empty box, but this is the middle of a sentence.
    pause(&mut state, 1000);
    write(&mut state, "a");
    pause(&mut state, 2000);
    write(&mut state, " y");
    pause(&mut state, 2000);
    state.take_input(Event::Paste("y".into()));
    assert!(answered.try_recv().is_err());

    pause(&mut state, 2000);
    write(&mut state, "a");
    assert_eq!(answered.try_recv(), Ok(Decision::Always));
    assert_eq!(state.editor.text(), "anya yy");
}

#[test]
fn always_is_no_answer_where_it_is_not_offered() {
    let (mut state, _orders) = state();
    let mut answered = ask(&mut state, None);
    pause(&mut state, 2000);
    write(&mut state, "a");
    assert!(state.dialog.is_some() && answered.try_recv().is_err());
}

#[test]
fn a_long_history_is_laid_out_only_where_it_is_seen() {
    let (look, mut history) = (Look::english(), History::new(0));
    (0..50_000).for_each(|number| history.push(Item::Reply(format!("reply {number}"))));
    assert_eq!(plain(&history.view(40, 3, &look)), ["  reply 49998", "", "  reply 49999"]);

    history.scroll(-4);
    history.view(40, 3, &look);
    history.push(Item::Reply("new".into()));
    assert_eq!(plain(&history.view(30, 3, &look)), ["  reply 49996", "", "  reply 49997"]);
    history.go_to_start();
    assert_eq!(plain(&history.view(30, 3, &look)), ["  reply 0", "", "  reply 1"]);
    assert!(history.laid_out() < 10 && !history.is_following());

    history.follow_end();
    history.scroll(5);
    assert_eq!(plain(&history.view(30, 1, &look)), ["  new"]);
    assert!(history.is_following());
}

#[test]
fn every_size_can_be_drawn() {
    let (mut state, _orders) = state();
    state.submit("a first message");
    state.submit("a queued one");
    state.hear(EventKind::Thinking { text: "Hm".into() });
    state.hear(EventKind::Text { text: PAGE.into() });
    state.show_help();
    for scene in ["/", "wide text", "dialog"] {
        state.editor.set(&if scene == "/" {
            scene.into()
        } else {
            "漢字 👩‍💻 text\n".repeat(12)
        });
        let _answered = (scene == "dialog").then(|| ask(&mut state, Some("run it")));
        for (width, height) in [0, 1, 2, 3, 4, 5, 6, 9, 40]
            .into_iter()
            .flat_map(|width| (0..14).map(move |height| (width, height)))
        {
            let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
            terminal.draw(|frame| view::draw(&mut state, frame)).unwrap();
            if (width, height, scene) == (40, 13, "dialog") {
                let screen = terminal.backend().to_string();
                assert!(screen.contains("echo") && screen.contains("Yes, once"), "{screen}");
            }
        }
    }
}
