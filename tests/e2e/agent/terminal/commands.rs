use muster_scripted_model::Turn;

use super::prompt;
use super::pty::{DOWN, ESC, Pty};
use crate::agent::{Desk, assert_mentions};

#[test]
fn completion_follows_the_arrows_tab_enter_and_esc() {
    let desk = Desk::new([]);
    let mut pty = Pty::open(&desk, &[]);
    pty.press("/co");
    pty.waits("two commands", |text| text.contains("▸ /commands") && text.contains("/compact"));
    pty.press(&format!("{DOWN}\t"));
    pty.waits("the choice", |text| text.contains("› /compact") && !text.contains('▸'));
    pty.say("", "not enough history");

    pty.press("/");
    pty.sees("▸ /help");
    pty.press(ESC);
    pty.waits("no list", |text| !text.contains('▸'));
    pty.say("he", "Write a plan to a file");
    assert_mentions(&pty.text(), &["Alt+Enter", "/tokens"]);
    assert!(desk.model.requests().is_empty());
}

#[test]
fn mistakes_are_named_and_a_path_is_no_command() {
    let desk = Desk::new([Turn::text("Seen")]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("/nosuch", "There is no command /nosuch");
    pty.say("/plan ", "Usage: /plan <path> [topic]");
    pty.say("/src/a.rs is broken", "Seen");
    assert_eq!(prompt(&desk, 0), "/src/a.rs is broken");
}

#[test]
fn model_tokens_and_plan_do_what_they_say() {
    let desk = Desk::new([Turn::text("Planned").usage(4321, 9)]);
    let mut pty = Pty::open(&desk, &[]);
    pty.say("/model", "scripted  Scripted");
    pty.say("/model other-one", "default · other-one");
    pty.say("/plan docs/plan.md split the parser", "Planned");
    assert_eq!(desk.model.requests()[0]["model"], "other-one");
    assert_mentions(&prompt(&desk, 0), &["docs/plan.md", "split the parser"]);
    pty.say("/tokens", "Received so far");
    assert_mentions(&pty.text(), &["System prompt", "4321"]);
}

#[test]
fn clear_and_reset_begin_anew() {
    for command in ["/clear", "/reset"] {
        let desk = Desk::new([Turn::text("Apple"), Turn::text("Pear")]);
        let mut pty = Pty::open(&desk, &[]);
        pty.say("One", "Apple");
        pty.say(command, "A new session has begun.");
        pty.say("Two", "Pear");
        assert!(!pty.text().contains("Apple"));
        assert_eq!(desk.model.requests()[1]["messages"].as_array().unwrap().len(), 1);
    }
}

#[test]
fn compact_swaps_in_a_summary() {
    let replies = (1..=6).map(|number| Turn::text(format!("Reply {number}")));
    let desk = Desk::new(replies.chain([Turn::text("The gist"), Turn::text("Onward")]));
    let mut pty = Pty::open(&desk, &[]);
    (1..=6).for_each(|number| pty.say(&format!("Ask {number}"), &format!("Reply {number}")));
    pty.say("/compact", "was compacted to about");
    pty.say("More", "Onward");
    let sent = desk.model.requests()[7]["messages"].to_string();
    assert!(sent.contains("The gist") && !sent.contains("Ask 1"), "{sent}");
}

#[test]
fn the_users_own_commands_are_listed_completed_and_run() {
    let desk = Desk::new([Turn::text("Reviewed")]);
    desk.write(".drover/commands/review.md", "---\ndescription: Look hard\n---\nReview $1 now");
    let mut pty = Pty::open(&desk, &["--trust"]);
    pty.say("/commands", "/review  Look hard");
    pty.say("/rev\ta.rs", "Reviewed");
    assert_eq!(prompt(&desk, 0), "Review a.rs now");
}
