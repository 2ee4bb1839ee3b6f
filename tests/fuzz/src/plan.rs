//! A write with any text, to any workspace: it is refused, or reads back and harms nothing else.

use muster_files::lines;
use muster_saipen::Workspace;
use muster_saipen::format::board::{Board, Section};
use muster_saipen::format::log::{self, Event};
use muster_saipen::grade::{Grading, Severity};
use muster_saipen::plan::{Outcome, plan};
use muster_saipen::write::Operation;

use crate::{parts, typed, workspace};

/// The parts are an operation's name with up to two words, two texts, and STATE, BOARD and LOG.
pub fn check(input: &[u8]) -> bool {
    let [words, text, other_text, state, board, log] = parts(input);
    let Some(operation) = operation(&typed(words), typed(text), typed(other_text)) else {
        return false;
    };
    let before = workspace::of([state, board, log]);
    let Ok(plan) = plan(&before, &operation, &workspace::context()) else { return false };
    let Some(transaction) = &plan.transaction else { return false };
    let after = workspace::after([state, board, log], transaction).expect("only the core files");

    let events = new_events(&before, &after);
    assert_eq!(events.first().map(|event| event.id), plan.outcome.event);
    check_other_lines(&before, &after, plan.outcome.ticket.as_deref());
    // Protocol 8 masks secrets, and says so.
    if !plan.outcome.notes.iter().any(|note| note.contains("secret")) {
        check_reads_back(&operation, &plan.outcome, &after, &events);
    }
    if failures(&before).is_empty() {
        assert_eq!(failures(&after), [""; 0], "a conformant workspace stays so");
    }
    true
}

fn operation(words: &str, text: String, other_text: String) -> Option<Operation> {
    use Operation::*;
    let mut words = words.split(' ').map(String::from);
    let (name, first, second) = (words.next()?, words.next(), words.next());
    Some(match name.as_str() {
        "add" => {
            Add { text, verify: other_text, priority: "P2".into(), needs: Vec::from_iter(first) }
        }
        "start" => Start { ticket: first?, explicit: true },
        "phase" => Phase { phase: first?, ticket: second, reason: text },
        "checkpoint" => Checkpoint { kind: first?, text, ticket: second },
        "block" => Block { ticket: first?, reason: text },
        "unblock" => Unblock { ticket: first?, reason: text },
        "finish" => Finish { ticket: first? },
        "complete" => Complete { ticket: first?, verification: text },
        "reopen" => Reopen { ticket: first? },
        "reorder" => Reorder { ticket: first?, before: second },
        "set" => EditState { fields: vec![(first?, Some(text))] },
        "note" => Note { text: Some(text) },
        "record" => Record { text },
        "resume" => Resume { answer: text },
        _ => return None,
    })
}

fn failures(workspace: &Workspace) -> Vec<&'static str> {
    let findings = workspace::report(workspace, Grading::OwnVersion).findings.into_iter();
    let rules = findings.filter(|it| it.severity == Severity::Fail).map(|it| it.rule);
    // Work may be filed in a blocked project.
    rules.filter(|rule| *rule != "cross.blocked-workable").collect()
}

/// The log only grows, and only by events with new ids.
fn new_events<'a>(before: &Workspace, after: &'a Workspace) -> Vec<Event<'a>> {
    let (old, new) = (&before.log.as_ref().unwrap().text, &after.log.as_ref().unwrap().text);
    let mut rest = lines(new).filter(|line| !line.is_blank());
    for line in lines(old).filter(|line| !line.is_blank()) {
        assert_eq!(rest.next().map(|line| line.text), Some(line.text), "the log's old lines");
    }
    let events: Vec<_> = rest.map(|line| Event::parse(line).expect(line.text)).collect();
    let highest = log::events(old).map(|event| event.id).max();
    let ids = highest.into_iter().chain(events.iter().map(|event| event.id));
    assert!(ids.is_sorted_by(|a, b| a < b), "an id is used again: {events:?}");
    events
}

