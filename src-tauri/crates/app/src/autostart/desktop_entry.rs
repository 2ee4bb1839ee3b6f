//! An entry in the XDG autostart folder.

use std::io;
use std::path::PathBuf;

use super::entry_file;
use crate::Surroundings;

/// How KDE and GNOME switch an entry off.
const SWITCHED_OFF: [(&str, &str); 2] =
    [("Hidden", "true"), ("X-GNOME-Autostart-enabled", "false")];

pub fn program(surroundings: &Surroundings) -> Option<PathBuf> {
    let text = muster_files::read_file(&path(surroundings)?).ok()?.text;
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let pairs: Vec<_> = pairs.map(|(key, value)| (key.trim(), value.trim())).collect();
    let (_, program) = pairs.iter().find(|(key, _)| *key == "TryExec")?;
    let is_on = !pairs.iter().any(|pair| SWITCHED_OFF.contains(pair));
    is_on.then(|| program.replace(r"\\", r"\").into())
}

pub fn register(surroundings: &Surroundings, command: &[String]) -> io::Result<()> {
    let words: Vec<String> = command.iter().map(|word| quoted(word)).collect();
    let [program, line] = [&command[0], &words.join(" ")].map(|it| it.replace('\\', r"\\"));
    let text = format!(
        "[Desktop Entry]\nType=Application\nName=Muster\nIcon=muster\nTryExec={program}\n\
         Exec={line}\nTerminal=false\n"
    );
    entry_file::write(path(surroundings), &text)
}

pub fn unregister(surroundings: &Surroundings) -> io::Result<()> {
    entry_file::remove(path(surroundings))
}

fn quoted(word: &str) -> String {
    let escaped = word.chars().map(|letter| match letter {
        '"' | '`' | '$' | '\\' => format!("\\{letter}"),
        '%' => "%%".into(),
        _ => letter.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn path(surroundings: &Surroundings) -> Option<PathBuf> {
    let set = surroundings.variable("XDG_CONFIG_HOME").map(PathBuf::from);
    let usual = || Some(surroundings.home.as_ref()?.join(".config"));
    Some(set.filter(|folder| folder.is_absolute()).or_else(usual)?.join("autostart/muster.desktop"))
}
