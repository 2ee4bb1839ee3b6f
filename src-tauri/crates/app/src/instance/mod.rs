//! One window per data folder.
//!
//! The first process holds an OS lock on a file in the data folder, listens on a socket that only
//! the user can open, and writes that socket's address beside the lock. Other processes need only
//! the data folder to reach it, whatever their environment. The lock alone says whether an
//! instance is running, so nothing that a crash leaves behind matters.

#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use muster_files::acquired;
use muster_process::socket::{self, Listener, prelude::*, read_message, write_message};
use serde::{Deserialize, Serialize};

/// Long enough for an instance that has just started to create its window.
const PATIENCE: Duration = Duration::from_secs(15);
const NEWS_PATIENCE: Duration = Duration::from_secs(3);
const DYING_TIME: Duration = Duration::from_secs(2);
const RETRY_PAUSE: Duration = Duration::from_millis(20);

/// What another process asks of the running window. One line of JSON on the wire.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "request", rename_all = "snake_case")]
pub enum Request {
    /// Show and focus the window, and open these absolute paths.
    Show { paths: Vec<PathBuf> },
    /// Hide the window if it is showing, and show it otherwise.
    Toggle,
    /// The history has news of this run.
    RunChanged { id: String },
}

/// A handler's verdict. The error is a message for the person who asked.
pub type Reply = Result<(), String>;

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    #[error("Muster is not running")]
    NotRunning,
    #[error("Muster is running but does not answer; end the muster-desktop process and try again")]
    NoAnswer,
    #[error("{0}")]
    Refused(String),
    #[error("cannot reach the running Muster: {0}")]
    Io(#[from] io::Error),
}

/// The right to be the data folder's one instance. Dropping it gives that up.
pub struct Primary {
    address: String,
    listener: Arc<Listener>,
    closed: Arc<AtomicBool>,
    _lock: File,
}

/// Becomes the instance for `data_dir`, or returns `None` if another process already is.
pub fn claim(data_dir: &Path) -> io::Result<Option<Primary>> {
    let folder = folder(data_dir);
    socket::create_private_folder(&folder)?;
    let lock = File::options().create(true).append(true).read(true).open(folder.join("lock"))?;
    while !acquired(lock.try_lock())? {
        // `is_running` holds a shared lock for a moment, which must not pass for an instance.
        if is_running(data_dir)? {
            return Ok(None);
        }
        thread::sleep(RETRY_PAUSE);
    }
    let record = folder.join("address");
    // An address that still answers was copied here with another data folder, and is in use.
    if let Ok(stale) = fs::read_to_string(&record)
        && socket::connect(&stale).is_err()
    {
        socket::remove(&stale);
    }
    let (listener, address) = socket::listen(&folder)?;
    fs::write(&record, &address)?;
    Ok(Some(Primary { address, listener: Arc::new(listener), closed: Arc::default(), _lock: lock }))
}

/// Becomes the instance, or else delivers `request` to it and returns `None`.
pub fn claim_or_send(data_dir: &Path, request: &Request) -> Result<Option<Primary>, SendError> {
    loop {
        if let Some(primary) = claim(data_dir)? {
            return Ok(Some(primary));
        }
        match send(data_dir, request) {
            // It quit in between, so the place is free again.
            Err(SendError::NotRunning) => {}
            outcome => return outcome.map(|()| None),
        }
    }
}

/// Whether some process is the instance for `data_dir`.
pub fn is_running(data_dir: &Path) -> io::Result<bool> {
    match File::open(folder(data_dir).join("lock")) {
        Ok(lock) => Ok(!acquired(lock.try_lock_shared())?),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
        Err(error) => Err(error),
    }
}

/// Delivers `request` and waits until the instance has carried it out.
pub fn send(data_dir: &Path, request: &Request) -> Result<(), SendError> {
    send_within(data_dir, request, PATIENCE)
}

/// For news that the instance, if there is one, can do without.
pub fn tell(data_dir: &Path, request: &Request) {
    send_within(data_dir, request, NEWS_PATIENCE).ok();
}

fn send_within(data_dir: &Path, request: &Request, patience: Duration) -> Result<(), SendError> {
    let deadline = Instant::now() + patience;
    let (data_dir, request) = (data_dir.to_owned(), request.clone());
    // Named pipes have no timeouts, so the waiting is done on a thread that can be left behind.
    let (sender, outcome) = mpsc::channel();
    thread::spawn(move || sender.send(exchange(&data_dir, &request, deadline)));
    outcome.recv_timeout(patience).unwrap_or(Err(SendError::NoAnswer))
}

fn exchange(data_dir: &Path, request: &Request, deadline: Instant) -> Result<(), SendError> {
    let record = folder(data_dir).join("address");
    let stream = loop {
        if !is_running(data_dir)? {
            return Err(SendError::NotRunning);
        }
        // An instance that is starting holds the lock a moment before it listens.
        match fs::read_to_string(&record).and_then(|address| socket::connect(&address)) {
            Ok(stream) => break stream,
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                return Err(error.into());
            }
            Err(_) if Instant::now() >= deadline => return Err(SendError::NoAnswer),
            Err(_) => thread::sleep(RETRY_PAUSE),
        }
    };
    match write_message(&stream, request).and_then(|()| read_message::<Reply>(&stream)) {
        Ok(reply) => reply.map_err(SendError::Refused),
        Err(_) if has_ended(data_dir)? => Err(SendError::NotRunning),
        Err(error) => Err(error.into()),
    }
}

/// A process that is dying may lose its socket a moment before its lock.
fn has_ended(data_dir: &Path) -> io::Result<bool> {
    let deadline = Instant::now() + DYING_TIME;
    while is_running(data_dir)? {
        if Instant::now() >= deadline {
            return Ok(false);
        }
        thread::sleep(RETRY_PAUSE);
    }
    Ok(true)
}

impl Primary {
    /// Answers requests in the background until `self` is dropped. Those sent since `claim` wait
    /// for this call. The sender hears nothing until `handler` returns.
    pub fn serve(&self, handler: impl Fn(Request) -> Reply + Send + Sync + 'static) {
        let (listener, closed, handler) =
            (self.listener.clone(), self.closed.clone(), Arc::new(handler));
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !closed.load(Ordering::SeqCst)) {
                let Ok(stream) = stream else {
                    thread::sleep(RETRY_PAUSE);
                    continue;
                };
                // A thread each, so that a caller who says nothing holds up nobody else.
                let handler = handler.clone();
                thread::spawn(move || {
                    let reply = read_message(&stream)
                        .map_err(|error| {
                            format!("the running Muster cannot read the request: {error}")
                        })
                        .and_then(&*handler);
                    write_message(&stream, &reply)
                });
            }
        });
    }
}

impl Drop for Primary {
    fn drop(&mut self) {
        self.closed.store(true, Ordering::SeqCst);
        socket::wake(&self.address);
        socket::remove(&self.address);
    }
}

fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("instance")
}
