//! The file editor's backend.

mod conflicts;
mod encodings;
mod guards;
mod journal;

use std::fs;
use std::path::{Path, PathBuf};

use muster_app::files::{FileEdit, SaveResult};
use muster_app::{App, Code, ResultCode};
use muster_tests::{Sandbox, Workspace};

use super::Running;

const BOARD: &str = ".saipen/BOARD.md";
const STATE: &str = ".saipen/STATE.md";

/// A running app that knows one project.
struct Shop {
    app: App,
    project: Workspace,
    sandbox: Sandbox,
}

impl Shop {
    fn new() -> Self {
        let sandbox = Sandbox::new();
        let project = sandbox.workspace("shop");
        Self { app: Running::start(&sandbox).app, project, sandbox }
    }

    fn root(&self) -> &Path {
        self.project.root()
    }

    fn put(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.root().join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&file, bytes).unwrap();
        file
    }

    fn bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.root().join(path)).unwrap()
    }

    /// Opens a file, and types `new` over `old`.
    #[track_caller]
    fn edit(&self, path: &str, old: &str, new: &str) -> FileEdit {
        let opened = self.app.open_file(self.root(), path).unwrap();
        assert!(opened.text.contains(old), "{old:?} is not in {:?}", opened.text);
        let text = opened.text.replacen(old, new, 1);
        FileEdit { version: opened.version, base: opened.text, text }
    }

    #[track_caller]
    fn save(&self, path: &str, edit: &FileEdit) -> SaveResult {
        self.app.save_file(self.root(), path, edit, false).unwrap()
    }

    /// Gives the warnings.
    #[track_caller]
    fn change(&self, path: &str, old: &str, new: &str) -> Vec<String> {
        match self.save(path, &self.edit(path, old, new)) {
            SaveResult::Saved { version, warnings } => {
                assert_eq!(version, self.app.file_version(self.root(), path).unwrap());
                warnings
            }
            other => panic!("{path} was not saved: {other:?}"),
        }
    }

    /// Also checks that the file is as it was.
    #[track_caller]
    fn refusal(&self, path: &str, old: &str, new: &str) -> (Code, String) {
        let before = self.bytes(path);
        let result = self.save(path, &self.edit(path, old, new));
        let SaveResult::Refused { code: ResultCode::Known(code), message } = result else {
            panic!("{path}: {result:?}")
        };
        assert_eq!(self.bytes(path), before);
        (code, message)
    }
}
