//! The things that a history is made of, and how each looks.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::look::Look;
use super::wrap::{Breaks, Lines, beside, clip, hang, wrap_text};
use super::{markdown, table};

const MARGIN: usize = 2;
/// Of a tool's output, until details are asked for.
const PREVIEW_LINES: usize = 12;
/// The model has all of an output. The screen keeps this much.
const KEPT_OUTPUT_BYTES: usize = 32 << 10;

#[derive(Debug, PartialEq)]
pub enum Item {
    User(String),
    Reply(String),
    Thinking(String),
    Tool(ToolRow),
    Note(String),
    Warning(String),
    Error(String),
    /// A title over names and what each means.
    List(String, Vec<(String, String)>),
}

#[derive(Debug, PartialEq)]
pub struct ToolRow {
    pub id: String,
    pub name: String,
    pub input: String,
    pub state: ToolState,
    /// A worker's name and a colon, or nothing.
    owner: String,
    summary: String,
    output: String,
    lines: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ToolState {
    Running,
    Done,
    Failed,
    Denied,
}

impl Item {
    pub fn rows(&self, width: usize, shows_details: bool, look: &Look) -> Lines {
        let room = width.saturating_sub(MARGIN).max(2);
        let marked = |mark: &'static str, mark_style: Style, text: &str, style: Style| {
            hang(Span::styled(mark, mark_style), wrap_text(text, style, room, Breaks::BetweenWords))
        };
        match self {
            Self::User(text) => marked("› ", look.accent, text, look.strong),
            Self::Reply(text) => hang("  ".into(), markdown::render(text, room, look)),
            Self::Thinking(text) if shows_details => {
                marked("∴ ", look.muted, text.trim(), look.muted.italic())
            }
            Self::Thinking(text) => {
                let latest = text.trim_end().lines().next_back().unwrap_or_default();
                vec![clip(&[Span::styled(format!("∴ {latest}"), look.muted.italic())], width)]
            }
            Self::Tool(tool) => tool.rows(width, shows_details, look),
            Self::Note(text) => marked("· ", look.muted, text, look.muted),
            Self::Warning(text) => marked("! ", look.doubtful, text, look.doubtful),
            Self::Error(text) => marked("✗ ", look.bad, text, look.bad),
            Self::List(title, pairs) => {
                let cells = pairs.iter().map(|(name, meaning)| {
                    vec![vec![Span::styled(name.clone(), look.code)], vec![meaning.clone().into()]]
                });
                let mut rows = wrap_text(title, look.strong, room, Breaks::BetweenWords);
                rows.extend(table::without_heading(&cells.collect::<Vec<_>>(), room));
                hang("  ".into(), rows)
            }
        }
    }
}

impl ToolRow {
    pub fn new(id: String, name: String, input: String) -> Self {
        let (owner, summary, output) = Default::default();
        Self { id, name, input, state: ToolState::Running, owner, summary, output, lines: 0 }
    }

    pub fn of(self, worker: &str) -> Self {
        Self { owner: format!("{worker}: "), ..self }
    }

    pub fn finish(&mut self, state: ToolState, summary: String, output: &str) {
        (self.state, self.summary, self.lines) = (state, summary, output.lines().count());
        self.output = output[..output.floor_char_boundary(KEPT_OUTPUT_BYTES)].to_owned();
    }

    fn rows(&self, width: usize, shows_details: bool, look: &Look) -> Lines {
        let (mark, style) = match self.state {
            ToolState::Running => ("… ", look.doubtful),
            ToolState::Done => ("✓ ", look.good),
            ToolState::Failed => ("✗ ", look.bad),
            ToolState::Denied => ("⊘ ", look.doubtful),
        };
        let head = [
            Span::styled(mark, style),
            Span::styled(&self.owner, look.accent),
            Span::styled(&self.name, look.strong),
            Span::raw(" "),
            Span::raw(self.input.replace('\n', " ")),
        ];
        let mut rows = vec![clip(&head, width)];
        let room = width.saturating_sub(2 * MARGIN).max(2);
        let output = self.output_rows(room, shows_details, look);
        rows.extend(beside(&Span::styled("  │ ", look.muted), output));
        rows
    }

    fn output_rows(&self, room: usize, shows_details: bool, look: &Look) -> Lines {
        let is_diff = self.output.lines().take(6).any(|line| line.starts_with("@@ -"));
        let has_failed = matches!(self.state, ToolState::Failed | ToolState::Denied);
        let style = |line: &str| match is_diff {
            true => look.diff_line(line),
            false if has_failed => Style::new(),
            false => look.muted,
        };
        let mut rows = Lines::new();
        let shown = if shows_details {
            let wrapped = |line| wrap_text(line, style(line), room, Breaks::Anywhere);
            for line in self.output.lines() {
                rows.extend(if line.is_empty() { vec![Line::default()] } else { wrapped(line) });
            }
            self.output.lines().count()
        } else if has_failed && self.lines == 1 {
            rows = wrap_text(&self.output, Style::new(), room, Breaks::BetweenWords);
            rows.truncate(PREVIEW_LINES);
            1
        } else if is_diff || has_failed || self.name == "bash" {
            let lines = self.output.lines().take(PREVIEW_LINES);
            rows.extend(lines.map(|line| clip(&[Span::styled(line, style(line))], room)));
            rows.len()
        } else {
            let summary = match self.lines {
                0 => return rows,
                1 => self.summary.clone(),
                lines => look.say_count("tui-lines", lines),
            };
            return vec![clip(&[Span::styled(summary, look.muted)], room)];
        };
        if shown < self.lines {
            let more = look.say_count("tui-more-lines", self.lines - shown);
            rows.push(clip(&[Span::styled(more, look.muted)], room));
        }
        rows
    }
}
