//! Recovering from any journal, as one that came with a clone: nothing outside the project changes.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use muster_saipen::journal::{Journal, Ownership, h16};
use muster_saipen::write::{Code, Resolution};
use serde_json::Value;
use walkdir::WalkDir;

use crate::{parts, workspace};

const OLD: &[u8] = b"old\n";
const NEW: &[u8] = b"new\n";
const FOLDER: &str = ".saipen/recovery/ops/op";
/// How far above `{top}` the scratch folder reaches.
const HEADROOM: [&str; 2] = ["a", "b"];

/// The parts are the record, its sidecar and the list of drafts. In them `{top}` stands for the
/// folder that holds `project` and `outside`, and `{old}` and `{new}` for the two contents' hashes.
pub fn check(input: &[u8]) -> bool {
    let files: [_; 3] = parts(input).map(String::from_utf8_lossy);
    if files.iter().filter_map(|text| serde_json::from_str(text).ok()).any(|it| strays(&it)) {
        return false;
    }
    let scratch = tempfile::tempdir().unwrap();
    let whole = muster_files::canonical(scratch.path()).unwrap();
    let top = whole.join(PathBuf::from_iter(HEADROOM));
    let root = top.join("project");
    lay_out(&top);
    write_journal(&top, files.map(|text| fill_in(&text, &top)));

    let before = foreign_files(&whole, &root);
    let journal = Journal::lock(&root, Duration::ZERO).unwrap();
    let project = root.clone();
    let check_outside = move || assert_eq!(foreign_files(&whole, &project), before);
    let after_each_step = check_outside.clone();
    let journal = journal.with_hook(move |_| after_each_step());
    let recovered = journal.recover(Ownership::Any);
    if recovered.is_ok() {
        assert_eq!(journal.recover(Ownership::Any).map(|it| it.code).ok(), Some(Code::Clean));
    } else {
        journal.resolve("op", Resolution::Replan, "user", workspace::now(), Ownership::Any).ok();
    }
    check_outside();
    recovered.is_ok()
}

/// Whether a path in it could leave the scratch folder. Should the guard under test ever fail, it
/// must not be the developer's files that show it.
fn strays(value: &Value) -> bool {
    let leaves = |path: &str| {
        let is_rooted = path.starts_with(['/', '\\']) || path.get(1..2) == Some(":");
        is_rooted || path.matches("..").count() > HEADROOM.len()
    };
    match value {
        Value::String(text) => leaves(text),
        Value::Array(items) => items.iter().any(strays),
        Value::Object(members) => members.iter().any(|(key, value)| leaves(key) || strays(value)),
        _ => false,
    }
}

fn fill_in(text: &str, top: &Path) -> String {
    let in_json = |path: &Path| Value::from(path.to_str()).to_string().trim_matches('"').to_owned();
    let project = top.join("project");
    // A record names its project in lower case on Windows.
    let project = if cfg!(windows) { in_json(&project).to_lowercase() } else { in_json(&project) };
    let text = text.replace("{top}", &in_json(top)).replace("{project}", &project);
    text.replace("{old}", &h16(OLD)).replace("{new}", &h16(NEW))
}

fn write(file: PathBuf, bytes: &[u8]) {
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, bytes).unwrap();
}

fn lay_out(top: &Path) {
    for name in ["outside/file", "project/file", "project/.git/file", "project/.saipen/LOG.md"] {
        write(top.join(name), OLD);
    }
    #[cfg(unix)]
    for (link, place) in [
        ("project/out", "../outside"),
        ("project/git", ".git"),
        ("project/here", "."),
        ("project/link", "file"),
        ("project/loose", "../outside/none"),
        ("outside/back", "../project/file"),
    ] {
        std::os::unix::fs::symlink(place, top.join(link)).unwrap();
    }
}

fn write_journal(top: &Path, [record, sidecar, drafts]: [String; 3]) {
    let (root, folder) = (top.join("project"), top.join("project").join(FOLDER));
    write(folder.join("operation.json"), record.as_bytes());
    let drafts_file = root.join(".saipen/recovery/muster-scratch/drafts.json");
    for (file, text) in [(folder.join("progress.json"), sidecar), (drafts_file, drafts)] {
        if !text.is_empty() {
            write(file, text.as_bytes());
        }
    }
    let record: Value = serde_json::from_str(&record).unwrap_or_default();
    for (index, target) in record["targets"].as_array().into_iter().flatten().enumerate() {
        let name = h16(target["path"].as_str().unwrap_or_default().as_bytes());
        write(folder.join(format!("{index}_{name}.staged")), NEW);
    }
}

/// Everything that is not the project's own, `.git` included, with the contents of each file.
fn foreign_files(whole: &Path, root: &Path) -> Vec<(PathBuf, Option<Vec<u8>>)> {
    let outside = WalkDir::new(whole).sort_by_file_name().into_iter();
    let outside = outside.filter_entry(|entry| entry.path() != root);
    let entries = outside.chain(WalkDir::new(root.join(".git")).sort_by_file_name());
    let read = |entry: walkdir::DirEntry| {
        let contents = entry.file_type().is_file().then(|| fs::read(entry.path()).unwrap());
        (entry.into_path(), contents)
    };
    entries.map(Result::unwrap).map(read).collect()
}
