//! Finding lines.

use std::io::{self, Read};
use std::ops::ControlFlow;
use std::sync::Arc;

use globset::GlobMatcher;
use grep_regex::{RegexMatcher, RegexMatcherBuilder};
use grep_searcher::{BinaryDetection, Searcher, SearcherBuilder, Sink, SinkContext, SinkMatch};
use muster_files::MAX_FILE_BYTES;
use schemars::JsonSchema;
use serde::Deserialize;

use super::walk::{Walk, note_unread};
use crate::Cancel;
use crate::permissions::Category;
use crate::tools::boundary::{Boundary, Place};
use crate::tools::typed::{filled, heed};
use crate::tools::{Call, MAX_OUTPUT_BYTES, Output};

/// A minified file is one line, and would fill the whole answer.
const MAX_LINE_BYTES: usize = 1000;
const MAX_CONTEXT_LINES: usize = 100;
/// Leaves room for the notes at the end.
const MAX_SHOWN_BYTES: usize = MAX_OUTPUT_BYTES - 10_000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Grep {
    /// A regular expression, matched within one line.
    pattern: String,
    /// A file or folder. The project's root by default.
    path: Option<String>,
    /// Only files like this, such as `*.rs`.
    file_pattern: Option<String>,
    /// Default 2.
    context_lines: Option<usize>,
    /// Default false.
    #[serde(default)]
    case_sensitive: bool,
    /// Default 500.
    max_matches: Option<usize>,
}

struct Search {
    regex: RegexMatcher,
    files: Option<GlobMatcher>,
    context_lines: usize,
    max_matches: usize,
}

pub(super) fn prepare(boundary: Arc<Boundary>, input: Grep) -> Result<Call, String> {
    let start = boundary.resolve(input.path.as_deref().unwrap_or("."))?;
    let regex = RegexMatcherBuilder::new()
        .case_insensitive(!input.case_sensitive)
        .multi_line(true)
        .crlf(true)
        .line_terminator(Some(b'\n'))
        .build(&input.pattern)
        .map_err(|error| format!("Invalid regular expression: {error}"))?;
    let at_any_depth = |pattern: String| {
        super::matcher(&format!(
            "**/{}",
            pattern.trim_start_matches("./").trim_start_matches("**/")
        ))
    };
    let search = Search {
        regex,
        files: filled(input.file_pattern).map(at_any_depth).transpose()?,
        context_lines: input.context_lines.unwrap_or(2).min(MAX_CONTEXT_LINES),
        max_matches: input.max_matches.filter(|count| *count > 0).unwrap_or(500),
    };
    let summary = format!("{} in {start}", input.pattern);
    Ok(Call::blocking(Category::Read, summary, move |cancel| search.run(&boundary, &start, cancel)))
}

impl Search {
    fn run(&self, boundary: &Boundary, start: &Place, cancel: &Cancel) -> Output {
        let mut searcher = SearcherBuilder::new()
            .binary_detection(BinaryDetection::quit(0))
            .heap_limit(Some(MAX_FILE_BYTES as usize))
            .before_context(self.context_lines)
            .after_context(self.context_lines)
            .build();
        let mut hits = Hits { room: self.max_matches, ..Hits::default() };
        let mut search_file = |hits: &mut Hits, name: &Place, real: &Place| {
            let file = boundary.file(real).map_err(|error| name.unread(error))?;
            hits.file = name.to_string();
            hits.is_apart = self.context_lines > 0;
            let searched = searcher.search_reader(&self.regex, Heeding { file, cancel }, hits);
            searched.map_err(|error| name.unread(error))
        };
        let mut unread = Vec::new();
        if boundary.handle.is_dir(start.path()) {
            let enters = |folder: &Place| !folder.path().ends_with(".git");
            let walk = Walk { boundary, cancel, heeds_gitignore: true, enters: &enters };
            let folders = walk.run(start, &mut |name, real| {
                if self.files.as_ref().is_none_or(|files| files.is_match(name.path())) {
                    unread.extend(search_file(&mut hits, name, real).err());
                }
                if hits.is_cut { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            })?;
            unread.extend(folders);
        } else {
            let searched = search_file(&mut hits, start, start);
            heed(cancel).and(searched)?;
        }
        let mut output = hits.shown;
        if hits.is_cut {
            let count = self.max_matches - hits.room;
            output += &format!("[Stopped after {count} matches. Narrow the search.]\n");
        } else if output.is_empty() {
            output += "No matches.\n";
        }
        note_unread(&mut output, &unread);
        Ok(output)
    }
}

#[derive(Default)]
struct Hits {
    shown: String,
    file: String,
    /// How many more matches may be shown.
    room: usize,
    is_cut: bool,
    /// The next line does not follow the last one shown.
    is_apart: bool,
}

impl Hits {
    fn show(&mut self, separator: char, number: Option<u64>, line: &[u8]) -> bool {
        if std::mem::take(&mut self.is_apart) && !self.shown.is_empty() {
            self.shown += "--\n";
        }
        let line = String::from_utf8_lossy(line);
        let line = line.trim_end_matches(['\r', '\n']);
        let kept = &line[..line.floor_char_boundary(MAX_LINE_BYTES)];
        let rest = if kept.len() < line.len() { " [line cut]" } else { "" };
        let (file, number) = (&self.file, number.unwrap_or_default());
        self.shown += &format!("{file}{separator}{number}{separator}{kept}{rest}\n");
        self.is_cut = self.shown.len() > MAX_SHOWN_BYTES;
        !self.is_cut
    }
}

impl Sink for Hits {
    type Error = io::Error;

    fn matched(&mut self, _: &Searcher, found: &SinkMatch<'_>) -> io::Result<bool> {
        if self.room == 0 {
            self.is_cut = true;
            return Ok(false);
        }
        self.room -= 1;
        Ok(self.show(':', found.line_number(), found.bytes()))
    }

    fn context(&mut self, _: &Searcher, line: &SinkContext<'_>) -> io::Result<bool> {
        // What leads up to a match that will not be shown is left out with it.
        let is_stray = self.room == 0 && *line.kind() == grep_searcher::SinkContextKind::Before;
        Ok(is_stray || self.show('-', line.line_number(), line.bytes()))
    }

    fn context_break(&mut self, _: &Searcher) -> io::Result<bool> {
        self.is_apart = true;
        Ok(true)
    }
}

/// Lets a search stop in the middle of a huge file.
struct Heeding<'a> {
    file: cap_std::fs::File,
    cancel: &'a Cancel,
}

impl Read for Heeding<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        heed(self.cancel).map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}
