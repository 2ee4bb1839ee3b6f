//! Operations on real files, through the writer.

mod eight;
mod fixtures;
mod properties;
mod rough;
mod steps;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use muster_saipen::Workspace;
use muster_saipen::grade::{Grading, Options, Repository, Severity, grade};
use muster_saipen::plan::Setup;
use muster_saipen::write::{Operation, Refusal, Writer, Written};
use serde_json::{Value, json};

pub const NOW: &str = "2026-12-01T10:00:00Z";

pub struct Project {
    pub root: PathBuf,
    ids: Cell<u128>,
    _folder: tempfile::TempDir,
}

/// An operation as the window sends it.
pub fn op(value: Value) -> Operation {
    serde_json::from_value(value).unwrap()
}

pub fn add(text: &str) -> Value {
    json!({"op": "add", "text": text, "verify": "it works", "priority": "P2", "needs": []})
}

pub fn start(ticket: &str) -> Value {
    json!({"op": "start", "ticket": ticket, "explicit": true})
}

pub fn files_under(root: &Path) -> BTreeMap<String, Vec<u8>> {
    let files = walkdir::WalkDir::new(root)
        .into_iter()
        .map(Result::unwrap)
        .filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(root).unwrap().to_string_lossy().replace('\\', "/");
    files
        .map(|entry| (name(entry.path()), fs::read(entry.path()).unwrap()))
        .filter(|(name, _)| !name.starts_with(".saipen/locks/"))
        .collect()
}

impl Project {
    pub fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            root: muster_files::canonical(folder.path()).unwrap(),
            ids: Cell::new(0),
            _folder: folder,
        }
    }

    /// One that the protocol's engine accepts, with this many tickets: the last is on top.
    pub fn fresh(tickets: usize) -> Self {
        let project = Self::empty();
        let setup =
            Setup { agent: "builder".into(), saipen_home: String::new(), style_contract: None };
        project.with_writer(|writer| writer.init(&setup)).unwrap();
        (1..=tickets).for_each(|number| drop(project.run(add(&format!("Task {number}")))));
        project
    }

    pub fn copy_of(source: &Path) -> Self {
        let project = Self::empty();
        files_under(source)
            .into_iter()
            .for_each(|(name, bytes)| project.write(&format!("../{name}"), bytes));
        project
    }

    pub fn with_writer<T>(&self, act: impl FnOnce(Writer<'_>) -> T) -> T {
        let random = || format!("{:032x}", self.ids.replace(self.ids.get() + 1));
        let clock = || NOW.parse().unwrap();
        act(Writer {
            root: &self.root,
            clock: &clock,
            random: &random,
            agent: None,
            git_position: None,
            seen: None,
            dry_run: false,
        })
    }

    pub fn attempt(&self, operation: Value) -> Result<Written, Refusal> {
        self.with_writer(|writer| writer.perform(&op(operation)))
    }

    #[track_caller]
    pub fn run(&self, operation: Value) -> Written {
        self.attempt(operation).unwrap()
    }

    /// Also checks that nothing was written.
    #[track_caller]
    pub fn refuse(&self, operation: Value) -> Refusal {
        let before = files_under(&self.root);
        let refusal = self.attempt(operation).unwrap_err();
        assert_eq!(files_under(&self.root), before);
        refusal
    }

    /// `name` is below `.saipen`.
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        let path = self.root.join(".saipen").join(name);
        fs::create_dir_all(self.root.join(".saipen")).unwrap();
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.root.join(".saipen").join(name)).unwrap()
    }

    pub fn text(&self, name: &str) -> String {
        muster_files::Text::decode(self.bytes(name)).to_string()
    }

    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        assert!(self.text(name).contains(old), "{name} lacks {old}");
        self.write(name, self.text(name).replacen(old, new, 1));
    }

    pub fn workspace(&self) -> Workspace {
        Workspace::read(&self.root)
    }

    pub fn state(&self, key: &str) -> String {
        self.workspace().state.unwrap().shown(key).unwrap_or_default()
    }

    /// Rule and subject of each failure.
    pub fn failures(&self, grading: Grading) -> Vec<(&'static str, String)> {
        let options = Options {
            now: NOW.parse::<Timestamp>().unwrap(),
            grading,
            repository: &Repository::Unknown,
        };
        let findings = grade(&self.workspace(), &options).findings.into_iter();
        findings
            .filter(|finding| finding.severity == Severity::Fail)
            .map(|finding| (finding.rule, finding.subject))
            .collect()
    }
}

pub fn reference_data() -> PathBuf {
    std::env::var_os("MUSTER_REFERENCE_DATA").expect("this test needs MUSTER_REFERENCE_DATA").into()
}
