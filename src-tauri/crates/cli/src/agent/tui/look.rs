//! The one palette, and the words.

use muster_agent::Host;
use muster_app::Strings;
use ratatui::style::{Color, Style};

/// The colours are the terminal's own sixteen, so they suit a light theme as well as a dark one.
/// Nothing is told by colour alone.
pub struct Look {
    pub strings: Strings,
    pub accent: Style,
    pub strong: Style,
    pub muted: Style,
    pub code: Style,
    pub good: Style,
    pub doubtful: Style,
    pub bad: Style,
    pub chosen: Style,
}

impl Look {
    pub fn of(host: &Host, strings: Strings) -> Self {
        Self::new(strings, host.variable("NO_COLOR").is_none())
    }

    pub fn new(strings: Strings, has_colour: bool) -> Self {
        let ink = |colour| if has_colour { Style::new().fg(colour) } else { Style::new() };
        Self {
            strings,
            accent: ink(Color::Yellow).bold(),
            strong: Style::new().bold(),
            muted: Style::new().dim(),
            code: ink(Color::Cyan),
            good: ink(Color::Green),
            doubtful: ink(Color::Yellow),
            bad: ink(Color::Red),
            chosen: ink(Color::Yellow).reversed(),
        }
    }

    #[cfg(test)]
    pub fn english() -> Self {
        Self::new(Strings::for_locale("en"), true)
    }

    pub fn say(&self, id: &str) -> String {
        self.strings.get(id)
    }

    pub fn say_with(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        let arguments: Vec<_> =
            arguments.iter().map(|(name, text)| (*name, (*text).into())).collect();
        self.strings.format(id, &arguments)
    }

    pub fn say_count(&self, id: &str, count: usize) -> String {
        self.strings.format(id, &[("count", count.into())])
    }

    /// For a line of a unified diff.
    pub fn diff_line(&self, line: &str) -> Style {
        match line.as_bytes().first() {
            Some(b'+') => self.good,
            Some(b'-') => self.bad,
            Some(b'@') => self.code,
            _ => Style::new(),
        }
    }
}

/// `950`, `12.3k`, `1.2M`.
pub fn short_count(count: u64) -> String {
    let (unit, size) = match count {
        0..1000 => return count.to_string(),
        1000..999_950 => ("k", 1e3),
        _ => ("M", 1e6),
    };
    format!("{}{unit}", format!("{:.1}", count as f64 / size).trim_end_matches(".0"))
}