fn check_other_lines(before: &Workspace, after: &Workspace, subject: Option<&str>) {
    let (old, new) = (before.board.as_ref().unwrap(), after.board.as_ref().unwrap());
    // Any operation may renew the claim on a started ticket.
    let started = old.section(Section::Doing).map(|ticket| ticket.id.as_str());
    let changing: Vec<_> = started.chain(subject).collect();
    let others = |board: &Board| -> Vec<_> {
        let tickets = board.well_formed().filter(|ticket| !changing.contains(&ticket.id.as_str()));
        tickets.map(|ticket| (ticket.id.clone(), ticket.section)).collect()
    };
    assert_eq!(others(old), others(new), "other tickets keep their section and order");
    let kept = [old, new].map(|board| {
        let own = board.tickets.iter().filter(|ticket| changing.contains(&ticket.id.as_str()));
        let own: Vec<_> = own.map(|ticket| ticket.place.line).collect();
        let rest = lines(&board.text).filter(|it| !it.is_blank() && !own.contains(&it.number));
        // A ticket takes the indented lines under it along.
        let mut rest: Vec<_> = rest.map(|line| line.text).collect();
        rest.sort_unstable();
        rest
    });
    assert_eq!(kept[0], kept[1], "the board's other lines");
    // Plain ASCII counts as UTF-8, whatever the file was before.
    assert!(new.text.bytes().is_ascii() || old.text.form() == new.text.form(), "its encoding");
    for id in changing {
        let title = |board: &Board| {
            let words = board.ticket(id)?.description.replace("[MARKHUNT]", "");
            Some(words.split_whitespace().collect::<String>())
        };
        assert!(title(old).is_none() || title(old) == title(new), "the title of {id}");
    }

    let bodies = [before, after].map(|workspace| {
        let state = workspace.state.as_ref().unwrap();
        let start = state.closing_fence.as_ref().map_or(0, |fence| fence.span.end);
        let body = lines(&state.text[start..]).filter(|line| !line.is_blank());
        body.map(|line| line.text).collect::<Vec<_>>()
    });
    assert_eq!(bodies[0], bodies[1], "what follows STATE's fields");
}

fn check_reads_back(
    operation: &Operation,
    outcome: &Outcome,
    after: &Workspace,
    events: &[Event<'_>],
) {
    let (state, board) = (after.state.as_ref().unwrap(), after.board.as_ref().unwrap());
    let ticket = || board.ticket(outcome.ticket.as_ref().unwrap()).expect("a well-formed ticket");
    let collapsed = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    match operation {
        Operation::Add { text, verify, needs, .. } => {
            assert_eq!(ticket().priority_and_title(), (Some(2), text.trim()));
            assert_eq!(ticket().field("verify"), Some(verify.trim()));
            assert!(ticket().needs().eq(needs));
            assert_eq!(ticket().fields.len(), 1 + needs.len(), "text became a field");
        }
        Operation::Record { text } => {
            assert_eq!(ticket().priority_and_title().1, format!("Manual: {}", collapsed(text)));
        }
        Operation::Block { reason, .. } => {
            assert_eq!(ticket().field("blocker"), Some(reason.trim()));
            assert_eq!(ticket().section, Some(Section::Blocked));
        }
        Operation::Unblock { .. } => {
            assert_eq!((ticket().field("blocker"), ticket().section), (None, Some(Section::Todo)));
        }
        Operation::Checkpoint { kind, text, ticket } => {
            let read = (events[0].kind, events[0].text, events[0].ticket);
            assert_eq!(read, (kind.as_str(), text.trim(), ticket.as_deref()));
        }
        Operation::Note { text: Some(text) } => {
            assert_eq!(state.text("human_note"), Some(collapsed(text).as_str()));
        }
        Operation::EditState { fields } => {
            let (key, text) = (&fields[0].0, fields[0].1.as_deref().unwrap().trim());
            assert!(state.problems.is_empty() && state.field(key).is_some(), "{key} is lost");
            // Under protocol 8 the next action follows the board.
            assert!(key == "next_action" || state.text(key).is_none_or(|read| read == text));
        }
        _ => {}
    }
}
