//! The places where a write is more than an edit.

use std::path::Path;

use crate::permissions::Category;
use crate::tools::boundary::{Boundary, Place};

/// What is in these folders, and this file, decides what runs, and what is allowed.
const POWERFUL_NAMES: [&str; 4] = [".git", ".claude", ".drover", ".mcp.json"];
/// If one of these is a link, what it leads to is as powerful as it is.
const POWERFUL_PATHS: [&str; 10] = [
    ".git",
    ".git/config",
    ".git/hooks",
    ".claude",
    ".claude/settings.json",
    ".claude/settings.local.json",
    ".claude/permissions.json",
    ".drover",
    ".drover/commands",
    ".mcp.json",
];

const BY_MUSTER: &str = "Muster keeps it up to date by itself";
/// In `.saipen`, each with what to do instead.
const PROTOCOL_FILES: [(&str, &str); 8] = [
    ("STATE.md", "Use saipen_phase, or saipen_wait to ask the owner"),
    ("BOARD.md", "Use saipen_ticket"),
    ("LOG.md", "Use saipen_checkpoint"),
    ("logs", "A sealed log never changes. Use saipen_checkpoint for a new event"),
    ("recovery", BY_MUSTER),
    ("locks", BY_MUSTER),
    ("IDENTITY.md", BY_MUSTER),
    ("MANIFEST.json", "It belongs to the protocol's installer"),
];

/// `asked` is the path as the model gave it, and `place` is where it leads.
pub(super) fn judge(boundary: &Boundary, asked: &str, place: &Place) -> Result<Category, String> {
    let real = names(place.relative());
    let lies_under = |path: &Path| {
        let guarded = boundary.resolve(path).ok().filter(|guarded| !guarded.is_root());
        guarded.is_some_and(|guarded| real.starts_with(&names(guarded.relative())))
    };
    let asked = Path::new(asked);
    let asked = names(asked.strip_prefix(boundary.root()).unwrap_or(asked));
    for (file, instead) in PROTOCOL_FILES {
        let ending = [".saipen".to_owned(), file.to_lowercase()];
        if real.windows(2).any(|pair| pair == ending)
            || lies_under(&Path::new(".saipen").join(file))
        {
            return Err(format!(
                "{place} is one of SAIPEN's own files, which are written only through its journal. {instead}."
            ));
        }
    }
    let is_powerful = real.iter().chain(&asked).any(|name| POWERFUL_NAMES.contains(&&**name))
        || POWERFUL_PATHS.iter().any(|path| lies_under(Path::new(path)))
        || muster_git::git_dir(boundary.root()).is_some_and(|folder| lies_under(&folder));
    Ok(if is_powerful { Category::Dangerous } else { Category::Write })
}

fn names(path: &Path) -> Vec<String> {
    path.iter().map(|name| folded(&name.to_string_lossy())).collect()
}

/// One spelling for all the names that some file system takes for the same. That is done on every
/// system, since a disk from any of them can be mounted anywhere.
fn folded(name: &str) -> String {
    // HFS+ skips these.
    let is_invisible = |c: char| matches!(c, '\u{200C}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{206A}'..='\u{206F}' | '\u{FEFF}');
    let name = name.replace(is_invisible, "").to_uppercase().to_lowercase();
    // Windows drops a stream's name and final dots and spaces, and knows `.git` as `GIT~1` too.
    let name = name.split(':').next().unwrap_or_default().trim_end_matches(['.', ' ']);
    match name.split_once('~') {
        Some((stem, number)) if number.parse::<u8>().is_ok() => format!(".{stem}"),
        _ => name.to_owned(),
    }
}
