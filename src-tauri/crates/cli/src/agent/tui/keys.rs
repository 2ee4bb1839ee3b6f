//! What each key does.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};

use super::dialog::Dialog;
use super::state::State;

const WHEEL_ROWS: isize = 3;
const PLAIN: KeyModifiers = KeyModifiers::NONE;
const CONTROL: KeyModifiers = KeyModifiers::CONTROL;

impl State {
    pub fn take_input(&mut self, event: Event) {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => self.press(key),
            Event::Paste(text) => {
                self.dialog.iter_mut().for_each(Dialog::hold_off);
                self.editor.paste(&text, &self.look);
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollUp => {
                self.scroll(-WHEEL_ROWS)
            }
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::ScrollDown => {
                self.scroll(WHEEL_ROWS)
            }
            _ => {}
        }
    }

    fn press(&mut self, key: KeyEvent) {
        let is_asking = self.dialog.is_some();
        match (key.code, key.modifiers) {
            (KeyCode::Char('c'), CONTROL) => self.wants_to_quit = true,
            (KeyCode::Char('d'), CONTROL) if self.editor.is_empty() => self.wants_to_quit = true,
            (KeyCode::Char('l'), CONTROL) => self.wants_wipe = true,
            (KeyCode::Char('o'), CONTROL) => self.history.toggle_details(),
            (KeyCode::F(1), _) => self.show_help(),
            (KeyCode::PageUp, _) => self.scroll(-self.page),
            (KeyCode::PageDown, _) => self.scroll(self.page),
            (KeyCode::Up, _) if is_asking => self.scroll(-1),
            (KeyCode::Down, _) if is_asking => self.scroll(1),
            (KeyCode::Home, CONTROL) => self.history.go_to_start(),
            (KeyCode::End, CONTROL) => self.history.follow_end(),
            _ if self.answer(key) || self.complete(key) => {}
            _ => self.write(key),
        }
    }

    fn scroll(&mut self, rows: isize) {
        match &mut self.dialog {
            Some(dialog) => dialog.scroll(rows),
            None => self.history.scroll(rows),
        }
    }

    /// A key that is no answer, or comes too soon to be one, does what it would without the dialog.
    fn answer(&mut self, key: KeyEvent) -> bool {
        let Some(mut dialog) = self.dialog.take() else { return false };
        match dialog.decision_for(key) {
            Some(decision) => dialog.decide(decision),
            None => {
                dialog.hold_off();
                self.dialog = Some(dialog);
            }
        }
        self.dialog.is_none()
    }

    fn complete(&mut self, key: KeyEvent) -> bool {
        let (offered, index) = (self.completions(), self.completion.unwrap_or(0));
        let Some(chosen) = offered.get(index).filter(|_| key.modifiers == PLAIN) else {
            return false;
        };
        let (count, command, needs_more) =
            (offered.len(), format!("/{} ", chosen.name), chosen.needs_argument());
        match key.code {
            KeyCode::Up => self.completion = Some((index + count - 1) % count),
            KeyCode::Down => self.completion = Some((index + 1) % count),
            KeyCode::Esc => self.completion = None,
            KeyCode::Tab | KeyCode::Enter => {
                self.editor.set(&command);
                // Enter goes on to send it.
                return key.code == KeyCode::Tab || needs_more;
            }
            _ => return false,
        }
        true
    }

    fn write(&mut self, key: KeyEvent) {
        self.completion = Some(0);
        match (key.code, key.modifiers) {
            (KeyCode::Esc, _) if self.work.is_some() => self.stop(),
            (KeyCode::Esc, _) => self.history.follow_end(),
            (KeyCode::Enter, PLAIN) => match self.editor.take() {
                nothing if nothing.trim().is_empty() => {}
                text => self.submit(&text),
            },
            (KeyCode::Enter, _) | (KeyCode::Char('j'), CONTROL) => self.editor.new_line(),
            _ => self.editor.press(key),
        }
    }
}
