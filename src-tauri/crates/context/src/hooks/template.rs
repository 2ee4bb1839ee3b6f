//! The part of Go's `text/template` that messages may use.

use std::fmt::{self, Write};

pub type Variables<'a> = &'a [(&'a str, Value)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Number(u64),
    Flag(bool),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct TemplateError {
    pub line: usize,
    pub cause: String,
}

/// Flat, so that no depth of nesting can exhaust the stack.
#[derive(Clone, Debug)]
pub struct Template<'a>(Vec<Step<'a>>);

#[derive(Clone, Copy, Debug)]
enum Step<'a> {
    Text(&'a str),
    Print(&'a str),
    If(&'a str),
    Else,
    End,
}

const SPACES: [char; 4] = [' ', '\t', '\r', '\n'];

impl<'a> Template<'a> {
    pub fn parse(source: &'a str) -> Result<Self, TemplateError> {
        let error = |rest: &str, cause: String| {
            let line = source[..source.len() - rest.len()].matches('\n').count() + 1;
            TemplateError { line, cause }
        };
        // For each open `if`: the text from its action on, and whether its `else` has come.
        let (mut steps, mut open, mut rest) = (Vec::new(), Vec::new(), source);
        while let Some((text, inner)) = rest.split_once("{{") {
            let trimming = inner.strip_prefix('-').and_then(|inner| inner.strip_prefix(SPACES));
            steps.push(Step::Text(trimming.map_or(text, |_| text.trim_end_matches(SPACES))));
            let (step, after) =
                action(trimming.unwrap_or(inner)).map_err(|cause| error(inner, cause))?;
            match (step, open.last_mut()) {
                (Some(Step::If(_)), _) => open.push((inner, false)),
                (Some(Step::Else), Some((_, has_else @ false))) => *has_else = true,
                (Some(Step::End), Some(_)) => drop(open.pop()),
                (Some(Step::Else), _) => return Err(error(inner, "{{else}} has no {{if}}".into())),
                (Some(Step::End), _) => return Err(error(inner, "{{end}} has no {{if}}".into())),
                _ => {}
            }
            steps.extend(step);
            rest = after;
        }
        if let Some((inner, _)) = open.pop() {
            return Err(error(inner, "{{if}} has no {{end}}".into()));
        }
        steps.push(Step::Text(rest));
        Ok(Self(steps))
    }

    pub fn render(&self, variables: Variables<'_>) -> String {
        let value = |name: &str| variables.iter().find(|(known, _)| *known == name).map(|it| &it.1);
        // `skipped` counts the open `if`s from the one whose branch is not taken.
        let (mut output, mut skipped) = (String::new(), 0_usize);
        for step in &self.0 {
            match (*step, skipped) {
                (Step::Text(text), 0) => output += text,
                (Step::Print(name), 0) => match value(name) {
                    Some(value) => write!(output, "{value}").unwrap_or_default(),
                    None => output += "<no value>",
                },
                (Step::If(name), 0) if value(name).is_some_and(Value::is_true) => {}
                (Step::If(_), _) => skipped += 1,
                (Step::Else, 0 | 1) => skipped = 1 - skipped,
                (Step::End, _) => skipped = skipped.saturating_sub(1),
                _ => {}
            }
        }
        output
    }

    /// The variables that it uses, in order, with repeats.
    pub fn names(&self) -> impl Iterator<Item = &'a str> {
        self.0.iter().filter_map(|step| match step {
            Step::Print(name) | Step::If(name) => Some(*name),
            _ => None,
        })
    }
}

/// Reads from just inside `{{`. Gives the step, unless it is a comment, and the text that follows.
fn action(inner: &str) -> Result<(Option<Step<'_>>, &str), String> {
    if let Some(comment) = inner.strip_prefix("/*") {
        let (_, after) = comment.split_once("*/").ok_or("a comment is not closed with */")?;
        let trimming = after.strip_prefix(SPACES).and_then(|after| after.strip_prefix("-}}"));
        let after = trimming.map(|it| it.trim_start_matches(SPACES)).or(after.strip_prefix("}}"));
        return Ok((None, after.ok_or("a comment has to end with */}}")?));
    }
    let (words, after) = inner.split_once("}}").ok_or("{{ is not closed with }}")?;
    let (words, after) = match words.strip_suffix('-').filter(|words| words.ends_with(SPACES)) {
        Some(words) => (words, after.trim_start_matches(SPACES)),
        None => (words, after),
    };
    let words = words.trim_matches(SPACES);
    let condition = || field(words.strip_prefix("if")?.trim_start_matches(SPACES));
    let step = match words {
        "else" => Some(Step::Else),
        "end" => Some(Step::End),
        _ => field(words).map(Step::Print).or_else(|| condition().map(Step::If)),
    };
    let unsupported = || {
        let shown: String = words.lines().next().unwrap_or_default().chars().take(40).collect();
        let known = "{{.Name}}, {{if .Name}}, {{else}}, {{end}} or {{/* a comment */}}";
        format!("{{{{{shown}}}}} is not supported; use {known}")
    };
    Ok((Some(step.ok_or_else(unsupported)?), after))
}

fn field(word: &str) -> Option<&str> {
    let name = word.strip_prefix('.')?;
    let starts_well = name.starts_with(|c: char| c.is_alphabetic() || c == '_');
    (starts_well && name.chars().all(|c| c.is_alphanumeric() || c == '_')).then_some(name)
}

impl Value {
    fn is_true(&self) -> bool {
        match self {
            Self::Text(text) => !text.is_empty(),
            Self::Number(number) => *number != 0,
            Self::Flag(flag) => *flag,
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => text.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
        }
    }
}
