//! Running a program within bounds of time and output.

use std::io::{self, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use crate::lock;

const MAX_OUTPUT_BYTES: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(5);
/// A process that the program left behind may hold its pipes open for good.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Ended {
    pub status: ExitStatus,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub(super) enum Stopped {
    NotStarted(io::Error),
    TimedOut,
    Lost(io::Error),
}

pub(super) fn run_to_end(mut command: Command, timeout: Duration) -> Result<Ended, Stopped> {
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    let mut child = command.spawn().map_err(Stopped::NotStarted)?;
    let stdout = child.stdout.take().map(Capture::start);
    let stderr = child.stderr.take().map(Capture::start);
    let status = wait(&mut child, Instant::now() + timeout).inspect_err(|_| end(&mut child))?;
    let [stdout, stderr] =
        [stdout, stderr].map(|pipe| pipe.map(Capture::finish).unwrap_or_default());
    Ok(Ended { status, stdout, stderr })
}

fn wait(child: &mut Child, deadline: Instant) -> Result<ExitStatus, Stopped> {
    while Instant::now() < deadline {
        match child.try_wait().map_err(Stopped::Lost)? {
            Some(status) => return Ok(status),
            None => thread::sleep(POLL),
        }
    }
    Err(Stopped::TimedOut)
}

fn end(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    }
    child.kill().ok();
    child.wait().ok();
}

/// Keeps the start of a pipe and drains the rest, so that the program is never held up in mid-write.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static) -> Self {
        let kept = Arc::<Mutex<Vec<u8>>>::default();
        let shared = kept.clone();
        let reader = thread::spawn(move || {
            let mut chunk = [0; 8192];
            while let Ok(count @ 1..) = pipe.read(&mut chunk) {
                let mut kept = lock(&shared);
                let room = MAX_OUTPUT_BYTES - kept.len();
                kept.extend(&chunk[..count.min(room)]);
            }
        });
        Self { kept, reader }
    }

    fn finish(self) -> Vec<u8> {
        let deadline = Instant::now() + PIPE_PATIENCE;
        while !self.reader.is_finished() && Instant::now() < deadline {
            thread::sleep(POLL);
        }
        lock(&self.kept).clone()
    }
}
