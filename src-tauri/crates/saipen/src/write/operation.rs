//! Everything that can be asked of a workspace.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "op", rename_all = "snake_case")]
pub enum Operation {
    /// A new ticket, at the top of TODO. `priority` is `P0` to `P9`.
    Add {
        text: String,
        verify: String,
        priority: String,
        needs: Vec<String>,
    },
    /// Protocol 8: a ticket that the engine records as a request, which a brake does not stop.
    Request {
        text: String,
        verify: String,
        priority: String,
    },
    /// Claims a ticket. Unless `explicit`, it must be the one that an agent would pick.
    Start {
        ticket: String,
        explicit: bool,
    },
    Phase {
        phase: String,
        ticket: Option<String>,
        reason: String,
    },
    /// One log event. `kind` is RUN or DEC.
    Checkpoint {
        kind: String,
        text: String,
        ticket: Option<String>,
    },
    Block {
        ticket: String,
        reason: String,
    },
    Unblock {
        ticket: String,
        reason: String,
    },
    /// Closes the active ticket from SHIP.
    Finish {
        ticket: String,
    },
    /// Closes a ticket that a person did, by way of every phase, with their words as its evidence.
    Complete {
        ticket: String,
        verification: String,
    },
    Reopen {
        ticket: String,
    },
    /// Puts a ticket before another of its section, or last.
    Reorder {
        ticket: String,
        before: Option<String>,
    },
    /// Sets fields of STATE.md. `null` removes one.
    EditState {
        fields: Vec<(String, Option<String>)>,
    },
    /// A note for the next agent. `null` clears it.
    Note {
        text: Option<String>,
    },
    /// Files a ticket and an event for work done by hand.
    Record {
        text: String,
    },
    /// Answers a waiting or blocked project, and lets its work go on.
    Resume {
        answer: String,
    },
    /// Turns a sub-agent's ready package into a ticket; with no name, every sub-agent's.
    Collect {
        sub_agent: Option<String>,
    },
    /// Moves a long LOG.md into `logs/`.
    Seal,
    /// Finishes or drops a write that was interrupted.
    Recover,
    /// Protocol 8: runs the engine's `recover`, which may also repair STATE and BOARD.
    RecoverByEngine,
    /// Settles a journal in conflict. Either way the files stay as they are.
    Resolve {
        journal: String,
        resolution: Resolution,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    /// The files are right as they stand.
    AcceptLive,
    /// The operation is dropped, and should be asked for again.
    Replan,
}
