//! Running one program to its end, or ending it with all that it started.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::thread;
use std::time::Duration;

use muster_process::{Environment, Program, Started, Tree, Wiring};
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::capture::Capture;
use crate::Cancel;
use crate::tools::typed::{CANCELLED, heed};

/// Long enough for git to remove its lock files.
const GRACE: Duration = Duration::from_millis(500);
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

/// Of a long stream, the start and the end, with a note between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShellOutput {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub(in crate::tools) struct Child {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub folder: PathBuf,
    pub environment: Environment,
    pub timeout: Duration,
    /// Of each stream.
    pub kept_bytes: usize,
}

/// Ends the tree if the call is dropped before it has finished.
struct Tether(Option<Tree>);

impl Drop for Tether {
    fn drop(&mut self) {
        if let Some(tree) = &self.0 {
            tree.end(Duration::ZERO);
        }
    }
}

impl Child {
    pub async fn run(self, cancel: &Cancel) -> Result<ShellOutput, String> {
        heed(cancel)?;
        let program = Program {
            path: self.program,
            arguments: self.arguments,
            folder: self.folder,
            environment: self.environment,
            wiring: Wiring::NoInput,
            mark: uuid::Uuid::new_v4().to_string(),
            spared: &[],
        };
        // Not from a pool thread: a sandbox dies with the thread that started it.
        let Started { tree, exit, output, errors, .. } =
            program.start_as_step().map_err(|error| error.to_string())?;
        let mut tether = Tether(Some(tree.clone()));
        let lost = |error: io::Error| format!("The command could not be followed: {error}");
        let errors = errors.unwrap_or_else(|| Box::new(io::empty()));
        let stdout = Capture::start(output, self.kept_bytes).map_err(lost)?;
        let stderr = Capture::start(errors, self.kept_bytes).map_err(lost)?;
        let (sender, exited) = oneshot::channel();
        thread::Builder::new().spawn(move || sender.send(exit.wait())).map_err(lost)?;

        let ended = tokio::select! {
            biased;
            exit = exited => Ok(exit.ok().and_then(|exit| exit.code)),
            () = cancel.cancelled() => Err(CANCELLED.to_owned()),
            () = sleep(self.timeout) => Err(format!(
                "The command timed out after {} s, and was ended.",
                self.timeout.as_secs_f64()
            )),
        };
        let has_exited = ended.is_ok();
        let end = move || if has_exited { tree.end_leftovers(GRACE) } else { tree.end(GRACE) };
        if tokio::task::spawn_blocking(end).await.is_ok() {
            tether.0 = None;
        }
        let deadline = Instant::now() + PIPE_PATIENCE;
        let (stdout, stderr) = (stdout.finish(deadline).await, stderr.finish(deadline).await);
        let output = |code| ShellOutput { code, stdout, stderr };
        match ended {
            Ok(code) => Ok(output(code)),
            Err(cause) => Err(format!("{cause}\n{}", output(None).streams()).trim_end().to_owned()),
        }
    }
}

impl ShellOutput {
    /// Each stream that has anything in it, under its name.
    pub(super) fn streams(&self) -> String {
        let streams = [("stdout", &self.stdout), ("stderr", &self.stderr)];
        let streams = streams.into_iter().filter(|(_, text)| !text.is_empty());
        streams
            .map(|(name, text)| format!("{name}:\n{}\n", text.strip_suffix('\n').unwrap_or(text)))
            .collect()
    }
}
