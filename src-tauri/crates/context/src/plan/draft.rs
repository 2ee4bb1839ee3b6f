//! One file's bytes, and its entry in the ledger, as each of its targets changes them.

use muster_files::read_bytes;

use super::Job;
use crate::adapter::Mode;
use crate::edit::{self, whole_file};
use crate::ledger::{Entry, Ledger, digest};
use crate::markers::{Markers, Section, Span, says, text_start, with_line_feeds};
use crate::render::is_signed;
use crate::scanner::View;
use crate::{Action, Effect, Request};

pub(super) struct Draft<'a> {
    pub view: &'a View<'a>,
    pub request: &'a Request,
    /// `None` while there is no file.
    pub bytes: Option<Vec<u8>>,
    pub entry: Entry,
    /// Whether a file that is not ours is being replaced whole.
    pub replaces_foreign: bool,
}

impl Draft<'_> {
    /// An error completes a sentence that starts with the file's name.
    pub fn run(&mut self, job: &Job<'_>) -> Result<Effect, String> {
        let text = job.text.as_ref().map_or("", |rendered| &rendered.text);
        match (job.target.mode, self.request.action) {
            (Mode::Append, _) => {
                Err("is in append mode, which could never be updated; use replace-section".into())
            }
            (Mode::ReplaceFile, Action::Uninstall) => self.delete_file(),
            (Mode::ReplaceFile, _) => Ok(self.write_file(&whole_file(job.target, text))),
            (Mode::ReplaceSection, Action::Uninstall) => self.remove_sections(job),
            (Mode::ReplaceSection, _) => self.write_section(job, text),
        }
    }

    fn write_section(&mut self, job: &Job<'_>, text: &str) -> Result<Effect, String> {
        let markers = self.view.markers(job.target);
        let had_old = self.request.migrate && self.migrate(job, &markers, text)?;
        let host = self.bytes.as_deref().unwrap_or_default();
        let place = if self.request.move_up { edit::prepend } else { edit::append };
        let ((bytes, separators), effect) = match find(host, &markers)? {
            Some(span) if self.request.move_up && !edit::is_at_top(host, &span) => {
                let ours = self.entry.separators.remove(&markers.start).unwrap_or_default();
                (place(&edit::remove(host, &span, &ours), &markers, text), Effect::Updated)
            }
            Some(span) if says(&host[span.inner.clone()], text) => {
                return Ok(if had_old { Effect::Updated } else { Effect::Unchanged });
            }
            Some(span) => {
                let bytes = edit::replace(host, &span, &markers, text);
                edit::check_found(&bytes, &markers, text)?;
                self.bytes = Some(bytes);
                return Ok(Effect::Updated);
            }
            None if self.bytes.is_none() => {
                self.entry = Entry { created: true, ..Entry::default() };
                (place(host, &markers, text), Effect::FileCreated)
            }
            None => {
                // With no block of ours left in it, the file is the user's, whoever made it first.
                self.entry.created &= is_signed(host);
                (place(host, &markers, text), Effect::SectionAdded)
            }
        };
        edit::check_found(&bytes, &markers, text)?;
        self.entry.separators.insert(markers.start, separators);
        self.bytes = Some(bytes);
        Ok(effect)
    }

    /// Gives the old block our markers, or drops it if there is a new one already.
    fn migrate(&mut self, job: &Job<'_>, markers: &Markers, text: &str) -> Result<bool, String> {
        let host = self.bytes.as_deref().unwrap_or_default();
        let Some((_, old)) = self.view.old_block(job.target, host) else { return Ok(false) };
        let Some(span) = find(host, &old)? else { return Ok(false) };
        let ours = self.entry.separators.remove(&old.start).unwrap_or_default();
        let (bytes, successor) = match find(host, markers)? {
            None => (edit::replace(host, &span, markers, text), true),
            Some(new) if host.get(span.outer.end..new.outer.start).is_some_and(is_blank) => {
                ([&host[..span.outer.start], &host[new.outer.start..]].concat(), true)
            }
            Some(_) => (edit::remove(host, &span, &ours), false),
        };
        if successor {
            self.entry.separators.insert(markers.start.clone(), ours);
        }
        edit::check_found(&edit::append(b"", markers, text).0, markers, text)?;
        self.bytes = Some(bytes);
        Ok(true)
    }

    fn remove_sections(&mut self, job: &Job<'_>) -> Result<Effect, String> {
        let mut effect = self.remove_section(&self.view.markers(job.target))?;
        let host = self.bytes.as_deref().filter(|_| self.request.migrate);
        if let Some((_, old)) = host.and_then(|host| self.view.old_block(job.target, host)) {
            effect = self.remove_section(&old)?;
        }
        Ok(effect)
    }

    fn remove_section(&mut self, markers: &Markers) -> Result<Effect, String> {
        let host = self.bytes.as_deref().unwrap_or_default();
        let Some(span) = find(host, markers)? else { return Ok(Effect::NotFound) };
        let ours = self.entry.separators.remove(&markers.start).unwrap_or_default();
        let rest = edit::remove(host, &span, &ours);
        let is_deleted = self.entry.created && rest.len() == text_start(&rest);
        self.entry.created &= is_signed(&rest);
        self.bytes = (!is_deleted).then_some(rest);
        Ok(if is_deleted { Effect::FileDeleted } else { Effect::SectionRemoved })
    }

    fn write_file(&mut self, text: &str) -> Effect {
        let text = with_line_feeds(text);
        let Some(host) = &self.bytes else {
            self.entry.created = true;
            self.bytes = Some(text.as_bytes().to_vec());
            return Effect::FileCreated;
        };
        if says(host, &text) {
            return Effect::Unchanged;
        }
        if !self.is_ours(host) {
            self.replaces_foreign = true;
            self.entry.original = Some(digest([host.as_slice()]));
        }
        let text = text.replace('\n', edit::dominant_ending(host));
        self.bytes = Some([&host[..text_start(host)], text.as_bytes()].concat());
        Effect::Updated
    }

    fn delete_file(&mut self) -> Result<Effect, String> {
        if !self.bytes.as_ref().is_some_and(|host| self.is_ours(host)) {
            return Ok(Effect::NotFound);
        }
        let restore = |name: String| {
            let copy = Ledger::copy_path(&self.view.scanner.options.data_dir, &name);
            read_bytes(&copy)
                .map_err(|error| format!("cannot be restored: {} {error}", copy.display()))
        };
        self.bytes = std::mem::take(&mut self.entry).original.map(restore).transpose()?;
        Ok(if self.bytes.is_some() { Effect::FileRestored } else { Effect::FileDeleted })
    }

    /// A file that only holds a block of ours among the user's text is not, nor is one that has
    /// taken the place of ours, as on another branch.
    fn is_ours(&self, host: &[u8]) -> bool {
        let has_block = crate::tokens::start_markers(host).next().is_some();
        let is_recorded = self.entry.created || self.entry.original.is_some();
        is_signed(host) && (is_recorded && self.entry.separators.is_empty() || !has_block)
    }
}

fn find(host: &[u8], markers: &Markers) -> Result<Option<Span>, String> {
    match markers.find(host) {
        Section::Found(span) => edit::check_no_guest(host, &span).map(|()| Some(span)),
        Section::NotFound => Ok(None),
        Section::Orphaned(cause) => Err(cause),
    }
}

fn is_blank(bytes: &[u8]) -> bool {
    bytes.trim_ascii().is_empty()
}
