//! The commands that change the project in the current folder.

use clap::{Subcommand, ValueEnum};
use muster_app::Resolution;

#[derive(Subcommand)]
pub enum Write {
    /// Start a SAIPEN workspace in this folder
    Init {
        /// The name that agents work under [default: saipen]
        #[arg(long)]
        agent: Option<String>,
    },
    /// Add, start, finish, block and reorder tickets
    #[command(subcommand)]
    Ticket(TicketCommand),
    /// Move to another phase
    Phase {
        name: String,
        /// The ticket being worked on [default: the one in DOING]
        id: Option<String>,
        /// Logged with the move
        #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
        reason: String,
    },
    /// Add an event to the log
    Log {
        /// RUN for something done, DEC for something decided
        #[arg(value_name = "RUN|DEC")]
        kind: String,
        text: String,
        #[arg(long, value_name = "ID")]
        ticket: Option<String>,
    },
    /// Leave a note for the next agent
    Note {
        #[arg(required_unless_present = "clear")]
        text: Option<String>,
        /// Remove the note instead
        #[arg(long, conflicts_with = "text")]
        clear: bool,
    },
    /// File a ticket and an event for work done by hand
    Record { text: String },
    /// Answer a waiting or blocked project, and let its work go on
    Resume { answer: String },
    /// Set or remove fields of STATE.md
    State {
        #[arg(value_name = "FIELD=VALUE", value_parser = assignment, required_unless_present = "unset")]
        fields: Vec<(String, String)>,
        #[arg(long, value_name = "FIELD")]
        unset: Vec<String>,
    },
    /// Turn a sub-agent's ready package into a ticket
    Collect {
        /// [default: every sub-agent]
        sub: Option<String>,
    },
    /// Move a long LOG.md into logs/
    Seal,
    /// Finish or drop a write that was interrupted
    Recover,
    /// Settle a write that is in conflict, keeping the files as they are
    Resolve {
        /// Its id, as `muster recover` or `muster inbox` gives it
        id: String,
        #[arg(long, default_value = "accept_live")]
        resolution: ResolutionName,
    },
}

#[derive(Subcommand)]
pub enum TicketCommand {
    /// Add a ticket at the top of TODO
    Add {
        text: String,
        /// How anyone can tell that it is done
        #[arg(long, value_name = "PROOF", allow_hyphen_values = true)]
        verify: String,
        #[arg(long, default_value = "P2")]
        priority: String,
        /// Tickets that must be done first
        #[arg(long, value_name = "T-1,T-2", value_delimiter = ',')]
        needs: Vec<String>,
    },
    /// Have a protocol-8 engine record a request; this works while the project is blocked or waiting
    Request {
        text: String,
        /// How anyone can tell that it is done
        #[arg(long, value_name = "PROOF", default_value = "", hide_default_value = true)]
        verify: String,
        #[arg(long, default_value = "P2")]
        priority: String,
    },
    /// Move a ticket to DOING and enter SCOUT
    Start { id: String },
    /// Finish the active ticket from SHIP
    Done {
        id: String,
        /// You did the work yourself: walk every phase, with these words as the evidence
        #[arg(long, value_name = "HOW", allow_hyphen_values = true)]
        verified: Option<String>,
    },
    /// Move a done ticket back to TODO
    Reopen { id: String },
    /// Move a ticket to BLOCKED
    Block { id: String, reason: String },
    /// Move a blocked ticket back to TODO
    Unblock { id: String, reason: String },
    /// Move a ticket within its section
    Move {
        id: String,
        /// [default: to the end]
        #[arg(long, value_name = "ID")]
        before: Option<String>,
    },
}

#[derive(Clone, Copy, ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum ResolutionName {
    /// The files are right as they stand
    AcceptLive,
    /// Drop the operation, to ask for it again
    Replan,
}

impl From<ResolutionName> for Resolution {
    fn from(name: ResolutionName) -> Self {
        match name {
            ResolutionName::AcceptLive => Self::AcceptLive,
            ResolutionName::Replan => Self::Replan,
        }
    }
}

pub(super) fn assignment(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=')
        .map(|(key, value)| (key.into(), value.into()))
        .ok_or("write it as FIELD=VALUE")
}
