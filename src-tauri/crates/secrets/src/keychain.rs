//! The system's keychain: Keychain Services, the Credential Manager or the Secret Service.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use keyring::Entry;

const SERVICE: &str = "muster";
/// Long enough to type a password into the keychain's own prompt.
const PATIENCE: Duration = Duration::from_secs(45);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Error {
    /// This system has none, as on most servers.
    Absent(String),
    NoAnswer,
    Failed(String),
}

impl std::fmt::Display for Error {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Absent(cause) => write!(out, "there is no keychain here ({cause})"),
            Self::NoAnswer => write!(
                out,
                "the keychain did not answer in {} s; it may be waiting to be unlocked",
                PATIENCE.as_secs()
            ),
            Self::Failed(cause) => write!(out, "the keychain refused: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

pub fn get(account: &str) -> Result<Option<String>, Error> {
    with_entry(account, |entry| unless_missing(entry.get_password()))
}

pub fn set(account: &str, secret: &str) -> Result<(), Error> {
    let secret = secret.to_owned();
    with_entry(account, move |entry| entry.set_password(&secret))
}

/// Gives whether there was anything to delete.
pub fn delete(account: &str) -> Result<bool, Error> {
    with_entry(account, |entry| Ok(unless_missing(entry.delete_credential())?.is_some()))
}

/// The Secret Service is on the session's bus. An environment that names no session gets no
/// keychain, or a program started with a cleared one would still find the user's.
pub fn check_session(is_set: impl Fn(&str) -> bool) -> Result<(), Error> {
    let needs_bus = cfg!(all(unix, not(target_os = "macos")));
    if needs_bus && !is_set("DBUS_SESSION_BUS_ADDRESS") && !is_set("XDG_RUNTIME_DIR") {
        return Err(Error::Absent("no desktop session is running".into()));
    }
    Ok(())
}

fn unless_missing<T>(result: keyring::Result<T>) -> keyring::Result<Option<T>> {
    match result {
        Err(keyring::Error::NoEntry) => Ok(None),
        other => other.map(Some),
    }
}

fn with_entry<T: Send + 'static>(
    account: &str,
    work: impl FnOnce(Entry) -> keyring::Result<T> + Send + 'static,
) -> Result<T, Error> {
    check_session(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()))?;
    let account = account.to_owned();
    within(PATIENCE, move || {
        Entry::store_status().as_ref().map_err(|error| Error::Absent(cause(error)))?;
        Entry::new(SERVICE, &account).and_then(work).map_err(|error| Error::Failed(cause(&error)))
    })
}

fn cause(error: &keyring::Error) -> String {
    match std::error::Error::source(error).unwrap_or(error).to_string() {
        cause if cause.contains("DBus.Error.ServiceUnknown") => {
            "no Secret Service, such as GNOME Keyring or KWallet, is running".into()
        }
        cause => cause,
    }
}

/// A call into the keychain cannot be interrupted, so one that hangs is left behind.
fn within<T: Send + 'static>(
    patience: Duration,
    work: impl FnOnce() -> Result<T, Error> + Send + 'static,
) -> Result<T, Error> {
    let (sender, receiver) = mpsc::channel();
    thread::Builder::new()
        .name("keychain".into())
        .spawn(move || drop(sender.send(work())))
        .map_err(|error| Error::Failed(error.to_string()))?;
    receiver.recv_timeout(patience).unwrap_or(Err(Error::NoAnswer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keychain_that_never_answers_is_given_up() {
        let (_held, never) = mpsc::channel::<()>();
        let outcome = within(Duration::from_millis(1), move || Ok(never.recv()));
        assert_eq!(outcome, Err(Error::NoAnswer));
    }
}
