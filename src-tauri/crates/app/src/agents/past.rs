//! The history of runs, and their transcripts.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use muster_engines::History;
use muster_engines::transcript::{Needle, Transcript};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Match, Page, Prose, Reader, Run, Span};
use crate::{ApiError, App, ErrorCode, Result};

const SEARCHED_AT_ONCE: usize = 100;

#[derive(Clone, Debug, Deserialize, TS)]
pub struct RunQuery {
    /// `null` is every project.
    pub root: Option<PathBuf>,
    /// Looked for in each run's row and transcript, unless it is blank.
    pub text: String,
    /// The last run of the page before.
    pub before: Option<String>,
    pub count: usize,
}

#[derive(Clone, Debug, Default, Serialize, TS)]
pub struct RunList {
    /// Newest first.
    pub runs: Vec<FoundRun>,
    pub has_more: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct FoundRun {
    #[serde(flatten)]
    pub run: Run,
    /// Where its transcript has the text.
    pub found: Option<Match>,
}

impl App {
    pub fn runs(&self, query: &RunQuery) -> Result<RunList> {
        let needle =
            Some(query.text.trim()).filter(|text| !text.is_empty()).map(needle).transpose()?;
        let mut list = RunList::default();
        let Some(history) = self.recovered_history()? else { return Ok(list) };
        let mut before = query.before.clone();
        loop {
            let runs = history.list(query.root.as_deref(), before.as_deref(), SEARCHED_AT_ONCE)?;
            let Some(oldest) = runs.last() else { return Ok(list) };
            before = Some(oldest.id.clone());
            for found in runs.into_iter().filter_map(|run| matching(&history, run, needle.as_ref()))
            {
                if list.runs.len() == query.count {
                    return Ok(RunList { has_more: true, ..list });
                }
                list.runs.push(found);
            }
        }
    }

    /// For the command line: the runs of the project that `path` belongs to, or with no path, all.
    pub fn runs_in(&self, path: Option<&Path>, text: &str) -> Result<Vec<FoundRun>> {
        let root = path.map(|path| self.project_root(path)).transpose()?;
        Ok(self
            .runs(&RunQuery { root, text: text.to_owned(), before: None, count: usize::MAX })?
            .runs)
    }

    pub fn run(&self, id: &str) -> Result<Run> {
        let run = self.recovered_history()?.map(|history| history.get(id)).transpose()?.flatten();
        run.ok_or_else(|| no_such_run(id))
    }

    pub fn transcript_page(&self, id: &str, span: Span) -> Result<Page> {
        self.transcript(id)?.page(span).map_err(|error| unreadable(id, &error))
    }

    pub fn find_in_transcript(&self, id: &str, text: &str, from: u64) -> Result<Option<Match>> {
        self.transcript(id)?.find(&needle(text)?, from).map_err(|error| unreadable(id, &error))
    }

    pub fn transcript_reader(&self, id: &str) -> Result<Reader> {
        Ok(self.transcript(id)?.reader())
    }

    /// The whole transcript as text, under a heading that says how the run went.
    pub fn write_transcript(&self, run: &Run, out: &mut dyn Write) -> io::Result<()> {
        let mut reader = self.transcript_reader(&run.id).map_err(io::Error::other)?;
        let Run { id, engine, root, mode, access, started, .. } = run;
        let (mode, access, root) = (mode.name(), access.name(), root.display());
        writeln!(
            out,
            "Run {id}: {engine} in {root}, {mode}, access {access}, started {started:.0}\n"
        )?;
        let mut prose = Prose::default();
        reader.read_on(|piece| prose.write(&piece, out))?;
        prose.end_line(out)?;
        writeln!(out, "\n{}", self.describe_outcome(run))?;
        out.flush()
    }

    pub fn export_run(&self, id: &str, path: &Path) -> Result<()> {
        let run = self.run(id)?;
        File::create(path)
            .and_then(|file| self.write_transcript(&run, &mut BufWriter::new(file)))
            .map_err(|error| ApiError::cannot_write(path, &error))
    }

    /// Takes a run that has ended off the Needs you list.
    pub fn mark_run_seen(&self, id: &str) -> Result<()> {
        let run = self.run(id)?;
        if !run.is_running() && !run.seen {
            self.history()?.change(id, |run| run.seen = true)?;
            self.announce_run(id);
        }
        Ok(())
    }

    fn transcript(&self, id: &str) -> Result<Transcript> {
        let history = self.history()?;
        Ok(history.transcript(&history.get(id)?.ok_or_else(|| no_such_run(id))?))
    }
}

fn matching(history: &History, run: Run, needle: Option<&Needle>) -> Option<FoundRun> {
    let Some(needle) = needle else { return Some(FoundRun { run, found: None }) };
    let found = history.transcript(&run).find(needle, 0).ok().flatten();
    let row = [&run.id, &run.name, &run.engine].into_iter().chain(&run.ticket).chain(&run.reason);
    let mut row = row.map(String::as_str).chain([run.outcome.name()]);
    let is_in_row = row.any(|text| needle.excerpt(text.as_bytes()).is_some());
    drop(row);
    (is_in_row || found.is_some()).then_some(FoundRun { run, found })
}

fn needle(text: &str) -> Result<Needle> {
    Needle::new(text).ok_or_else(|| {
        ApiError::new(ErrorCode::InvalidQuery, "the text to search for is blank or too long")
    })
}

fn no_such_run(id: &str) -> ApiError {
    ApiError::new(ErrorCode::NoSuchRun, format!("there is no run with the id {id}"))
}

fn unreadable(id: &str, error: &io::Error) -> ApiError {
    ApiError::new(ErrorCode::Io, format!("the transcript of run {id} cannot be read: {error}"))
}
