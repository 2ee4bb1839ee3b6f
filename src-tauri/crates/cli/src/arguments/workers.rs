//! Remote workers.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Args, Subcommand};

#[derive(Args)]
#[command(after_help = "AGENT_TOKEN must hold the token that clients are to send.")]
pub struct Worker {
    /// 0 takes any free one [default: AGENT_ADDR's, PORT, or 8080]
    #[arg(long, value_name = "N")]
    pub port: Option<u16>,
    /// The address to listen on [default: AGENT_ADDR's, or 127.0.0.1]
    #[arg(long, value_name = "IP")]
    pub host: Option<IpAddr>,
    /// The workspace is kept in DIR/workspace [default: a temporary folder]
    #[arg(long, value_name = "DIR")]
    pub work_dir: Option<PathBuf>,
}

#[derive(Args)]
pub struct Workers {
    #[command(subcommand)]
    pub command: Option<WorkersCommand>,
}

#[derive(Subcommand)]
pub enum WorkersCommand {
    /// Remember a worker, and save the token that is read from stdin in the keychain
    Add { url: String },
    /// Ask a worker whether it would take a run
    Test { url: String },
    /// Forget a worker and its token
    Remove { url: String },
}

#[derive(Args)]
pub struct Relay {
    pub url: String,
    #[arg(last = true, required = true)]
    pub words: Vec<String>,
}

#[derive(Subcommand)]
pub enum RunChanges {
    /// Print what a run changed on a worker
    Diff {
        id: String,
        /// Files or folders, from the project's root [default: all]
        paths: Vec<String>,
        /// Do not mask what looks like a secret
        #[arg(long)]
        reveal: bool,
    },
    /// Bring those changes into the project; on a conflict, write nothing and exit 1
    Apply {
        id: String,
        /// Files or folders, from the project's root [default: all]
        paths: Vec<String>,
        /// Apply the other files
        #[arg(long)]
        skip_conflicts: bool,
        /// Write conflict markers where the same lines changed
        #[arg(long, conflicts_with = "skip_conflicts")]
        mark_conflicts: bool,
    },
    /// Get the changes of a run that was cut off from its worker
    Fetch { id: String },
    /// Delete the changes that have not been applied
    Discard { id: String },
}
