//! A launch agent of the user's.

use std::io;
use std::path::PathBuf;

use super::entry_file;
use crate::Surroundings;

const LABEL: &str = "app.muster.desktop";

pub fn program(surroundings: &Surroundings) -> Option<PathBuf> {
    let agent = plist::Value::from_file(path(surroundings)?).ok()?.into_dictionary()?;
    Some(agent.get("ProgramArguments")?.as_array()?.first()?.as_string()?.into())
}

pub fn register(surroundings: &Surroundings, command: &[String]) -> io::Result<()> {
    let agent = serde_json::json!({"Label": LABEL, "ProgramArguments": command, "RunAtLoad": true});
    let mut text = Vec::new();
    plist::to_writer_xml(&mut text, &agent).map_err(io::Error::other)?;
    entry_file::write(path(surroundings), &String::from_utf8_lossy(&text))
}

pub fn unregister(surroundings: &Surroundings) -> io::Result<()> {
    entry_file::remove(path(surroundings))
}

fn path(surroundings: &Surroundings) -> Option<PathBuf> {
    Some(surroundings.home.as_ref()?.join(format!("Library/LaunchAgents/{LABEL}.plist")))
}
