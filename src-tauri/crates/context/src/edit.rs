//! Putting a block into a file's bytes and taking it out again. Nothing here touches the disk.

use std::borrow::Cow;
use std::time::Duration;

use memchr::{memchr_iter, memmem};
use serde::{Deserialize, Serialize};
use similar::TextDiff;

use crate::adapter::{Mode, Target};
use crate::markers::{Markers, Section, Span, front_matter, lines, says, text_start};
use crate::tokens::SAIPEN_BEGIN;

/// After this the diff is still right, but may be longer than it need be.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

/// The line endings that we put around a block.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Separators {
    before: String,
    after: String,
}

/// What a target holds of ours: for `replace-file`, the preamble too.
pub(crate) fn whole_file<'a>(target: &Target, text: &'a str) -> Cow<'a, str> {
    match target.mode == Mode::ReplaceFile && !target.preamble.is_empty() {
        true => format!("{}\n{text}", target.preamble).into(),
        false => text.into(),
    }
}

pub(crate) fn append(host: &[u8], markers: &Markers, text: &str) -> (Vec<u8>, Separators) {
    let ending = dominant_ending(host);
    let count = match lines(host).last() {
        None => 0,
        Some(_) if !host.ends_with(b"\n") => 2,
        Some(last) => usize::from(!last.text.is_empty()),
    };
    let before = ending.repeat(count);
    let bytes = [host, before.as_bytes(), block(markers, text, ending).as_bytes()].concat();
    (bytes, Separators { before, after: String::new() })
}

/// Below the byte order mark and the front matter, which both have to stay first.
pub(crate) fn prepend(host: &[u8], markers: &Markers, text: &str) -> (Vec<u8>, Separators) {
    let top = top(host);
    if top == host.len() {
        return append(host, markers, text);
    }
    let ending = dominant_ending(host);
    let ours = block(markers, text, ending) + ending;
    let bytes = [&host[..top], ours.as_bytes(), &host[top..]].concat();
    (bytes, Separators { before: String::new(), after: ending.into() })
}

pub(crate) fn is_at_top(host: &[u8], span: &Span) -> bool {
    host.get(top(host)..span.outer.start).is_some_and(|above| above.trim_ascii().is_empty())
}

pub(crate) fn replace(host: &[u8], span: &Span, markers: &Markers, text: &str) -> Vec<u8> {
    let (before, after) = (&host[..span.outer.start], &host[span.outer.end..]);
    let outside = [before, after].concat();
    let ending = dominant_ending(if outside.contains(&b'\n') { &outside } else { host });
    [before, block(markers, text, ending).as_bytes(), after].concat()
}

/// Takes a separator only if it is still as we left it, and never joins two of the user's lines.
pub(crate) fn remove(host: &[u8], span: &Span, ours: &Separators) -> Vec<u8> {
    let (mut before, mut after) = (&host[..span.outer.start], &host[span.outer.end..]);
    // Git or an editor may have converted the file since.
    let now = dominant_ending(&host[span.outer.clone()]);
    let spellings = |written: &str| {
        let mut both = [written.to_owned(), now.repeat(written.matches('\n').count())];
        both.sort_by_key(|spelling| std::cmp::Reverse(spelling.len()));
        both
    };
    if let Some(rest) =
        spellings(&ours.after).iter().find_map(|it| after.strip_prefix(it.as_bytes()))
    {
        after = rest;
    }
    let ended_last_line = ours.before.matches('\n').count() == 2;
    for spelling in spellings(&ours.before) {
        let Some(rest) = before.strip_suffix(spelling.as_bytes()) else { continue };
        if ended_last_line && !after.is_empty() {
            before = &before[..rest.len() + spelling.len() / 2];
        } else if ended_last_line || rest.ends_with(b"\n") {
            before = rest;
        }
        break;
    }
    [before, after].concat()
}

/// Refuses a block whose removal or replacement would take SAIPEN's with it.
pub(crate) fn check_no_guest(host: &[u8], span: &Span) -> Result<(), String> {
    match has_saipen_block(&host[span.inner.clone()]) {
        true => Err("has SAIPEN's block between our markers; move it out by hand".into()),
        false => Ok(()),
    }
}

fn has_saipen_block(bytes: &[u8]) -> bool {
    lines(bytes).any(|line| line.text.trim_ascii() == SAIPEN_BEGIN)
}

/// Refuses a result in which the block would not be found again.
pub(crate) fn check_found(bytes: &[u8], markers: &Markers, text: &str) -> Result<(), String> {
    let holds_it = |bytes: &[u8]| match markers.find(bytes) {
        Section::Found(span) => says(&bytes[span.inner], text),
        _ => false,
    };
    if has_saipen_block(text.as_bytes()) {
        Err("cannot take the text: a pack has SAIPEN's marker, which its installer acts on".into())
    } else if holds_it(bytes) {
        Ok(())
    } else if holds_it(block(markers, text, "\n").as_bytes()) {
        Err("ends inside a code fence, where the block would not be found; close the fence".into())
    } else {
        Err("cannot take the text: a pack has an unclosed code fence, or one of our markers".into())
    }
}

pub(crate) fn dominant_ending(bytes: &[u8]) -> &'static str {
    let (pairs, all) =
        (memmem::find_iter(bytes, b"\r\n").count(), memchr_iter(b'\n', bytes).count());
    if pairs * 2 > all { "\r\n" } else { "\n" }
}

pub(crate) fn diff(name: &str, before: &[u8], after: &[u8]) -> String {
    /// Comparing takes tens of bytes for each line, however short.
    const MOST_LINES: usize = 2_000_000;
    if [before, after].iter().any(|text| memchr_iter(b'\n', text).count() > MOST_LINES) {
        return format!("{name} has too many lines for its changes to be shown.\n");
    }
    let [before, after] = [before, after].map(String::from_utf8_lossy);
    let lines = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(&before, &after);
    lines.unified_diff().context_radius(2).header(name, name).to_string()
}

fn top(host: &[u8]) -> usize {
    front_matter(host).map_or(text_start(host), |span| span.outer.end)
}

fn block(Markers { start, end }: &Markers, text: &str, ending: &str) -> String {
    format!("{start}\n{text}{end}\n").replace('\n', ending)
}

#[test]
fn a_file_of_millions_of_lines_is_not_compared() {
    assert!(diff("a.md", b"one\n", b"two\n").contains("-one\n+two\n"));
    assert!(diff("a.md", b"", &b"@\n".repeat(2_000_001)).starts_with("a.md has too many lines"));
}
