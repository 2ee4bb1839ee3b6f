//! The work that a coordinator has kept.

use clap::{Args, Subcommand};

#[derive(Args)]
pub struct Worktrees {
    /// List every project's
    #[arg(long, global = true)]
    pub all: bool,
    #[command(subcommand)]
    pub command: Option<WorktreesCommand>,
}

#[derive(Subcommand)]
pub enum WorktreesCommand {
    /// The same as no command
    List,
    /// Print what one holds, with its diff
    Show {
        id: String,
        /// Do not mask what looks like a secret
        #[arg(long)]
        reveal: bool,
    },
    /// Bring its changes into the project as uncommitted changes; exits 1 on a conflict
    Merge {
        id: String,
        /// Merge the other files, and keep those that conflict
        #[arg(long)]
        skip_conflicts: bool,
    },
    /// List what it holds, ask, and delete it
    Remove {
        id: String,
        /// Do not ask
        #[arg(long, short)]
        yes: bool,
    },
}
