//! What the settings say about permissions: the deny list, then the allow list, then the preset.

use super::presets::Stance;
use super::{AccessSwitch, Category, Mode, Preset};
use crate::config::Level;
use crate::mcp::covers;

/// Claude Code's names for tools, as far as they differ by more than case.
const OTHER_NAMES: [(&str, &str); 8] = [
    ("Read", "read_file"),
    ("Read", "grep"),
    ("Write", "write_file"),
    ("Edit", "edit_file"),
    ("Edit", "write_file"),
    ("MultiEdit", "edit_file"),
    ("LS", "list_directory"),
    ("WebFetch", "web_fetch"),
];

/// The tools of these families depend on the project, the keys and the servers.
const SOMETIMES_ABSENT: [&str; 3] = ["mcp__", "saipen_", "ukc_"];

/// A denial is read generously, and an allowance to the letter.
fn is_denial_of(name: &str, tool: &str) -> bool {
    name.eq_ignore_ascii_case(tool)
        || OTHER_NAMES.contains(&(name, tool))
        || covers(&name.to_lowercase(), &tool.to_lowercase())
}

#[derive(Clone, Debug)]
pub(crate) struct Rules {
    pub preset: Preset,
    /// They can only take away from `preset`.
    pub limits: Vec<Preset>,
    pub mode: Mode,
    pub access: AccessSwitch,
    pub allowed: Vec<String>,
    pub denied: Vec<String>,
}

impl Rules {
    pub(super) fn denies(&self, tool: &str) -> bool {
        self.denied.iter().any(|name| is_denial_of(name.trim(), tool))
    }

    /// A warning for each denial that names none of `tools`, since the tool that was meant stays on.
    pub(crate) fn mistyped_denials(&self, tools: &[String]) -> Vec<String> {
        let is_mistyped = |name: &&str| {
            // Claude Code's names are capitalised, and it has tools that Muster lacks.
            !name.starts_with(char::is_uppercase)
                && !SOMETIMES_ABSENT.iter().any(|prefix| name.starts_with(prefix))
                && !tools.iter().any(|tool| is_denial_of(name, tool))
        };
        let warn = |name| {
            format!("deniedTools: there is no tool {name:?}. The tools are {}", tools.join(", "))
        };
        self.denied.iter().map(|name| name.trim()).filter(is_mistyped).map(warn).collect()
    }

    /// For a tool that is not denied, with the name of the preset or level that decides it.
    pub(super) fn stance(
        &self,
        tool: &str,
        category: Category,
        is_trusted: bool,
    ) -> (Stance, &'static str) {
        if let Some(level) = self.access.get() {
            return (level.stance(category), self.name());
        }
        // Allowing `write_file` must not let the agent rewrite its own settings or git's hooks.
        let is_listed = category != Category::Dangerous
            && self.allowed.iter().any(|name| name == tool || covers(name, tool));
        let of = |preset: Preset| match preset.stance(category, is_trusted) {
            Stance::Ask if self.mode == Mode::Bypass => (Stance::Allow, preset.name()),
            stance => (stance, preset.name()),
        };
        let own = match of(self.preset) {
            // Being listed spares a tool the question, and not the sandbox.
            (stance, _) if is_listed && stance != Stance::Confine => (Stance::Allow, self.name()),
            own => own,
        };
        // An approved call runs outside the sandbox, so a question is no tighter than confinement.
        let limits = self.limits.iter().map(|limit| of(*limit));
        let limits = limits.filter(|limit| (own.0, limit.0) != (Stance::Confine, Stance::Ask));
        limits.fold(own, |strictest, limit| if limit.0 > strictest.0 { limit } else { strictest })
    }

    pub(super) fn name(&self) -> &'static str {
        match (self.access.get(), self.preset, self.mode) {
            (Some(Level::Read), ..) => "read",
            (Some(Level::Edit), ..) => "edit",
            (Some(Level::All), ..) => "full",
            _ if self.limits.contains(&Preset::Readonly) => "readonly",
            (None, Preset::Default, Mode::Plan) => "plan",
            (None, Preset::Default, Mode::Bypass) => "bypass",
            (None, preset, _) => preset.name(),
        }
    }
}
