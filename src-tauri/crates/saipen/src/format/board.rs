//! `BOARD.md`: four sections of one-line tickets.

use std::collections::HashMap;
use std::fmt;

use jiff::Timestamp;
use muster_files::{Line, lines};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Place, is_ticket_id, stamp, ticket_ids};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "UPPERCASE")]
pub enum Section {
    Doing,
    Todo,
    Done,
    Blocked,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Doing, Self::Todo, Self::Done, Self::Blocked];

    pub fn name(self) -> &'static str {
        match self {
            Self::Doing => "DOING",
            Self::Todo => "TODO",
            Self::Done => "DONE",
            Self::Blocked => "BLOCKED",
        }
    }

    /// The checkbox that every ticket in this section carries.
    pub fn checkbox(self) -> char {
        match self {
            Self::Doing => '/',
            Self::Done => 'x',
            Self::Todo | Self::Blocked => ' ',
        }
    }
}

impl fmt::Display for Section {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Heading {
    pub title: String,
    /// `None` for a `##` heading that is not one of the four.
    pub section: Option<Section>,
    pub place: Place,
}

impl Heading {
    pub(super) fn parse(line: Line<'_>) -> Option<Self> {
        let title = line.text.strip_prefix("## ")?.trim_end();
        let section = Section::ALL.into_iter().find(|section| section.name() == title);
        Some(Self { title: title.to_owned(), section, place: line.into() })
    }
}

/// Why the protocol's own parser drops a ticket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "TicketDefect")]
pub enum Defect {
    Shape,
    /// It holds the opening of a second ticket.
    Merged,
    /// It stands outside the four sections.
    Section,
    Duplicate,
}

impl Defect {
    /// The rule that reports it.
    pub fn rule(self) -> &'static str {
        match self {
            Self::Shape => "board.shape",
            Self::Merged => "board.merged",
            Self::Section => "board.section",
            Self::Duplicate => "board.duplicate",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ticket {
    /// Empty when a malformed line has nothing like an id.
    pub id: String,
    /// `None` when the brackets hold anything but one character, as a Markdown link's do.
    pub checkbox: Option<char>,
    pub section: Option<Section>,
    pub description: String,
    /// Every `key: value` part in order, unknown and repeated keys included.
    pub fields: Vec<(String, String)>,
    /// Parts after the description that are not `key: value`.
    pub loose_parts: Vec<String>,
    pub defect: Option<Defect>,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim<'a> {
    Unclaimed,
    Held {
        owner: &'a str,
        since: Timestamp,
    },
    /// Half of the pair, or a time that is not a UTC stamp.
    Invalid,
}

impl Ticket {
    /// The first value of `key`.
    pub fn field(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|(name, _)| name == key).map(|(_, value)| value.as_str())
    }

    pub fn needs(&self) -> impl Iterator<Item = &str> {
        ticket_ids(self.field("needs").unwrap_or_default())
    }

    pub fn claim(&self) -> Claim<'_> {
        let filled = |key| self.field(key).filter(|value| !value.is_empty());
        match (filled("owner"), filled("claim_time").map(stamp::parse_utc)) {
            (None, None) => Claim::Unclaimed,
            (Some(owner), Some(Some(since))) => Claim::Held { owner, since },
            _ => Claim::Invalid,
        }
    }

    /// The digit of a leading `[P2]` tag, and the description without the tag.
    pub fn priority_and_title(&self) -> (Option<u8>, &str) {
        match self.description.as_bytes() {
            [b'[', b'P', digit @ b'0'..=b'9', b']', ..] => {
                (Some(digit - b'0'), self.description[4..].trim_start())
            }
            // Boards kept by hand also write `(P1)` and `(P1, bugfix)`.
            [b'(', b'P', digit @ b'0'..=b'9', b')' | b',', ..] => {
                (Some(digit - b'0'), &self.description)
            }
            _ => (None, &self.description),
        }
    }

