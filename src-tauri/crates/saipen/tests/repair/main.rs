//! Repairs on real files, through the writer.

mod corpus;
mod decisions;
mod fixes;
mod properties;

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

use muster_saipen::Workspace;
use muster_saipen::grade::{Finding, Grading, Options, Repository, Severity, grade};
use muster_saipen::plan::Context;
use muster_saipen::repair::{self, Earlier, Form, Request};
use muster_saipen::write::{Refusal, Writer, Written};

const NOW: &str = "2026-12-25T12:00:00Z";
const STATE: &str = "---\nphase: BUILD\ntransition_from: SCOUT\ntask: T-1\nnext_action: PHASE BUILD T-1\n\
    blocker: none\nagent: claude\nsaipen_version: 7\nschema_version: 3\nlast_event: 1\n\
    style_contract: ded-4ae736e4\nmode: full\nupdated: 2026-03-14T09:00:00Z\n---\n";
const BOARD: &str = "# Board\n## DOING\n- [/] T-1 Bake\n## TODO\n- [ ] T-2 Slice\n- [ ] T-3 Sell\n## DONE\n## BLOCKED\n";
const LOG: &str = "# Log\n- 14.03.26 09:00 [E-1] RUN: validate.py -> PASS\n";

/// A file below `.saipen`, the text to find in it, and what to put in its place.
type Edit<'a> = (&'a str, &'a str, &'a str);

/// No ticket is being worked on.
const IDLE: [Edit<'_>; 2] = [
    (
        "STATE.md",
        "BUILD\ntransition_from: SCOUT\ntask: T-1\nnext_action: PHASE BUILD T-1",
        "PLAN\ntransition_from: INIT\ntask: none\nnext_action: PHASE SCOUT T-2",
    ),
    ("BOARD.md", "- [/] T-1 Bake\n", ""),
];

struct Project {
    root: PathBuf,
    ids: Cell<u128>,
    _folder: tempfile::TempDir,
}

impl Project {
    fn of(files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = muster_files::canonical(folder.path()).unwrap();
        let project = Self { root, ids: Cell::new(0), _folder: folder };
        files.into_iter().for_each(|(name, bytes)| project.put(name.as_ref(), bytes));
        project
    }

    /// A conformant project, after `edits`.
    fn with(edits: &[Edit<'_>]) -> Self {
        let project = Self::of([("STATE.md", STATE), ("BOARD.md", BOARD), ("LOG.md", LOG)]);
        project.edit(edits);
        project
    }

    #[track_caller]
    fn edit(&self, edits: &[Edit<'_>]) {
        for (name, old, new) in edits {
            assert!(self.read(name).contains(old), "{name} lacks {old:?}");
            self.put(name, self.read(name).replacen(old, new, 1));
        }
    }

    fn place(&self, name: &str) -> PathBuf {
        self.root.join(".saipen").join(name)
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.place(name).parent().unwrap()).unwrap();
        fs::write(self.place(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.place(name)).unwrap()
    }

    fn files(&self) -> BTreeMap<String, Vec<u8>> {
        files_in(self.place(""))
    }

    fn findings(&self) -> Vec<Finding> {
        let (now, repository) = (NOW.parse().unwrap(), &Repository::Unknown);
        let options = Options { now, grading: Grading::OwnVersion, repository };
        grade(&Workspace::read(&self.root), &options).findings
    }

    fn rules(&self) -> Vec<&'static str> {
        self.findings().iter().map(|finding| finding.rule).collect()
    }

    fn failures(&self) -> Vec<(&'static str, String)> {
        let failing = self.findings().into_iter().filter(|it| it.severity == Severity::Fail);
        failing.map(|finding| (finding.rule, finding.subject)).collect()
    }

    #[track_caller]
    fn finding(&self, rule: &str) -> Finding {
        let found = self.findings().into_iter().find(|finding| finding.rule == rule);
        found.unwrap_or_else(|| panic!("no {rule} among {:?}", self.rules()))
    }

    fn writer<T>(&self, dry_run: bool, act: impl FnOnce(Writer<'_>) -> T) -> T {
        let (root, clock) = (self.root.as_path(), &|| NOW.parse().unwrap());
        let random = &|| format!("{:032x}", self.ids.replace(self.ids.get() + 1));
        act(Writer { root, clock, random, agent: None, git_position: None, seen: None, dry_run })
    }

    fn repair(&self, request: &Request) -> Result<Written, Refusal> {
        self.writer(false, |writer| {
            writer.write(|workspace, context| {
                Ok(repair::plan(workspace, &Repository::Unknown, request, context)?.plan)
            })
        })
    }

    fn undo(&self, repair: &Written) -> Result<Written, Refusal> {
        let files: Vec<_> = repair.changes.iter().map(Earlier::from).collect();
        self.writer(false, |writer| writer.write(|it, context| repair::undo(it, &files, context)))
    }

    fn form(&self, finding: &Finding) -> Result<Form, Refusal> {
        let context = Context {
            now: NOW.parse().unwrap(),
            nonce: String::new(),
            fresh_lineage: String::new(),
            lineage_is_lost: false,
            agent: None,
            logs_token: String::new(),
            git_position: None,
        };
        repair::form(&Workspace::read(&self.root), &Repository::Unknown, &finding.into(), &context)
    }

    fn decide(&self, finding: &Finding, answers: &[(&str, &str)]) -> Result<Written, Refusal> {
        let answers = answers.iter().map(|(key, value)| ((*key).into(), (*value).into())).collect();
        self.repair(&Request::Decide { finding: finding.into(), answers })
    }
}

/// All but the lock and the journal.
fn files_in(folder: PathBuf) -> BTreeMap<String, Vec<u8>> {
    let is_local = |entry: &walkdir::DirEntry| {
        ["locks", "recovery"].map(Some).contains(&entry.file_name().to_str())
    };
    let entries = walkdir::WalkDir::new(&folder).into_iter().filter_entry(|it| !is_local(it));
    let paths = entries.map(|entry| entry.unwrap().into_path()).filter(|path| path.is_file());
    paths
        .map(|path| {
            (path.strip_prefix(&folder).unwrap().display().to_string(), fs::read(&path).unwrap())
        })
        .collect()
}
