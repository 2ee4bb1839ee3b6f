//! Lines that start with `/`: the built-in commands, and completion.

use super::look::Look;

/// Each with the arguments that it takes.
const BUILT_IN: [(&str, &str); 10] = [
    ("help", ""),
    ("clear", ""),
    ("commands", ""),
    ("compact", ""),
    ("model", "[name]"),
    ("plan", "<path> [topic]"),
    ("reset", ""),
    ("tokens", ""),
    ("quit", ""),
    ("exit", ""),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub arguments: &'static str,
    pub description: String,
    pub is_custom: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Meaning {
    /// For the agent, which expands a custom command itself.
    Prompt(String),
    Help,
    Clear,
    Commands,
    Compact,
    ListModels,
    SetModel(String),
    Tokens,
    Quit,
    Mistake(String),
}

pub struct Commands(Vec<Entry>);

impl Commands {
    /// `custom` is names and descriptions. A built-in command wins over one of the same name.
    pub fn new(custom: Vec<(String, String)>, look: &Look) -> Self {
        let built_in = BUILT_IN.iter().map(|(name, arguments)| Entry {
            name: (*name).into(),
            arguments,
            description: look.say(&format!("tui-command-{name}")),
            is_custom: false,
        });
        let custom = (custom.into_iter())
            .filter(|(name, _)| BUILT_IN.iter().all(|(taken, _)| taken != name))
            .map(|(name, description)| Entry { name, arguments: "", description, is_custom: true });
        Self(built_in.chain(custom).collect())
    }

    /// What the text so far could become: the exact name, then those that start with it, then
    /// those that contain it.
    pub fn matching(&self, text: &str) -> Vec<&Entry> {
        let Some(typed) = text.strip_prefix('/') else { return Vec::new() };
        let mut found: Vec<_> = self.0.iter().filter(|entry| entry.name.contains(typed)).collect();
        found.sort_by_key(|entry| (entry.name != typed, !entry.name.starts_with(typed)));
        found
    }

    pub fn listed(&self, is_custom: bool) -> Vec<(String, String)> {
        let entries = self.0.iter().filter(|entry| entry.is_custom == is_custom);
        entries.map(|entry| (entry.usage(), entry.description.clone())).collect()
    }

    pub fn meaning(&self, text: &str, look: &Look) -> Meaning {
        let Some((name, rest)) = text.strip_prefix('/').map(first_word) else {
            return Meaning::Prompt(text.into());
        };
        let known = self.0.iter().find(|entry| entry.name == name);
        match (name, rest, known) {
            ("help", "", _) => Meaning::Help,
            ("clear" | "reset", "", _) => Meaning::Clear,
            ("commands", "", _) => Meaning::Commands,
            ("compact", "", _) => Meaning::Compact,
            ("model", "", _) => Meaning::ListModels,
            ("model", model, _) if first_word(model).1.is_empty() => {
                Meaning::SetModel(model.into())
            }
            ("plan", rest, _) if !rest.is_empty() => Meaning::Prompt(plan_prompt(rest)),
            ("tokens", "", _) => Meaning::Tokens,
            ("quit" | "exit", "", _) => Meaning::Quit,
            (_, _, Some(entry)) if !entry.is_custom => {
                Meaning::Mistake(look.say_with("tui-usage", &[("usage", &entry.usage())]))
            }
            // A message may begin with a path.
            (_, _, None) if !name.contains(['/', '.']) => {
                Meaning::Mistake(look.say_with("tui-no-such-command", &[("name", name)]))
            }
            _ => Meaning::Prompt(text.into()),
        }
    }
}

impl Entry {
    pub fn usage(&self) -> String {
        format!("/{} {}", self.name, self.arguments).trim_end().into()
    }

    pub fn needs_argument(&self) -> bool {
        self.arguments.starts_with('<')
    }
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once(char::is_whitespace).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn plan_prompt(arguments: &str) -> String {
    let (path, topic) = first_word(arguments);
    let topic = if topic.is_empty() { "the work that we have discussed" } else { topic };
    format!(
        "Write a plan to the file {path}, in Markdown. Read the code that it concerns first. Give \
         the goal, the steps in order with the files that each touches, the risks, and how to \
         check the result. Change no other file, and do not carry the plan out.\n\nTopic: {topic}"
    )
}
