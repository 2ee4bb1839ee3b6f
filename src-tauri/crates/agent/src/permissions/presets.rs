//! The table of presets and access levels.

use super::Category::{
    self, Dangerous, GitPush, GitWrite, Mcp, Protocol, Read, System, Web, Write,
};
use crate::config::Level;

/// From loose to strict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Stance {
    Allow,
    Confine,
    Ask,
    Deny,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Preset {
    #[default]
    Default,
    Unikernel,
    Full,
    Readonly,
}

/// From loose to strict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Mode {
    /// Whatever would be asked is allowed.
    Bypass,
    #[default]
    Default,
    /// One question covers all the calls of a reply.
    Plan,
}

impl Preset {
    pub fn named(name: &str) -> Result<Self, String> {
        let mut presets = [Self::Default, Self::Unikernel, Self::Full, Self::Readonly].into_iter();
        presets.find(|preset| preset.name().eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
            format!("{name:?} is no preset; use default, unikernel, full or readonly")
        })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Unikernel => "unikernel",
            Self::Full => "full",
            Self::Readonly => "readonly",
        }
    }

    /// Whether it allows anything that `other` does not.
    pub fn widens(self, other: Self) -> bool {
        self != other && self != Self::Readonly && other != Self::Full
    }

    pub(super) fn stance(self, category: Category, is_trusted: bool) -> Stance {
        match (self, category) {
            (Self::Full, _) | (_, Read) => Stance::Allow,
            (Self::Readonly, _) => Stance::Deny,
            (_, Protocol) | (Self::Unikernel, Write) => Stance::Allow,
            (Self::Unikernel, GitWrite | System) => Stance::Confine,
            (Self::Unikernel, GitPush | Web | Mcp | Dangerous) => Stance::Deny,
            // A commit runs the repository's hooks.
            (Self::Default, GitWrite) if is_trusted => Stance::Allow,
            (Self::Default, _) => Stance::Ask,
        }
    }
}

impl Mode {
    pub fn named(name: &str) -> Result<Self, String> {
        match name {
            "default" => Ok(Self::Default),
            "plan" => Ok(Self::Plan),
            "bypass" | "bypassPermissions" => Ok(Self::Bypass),
            _ => Err(format!("{name:?} is no mode; use default, plan or bypass")),
        }
    }
}

impl Level {
    pub(super) fn stance(self, category: Category) -> Stance {
        match (self, category) {
            (Self::All, _) | (_, Read) | (Self::Edit, Write | Protocol) => Stance::Allow,
            _ => Stance::Ask,
        }
    }
}

impl Category {
    /// Completes "does not allow".
    pub(super) fn in_words(self) -> &'static str {
        match self {
            Read => "reading",
            Write => "changing files",
            Protocol => "changing the board or the log",
            GitWrite => "changing the repository",
            GitPush => "pushing",
            System => "running commands",
            Web => "using the web",
            Mcp => "using MCP servers",
            Dangerous => "force-pushing, or changing the files that control git or the agent",
        }
    }
}
