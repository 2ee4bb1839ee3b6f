//! Checking that Muster can do its work on this machine.

use std::path::Path;

use muster_engines::table;
use serde::Serialize;

use crate::agents::Probe;
use crate::desktop_support::Session;
use crate::{App, Strings, lock};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    Ok,
    /// Worth knowing, and nothing to mend.
    Note,
    Problem,
}

#[derive(Clone, Debug, Serialize)]
pub struct Check {
    /// `settings`, `data`, `root`, `pinned`, `hidden`, `engine`, `tray` or `hotkey`.
    pub subject: &'static str,
    pub status: CheckStatus,
    pub message: String,
}

impl Check {
    fn new(subject: &'static str, outcome: Result<String, String>, otherwise: CheckStatus) -> Self {
        match outcome {
            Ok(message) => Self { subject, status: CheckStatus::Ok, message },
            Err(message) => Self { subject, status: otherwise, message },
        }
    }
}

impl App {
    pub fn doctor(&self) -> Vec<Check> {
        use CheckStatus::{Note, Problem};
        let (settings, strings, surroundings) =
            (self.settings(), self.strings(), self.surroundings());
        let problems = self.settings_problems().into_iter();
        let mut checks: Vec<_> =
            problems.map(|problem| Check::new("settings", Err(problem), Problem)).collect();
        if checks.is_empty() {
            let path = lock(&self.0.settings).path().display().to_string();
            checks.push(Check::new("settings", Ok(path), Problem));
        }
        checks.push(Check::new("data", check_writable(&surroundings.data_dir, &strings), Problem));

        let roots = settings.scan_options(surroundings).roots.resolve();
        if roots.is_empty() {
            checks.push(Check::new("root", Err(strings.get("doctor-no-roots")), Note));
        }
        // The default roots are not stored, so their spelling is nothing that the user could mend.
        let is_stored = settings.scan_roots.is_some();
        checks.extend(
            roots
                .iter()
                .map(|root| Check::new("root", check_folder(root, is_stored, &strings), Problem)),
        );
        for (subject, folders) in
            [("pinned", &settings.pinned_roots), ("hidden", &settings.hidden_roots)]
        {
            checks.extend(
                folders
                    .iter()
                    .map(|folder| Check::new(subject, check_folder(folder, true, &strings), Note)),
            );
        }

        for engine in self.engines(Probe::Versions).into_iter().filter(|engine| !engine.is_shell) {
            let overrides = settings.engine_overrides.get(engine.id);
            let fault = overrides.and_then(|o| table::engine(engine.id)?.check_override(o).err());
            let is_chosen = overrides.is_some_and(|o| o.path.is_some()) || fault.is_some();
            let outcome = match (fault.or(engine.problem), engine.path) {
                // The keychain is not asked, so this may be no fault.
                (None, Some(_)) if !engine.is_set_up => {
                    checks.push(Check::new("engine", Err(strings.get("model-text")), Note));
                    continue;
                }
                (None, Some(path)) => {
                    Ok(format!("{} {}", path.display(), engine.version.unwrap_or_default()))
                }
                // Nobody has every engine, so one that is merely absent is not worth a line.
                (_, None) if !is_chosen => continue,
                (problem, _) => Err(format!("{}: {}", engine.id, problem.unwrap_or_default())),
            };
            checks.push(Check::new("engine", outcome, if is_chosen { Problem } else { Note }));
        }

        // A server has no desktop to mend.
        let session = Session::from_environment(|name| surroundings.variable(name));
        let lacking = if session.has_display() { Problem } else { Note };
        let tray = session.check_tray().map_err(|problem| problem.explain(&strings));
        checks.push(Check::new("tray", tray.map(|()| strings.get("doctor-tray-works")), lacking));
        if !settings.hotkeys.is_empty() {
            let hotkeys = session.check_hotkeys().map_err(|problem| problem.explain(&strings));
            checks.push(Check::new(
                "hotkey",
                hotkeys.map(|()| strings.get("doctor-hotkeys-work")),
                lacking,
            ));
        }
        checks
    }
}

fn describe(strings: &Strings, id: &str, path: &Path, detail: &dyn std::fmt::Display) -> String {
    strings.format(
        id,
        &[("path", path.to_string_lossy().into()), ("detail", detail.to_string().into())],
    )
}

fn check_folder(path: &Path, must_be_canonical: bool, strings: &Strings) -> Result<String, String> {
    let real = muster_files::canonical(path).and_then(|real| real.read_dir().map(|_| real));
    match real {
        Err(error) => Err(describe(strings, "doctor-cannot-open", path, &error)),
        Ok(real) if must_be_canonical && !muster_files::same_path(&real, path) => {
            Err(describe(strings, "doctor-not-canonical", path, &real.display()))
        }
        Ok(_) => Ok(path.display().to_string()),
    }
}

fn check_writable(folder: &Path, strings: &Strings) -> Result<String, String> {
    let nearest = folder.ancestors().find(|candidate| candidate.exists()).unwrap_or(folder);
    match tempfile::tempfile_in(nearest) {
        Ok(_) => Ok(folder.display().to_string()),
        Err(error) => Err(describe(strings, "doctor-cannot-write", folder, &error)),
    }
}
