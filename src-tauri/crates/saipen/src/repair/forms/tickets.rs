//! Forms for tickets that agents can read, and whose fields or places are wrong.

use super::{FormField, Offer, Offers, lines, offer, state};
use crate::format::board::Section;
use crate::format::stamp;
use crate::grade::Finding;
use crate::plan::draft::acting_agent;
use crate::plan::draft::board::set_field;
use crate::repair::board::{line_at, move_ticket, replace_line, ticket_at};
use crate::repair::mending::{Edited, Mending};
use crate::workspace::STATE_PATH;

fn fill(line: u32, action: &str, field: FormField) -> Offer {
    let key = field.key.clone();
    offer(&key.clone(), action, [field], move |mending, value| {
        set_field(mending.board_mut()?, line, &key, Some(&value[0]))
    })
}

fn remove(line: u32, label: impl Into<String>, keys: &[&str]) -> Offer {
    let keys: Vec<_> = keys.iter().map(|key| (*key).to_owned()).collect();
    offer("remove", label, [], move |mending, _| {
        keys.iter().try_for_each(|key| set_field(mending.board_mut()?, line, key, None))
    })
}

fn send(line: u32, section: Section) -> Offer {
    offer("move", format!("Move the ticket to {section}"), [], move |mending, _| {
        if section == Section::Todo {
            set_field(mending.board_mut()?, line, "blocker", None)?;
        }
        move_ticket(mending.board_mut()?, line, section)
    })
}

pub(super) fn blocker(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let ticket = ticket_at(mending.board()?, finding.line)?;
    let line = ticket.place.line;
    Ok(if ticket.section == Some(Section::Blocked) {
        let reason = FormField::text("blocker", "The reason", "");
        vec![fill(line, "Say what blocks it", reason), send(line, Section::Todo)]
    } else {
        vec![send(line, Section::Blocked), remove(line, "Remove the blocker", &["blocker"])]
    })
}

pub(super) fn verify(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let line = ticket_at(mending.board()?, finding.line)?.place.line;
    let proof = FormField::text("verify", "The command or check", "");
    let fill = fill(line, "Say how anyone can tell that it is done", proof);
    Ok(vec![fill, remove(line, "Remove the placeholder", &["verify"])])
}

pub(super) fn claim(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let ticket = ticket_at(mending.board()?, finding.line)?;
    let line = ticket.place.line;
    let owner = ticket.field("owner").filter(|owner| !owner.is_empty());
    let owner = owner.or(acting_agent(&mending.workspace, mending.context));
    let stated = ticket.field("claim_time").unwrap_or_default();
    let time = stamp::parse_zoned(stated).or_else(|| stamp::parse_zoned(&format!("{stated}Z")));
    let fields = [
        FormField::text("owner", "The owner", owner.unwrap_or_default()),
        FormField::text(
            "claim_time",
            "The time, in UTC",
            stamp::utc(time.unwrap_or(mending.context.now)),
        ),
    ];
    let complete = offer("complete", "Complete the claim", fields, move |mending, values| {
        set_field(mending.board_mut()?, line, "owner", Some(&values[0]))?;
        set_field(mending.board_mut()?, line, "claim_time", Some(&values[1]))
    });
    Ok(vec![complete, remove(line, "Drop the claim", &["owner", "claim_time"])])
}

