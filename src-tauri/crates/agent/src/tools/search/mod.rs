//! Finding files and lines. It is done in this process, so a pattern can never become an option.

mod glob;
mod grep;
mod walk;

use std::sync::Arc;

use globset::{GlobBuilder, GlobMatcher};

use super::boundary::Boundary;
use super::typed::{Entry, tool};

pub(super) fn tools(boundary: &Arc<Boundary>) -> Vec<Entry> {
    vec![
        tool("glob", "Find files by a pattern such as src/**/*.rs.", boundary, glob::prepare),
        tool(
            "grep",
            "Search files for a regular expression. Skips binary and git-ignored files.",
            boundary,
            grep::prepare,
        ),
    ]
}

fn matcher(pattern: &str) -> Result<GlobMatcher, String> {
    let glob = GlobBuilder::new(pattern).literal_separator(true).build();
    glob.map(|glob| glob.compile_matcher()).map_err(|error| format!("Invalid pattern: {error}."))
}
