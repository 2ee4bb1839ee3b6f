//! A server that is a child process. Threads carry its pipes to and from the runtime.

use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use muster_files::lock;
use muster_process::{Exit, Program, Started, Tree, Wiring};
use tokio::io::{DuplexStream, duplex};
use tokio::sync::watch;
use tokio::time::timeout;
use tokio_util::io::SyncIoBridge;

use super::definition::Launch;

const PIPE_BYTES: usize = 64 << 10;
const KEPT_ERROR_BYTES: usize = 4096;
const SHOWN_ERROR_LINES: usize = 5;
/// To leave by itself once its input has ended, and then again when it is asked to.
const GRACE: Duration = Duration::from_secs(2);

/// Dropping it ends the whole tree at once.
pub(super) struct Process {
    tree: Tree,
    /// Set when it has exited and its last words have been read.
    exit: watch::Receiver<Option<Exit>>,
    errors: Arc<Mutex<Vec<u8>>>,
    is_ended: bool,
}

impl Process {
    /// Also gives its output and its input.
    pub fn start(launch: &Launch) -> io::Result<(Self, DuplexStream, DuplexStream)> {
        let is_name = Path::new(&launch.command).components().count() < 2;
        let path = if is_name {
            launch.command.clone().into()
        } else {
            launch.folder.join(&launch.command)
        };
        let program = Program {
            path: launch.environment.find(&path.to_string_lossy()).map_err(io::Error::other)?,
            arguments: launch.arguments.iter().map(Into::into).collect(),
            folder: launch.folder.clone(),
            environment: launch.environment.clone(),
            wiring: Wiring::Piped,
            mark: uuid::Uuid::new_v4().to_string(),
            spared: &[],
        };
        let Started { tree, exit, input, mut output, errors } = program.start_as_step()?;
        let (exited, heard) = watch::channel(None);
        let process =
            Self { tree: tree.clone(), exit: heard, errors: Arc::default(), is_ended: false };

        let ((reader, to_us), (writer, from_us)) = (duplex(PIPE_BYTES), duplex(PIPE_BYTES));
        let (mut to_us, mut from_us) = (SyncIoBridge::new(to_us), SyncIoBridge::new(from_us));
        let mut input = input.unwrap_or_else(|| Box::new(io::sink()));
        thread::Builder::new().spawn(move || io::copy(&mut output, &mut to_us))?;
        thread::Builder::new().spawn(move || io::copy(&mut from_us, &mut input))?;
        let (errors, kept) =
            (errors.unwrap_or_else(|| Box::new(io::empty())), process.errors.clone());
        let listener = thread::Builder::new().spawn(move || keep_end(errors, &kept))?;
        thread::Builder::new().spawn(move || {
            let exit = exit.wait();
            // What it left behind would hold the pipes open, and a call would wait for nothing.
            tree.end(GRACE);
            listener.join().ok();
            exited.send(Some(exit))
        })?;
        Ok((process, reader, writer))
    }

    /// How it ended, if it has, and the last that it wrote to stderr. Completes "it".
    pub async fn last_words(&self) -> String {
        let ending = match self.exited_within(GRACE * 5).await {
            Some(Exit { code: Some(code), .. }) => format!("exited with code {code}"),
            Some(Exit { signal: Some(signal), .. }) => format!("was ended by {signal}"),
            _ => "closed the connection".into(),
        };
        ending + &self.said()
    }

    /// Empty, or a sentence to append.
    pub fn said(&self) -> String {
        let text = String::from_utf8_lossy(&lock(&self.errors)).into_owned();
        let lines: Vec<_> = text.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        match &lines[lines.len().saturating_sub(SHOWN_ERROR_LINES)..] {
            [] => String::new(),
            last => format!(". It said: {}", last.join(" ")),
        }
    }

    /// For when its input has been closed.
    pub async fn end(mut self) {
        let tree = self.tree.clone();
        self.is_ended = self.exited_within(GRACE).await.is_some()
            || tokio::task::spawn_blocking(move || tree.end(GRACE)).await.is_ok();
    }

    async fn exited_within(&self, patience: Duration) -> Option<Exit> {
        let mut exit = self.exit.clone();
        let exit = timeout(patience, exit.wait_for(Option::is_some)).await;
        exit.ok()?.ok()?.clone()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.is_ended && self.exit.borrow().is_none() {
            self.tree.end(Duration::ZERO);
        }
    }
}

fn keep_end(mut errors: impl Read, kept: &Mutex<Vec<u8>>) {
    let mut buffer = [0; KEPT_ERROR_BYTES];
    while let Ok(count @ 1..) = errors.read(&mut buffer) {
        let mut kept = lock(kept);
        kept.extend(&buffer[..count]);
        let excess = kept.len().saturating_sub(KEPT_ERROR_BYTES);
        kept.drain(..excess);
    }
}
