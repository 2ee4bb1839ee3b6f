//! The protocol's files, each parsed and then graded among sound ones.

use muster_files::{Text, lines};
use muster_saipen::format::board::{Board, Defect, Ticket};
use muster_saipen::format::log::{self, Entry, Event};
use muster_saipen::format::outbox::Outbox;
use muster_saipen::format::state::State;
use muster_saipen::format::{Place, Problem};
use muster_saipen::grade::Grading;
use muster_saipen::workspace::Document;

use crate::parts;
use crate::workspace::{self, BOARD, LOG, STATE, SUB, check_grading, has_line};

pub fn state(input: &[u8]) -> bool {
    let text = Text::decode(input.into());
    let state = State::parse(&text);
    check_places(&text, state.fields.iter().map(|it| &it.place).chain(&state.closing_fence));
    check_places(&text, state.repeats.iter().map(|it| &it.place));
    check_problems(&text, &state.problems);
    assert!(state.closing_fence.is_some() || !state.problems.is_empty(), "no fence, no problem");
    for field in state.fields.iter().chain(&state.repeats) {
        let alone = State::parse(&format!("---\n{}\n---\n", &text[field.place.span.clone()]));
        assert_eq!(alone.value(&field.key), Some(&field.value), "a field's own lines give it");
    }
    check_line_endings(&text, |text| {
        let State { fields, problems, .. } = State::parse(text);
        (fields.into_iter().map(|it| (it.key, it.value)).collect::<Vec<_>>(), problems)
    });
    check_grading(&workspace::of([input, BOARD, LOG]));
    !state.fields.is_empty()
}

pub fn board(input: &[u8]) -> bool {
    let text = Text::decode(input.into());
    let board = Board::parse(&text);
    check_places(&text, board.headings.iter().map(|it| &it.place));
    check_places(&text, board.tickets.iter().map(|it| &it.place));
    let content = |it: &Ticket| (it.id.clone(), it.description.clone(), it.fields.clone());
    for ticket in &board.tickets {
        let alone = Board::parse(&text[ticket.place.span.clone()]);
        assert_eq!(alone.tickets.iter().map(content).collect::<Vec<_>>(), [content(ticket)]);
        match ticket.defect {
            None => assert_eq!(board.ticket(&ticket.id), Some(ticket)),
            Some(Defect::Duplicate) => assert!(board.ticket(&ticket.id).is_some(), "{ticket:?}"),
            Some(_) => {}
        }
    }
    assert_eq!(board.pick().is_some(), board.workable().next().is_some());
    assert!(board.pick().is_none_or(|pick| board.is_workable(pick)));
    check_line_endings(&text, |text| {
        Board::parse(text).tickets.iter().map(|it| (content(it), it.defect)).collect::<Vec<_>>()
    });
    check_grading(&workspace::of([STATE, input, LOG]));
    !board.tickets.is_empty()
}

pub fn log(input: &[u8]) -> bool {
    let text = Text::decode(input.into());
    let line_of = |entry| match entry {
        Entry::Event(Event { line, .. }) | Entry::Comment(line) | Entry::Malformed(line) => line,
    };
    let filled = lines(&text).filter(|line| !line.is_blank());
    assert!(log::entries(&text).map(line_of).eq(filled), "each line is one entry");
    let events: Vec<_> = log::events(&text).collect();
    for event in &events {
        let written = without_date(event);
        assert_eq!(log::events(&written).next().as_ref().map(without_date), Some(written.clone()));
    }
    check_line_endings(&text, |text| {
        log::events(text).map(|it| (it.when, without_date(&it))).collect::<Vec<_>>()
    });
    let whole = workspace::of([STATE, BOARD, input]);
    check_grading(&whole);
    let half = &input[..input.len() / 2];
    let whole_lines = memchr::memrchr(b'\n', half).map_or(half, |end| &half[..=end]);
    for earlier in [half, whole_lines] {
        workspace::check_resuming(&workspace::of([STATE, BOARD, earlier]), &whole);
    }

    // The same history, with its first half sealed.
    let middle = events.get(events.len() / 2).map_or(0, |event| event.line.span().start);
    let [sealed, live] = [&text[..middle], &text[middle..]].map(|half| format!("# Log\n{half}"));
    let mut split = workspace::of([STATE, BOARD, live.as_bytes()]);
    split.sealed_logs = vec![Document::new(".saipen/logs/LOG-001.md", (*sealed).into(), |_| ())];
    if split.logs().all(|file| file.text.is_plain_utf8() && !file.text.looks_binary()) {
        assert_eq!(workspace::report(&split, Grading::OwnVersion).log_events, events.len());
    }
    !events.is_empty()
}