    fn parse(line: Line<'_>, section: Option<Section>) -> Option<Self> {
        let body = line.text.trim().strip_prefix("- [")?;
        let (checkbox, after_box) = split_checkbox(body);
        let (id, rest) = split_id(after_box.trim_start());
        let well_shaped = matches!(checkbox, Some(' ' | '/' | 'x'))
            && after_box.starts_with(" T-")
            && is_ticket_id(id)
            && !rest.is_empty();
        let defect = match section {
            _ if !well_shaped => Some(Defect::Shape),
            _ if embedded_ticket(rest).is_some() => Some(Defect::Merged),
            None => Some(Defect::Section),
            Some(_) => None,
        };
        let mut parts = rest.split(" | ").map(|part| unescape(part.trim()));
        let description = parts.next().unwrap_or_default();
        let (mut fields, mut loose_parts) = (Vec::new(), Vec::new());
        for part in parts {
            match part.split_once(':').filter(|(key, _)| is_field_key(key)) {
                Some((key, value)) => fields.push((key.to_owned(), value.trim_start().to_owned())),
                None => loose_parts.push(part),
            }
        }
        let (id, place) = (id.to_owned(), line.into());
        Some(Self { id, checkbox, section, description, fields, loose_parts, defect, place })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Board {
    pub headings: Vec<Heading>,
    /// Every line that starts `- [`, malformed ones included.
    pub tickets: Vec<Ticket>,
    by_id: HashMap<String, usize>,
}

impl Board {
    pub fn parse(text: &str) -> Self {
        let mut board = Self::default();
        let mut section = None;
        for line in lines(text) {
            if let Some(heading) = Heading::parse(line) {
                section = heading.section;
                board.headings.push(heading);
            } else if let Some(mut ticket) = Ticket::parse(line, section) {
                let index = board.tickets.len();
                if ticket.defect.is_none()
                    && *board.by_id.entry(ticket.id.clone()).or_insert(index) != index
                {
                    ticket.defect = Some(Defect::Duplicate);
                }
                board.tickets.push(ticket);
            }
        }
        board
    }

    /// The well-formed ticket with this id. Ids compare as text: `T-1` is not `T-001`.
    pub fn ticket(&self, id: &str) -> Option<&Ticket> {
        self.position(id).map(|index| &self.tickets[index])
    }

    /// Where that ticket stands in `tickets`.
    pub fn position(&self, id: &str) -> Option<usize> {
        self.by_id.get(id).copied()
    }

    pub fn well_formed(&self) -> impl Iterator<Item = &Ticket> {
        self.tickets.iter().filter(|ticket| ticket.defect.is_none())
    }

    /// The section's well-formed tickets, in file order.
    pub fn section(&self, section: Section) -> impl Iterator<Item = &Ticket> {
        self.well_formed().filter(move |ticket| ticket.section == Some(section))
    }

    pub fn is_done(&self, id: &str) -> bool {
        self.ticket(id).is_some_and(|ticket| ticket.section == Some(Section::Done))
    }

    pub fn is_workable(&self, ticket: &Ticket) -> bool {
        ticket.defect.is_none()
            && ticket.section == Some(Section::Todo)
            && ticket.checkbox == Some(' ')
            && ticket.field("blocker").is_none()
            && ticket.claim() != Claim::Invalid
            && ticket.needs().all(|need| self.is_done(need))
    }

    pub fn workable(&self) -> impl Iterator<Item = &Ticket> {
        self.tickets.iter().filter(|ticket| self.is_workable(ticket))
    }

    /// The ticket that an agent takes next. Without protocol 8's fields, the top workable one.
    pub fn pick(&self) -> Option<&Ticket> {
        self.reserved()
            .or_else(|| self.workable().find(|ticket| is_user_request(ticket)))
            .or_else(|| self.workable().next())
    }

    /// The workable ticket that blocked work waits for, if there is exactly one.
    pub fn reserved(&self) -> Option<&Ticket> {
        let mut awaited = self.section(Section::Blocked).filter_map(|parent| {
            let id =
                parent.field("blocked_on").filter(|id| parent.needs().any(|need| need == *id))?;
            self.ticket(id).filter(|child| self.is_workable(child))
        });
        let first = awaited.next()?;
        awaited.all(|other| other.id == first.id).then_some(first)
    }
}

fn is_user_request(ticket: &Ticket) -> bool {
    ticket.field("user_explicit") == Some("true")
        && ticket.field("request_witness").is_none_or(|witness| witness == "operator_carrier")
}

/// The part of a ticket's line that is split into its description and fields.
pub(crate) fn after_id(line: &str) -> &str {
    line.strip_prefix("- [").map_or(line, |body| split_id(split_checkbox(body).1.trim_start()).1)
}

/// `body` follows the opening bracket.
pub(super) fn split_checkbox(body: &str) -> (Option<char>, &str) {
    let mut characters = body.chars();
    match (characters.next(), characters.next()) {
        (Some(mark), Some(']')) => (Some(mark), characters.as_str()),
        _ => (None, body),
    }
}

/// Takes the first word as an id if it starts with a capital and holds a digit, like `T-004b`.
pub(super) fn split_id(text: &str) -> (&str, &str) {
    let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
    let bare = word.trim_matches(['*', '`']);
    if bare.starts_with(|c: char| c.is_ascii_uppercase())
        && bare.contains(|c: char| c.is_ascii_digit())
    {
        (word, rest.trim_start())
    } else {
        ("", text)
    }
}

/// The id of a second `[ ] T-n` inside a ticket's text.
pub fn embedded_ticket(text: &str) -> Option<&str> {
    text.match_indices('[').find_map(|(start, _)| {
        let (Some(' ' | '/' | 'x'), after) = split_checkbox(&text[start + 1..]) else {
            return None;
        };
        let after = after.strip_prefix(char::is_whitespace)?.trim_start().strip_prefix("T-")?;
        let digits = after.bytes().take_while(u8::is_ascii_digit).count();
        let number_at = text.len() - after.len();
        (digits > 0).then(|| &text[number_at - 2..number_at + digits])
    })
}

fn is_field_key(key: &str) -> bool {
    !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_')
}

/// `\|` is read before `\\`, as the protocol's parser does.
fn unescape(part: &str) -> String {
    if !part.contains('\\') {
        return part.to_owned();
    }
    part.split("\\|").map(|piece| piece.replace("\\\\", "\\")).collect::<Vec<_>>().join("|")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picked(lines: &str) -> Option<String> {
        Board::parse(lines).pick().map(|ticket| ticket.id.clone())
    }

    #[test]
    fn a_ticket_splits_into_description_and_fields() {
        let file = "## TODO\r\n  - [ ] T-7 [P1] a \\| b\\\\c|d | needs: T-1, T-02 | why not\r\n";
        let board = Board::parse(file);
        let ticket = board.ticket("T-7").unwrap();
        assert_eq!(ticket.priority_and_title(), (Some(1), "a | b\\c|d"));
        assert_eq!(ticket.needs().collect::<Vec<_>>(), ["T-1", "T-02"]);
        assert_eq!(ticket.loose_parts, ["why not"]);
        assert_eq!(&file[ticket.place.span.clone()], &file[9..]);
    }

    #[test]
    fn a_priority_in_parentheses_is_read_and_left_in_the_title() {
        let board = Board::parse("## TODO\n- [ ] T-1 (P3, ui) a\n- [ ] T-2 (P30) b\n");
        let found: Vec<_> = board.tickets.iter().map(Ticket::priority_and_title).collect();
        assert_eq!(found, [(Some(3), "(P3, ui) a"), (None, "(P30) b")]);
    }

    #[test]
    fn a_dropped_ticket_is_kept_with_its_defect() {
        let board = Board::parse(
            "- [ ] T-1 early\n## TODO\n- [ ] T-004b odd\n- [X] T-2 loud\n- [ ] T-3\n- [link](url)\n\
             - [ ] T-4 one - [x] T-5 two\n- [ ] T-6 first\n- [ ] T-6 second\n* [ ] T-8 ignored\n",
        );
        let found: Vec<_> = board.tickets.iter().map(|t| (t.id.as_str(), t.defect)).collect();
        let shape = Some(Defect::Shape);
        assert_eq!(
            found,
            [
                ("T-1", Some(Defect::Section)),
                ("T-004b", shape),
                ("T-2", shape),
                ("T-3", shape),
                ("", shape),
                ("T-4", Some(Defect::Merged)),
                ("T-6", None),
                ("T-6", Some(Defect::Duplicate)),
            ]
        );
        assert_eq!(board.ticket("T-6").unwrap().description, "first");
    }

    #[test]
    fn the_pick_is_the_first_workable_ticket() {
        let board = "## TODO\n- [ ] T-1 a | needs: T-2\n- [ ] T-2 b | blocker:\n- [ ] T-3 c | owner: x\n\
                     - [ ] T-4 d | needs: T-9\n- [ ] T-5 [P0] e\n## DONE\n- [x] T-9 f\n";
        assert_eq!(picked(board).as_deref(), Some("T-4"));
    }

    #[test]
    fn protocol_8_picks_awaited_then_requested_work_first() {
        let todo = "## TODO\n- [ ] T-1 a\n- [ ] T-2 b | user_explicit: true | request_witness: model_supplied\n\
                    - [ ] T-3 c | user_explicit: true\n- [ ] T-4 d\n";
        assert_eq!(picked(todo).as_deref(), Some("T-3"));
        let awaited = format!("{todo}## BLOCKED\n- [ ] T-5 e | needs: T-4 | blocked_on: T-4\n");
        assert_eq!(picked(&awaited).as_deref(), Some("T-4"));
    }
}