pub(super) fn needs(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let board = mending.board()?;
    let ticket = ticket_at(board, finding.line)?;
    let line = ticket.place.line;
    let all: Vec<_> = ticket.needs().map(str::to_owned).collect();
    let replace = {
        let all = all.clone();
        move |mending: &mut Mending<'_>, need: &str, new: Option<&String>| {
            let kept = all.iter().filter_map(|id| if id == need { new } else { Some(id) });
            let list = kept.map(String::as_str).collect::<Vec<_>>().join(", ");
            set_field(mending.board_mut()?, line, "needs", Some(&*list).filter(|it| !it.is_empty()))
        }
    };
    let drop_need = replace.clone();
    let Some((_, need)) = finding.subject.split_once(" needs ") else {
        let field = FormField::choice("need", "The need", &all);
        return Ok(vec![offer(
            "remove",
            format!("Drop a need of {}", ticket.id),
            [field],
            move |mending, need| drop_need(mending, &need[0], None),
        )]);
    };
    let (dropped, replaced) = (need.to_owned(), need.to_owned());
    let mut offers =
        vec![offer("remove", format!("Drop the need for {need}"), [], move |mending, _| {
            drop_need(mending, &dropped, None)
        })];
    if board.ticket(need).is_none() {
        // `T-1` is not `T-001`, but is surely what was meant.
        let number = |id: &str| id.trim_start_matches(['T', '-', '0']).to_owned();
        let alike = board.well_formed().filter(|other| number(&other.id) == number(need));
        let field = FormField::suggesting("need", "The ticket", alike.map(|other| &other.id));
        let at = usize::from(field.options.is_empty());
        offers.insert(
            at,
            offer("replace", "Name the ticket that was meant", [field], move |mending, new| {
                replace(mending, &replaced, new.first())
            }),
        );
    } else {
        offers.push(send(line, Section::Todo));
    }
    Ok(offers)
}

pub(super) fn field(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let board = mending.board()?;
    let (ticket, line) = (ticket_at(board, finding.line)?, line_at(&board.text, finding.line)?);
    let (key, number) = (finding.subject.rsplit(' ').next().unwrap_or_default(), line.number);
    let copies = ticket.fields.iter().filter(|(name, _)| name == key).count();
    let mut seen = 0;
    let mut parts = line.text.split(" | ");
    let mut escaped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let name = part.trim().split_once(':').map(|(name, _)| name);
        seen += usize::from(name == Some(key));
        let is_at_fault = match copies {
            0 => !ticket.fields.iter().any(|(known, _)| Some(known.as_str()) == name),
            _ => name == Some(key) && (copies == 1 || seen > 1),
        };
        escaped += if is_at_fault { r" \| " } else { " | " };
        escaped += part;
    }
    let mut offers =
        vec![offer("escape", "Keep it as text, by escaping its pipe", [], move |mending, _| {
            replace_line(mending.board_mut()?, number, &escaped)
        })];
    offers.extend((copies == 1).then(|| remove(number, format!("Remove `{key}`"), &[key])));
    offers.push(lines::rewrite(number, line.text));
    Ok(offers)
}

pub(super) fn doing(mending: &Mending<'_>, _: &Finding) -> Offers {
    let board = mending.board()?;
    let task = mending.workspace.state.as_ref().and_then(|state| state.text("task"));
    let mut ids: Vec<_> = board.section(Section::Doing).map(|ticket| ticket.id.as_str()).collect();
    ids.sort_by_key(|id| Some(*id) != task);
    let field = FormField::choice("keep", "The ticket that stays", ids);
    Ok(vec![offer(
        "keep",
        "Keep one in DOING, and move the others to TODO",
        [field],
        |mending, id| keep_only(mending, &id[0]),
    )])
}

fn keep_only(mending: &mut Mending<'_>, kept: &str) -> Edited {
    loop {
        let other = mending.board()?.section(Section::Doing).find(|ticket| ticket.id != kept);
        let Some((id, line)) = other.map(|it| (it.id.clone(), it.place.line)) else {
            return Ok(());
        };
        move_ticket(mending.board_mut()?, line, Section::Todo)?;
        let state = mending.workspace.state.as_ref().filter(|state| state.problems.is_empty());
        if state.is_some_and(|state| state.text("task") == Some(&id)) {
            state::set_task(mending, STATE_PATH, kept)?;
        }
    }
}

pub(super) fn task(mending: &Mending<'_>, finding: &Finding) -> Offers {
    let task = mending.state(STATE_PATH)?.text("task").unwrap_or_default();
    let waiting = mending.board()?.ticket(task).filter(|it| it.section == Some(Section::Todo));
    let start = waiting.map(|ticket| send(ticket.place.line, Section::Doing));
    Ok(start.into_iter().chain([state::set(mending, finding, "task")?]).collect())
}
