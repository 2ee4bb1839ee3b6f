//! `STATE.md`: fenced `key: value` lines. It looks like YAML and is not.

use std::collections::HashSet;

use muster_files::{Line, lines};

use super::phase::Phase;
use super::{Place, Problem, excerpt, is_digits, report};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Integer(i64),
    Boolean(bool),
    List(Vec<Value>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    pub key: String,
    pub value: Value,
    /// The value as written, quotes included.
    pub raw: String,
    /// For a list, its items too.
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// The first of each key, in file order.
    pub fields: Vec<Field>,
    /// Later lines with a key already in `fields`.
    pub repeats: Vec<Field>,
    /// Any problem makes the protocol's own tools refuse the whole file.
    pub problems: Vec<Problem>,
    pub closing_fence: Option<Place>,
}

impl State {
    pub fn parse(text: &str) -> Self {
        let mut state = Self::default();
        let mut rest = lines(text).peekable();
        if rest.next_if(is_fence).is_none() {
            let cause =
                if text.trim().is_empty() { "the file is empty" } else { "line 1 is not `---`" };
            report(&mut state.problems, 1, cause);
            // Text above the fence should not hide the fields below it.
            let mut above = rest.clone().take_while(|line| Field::parse(*line).is_none());
            if let Some(fence) = above.find(is_fence) {
                rest.nth(fence.number as usize - 1);
            }
        }
        let mut seen = HashSet::new();
        let mut last_line = 1;
        while let Some(line) = rest.next() {
            last_line = line.number;
            if is_fence(&line) {
                state.closing_fence = Some(line.into());
                return state;
            }
            let Some(mut field) = Field::parse(line) else {
                if !line.is_blank() {
                    let message = format!("`{}` is not a `key: value` line", excerpt(line.text));
                    report(&mut state.problems, line.number, message);
                }
                continue;
            };
            if let Value::List(items) = &mut field.value {
                while let Some(next) = rest.next_if(|l| l.is_blank() || list_item(l.text).is_some())
                {
                    if let Some(item) = list_item(next.text) {
                        items.push(Value::parse(item));
                        field.place.span.end = next.span().end;
                    }
                }
            }
            if seen.insert(field.key.clone()) {
                state.fields.push(field);
            } else {
                report(&mut state.problems, line.number, format!("`{}` appears twice", field.key));
                state.repeats.push(field);
            }
        }
        report(&mut state.problems, last_line, "the closing `---` is missing");
        state
    }

    /// The same file as release 7.225.0 reads it, which keeps single quotes as part of the text.
    pub fn with_single_quotes_kept(&self) -> Self {
        let mut state = self.clone();
        for field in state.fields.iter_mut().filter(|field| field.raw.starts_with('\'')) {
            field.value = Value::Text(field.raw.clone());
        }
        state
    }

    pub fn field(&self, key: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.key == key)
    }

    /// `None` also when the key is repeated with another value, since neither can be trusted.
    pub fn value(&self, key: &str) -> Option<&Value> {
        let value = &self.field(key)?.value;
        let disputed = self.repeats.iter().any(|other| other.key == key && other.value != *value);
        (!disputed).then_some(value)
    }

    pub fn text(&self, key: &str) -> Option<&str> {
        match self.value(key)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn integer(&self, key: &str) -> Option<i64> {
        match self.value(key)? {
            Value::Integer(number) => Some(*number),
            _ => None,
        }
    }

    /// The value for display, whatever its type.
    pub fn shown(&self, key: &str) -> Option<String> {
        self.value(key).map(Value::to_string)
    }

    /// `saipen_version` however it is spelled: `8`, `"8"` or `8.1.1`.
    pub fn major_version(&self) -> Option<i64> {
        self.shown("saipen_version")?.split('.').next()?.parse().ok()
    }

    pub fn phase(&self) -> Option<Phase> {
        Phase::parse(self.text("phase")?)
    }

    /// The blocker, unless it says that there is none.
    pub fn real_blocker(&self) -> Option<&str> {
        let means_none =
            |text: &str| ["", "none", "null"].iter().any(|w| text.eq_ignore_ascii_case(w));
        self.text("blocker").map(str::trim).filter(|text| !means_none(text))
    }
}

impl Field {
    fn parse(line: Line<'_>) -> Option<Self> {
        let (key, raw) = line.text.split_once(':')?;
        let is_name = key.starts_with(|c: char| !c.is_ascii_digit())
            && key.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        let raw = raw.trim();
        is_name.then(|| Self {
            key: key.to_owned(),
            value: if raw.is_empty() { Value::List(Vec::new()) } else { Value::parse(raw) },
            raw: raw.to_owned(),
            place: line.into(),
        })
    }
}

