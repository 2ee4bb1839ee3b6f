//! Taking a ticket on, and who may act while one is held.

use jiff::SignedDuration;

use super::phase::enter;
use crate::Workspace;
use crate::format::board::{Claim, Section, Ticket};
use crate::format::phase::Phase;
use crate::plan::draft::USER;
use crate::plan::draft::board::Position;
use crate::plan::{Draft, Outcome, eight};
use crate::write::{Code, Operation, Refusal};

pub(in crate::plan) const CLAIM_LIFETIME: SignedDuration = SignedDuration::from_mins(15);

/// The DOING ticket that STATE names as its task.
pub(in crate::plan) fn active_ticket<'a>(draft: &'a Draft<'_>) -> Option<&'a Ticket> {
    let task = draft.workspace.state.as_ref()?.text("task")?;
    draft
        .workspace
        .board
        .as_ref()?
        .ticket(task)
        .filter(|ticket| ticket.section == Some(Section::Doing))
}

/// Nothing may move under another agent that is still at work. A lapsed claim stops nobody.
pub(super) fn owner_gate(draft: &Draft<'_>) -> Result<(), Refusal> {
    active_ticket(draft).map_or(Ok(()), |ticket| refuse_live_claim(draft, ticket))
}

pub(super) fn refuse_live_claim(draft: &Draft<'_>, ticket: &Ticket) -> Result<(), Refusal> {
    let Claim::Held { owner, since } = ticket.claim() else { return Ok(()) };
    let lapses = since.saturating_add(CLAIM_LIFETIME).unwrap_or(since);
    if owner == draft.agent().unwrap_or(USER) || lapses <= draft.context.now {
        return Ok(());
    }
    Err(Code::TicketNotWorkable.because(format!(
        "{owner} is working on {}. That claim lapses at {lapses}, unless it is renewed.",
        ticket.id
    )))
}

/// Shows that the acting agent is still at work on its ticket.
pub(super) fn renew(draft: &mut Draft<'_>) -> Result<(), Refusal> {
    let own =
        active_ticket(draft).filter(|ticket| is_held_by(ticket, draft.agent().unwrap_or(USER)));
    let Some(id) = own.map(|ticket| ticket.id.clone()) else { return Ok(()) };
    draft.set_ticket_field(&id, "claim_time", Some(&draft.now()))
}

fn is_held_by(ticket: &Ticket, agent: &str) -> bool {
    matches!(ticket.claim(), Claim::Held { owner, .. } if owner == agent)
}

/// What the journal calls a claim on a ticket that is already in DOING.
pub(super) fn kind_in_doing(workspace: &Workspace, id: &str, agent: &str) -> Option<&'static str> {
    let ticket = workspace
        .board
        .as_ref()?
        .ticket(id)
        .filter(|ticket| ticket.section == Some(Section::Doing))?;
    Some(if is_held_by(ticket, agent) { "refresh" } else { "adopt" })
}

pub(super) fn start(draft: &mut Draft<'_>, id: &str, explicit: bool) -> Result<Outcome, Refusal> {
    let (ticket, agent) = (draft.ticket(id)?.clone(), draft.agent().unwrap_or(USER));
    let outcome = Outcome::new(Code::Claimed, format!("Started {id}.")).about(id);
    refuse_unless_open(&ticket)?;
    let is_active = active_ticket(draft).is_some_and(|active| active.id == id);
    let mut event = format!("claimed via SAIOPS -- owner {agent}");
    if ticket.section == Some(Section::Todo) {
        refuse_unless_next(draft, &ticket, explicit)?;
        event.extend(eight::claim_remark(draft, id));
        draft.move_ticket(id, Position::Top(Section::Doing))?;
    } else if is_active && is_held_by(&ticket, agent) {
        renew(draft)?;
        return Ok(Outcome {
            message: format!("{id} is already started; its claim was renewed."),
            ..outcome
        });
    } else {
        refuse_live_claim(draft, &ticket)?;
        if let (Some(owner), Some(time)) =
            (ticket.field("owner").filter(|owner| *owner != agent), ticket.field("claim_time"))
        {
            event = format!(
                "claimed via SAIOPS -- took over STALE claim from {owner} (prior claim_time {time}); owner {agent}"
            );
        }
    }
    // With no agent in STATE, a claim in any name would be a foreign one.
    draft.set_ticket_field(id, "owner", draft.agent())?;
    draft.set_ticket_field(id, "claim_time", draft.agent().map(|_| draft.now()).as_deref())?;

    let phase = draft.workspace.state.as_ref().and_then(|state| state.phase());
    let reaches_scout = phase.is_some_and(|phase| phase.can_move_to(Phase::Scout));
    // A ticket taken over in mid-work goes on from where it was.
    let goes_on = !reaches_scout && is_active && phase.is_some_and(Phase::has_ticket);
    if !reaches_scout && !goes_on && draft.state().is_ok() {
        // PLAN can be entered from anywhere, and leads to SCOUT.
        draft.log("RUN", None, "transition to PLAN");
        enter(draft, Phase::Plan, None)?;
    }
    draft.log("DEC", Some(id), &event);
    if !goes_on {
        enter(draft, Phase::Scout, Some(id))?;
    }
    Ok(outcome)
}

pub(in crate::plan) fn refuse_unless_open(ticket: &Ticket) -> Result<(), Refusal> {
    let (id, refuse) = (&ticket.id, |message: String| Code::TicketNotWorkable.because(message));
    match (ticket.section, ticket.field("blocker")) {
        (Some(Section::Done), _) => Err(refuse(format!("{id} is done. Reopen it first."))
            .try_instead(Operation::Reopen { ticket: id.clone() })),
        (Some(Section::Blocked), _) => {
            let step = Operation::Unblock { ticket: id.clone(), reason: String::new() };
            Err(refuse(format!("{id} is blocked. Unblock it first.")).try_instead(step))
        }
        (_, Some(blocker)) => {
            Err(refuse(format!("{id} is outside BLOCKED but still has a blocker: {blocker}"))
                .repair("board.blocker"))
        }
        _ => Ok(()),
    }
}

pub(in crate::plan) fn refuse_unless_next(
    draft: &Draft<'_>,
    ticket: &Ticket,
    explicit: bool,
) -> Result<(), Refusal> {
    let (board, id) = (draft.board()?, &ticket.id);
    if let Some(need) = ticket.needs().find(|need| !board.is_done(need)) {
        let refusal =
            Code::TicketNotWorkable.because(format!("{id} needs {need}, which is not done."));
        return Err(match board.ticket(need).and_then(|need| need.section) {
            Some(Section::Todo) => {
                refusal.try_instead(Operation::Start { ticket: need.into(), explicit: true })
            }
            Some(_) => refusal,
            None => refusal.repair("board.needs-dangling"),
        });
    }
    if let Some(Ticket { id: current, .. }) = board.section(Section::Doing).next() {
        let refusal = Code::AlreadyClaimed.because(format!(
            "{current} is in DOING, which holds one ticket at a time. Finish or block it first."
        ));
        return Err(refusal
            .try_instead(Operation::Block { ticket: current.clone(), reason: String::new() }));
    }
    match board.pick().filter(|pick| !explicit && pick.id != *id) {
        Some(pick) => Err(Code::NotTopWorkable
            .because(format!("{} comes before {id}.", pick.id))
            .try_instead(Operation::Start { ticket: id.clone(), explicit: true })),
        None => Ok(()),
    }
}
