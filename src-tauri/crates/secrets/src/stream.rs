//! Masking secrets in text that arrives in pieces.

use std::mem::take;
use std::ops::Range;

use memchr::{memchr, memmem, memrchr};

use crate::pem::{self, Body, Line};
use crate::{Finding, Keys, Kind, patterns, tidy};

const MAX_LINE_BYTES: usize = 64 << 10;
/// How much of what has been given out is remembered, for the name that a later value belongs to.
const CONTEXT_BYTES: usize = 1 << 10;

/// Receives each byte that was pushed once and in order, as kept or as hidden.
pub trait Sink {
    fn keep(&mut self, text: &str);

    /// `mark` is `None` where this continues the secret that was hidden last.
    fn hide(&mut self, text: &str, mark: Option<Kind>);
}

impl Sink for String {
    fn keep(&mut self, text: &str) {
        self.push_str(text);
    }

    fn hide(&mut self, _: &str, mark: Option<Kind>) {
        self.extend(mark.map(Kind::mark));
    }
}

pub struct Redactor {
    keys: Keys,
    /// The unfinished line, or its end if it is long.
    line: String,
    /// How much of `line` has been given out.
    given: usize,
    /// Whether the last of that was hidden.
    is_hiding: bool,
    private_key: Option<Body>,
    found: usize,
}

impl Redactor {
    pub fn new(keys: Keys) -> Self {
        Self { keys, line: String::new(), given: 0, is_hiding: false, private_key: None, found: 0 }
    }

    /// Gives out the finished lines, and the start of a very long unfinished one.
    pub fn push(&mut self, mut text: &str, out: &mut impl Sink) {
        if !self.line.is_empty()
            && let Some(newline) = memchr(b'\n', text.as_bytes())
        {
            self.line.push_str(&text[..=newline]);
            self.end_line(out);
            text = &text[newline + 1..];
        }
        let finished = memrchr(b'\n', text.as_bytes()).map_or(0, |newline| newline + 1);
        self.lines(&text[..finished], out);
        self.line.push_str(&text[finished..]);
        if self.line.len() > MAX_LINE_BYTES {
            self.private_key = None;
            self.release(out);
        }
    }

    /// Output has paused. Gives out the unfinished line, but for an end that may become a secret.
    pub fn release(&mut self, out: &mut impl Sink) {
        if self.given == self.line.len() {
            return;
        }
        let mut line = take(&mut self.line);
        let (mut needed, mut safe) = (line.len(), line.len());
        let key = self.keys.unfinished(&line).map(|start| start..start);
        let private_key = patterns::open_private_key(&line).map(|start| start..start);
        for lead in patterns::unfinished(&line).chain(key).chain(private_key) {
            (needed, safe) = (needed.min(lead.start), safe.min(lead.end));
        }
        if self.private_key.is_some() {
            safe = safe.min(pem::safe_length(&line));
        }
        let is_endless = line.len() - needed > MAX_LINE_BYTES / 2;
        let safe = if is_endless { line.len() } else { safe.max(self.given) };
        self.give(&line, self.given..safe, &self.keys.detect(&line), out);

        let mut forgotten =
            line.floor_char_boundary(needed.min(safe).saturating_sub(CONTEXT_BYTES));
        line.drain(..forgotten);
        if is_endless {
            // Its two ends are enough to recognise what follows as more of the same.
            let middle = line.floor_char_boundary(2 * CONTEXT_BYTES)
                ..line.floor_char_boundary(line.len() - CONTEXT_BYTES);
            forgotten += line.drain(middle).as_str().len();
        }
        (self.line, self.given) = (line, safe - forgotten);
    }

    /// The text has ended. What is pushed afterwards starts anew.
    pub fn finish(&mut self, out: &mut impl Sink) {
        self.end_line(out);
        self.private_key = None;
    }

    /// How many secrets have been masked.
    pub fn found(&self) -> usize {
        self.found
    }

    fn end_line(&mut self, out: &mut impl Sink) {
        let mut line = take(&mut self.line);
        self.lines(&line, out);
        line.clear();
        self.line = line;
    }

    /// Takes whole lines, as many at a time as it can.
    fn lines(&mut self, mut text: &str, out: &mut impl Sink) {
        while !text.is_empty() {
            let bytes = text.as_bytes();
            let key = match self.private_key {
                Some(_) => Some(0),
                None => memmem::find(bytes, b"PRIVATE KEY"),
            };
            let end = key.and_then(|key| Some(key + memchr(b'\n', &bytes[key..])? + 1));
            let (block, rest) = text.split_at(end.unwrap_or(text.len()));
            self.block(block, key.is_some(), out);
            text = rest;
        }
    }

    /// Only the last line of `block` can have to do with a private key.
    fn block(&mut self, block: &str, may_hold_key: bool, out: &mut impl Sink) {
        let given = take(&mut self.given);
        let content = block.strip_suffix('\n').unwrap_or(block);
        let content = content.strip_suffix('\r').unwrap_or(content);
        let mut findings = self.keys.detect(content);
        let opens_key = may_hold_key && patterns::open_private_key(content).is_some();
        let hidden = match self.private_key.as_mut().map(|body| body.judge(content)) {
            Some(Line::Inside) if !opens_key => content.len(),
            Some(Line::Last(end)) => {
                self.private_key = None;
                end
            }
            Some(Line::Outside | Line::Inside) | None => {
                self.private_key = opens_key.then(Body::default);
                return self.give(block, given..block.len(), &findings, out);
            }
        };
        if opens_key {
            self.private_key = Some(Body::default());
        }
        // The header's mark stands for the whole key.
        if given == 0 && hidden == content.len() {
            return out.hide(block, None);
        }
        findings.push(Finding { kind: Kind::PrivateKey, range: 0..hidden });
        self.give(block, given..block.len(), &tidy(content, findings), out);
    }

    fn give(&mut self, text: &str, part: Range<usize>, findings: &[Finding], out: &mut impl Sink) {
        let mut from = part.start;
        for Finding { kind, range } in findings {
            let (start, end) = (range.start.max(from), range.end.min(part.end));
            if start < end {
                let is_new = range.start >= part.start || !self.is_hiding;
                out.keep(&text[from..start]);
                out.hide(&text[start..end], is_new.then_some(*kind));
                self.found += usize::from(is_new);
                (from, self.is_hiding) = (end, true);
            }
        }
        if from < part.end {
            out.keep(&text[from..part.end]);
            self.is_hiding = false;
        }
    }
}