impl Value {
    fn parse(raw: &str) -> Self {
        let between = |quote: char| raw.strip_prefix(quote)?.strip_suffix(quote);
        if let Some(quoted) = between('"') {
            Self::Text(unescape(quoted))
        } else if let Some(quoted) = between('\'') {
            Self::Text(quoted.replace("''", "'"))
        } else if let Ok(boolean) = raw.parse() {
            Self::Boolean(boolean)
        } else if is_digits(raw.strip_prefix('-').unwrap_or(raw)) {
            let overflow = if raw.starts_with('-') { i64::MIN } else { i64::MAX };
            Self::Integer(raw.parse().unwrap_or(overflow))
        } else {
            Self::Text(raw.to_owned())
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Text(text) => f.write_str(text),
            Self::Integer(number) => number.fmt(f),
            Self::Boolean(boolean) => boolean.fmt(f),
            Self::List(items) => {
                f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(", "))
            }
        }
    }
}

fn is_fence(line: &Line<'_>) -> bool {
    line.text.trim() == "---"
}

fn list_item(line: &str) -> Option<&str> {
    let item = line.strip_prefix(char::is_whitespace)?.trim_start().strip_prefix('-')?;
    Some(item.strip_prefix(char::is_whitespace)?.trim())
}

/// Only `\\` and `\"` are escapes; any other backslash is itself.
fn unescape(quoted: &str) -> String {
    let mut characters = quoted.chars().peekable();
    let mut text = String::with_capacity(quoted.len());
    while let Some(c) = characters.next() {
        let escaped = characters.next_if(|next| c == '\\' && matches!(next, '\\' | '"'));
        text.push(escaped.unwrap_or(c));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn text(value: &str) -> Value {
        Value::Text(value.into())
    }

    #[test]
    fn values_take_their_type_from_their_spelling() {
        let cases = [
            ("7", Value::Integer(7)),
            ("-3", Value::Integer(-3)),
            ("\"7\"", text("7")),
            ("true", Value::Boolean(true)),
            ("[a, b]", text("[a, b]")),
            ("a: b # c", text("a: b # c")),
            (r#""C:\\x\y \"z\"""#, text(r#"C:\x\y "z""#)),
            ("'it''s'", text("it's")),
            ("\"", text("\"")),
            ("", Value::List(vec![])),
            ("\n  - git\n\n\t- 2", Value::List(vec![text("git"), Value::Integer(2)])),
        ];
        for (raw, expected) in cases {
            let state = State::parse(&format!("---\nkey:{raw}\n---\nkey: body\n"));
            assert_eq!((state.value("key"), &state.problems[..]), (Some(&expected), &[][..]));
        }
    }

    #[test]
    fn release_7_keeps_single_quotes() {
        let state = State::parse("---\nphase: 'HUNT'\n---\n");
        assert_eq!(state.phase(), Some(Phase::Hunt));
        assert_eq!(state.with_single_quotes_kept().text("phase"), Some("'HUNT'"));
    }

    #[test]
    fn a_broken_file_still_shows_its_fields() {
        let cases = [
            ("---\n# note\nphase: PLAN\n---\n", 2),
            ("---\nphase: PLAN\n- item\n---\n", 3),
            ("---\nphase: PLAN\n  - item\n---\n", 3),
            ("---\nphase: PLAN\nphase: PLAN\n---\n", 3),
            ("---\nphase: PLAN\ntask: T-", 3),
            ("# State\n\n---\nphase: PLAN\n---\n", 1),
            ("phase: PLAN\n---\n", 1),
        ];
        for (file, line) in cases {
            let state = State::parse(file);
            let lines: Vec<_> = state.problems.iter().map(|problem| problem.line).collect();
            assert_eq!((state.phase(), lines), (Some(Phase::Plan), vec![line]), "{file}");
        }
    }

    #[test]
    fn a_key_with_two_values_has_none() {
        assert_eq!(State::parse("---\nphase: PLAN\nphase: DONE\n---\n").value("phase"), None);
    }

    #[test]
    fn a_field_knows_its_own_lines() {
        let file = "---\r\nrequires:\r\n  - git\r\n\r\ntask: none\r\n---\r\n";
        let state = State::parse(file);
        let own = |key| &file[state.field(key).unwrap().place.span.clone()];
        assert_eq!((own("requires"), own("task")), ("requires:\r\n  - git\r\n", "task: none\r\n"));
    }
}
