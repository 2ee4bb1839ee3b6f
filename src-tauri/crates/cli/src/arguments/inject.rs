//! The flags of `muster inject`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use muster_app::context::Verbosity;

#[derive(Args)]
pub struct Inject {
    /// This project's files, instead of those in the home folder
    #[arg(long)]
    pub project: bool,
    /// Only this tool, detected or not [default: every detected tool]
    #[arg(long, value_name = "ID")]
    pub tool: Option<String>,
    /// Show whether each tool's file is current and loaded, and write nothing
    #[arg(long, conflicts_with_all = [
        "uninstall", "update", "sync", "no_sync", "stats", "verbosity", "move_up", "migrate",
    ])]
    pub status: bool,
    /// With --status: add size, tokens and other programs' sections
    #[arg(long)]
    pub verbose: bool,
    /// With --status: the home folder and every project
    #[arg(long, requires = "status", conflicts_with = "project")]
    pub all: bool,
    /// With --all: folders to look in [default: the configured roots]
    #[arg(value_name = "ROOT", requires = "all")]
    pub roots: Vec<PathBuf>,
    /// Remove what Muster added, and nothing else
    #[arg(long, conflicts_with_all = ["update", "sync", "no_sync", "move_up"])]
    pub uninstall: bool,
    /// Renew the blocks that exist, and add none
    #[arg(long)]
    pub update: bool,
    /// Also show which packs went into each tool's text
    #[arg(long)]
    pub stats: bool,
    /// Fetch the configured sources first
    #[arg(long, conflicts_with = "no_sync")]
    pub sync: bool,
    /// Do not check how old the fetched content is
    #[arg(long)]
    pub no_sync: bool,
    /// How much of each pack to write [default: the adapter's, or full]
    #[arg(long, value_name = "LEVEL")]
    pub verbosity: Option<Level>,
    /// Put the block at the top of the file, where a size limit cannot cut it off
    #[arg(long)]
    pub move_up: bool,
    /// Include a block that Muster wrote under an earlier prefix
    #[arg(long)]
    pub migrate: bool,
    /// Accept the warnings that would otherwise be asked about
    #[arg(long, short)]
    pub yes: bool,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Level {
    Minimal,
    Standard,
    Full,
}

impl From<Level> for Verbosity {
    fn from(level: Level) -> Self {
        match level {
            Level::Minimal => Self::Minimal,
            Level::Standard => Self::Standard,
            Level::Full => Self::Full,
        }
    }
}
