//! Reviewing, committing and discarding, with the real git as the judge.

mod commit;
mod discard;
mod listing;

use std::fs;
use std::path::PathBuf;

use muster_app::changes::{ChangeDiff, ChangedFile, Changes, CommitResult, Selection, TickedFile};
use muster_app::{App, ErrorCode, Result};
use muster_tests::Sandbox;

use super::Running;

struct Repository {
    app: App,
    root: PathBuf,
    sandbox: Sandbox,
}

impl Repository {
    /// A project with these files committed.
    fn with(files: &[(&str, &str)]) -> Self {
        let repository = Self::unborn("shop", "shop");
        files.iter().for_each(|(path, text)| repository.write(path, text));
        repository.sandbox.commit_all(&repository.root);
        repository
    }

    /// The project `name` in a new repository at `top`.
    fn unborn(top: &str, name: &str) -> Self {
        let sandbox = Sandbox::new();
        let root = sandbox.workspace(name).root().to_owned();
        sandbox.git(&sandbox.scan_root().join(top), &["init"]);
        sandbox.set_git_identity();
        Self { app: Running::start(&sandbox).app, root, sandbox }
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        let file = self.root.join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, bytes).unwrap();
    }

    fn read(&self, path: &str) -> Option<String> {
        fs::read_to_string(self.root.join(path)).ok()
    }

    fn remove(&self, path: &str) {
        fs::remove_file(self.root.join(path)).unwrap();
    }

    /// `arguments` are split at spaces.
    #[track_caller]
    fn git(&self, arguments: &str) -> String {
        self.sandbox.git(&self.root, &arguments.split(' ').collect::<Vec<_>>())
    }

    fn status(&self) -> String {
        self.git("--no-optional-locks status --porcelain --untracked-files=all")
    }

    #[cfg(unix)]
    fn hook(&self, name: &str, body: &str) {
        self.sandbox.script(&self.root.join(".git/hooks").join(name), body);
    }

    fn changes(&self) -> Changes {
        self.app.changes(&self.root).unwrap().expect("a repository")
    }

    #[track_caller]
    fn file(&self, path: &str) -> ChangedFile {
        self.changes().files.into_iter().find(|file| file.path == path).expect("a changed file")
    }

    #[track_caller]
    fn diff(&self, path: &str) -> ChangeDiff {
        self.app.change_diff(&self.root, path, false).unwrap().expect("a changed file")
    }

    #[track_caller]
    fn tick(&self, paths: &[&str]) -> Selection {
        let mut selection = self.tick_all();
        selection.files.retain(|file| paths.contains(&file.path.as_str()));
        assert_eq!(selection.files.len(), paths.len(), "{paths:?} are not all listed");
        selection
    }

    fn tick_all(&self) -> Selection {
        let Changes { position, files, .. } = self.changes();
        let tick =
            |file: ChangedFile| TickedFile { path: file.path, fingerprint: file.fingerprint };
        Selection { position, files: files.into_iter().map(tick).collect() }
    }

    fn commit(&self, selection: &Selection) -> Result<CommitResult> {
        self.app.commit_changes(&self.root, selection, "Add the basket")
    }

    fn revert(&self, selection: &Selection) -> Result<()> {
        self.app.revert_changes(&self.root, selection)
    }

    fn delete(&self, selection: &Selection) -> Result<()> {
        self.app.delete_untracked(&self.root, selection)
    }

    fn undo(&self) -> Result<()> {
        self.app.undo_discard(&self.root, &self.changes().ways_back[0].reference)
    }
}

/// Every sort of tracked change, and one untracked file.
fn busy() -> Repository {
    let names = ["edited", "staged", "both", "gone", "removed", "old", "uncached", "undone"];
    let texts = names.map(|name| format!("{name}\n"));
    let repository =
        Repository::with(&Vec::from_iter(names.into_iter().zip(texts.iter().map(String::as_str))));
    for name in ["staged", "both", "undone", "added", "vanished"] {
        repository.write(name, format!("{name} as staged\n"));
        repository.git(&format!("add {name}"));
    }
    repository.write("edited", "edited again\n");
    repository.write("both", "both again\n");
    repository.write("undone", "undone\n");
    repository.write("fresh", "fresh\n");
    repository.remove("gone");
    repository.remove("vanished");
    for arguments in ["rm removed", "mv old new", "rm --cached uncached"] {
        repository.git(arguments);
    }
    repository
}

#[track_caller]
fn expect_refusal<T: std::fmt::Debug>(outcome: Result<T>, code: ErrorCode, words: &str) {
    let error = outcome.unwrap_err();
    assert!(error.code == code && error.message.contains(words), "{error:?}");
}
