//! What `next_action` should say.

use super::{Draft, Manner};
use crate::format::action::Action;
use crate::format::board::{Board, Section};
use crate::format::phase::Phase;
use crate::format::state::State;
use crate::format::ticket_ids;
use crate::format::vocabulary::{MAX_TICKETS, MAX_WAVES, TRIAGE_BRAKE, safety_valve};
use crate::write::Refusal;

impl Draft<'_> {
    /// Chooses the next action, if no ticket is being worked on.
    pub fn route(&mut self) -> Result<(), Refusal> {
        let (Some(state), Some(board)) = (&self.workspace.state, &self.workspace.board) else {
            return Ok(());
        };
        if self.manner == Manner::Minimal || board.section(Section::Doing).next().is_some() {
            return Ok(());
        }
        let action = next_action(state, board);
        self.set_text("next_action", &action)
    }

    /// Routes again only if `next_action` names a ticket that is no longer the one to pick.
    pub fn follow_the_pick(&mut self) -> Result<(), Refusal> {
        let (Some(state), Some(board)) = (&self.workspace.state, &self.workspace.board) else {
            return Ok(());
        };
        let Some(Action::Phase(action)) = state.text("next_action").and_then(Action::parse) else {
            return Ok(());
        };
        let named = ticket_ids(action).next();
        let is_outdated = named.is_some() && named != board.pick().map(|ticket| ticket.id.as_str());
        let id_of_pick = |board: &Board| board.pick().map(|ticket| ticket.id.clone());
        let earlier_pick = self.before.board.as_ref().and_then(|board| id_of_pick(board));
        let is_idle = board.section(Section::Doing).next().is_none();
        match self.manner {
            _ if !is_outdated => Ok(()),
            // The new pick cannot be named, so the next agent is left to choose.
            Manner::Minimal if is_idle && earlier_pick != id_of_pick(board) => {
                self.set_text("next_action", "saipen continue")
            }
            _ if self.can_log() => self.route(),
            _ => Ok(()),
        }
    }
}

fn next_action(state: &State, board: &Board) -> String {
    let current = state.text("next_action").unwrap_or_default();
    let (phase, action) = (state.phase(), Action::parse(current));
    if let Some(valve) = tripped_valve(state) {
        return valve;
    }
    if let Some(Action::Wait(wait)) = action {
        let would_deadlock =
            phase == Some(Phase::Done) && board.section(Section::Todo).next().is_none();
        let body = wait.body.to_lowercase();
        if !would_deadlock
            || body.starts_with("user brake")
            || body.starts_with("safety valve")
            || wait.body == TRIAGE_BRAKE
        {
            return current.to_owned();
        }
    }
    let is_crew = state.text("execution_intent") == Some("converge")
        && state.text("converge_target") == Some("crew");
    match (phase, board.pick(), action) {
        (Some(Phase::Blocked), ..) => "saipen status".into(),
        (Some(Phase::Markhunt), ..) if current.starts_with("saipen markhunt") => current.into(),
        _ if is_crew => "saipen crew".into(),
        (_, Some(pick), _) => format!("PHASE SCOUT {}", pick.id),
        (_, None, Some(Action::Command(_) | Action::Run(_))) => current.into(),
        _ => "saipen continue".into(),
    }
}

/// The wait that stops a goal which has used up its three waves or twenty tickets.
pub(crate) fn tripped_valve(state: &State) -> Option<String> {
    let (waves, tickets) = (state.integer("goal_waves")?, state.integer("goal_tickets")?);
    let applies = state.text("execution_intent") == Some("goal")
        && state.text("safety_valve_mode") != Some("checkpoint");
    (applies && (waves >= MAX_WAVES || tickets >= MAX_TICKETS))
        .then(|| valve_wait(state, waves, tickets))
}

pub(crate) fn valve_wait(state: &State, waves: i64, tickets: i64) -> String {
    safety_valve(waves, tickets, state.major_version() == Some(8))
}
