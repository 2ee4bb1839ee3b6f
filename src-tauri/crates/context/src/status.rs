//! The state of every target. This only reads.

use std::collections::HashMap;
use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::adapter::{Adapter, Kind, Mode, Target};
use crate::disk::Found;
use crate::edit::{diff, whole_file};
use crate::loading::Block;
use crate::markers::{Markers, Section, says, text_start, with_line_feeds};
use crate::render::{Recipe, is_signed};
use crate::scanner::{View, section_name};
use crate::site::Place;
use crate::tokens::start_markers;
use crate::{
    Label, OtherSection, Problem, Query, Reason, Row, Scanner, Status, Verbosity, estimate_tokens,
    other_sections,
};

/// Several tools often share one block, so each file is gone through once for each kind of target.
type Readings<'a> = HashMap<(OsString, Mode, &'a str), Reading>;

#[derive(Clone)]
struct Reading {
    tokens: usize,
    others: Vec<OtherSection>,
    own: Result<Option<Range<usize>>, String>,
}

impl Scanner {
    /// One row for each target of the scope, detected or not.
    pub fn status(&self, root: Option<&Path>, query: &Query) -> Status {
        let (view, mut status, mut known) = (self.view(root), Status::default(), Readings::new());
        for (adapter, target, site) in view.sites(query.tool.as_deref()) {
            if target.mode == Mode::Append {
                let details = [("prefix", view.prefix()), ("path", &site.shown)];
                status.warnings.push(self.say("inject-status-append-warning", &details));
            } else {
                status.rows.push(view.row(adapter, target, site, &mut known));
            }
        }
        status.errors = view.take_problems();
        status
    }

    /// From the injected text to today's, for the row with this `adapter` and `path`. `None`
    /// unless that row is stale.
    pub fn stale_diff(&self, root: Option<&Path>, adapter: &str, path: &str) -> Option<String> {
        let view = self.view(root);
        let (own, fresh) = (view.sites(Some(adapter)).filter(|it| it.2.shown == path))
            .find_map(|(adapter, target, site)| view.stale_texts(adapter, target, &site))?;
        Some(diff(path, format!("{}\n", with_line_feeds(&own).trim()).as_bytes(), fresh.as_bytes()))
    }

    /// The files whose change, creation or removal can alter this scope's status. A project's
    /// list also has the folders of its own layer, where a change at any depth counts.
    pub fn watched_paths(&self, root: Option<&Path>) -> Vec<PathBuf> {
        let view = self.view(root);
        let layers = self.project_layers().iter().filter_map(|name| Some(root?.join(name)));
        let mut paths: Vec<_> = layers.collect();
        for (adapter, target) in view.targets(None) {
            let names = target.candidates().chain(&adapter.settings.files);
            paths.extend(names.filter_map(|name| Some(view.place(adapter, name)?.file)));
            if target.limit.as_ref().is_some_and(|limit| limit.shared_with_parents) {
                for parent in view.parents() {
                    paths.extend(target.candidates().map(|name| parent.join(name)));
                }
            }
        }
        // An edit of a linked file shows only in the folder that really holds it.
        let real: Vec<_> = paths.iter().filter_map(|it| muster_files::canonical(it).ok()).collect();
        paths.extend(real);
        paths.sort();
        paths.dedup();
        paths
    }
}

