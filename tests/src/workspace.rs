use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

const STATE: &str = "---
phase: BUILD
task: T-1
next_action: \"PHASE BUILD T-1\"
blocker: none
transition_from: SCOUT
saipen_version: 7
schema_version: 3
last_event: 3
style_contract: ded-4ae736e4
agent: builder
mode: full
updated: 2026-01-05T09:20:00Z
---
";

const BOARD: &str = "# Board

## DOING
- [/] T-1 Add the basket page | verify: the basket test passes | owner: builder | claim_time: 2026-01-05T09:10:00Z

## TODO
- [ ] T-2 Take card payments | needs: T-1 | verify: a test card is charged

## DONE

## BLOCKED
";

const LOG: &str = "# Log

- 05.01.26 09:00 [E-1] RUN: validate.py -> PASS
- 05.01.26 09:10 [E-2] [parent: E-1] [T-1] RUN: transition to SCOUT
- 05.01.26 09:20 [E-3] [parent: E-2] [T-1] RUN: transition to BUILD
";

/// A project folder. File names given to its methods are relative to its `.saipen`.
#[derive(Debug, Clone)]
pub struct Workspace {
    root: PathBuf,
}

impl Workspace {
    /// Writes a project in phase BUILD with T-1 in DOING, T-2 in TODO and three events.
    pub fn create(root: PathBuf) -> Self {
        // By its parts, so that Windows gets its own separator.
        let workspace = Self { root: root.components().collect() };
        workspace.write("LOG.md", LOG);
        workspace.write("BOARD.md", BOARD);
        workspace.write("STATE.md", STATE);
        workspace
    }

    /// A project that is already there.
    pub fn at(root: PathBuf) -> Self {
        Self { root }
    }

    /// Copies bytes but not modes, so the copy of a read-only folder is writable.
    pub fn copy(source: &Path, root: PathBuf) -> Self {
        for entry in WalkDir::new(source) {
            let entry = entry.unwrap();
            let copy = root.join(entry.path().strip_prefix(source).unwrap());
            if entry.file_type().is_dir() {
                fs::create_dir_all(copy).unwrap();
            } else {
                fs::write(copy, fs::read(entry.path()).unwrap()).unwrap();
            }
        }
        Self { root }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The root as a command-line argument or a JSON value.
    pub fn root_str(&self) -> &str {
        self.root.to_str().expect("a UTF-8 path")
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.root.join(".saipen").join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.file(name)).unwrap()
    }

    /// Saves as editors and agents do, by writing a new file and renaming it into place.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let (file, draft) = (self.file(name), self.file(&format!("{name}.draft")));
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(&draft, contents).unwrap();
        fs::rename(draft, file).unwrap();
    }

    /// Replaces the first `old`, which must be there.
    #[track_caller]
    pub fn replace(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{name} does not contain {old:?}:\n{text}");
        self.write(name, text.replacen(old, new, 1));
    }

    /// Sets or adds fields of STATE.md, in one write.
    pub fn set_state(&self, fields: &[(&str, &str)]) {
        let mut lines: Vec<String> = self.read("STATE.md").lines().map(String::from).collect();
        for (key, value) in fields {
            let (prefix, field) = (format!("{key}:"), format!("{key}: {value}"));
            match lines.iter_mut().find(|line| line.starts_with(&prefix)) {
                Some(line) => *line = field,
                None => lines.insert(1, field),
            }
        }
        self.write("STATE.md", lines.join("\n") + "\n");
    }
}
