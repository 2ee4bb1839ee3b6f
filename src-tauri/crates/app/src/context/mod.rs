//! Instructions for AI tools, from a fresh look at the disk.
//!
//! `root` is a project's canonical folder, and `None` is the global scope.

pub mod editing;
mod fetch;
pub mod live;

use std::path::{Path, PathBuf};

pub use muster_context::{
    Action, Change, DEFAULT_PREFIX, Effect, Evidence, Export, Format, Label, Layer, OtherSection,
    PackInfo, PackList, Plan, Problem, ProfileInfo, Query, Reason, Refusal, Request, Row,
    SAP_PREFIX, Scanner, Scope, Stats, Status, Synced, TargetName, Verbosity, Warning, WarningCode,
};
use muster_context::{Options, user_folder};
use muster_process::Environment;

use crate::{ApiError, App, ErrorCode, Result, Survey};

impl App {
    /// The built-in, company and user layers as they are now, for asking about many scopes, from
    /// any thread. It has, each taking `root: Option<&Path>` first: `status(root, &Query)`,
    /// `stale_diff(root, adapter, path)`, `packs(root)` and `watched_paths(root)`. Those read the
    /// targets and the project's own layer afresh. Make a new one when the settings change, or
    /// anything below one of its `layer_folders()`.
    pub(crate) fn context_scanner(&self) -> Scanner {
        let (settings, surroundings) = (self.settings(), self.surroundings());
        let source = |source: &String| match source.contains("://") {
            true => source.clone(),
            false => surroundings.expand(source.as_ref()).to_string_lossy().into_owned(),
        };
        let known = self.environment_if_known();
        Scanner::new(Options {
            home: surroundings.home.clone(),
            data_dir: surroundings.data_dir.clone(),
            environment: known.unwrap_or_else(|| Environment::inherited(&surroundings.variables)),
            sources: settings.context_sources.iter().map(source).collect(),
            prefix: settings.context_prefix,
            profile: settings.context_profile,
            locale: settings.locale,
            trusted_roots: settings.trusted_roots,
        })
    }

    /// Holds the user's `packs/`, `profiles/` and `adapters/`. It may not exist yet.
    pub fn context_user_folder(&self) -> PathBuf {
        user_folder(&self.surroundings().data_dir)
    }

    /// The SAIPEN project that `path` belongs to, or else that folder itself.
    pub fn context_root(&self, path: &Path) -> Result<PathBuf> {
        self.project_root(path).or_else(|error| muster_files::canonical(path).map_err(|_| error))
    }

    pub fn context_status(&self, root: Option<&Path>, query: &Query) -> Status {
        self.context_scanner().status(root, query)
    }

    /// The global scope, then every project. With no `roots`, this uses the configured ones.
    pub fn context_status_everywhere(&self, roots: &[PathBuf], query: &Query) -> Survey<Status> {
        let (scanner, query) = (self.context_scanner(), query.clone());
        let global = scanner.status(None, &query);
        let status = move |root: &Path| scanner.status(Some(root), &query);
        let mut survey = muster_fleet::visit(&self.scan_options_for(roots), status);
        survey.projects.insert(0, global);
        survey
    }

    /// Writes nothing.
    pub fn plan_injection(&self, request: &Request) -> Result<Plan> {
        Ok(self.context_scanner().plan(request)?)
    }

    /// Plans again and writes. With the `fingerprint` of a preview, it writes nothing unless the
    /// plan is still that one. A file that fails does not stop the others.
    pub fn apply_injection(&self, request: &Request, fingerprint: Option<&str>) -> Result<Plan> {
        Ok(self.context_scanner().apply(request, fingerprint)?)
    }

    /// Fetches the configured sources and the pages that packs ask for. What fails keeps its copy.
    pub fn sync_context(&self, root: Option<&Path>) -> Synced {
        self.context_scanner().sync(root, &fetch::fetch, self.surroundings().now())
    }

    /// The addresses whose copies are missing or too old.
    pub fn context_due_for_sync(&self, root: Option<&Path>) -> Vec<String> {
        self.context_scanner().due_for_sync(root, self.surroundings().now())
    }

    /// As the settings have them, so that the window can tell which of its sources they are.
    pub fn context_addresses_due(&self) -> Vec<String> {
        self.context_scanner().addresses_due(None, self.surroundings().now())
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::NoSuchTool { .. } => ErrorCode::NoSuchTool,
            Refusal::StalePreview => ErrorCode::StalePreview,
            Refusal::NoSuchFolder(_) => ErrorCode::NoSuchFolder,
            Refusal::Ledger(_) => ErrorCode::Io,
        };
        Self::new(code, refusal.to_string())
    }
}
