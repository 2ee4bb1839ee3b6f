//! The commands and flags. Scripts rely on these, so they may be added to and never changed.

mod agent;
mod fix;
mod hook;
mod inject;
mod instances;
mod mcp;
mod runs;
mod webhook;
mod workers;
mod worktrees;
mod writes;

use std::path::PathBuf;

pub use agent::{Acp, Agent, AgentCommand, Bridge, CustomCommands, KeyCommand};
use clap::{Parser, Subcommand, ValueEnum};
pub use fix::Fix;
pub use hook::{Hook, HookMessage, MessageName};
pub use inject::Inject;
pub use instances::{Instances, InstancesCommand};
pub use mcp::{Mcp, McpCommand};
use muster_app::Grading;
pub use runs::{Run, Runs, RunsCommand};
pub use webhook::Webhook;
pub use workers::{Relay, RunChanges, Worker, Workers, WorkersCommand};
pub use worktrees::{Worktrees, WorktreesCommand};
pub use writes::{TicketCommand, Write};

/// A control center for projects that keep their state in SAIPEN files.
#[derive(Parser)]
#[command(name = "muster", version, arg_required_else_help = true)]
#[command(after_help = "Exit codes: 0 success, 1 a failing verdict or a refusal, 2 bad usage.")]
pub struct Arguments {
    /// Act as if started in DIR
    #[arg(short = 'C', value_name = "DIR", global = true)]
    pub folder: Option<PathBuf>,

    /// Print one JSON value and nothing else
    #[arg(long, global = true)]
    pub json: bool,

    /// Print the diff and write nothing; with no command, the same as `doctor`
    #[arg(long, global = true)]
    pub dry_run: bool,

    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Find, read and grade every project
    List {
        /// Folders to look in [default: the configured roots]
        #[arg(value_name = "ROOT")]
        roots: Vec<PathBuf>,
    },
    /// Grade one project; exits 1 if it fails
    Check {
        /// The project, or anything inside it
        #[arg(default_value = ".")]
        path: PathBuf,
        /// Exit 1 on warnings too
        #[arg(long)]
        strict: bool,
        /// Apply this release's rules with no leniency, instead of the project's own version's
        #[arg(long = "as", value_name = "RELEASE")]
        release: Option<Release>,
    },
    /// Repair the findings that have one right repair, or answer the question for one that has not
    Fix(Fix),
    /// Search tickets, logs and outboxes
    Search {
        /// Matched literally, in any case
        text: String,
        /// Folders to look in [default: the configured roots]
        #[arg(value_name = "ROOT")]
        roots: Vec<PathBuf>,
    },
    /// List what is waiting for you: requests for permission, then the oldest first
    Inbox {
        /// Folders to look in [default: the configured roots]
        #[arg(value_name = "ROOT")]
        roots: Vec<PathBuf>,
    },
    /// Put instructions where AI tools read them, or show whether they are current and loaded
    Inject(Inject),
    /// List the agent CLIs that Muster can launch, and which are installed
    Engines,
    /// Set an agent to work on this project; exits 0 only if it ends as done
    Run(Run),
    /// List this project's runs, newest first, or show, stop or answer one
    Runs(Runs),
    /// Muster's own coding agent, in this folder: a terminal UI, or headless with -p
    Agent(Agent),
    /// Serve that agent over the Agent Client Protocol, on stdin and stdout
    Acp(Acp),
    /// Serve that agent to an editor extension, as JSON-RPC on stdin and stdout
    Bridge(Bridge),
    /// Answer mentions of @muster on GitHub; needs GITHUB_TOKEN
    Webhook(Webhook),
    /// List or delete what the agent has started on Unikraft Cloud
    Instances(Instances),
    /// List, show, merge or remove the unmerged work of a coordinator's workers
    Worktrees(Worktrees),
    /// Serve the fleet and its journaled writes over the Model Context Protocol, on stdin and stdout
    Mcp(Mcp),
    /// Show the window, starting it if need be
    Open {
        /// A project to select, or a folder to add as a scan root
        path: Option<PathBuf>,
    },
    /// Messages that nudge a running agent, and the Claude Code hooks that deliver them
    #[command(subcommand)]
    Hook(Hook),
    /// Show or hide the window; bind this to a key where global hotkeys do not work
    Toggle,
    /// Run commands and agents for other machines, over HTTP
    Worker(Worker),
    /// List, add, test or remove the workers that runs can be sent to
    Workers(Workers),
    /// Stands in for an engine that runs on a worker
    #[command(hide = true)]
    Relay(Relay),
    /// Say or set whether the window starts, hidden in the tray, when you log in
    Autostart { state: Option<Switch> },
    /// Print a script that completes commands and flags in a shell
    Completions { shell: clap_complete::Shell },
    /// Write a man page for each command into a folder
    #[command(hide = true)]
    Manual { into: PathBuf },
    /// Take over the settings in SAIPENVIEW's config.json
    ImportSettings { file: PathBuf },
    /// Check settings, roots, engines, tray and hotkey support; exits 1 on a problem
    Doctor,
    #[command(flatten)]
    Write(Write),
    /// Approve or use the project's own SAIPEN engine, which protocol 8 needs for some writes
    #[command(subcommand)]
    Engine(EngineCommand),
}

#[derive(Subcommand)]
pub enum EngineCommand {
    /// Let Muster run the Python code in this project's saipen_home
    Approve,
    /// Take an approval back
    Revoke {
        /// [default: this project's saipen_home]
        home: Option<PathBuf>,
    },
    /// Have the engine finish its own interrupted write; it may also repair STATE and BOARD
    Recover,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Release {
    #[value(name = "7.225.0")]
    Seven225,
}

impl From<Release> for Grading {
    fn from(Release::Seven225: Release) -> Self {
        Self::As7_225
    }
}
