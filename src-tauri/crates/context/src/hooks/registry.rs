//! Every message that Muster sends. The `check-persistence` and `check-context-size` entries have
//! the names and variables of `ctx`, so that overrides written for it apply.

use super::Value;

#[derive(Debug, PartialEq, Eq)]
pub struct Entry {
    pub hook: &'static str,
    pub variant: &'static str,
    pub title: &'static str,
    pub description: &'static str,
    pub default: &'static str,
    /// Whether the model is asked to show it to the user. The others are for the agent to act on.
    pub is_relayed: bool,
    /// Each with a value for previews.
    pub variables: &'static [(&'static str, Sample)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sample {
    Text(&'static str),
    Number(u64),
    Flag(bool),
}

use Sample::{Flag, Number, Text};

/// Any of ours may be reworded or silenced.
pub const CATEGORY: &str = "customizable";

pub static ENTRIES: [&Entry; 9] = [
    &RESUME,
    &HUMAN_NOTE,
    &CONFORMANCE,
    &PERSISTENCE,
    &CONTEXT_CHECKPOINT,
    &CONTEXT_WINDOW,
    &CONTEXT_BILLING,
    &CONTEXT_OVERSIZE,
    &STALE_INJECTION,
];

pub static RESUME: Entry = Entry {
    hook: "session-resume",
    variant: "summary",
    title: "Where the project stands",
    description: "When a session starts, resumes or has been compacted",
    default: include_str!("defaults/resume.txt"),
    is_relayed: false,
    variables: &[
        ("Project", Text("shop")),
        ("Phase", Text("BUILD")),
        ("Ticket", Text("T-2 Take card payments")),
        ("NextAction", Text("PHASE BUILD T-2")),
        ("Blocker", Text("")),
        ("Tickets", Text("1 DOING, 4 TODO, 9 DONE, 0 BLOCKED")),
        ("LastEvent", Text("E-120 RUN: transition to BUILD")),
        ("FailureCount", Number(2)),
    ],
};

pub(crate) static HUMAN_NOTE: Entry = Entry {
    hook: "check-human-note",
    variant: "pending",
    title: "A note from the project's owner",
    description: "When STATE holds a note that this session has not been told",
    default: include_str!("defaults/human-note.txt"),
    is_relayed: true,
    variables: &[("Note", Text("Start with the export button")), ("BuiltIn", Flag(false))],
};

pub static CONFORMANCE: Entry = Entry {
    hook: "check-conformance",
    variant: "failure",
    title: "The SAIPEN files have a new failure",
    description: "After an edit or a command that breaks a rule of the protocol",
    default: include_str!("defaults/conformance.txt"),
    is_relayed: false,
    variables: &[
        ("FailureCount", Number(1)),
        (
            "Failures",
            Text(
                "- .saipen/BOARD.md:7 T-3 needs T-9, which is not on the board (board.needs-dangling)",
            ),
        ),
        ("BuiltIn", Flag(false)),
    ],
};

pub static PERSISTENCE: Entry = Entry {
    hook: "check-persistence",
    variant: "nudge",
    title: "Time for a checkpoint",
    description: "After 15 prompts or 25 edits with nothing added to the log",
    default: include_str!("defaults/persistence.txt"),
    is_relayed: true,
    variables: &[("PromptsSinceNudge", Number(15))],
};

pub static CONTEXT_CHECKPOINT: Entry = Entry {
    hook: "check-context-size",
    variant: "checkpoint",
    title: "This session has grown long",
    description: "When the context is 60% full, or every 30 prompts if its size is unknown",
    default: include_str!("defaults/context-checkpoint.txt"),
    is_relayed: true,
    variables: &[],
};

pub static CONTEXT_WINDOW: Entry = Entry {
    hook: "check-context-size",
    variant: "window",
    title: "The context is nearly full",
    description: "When the context is 80% full, and again at 90%",
    default: include_str!("defaults/context-window.txt"),
    is_relayed: true,
    variables: &[("TokenCount", Number(164_000)), ("Percentage", Number(82))],
};

pub(crate) static CONTEXT_BILLING: Entry = Entry {
    hook: "check-context-size",
    variant: "billing",
    title: "The context has passed your threshold",
    description: "When the context passes MUSTER_HOOK_BILLING_TOKENS, if that is set",
    default: include_str!("defaults/context-billing.txt"),
    is_relayed: true,
    variables: &[("TokenCount", Number(204_000)), ("Threshold", Number(200_000))],
};

pub(crate) static CONTEXT_OVERSIZE: Entry = Entry {
    hook: "check-context-size",
    variant: "oversize",
    title: "The instruction files are large",
    description: "When a session starts with over 15,000 tokens of instruction files",
    default: include_str!("defaults/context-oversize.txt"),
    is_relayed: true,
    variables: &[("TokenCount", Number(18_200))],
};

pub(crate) static STALE_INJECTION: Entry = Entry {
    hook: "check-injection",
    variant: "stale",
    title: "Injected instructions are out of date",
    description: "When a session starts with a stale block in one of its instruction files",
    default: include_str!("defaults/stale-injection.txt"),
    is_relayed: true,
    variables: &[("StaleFiles", Text("- /home/ann/shop/CLAUDE.md"))],
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("there is no hook named “{name}”; the hooks are {known}")]
    Hook { name: String, known: String },
    #[error("the hook {hook} has no variant named “{name}”; it has {known}")]
    Variant { hook: String, name: String, known: String },
}

pub fn find(hook: &str, variant: &str) -> Result<&'static Entry, Unknown> {
    let of_hook: Vec<_> = ENTRIES.into_iter().filter(|entry| entry.hook == hook).collect();
    if of_hook.is_empty() {
        let mut hooks = ENTRIES.map(|entry| entry.hook).to_vec();
        hooks.dedup();
        return Err(Unknown::Hook { name: hook.into(), known: hooks.join(", ") });
    }
    of_hook.iter().copied().find(|entry| entry.variant == variant).ok_or_else(|| {
        let known = of_hook.iter().map(|entry| entry.variant).collect::<Vec<_>>().join(", ");
        Unknown::Variant { hook: hook.into(), name: variant.into(), known }
    })
}

pub fn format_template_vars(entry: &Entry) -> String {
    let names: Vec<_> = entry.names().map(|name| format!("{{{{.{name}}}}}")).collect();
    let names = if names.is_empty() { "(none)".to_owned() } else { names.join(", ") };
    format!("Template variables: {names}")
}

impl Entry {
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.variables.iter().map(|(name, _)| *name)
    }

    pub fn samples(&self) -> Vec<(&'static str, Value)> {
        let value = |sample| match sample {
            Text(text) => Value::Text(text.into()),
            Number(number) => Value::Number(number),
            Flag(flag) => Value::Flag(flag),
        };
        self.variables.iter().map(|(name, sample)| (*name, value(*sample))).collect()
    }
}
