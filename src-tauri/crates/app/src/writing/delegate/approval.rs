//! `saipen_home` comes from the repository, so nothing in it runs until the person says so.

use std::path::{Path, PathBuf};

use muster_files::{canonical, same_path};
use muster_saipen::Workspace;

use crate::{ApiError, App, ErrorCode, Result};

pub(super) const SCRIPT: &str = "tools/saipen.py";

impl App {
    /// For the window. `shown` is the home that the person was asked about: if the project has
    /// come to name another since, nothing is approved.
    pub fn approve_engine(&self, root: &Path, shown: Option<&Path>) -> Result<PathBuf> {
        self.approve(&self.project_folder(root)?, shown, false)
    }

    /// For the command line: approves the engine of the project that `path` belongs to.
    pub fn approve_engine_in(&self, path: &Path, dry_run: bool) -> Result<PathBuf> {
        self.approve(&self.project_root(path)?, None, dry_run)
    }

    fn approve(&self, root: &Path, shown: Option<&Path>, dry_run: bool) -> Result<PathBuf> {
        let home = engine_home(root).map_err(no_engine)?;
        if let Some(shown) = shown.filter(|shown| !same_path(shown, &home)) {
            let (home, shown) = (home.display(), shown.display());
            return Err(no_engine(format!("the project now names {home}, not {shown}")));
        }
        if !dry_run {
            self.edit_settings(|settings| {
                settings.approved_engines.retain(|approved| !same_path(approved, &home));
                settings.approved_engines.push(home.clone());
            })?;
        }
        Ok(home)
    }

    /// With no `home`, the engine of the project that `path` belongs to.
    pub fn revoke_engine_in(
        &self,
        path: &Path,
        home: Option<&Path>,
        dry_run: bool,
    ) -> Result<PathBuf> {
        let typed = match home {
            Some(home) => path.join(self.surroundings().expand(home)),
            None => {
                let root = self.project_root(path)?;
                root.join(named_home(&root).map_err(no_engine)?)
            }
        };
        // An approval can outlive its folder.
        let spellings = [canonical(&typed).unwrap_or_else(|_| typed.clone()), typed];
        let is_it = |home: &PathBuf| spellings.iter().any(|spelling| same_path(home, spelling));
        let revoked = self.settings().approved_engines.into_iter().find(is_it);
        let revoked = revoked
            .ok_or_else(|| no_engine(format!("{} is not approved", spellings[0].display())))?;
        if !dry_run {
            self.edit_settings(|settings| settings.approved_engines.retain(|home| !is_it(home)))?;
        }
        Ok(revoked)
    }
}

fn no_engine(message: String) -> ApiError {
    ApiError::new(ErrorCode::NoEngine, message)
}

fn named_home(root: &Path) -> Result<PathBuf, String> {
    let state = Workspace::read(root).state;
    let named = state.as_ref().and_then(|state| state.text("saipen_home")).map(str::trim);
    let named = named.filter(|home| !home.is_empty()).ok_or("STATE.md has no saipen_home")?;
    Ok(named.into())
}

/// The canonical folder of the project's engine, or why there is none.
pub(super) fn engine_home(root: &Path) -> Result<PathBuf, String> {
    let named = named_home(root)?;
    let fault = |fault: &str| format!("saipen_home, {}, {fault}", named.display());
    let home = canonical(&root.join(&named)).map_err(|_| fault("is not on this machine"))?;
    // The setting is JSON, and must name the folder exactly.
    home.to_str().ok_or_else(|| fault("leads to a path that is not Unicode"))?;
    match canonical(&home.join(SCRIPT)) {
        Ok(script) if script.is_file() && script.starts_with(&home) => Ok(home),
        _ => Err(fault(&format!("holds no {SCRIPT}"))),
    }
}
