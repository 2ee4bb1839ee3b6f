use std::thread::sleep;
use std::time::{Duration, Instant};

/// Generous, because it only decides how soon a failure is reported on a busy machine.
pub(crate) const PATIENCE: Duration = Duration::from_secs(45);

/// Waits until `condition` holds. `what` completes "timed out waiting for …".
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    wait_for(what, || condition().then_some(()));
}

/// Waits until `probe` gives a value.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    match retry(|| probe().ok_or(())) {
        Ok(value) => value,
        Err(()) => panic!("timed out waiting for {what}"),
    }
}

/// The first success, or the last error once patience runs out.
pub(crate) fn retry<T, E>(mut attempt: impl FnMut() -> Result<T, E>) -> Result<T, E> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match attempt() {
            Err(_) if Instant::now() < deadline => sleep(Duration::from_millis(25)),
            outcome => return outcome,
        }
    }
}
