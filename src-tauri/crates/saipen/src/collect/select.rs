//! Choosing the packages to collect, and refusing those that are not fresh.

use super::{Charter, Facts, SUBS, Source, identity, is_collected};
use crate::Workspace;
use crate::format::manifest::{Manifest, Member};
use crate::format::outbox::{Outbox, Package, Status};
use crate::workspace::Document;
use crate::write::{Code, Refusal};

pub(super) struct Chosen<'a> {
    pub member: &'a Member,
    pub outbox: &'a Document<Outbox>,
    pub package: &'a Package,
    pub identity: String,
    pub charter: &'a Charter,
    pub source: &'a Source,
}

pub(super) struct Selection<'a> {
    pub manifest: &'a Document<Manifest>,
    /// In the order of their sub-agents' names.
    pub chosen: Vec<Chosen<'a>>,
    /// Whether a ready package was passed over because it has its ticket.
    pub has_collected: bool,
}

pub(super) fn select<'a>(
    workspace: &'a Workspace,
    sub_agent: Option<&str>,
    facts: &'a Facts,
) -> Result<Selection<'a>, Refusal> {
    let manifest = manifest(workspace)?;
    let mut members: Vec<_> = manifest
        .members
        .iter()
        .filter(|member| sub_agent.is_none_or(|name| name == member.name))
        .collect();
    members.sort_by_key(|member| &member.name);
    if let (Some(name), []) = (sub_agent, &members[..]) {
        return Err(Code::TicketNotFound
            .because(format!("{} lists no sub-agent named {name}.", manifest.path)));
    }
    let mut selection = Selection { manifest, chosen: Vec::new(), has_collected: false };
    for member in members {
        selection.consider(workspace, member, sub_agent.is_some(), facts)?;
    }
    Ok(selection)
}

impl<'a> Selection<'a> {
    fn consider(
        &mut self,
        workspace: &'a Workspace,
        member: &'a Member,
        is_named: bool,
        facts: &'a Facts,
    ) -> Result<(), Refusal> {
        let name = &member.name;
        let skip = |code: Code, message: String| {
            if is_named { Err(code.because(message)) } else { Ok(()) }
        };
        let charter = facts.charters.get(name).ok_or_else(moved_on)?.as_ref();
        let charter = charter.map_err(|cause| {
            Code::ValidationFailed.because(format!("The role of {name} is unknown: {cause}."))
        })?;
        if charter.is_explicit {
            let message = format!(
                "The charter of {name} says `collect_policy: explicit`. Ask an agent to take in its package."
            );
            return skip(Code::ValidationFailed, message);
        }
        let Some(outbox) = outbox_of(workspace, name) else {
            return match workspace.unread.iter().find(|unread| unread.path == outbox_path(name)) {
                Some(unread) => {
                    Err(Code::MalformedPackage
                        .because(format!("{} {}.", unread.path, unread.cause)))
                }
                None => skip(Code::PackageIncomplete, format!("{name} has no outbox.")),
            };
        };
        if let Some(problem) = outbox.problems.first() {
            return Err(Code::MalformedPackage.because(format!(
                "Line {} of {}: {}.",
                problem.line, outbox.path, problem.message
            )));
        }
        let package = match waiting(workspace, outbox)[..] {
            [package] => package,
            [] if ready(outbox).next().is_some() => {
                self.has_collected = true;
                return Ok(());
            }
            [] if outbox.packages.iter().all(Package::is_legacy) => return Ok(()),
            [] => return skip(Code::PackageIncomplete, format!("No package of {name} is ready.")),
            _ => {
                let message = format!(
                    "{name} has several ready packages, and the protocol takes one at a time. Mark the others `draft` in {}.",
                    outbox.path
                );
                return Err(Code::MalformedPackage.because(message));
            }
        };
        let source = facts.source.as_ref().ok_or_else(moved_on)?.as_ref();
        let source = source.map_err(|cause| {
            Code::ValidationFailed
                .because(format!("The project's source cannot be fingerprinted: {cause}."))
        })?;
        check_fresh(name, package, source, charter)?;
        self.chosen.push(Chosen {
            member,
            outbox,
            package,
            identity: identity(outbox, package),
            charter,
            source,
        });
        Ok(())
    }
}

fn check_fresh(
    name: &str,
    package: &Package,
    source: &Source,
    charter: &Charter,
) -> Result<(), Refusal> {
    let current = [
        ("source_head", &source.head, "the project is on another commit"),
        ("source_tree_fingerprint", &source.fingerprint, "the project's files have changed"),
        ("role_revision", &charter.revision, "its role has changed"),
    ];
    match current.iter().find(|(key, value, _)| package.field(key) != Some(value)) {
        None => Ok(()),
        Some((.., change)) => Err(Code::PackageIncomplete.because(format!(
            "{} is stale: {change} since {name} wrote it. Run {name} again.",
            package.id
        ))),
    }
}

fn manifest(workspace: &Workspace) -> Result<&Document<Manifest>, Refusal> {
    let path = format!("{SUBS}/MANIFEST.md");
    let Some(manifest) = workspace.manifest.as_ref().filter(|manifest| manifest.path == path)
    else {
        return Err(Code::InvalidManifest
            .because(format!("{path} is missing or cannot be read, so no sub-agent is listed.")));
    };
    match manifest.problems.first() {
        Some(problem) => Err(Code::InvalidManifest
            .because(format!("Line {} of {path}: {}.", problem.line, problem.message))),
        None => Ok(manifest),
    }
}

/// A package that cannot be collected would otherwise wait for its owner for ever.
pub(super) fn with_a_way_out(
    mut refusal: Refusal,
    workspace: &Workspace,
    sub_agent: Option<&str>,
) -> Refusal {
    let named = workspace.subs.iter().filter(|sub| Some(sub.name.as_str()) == sub_agent);
    let mut outboxes = named.flat_map(|sub| &sub.outbox);
    let holding = outboxes.find(|outbox| outbox.with_status(Status::Ready).next().is_some());
    if let Some(outbox) = holding.filter(|_| refusal.code != Code::StaleState) {
        refusal.message += &format!(
            " To set a package aside instead, change its status from `ready` to `stale` in {}.",
            outbox.path
        );
    }
    refusal
}

fn moved_on() -> Refusal {
    Code::StaleState.because("The sub-agents' files changed while they were read. Collect again.")
}

fn outbox_path(name: &str) -> String {
    format!("{SUBS}/{name}/kitchen/OUTBOX.md")
}

pub(super) fn outbox_of<'a>(workspace: &'a Workspace, name: &str) -> Option<&'a Document<Outbox>> {
    let path = outbox_path(name);
    workspace.subs.iter().flat_map(|sub| &sub.outbox).find(|outbox| outbox.path == path)
}

fn ready(outbox: &Outbox) -> impl Iterator<Item = &Package> {
    outbox.with_status(Status::Ready).filter(|package| !package.is_legacy())
}

/// A collected package is exempt from the gate: it stays `ready`, and soon would block all others.
pub(super) fn waiting<'a>(workspace: &Workspace, outbox: &'a Document<Outbox>) -> Vec<&'a Package> {
    ready(outbox).filter(|package| !is_collected(workspace, outbox, package)).collect()
}
