//! Closing a ticket.

use super::claim::{active_ticket, owner_gate, start};
use super::phase::{come_to_rest, require_evidence, step};
use crate::format::board::Section;
use crate::format::evidence::{is_boundary, is_proven, latest_pass};
use crate::format::phase::Phase;
use crate::plan::draft::board::Position;
use crate::plan::input::is_placeholder;
use crate::plan::{Draft, Outcome};
use crate::write::{Code, Operation, Refusal};

pub(super) fn finish(draft: &mut Draft<'_>, id: &str) -> Result<Outcome, Refusal> {
    owner_gate(draft)?;
    let by_hand = || Operation::Complete { ticket: id.into(), verification: String::new() };
    let ticket = draft.ticket(id)?;
    let has_proof_field = ticket.field("verify").is_some_and(|verify| !verify.is_empty());
    match ticket.section {
        Some(Section::Doing) => {}
        Some(Section::Done) => {
            return Err(Code::IllegalTicketLifecycle.because(format!("{id} is already done.")));
        }
        Some(Section::Blocked) => {
            let step = Operation::Unblock { ticket: id.into(), reason: String::new() };
            return Err(Code::IllegalTicketLifecycle
                .because(format!("{id} is blocked. Unblock it first."))
                .try_instead(step));
        }
        _ => {
            let message = format!(
                "{id} has not been started. If you did the work yourself, say how you verified it."
            );
            return Err(Code::IllegalTicketLifecycle.because(message).try_instead(by_hand()));
        }
    }
    refuse_if_doing_is_crowded(draft)?;
    if active_ticket(draft).is_none() {
        return Err(Code::ActiveTicketMismatch
            .because(format!("STATE does not name {id} as its task."))
            .try_instead(by_hand()));
    }
    let state = draft.state()?;
    if state.phase() != Some(Phase::Ship) {
        let phase = state.shown("phase").unwrap_or_default();
        let message = format!(
            "{id} is in {phase}, and a ticket is finished from SHIP. If you did the work yourself, say how you verified it."
        );
        return Err(Code::IllegalPhase.because(message).try_instead(by_hand()));
    }
    require_evidence(draft, id)?;
    if !has_proof_field {
        // A done ticket must have one, and an agent has no operation that adds it.
        let Some(pass) = latest_pass(draft.events(), id).map(str::to_owned) else {
            let message =
                format!("{id} does not say how it is verified, which a done ticket must.");
            return Err(Code::IncompleteTicket.because(message).try_instead(by_hand()));
        };
        draft.set_ticket_field(id, "verify", Some(&pass))?;
    }
    draft.move_ticket(id, Position::Top(Section::Done))?;
    draft.log("DEC", Some(id), "ticket finished via SAIOPS -- completion (from SHIP)");
    // Unlike a block, a finish answers whatever the ticket was waiting for.
    if draft.can_log() {
        draft.set_text("next_action", "saipen continue")?;
    }
    come_to_rest(draft)?;
    Ok(Outcome::new(Code::Finished, format!("Finished {id}.")).about(id))
}

fn refuse_if_doing_is_crowded(draft: &Draft<'_>) -> Result<(), Refusal> {
    match draft.board()?.section(Section::Doing).count() {
        count @ 2.. => Err(Code::ActiveTicketMismatch
            .because(format!("DOING holds {count} tickets. Choose the one that stays first."))
            .repair("board.doing-many")),
        _ => Ok(()),
    }
}

/// Every phase is entered in turn, in one write. The only evidence logged is the person's own words.
pub(super) fn complete(
    draft: &mut Draft<'_>,
    id: &str,
    verification: &str,
) -> Result<Outcome, Refusal> {
    const BY_HAND: &str = "done by hand";
    let is_in_work = draft.state()?.phase().is_some_and(Phase::has_ticket)
        && active_ticket(draft).is_some_and(|active| active.id == id);
    draft.require_log()?;
    owner_gate(draft)?;
    refuse_if_doing_is_crowded(draft)?;
    if !is_in_work {
        start(draft, id, true)?;
    }
    let advance_to = |draft: &mut Draft<'_>, goal: Phase| {
        while let Some(phase) = draft.state()?.phase().filter(|phase| *phase != goal) {
            // From past VERIFY, the way back to it is through BUILD.
            let is_past = goal == Phase::Verify && matches!(phase, Phase::Review | Phase::Ship);
            step(
                draft,
                if is_past { Phase::Build } else { phase.successors()[0] },
                Some(id),
                BY_HAND,
            )?;
        }
        Ok::<_, Refusal>(())
    };
    let evidence = format!("MANUAL-VERIFY RESULT: PASS -- {}", verification.trim());
    let has_boundary = draft.events().any(|event| event.ticket == Some(id) && is_boundary(&event));
    match draft.state()?.phase() {
        Some(Phase::Verify) if !has_boundary => step(draft, Phase::Verify, Some(id), BY_HAND)?,
        Some(Phase::Review | Phase::Ship) if has_boundary => {}
        _ => advance_to(draft, Phase::Verify)?,
    }
    draft.log("RUN", Some(id), &evidence);
    if !is_proven(draft.events(), id) {
        return Err(Code::IncompleteTicket.because("The protocol reads FAIL and NOT PASS anywhere in evidence as a failed check. Say it in other words."));
    }
    if draft.ticket(id)?.field("verify").is_none_or(is_placeholder) {
        draft.set_ticket_field(id, "verify", Some(verification))?;
    }
    advance_to(draft, Phase::Ship)?;
    finish(draft, id)
}
