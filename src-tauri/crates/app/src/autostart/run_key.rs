//! A value of the user's Run key.

use std::io;
use std::path::PathBuf;

use windows_registry::CURRENT_USER;

use crate::Surroundings;

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";
/// Task Manager switches an entry off here, by making its first byte odd.
const APPROVED: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run";
const NAME: &str = "Muster";

pub fn program(_: &Surroundings) -> Option<PathBuf> {
    let line = CURRENT_USER.open(RUN).ok()?.get_string(NAME).ok()?;
    let approval = CURRENT_USER.open(APPROVED).and_then(|key| key.get_value(NAME));
    let is_off = approval.is_ok_and(|bytes| bytes.first().is_some_and(|byte| byte % 2 == 1));
    line.split('"').nth(1).filter(|_| !is_off).map(PathBuf::from)
}

pub fn register(_: &Surroundings, command: &[String]) -> io::Result<()> {
    // A path holds no quote, but a last backslash would escape the closing one.
    let quoted =
        |word: &String| format!("\"{word}{}\"", if word.ends_with('\\') { "\\" } else { "" });
    let line = command.iter().map(quoted).collect::<Vec<_>>().join(" ");
    CURRENT_USER
        .create(RUN)
        .and_then(|key| key.set_string(NAME, line))
        .map_err(io::Error::other)?;
    remove(APPROVED)
}

pub fn unregister(_: &Surroundings) -> io::Result<()> {
    remove(RUN).and_then(|()| remove(APPROVED))
}

fn remove(path: &str) -> io::Result<()> {
    if CURRENT_USER.open(path).and_then(|key| key.get_type(NAME)).is_err() {
        return Ok(());
    }
    CURRENT_USER.create(path).and_then(|key| key.remove_value(NAME)).map_err(io::Error::other)
}
