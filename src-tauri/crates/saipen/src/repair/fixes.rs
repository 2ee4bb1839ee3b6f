//! The one right edit for each fixable finding.

use muster_files::{Encoding, Text};

use super::board;
use super::mending::{Edited, Mending};
use crate::format::board::{Section, Ticket};
use crate::format::state::State;
use crate::format::{stamp, ticket_ids};
use crate::grade::{Finding, Repository, RuleId};
use crate::journal::Ownership;
use crate::plan::draft::board::{set_checkbox, set_field};
use crate::write::{Code, Refusal, ownership};

pub(super) const COUNTERS: [&str; 2] = ["goal_waves", "goal_tickets"];

type Fix = fn(&mut Mending<'_>, &Finding) -> Edited;

pub fn has_fix(rule: RuleId) -> bool {
    fix_for(rule).is_some()
}

pub(super) fn apply(mending: &mut Mending<'_>, finding: &Finding) -> Edited {
    let is_fixable = finding.class == crate::grade::Class::Fixable;
    match RuleId::parse(finding.rule).and_then(fix_for).filter(|_| is_fixable) {
        Some(fix) => fix(mending, finding),
        None => Err(cannot("This finding has no single right repair.").repair(finding.rule)),
    }
}

fn fix_for(rule: RuleId) -> Option<Fix> {
    use RuleId::*;
    Some(match rule {
        FileEncoding => |mending, finding| transcode(mending, &finding.file),
        FileFinalNewline => end_last_line,
        StateFrontmatter | StateUpdated | SubState => mend_state,
        StateHomeEscape => double_backslashes,
        StateInitOrigin => |mending, it| mending.set_text(&it.file, "transition_from", "INIT"),
        GoalLegacy => state_the_intent,
        GoalBoth => |mending, it| mending.set(&it.file, "goal_mode", None),
        GoalCounters => {
            |mending, it| COUNTERS.iter().try_for_each(|key| mending.set(&it.file, key, None))
        }
        ConvergeTarget => |mending, it| mending.set(&it.file, "converge_target", None),
        GoalValve => close_valve,
        ConvergeValveKey => name_cc,
        BoardHeading => |mending, _| board::add_missing_headings(mending.board_mut()?),
        BoardCheckbox => follow_the_section,
        BoardClaimTime => convert_claim_time,
        CrossPickTop => name_the_pick,
        CrossTaskBehind => adopt_the_ticket,
        LogSize => seal,
        GitIdentity => |mending, _| {
            if let Repository::Present(facts) = &mut mending.repository {
                facts.identity_tracked = true;
            }
            Ok(())
        },
        _ => return None,
    })
}

pub(super) fn cannot(reason: impl Into<String>) -> Refusal {
    Code::ValidationFailed.because(reason)
}

pub(super) fn transcode(mending: &mut Mending<'_>, path: &str) -> Edited {
    let text = mending.text(path)?;
    if text.encoding() != Encoding::Utf8 && text.contains(char::REPLACEMENT_CHARACTER) {
        let form = text.form();
        return Err(cannot(format!("Part of {path} is not valid {form}, and would be lost.")));
    }
    let plain = Text::from(text.trim_start_matches('\u{feff}'));
    mending.put(path, plain);
    Ok(())
}

fn end_last_line(mending: &mut Mending<'_>, finding: &Finding) -> Edited {
    let text = mending.text(&finding.file)?;
    let is_paired = text.usual_line_ending() == "\r\n" && !text.ends_with('\r');
    let end = text.len();
    mending.splice(&finding.file, end..end, if is_paired { "\r\n" } else { "\n" })
}

fn mend_state(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    let state = mending.state(file)?;
    let copies: Vec<_> = state.repeats.iter().map(|repeat| repeat.place.span.clone()).collect();
    if copies.is_empty() {
        let updated = in_utc(state.text("updated"))?;
        return mending.set_text(file, "updated", &updated);
    }
    copies.into_iter().rev().try_for_each(|span| mending.splice(file, span, ""))
}

fn in_utc(time: Option<&str>) -> Result<String, Refusal> {
    time.and_then(stamp::parse_zoned)
        .map(stamp::utc)
        .ok_or_else(|| cannot("The time states no offset."))
}

/// Replaces `old` where it first stands on a field's line, so that the rest keeps its spelling.
pub(super) fn reword(
    mending: &mut Mending<'_>,
    path: &str,
    key: &str,
    old: &str,
    new: &str,
) -> Edited {
    let state = mending.state(path)?;
    let start = state.field(key).and_then(|field| {
        Some(field.place.span.start + state.text[field.place.span.clone()].find(old)?)
    });
    start.map_or(Ok(()), |start| mending.splice(path, start..start + old.len(), new))
}

fn double_backslashes(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    let home = mending.state(file)?.field("saipen_home");
    let raw = home.map(|field| field.raw.clone()).unwrap_or_default();
    let pieces: Vec<_> = raw.split(r"\\").map(|piece| piece.replace('\\', r"\\")).collect();
    reword(mending, file, "saipen_home", &raw, &pieces.join(r"\\"))
}

fn state_the_intent(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    reword(mending, file, "goal_mode", "goal_mode", "execution_intent")?;
    mending.set_text(file, "execution_intent", "goal")
}

fn close_valve(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    let state = mending.state(file)?;
    let [waves, tickets] = COUNTERS.map(|key| state.integer(key).unwrap_or(0).max(0));
    let wait = crate::plan::valve_wait(state, waves, tickets);
    mending.set_text(file, "next_action", &wait)
}

fn next_action(state: &State) -> String {
    state.text("next_action").unwrap_or_default().to_owned()
}

fn name_cc(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    let wait = next_action(mending.state(file)?);
    let wait = if wait.contains("run 'saipen goal'") {
        wait.replace("run 'saipen goal'", "run 'cc'")
    } else {
        let joint = if wait.contains(" -- ") { ";" } else { " --" };
        format!("{}{joint} run 'cc' to continue", wait.trim_end_matches(['.', ' ']))
    };
    mending.set_text(file, "next_action", &wait)
}

fn follow_the_section(mending: &mut Mending<'_>, finding: &Finding) -> Edited {
    let ticket = board::ticket_at(mending.board()?, finding.line)?;
    let (line, mark) = (ticket.place.line, ticket.section.map_or(' ', Section::checkbox));
    set_checkbox(mending.board_mut()?, line, mark)
}

fn convert_claim_time(mending: &mut Mending<'_>, finding: &Finding) -> Edited {
    let ticket = board::ticket_at(mending.board()?, finding.line)?;
    let (line, time) = (ticket.place.line, in_utc(ticket.field("claim_time"))?);
    set_field(mending.board_mut()?, line, "claim_time", Some(&time))
}

fn name_the_pick(mending: &mut Mending<'_>, Finding { file, .. }: &Finding) -> Edited {
    let action = next_action(mending.state(file)?);
    let pick = mending.board()?.pick().map(|ticket| ticket.id.clone());
    let names = ticket_ids(&action).next().zip(pick);
    names.map_or(Ok(()), |(named, pick)| reword(mending, file, "next_action", named, &pick))
}

fn adopt_the_ticket(mending: &mut Mending<'_>, finding: &Finding) -> Edited {
    let agent = mending.state(&finding.file)?.text("agent");
    let is_ours = |ticket: &&Ticket| {
        let owner = ticket.field("owner").filter(|owner| !owner.is_empty());
        owner.zip(agent).is_none_or(|(owner, agent)| owner == agent)
    };
    let doing = mending.board()?.section(Section::Doing).find(is_ours).map(|it| it.id.clone());
    doing.map_or(Ok(()), |id| mending.set_text(&finding.file, "task", &id))
}

fn seal(mending: &mut Mending<'_>, _: &Finding) -> Edited {
    if ownership(&mending.workspace) == Ownership::OnlyOurs {
        return Err(cannot("On protocol 8, sealing the log is left to the project's own engine."));
    }
    mending.workspace =
        mending.with_draft(|draft| crate::plan::seal(draft).map(|_| draft.workspace.clone()))?;
    Ok(())
}
