//! A sub-agent's `BOARD.md`: the same four sections, with its own ticket prefix and no fields.

use muster_files::lines;

use super::Place;
use super::board::{Heading, Section, split_checkbox, split_id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SubTicket {
    /// Empty when the line has nothing like an id.
    pub id: String,
    pub checkbox: Option<char>,
    pub section: Option<Section>,
    pub description: String,
    /// Whether it stands below a `# LEGACY` line, where other prefixes are allowed.
    pub legacy: bool,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SubBoard {
    pub headings: Vec<Heading>,
    pub tickets: Vec<SubTicket>,
}

impl SubBoard {
    pub fn parse(text: &str) -> Self {
        let mut board = Self::default();
        let (mut section, mut legacy) = (None, false);
        for line in lines(text) {
            legacy |= line.text.trim_start().starts_with("# LEGACY");
            if let Some(heading) = Heading::parse(line) {
                section = heading.section;
                board.headings.push(heading);
            } else if let Some(body) = line.text.trim().strip_prefix("- [") {
                let (checkbox, rest) = split_checkbox(body);
                let rest = rest.trim_start();
                let tagged = rest.strip_prefix('[').and_then(|rest| rest.split_once("] "));
                let (id, description) =
                    split_id(tagged.map_or(rest, |(_, rest)| rest.trim_start()));
                let (id, description, place) = (id.to_owned(), description.to_owned(), line.into());
                board.tickets.push(SubTicket { id, checkbox, section, description, legacy, place });
            }
        }
        board
    }

    pub fn section(&self, section: Section) -> impl Iterator<Item = &SubTicket> {
        self.tickets
            .iter()
            .filter(move |ticket| ticket.section == Some(section) && !ticket.id.is_empty())
    }
}

/// What the ids of this sub-agent's tickets start with, before the dash.
pub fn ticket_prefix(sub_agent: &str) -> String {
    match sub_agent {
        "saihunt" => "HUNT".into(),
        "saitest" => "TEST".into(),
        "saipython" => "PY".into(),
        "saiui" => "UI".into(),
        "saiwiki" => "W".into(),
        "saitranslate" => "SAIT".into(),
        other => other.chars().take(4).flat_map(char::to_uppercase).collect(),
    }
}
