//! The live fleet, as the window uses it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use muster_fleet::{Fleet, FleetEvent, FleetOptions, Loaded, Query, SearchResults};

use crate::{ApiError, App, ErrorCode, Event, NoticeKind, Result, Settings, lock};

const HITS_PER_PROJECT: usize = 20;
const PROJECTS_PER_SEARCH: usize = 100;

impl App {
    /// Starts scanning and watching. The last known rows are there when it returns.
    pub fn start_fleet(&self) {
        let problems = lock(&self.0.settings).set_aside_if_unreadable(self.surroundings().now());
        problems.into_iter().for_each(|problem| self.notify(NoticeKind::Settings, problem));
        self.fleet();
        self.start_tracking();
        self.announce_inbox();
    }

    /// Keeps the first scan from competing with a window that is about to show the last known rows.
    /// It starts with [`Self::window_drawn`], or after `longest`. Call this before anything else.
    pub fn hold_first_scan(&self, longest: Duration) {
        self.0.first_scan_hold.get_or_init(|| longest);
    }

    pub fn window_drawn(&self) {
        self.fleet().release();
    }

    pub(crate) fn fleet(&self) -> &Fleet {
        self.0.fleet.get_or_init(|| {
            let surroundings = self.surroundings();
            // If this fails, so does the index, and that is reported.
            std::fs::create_dir_all(&surroundings.data_dir).ok();
            let (index, options) =
                (surroundings.data_dir.join("index.sqlite"), self.fleet_options(&self.settings()));
            let inner = Arc::downgrade(&self.0);
            let hold = self.0.first_scan_hold.get().copied().unwrap_or_default();
            Fleet::start_held(hold, &index, options, surroundings.clock.clone(), move |event| {
                if let Some(inner) = inner.upgrade() {
                    Self(inner).relay(event);
                }
            })
        })
    }

    pub(crate) fn fleet_options(&self, settings: &Settings) -> FleetOptions {
        FleetOptions {
            scan: settings.scan_options(self.surroundings()),
            rescan_every: settings
                .auto_scan
                .then(|| Duration::from_secs(settings.rescan_interval.into())),
            max_watches: settings.max_watches,
        }
    }

    fn relay(&self, event: FleetEvent) {
        match event {
            FleetEvent::Scan(status) => self.emit(&Event::Scan { status }),
            FleetEvent::IndexSetAside(kept) => {
                self.notify(NoticeKind::Index, kept.display().to_string());
            }
            FleetEvent::Projects { changed, removed } => {
                self.emit(&Event::Projects { changed, removed });
                self.announce_inbox();
            }
        }
    }

    pub fn rescan(&self) {
        self.fleet().rescan();
        self.0.context.read_everything();
    }

    /// Source trees are not watched, so the window asks for this on selection and on focus.
    pub fn refresh_projects(&self, roots: &[PathBuf]) {
        roots.iter().for_each(|root| self.fleet().refresh(root));
    }

    /// `root` itself, if it is a project of the fleet. The window may open no other folder.
    pub fn project_folder(&self, root: &Path) -> Result<PathBuf> {
        if self.fleet().contains(root) {
            return Ok(root.to_owned());
        }
        Err(ApiError::new(
            ErrorCode::NoProject,
            format!("{} is not a known project", root.display()),
        ))
    }

    pub(crate) fn loaded(&self, root: &Path) -> Result<Arc<Loaded>> {
        self.fleet().loaded(&self.project_folder(root)?).ok_or_else(|| {
            self.fleet().refresh(root);
            ApiError::new(ErrorCode::NotReadYet, format!("{} is still being read", root.display()))
        })
    }

    /// Searches every project that is not hidden.
    pub fn search(&self, text: &str) -> SearchResults {
        let Some(query) = Query::new(text) else { return SearchResults::default() };
        let (settings, mut all) = (self.settings(), self.fleet().all_loaded());
        all.retain(|loaded| !settings.hides(&loaded.project.root));
        query.search_best(&all, PROJECTS_PER_SEARCH, HITS_PER_PROJECT)
    }
}
