//! The built-in agent.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use muster_agent::config::{Flags, Level};
use muster_app::agents::Access;

use super::runs::one_of;

#[derive(Args)]
#[command(args_conflicts_with_subcommands = true)]
#[command(
    after_help = "Exit codes: 0 success, 1 the task failed or was interrupted, 2 usage or settings, \
                        4 a cap on turns, time or tokens, 5 a failure that may pass."
)]
pub struct Agent {
    /// Carry this out without the terminal UI, and exit
    #[arg(short, long, value_name = "TEXT", allow_hyphen_values = true)]
    pub prompt: Option<String>,
    /// Take the prompt from this file
    #[arg(long, value_name = "FILE")]
    pub prompt_file: Option<PathBuf>,
    /// No terminal UI; with no prompt, each line of stdin is one
    #[arg(long)]
    pub headless: bool,
    /// Print each event as a line of JSON
    #[arg(long)]
    pub jsonl: bool,
    /// Write how it went to this file, also on failure
    #[arg(long, value_name = "FILE")]
    pub result_json: Option<PathBuf>,
    /// Continue this session; `latest` is this folder's last
    #[arg(long, value_name = "ID")]
    pub resume: Option<String>,
    /// Give the new session this id
    #[arg(long, value_name = "ID", conflicts_with = "resume")]
    pub session_id: Option<String>,
    /// Open the terminal UI with this as its first prompt
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["prompt", "prompt_file", "headless"])]
    pub begin: Option<String>,
    /// From now on, use this folder's own settings, commands and memory
    #[arg(long)]
    pub trust: bool,
    #[command(flatten)]
    pub common: AgentFlags,
    #[command(subcommand)]
    pub command: Option<AgentCommand>,
}

#[derive(Args)]
pub struct Acp {
    /// Ask nothing, and deny whatever needs permission
    #[arg(long)]
    pub unattended: bool,
    /// Serve nothing, but ask for an API key and save it, as `agent key set` does
    #[arg(long)]
    pub set_key: bool,
    #[command(flatten)]
    pub common: AgentFlags,
}

#[derive(Args)]
pub struct Bridge {
    /// Continue this session; `latest` is this folder's last
    #[arg(long, value_name = "ID")]
    pub resume: Option<String>,
    #[command(flatten)]
    pub common: AgentFlags,
}

#[derive(Args)]
pub struct AgentFlags {
    #[arg(long, value_name = "ID")]
    model: Option<String>,
    /// default, unikernel, full or readonly
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// In place of a preset: what it may do without asking, whatever the settings allow
    #[arg(long, conflicts_with = "preset", value_parser = one_of(&Access::EACH, Access::name))]
    access: Option<Access>,
    /// How many requests one prompt may take
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_turns: Option<u32>,
    /// Split each prompt among workers, each in a git worktree, and merge their changes
    #[arg(long)]
    coordinator: bool,
    /// Work alone, whatever the settings say
    #[arg(long, conflicts_with = "coordinator")]
    no_coordinator: bool,
    /// Log to stderr too
    #[arg(short, long)]
    verbose: bool,
}

#[derive(Subcommand)]
pub enum AgentCommand {
    /// Custom commands
    #[command(subcommand)]
    Commands(CustomCommands),
    /// The provider's key in the system's keychain
    #[command(subcommand)]
    Key(KeyCommand),
    /// List what has been allowed for always in this folder
    Approvals {
        /// Forget it all
        #[arg(long)]
        clear: bool,
    },
    /// Stop trusting this folder
    Untrust,
}

#[derive(Subcommand)]
pub enum CustomCommands {
    /// Write a few to start from
    Init,
    List,
}

#[derive(Subcommand)]
pub enum KeyCommand {
    /// Save the key that is read from stdin
    Set,
    Forget,
}

impl AgentFlags {
    pub fn flags(&self) -> Flags {
        let level = |access| match access {
            Access::Read => Level::Read,
            Access::Edit => Level::Edit,
            Access::All => Level::All,
        };
        Flags {
            model: self.model.clone(),
            preset: self.preset.clone(),
            access: self.access.map(level),
            max_turns: self.max_turns,
            verbose: self.verbose,
            coordinates: (self.coordinator || self.no_coordinator).then_some(self.coordinator),
            ..Flags::default()
        }
    }
}
