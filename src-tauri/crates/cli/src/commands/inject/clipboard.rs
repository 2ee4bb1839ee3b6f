//! Copying text with the desktop's own program, since `muster` links no GUI library.

use std::io::Write;
use std::process::Stdio;

use muster_app::App;
use muster_process::Environment;

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip", &[]),
];

/// Gives whether one of them took it.
pub fn copy(app: &App, text: &str) -> bool {
    let environment = Environment::inherited(&app.surroundings().variables);
    let attempt = |(name, arguments): (&str, &[&str])| {
        let mut command = environment.command(environment.find(name).ok()?);
        // Some stay behind to serve the clipboard, and would hold our pipes open.
        command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let mut child = command.spawn().ok()?;
        let bytes = match name {
            // It reads anything else in the console's code page.
            "clip" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            _ => text.as_bytes().to_vec(),
        };
        let is_written =
            child.stdin.take().is_some_and(|mut input| input.write_all(&bytes).is_ok());
        Some(child.wait().ok()?.success() && is_written)
    };
    PROGRAMS.into_iter().any(|program| attempt(program) == Some(true))
}
