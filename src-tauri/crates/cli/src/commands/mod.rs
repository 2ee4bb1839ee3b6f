//! Each command calls the app and prints the answer.

mod check;
mod doctor;
mod engine;
mod fix;
mod fleet;
mod hook;
mod inject;
mod mcp;
mod reference;
mod run;
mod run_changes;
mod runs;
mod settings;
mod window;
mod worker;
mod workers;
mod worktrees;
mod write;

use anstyle::Style;
pub use check::check;
pub use doctor::doctor;
pub use engine::engine;
pub use fix::fix;
pub use fleet::{inbox, list, search};
pub use hook::{hook, names_hook_run, run_hook_if_asked};
pub use inject::inject;
pub use mcp::mcp;
use muster_app::{Project, Strings, Verdict};
pub use reference::{completions, manual};
pub use run::run;
pub use runs::{engines, runs};
pub use settings::{autostart, import_settings};
pub use window::{open, toggle};
pub use worker::worker;
pub use workers::workers;
pub use worktrees::worktrees;
pub use write::write;

use crate::output::{BAD, DOUBTFUL, GOOD, MUTED};

/// The verdict counts every finding, but the words lead with those that someone can act on.
fn verdict_words(project: &Project, strings: &Strings) -> (Style, String) {
    let counts = project.finding_counts;
    let counted =
        [("cli-fails", counts.fails), ("cli-warns", counts.warns), ("cli-history", counts.history)];
    let parts: Vec<_> = (counted.into_iter().filter(|(_, count)| *count > 0))
        .map(|(id, count)| strings.format(id, &[("count", count.into())]))
        .collect();
    let verdict = match project.verdict {
        Verdict::Ok => return (GOOD, "ok".into()),
        Verdict::Warn => "warn",
        Verdict::Fail => "fail",
    };
    let style = match (counts.fails, counts.warns) {
        (0, 0) => MUTED,
        (0, _) => DOUBTFUL,
        _ => BAD,
    };
    (style, format!("{verdict} ({})", parts.join(", ")))
}

fn location(file: &str, line: Option<u32>) -> String {
    line.map_or_else(|| file.to_owned(), |line| format!("{file}:{line}"))
}
