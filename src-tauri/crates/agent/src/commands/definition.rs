//! One command, from a Markdown file or from the settings.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The terminal's own commands, which would hide a custom one.
const BUILT_IN: [&str; 10] =
    ["help", "clear", "reset", "compact", "tokens", "model", "plan", "commands", "quit", "exit"];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Command {
    pub name: String,
    pub description: String,
    /// The file that defines it.
    #[serde(skip_deserializing)]
    pub source: PathBuf,
    /// A label. There is only one agent to run it.
    pub agent: Option<String>,
    pub model: Option<String>,
    /// For the guard.
    pub risk_tier: i64,
    #[serde(rename = "subtask")]
    pub is_subtask: bool,
    #[serde(skip_serializing)]
    pub(super) template: String,
}

impl Command {
    pub(super) fn from_setting(name: &str, fields: &Value, source: &Path) -> Result<Self, String> {
        let command = match fields {
            Value::String(template) => Self { template: template.clone(), ..Self::default() },
            _ => Self::deserialize(fields).map_err(|error| error.to_string())?,
        };
        Self { name: name.into(), source: source.into(), ..command }.checked()
    }

    /// `text` has plain line endings.
    pub(super) fn from_file(stem: &str, text: &str, source: &Path) -> Result<Self, String> {
        let (fields, template) = front_matter(text)?;
        let mut command = Self {
            name: stem.into(),
            source: source.into(),
            template: template.into(),
            ..Self::default()
        };
        for (key, value) in fields.into_iter().filter(|(_, value)| !value.is_empty()) {
            let wrong = |shape| format!("{key} is {value:?}, not {shape}");
            match key {
                "name" => command.name = value.trim_start_matches('/').into(),
                "description" => command.description = value,
                "agent" => command.agent = Some(value),
                "model" => command.model = Some(value),
                "risk_tier" => {
                    command.risk_tier = value.parse().map_err(|_| wrong("a whole number"))?;
                }
                "subtask" => {
                    let value = value.to_ascii_lowercase().parse();
                    command.is_subtask = value.map_err(|_| wrong("true or false"))?;
                }
                _ => {}
            }
        }
        command.checked()
    }

    fn checked(mut self) -> Result<Self, String> {
        let name = &self.name;
        if name.is_empty() || name.contains(|c: char| c.is_whitespace() || c.is_control()) {
            return Err(format!("the name {name:?} is not one word"));
        }
        if BUILT_IN.contains(&name.as_str()) {
            return Err(format!("/{name} is built in; choose another name"));
        }
        self.template = self.template.trim().to_owned();
        if self.template.is_empty() {
            return Err("the template is empty".into());
        }
        self.description.retain(|c| !c.is_control());
        Ok(self)
    }
}

type Fields<'a> = Vec<(&'a str, String)>;

/// As much of YAML as a few scalars need: quotes, comments, and values that go on when indented.
fn front_matter(text: &str) -> Result<(Fields<'_>, &str), String> {
    let mut lines = text.split_inclusive('\n');
    let Some(opening) = lines.next().filter(|line| line.trim_end() == "---") else {
        return Ok((Fields::new(), text));
    };
    let (mut fields, mut end) = (Fields::new(), opening.len());
    for (line, number) in lines.zip(2..) {
        end += line.len();
        let content = line.trim();
        if line.trim_end() == "---" {
            let fields = fields.into_iter().map(|(key, value)| (key, scalar(&value)));
            return Ok((fields.collect(), &text[end..]));
        }
        match (fields.last_mut(), content.split_once(':')) {
            _ if content.is_empty() || content.starts_with('#') => {}
            (Some((_, value)), _) if line.starts_with([' ', '\t', '-']) => {
                *value += &format!(" {content}");
            }
            (_, Some((key, value))) => fields.push((key.trim(), value.trim().into())),
            (_, None) => {
                return Err(format!("line {number} of the front matter is not `key: value`"));
            }
        }
    }
    Err("the front matter has no closing ---".into())
}

fn scalar(raw: &str) -> String {
    let raw = raw.trim();
    if raw.starts_with(['>', '|']) {
        return raw.trim_start_matches(['>', '|', '-', '+']).trim().into();
    }
    let mut strings = serde_json::Deserializer::from_str(raw).into_iter::<String>();
    if let Some(Ok(text)) = strings.next() {
        return text;
    }
    match raw.strip_prefix('\'').and_then(|rest| rest.rsplit_once('\'')) {
        Some((text, _)) => text.replace("''", "'"),
        None => raw.split(" #").next().unwrap_or(raw).trim().into(),
    }
}
