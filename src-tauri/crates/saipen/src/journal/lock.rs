//! The OS lock that every journaled writer takes.
//!
//! `File::try_lock` is `flock` on POSIX, as in the protocol's engine. On Windows it is `LockFileEx`
//! on a range from offset 0, which covers the one byte that the engine locks.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::LOCKS;
use super::disk::{failed, inside};
use crate::write::{Code, Refusal};

pub(super) struct Lock(File);

impl Lock {
    pub fn take(root: &Path, patience: Duration) -> Result<Self, Refusal> {
        fs::create_dir_all(inside(root, LOCKS)?).map_err(failed("create", LOCKS))?;
        let start = Instant::now();
        let wait_for = |name: &str| {
            let path = format!("{LOCKS}/{name}");
            Self::wait(&inside(root, &path)?, start, patience).map_err(failed("lock", &path))
        };
        // Whoever holds this one is next, so a busy writer cannot take turn after turn.
        let _next_in_line = wait_for("muster-queue.lock")?;
        wait_for("core.lock")?.ok_or_else(|| {
            Code::WriterBusy.because("Another program is writing to this project. Try again.")
        })
    }

    fn wait(path: &Path, start: Instant, patience: Duration) -> io::Result<Option<Self>> {
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Self(file))),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(None),
                // The longer a writer has waited, the more often it asks.
                Err(TryLockError::WouldBlock) => {
                    sleep(Duration::from_millis(if start.elapsed() < patience / 8 {
                        3
                    } else {
                        1
                    }));
                }
            }
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough: a child that another thread is spawning shares the descriptor.
        self.0.unlock().ok();
    }
}
