//! Other programs: the environment that they get, starting them, and ending all that they started.

mod bounded;
mod environment;
pub mod escapes;
mod exit;
mod hiding;
mod signals;
pub mod socket;
mod start;
mod tree;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use bounded::{Ended, Stopped, run_followed, run_to_end};
pub use environment::{Environment, NotFound};
pub use exit::{Exit, Waiter};
pub use hiding::hide_variable;
pub use signals::on_termination;
pub use start::{Program, Started, Wiring, runs_as_batch};
pub use tree::{Load, Tree, end_marked};

/// Every process of a run inherits this variable, which is how an orphan is recognised.
const MARK_VARIABLE: &str = "MUSTER_RUN";
/// The same for one step of a run, which can be ended alone.
const STEP_VARIABLE: &str = "MUSTER_STEP";
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
