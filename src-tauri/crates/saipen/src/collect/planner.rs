//! The tickets, events and manifest marks of a collect.

use std::cell::RefCell;

use serde_json::json;

use super::select::{Chosen, Selection, select, with_a_way_out};
use super::{Facts, check_receipts};
use crate::Workspace;
use crate::format::board::Section;
use crate::format::manifest::Manifest;
use crate::journal::{Policy, Role, Target, h16};
use crate::plan::draft::board::Position;
use crate::plan::draft::rewrite;
use crate::plan::{Context, Draft, Naming, Outcome, Plan, decide, eight, refuse_if_too_new};
use crate::write::{Code, Refusal};

const OPERATION: &str = "sub_collect";

pub fn plan(
    workspace: &Workspace,
    sub_agent: Option<&str>,
    facts: &Facts,
    context: &Context,
) -> Result<Plan, Refusal> {
    refuse_if_too_new(workspace)?;
    if eight::applies(workspace) {
        return Err(Code::EngineRequired.because(
            "Under protocol 8 only the project's own engine collects. Run `saipen sub collect` there.",
        ));
    }
    let selection = select(workspace, sub_agent, facts)
        .map_err(|refusal| with_a_way_out(refusal, workspace, sub_agent))?;
    let Some(first) = selection.chosen.first() else {
        let outcome = match selection.has_collected {
            true => {
                Outcome::new(Code::AlreadyCollected, "Every ready package already has its ticket.")
            }
            false => Outcome::new(Code::SubCollect, "There is nothing to collect."),
        };
        return Ok(Plan { outcome, transaction: None });
    };
    let identities: Vec<_> =
        selection.chosen.iter().map(|chosen| chosen.identity.as_str()).collect();
    let naming = Naming {
        operation: OPERATION,
        op_id: format!("sub-collect-{:.8}", context.nonce),
        payload_hash: h16(format!("{OPERATION}:{}", identities.join(",")).as_bytes()),
    };
    let tickets = RefCell::default();
    let mut plan = decide(workspace, &naming, context, |draft| {
        let ids = selection
            .chosen
            .iter()
            .map(|chosen| file_ticket(draft, chosen))
            .collect::<Result<Vec<_>, _>>()?;
        mark_manifest(draft, &selection)?;
        draft.follow_the_pick()?;
        let outcome = Outcome::new(Code::SubCollected, format!("Collected as {}.", ids.join(", ")))
            .about(&ids[0]);
        tickets.replace(ids);
        Ok(outcome)
    })?;

    if let Some(transaction) = &mut plan.transaction {
        if transaction.policy == Policy::CoreFast && other_receipts_hold(workspace, &selection) {
            transaction.policy = Policy::SubCollect;
        }
        // The engine's collect does not depend on sealed logs, and a seal changes LOG.md anyway.
        transaction.reads.retain(|(path, _)| path != ".saipen/logs");
        transaction.reads.push((".".into(), first.source.token()));
        for Chosen { outbox, charter, .. } in &selection.chosen {
            transaction.reads.extend(charter.reads.iter().cloned());
            transaction.reads.push((outbox.path.clone(), h16(outbox.text.bytes())));
        }
        transaction.metadata = Some(json!({
            "operation": OPERATION,
            "status": "COMMITTED",
            "package_identities": identities,
            "producers": selection.chosen.iter().map(|chosen| &chosen.member.name).collect::<Vec<_>>(),
            "tickets": tickets.into_inner(),
        }));
    }
    Ok(plan)
}

/// The wording is the engine's, which finds a collected package again by these words.
fn file_ticket(draft: &mut Draft<'_>, chosen: &Chosen<'_>) -> Result<String, Refusal> {
    let Chosen { member, outbox, package, identity, charter, source } = chosen;
    let (name, id) = (&member.name, draft.new_ticket_id());
    let origin = format!(
        "package_identity={identity}; producer={name}; package={}; source_head={}; source_tree_fingerprint={}; role_revision={}; outbox={}",
        package.id, source.head, source.fingerprint, charter.revision, outbox.path
    );
    let priority = match package.field("severity") {
        Some(severity @ ("P0" | "P1" | "P2")) => severity,
        _ if package.is_critical() => "P1",
        _ => "P2",
    };
    let text = format!(
        "[{priority}] Review SubSaipen hypothesis {name}/{}: {}; not accepted fact; {origin}",
        package.id, package.title
    );
    let verify = format!(
        "Independently reproduce or reject hypothesis, record Core disposition, apply no package patch during intake; {origin}"
    );
    draft.add_ticket(Position::End(Section::Todo), &id, &text, &[("verify", &verify)])?;
    draft.log(
        "RUN",
        Some(&id),
        &format!(
            "collect {name}/{} -> {id}; {origin}; queued as Core review hypothesis",
            package.id
        ),
    );
    Ok(id)
}

fn mark_manifest(draft: &mut Draft<'_>, selection: &Selection<'_>) -> Result<(), Refusal> {
    let mut manifest = selection.manifest.clone();
    let mut chosen: Vec<_> = selection.chosen.iter().collect();
    // From the bottom up, so that each edit leaves the other places where they were.
    chosen.sort_by_key(|chosen| std::cmp::Reverse(chosen.member.place.line));
    for Chosen { member, identity, .. } in chosen {
        let span = &member.place.span;
        let line = manifest.text[span.clone()].trim_end();
        let entry = line.split('|').next().unwrap_or(line).trim_end();
        let old_mark = span.start + entry.len()..span.start + line.len();
        let mark = format!(" | last_collect: {identity}@{}", draft.now());
        rewrite(&mut manifest, Manifest::parse, |text| text.splice(old_mark, &mark))?;
    }
    draft.other_targets.push(Target {
        path: manifest.path.clone(),
        role: Role::Manifest,
        before: Some(selection.manifest.text.bytes().into()),
        after: Some(manifest.text.bytes().into()),
    });
    draft.workspace.manifest = Some(manifest);
    Ok(())
}

/// Once another sub-agent's collect is sealed or its outbox cleared, the policy `sub_collect` can
/// never pass again. Asking for it then would end every collect in a conflict.
fn other_receipts_hold(workspace: &Workspace, selection: &Selection<'_>) -> bool {
    let mut others = workspace.clone();
    if let Some(manifest) = &mut others.manifest {
        manifest
            .parsed
            .members
            .retain(|member| selection.chosen.iter().all(|chosen| chosen.member != member));
    }
    check_receipts(&others).is_ok()
}
