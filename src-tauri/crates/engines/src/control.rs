//! Reaching a run from another process, through a socket that only the user can open.
//!
//! A connection carries one request as a line of JSON, and then its reply or a run's updates.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{fs, io, thread};

use muster_process::socket::{self, Messages, Stream, prelude::*, read_message, write_message};
use serde::{Deserialize, Serialize};

use crate::driver::Input;
use crate::live::ENDED;
use crate::{History, Live, Update};

const ADDRESS: &str = "address";
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
#[serde(tag = "request", rename_all = "snake_case")]
enum Request {
    Stop { reason: String },
    Give { input: Input },
    Follow,
}

/// Serves until it is dropped.
pub(crate) struct Server {
    folder: PathBuf,
    address: String,
    closed: Arc<AtomicBool>,
}

impl Server {
    pub fn start(folder: &Path, live: Live) -> io::Result<Self> {
        socket::create_private_folder(folder)?;
        let (listener, address) = socket::listen(folder)?;
        fs::write(folder.join(ADDRESS), &address)?;
        let server = Self { folder: folder.to_owned(), address, closed: Arc::default() };
        let closed = server.closed.clone();
        thread::spawn(move || {
            for stream in listener.incoming().take_while(|_| !closed.load(Ordering::SeqCst)) {
                let live = live.clone();
                match stream {
                    Ok(stream) => drop(thread::spawn(move || answer(&stream, &live))),
                    Err(_) => thread::sleep(Duration::from_millis(20)),
                }
            }
        });
        Ok(server)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.closed.store(true, Ordering::SeqCst);
        socket::wake(&self.address);
        clear_away(&self.folder);
    }
}

pub(crate) fn clear_away(folder: &Path) {
    if let Ok(address) = fs::read_to_string(folder.join(ADDRESS)) {
        socket::remove(&address);
        fs::remove_file(folder.join(ADDRESS)).ok();
        if Path::new(&address).parent() == Some(folder) {
            fs::remove_file(address).ok();
        }
    }
}

fn answer(stream: &Stream, live: &Live) -> io::Result<()> {
    let reply = match read_message(stream) {
        Ok(Request::Follow) => {
            return live.follow(|update| write_message(stream, update)).map(drop);
        }
        Ok(Request::Give { input }) => live.give_from_elsewhere(input),
        Ok(Request::Stop { reason }) => {
            live.stop(&reason);
            live.wait();
            Ok(())
        }
        Err(error) => Err(format!("the run's owner cannot read the request: {error}")),
    };
    write_message(stream, &reply)
}

/// A run that another process owns.
pub struct Remote {
    folder: PathBuf,
}

impl History {
    pub fn remote(&self, id: &str) -> Remote {
        Remote { folder: self.folder(id) }
    }
}

impl Remote {
    /// Returns once the run has ended.
    pub fn stop(&self, reason: &str) -> Result<(), String> {
        self.ask(Request::Stop { reason: reason.to_owned() })
    }

    pub fn give(&self, input: Input) -> Result<(), String> {
        self.ask(Request::Give { input })
    }

    /// Returns when the run or its owner has ended. The history says which.
    pub fn follow(&self, mut take: impl FnMut(Update)) {
        let Ok(stream) = connect(&self.folder, &Request::Follow) else { return };
        let mut updates = Messages::new(&stream);
        while let Ok(Some(update)) = updates.next() {
            take(update);
        }
    }

    fn ask(&self, request: Request) -> Result<(), String> {
        // Named pipes have no timeouts, so the waiting is done on a thread that can be left behind.
        let (folder, (sender, reply)) = (self.folder.clone(), mpsc::channel());
        thread::spawn(move || {
            sender.send(connect(&folder, &request).and_then(|stream| read_message(&stream)))
        });
        match reply.recv_timeout(PATIENCE) {
            Ok(Ok(reply)) => reply,
            Ok(Err(error)) if error.kind() == io::ErrorKind::NotFound => Err(ENDED.into()),
            Ok(Err(error)) => Err(format!("the run's owner cannot be reached: {error}")),
            Err(_) => {
                Err("the run's owner does not answer; is it suspended in its terminal?".into())
            }
        }
    }
}

fn connect(folder: &Path, request: &Request) -> io::Result<Stream> {
    let stream = socket::connect(&fs::read_to_string(folder.join(ADDRESS))?)?;
    write_message(&stream, request)?;
    Ok(stream)
}