/// The parts are a sub-agent's OUTBOX, the manifest, and its STATE, BOARD and LOG.
pub fn outbox(input: &[u8]) -> bool {
    let workspace = workspace::with_sub_agent(parts(input));
    let sub = &workspace.subs[0];
    let (outbox, board) = (sub.outbox.as_ref().unwrap(), sub.board.as_ref().unwrap());
    let manifest = workspace.manifest.as_ref().unwrap();
    check_places(&outbox.text, outbox.packages.iter().map(|it| &it.place));
    check_problems(&outbox.text, &outbox.problems);
    check_places(&manifest.text, manifest.members.iter().map(|it| &it.place));
    check_problems(&manifest.text, &manifest.problems);
    check_places(&board.text, board.tickets.iter().map(|it| &it.place));

    let contents = |text: &str| -> Vec<_> {
        let packages = Outbox::parse(text, SUB).packages.into_iter();
        let fields = packages.flat_map(|package| package.fields);
        fields.map(|field| (field.key, field.value)).collect()
    };
    let mut one_by_one = Vec::new();
    for package in &outbox.packages {
        check_places(&outbox.text, package.fields.iter().map(|it| &it.place));
        one_by_one.extend(contents(&outbox.text[package.place.span.clone()]));
    }
    assert_eq!(one_by_one, contents(&outbox.text), "a package's own lines give its fields");
    check_line_endings(&outbox.text, contents);
    check_grading(&workspace);
    !outbox.packages.is_empty()
}

fn without_date(event: &Event<'_>) -> String {
    let parent = event.parent.map(|id| id.to_string());
    let markers = [
        ("parent: E-", parent.as_deref()),
        ("", event.ticket),
        ("agent: ", event.agent),
        ("op: ", event.op),
    ];
    let markers = markers.map(|(label, value)| value.map(|value| format!("[{label}{value}] ")));
    let markers: String = markers.into_iter().flatten().collect();
    format!("- [E-{}] {markers}{}: {}", event.id, event.kind, event.text)
}

/// An edit replaces a place, so each must be whole lines, start where it says, and overlap no other.
fn check_places<'a>(text: &str, places: impl Iterator<Item = &'a Place>) {
    let mut rest = lines(text);
    for place in places {
        let first = rest.find(|line| line.number == place.line).map(|line| line.span());
        let first = first.filter(|span| span.start == place.span.start);
        let first = first.unwrap_or_else(|| panic!("{place:?} does not start at a free line"));
        let ends_a_line =
            first.end == place.span.end || rest.any(|line| line.span().end == place.span.end);
        assert!(ends_a_line, "{place:?} does not end with a line");
    }
}

fn check_problems(text: &str, problems: &[Problem]) {
    for problem in problems {
        assert!(has_line(text, problem.line), "{problem:?}");
    }
}

fn check_line_endings<T: PartialEq + std::fmt::Debug>(text: &str, read: impl Fn(&str) -> T) {
    let with_crlf: String = lines(text).flat_map(|line| [line.text, "\r\n"]).collect();
    assert_eq!(read(text), read(&with_crlf), "line endings make no difference");
}
