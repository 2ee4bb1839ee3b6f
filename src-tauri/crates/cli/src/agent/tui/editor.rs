//! The box in which a message is written.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;
use ratatui_textarea::{CursorMove, TextArea, WrapMode};

use super::look::Look;

const MOST_ROWS: u16 = 8;
/// A longer paste is held aside, and a label stands for it.
const MOST_PASTED_LINES: usize = 20;
const MOST_PASTED_BYTES: usize = 4000;

pub struct Editor {
    area: TextArea<'static>,
    /// Each label, with the text that it stands for.
    pastes: Vec<(String, String)>,
    sent: Vec<String>,
    /// Which of `sent` is shown, and the draft that it pushed aside.
    recalled: Option<(usize, String)>,
}

impl Editor {
    pub fn new() -> Self {
        Self { area: text_area(""), pastes: Vec::new(), sent: Vec::new(), recalled: None }
    }

    pub fn text(&self) -> String {
        self.area.lines().join("\n")
    }

    pub fn is_empty(&self) -> bool {
        self.area.is_empty()
    }

    pub fn set(&mut self, text: &str) {
        self.area = text_area(text);
    }

    pub fn new_line(&mut self) {
        self.area.insert_newline();
    }

    pub fn paste(&mut self, text: &str, look: &Look) {
        // Terminals send a pasted line end as a carriage return.
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        text.retain(|character| !character.is_control() || matches!(character, '\n' | '\t'));
        let text = self.shortened(text, look);
        self.area.insert_str(text);
    }

    /// Puts back a message that was never sent, before what is being written.
    pub fn give_back(&mut self, text: String, look: &Look) {
        let both = format!("{}\n{}", self.shortened(text, look), self.text());
        self.set(both.trim_end());
    }

    /// Makes a message of an earlier sitting reachable with the up arrow.
    pub fn remember(&mut self, text: String, look: &Look) {
        let text = self.shortened(text, look);
        self.sent.push(text);
    }

    /// Empties the box, and gives its text with the pastes put in.
    pub fn take(&mut self) -> String {
        let text = self.text().trim().to_owned();
        if !text.is_empty() && self.sent.last() != Some(&text) {
            self.sent.push(text.clone());
        }
        (self.area, self.recalled) = (text_area(""), None);
        self.pastes.iter().rfold(text, |text, (label, pasted)| text.replace(label, pasted))
    }

    pub fn press(&mut self, key: KeyEvent) {
        let before = self.area.cursor();
        match (key.code, key.modifiers) {
            // As in a shell. The widget would undo.
            (KeyCode::Char('u'), KeyModifiers::CONTROL) => self.area.delete_line_by_head(),
            (KeyCode::Char('z'), KeyModifiers::CONTROL) => self.area.undo(),
            _ => self.area.input(key),
        };
        match key.code {
            _ if self.area.cursor() != before || !key.modifiers.is_empty() => {}
            KeyCode::Up => self.recall_older(),
            KeyCode::Down => self.recall_newer(),
            _ => {}
        }
    }

    /// Whether the text came from the history, through which the arrows go on leading.
    pub fn shows_recalled(&self) -> bool {
        self.recalled.as_ref().is_some_and(|(index, _)| self.sent[*index] == self.text())
    }

    fn recall_older(&mut self) {
        let shown = self.recalled.as_ref().map_or(self.sent.len(), |(index, _)| *index);
        let Some(older) = shown.checked_sub(1) else { return };
        let draft = self.recalled.take().map_or_else(|| self.text(), |(_, draft)| draft);
        (self.area, self.recalled) = (text_area(&self.sent[older]), Some((older, draft)));
    }

    fn recall_newer(&mut self) {
        let Some((index, draft)) = self.recalled.take() else { return };
        self.area = text_area(self.sent.get(index + 1).unwrap_or(&draft));
        self.recalled = (index + 1 < self.sent.len()).then_some((index + 1, draft));
    }

    fn shortened(&mut self, text: String, look: &Look) -> String {
        let lines = text.lines().count();
        if lines <= MOST_PASTED_LINES && text.len() <= MOST_PASTED_BYTES {
            return text;
        }
        let size = look.say_count("tui-lines", lines);
        let number = (self.pastes.len() + 1).to_string();
        let label = look.say_with("tui-pasted", &[("number", &number), ("size", &size)]);
        self.pastes.push((label.clone(), text));
        label
    }

    pub fn height(&self, width: u16) -> u16 {
        // The widget wraps only when it is drawn, and tells only where its cursor is.
        let (mut probe, row) = (text_area(&self.text()), Rect::new(0, 0, width.max(2), 1));
        probe.render(row, &mut Buffer::empty(row));
        probe.move_cursor(CursorMove::End);
        (probe.screen_cursor().row + 1).min(MOST_ROWS.into()) as u16
    }

    /// Gives where the cursor is.
    pub fn draw(&mut self, frame: &mut Frame<'_>, place: Rect) -> Option<Position> {
        if place.width < 2 || place.is_empty() {
            return None;
        }
        // The widget does not scroll back by itself once the text is short again.
        if self.area.scroll_offset().0 > 0 && place.height < MOST_ROWS {
            let cursor = self.area.cursor();
            self.area.scroll((-i16::MAX, 0));
            self.area.move_cursor(CursorMove::Jump(cursor.0 as u16, cursor.1 as u16));
        }
        frame.render_widget(&self.area, place);
        let (cursor, (top, _)) = (self.area.screen_cursor(), self.area.scroll_offset());
        let row = (cursor.row as u16).saturating_sub(top);
        Some(Position::new(place.x + (cursor.col as u16).min(place.width), place.y + row))
    }
}

fn text_area(text: &str) -> TextArea<'static> {
    let mut area = TextArea::new(text.split('\n').map(str::to_owned).collect());
    area.set_wrap_mode(WrapMode::WordOrGlyph);
    // The terminal's own cursor is used, which input methods and screen readers follow.
    area.set_cursor_style(Style::new());
    area.set_cursor_line_style(Style::new());
    area.set_selection_style(Style::new().reversed());
    area.move_cursor(CursorMove::Bottom);
    area.move_cursor(CursorMove::End);
    area
}
