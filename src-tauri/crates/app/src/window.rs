//! What the window needs besides projects: where to look, and what the desktop can do for it.

use std::path::PathBuf;

use muster_fleet::{DEFAULT_EXCLUDES, Roots};
use serde::Serialize;
use ts_rs::TS;

use crate::agents::{Pilot, Run};
use crate::{
    App, Event, InboxItem, Language, ListedTheme, Notice, NoticeKind, Project, ScanStatus,
    Settings, lock,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum View {
    NeedsYou,
    Projects,
    Board,
    Runs,
    Context,
    Settings,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Navigation {
    pub view: View,
    /// The project to select. Its row may not have arrived yet.
    pub root: Option<PathBuf>,
    /// The run to open.
    pub run: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct FeatureStatus {
    /// Why the feature is inactive, in the user's language; `null` while it works.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct HotkeyStatus {
    pub keys: String,
    /// Why the key is inactive, in the user's language; `null` while it is bound.
    pub problem: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
pub struct DesktopStatus {
    pub tray: FeatureStatus,
    pub hotkeys: Vec<HotkeyStatus>,
    pub force_quit_hotkeys: Vec<HotkeyStatus>,
}

/// Everything that a page starts from. Events keep it current.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Snapshot {
    pub settings: Settings,
    pub languages: Vec<Language>,
    pub themes: Vec<ListedTheme>,
    pub projects: Vec<Project>,
    pub scan: ScanStatus,
    pub inbox: Vec<InboxItem>,
    /// Those that are running, or whose end the user has not seen.
    pub runs: Vec<Run>,
    pub pilots: Vec<Pilot>,
    pub desktop: DesktopStatus,
    pub notices: Vec<Notice>,
    /// Asked for before the page was listening.
    pub navigation: Option<Navigation>,
    /// What is scanned while `scan_roots` is `null`.
    pub default_roots: Vec<PathBuf>,
    pub default_excludes: Vec<String>,
    pub data_dir: PathBuf,
    pub version: String,
}

#[derive(Default)]
pub(crate) struct State {
    desktop: DesktopStatus,
    navigation: Option<Navigation>,
}

impl App {
    pub fn snapshot(&self) -> Snapshot {
        let (fleet, surroundings) = (self.fleet(), self.surroundings());
        let (desktop, navigation) = {
            let mut window = lock(&self.0.window);
            (window.desktop.clone(), window.navigation.take())
        };
        Snapshot {
            settings: self.settings(),
            languages: muster_locale::languages().to_vec(),
            themes: self.themes(),
            projects: fleet.with_projects(|projects| projects.cloned().collect()),
            scan: fleet.scan_status(),
            inbox: self.current_inbox(),
            runs: self.current_runs(),
            pilots: self.pilots(),
            desktop,
            notices: self.notices(),
            navigation,
            default_roots: Roots::Default { home: surroundings.home.clone() }.resolve(),
            default_excludes: DEFAULT_EXCLUDES.iter().map(|&name| name.to_owned()).collect(),
            data_dir: surroundings.data_dir.clone(),
            version: env!("CARGO_PKG_VERSION").to_owned(),
        }
    }

    pub fn show_view(&self, view: View) {
        self.navigate(Navigation { view, root: None, run: None });
    }

    pub fn show_run(&self, id: String) {
        self.navigate(Navigation { view: View::Runs, root: None, run: Some(id) });
    }

    pub(crate) fn navigate(&self, to: Navigation) {
        lock(&self.0.window).navigation = Some(to.clone());
        self.emit(&Event::Navigate { to });
    }

    /// A missing tray is explained the first time only; Settings goes on showing why.
    pub fn set_desktop_status(&self, status: DesktopStatus) {
        lock(&self.0.window).desktop = status.clone();
        let settings = self.settings();
        let relies_on_tray = settings.close_to_tray || !settings.show_on_launch;
        if let Some(problem) =
            status.tray.problem.clone().filter(|_| relies_on_tray && !settings.no_tray_explained)
        {
            self.notify(NoticeKind::NoTray, problem);
            // On its own thread, since the caller may be answering a change of settings.
            let app = self.clone();
            std::thread::spawn(move || {
                app.edit_settings(|settings| settings.no_tray_explained = true).ok()
            });
        }
        self.emit(&Event::Desktop { status });
    }
}
