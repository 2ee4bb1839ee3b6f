//! Injecting into any file: twice is as once, and uninstalling gives the file back.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use muster_context::{Action, DEFAULT_PREFIX, Effect, Options, Request, Scanner};
use muster_process::Environment;
use tempfile::TempDir;

use crate::{parts, typed};

thread_local! {
    /// Loading the adapters takes far longer than an injection.
    static MACHINE: Machine = Machine::new();
}

struct Machine {
    top: PathBuf,
    scanner: Scanner,
    _folder: TempDir,
}

/// The parts are the bytes of AGENTS.md, and `top` to put the block there.
pub fn check(input: &[u8]) -> bool {
    let [host, place] = parts(input);
    let move_up = typed(place) == "top";
    MACHINE.with(|machine| {
        machine.start_with(host);
        let (effect, injected) = machine.apply(Action::Inject, move_up);
        if effect == Effect::Refused {
            assert_eq!(injected, host, "a refusal changes nothing");
            return false;
        }
        let again = machine.apply(Action::Inject, move_up);
        assert_eq!(again, (Effect::Unchanged, injected), "a second injection");
        let (removal, left) = machine.apply(Action::Uninstall, false);
        assert_eq!(removal, Effect::SectionRemoved);
        if effect == Effect::SectionAdded {
            assert_eq!(left.escape_ascii().to_string(), host.escape_ascii().to_string());
        } else {
            // It had a block already, and what lay around that must be what is left.
            machine.start_with(host);
            let (_, around) = machine.apply(Action::Uninstall, false);
            assert_eq!(left.escape_ascii().to_string(), around.escape_ascii().to_string());
        }
        true
    })
}

impl Machine {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top = muster_files::canonical(folder.path()).unwrap();
        for name in ["home", "project/.git"] {
            fs::create_dir_all(top.join(name)).unwrap();
        }
        let scanner = Scanner::new(Options {
            home: Some(top.join("home")),
            data_dir: top.join("data"),
            environment: Environment::inherited(&HashMap::new()),
            prefix: DEFAULT_PREFIX.into(),
            profile: "all".into(),
            locale: "en".into(),
            sources: Vec::new(),
            trusted_roots: Vec::new(),
        });
        Self { top, scanner, _folder: folder }
    }

    fn file(&self) -> PathBuf {
        self.top.join("project/AGENTS.md")
    }

    fn start_with(&self, host: &[u8]) {
        fs::remove_dir_all(self.top.join("data")).ok();
        fs::write(self.file(), host).unwrap();
    }

    fn apply(&self, action: Action, move_up: bool) -> (Effect, Vec<u8>) {
        let (root, tool) = (Some(self.top.join("project")), Some("codex".into()));
        let request = Request { root, tool, action, move_up, consent: true, ..Request::default() };
        let plan = self.scanner.apply(&request, None).unwrap();
        (plan.changes[0].effect, fs::read(self.file()).unwrap())
    }
}
