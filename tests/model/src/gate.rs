//! Holding a reply back until the test lets it go.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::Duration;

use crate::lock;

const PATIENCE: Duration = Duration::from_secs(120);

/// Shut at first. Clones are the same gate.
#[derive(Clone, Debug, Default)]
pub struct Gate(Arc<(Mutex<Position>, Condvar)>);

#[derive(Debug, Default)]
struct Position {
    is_open: bool,
    is_reached: bool,
}

impl Gate {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn open(&self) {
        lock(&self.0.0).is_open = true;
        self.0.1.notify_all();
    }

    /// A reply has been sent as far as the gate.
    pub fn is_reached(&self) -> bool {
        lock(&self.0.0).is_reached
    }

    /// Blocks the thread, so an async test polls [`Self::is_reached`] instead.
    pub fn wait_until_reached(&self) {
        drop(self.0.1.wait_timeout_while(lock(&self.0.0), PATIENCE, |gate| !gate.is_reached));
        assert!(self.is_reached(), "no reply reached the gate");
    }

    pub(crate) fn is_open(&self) -> bool {
        lock(&self.0.0).is_open
    }

    pub(crate) fn pass(&self, is_stopped: &AtomicBool) {
        lock(&self.0.0).is_reached = true;
        self.0.1.notify_all();
        while !self.is_open() && !is_stopped.load(Ordering::SeqCst) {
            let a_while = Duration::from_millis(200);
            drop(self.0.1.wait_timeout_while(lock(&self.0.0), a_while, |gate| !gate.is_open));
        }
    }
}
