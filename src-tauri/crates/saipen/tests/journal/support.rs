use std::collections::BTreeMap;
use std::fs;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use muster_saipen::Workspace;
use muster_saipen::journal::{Journal, Lineage, Policy, Role, Step, Target, Transaction, token};
use muster_saipen::write::{Code, Refusal};
use serde_json::Value;

pub use muster_saipen::workspace::{BOARD_PATH as BOARD, LOG_PATH as LOG, STATE_PATH as STATE};

pub const OPS: &str = ".saipen/recovery/ops";
pub const IDENTITY: &str = ".saipen/IDENTITY.md";
pub const LINEAGE: &str = "lineage-00000000000000000000000000000abc";
pub const NOW: &str = "2026-03-14T09:26:53Z";
/// Set in a test that its own parent has started again, to the project that it works on.
const CHILD: &str = "MUSTER_TEST_CHILD_ROOT";

pub type Files = BTreeMap<String, String>;

pub struct Project {
    pub root: PathBuf,
    _folder: Option<tempfile::TempDir>,
}

impl Project {
    pub fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { root: muster_files::canonical(folder.path()).unwrap(), _folder: Some(folder) }
    }

    pub fn new() -> Self {
        Self::empty().filled()
    }

    /// One ticket and one event, which the engine accepts.
    pub fn filled(self) -> Self {
        self.write(BOARD, "# Board\n\n## DOING\n\n## TODO\n- [ ] T-1 [P2] Paint | verify: look\n\n## DONE\n\n## BLOCKED\n");
        self.write(LOG, "# Log\n- 14.03.26 08:00 [E-1] [T-1] [agent: ann] DEC: planned\n");
        self.write(
            STATE,
            "---\nphase: PLAN\ntask: none\nnext_action: \"saipen continue\"\nblocker: none\nagent: ann\n\
             saipen_version: 7\nschema_version: 3\nstyle_contract: ded-4ae736e4\nmode: full\n\
             transition_from: INIT\nlast_event: 1\nupdated: \"2026-03-14T08:00:00Z\"\n---\n",
        );
        self.write(IDENTITY, &format!("---\nproject_lineage: {LINEAGE}\n---\n"));
        self
    }

    pub fn copy_of(source: &Path) -> Self {
        let project = Self::empty();
        for file in walk(source) {
            let copy = project.root.join(&file);
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(copy, fs::read(source.join(file)).unwrap()).unwrap();
        }
        project
    }

    pub fn given_by_parent() -> Option<Self> {
        Some(Self { root: std::env::var_os(CHILD)?.into(), _folder: None })
    }

    /// Runs the calling test again in a process of its own, after the words of `wrapper`.
    pub fn child(&self, wrapper: &[&str]) -> Command {
        let program = std::env::current_exe().unwrap();
        let mut words = wrapper.iter().map(Path::new).chain([&*program]);
        let mut command = Command::new(words.next().unwrap());
        command.args(words).args([
            "--exact",
            "--nocapture",
            std::thread::current().name().unwrap(),
        ]);
        command.env(CHILD, &self.root);
        command
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.root.join(path)).unwrap()
    }

    pub fn write(&self, path: &str, text: &str) {
        fs::create_dir_all(self.root.join(path).parent().unwrap()).unwrap();
        fs::write(self.root.join(path), text).unwrap();
    }

    #[track_caller]
    pub fn edit(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old:?}");
        self.write(path, &text.replacen(old, new, 1));
    }

    pub fn has(&self, path: &str) -> bool {
        self.root.join(path).exists()
    }

    /// Every file but git's, the lock and the journals. A stray draft would show here.
    pub fn files(&self) -> Files {
        let is_journal = |path: &str| {
            [".git/", ".saipen/locks/", OPS, ".saipen/recovery/settled/"]
                .iter()
                .any(|folder| path.starts_with(folder))
        };
        walk(&self.root)
            .filter(|path| !is_journal(path))
            .map(|path| (path.clone(), self.read(&path)))
            .collect()
    }

    pub fn workspace(&self) -> Workspace {
        Workspace::read(&self.root)
    }

    pub fn lock(&self) -> Journal {
        Journal::lock(&self.root, Duration::from_secs(60)).unwrap()
    }

    pub fn record(&self, folder: &str, id: &str) -> Value {
        serde_json::from_str(&self.read(&format!(".saipen/recovery/{folder}/{id}/operation.json")))
            .unwrap()
    }

    /// Adds the next ticket, with its event and its count in STATE.
    pub fn add(&self) -> Transaction {
        let last = self.workspace().state.unwrap().integer("last_event").unwrap();
        let (next, op_id) = (last + 1, format!("ticket-{:032}", last + 1));
        let event = format!(
            "- 14.03.26 09:26 [E-{next}] [parent: E-{last}] [T-{next}] [op: {op_id}] DEC: added\n"
        );
        let board = self
            .read(BOARD)
            .replace("## TODO\n", &format!("## TODO\n- [ ] T-{next} More | verify: look\n"));
        let state = self
            .read(STATE)
            .replace(&format!("last_event: {last}"), &format!("last_event: {next}"));
        let mut transaction = self.save(&[
            (LOG, Some(&(self.read(LOG) + &event))),
            (BOARD, Some(&board)),
            (STATE, Some(&state)),
        ]);
        for (target, role) in
            transaction.targets.iter_mut().zip([Role::Log, Role::Board, Role::State])
        {
            target.role = role;
        }
        Transaction {
            op_id,
            policy: Policy::CoreFast,
            lineage: Lineage::Ensure { fresh: LINEAGE.into() },
            reads: vec![(".saipen/logs".into(), token(&self.root, ".saipen/logs").unwrap())],
            ..transaction
        }
    }

    /// `None` deletes a file.
    pub fn save(&self, files: &[(&str, Option<&str>)]) -> Transaction {
        let target = |(path, text): &(&str, Option<&str>)| Target {
            path: path.to_string(),
            role: Role::Generic,
            before: fs::read(self.root.join(path)).ok(),
            after: text.map(Vec::from),
        };
        Transaction {
            op_id: "save-1".into(),
            operation: "save".into(),
            created_at: NOW.parse().unwrap(),
            agent: "ann".into(),
            payload_hash: "request".into(),
            policy: Policy::None,
            lineage: Lineage::AsFound,
            targets: files.iter().map(target).collect(),
            reads: Vec::new(),
            metadata: None,
            receipt_stays_in_ops: false,
        }
    }

    /// Crashes `work` after this many steps. False if it has no such step, and so ran to its end.
    pub fn crash_after<T>(
        &self,
        steps: usize,
        work: impl FnOnce(&Journal) -> Result<T, Refusal>,
    ) -> bool {
        let taken = AtomicUsize::new(0);
        self.crash_when(move |_| taken.fetch_add(1, Ordering::Relaxed) == steps, work)
    }

    /// Leaves `transaction` unfinished, and gives its folder.
    pub fn crash_at(&self, step: Step, transaction: &Transaction) -> String {
        assert!(
            self.crash_when(move |reached| reached == step, |journal| journal.commit(transaction))
        );
        format!("{OPS}/{}", transaction.op_id)
    }

    fn crash_when<T>(
        &self,
        is_due: impl Fn(Step) -> bool + Send + Sync + 'static,
        work: impl FnOnce(&Journal) -> Result<T, Refusal>,
    ) -> bool {
        let journal = self.lock().with_hook(move |step| {
            if is_due(step) {
                panic::resume_unwind(Box::new(step));
            }
        });
        match panic::catch_unwind(AssertUnwindSafe(|| work(&journal))) {
            Ok(result) => result.map(|_| false).unwrap(),
            Err(cause) => cause.downcast::<Step>().map(|_| true).unwrap(),
        }
    }

    pub fn git(&self, arguments: &str) -> String {
        let mut git = isolated("git", &self.root);
        git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
        succeeded(git.args(arguments.split(' ')).output().unwrap())
    }

    /// The engine's command line, with its answer as JSON.
    pub fn engine_command(&self, arguments: &[&str]) -> Command {
        let mut command = isolated(PYTHON, &self.root);
        command.arg(engine_tools().join("saipen.py")).args(arguments).arg("--json");
        command
    }

    pub fn engine(&self, arguments: &[&str]) -> Value {
        let output = self.engine_command(arguments).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{output:?}"))
    }

    /// Python that can import the engine.
    pub fn python(&self, script: &str) -> Command {
        let mut command = isolated(PYTHON, &self.root);
        command.env("PYTHONPATH", engine_tools()).args(["-c", script]);
        command
    }
}

