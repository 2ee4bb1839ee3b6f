//! Markdown as rows of styled text.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::look::Look;
use super::table::{self, Cell};
use super::wrap::{Breaks, Lines, wrap};

pub fn render(text: &str, width: usize, look: &Look) -> Lines {
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_STRIKETHROUGH | Options::ENABLE_TASKLISTS;
    let mut page = Page {
        look,
        width,
        rows: Lines::new(),
        line: Vec::new(),
        styles: Vec::new(),
        margins: Vec::new(),
        numbers: Vec::new(),
        links: Vec::new(),
        table: Vec::new(),
        verbatim: None,
        wants_gap: false,
    };
    Parser::new_ext(text, options).for_each(|event| page.take(event));
    page.end_line();
    page.rows
}

struct Page<'a> {
    look: &'a Look,
    width: usize,
    rows: Lines,
    /// The paragraph or cell so far.
    line: Vec<Span<'static>>,
    styles: Vec<Style>,
    /// For each open quote, item or code block: what goes before its next row, and before later ones.
    margins: Vec<(Span<'static>, Span<'static>)>,
    /// For each open list, the next item's number.
    numbers: Vec<Option<u64>>,
    links: Vec<String>,
    table: Vec<Vec<Cell>>,
    /// The language and text of the open code block.
    verbatim: Option<(String, String)>,
    wants_gap: bool,
}

impl Page<'_> {
    fn take(&mut self, event: Event<'_>) {
        match event {
            Event::Start(tag) => self.open(tag),
            Event::End(tag) => self.close(tag),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => {
                match &mut self.verbatim {
                    Some((_, code)) => code.push_str(&text),
                    None => self.write(&text.replace('\n', " "), Style::new()),
                }
            }
            Event::Code(text) => self.write(&text, self.look.code),
            // Models break lines where they mean a break.
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            Event::Rule => {
                self.end_line();
                self.write(&"─".repeat(self.room().min(40)), self.look.muted);
                self.end_block();
            }
            Event::TaskListMarker(true) => self.write("[x] ", self.look.good),
            Event::TaskListMarker(false) => self.write("[ ] ", Style::new()),
            _ => {}
        }
    }

    fn open(&mut self, tag: Tag<'_>) {
        let look = self.look;
        match tag {
            Tag::Heading { .. } => {
                self.end_line();
                self.styles.push(look.accent);
            }
            Tag::Emphasis => self.styles.push(Style::new().italic()),
            Tag::Strong | Tag::TableHead => self.styles.push(look.strong),
            Tag::Strikethrough => self.styles.push(Style::new().crossed_out()),
            Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. } => {
                self.styles.push(Style::new().underlined());
                self.links.push(dest_url.into_string());
            }
            Tag::BlockQuote(_) => self.indent("┃ ", "┃ "),
            Tag::CodeBlock(kind) => {
                self.indent("│ ", "│ ");
                let language = match kind {
                    CodeBlockKind::Fenced(name) => name.into_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                self.verbatim = Some((language, String::new()));
            }
            Tag::HtmlBlock => {
                self.indent("", "");
                self.verbatim = Some(Default::default());
            }
            Tag::List(first) => self.numbers.push(first),
            Tag::Item => {
                let number = self.numbers.last_mut().and_then(Option::as_mut);
                let mark = number.map_or("• ".into(), |number| {
                    *number += 1;
                    format!("{}. ", *number - 1)
                });
                self.indent(&mark, &" ".repeat(mark.chars().count()));
            }
            Tag::Table(_) => {
                self.end_line();
                self.table = vec![Vec::new()];
            }
            Tag::TableRow => self.table.push(Vec::new()),
            _ => {}
        }
    }

    fn close(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => self.end_block(),
            TagEnd::Heading(_) => {
                self.styles.pop();
                self.end_block();
            }
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Strikethrough | TagEnd::TableHead => {
                self.styles.pop();
            }
            TagEnd::Link | TagEnd::Image => {
                self.styles.pop();
                let address = self.links.pop().unwrap_or_default();
                if self.line.last().is_none_or(|label| label.content != address) {
                    self.write(&format!(" ({address})"), self.look.muted);
                }
            }
            TagEnd::CodeBlock | TagEnd::HtmlBlock | TagEnd::BlockQuote(_) => {
                let (language, code) = self.verbatim.take().unwrap_or_default();
                for line in code.lines() {
                    let style =
                        if language == "diff" { self.look.diff_line(line) } else { self.look.code };
                    self.put(wrap(&[Span::styled(line, style)], self.room(), Breaks::Anywhere));
                }
                self.end_block();
                self.margins.pop();
            }
            TagEnd::Item => {
                self.end_line();
                self.margins.pop();
            }
            TagEnd::List(_) => {
                self.numbers.pop();
                self.wants_gap |= self.numbers.is_empty();
            }
            TagEnd::TableCell => {
                if let Some(row) = self.table.last_mut() {
                    row.push(std::mem::take(&mut self.line));
                }
            }
            TagEnd::Table => {
                self.put(table::render(&self.table, self.room(), self.look));
                self.end_block();
            }
            _ => {}
        }
    }

    fn write(&mut self, text: &str, style: Style) {
        let around = self.styles.iter().fold(Style::new(), |all, style| all.patch(*style));
        self.line.push(Span::styled(text.to_owned(), around.patch(style)));
    }

    fn indent(&mut self, first: &str, later: &str) {
        self.end_line();
        self.leave_gap();
        let span = |text: &str| Span::styled(text.to_owned(), self.look.muted);
        self.margins.push((span(first), span(later)));
    }

    fn room(&self) -> usize {
        let margin: usize = self.margins.iter().map(|(_, later)| later.width()).sum();
        self.width.saturating_sub(margin).max(2)
    }

    fn end_line(&mut self) {
        let line = std::mem::take(&mut self.line);
        if !line.is_empty() {
            self.put(wrap(&line, self.room(), Breaks::BetweenWords));
        }
    }

    fn end_block(&mut self) {
        self.end_line();
        self.wants_gap = true;
    }

    fn leave_gap(&mut self) {
        if std::mem::take(&mut self.wants_gap) {
            self.rows.push(self.margins.iter().map(|(_, later)| later.clone()).collect());
        }
    }

    fn put(&mut self, rows: Lines) {
        self.leave_gap();
        for row in rows {
            let margins = self.margins.iter_mut();
            let margins = margins.map(|(next, later)| std::mem::replace(next, later.clone()));
            self.rows.push(Line::from_iter(margins.chain(row.spans)));
        }
    }
}
