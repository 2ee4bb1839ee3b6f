//! `muster hook`.

use clap::{Args, Subcommand};
use muster_app::hooks::HookScope;

#[derive(Subcommand)]
pub enum Hook {
    /// List, show or override the texts that nudge an agent
    #[command(subcommand)]
    Message(HookMessage),
    /// Add Muster's hooks to Claude Code's settings, or mend them
    Install {
        #[command(flatten)]
        place: HookPlace,
        /// Leave the program to be found on the PATH, for settings that others share
        #[arg(long)]
        portable: bool,
    },
    /// Take Muster's hooks out of Claude Code's settings
    Uninstall(HookPlace),
    /// Say which of Claude Code's settings have Muster's hooks
    Status,
    /// Answer the Claude Code event on stdin; always exits 0
    Run,
}

#[derive(Subcommand)]
pub enum HookMessage {
    /// Every message, and whether this project overrides it
    List,
    /// Print a message's template
    Show {
        #[command(flatten)]
        name: MessageName,
        /// Print the box that an agent would get instead, with sample values
        #[arg(long)]
        preview: bool,
    },
    /// Copy the default to .context/hooks/messages, to be edited; an empty file silences it
    Edit(MessageName),
    /// Delete the override
    Reset(MessageName),
}

#[derive(Args)]
pub struct MessageName {
    pub hook: String,
    pub variant: String,
}

#[derive(Args)]
#[group(multiple = false)]
pub struct HookPlace {
    /// In .claude/settings.json [default]
    #[arg(long)]
    project: bool,
    /// In .claude/settings.local.json
    #[arg(long)]
    local: bool,
    /// In ~/.claude/settings.json, for every project
    #[arg(long)]
    user: bool,
}

impl From<HookPlace> for HookScope {
    fn from(place: HookPlace) -> Self {
        match place {
            HookPlace { local: true, .. } => Self::Local,
            HookPlace { user: true, .. } => Self::User,
            _ => Self::Project,
        }
    }
}