const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

fn isolated(program: &str, root: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(root).env_clear().env("PYTHONPYCACHEPREFIX", env!("CARGO_TARGET_TMPDIR"));
    command.envs(std::env::vars_os().filter(|(name, _)| {
        ["PATH", "SYSTEMROOT", "TEMP"].iter().any(|kept| name.eq_ignore_ascii_case(kept))
    }));
    command.env("HOME", root.join("no-home")).env("GIT_CONFIG_NOSYSTEM", "1");
    command
}

fn engine_tools() -> PathBuf {
    PathBuf::from(std::env::var_os("SAIPEN_HOME").expect("SAIPEN_HOME")).join("tools")
}

/// The folders in one part of the reference data.
pub fn reference(part: &str) -> Vec<PathBuf> {
    let data =
        PathBuf::from(std::env::var_os("MUSTER_REFERENCE_DATA").expect("MUSTER_REFERENCE_DATA"));
    let entries = fs::read_dir(data.join(part)).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = entries.filter(|path| path.is_dir()).collect();
    assert!(!folders.is_empty());
    folders
}

pub fn walk(top: &Path) -> impl Iterator<Item = String> {
    let entries = walkdir::WalkDir::new(top).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(move |file| {
        file.path().strip_prefix(top).unwrap().to_str().unwrap().replace('\\', "/")
    })
}

#[track_caller]
pub fn succeeded(output: Output) -> String {
    let text = String::from_utf8_lossy(&output.stdout).into_owned();
    assert!(output.status.success(), "{text}{}", String::from_utf8_lossy(&output.stderr));
    text
}

#[track_caller]
pub fn refused<T: std::fmt::Debug>(result: Result<T, Refusal>, code: Code, words: &str) -> Refusal {
    let refusal = result.unwrap_err();
    assert!(refusal.code == code && refusal.message.contains(words), "{refusal:?}");
    refusal
}
