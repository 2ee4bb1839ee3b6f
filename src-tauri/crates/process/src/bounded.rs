//! Running a program within bounds of time and output.

use std::io::{self, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use crate::tree::Kin;
use crate::{Tree, lock, start};

const MAX_OUTPUT_BYTES: usize = 1 << 20;
/// A process that the program left behind may hold its pipes open for good.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Debug)]
pub struct Ended {
    pub status: ExitStatus,
    /// The first MiB.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

#[derive(Debug, thiserror::Error)]
pub enum Stopped {
    #[error("did not start: {0}")]
    NotStarted(io::Error),
    #[error("did not end in time")]
    TimedOut,
    #[error("could not be followed: {0}")]
    Lost(io::Error),
}

/// The program gets no input and no terminal. At the timeout it is ended with its descendants.
pub fn run_to_end(command: Command, timeout: Duration) -> Result<Ended, Stopped> {
    run_followed(command, timeout, |_| ())
}

/// As `run_to_end`, and `follow` gets the means to end it sooner.
pub fn run_followed(
    mut command: Command,
    timeout: Duration,
    follow: impl FnOnce(&Tree),
) -> Result<Ended, Stopped> {
    command.stdin(Stdio::null());
    let started = start::piped(command, Kin::default()).map_err(Stopped::NotStarted)?;
    follow(&started.tree);
    let pipes = [Some(started.output), started.errors].map(|pipe| pipe.map(Capture::start));
    let (sender, exited) = mpsc::channel();
    thread::spawn(move || sender.send(started.exit.status()));
    let status = match exited.recv_timeout(timeout) {
        Ok(status) => status.map_err(Stopped::Lost),
        Err(_) => Err(Stopped::TimedOut),
    };
    let status = status.inspect_err(|_| started.tree.end(Duration::ZERO))?;
    let deadline = Instant::now() + PIPE_PATIENCE;
    let [stdout, stderr] =
        pipes.map(|pipe| pipe.map(|pipe| pipe.finish(deadline)).unwrap_or_default());
    Ok(Ended { status, stdout, stderr })
}

/// Keeps the start of a pipe and drains the rest, so that the program is never held up in mid-write.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    closed: mpsc::Receiver<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let (shared, (sender, closed)) = (kept.clone(), mpsc::channel());
        thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&shared);
                let room = MAX_OUTPUT_BYTES - kept.len();
                kept.extend(&chunk[..count.min(room)]);
            }
            sender.send(())
        });
        Self { kept, closed }
    }

    fn finish(self, deadline: Instant) -> Vec<u8> {
        self.closed.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
        lock(&self.kept).clone()
    }
}
