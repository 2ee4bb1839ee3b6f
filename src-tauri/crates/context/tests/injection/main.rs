//! Injection and status, on a scratch home folder and project.

mod ledger;
#[cfg(unix)]
mod links;
mod loading;
mod properties;
mod rendering;
mod status;
mod survival;
mod sync;
mod trust;

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use muster_context::{
    Action, Effect, Options, Plan, Query, Request, Row, Scanner, Status, WarningCode,
};
use muster_process::Environment;
use tempfile::TempDir;

const START: &str = "<!-- muster:start:Muster Context -->";
const END: &str = "<!-- muster:end:Muster Context -->";

/// A file's name is relative to the project. `~/` is the home folder and `user/` the user layer.
struct Machine {
    top: PathBuf,
    root: PathBuf,
    options: Options,
    _folder: TempDir,
}

impl Machine {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let top = muster_files::canonical(folder.path()).unwrap();
        let root = top.join("shop");
        for folder in [root.join(".git"), top.join("home")] {
            fs::create_dir_all(folder).unwrap();
        }
        let options = Options {
            home: Some(top.join("home")),
            data_dir: top.join("data"),
            environment: Environment::inherited(&HashMap::new()),
            prefix: "muster".into(),
            profile: "all".into(),
            locale: "en".into(),
            sources: Vec::new(),
            trusted_roots: Vec::new(),
        };
        Self { top, root, options, _folder: folder }
    }

    fn with(files: &[(&str, &str)]) -> Self {
        let machine = Self::new();
        files.iter().for_each(|(name, text)| machine.write(name, text));
        machine
    }

    fn path(&self, name: &str) -> PathBuf {
        match name.split_once('/') {
            Some(("~", rest)) => self.top.join("home").join(rest),
            Some(("user", rest)) => self.top.join("data/context").join(rest),
            Some(("..", rest)) => self.top.join(rest),
            _ => self.root.join(name),
        }
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    #[track_caller]
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} lacks {old:?}");
        self.write(name, self.read(name).replace(old, new));
    }

    /// A pack in the user layer.
    fn pack(&self, id: &str, manifest: &str, context: &str) {
        self.write(&format!("user/packs/{id}/pack.yaml"), manifest);
        self.write(&format!("user/packs/{id}/context.md"), context);
    }

    /// An adapter `own` in the user layer, which writes the project's `OWN.md`.
    fn adapter(&self, fields: &str, target: &str) {
        let text =
            format!("id: own\n{fields}\ntargets: [{{scope: project, path: OWN.md, {target}}}]");
        self.write("user/adapters/own.yaml", text);
    }

    fn scanner(&self) -> Scanner {
        Scanner::new(self.options.clone())
    }

    /// For the project. An empty `tool` names none.
    fn request(&self, tool: &str) -> Request {
        let tool = (!tool.is_empty()).then(|| tool.to_owned());
        Request { root: Some(self.root.clone()), tool, ..Request::default() }
    }

    fn apply(&self, request: Request) -> Plan {
        self.scanner().apply(&request, None).unwrap()
    }

    fn inject(&self, tool: &str) -> Plan {
        self.apply(self.request(tool))
    }

    fn uninstall(&self, tool: &str) -> Plan {
        self.apply(Request { action: Action::Uninstall, ..self.request(tool) })
    }

    fn status(&self, tool: &str) -> Status {
        self.scanner().status(Some(&self.root), &Query { tool: self.request(tool).tool })
    }

    #[track_caller]
    fn row(&self, tool: &str) -> Row {
        let [row] = self.status(tool).rows.try_into().unwrap();
        row
    }

    #[track_caller]
    fn global_row(&self, tool: &str) -> Row {
        self.scanner().status(None, &Query { tool: Some(tool.into()) }).rows.remove(0)
    }

    /// Every file and folder outside Muster's data folder.
    fn tree(&self) -> BTreeMap<PathBuf, Option<Vec<u8>>> {
        fn walk(folder: &Path, found: &mut BTreeMap<PathBuf, Option<Vec<u8>>>) {
            for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
                if entry.file_name() != "data" {
                    found.insert(entry.path(), fs::read(entry.path()).ok());
                    walk(&entry.path(), found);
                }
            }
        }
        let mut found = BTreeMap::new();
        walk(&self.top, &mut found);
        found
    }

    /// Expects injection to change nothing, and to say `cause`.
    #[track_caller]
    fn refuses(&self, tool: &str, cause: &str) {
        let (before, plan) = (self.tree(), self.inject(tool));
        let errors = plan.changes.iter().filter_map(|change| change.error.as_ref());
        let said: Vec<_> = errors.chain(&plan.errors).map(ToString::to_string).collect();
        assert!(said.iter().any(|it| it.contains(cause)), "{cause:?} is not in {said:?}");
        assert_eq!(self.tree(), before);
    }
}

fn effects(plan: &Plan) -> Vec<Effect> {
    plan.changes.iter().map(|change| change.effect).collect()
}

/// Each with whether it needs consent.
fn warnings(plan: &Plan) -> Vec<(WarningCode, bool)> {
    let all = plan.changes.iter().flat_map(|change| &change.warnings);
    all.map(|warning| (warning.code, warning.needs_consent)).collect()
}
