//! The instruction files that join the system prompt, outermost first.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use globset::{Glob, GlobSet};
use muster_files::{ReadError, canonical, read_file};

use super::folders;
use crate::Host;

const NAMES: [&str; 4] = ["CLAUDE.md", "AGENTS.md", ".drover.md", "CLAUDE.local.md"];
/// The user's file has a cap of its own, so that no project can crowd it out.
const MAX_USER_BYTES: usize = 64 * 1024;
const MAX_NAMED_OMISSIONS: usize = 20;

#[derive(Clone)]
pub(super) struct Caps {
    pub max_bytes: usize,
    pub max_files: usize,
    pub ignored: Vec<Glob>,
}

pub(super) fn collect(host: &Host, caps: &Caps, warnings: &mut Vec<String>) -> String {
    let mut joined = Joined::default();
    if let Some(path) = host.home.as_ref().map(|home| home.join(".claude").join("CLAUDE.md")) {
        joined.add("~/.claude/CLAUDE.md", &path, MAX_USER_BYTES);
    }
    let top = project_root(host);
    let ignored = GlobSet::new(&caps.ignored).unwrap_or_default();
    let below = folders::search(top, &host.root, &NAMES, &ignored);
    let (mut bytes_left, mut files_left) = (caps.max_bytes, caps.max_files);
    let mut omitted = Vec::new();
    for path in at_or_above(top, &host.root).into_iter().chain(below.files) {
        let Ok(target) = canonical(&path) else { continue };
        let is_ignored = path.strip_prefix(top).is_ok_and(|path| ignored.is_match(path));
        if is_ignored || !is_inside(top, &target) || joined.targets.contains(&target) {
            continue;
        }
        let label = relative(&path, &host.root);
        if bytes_left == 0 || files_left == 0 {
            joined.targets.insert(target);
            omitted.push(label);
        } else if let Some(bytes) = joined.add(&label, &target, bytes_left) {
            (bytes_left, files_left) = (bytes_left.saturating_sub(bytes), files_left - 1);
        }
    }
    if !omitted.is_empty() {
        let count = omitted.len();
        omitted.truncate(MAX_NAMED_OMISSIONS);
        let names = omitted.join(", ");
        joined.parts.push(format!("[Truncated: {count} more left out for size, such as {names}]"));
    }
    if below.is_partial {
        joined.parts.push(
            "[Truncated: the project is too large to search whole. Deep folders may hold a CLAUDE.md or AGENTS.md of their own.]".into(),
        );
    }
    warnings.append(&mut joined.warnings);
    joined.parts.join("\n\n")
}

#[derive(Default)]
struct Joined {
    parts: Vec<String>,
    targets: HashSet<PathBuf>,
    texts: HashSet<String>,
    warnings: Vec<String>,
}

impl Joined {
    /// Gives the size of the file's text, unless it had nothing new to say.
    fn add(&mut self, label: &str, path: &Path, max_bytes: usize) -> Option<usize> {
        self.targets.extend(canonical(path));
        // A few wrong letters do less harm than missing instructions.
        let (text, fault) = match read_file(path).map(|file| file.text) {
            Ok(text) if text.looks_binary() => {
                let advice = text.doubt().map(|doubt| format!(": {doubt}")).unwrap_or_default();
                ("[This file is not text.]".into(), Some(format!("is left out{advice}")))
            }
            Ok(text) => (
                text.with_plain_endings().replace('\0', "").trim().to_owned(),
                text.doubt().map(|doubt| format!("may be misread: {doubt}")),
            ),
            Err(ReadError::Missing | ReadError::NotAFile) => return None,
            Err(cause) => (format!("[This file {cause}.]"), Some(cause.to_string())),
        };
        self.warnings.extend(fault.map(|fault| format!("{} {fault}", path.display())));
        if text.is_empty() || self.texts.contains(&text) {
            return None;
        }
        let (size, kept) = (text.len(), &text[..text.floor_char_boundary(max_bytes)]);
        let mut part = format!("## {label}\n\n{kept}");
        if kept.len() < size {
            part += &format!("\n\n[Truncated: {} of {size} bytes are shown.]", kept.len());
        }
        self.parts.push(part);
        self.texts.insert(text);
        Some(size)
    }
}

/// The repository's root, else the working folder. A repository of dotfiles in the home folder
/// does not make a project of everything below it.
fn project_root(host: &Host) -> &Path {
    let home = host.home.as_ref().and_then(|home| canonical(home).ok());
    let mut folders = host.root.ancestors().take_while(|folder| Some(*folder) != home.as_deref());
    folders.find(|folder| folder.join(".git").exists()).unwrap_or(&host.root)
}

fn at_or_above(top: &Path, start: &Path) -> Vec<PathBuf> {
    let folders: Vec<_> = start.ancestors().take_while(|up| up.starts_with(top)).collect();
    let candidates = |folder: &Path| {
        let mut paths = NAMES.map(|name| folder.join(name)).to_vec();
        paths.insert(1, folder.join(".claude").join("CLAUDE.md"));
        paths
    };
    folders.into_iter().rev().flat_map(candidates).collect()
}

/// `.git` holds what the user added to the clone, such as a remote's password.
fn is_inside(top: &Path, target: &Path) -> bool {
    target.strip_prefix(top).is_ok_and(|path| path.iter().all(|part| part != ".git"))
}

fn relative(path: &Path, root: &Path) -> String {
    let mut bases = root.ancestors().enumerate();
    let found = bases.find_map(|(steps, base)| Some((steps, path.strip_prefix(base).ok()?)));
    let (steps, rest) = found.unwrap_or((0, path));
    let parts: Vec<_> = rest.iter().map(|part| part.to_string_lossy()).collect();
    "../".repeat(steps) + &parts.join("/")
}
