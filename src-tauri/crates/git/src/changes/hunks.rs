//! Which lines differ between two texts.

use git2::{DiffOptions, Patch};

use super::Result;

/// A line's numbers, from 1. An added line has no old one, and a removed line no new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinePair {
    pub old: Option<u32>,
    pub new: Option<u32>,
}

pub type Hunk = Vec<LinePair>;

/// With three lines of context, as git shows them.
pub fn hunks(old: &str, new: &str) -> Result<Vec<Hunk>> {
    let mut options = DiffOptions::new();
    options.force_text(true).indent_heuristic(true);
    let patch =
        Patch::from_buffers(old.as_bytes(), None, new.as_bytes(), None, Some(&mut options))?;
    let hunk = |index| {
        let mut lines = Vec::new();
        for line in 0..patch.num_lines_in_hunk(index)? {
            let line = patch.line_in_hunk(index, line)?;
            if matches!(line.origin(), ' ' | '+' | '-') {
                lines.push(LinePair { old: line.old_lineno(), new: line.new_lineno() });
            }
        }
        Ok(lines)
    };
    (0..patch.num_hunks()).map(hunk).collect()
}
