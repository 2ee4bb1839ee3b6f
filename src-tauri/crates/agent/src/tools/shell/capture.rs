//! Keeping the start and the end of a stream, in bounded memory however much is written.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};
use std::sync::{Arc, Mutex};
use std::thread;

use muster_files::lock;
use tokio::sync::oneshot;
use tokio::time::{Instant, timeout_at};

pub(super) struct Capture {
    kept: Arc<Mutex<Ends>>,
    closed: oneshot::Receiver<()>,
}

#[derive(Default)]
pub(in crate::tools) struct Ends {
    /// How much each end may hold.
    half: usize,
    head: Vec<u8>,
    tail: VecDeque<u8>,
    dropped: u64,
}

impl Capture {
    /// The pipe is drained to its end, so that the program is never held up in mid-write.
    pub fn start(mut pipe: Box<dyn Read + Send>, kept_bytes: usize) -> io::Result<Self> {
        let kept = Arc::new(Mutex::new(Ends::new(kept_bytes)));
        let (shared, (sender, closed)) = (kept.clone(), oneshot::channel());
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 16 * 1024];
            loop {
                match pipe.read(&mut chunk) {
                    Ok(count @ 1..) => {
                        lock(&shared).push(&chunk[..count]);
                    }
                    Err(error) if error.kind() == ErrorKind::Interrupted => {}
                    _ => return sender.send(()),
                }
            }
        })?;
        Ok(Self { kept, closed })
    }

    /// A daemon may hold the pipe open for good, so this waits only until `deadline`.
    pub async fn finish(self, deadline: Instant) -> String {
        timeout_at(deadline, self.closed).await.ok();
        let mut kept = lock(&self.kept);
        std::mem::take(&mut *kept).into_text()
    }
}

impl Ends {
    pub fn new(kept_bytes: usize) -> Self {
        Self { half: kept_bytes / 2, ..Self::default() }
    }

    pub fn push(&mut self, bytes: &[u8]) {
        let (start, rest) = bytes.split_at(bytes.len().min(self.half - self.head.len()));
        self.head.extend(start);
        self.tail.extend(rest);
        let excess = self.tail.len().saturating_sub(self.half);
        self.tail.drain(..excess);
        self.dropped += excess as u64;
    }

    pub fn into_text(self) -> String {
        let mut bytes = self.head;
        if self.dropped > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", self.dropped).bytes());
        }
        bytes.extend(self.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
