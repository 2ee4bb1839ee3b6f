//! Waiting for the process that Muster started, and how it ended.

use std::io;
use std::process::ExitStatus;

use crate::Tree;

pub struct Waiter {
    pub(crate) tree: Tree,
    pub(crate) wait: Box<dyn FnOnce() -> io::Result<ExitStatus> + Send>,
}

/// Both are `None` if the system could not say.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Exit {
    pub code: Option<i32>,
    /// Such as `SIGKILL`.
    pub signal: Option<String>,
}

impl Waiter {
    /// Blocks until the root process has exited. Its descendants may live on.
    pub fn wait(self) -> Exit {
        let exit = |status: ExitStatus| Exit { code: status.code(), signal: signal(status) };
        self.status().map(exit).unwrap_or_default()
    }

    pub(crate) fn status(self) -> io::Result<ExitStatus> {
        let status = (self.wait)();
        self.tree.root_exited();
        status
    }
}

#[cfg(unix)]
fn signal(status: ExitStatus) -> Option<String> {
    use rustix::process::Signal;

    const NAMES: [(Signal, &str); 16] = [
        (Signal::ABORT, "SIGABRT"),
        (Signal::ALARM, "SIGALRM"),
        (Signal::BUS, "SIGBUS"),
        (Signal::FPE, "SIGFPE"),
        (Signal::HUP, "SIGHUP"),
        (Signal::ILL, "SIGILL"),
        (Signal::INT, "SIGINT"),
        (Signal::KILL, "SIGKILL"),
        (Signal::PIPE, "SIGPIPE"),
        (Signal::QUIT, "SIGQUIT"),
        (Signal::SEGV, "SIGSEGV"),
        (Signal::SYS, "SIGSYS"),
        (Signal::TERM, "SIGTERM"),
        (Signal::TRAP, "SIGTRAP"),
        (Signal::XCPU, "SIGXCPU"),
        (Signal::XFSZ, "SIGXFSZ"),
    ];
    let number = std::os::unix::process::ExitStatusExt::signal(&status)?;
    let named = NAMES.iter().find(|(signal, _)| signal.as_raw() == number);
    Some(named.map_or_else(|| format!("signal {number}"), |(_, name)| (*name).to_owned()))
}

#[cfg(windows)]
fn signal(_: ExitStatus) -> Option<String> {
    None
}
