//! A sub-agent's packages.

use crate::format::excerpt;
use crate::format::outbox::{Outbox, Status};
use crate::grade::Repository;
use crate::grade::RuleId::*;
use crate::grade::findings::FileFindings;
use crate::workspace::SubAgent;

pub(super) fn check(
    sub: &SubAgent,
    outbox: &Outbox,
    repository: &Repository,
    out: &mut FileFindings<'_>,
) {
    let name = &sub.name;
    // Any fault makes the protocol's tools refuse the whole file.
    if let Some(first) = outbox.problems.first() {
        let others = match outbox.problems.len() - 1 {
            0 => String::new(),
            more => format!(" (and {more} more)"),
        };
        out.raise(OutboxMalformed, "format").at(first.line).say(format!(
            "Nothing can be collected from this outbox: {}{others}. Have {name} write it again.",
            first.message
        ));
    }
    let head = match repository {
        Repository::Unknown => None,
        Repository::Absent => Some("no-git"),
        Repository::Present(facts) => facts.head.as_deref(),
    };
    for package in outbox.with_status(Status::Ready) {
        let (id, line) = (&package.id, package.place.line);
        let source = package.field("source_head").filter(|_| outbox.problems.is_empty());
        out.raise(OutboxUncollected, id)
            .at(line)
            .say(format_args!("{id} from {name} is ready and waiting. Review and collect it."));
        if let Some((source, _)) = source.zip(head).filter(|(source, head)| source != head) {
            out.raise(OutboxStale, id).at(line).say(format_args!(
                "{id} was made from `{}`, which is not the project's current commit. Have {name} prepare it again.",
                excerpt(source)
            ));
        }
    }
}
