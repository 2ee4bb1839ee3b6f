//! Which project a call is about, and whether the caller may change it.

use std::path::{Path, PathBuf};

use muster_agent::Keys;
use muster_app::{App, ErrorCode};

use super::answer::Refusal;

pub(super) struct Desk {
    pub app: App,
    pub keys: Keys,
}

impl Desk {
    pub fn new(app: App) -> Self {
        let keys = app.surroundings().keys();
        Self { app, keys }
    }

    /// `project` is a path, or a name in the fleet. With none, it is the current folder's.
    pub fn root(&self, project: Option<&str>) -> Result<PathBuf, Refusal> {
        let Some(project) = project.map(str::trim) else {
            return self.app.project_root(Path::new(".")).map_err(|error| {
                let hint = "Give `project`; fleet_status lists them";
                Refusal::new(error.code, format!("{}. {hint}.", error.message))
            });
        };
        if project.contains(std::path::is_separator) || [".", "..", "~"].contains(&project) {
            return Ok(self.app.project_root(&self.app.surroundings().expand(project.as_ref()))?);
        }
        let mut named = self.app.list(&[]).projects;
        named.retain(|found| found.name == project);
        let roots: Vec<_> = named.iter().map(|found| found.root.to_string_lossy()).collect();
        let problem = match &named[..] {
            [only] => return Ok(only.root.clone()),
            [] => format!("No project is named {project}. fleet_status lists them."),
            _ => format!("Several are named {project}. Give its path: {}", roots.join(", ")),
        };
        Err(Refusal::new(ErrorCode::NoProject, problem))
    }
}
