//! Reading the logs once, and going on from there when LOG.md has only grown.

use std::fmt;

use jiff::Timestamp;

use super::git::CITATIONS;
use super::history::History;
use super::log::Walk;
use crate::Workspace;
use crate::format::board::Ticket;
use crate::grade::findings::Findings;
use crate::grade::policy::Policy;
use crate::grade::words::leading_commit;
use crate::workspace::{Document, LOG_PATH};

/// Everything that grading knew when it reached the end of the logs. It keeps their text, and is
/// used again only for logs that start with exactly that, so any bookmark is safe to offer.
#[derive(Clone)]
pub struct Bookmark {
    policy: Policy,
    walk: Walk,
    /// What single lines have raised.
    findings: Findings,
    is_resumed: bool,
}

impl Bookmark {
    pub(super) fn at_end_of(
        workspace: &Workspace,
        tickets: &[Ticket],
        now: Timestamp,
        policy: Policy,
        earlier: Option<&Self>,
    ) -> Self {
        let logs: Vec<_> =
            workspace.logs().filter(|log| !log.text.looks_binary()).cloned().collect();
        let is_whole = logs.len() == workspace.sealed_logs.len() + 1
            && !workspace.unread.iter().any(|unread| unread.path.starts_with(".saipen/logs"));
        let fits = |earlier: &&Self| {
            earlier.policy == policy
                && earlier.history().is_whole == is_whole
                && earlier.history().has_traced(tickets)
                && (added_lines(earlier.history().logs(), &logs))
                    .is_some_and(|added| earlier.walk.can_go_on(added, now))
        };
        let mut bookmark = match earlier.filter(fits) {
            Some(earlier) => Self { is_resumed: true, ..earlier.clone() },
            None => {
                let walk = Walk::new(History::tracing(tickets, is_whole, policy));
                Self { policy, walk, findings: Findings::new(policy), is_resumed: false }
            }
        };
        bookmark.walk.history.note_blocked(tickets);
        bookmark.walk.read_on(logs, now, &mut bookmark.findings);
        bookmark
    }

    pub(super) fn report(&mut self, out: &mut Findings) -> &History {
        out.include(&self.findings);
        self.walk.conclude(self.policy, out);
        &self.walk.history
    }

    pub(in crate::grade) fn history(&self) -> &History {
        &self.walk.history
    }

    /// Whether the grading that gave this bookmark went on from an earlier one.
    pub fn is_resumed(&self) -> bool {
        self.is_resumed
    }

    /// The commits that the rules may look up, without searching the older lines again.
    pub fn cited_commits(&self) -> impl Iterator<Item = &str> {
        let mentions = CITATIONS.into_iter().flat_map(|words| self.history().mentions(words));
        mentions.filter_map(|mention| leading_commit(mention.rest))
    }
}

impl fmt::Debug for Bookmark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Bookmark after {} events", self.history().events)
    }
}

/// What LOG.md has gained after a whole line, if nothing else differs.
fn added_lines<'a>(earlier: &[Document], logs: &'a [Document]) -> Option<&'a str> {
    let ((was, were_sealed), (is, sealed)) = (earlier.split_last()?, logs.split_last()?);
    let only_grew = [&was.path, &is.path] == [LOG_PATH; 2]
        && was.text.ends_with('\n')
        && were_sealed.len() == sealed.len()
        && were_sealed.iter().zip(sealed).all(|(a, b)| a.path == b.path && a.text == b.text);
    only_grew.then(|| is.text.added_to(&was.text)).flatten()
}
