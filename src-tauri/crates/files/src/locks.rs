//! Taking locks: a file's between processes, and a mutex between threads.

use std::fs::TryLockError;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Whether an attempt on a file's lock got it. Finding it taken is no error.
pub fn acquired(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// Ignores poisoning, so that one thread's panic does not spread to all that share a value with it.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
