//! Being asked to end.

/// Calls `handler`, on a thread of its own, at each interrupt, termination or hang-up. A hang-up
/// that `nohup` has turned off stays off.
pub fn on_termination(handler: impl FnMut() + Send + 'static) -> Result<(), ctrlc::Error> {
    let was_ignored = ignore_hang_up();
    ctrlc::set_handler(handler)?;
    if was_ignored {
        ignore_hang_up();
    }
    Ok(())
}

/// Gives whether it was ignored before.
#[cfg(unix)]
#[allow(unsafe_code)]
fn ignore_hang_up() -> bool {
    // SAFETY: ignoring a signal installs no code.
    unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) == libc::SIG_IGN }
}

#[cfg(not(unix))]
fn ignore_hang_up() -> bool {
    false
}
