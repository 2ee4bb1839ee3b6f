use std::fs;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, Signal, System};
use tempfile::NamedTempFile;

use crate::wait_for;

/// A running program. Dropping it ends it and everything it started.
pub struct Process {
    name: String,
    child: Child,
    // Files, not pipes: a pipe fills up, and stays open while a grandchild lives.
    stdout: NamedTempFile,
    stderr: NamedTempFile,
}

/// What a program left behind.
#[derive(Debug)]
pub struct Finished {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Process {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let name = command.get_program().to_string_lossy().into_owned();
        let (stdout, stderr) = (NamedTempFile::new().unwrap(), NamedTempFile::new().unwrap());
        command
            .stdin(Stdio::null())
            .stdout(stdout.reopen().unwrap())
            .stderr(stderr.reopen().unwrap());
        match command.spawn() {
            Ok(child) => Self { name, child, stdout, stderr },
            Err(error) => {
                panic!("cannot start {name}: {error}; `cargo xtask test` installs what is missing")
            }
        }
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Its own id, then those of its descendants, parents first.
    pub fn tree(&self) -> Vec<u32> {
        tree(&processes(), self.id()).into_iter().map(Pid::as_u32).collect()
    }

    /// Sends it a signal, by a name such as `TERM`.
    #[track_caller]
    pub fn signal(&self, name: &str) {
        let sent = Command::new("kill").args(["-s", name, &self.id().to_string()]).status();
        assert!(sent.is_ok_and(|status| status.success()), "{} cannot be signalled", self.name);
    }

    pub fn is_running(&mut self) -> bool {
        self.status().is_none()
    }

    /// What it has printed so far.
    pub fn stdout(&self) -> String {
        text(&self.stdout)
    }

    pub fn stderr(&self) -> String {
        text(&self.stderr)
    }

    /// Waits for it to end by itself.
    #[track_caller]
    pub fn finish(mut self) -> Finished {
        let status = wait_for(&format!("{} to exit", self.name), || self.status());
        Finished { code: status.code(), stdout: self.stdout(), stderr: self.stderr() }
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().expect("the state of a child process")
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if std::thread::panicking() && !self.stderr().is_empty() {
            eprintln!("--- stderr of {} ---\n{}", self.name, self.stderr());
        }
        // Once it has been reaped, its id may belong to a stranger.
        if !self.is_running() {
            return;
        }
        let system = processes();
        let family = tree(&system, self.id());
        let mut family = family.iter().filter_map(|pid| system.process(*pid));
        // The process itself is asked politely, so that servers remove their sockets.
        let asked = family.next().and_then(|own| own.kill_with(Signal::Term)).is_some();
        for descendant in family {
            descendant.kill();
        }
        let deadline = Instant::now() + Duration::from_secs(2);
        while asked && self.is_running() && Instant::now() < deadline {
            std::thread::sleep(Duration::from_millis(5));
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Finished {
    #[track_caller]
    pub fn expect_code(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\nstdout:\n{}\nstderr:\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn expect_success(self) -> Self {
        self.expect_code(0)
    }

    /// Stdout as one JSON value.
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        match serde_json::from_str(&self.stdout) {
            Ok(value) => value,
            Err(error) => panic!("stdout is not one JSON value ({error}): {self:#?}"),
        }
    }
}

fn text(file: &NamedTempFile) -> String {
    String::from_utf8_lossy(&fs::read(file).unwrap_or_default()).into_owned()
}

fn processes() -> System {
    let mut system = System::new().expect("a list of processes");
    let ids_only = ProcessRefreshKind::nothing().without_tasks();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, ids_only);
    system
}

fn tree(system: &System, root: u32) -> Vec<Pid> {
    let mut family = vec![Pid::from_u32(root)];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        let children =
            system.processes().values().filter(|process| process.parent() == Some(parent));
        family.extend(children.map(|process| process.pid()));
        next += 1;
    }
    family
}

/// A process that has ended and waits to be reaped does not count.
pub fn is_alive(id: u32) -> bool {
    let system = processes();
    let status = system.process(Pid::from_u32(id)).map(|process| process.status());
    status.is_some_and(|status| !matches!(status, ProcessStatus::Zombie | ProcessStatus::Dead))
}
