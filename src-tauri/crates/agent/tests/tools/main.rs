//! The tools, on real files, real git and real processes, with no variable of the machine's.

// Some helpers serve only the tests that need Unix.
#![cfg_attr(windows, allow(dead_code, unused_imports))]

mod boundary;
mod editing;
#[cfg(unix)]
mod git;
mod protocol;
mod reading;
mod registry;
#[cfg(target_os = "linux")]
mod sandbox;
mod search;
#[cfg(unix)]
mod shell;
mod web;

use std::collections::BTreeMap;
use std::fs;
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use jiff::Timestamp;
use muster_agent::tools::{Call, Intent, Output, ProjectWriter, Registry, Terms};
use muster_agent::{Cancel, Host};
use muster_saipen::plan::Setup;
use muster_saipen::write::{Operation, Writer};
use serde_json::{Value, json};

const NOW: &str = "2026-12-01T10:00:00Z";

/// A project in a scratch home folder, with a secret beside it.
struct Project {
    host: Host,
    /// The `env` setting.
    variables: BTreeMap<String, String>,
    is_confined: bool,
    _folder: tempfile::TempDir,
}

struct Journaled(PathBuf);

impl Journaled {
    fn with<T>(&self, act: impl FnOnce(Writer<'_>) -> T) -> T {
        act(Writer {
            root: &self.0,
            clock: &now,
            random: &|| uuid::Uuid::new_v4().simple().to_string(),
            agent: None,
            git_position: None,
            seen: None,
            dry_run: false,
        })
    }
}

impl ProjectWriter for Journaled {
    fn perform(&self, operation: &Operation) -> Output {
        let written = self.with(|writer| writer.perform(operation));
        written.map(|written| written.outcome.message).map_err(|refusal| refusal.message)
    }
}

fn now() -> Timestamp {
    NOW.parse().unwrap()
}

impl Project {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let home = muster_files::canonical(folder.path()).unwrap().join("home");
        let (root, data_dir) = (home.join("project"), home.join("data"));
        [&root, &data_dir].into_iter().for_each(|folder| fs::create_dir_all(folder).unwrap());
        let variables = [
            ("PATH", "/usr/bin:/bin"),
            ("HOME", home.to_str().unwrap()),
            ("GIT_CONFIG_NOSYSTEM", "1"),
        ];
        let variables = variables.map(|(name, value)| (name.into(), value.into())).into();
        let host = Host { home: Some(home), data_dir, root, variables, clock: Arc::new(now) };
        let project =
            Self { host, variables: BTreeMap::new(), is_confined: false, _folder: folder };
        project.write("../private/secret.txt", "hidden words\n");
        project.write("../.gitconfig", "[user]\nname = Ada\nemail = ada@example.com\n");
        project
    }

    /// With one commit, of `a.txt`.
    fn with_git() -> Self {
        let project = Self::new();
        project.write("a.txt", "one\n");
        project.sh("git init -qb main && git add . && git commit -qm First");
        project
    }

    fn with_saipen() -> Self {
        let project = Self::new();
        let setup =
            Setup { agent: "builder".into(), saipen_home: String::new(), style_contract: None };
        Journaled(project.host.root.clone()).with(|writer| writer.init(&setup)).unwrap();
        project
    }

    fn set(&mut self, name: &str, value: &str) {
        self.host.variables.insert(name.into(), value.into());
    }

    fn path(&self, path: &str) -> PathBuf {
        self.host.root.join(path)
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), content).unwrap();
    }

    #[cfg(unix)]
    fn script(&self, path: &str, body: &str) {
        self.write(path, format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(path), PermissionsExt::from_mode(0o755)).unwrap();
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    #[cfg(unix)]
    fn link(&self, path: &str, target: impl AsRef<Path>) {
        symlink(target, self.path(path)).unwrap();
    }

    /// Sets the scene, or looks at it, without the tools.
    #[track_caller]
    fn sh(&self, script: &str) -> String {
        let mut command = Command::new("/bin/sh");
        command.args(["-c", script]).env_clear().envs(&self.host.variables);
        let output = command.current_dir(&self.host.root).output().unwrap();
        assert!(output.status.success(), "{script}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    fn registry(&self) -> Registry {
        let writer = Arc::new(Journaled(self.host.root.clone()));
        Registry::built_in(&self.host, &self.variables, writer).unwrap()
    }

    fn terms(&self) -> Terms {
        Terms { cancel: Cancel::new(), is_confined: self.is_confined }
    }

    #[track_caller]
    fn prepare(&self, tool: &str, input: Value) -> Call {
        self.registry().prepare(tool, &input).unwrap()
    }

    #[track_caller]
    fn intent(&self, tool: &str, input: Value) -> Intent {
        self.prepare(tool, input).intent
    }

    fn run(&self, call: Call) -> Output {
        block_on((call.run)(self.terms()))
    }

    fn call(&self, tool: &str, input: Value) -> Output {
        self.run(self.registry().prepare(tool, &input)?)
    }

    #[track_caller]
    fn ok(&self, tool: &str, input: Value) -> String {
        self.call(tool, input).unwrap()
    }

    #[track_caller]
    fn refuses(&self, tool: &str, input: Value, cause: &str) {
        let outcome = self.call(tool, input.clone());
        assert!(
            outcome.as_ref().is_err_and(|error| error.contains(cause)),
            "{tool} {input}: {outcome:?}"
        );
    }

    #[track_caller]
    fn bash(&self, command: &str) -> String {
        self.ok("bash", json!({"command": command}))
    }
}

fn block_on<T>(future: impl Future<Output = T>) -> T {
    tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap().block_on(future)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in:\n{text}"));
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(!text.contains(part), "{part:?} in:\n{text}"));
}
