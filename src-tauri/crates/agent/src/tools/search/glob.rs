//! Finding files by name.

use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

use super::matcher;
use super::walk::{Walk, note_unread};
use crate::permissions::Category;
use crate::tools::Call;
use crate::tools::boundary::{Boundary, Place};

const MAX_RESULTS: usize = 1000;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Glob {
    /// `*` stays within a folder, and `**` crosses folders.
    pattern: String,
    /// The project's root by default.
    base_dir: Option<String>,
}

pub(super) fn prepare(boundary: Arc<Boundary>, input: Glob) -> Result<Call, String> {
    let base = boundary.folder(input.base_dir.as_deref().unwrap_or("."))?;
    // The folders that the pattern spells out are a path like any other, and the walk starts there.
    let literal = input.pattern.split(['*', '?', '[', '{']).next().unwrap_or_default();
    let (folders, pattern) = input.pattern.split_at(literal.rfind('/').map_or(0, |at| at + 1));
    let start = boundary.resolve(base.path().join(folders))?;
    if pattern.is_empty() || pattern.split('/').any(|part| part == "..") {
        return Err(
            "The pattern must end in a file's name, and hold no `..` after a wildcard.".into()
        );
    }
    let (matcher, pattern) = (matcher(pattern)?, pattern.to_owned());
    let summary =
        if base.is_root() { input.pattern } else { format!("{} in {base}", input.pattern) };
    Ok(Call::blocking(Category::Read, summary, move |cancel| {
        let mut found = Vec::new();
        let enters = |folder: &Place| may_hold_match(&pattern, below(&start, folder));
        let walk = Walk { boundary: &boundary, cancel, heeds_gitignore: false, enters: &enters };
        let mut visit = |file: &Place, _: &Place| {
            if matcher.is_match(below(&start, file)) {
                found.push(format!("{file}\n"));
            }
            if found.len() > MAX_RESULTS {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        let exists = boundary.handle.is_dir(start.path());
        let unread = if exists { walk.run(&start, &mut visit)? } else { Vec::new() };
        if found.is_empty() {
            found.push("No files match.\n".into());
        } else if let Some(extra) = found.get_mut(MAX_RESULTS) {
            *extra = format!("[Only the first {MAX_RESULTS} are shown. Narrow the pattern.]\n");
        }
        let mut output = found.concat();
        note_unread(&mut output, &unread);
        Ok(output)
    }))
}

fn below<'a>(start: &Place, place: &'a Place) -> &'a Path {
    place.relative().strip_prefix(start.relative()).unwrap_or(place.relative())
}

/// A dot folder counts only if the pattern names it.
fn may_hold_match(pattern: &str, folder: &Path) -> bool {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_shown = !name.starts_with('.') || pattern.split('/').any(|part| part == name);
    is_shown && (pattern.contains("**") || folder.iter().count() <= pattern.matches('/').count())
}
