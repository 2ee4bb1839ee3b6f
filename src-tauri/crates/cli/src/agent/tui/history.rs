//! The scrolling history. Only what is on screen is laid out, so its length costs nothing.

use std::collections::VecDeque;

use ratatui::text::{Line, Span};

use super::item::{Item, ToolRow};
use super::look::Look;
use super::wrap::{Lines, clip};

pub struct History {
    entries: VecDeque<Entry>,
    /// 0 keeps all.
    most_entries: usize,
    dropped: usize,
    /// How many of the last entries came since the current request began.
    unsettled: usize,
    /// The top row on screen. `None` follows the end.
    top: Option<Place>,
    /// Rows to scroll by when the size is next known.
    wanted_scroll: isize,
    width: usize,
    shows_details: bool,
}

struct Entry {
    item: Item,
    rows: Option<Lines>,
}

/// An entry, and a row of it.
type Place = (usize, usize);

impl History {
    pub fn new(most_entries: usize) -> Self {
        Self {
            entries: VecDeque::new(),
            most_entries,
            dropped: 0,
            unsettled: 0,
            top: None,
            wanted_scroll: 0,
            width: 0,
            shows_details: false,
        }
    }

    pub fn push(&mut self, item: Item) {
        self.entries.push_back(Entry { item, rows: None });
        self.unsettled += 1;
        if self.most_entries > 0 && self.entries.len() > self.most_entries {
            self.entries.pop_front();
            self.entries[0].rows = None;
            self.dropped += 1;
            self.top =
                self.top.map(|(entry, row)| entry.checked_sub(1).map_or((0, 0), |at| (at, row)));
        }
    }

    pub fn clear(&mut self) {
        *self = Self { shows_details: self.shows_details, ..Self::new(self.most_entries) };
    }

    /// Adds a fragment of a reply or of thinking to the one before it.
    pub fn continue_with(&mut self, fragment: Item) {
        let last = self.entries.back_mut().filter(|_| self.unsettled > 0).map(Entry::change);
        match (last, fragment) {
            (Some(Item::Reply(text)), Item::Reply(more))
            | (Some(Item::Thinking(text)), Item::Thinking(more)) => text.push_str(&more),
            (_, fragment) => self.push(fragment),
        }
    }

    /// What is here stays, whatever becomes of the next request.
    pub fn settle(&mut self) {
        self.unsettled = 0;
    }

    pub fn tool_mut(&mut self, id: &str) -> Option<&mut ToolRow> {
        let is_it = |entry: &&mut Entry| matches!(&entry.item, Item::Tool(tool) if tool.id == id);
        match self.entries.iter_mut().rfind(is_it)?.change() {
            Item::Tool(tool) => Some(tool),
            _ => None,
        }
    }

    pub fn void_unsettled_text(&mut self) {
        let count = std::mem::take(&mut self.unsettled);
        let recent = self.entries.split_off(self.entries.len().saturating_sub(count));
        let items = recent.into_iter().map(|entry| entry.item);
        (items.filter(|item| !matches!(item, Item::Reply(_) | Item::Thinking(_))))
            .for_each(|item| self.push(item));
    }

    pub fn toggle_details(&mut self) {
        self.shows_details = !self.shows_details;
        self.forget_layout();
    }

    /// Up is negative.
    pub fn scroll(&mut self, rows: isize) {
        self.wanted_scroll = self.wanted_scroll.saturating_add(rows);
    }

    pub fn go_to_start(&mut self) {
        (self.top, self.wanted_scroll) = (Some((0, 0)), 0);
    }

    pub fn follow_end(&mut self) {
        (self.top, self.wanted_scroll) = (None, 0);
    }

    pub fn is_following(&self) -> bool {
        self.top.is_none()
    }

    pub fn view(&mut self, width: usize, height: usize, look: &Look) -> Lines {
        if std::mem::replace(&mut self.width, width) != width {
            self.forget_layout();
        }
        let last_page = self.up_from((self.entries.len(), 0), height, look);
        let mut top = self.top.map_or(last_page, |top| top.min(last_page));
        top.1 = top.1.min(self.rows(top.0, look).len().saturating_sub(1));
        top = match std::mem::take(&mut self.wanted_scroll) {
            rows @ ..0 => self.up_from(top, rows.unsigned_abs(), look),
            rows => self.down_from(top, rows.unsigned_abs(), look).min(last_page),
        };
        self.top = (top < last_page).then_some(top);

        let (mut view, (mut entry, mut skipped)) = (Lines::new(), top);
        while view.len() < height && entry < self.entries.len() {
            let missing = height - view.len();
            view.extend(self.rows(entry, look).iter().skip(skipped).take(missing).cloned());
            (entry, skipped) = (entry + 1, 0);
        }
        view
    }

    fn up_from(&mut self, (mut entry, mut row): Place, mut rows: usize, look: &Look) -> Place {
        while rows > row && entry > 0 {
            (entry, rows) = (entry - 1, rows - row);
            row = self.rows(entry, look).len();
        }
        (entry, row.saturating_sub(rows))
    }

    fn down_from(&mut self, (mut entry, row): Place, rows: usize, look: &Look) -> Place {
        let mut row = row + rows;
        while entry < self.entries.len() && row >= self.rows(entry, look).len() {
            row -= self.rows(entry, look).len();
            entry += 1;
        }
        (entry, row)
    }

    fn rows(&mut self, index: usize, look: &Look) -> &[Line<'static>] {
        let is_tool =
            |index| matches!(self.entries.get(index), Some(Entry { item: Item::Tool(_), .. }));
        let has_gap = index > 0 && !(is_tool(index - 1) && is_tool(index));
        let Some(Entry { item, rows }) = self.entries.get_mut(index) else { return &[] };
        rows.get_or_insert_with(|| {
            let mut rows = item.rows(self.width, self.shows_details, look);
            if index == 0 && self.dropped > 0 {
                let note = look.say_count("tui-earlier-hidden", self.dropped);
                rows.insert(0, clip(&[Span::styled(note, look.muted)], self.width));
            } else if has_gap && !rows.is_empty() {
                rows.insert(0, Line::default());
            }
            rows
        })
    }

    fn forget_layout(&mut self) {
        self.entries.iter_mut().for_each(|entry| entry.rows = None);
    }

    #[cfg(test)]
    pub fn laid_out(&self) -> usize {
        self.entries.iter().filter(|entry| entry.rows.is_some()).count()
    }
}

impl Entry {
    fn change(&mut self) -> &mut Item {
        self.rows = None;
        &mut self.item
    }
}
