//! Answering one of Claude Code's hook events. It runs before every prompt and after every edit,
//! so it probes no login shell, opens no database and asks git nothing.

use std::collections::BTreeMap;
use std::path::Path;

use muster_context::hooks::claude::{Event, answer};
use muster_context::hooks::{Facts, Instructions, Moment, Options, Session, StoredSession};

use crate::context::Query;
use crate::{ApiError, App, Result};

const CLAUDE_CODE: &str = "claude-code";

impl App {
    /// What to print, if anything. `here` stands in for a folder that the event does not name.
    pub fn answer_hook(&self, event: &Event, here: &Path, dry_run: bool) -> Result<Option<String>> {
        let surroundings = self.surroundings();
        let (options, now) = (Options::of(&surroundings.variables), surroundings.now());
        let Some(moment) = event.moment.filter(|_| !options.is_off) else { return Ok(None) };
        let folder = event.folder.as_deref().filter(|folder| folder.is_dir()).unwrap_or(here);
        let root = self.hook_root(folder)?;

        let open = || StoredSession::open(&surroundings.data_dir, &event.session_id, &root, now);
        let (mut stored, mut unsaved) = (None, Session::default());
        let session = match (!dry_run).then(open) {
            Some(Ok(opened)) => &mut stored.insert(opened).session,
            // With nothing remembered, each later event would repeat what the first was told.
            Some(Err(error)) if moment != Moment::Start => {
                return Err(ApiError::cannot_write(&surroundings.data_dir, &error));
            }
            _ => &mut unsaved,
        };
        if moment == Moment::Start {
            session.begin();
        }
        session.window = event.window.filter(|_| !event.is_subagent).or(session.window);
        let is_own = !event.is_subagent;
        let facts = Facts {
            context: event.context_size(session.window),
            billing_threshold: options.billing_threshold,
            instructions: (is_own && session.wants_instructions())
                .then(|| self.instructions(&[(CLAUDE_CODE, None), (CLAUDE_CODE, Some(&root))])),
            is_delegate: event.is_subagent,
            ..session.look(&root, self.settings().trusts(&root), now)
        };
        let delivery = self.messages(&root).deliver(&session.decide(moment, &facts));
        // A nudge that cannot be remembered is still worth giving.
        stored.map(StoredSession::save);
        Ok(answer(event, &delivery))
    }

    /// The built-in agent reads Claude Code's files, and a project's AGENTS.md too.
    pub(crate) fn built_in_instructions(&self, root: &Path) -> Instructions {
        self.instructions(&[(CLAUDE_CODE, None), (CLAUDE_CODE, Some(root)), ("codex", Some(root))])
    }

    /// Of the files of each tool, in a project or globally.
    fn instructions(&self, targets: &[(&str, Option<&Path>)]) -> Instructions {
        let (scanner, mut files) = (self.context_scanner(), BTreeMap::new());
        for (tool, root) in targets {
            for row in scanner.status(*root, &Query { tool: Some(tool.to_string()) }).rows {
                files.entry(row.file).or_insert((row.file_token_est as u64, row.stale));
            }
        }
        Instructions {
            tokens: files.values().map(|(tokens, _)| tokens).sum(),
            stale_files: files
                .into_iter()
                .filter(|(_, (_, stale))| *stale)
                .map(|it| it.0)
                .collect(),
        }
    }
}
