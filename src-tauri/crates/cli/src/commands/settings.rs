//! `autostart` and `import-settings`: setting the window up from a terminal.

use std::path::Path;

use muster_app::{App, Result};
use serde_json::json;

use crate::Outcome;
use crate::arguments::Switch;
use crate::output::{Output, printable};

pub fn autostart(
    app: &App,
    wanted: Option<Switch>,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    if let Some(wanted) = wanted.filter(|_| !dry_run) {
        app.set_start_at_login(wanted == Switch::On)?;
    }
    let is_on = app.starts_at_login();
    let sentence = app.strings().get(if is_on { "cli-autostart-on" } else { "cli-autostart-off" });
    output.result(&json!({"ok": true, "enabled": is_on}), |output| output.line(&sentence));
    Ok(Outcome::Success)
}

pub fn import_settings(
    app: &App,
    file: &Path,
    dry_run: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let (report, strings) = (app.import_settings(file, dry_run)?, app.strings());
    output.result(&report, |output| {
        let changed = if dry_run { "cli-import-would-change" } else { "cli-import-changed" };
        let backup = report.backup.iter().map(|path| path.display().to_string()).collect();
        if report.changed.is_empty() {
            output.line(strings.get("cli-import-nothing"));
        }
        let lists = [
            (changed, &report.changed),
            ("cli-import-unused", &report.unused),
            ("cli-import-backup", &backup),
        ];
        for (id, names) in lists.into_iter().filter(|(_, names)| !names.is_empty()) {
            output.line(printable(&strings.format(id, &[("names", names.join(", ").into())])));
        }
        report.problems.iter().for_each(|problem| output.warning(problem));
    });
    Ok(Outcome::Success)
}
