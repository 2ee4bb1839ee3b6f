//! What to say of a run: in a notification, in Needs you, and at the end of its transcript.

use muster_engines::table;

use super::{Halt, HaltKind, Run};
use crate::{App, Event};

impl App {
    /// One alert when a run begins to wait for the user, and one when it ends unseen.
    pub(super) fn alert_if_news(&self, before: Option<&Run>, run: &Run) {
        let was_asking = before.is_some_and(|before| !before.questions.is_empty());
        let had_ended = before.is_some_and(|before| !before.is_running());
        let (id, body) = match run.questions.first() {
            Some(question) if !was_asking => {
                ("alert-asks", muster_secrets::redact(&question.title))
            }
            None if !run.is_running() && !run.seen && !had_ended => {
                ("alert-ended", self.describe_outcome(run))
            }
            _ => return,
        };
        if self.settings().notifications {
            let engine =
                table::engine(&run.engine).map_or(run.engine.as_str(), |engine| engine.name);
            let names = [("project", run.name.as_str().into()), ("engine", engine.into())];
            self.emit(&Event::Alert { title: self.strings().format(id, &names), body });
        }
    }

    pub fn describe_outcome(&self, run: &Run) -> String {
        let outcome = self.strings().get(&format!("outcome-sentence-{}", run.outcome.name()));
        let halt = run.halt.as_ref().map(|halt| self.describe_halt(halt));
        let reason = run
            .reason
            .clone()
            .filter(|reason| halt.as_ref().is_none_or(|halt| !halt.contains(reason)));
        [Some(outcome), reason, halt].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn describe_halt(&self, Halt { kind, detail }: &Halt) -> String {
        let id = match kind {
            HaltKind::Wait => "halt-wait",
            HaltKind::Blocked => "halt-blocked",
            HaltKind::NoWork => "halt-no-work",
            HaltKind::NewFailure => "halt-new-failure",
            HaltKind::NoProgress => "halt-no-progress",
            HaltKind::MaxRuns => "halt-max-runs",
            HaltKind::MaxTime => "halt-max-time",
            HaltKind::MaxCost => "halt-max-cost",
            HaltKind::Stopped => "halt-stopped",
            HaltKind::CannotStart => "halt-cannot-start",
        };
        self.strings().format(id, &[("detail", detail.as_str().into())]).trim_end().to_owned()
    }
}
