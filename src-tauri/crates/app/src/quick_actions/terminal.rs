//! Opening a terminal emulator in a project, with something to run first.

use std::path::Path;

use super::launch::{detect, split_setting, words_of};
use crate::{App, Result};

const SETTING: &str = "terminal_command";
/// Stands in `terminal_command` for the program to run and its arguments.
const PLACEHOLDER: &str = "{command}";

/// On Windows the command travels in this, because cmd does not undo the quoting of an argument.
const LINE_VARIABLE: &str = "MUSTER_COMMAND";

/// In order of preference, each with what goes before the program that it should run.
const TERMINALS: [(&str, &[&str]); 15] = [
    ("x-terminal-emulator", &["-e"]),
    ("xdg-terminal-exec", &[]),
    ("ptyxis", &["--"]),
    ("gnome-terminal", &["--"]),
    ("kgx", &["--"]),
    ("konsole", &["-e"]),
    ("xfce4-terminal", &["-x"]),
    ("mate-terminal", &["-x"]),
    ("terminator", &["-x"]),
    ("kitty", &[]),
    ("alacritty", &["-e"]),
    ("wezterm", &["start", "--"]),
    ("ghostty", &["-e"]),
    ("foot", &[]),
    ("xterm", &["-e"]),
];

/// The folder and the command arrive as arguments, so the shell never parses them. Some terminals
/// ignore the folder that they are started in. The trap keeps Ctrl+C from closing the window.
const SCRIPT: &str = r#"trap : INT; cd "$1" && shift && "$@"; exec "${SHELL:-/bin/sh}""#;

const APPLE_SCRIPT: &str = "on run words_given
tell application \"Terminal\"
activate
do script (item 1 of words_given)
end tell
end run";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Task {
    Prompt,
    /// A program and its arguments.
    Program(Vec<String>),
    /// Only ever from the user's settings.
    ShellLine(String),
}

impl App {
    pub(super) fn in_terminal(&self, root: &Path, task: &Task) -> Result<()> {
        let environment = self.child_environment();
        let chosen = match self.settings().terminal_command {
            Some(line) => Some(words_of(SETTING, &line)?),
            None => (environment.get("TERMINAL").and_then(split_setting))
                .filter(|words| environment.find(&words[0]).is_ok()),
        };
        let inner = shell_words(root, task);
        let words = match chosen {
            Some(terminal) => wrapped(terminal, inner),
            // `start` opens the user's default: Windows Terminal, or the console.
            // The caret keeps this first cmd from expanding the variable. By a bare name it would
            // look for the second in the project first.
            None if cfg!(windows) => {
                let cmd = environment.get("ComSpec").unwrap_or("cmd");
                owned(&[cmd, "/C", "start", "", cmd, "/K", &format!("%{LINE_VARIABLE}^%")])
            }
            None if cfg!(target_os = "macos") => {
                let line = shlex::try_join(inner.iter().map(String::as_str)).unwrap_or_default();
                owned(&["osascript", "-e", APPLE_SCRIPT, &line])
            }
            None => {
                let names = TERMINALS.map(|(name, _)| name);
                wrapped(vec![detect(&environment, "terminal", SETTING, &names)?], inner)
            }
        };
        let mut terminal = self.program(&environment, SETTING, &words[0])?;
        terminal.args(&words[1..]);
        if cfg!(windows) {
            // cmd does not start in a share, and would run the task in the Windows folder.
            let entry = match root.to_string_lossy() {
                share if share.starts_with(r"\\") => format!("pushd \"{share}\" && "),
                _ => String::new(),
            };
            terminal.env(LINE_VARIABLE, entry + &task.line());
        }
        self.start_detached(terminal, root)
    }
}

impl Task {
    fn line(&self) -> String {
        match self {
            Self::Prompt => "cd .".into(),
            Self::Program(words) => words.join(" "),
            Self::ShellLine(line) => line.clone(),
        }
    }
}

/// What the terminal should run.
fn shell_words(root: &Path, task: &Task) -> Vec<String> {
    if cfg!(windows) {
        return owned(&["cmd", "/K", &format!("%{LINE_VARIABLE}%")]);
    }
    let task = match task {
        Task::Prompt => Vec::new(),
        Task::Program(words) => words.clone(),
        Task::ShellLine(line) => owned(&["/bin/sh", "-c", line]),
    };
    [owned(&["/bin/sh", "-c", SCRIPT, "sh", &root.to_string_lossy()]), task].concat()
}

fn wrapped(mut terminal: Vec<String>, inner: Vec<String>) -> Vec<String> {
    if let Some(at) = terminal.iter().position(|word| word == PLACEHOLDER) {
        terminal.splice(at..=at, inner);
        return terminal;
    }
    let name = Path::new(&terminal[0]).file_stem().unwrap_or_default();
    let usual: &[&str] = if name == "wt" { &["-d", "."] } else { &["-e"] };
    let flags = TERMINALS.iter().find(|(known, _)| name == *known).map_or(usual, |known| known.1);
    let has_flag = terminal.last().is_some_and(|last| ["-e", "-x", "--"].contains(&last.as_str()));
    [terminal, owned(if has_flag { &[] } else { flags }), inner].concat()
}

fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|word| (*word).to_owned()).collect()
}
