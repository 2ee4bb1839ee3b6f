//! Deep search through projects' tickets, logs and outboxes.

use std::cmp::Reverse;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use muster_files::{Line, Text, lines};
use muster_saipen::Workspace;
use muster_saipen::format::log::Event;
use muster_saipen::workspace::Document;
use rayon::prelude::*;
use regex::{Regex, RegexBuilder};
use serde::Serialize;
use ts_rs::TS;

use crate::Loaded;

/// Characters of a long line kept before and after its match.
const CONTEXT: (usize, usize) = (60, 160);
/// Sending hits to the window takes longer than finding them.
const SHARED_HITS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum HitKind {
    Ticket,
    Outbox,
    Log,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Hit {
    pub kind: HitKind,
    pub file: String,
    pub line: u32,
    /// The ticket, package or event that the line belongs to.
    pub id: Option<String>,
    pub sub_agent: Option<String>,
    /// The line, cut to what surrounds the match.
    pub text: String,
    /// Where the match starts and ends in `text`, in UTF-16 units.
    pub highlight: (usize, usize),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ProjectHits {
    pub name: String,
    pub root: PathBuf,
    pub name_matches: bool,
    /// Tickets, then outboxes, then logs from the newest line back.
    pub hits: Vec<Hit>,
    /// Whether there were more than the limit allows.
    pub truncated: bool,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct SearchResults {
    /// Projects whose name matches come first, then those with a matching ticket.
    pub projects: Vec<ProjectHits>,
    /// How many more projects match.
    pub more_projects: usize,
}

/// Literal text, matched in any case.
#[derive(Clone)]
pub struct Query(Regex);

impl Query {
    /// `None` for blank text, or text too long to search for.
    pub fn new(text: &str) -> Option<Self> {
        let text = Some(text.trim()).filter(|text| !text.is_empty())?;
        // On a board a pipe is written `\|`, and a backslash may be doubled.
        let pattern = regex::escape(text).replace(r"\\", r"\\\\?").replace(r"\|", r"\\?\|");
        RegexBuilder::new(&pattern).case_insensitive(true).build().ok().map(Self)
    }

    pub fn is_match(&self, text: &str) -> bool {
        self.0.is_match(text)
    }

    /// The best `projects` of `all`, with at most `hits` each, and fewer where many match.
    pub fn search_best(&self, all: &[Arc<Loaded>], projects: usize, hits: usize) -> SearchResults {
        // A copy for each thread, since they would otherwise contend for its scratch space.
        let ranks = all.par_iter().map_with(self.clone(), |query, it| Some((query.rank(it)?, it)));
        let mut ranked: Vec<_> = ranks.flatten().collect();
        ranked.sort_by_key(|(rank, _)| Reverse(*rank));
        let more_projects = ranked.len().saturating_sub(projects);
        ranked.truncate(projects);
        let hits = hits.min(SHARED_HITS.div_ceil(ranked.len().max(1)));
        let listed = ranked.par_iter().map_with(self.clone(), |query, it| query.search(it.1, hits));
        SearchResults { projects: listed.flatten().collect(), more_projects }
    }

    /// Whether the name matches, and whether a ticket does. `None` if nothing does.
    fn rank(&self, loaded: &Loaded) -> Option<(bool, bool)> {
        let workspace = &loaded.workspace;
        let mut found = Found { query: self, hits: Vec::new(), room: 1 };
        found.add_tickets(workspace);
        let rank = (self.is_match(&loaded.project.name), !found.hits.is_empty());
        let of_subs = workspace.live_subs().flat_map(|sub| {
            [sub.outbox.as_ref().map(|it| &it.text), sub.log.as_ref().map(|it| &it.text)]
        });
        let mut others = workspace.logs().map(|log| &log.text).chain(of_subs.flatten());
        (rank != (false, false) || others.any(|text| self.is_match(text))).then_some(rank)
    }

    /// `None` if nothing in the project matches.
    pub fn search(&self, loaded: &Loaded, limit: usize) -> Option<ProjectHits> {
        let (workspace, project) = (&loaded.workspace, &loaded.project);
        let mut found = Found { query: self, hits: Vec::new(), room: limit.saturating_add(1) };
        found.add_tickets(workspace);
        for sub in workspace.live_subs() {
            if let Some(outbox) = &sub.outbox {
                found.add(HitKind::Outbox, outbox, Some(&sub.name), |line| {
                    let package = outbox.packages.iter().rfind(|p| p.place.line <= line.number);
                    Some(package.map(|package| package.id.clone()))
                });
            }
        }
        let own_logs = workspace.logs().rev().map(|log| (log, None));
        let sub_logs =
            workspace.live_subs().filter_map(|sub| Some((sub.log.as_ref()?, Some(&sub.name))));
        for (log, sub_agent) in own_logs.chain(sub_logs) {
            found.add(HitKind::Log, log, sub_agent, |line| {
                Some(Event::parse(line).map(|event| format!("E-{}", event.id)))
            });
        }

        let (mut hits, name_matches) = (found.hits, self.is_match(&project.name));
        let truncated = hits.len() > limit;
        hits.truncate(limit);
        (name_matches || !hits.is_empty()).then(|| ProjectHits {
            name: project.name.clone(),
            root: project.root.clone(),
            name_matches,
            hits,
            truncated,
        })
    }

    fn matching_lines<'a>(
        &self,
        text: &'a Text,
        newest_first: bool,
    ) -> impl Iterator<Item = (Line<'a>, Range<usize>)> {
        // Most files hold no match, and one pass over a whole file is far quicker than one a line.
        let mut candidates: Vec<_> =
            if self.is_match(text) { lines(text).collect() } else { Vec::new() };
        if newest_first {
            candidates.reverse();
        }
        candidates.into_iter().filter_map(|line| Some((line, self.0.find(line.text)?.range())))
    }
}

struct Found<'a> {
    query: &'a Query,
    hits: Vec<Hit>,
    room: usize,
}

impl Found<'_> {
    fn add_tickets(&mut self, workspace: &Workspace) {
        if let Some(board) = &workspace.board {
            self.add(HitKind::Ticket, board, None, |line| {
                let index =
                    board.tickets.binary_search_by_key(&line.number, |t| t.place.line).ok()?;
                Some(Some(board.tickets[index].id.clone()))
            });
        }
        for sub in workspace.live_subs() {
            if let Some(board) = &sub.board {
                self.add(HitKind::Ticket, board, Some(&sub.name), |line| {
                    let index =
                        board.tickets.binary_search_by_key(&line.number, |t| t.place.line).ok()?;
                    Some(Some(board.tickets[index].id.clone()))
                });
            }
        }
    }

    /// `identify` gives `None` for a line that is not searched, else the id that it has, if any.
    fn add<T>(
        &mut self,
        kind: HitKind,
        file: &Document<T>,
        sub_agent: Option<&String>,
        identify: impl Fn(Line<'_>) -> Option<Option<String>>,
    ) {
        let room = self.room - self.hits.len();
        if room == 0 {
            return;
        }
        let matches = self.query.matching_lines(&file.text, kind == HitKind::Log);
        let hits = matches.filter_map(|(line, matched)| {
            let id = identify(line)?.filter(|id| !id.is_empty());
            let (text, highlight) = snippet(line.text, matched);
            let (file, sub_agent) = (file.path.clone(), sub_agent.cloned());
            Some(Hit { kind, file, line: line.number, id, sub_agent, text, highlight })
        });
        self.hits.extend(hits.take(room));
    }
}

fn snippet(line: &str, matched: Range<usize>) -> (String, (usize, usize)) {
    let (before, after) = (line[..matched.start].trim_start(), line[matched.end..].trim_end());
    let before = match before.char_indices().nth_back(CONTEXT.0) {
        Some((cut, _)) => format!("…{}", &before[cut..]),
        None => before.to_owned(),
    };
    let after = match after.char_indices().nth(CONTEXT.1) {
        Some((cut, _)) => format!("{}…", &after[..cut]),
        None => after.to_owned(),
    };
    let matched = &line[matched];
    let start = before.encode_utf16().count();
    (format!("{before}{matched}{after}"), (start, start + matched.encode_utf16().count()))
}
