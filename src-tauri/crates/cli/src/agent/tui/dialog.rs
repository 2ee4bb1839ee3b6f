//! A request for permission.

use std::time::{Duration, Instant};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use muster_agent::{AskedCall, Decision, Question};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Padding, Paragraph};
use serde_json::Value;
use tokio::sync::oneshot;

use super::look::Look;
use super::wrap::{Breaks, Lines, clip, hang, wrap, wrap_text};

/// Keys answer only once the dialog has been on screen, and the keyboard still, for this long.
const PAUSE: Duration = Duration::from_millis(350);
/// Someone in the middle of a message stops to think, and the next word may start with `a`.
const PAUSE_WHILE_WRITING: Duration = Duration::from_millis(1500);
/// A border and a space on each side.
const FRAME_COLUMNS: u16 = 4;

pub struct Dialog {
    question: Question,
    answer: oneshot::Sender<Decision>,
    readiness: Readiness,
    /// The rows, and the width that they fit.
    body: (Lines, u16),
    top: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Readiness {
    Unseen,
    At(Instant),
    Ready,
}

impl Dialog {
    pub fn new(question: Question, answer: oneshot::Sender<Decision>) -> Self {
        Self { question, answer, readiness: Readiness::Unseen, body: (Lines::new(), 0), top: 0 }
    }

    /// The user was typing something else.
    pub fn hold_off(&mut self) {
        self.readiness = Readiness::Unseen;
    }

    /// Call after drawing. Gives when to call [`Self::pass_time`].
    pub fn was_shown(&mut self, now: Instant, is_writing: bool) -> Option<Instant> {
        match self.readiness {
            Readiness::Unseen => {
                let ready = now + if is_writing { PAUSE_WHILE_WRITING } else { PAUSE };
                self.readiness = Readiness::At(ready);
                Some(ready)
            }
            Readiness::At(ready) => Some(ready),
            Readiness::Ready => None,
        }
    }

    /// Call only when no key is waiting to be read.
    pub fn pass_time(&mut self, now: Instant) {
        if matches!(self.readiness, Readiness::At(ready) if ready <= now) {
            self.readiness = Readiness::Ready;
        }
    }

    pub fn decision_for(&self, key: KeyEvent) -> Option<Decision> {
        let is_plain = (key.modifiers - KeyModifiers::SHIFT).is_empty();
        match key.code {
            _ if self.readiness != Readiness::Ready || !is_plain => None,
            KeyCode::Char('y' | 'Y') => Some(Decision::Once),
            KeyCode::Char('a' | 'A') if self.question.always.is_some() => Some(Decision::Always),
            KeyCode::Char('n' | 'N') | KeyCode::Esc => Some(Decision::Deny),
            _ => None,
        }
    }

    pub fn decide(self, decision: Decision) {
        self.answer.send(decision).ok();
    }

    pub fn scroll(&mut self, rows: isize) {
        self.top = self.top.saturating_add_signed(rows);
    }

    /// What it needs to show everything.
    pub fn height(&mut self, width: u16, look: &Look) -> u16 {
        let room = room(width);
        if self.body.1 != width {
            let calls = self.question.calls.iter().map(|call| describe(call, room, look));
            let asker =
                self.question.worker.iter().map(|label| {
                    wrap_text(&label.title(), look.accent, room, Breaks::BetweenWords)
                });
            self.body = (asker.chain(calls).collect::<Vec<_>>().join(&Line::default()), width);
        }
        u16::try_from(self.body.0.len() + self.choices(room, look).len() + 3).unwrap_or(u16::MAX)
    }

    /// Gives how many rows of the request are in sight.
    pub fn draw(&mut self, frame: &mut Frame<'_>, place: Rect, look: &Look) -> usize {
        let choices = self.choices(room(place.width), look);
        let (rows, inside) = (&self.body.0, usize::from(place.height.saturating_sub(2)));
        let height = inside.saturating_sub(choices.len() + 1).max(1);
        self.top = self.top.min(rows.len().saturating_sub(height));
        let mut shown: Lines = rows.iter().skip(self.top).take(height).cloned().collect();
        let [first, last, all] = [self.top + 1, self.top + shown.len(), rows.len()];
        let mut position = String::new();
        if shown.len() < all {
            let [first, last, all] = [first, last, all].map(|number| number.to_string());
            let numbers = [("first", &*first), ("last", &last), ("all", &all)];
            position = look.say_with("tui-ask-position", &numbers);
        }
        shown.push(Line::styled(position, look.doubtful));
        shown.extend(choices);

        let title = format!(" {} ", look.say_count("tui-ask-title", self.question.calls.len()));
        let block = (Block::bordered().border_type(BorderType::Rounded))
            .border_style(look.doubtful)
            .title(Span::styled(title, look.accent))
            .padding(Padding::horizontal(1));
        frame.render_widget(Paragraph::new(shown).block(block), place);
        height
    }

    fn choices(&self, room: usize, look: &Look) -> Lines {
        let always = self.question.always.as_ref();
        let always = always.map(|what| ("a ", look.say_with("tui-ask-always", &[("what", what)])));
        let choices = [
            Some(("y ", look.say("tui-ask-once"))),
            always,
            Some(("n ", look.say("tui-ask-deny"))),
        ];
        let is_ready = self.readiness == Readiness::Ready;
        let rows = choices.into_iter().flatten().flat_map(|(key, meaning)| {
            let style = if is_ready { Style::new() } else { look.muted };
            // An "always" that quotes a long command must not crowd out the command itself.
            let meaning = clip(&[Span::styled(meaning, style)], 2 * room);
            let rows = wrap(&meaning.spans, room.saturating_sub(2), Breaks::BetweenWords);
            hang(if is_ready { Span::styled(key, look.accent) } else { "  ".into() }, rows)
        });
        rows.collect()
    }
}

fn room(width: u16) -> usize {
    width.saturating_sub(FRAME_COLUMNS).max(2).into()
}

fn describe(call: &AskedCall, room: usize, look: &Look) -> Lines {
    let AskedCall { description, input, intent, .. } = call;
    let purpose = description.split_inclusive(". ").next().unwrap_or_default().replace('\n', " ");
    let head =
        [Span::styled(&intent.tool, look.strong), "  ".into(), Span::styled(purpose, look.muted)];
    let mut rows = wrap(&head, room, Breaks::BetweenWords);
    rows.extend(wrap_text(&intent.summary, look.code, room, Breaks::Anywhere));
    let Some(change) = &intent.change else {
        for (name, value) in input.as_object().into_iter().flatten() {
            let value = match value {
                Value::String(text) => text.clone(),
                other => other.to_string(),
            };
            if value != intent.summary {
                let field = format!("{name}: {value}");
                rows.extend(wrap_text(&field, Style::new(), room, Breaks::Anywhere));
            }
        }
        return rows;
    };
    for line in change.diff.lines().skip_while(|line| !line.starts_with("@@")) {
        rows.extend(wrap(&[Span::styled(line, look.diff_line(line))], room, Breaks::Anywhere));
    }
    rows
}