impl View<'_> {
    /// The targets that have a status.
    pub fn sites(&self, tool: Option<&str>) -> impl Iterator<Item = (&Adapter, &Target, Place)> {
        (self.targets(tool).filter(|(adapter, _)| adapter.kind == Kind::FileInject)).filter_map(
            |(adapter, target)| Some((adapter, target, self.site_or_report(adapter, target)?)),
        )
    }

    pub fn site_or_report(&self, adapter: &Adapter, target: &Target) -> Option<Place> {
        let site = self.site(adapter, target);
        if site.is_none() {
            self.report(Problem::new(&target.path, "cannot be found: there is no home folder"));
        }
        site
    }

    /// Where our text is in `bytes`. The error says that the markers are orphaned.
    pub fn own(&self, target: &Target, bytes: &[u8]) -> Result<Option<Range<usize>>, String> {
        match target.mode {
            Mode::Append => Ok(None),
            Mode::ReplaceFile => Ok(Some(text_start(bytes)..bytes.len())),
            Mode::ReplaceSection => match self.markers(target).find(bytes) {
                Section::Found(span) => Ok(Some(span.inner)),
                Section::NotFound => Ok(None),
                Section::Orphaned(cause) => Err(cause),
            },
        }
    }

    /// The prefix and markers of a block that Muster wrote for this target under another prefix.
    pub fn old_block(&self, target: &Target, bytes: &[u8]) -> Option<(String, Markers)> {
        let is_other = |(prefix, section): &(&str, &str)| {
            *prefix != self.prefix() && *section == section_name(target, prefix)
        };
        start_markers(bytes).filter(is_other).find_map(|(prefix, section)| {
            let markers = Markers::new(prefix, section);
            let Section::Found(span) = markers.find(bytes) else { return None };
            is_signed(&bytes[span.inner]).then(|| (prefix.to_owned(), markers))
        })
    }

    /// Today's text, if `own` is not that.
    fn fresher(&self, adapter: &Adapter, target: &Target, own: &[u8]) -> Option<String> {
        let rendered = self.catalog.text(Recipe::new(adapter, Verbosity::chosen_in(own)))?;
        let fresh = whole_file(target, &rendered.text);
        (!says(own, &fresh)).then(|| fresh.into_owned())
    }

    fn stale_texts(
        &self,
        adapter: &Adapter,
        target: &Target,
        site: &Place,
    ) -> Option<(String, String)> {
        let found = self.disk.get(&site.file);
        let bytes = found.bytes()?;
        let own = &bytes[self.own(target, bytes).ok()??];
        let fresh = self.fresher(adapter, target, own)?;
        Some((String::from_utf8_lossy(own).into_owned(), fresh))
    }

    fn row<'a>(
        &self,
        adapter: &Adapter,
        target: &'a Target,
        site: Place,
        known: &mut Readings<'a>,
    ) -> Row {
        let mut row = Row {
            adapter: adapter.id.clone(),
            name: adapter.name.clone(),
            scope: self.scope(),
            path: String::new(),
            file_exists: false,
            injected: false,
            orphaned: false,
            stale: false,
            file_size_bytes: 0,
            file_token_est: 0,
            sap_devs_tokens: 0,
            other_sections: Vec::new(),
            loaded: false,
            reason: Some(Reason::NotInjected),
            explanation: None,
            label: Label::NotFound,
            detected: self.detects(adapter),
            evidence: target.evidence,
            old_prefix: None,
            root: self.root.map(Path::to_owned),
            file: PathBuf::new(),
        };
        match &*self.disk.get(&site.file) {
            Found::Missing => {}
            Found::Unusable { cause, .. } => {
                self.report(Problem::new(&site.file, cause));
                (row.file_exists, row.label) = (true, Label::Unreadable);
                row.reason = Some(Reason::Unreadable);
                row.explanation = Some(format!("{} {cause}", site.shown));
                row.file_size_bytes = site.file.metadata().map_or(0, |metadata| metadata.len());
            }
            Found::Text(bytes) => {
                let text = &bytes[text_start(bytes)..];
                let read = || Reading {
                    tokens: estimate_tokens(text),
                    others: other_sections(text, self.prefix()),
                    own: self.own(target, bytes),
                };
                let key = (site.file.clone().into(), target.mode, target.section.as_str());
                let Reading { tokens, others, own } = known.entry(key).or_insert_with(read).clone();
                (row.file_token_est, row.other_sections) = (tokens, others);
                (row.file_exists, row.file_size_bytes) = (true, bytes.len() as u64);
                if !row.other_sections.is_empty() {
                    row.old_prefix = self.old_block(target, bytes).map(|(prefix, _)| prefix);
                }
                match own {
                    Ok(None) => row.label = Label::NotInjected,
                    Ok(Some(own)) => {
                        self.judge(&Block { adapter, target, site: &site, bytes, own }, &mut row);
                    }
                    Err(cause) => {
                        (row.orphaned, row.label) = (true, Label::Orphaned);
                        row.explanation = Some(format!("{} {cause}", site.shown));
                    }
                }
            }
        }
        Row { path: site.shown, file: site.file, ..row }
    }

    fn judge(&self, block: &Block<'_>, row: &mut Row) {
        let own = &block.bytes[block.own.clone()];
        (row.injected, row.sap_devs_tokens) = (true, estimate_tokens(own));
        row.stale = self.fresher(block.adapter, block.target, own).is_some();
        row.label = if row.stale { Label::Stale } else { Label::Current };
        (row.reason, row.explanation) =
            self.obstacle(block).map(|it| (it.reason, it.explanation)).unzip();
        row.loaded = row.reason.is_none();
    }
}
