//! The one API behind every front end. The window and the command line call the same functions,
//! and neither holds logic of its own.

pub mod agents;
mod autostart;
mod built_in;
pub mod changes;
pub mod context;
mod demo;
pub mod desktop_support;
mod doctor;
mod error;
mod events;
pub mod files;
pub mod hooks;
mod inbox;
pub mod instance;
mod live;
mod notices;
mod one_shot;
mod project;
pub mod quick_actions;
pub mod registration;
mod roots;
mod set_aside;
mod settings;
mod surroundings;
mod themes;
mod tool_settings;
mod window;
pub mod workers;
mod writing;

use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

pub use built_in::{GitPosition, ModelAnswer, ModelSetup};
pub use doctor::{Check, CheckStatus};
pub use error::{ApiError, ErrorCode};
pub use events::Event;
pub use inbox::InboxItem;
pub use muster_agent::model::{ModelInfo, Provider};
use muster_files::lock;
pub use muster_files::name_of;
use muster_fleet::Fleet;
pub use muster_fleet::{
    Attention, AttentionKind, Hit, HitKind, Project, ProjectHits, ScanError, ScanErrorKind,
    ScanStatus, SearchResults, Survey,
};
pub use muster_locale::{Language, Strings, Translation};
pub use muster_process::on_termination;
pub use muster_saipen::grade::{Class, Finding, Grading, Severity, Verdict};
pub use muster_saipen::repair::{self, FindingKey, Form, Request as RepairRequest};
pub use muster_saipen::write::{Code, Operation, Remedy, Resolution};
pub use notices::{Notice, NoticeKind};
pub use one_shot::CheckedProject;
pub use project::{ProjectBoard, ProjectDetail, TimelinePage, TimelineQuery};
pub use settings::{Settings, SettingsImport, SettingsPatch};
pub use surroundings::Surroundings;
pub use themes::{ListedTheme, ThemeTokens};
pub use window::{DesktopStatus, FeatureStatus, HotkeyStatus, Navigation, Snapshot, View};
pub use writing::{FileDiff, ResultCode, WriteOptions, WriteResult};
pub use writing::{RepairOptions, RepairResult, RepairStatus, Repairs};

pub type Result<T, E = ApiError> = std::result::Result<T, E>;

/// A handle that is cheap to clone.
#[derive(Clone)]
pub struct App(Arc<Inner>);

struct Inner {
    surroundings: Surroundings,
    settings: Mutex<settings::Store>,
    /// Held from saving a change until it has taken effect, so that changes apply in order.
    changing_settings: Mutex<()>,
    listeners: events::Listeners,
    agents: agents::State,
    context: context::live::State,
    fleet: OnceLock<Fleet>,
    first_scan_hold: OnceLock<Duration>,
    inbox: Mutex<Vec<InboxItem>>,
    notices: Mutex<notices::Board>,
    open_file: files::OpenFileWatch,
    strings: Mutex<Option<(String, Strings)>>,
    window: Mutex<window::State>,
}

impl App {
    /// Reads the settings. Writes nothing and starts nothing.
    pub fn open(surroundings: Surroundings) -> Self {
        Self(Arc::new(Inner {
            settings: Mutex::new(settings::Store::load(&surroundings.data_dir)),
            surroundings,
            changing_settings: Mutex::default(),
            listeners: events::Listeners::default(),
            agents: agents::State::default(),
            context: context::live::State::default(),
            fleet: OnceLock::new(),
            first_scan_hold: OnceLock::new(),
            inbox: Mutex::default(),
            notices: Mutex::default(),
            open_file: files::OpenFileWatch::default(),
            strings: Mutex::default(),
            window: Mutex::default(),
        }))
    }

    pub fn surroundings(&self) -> &Surroundings {
        &self.0.surroundings
    }

    /// In the user's language, parsed once for each that is chosen.
    pub fn strings(&self) -> Strings {
        let locale = lock(&self.0.settings).current().locale.clone();
        let mut parsed = lock(&self.0.strings);
        parsed.take_if(|(known, _)| *known != locale);
        let parse = || (locale.clone(), Strings::for_locale(&locale));
        parsed.get_or_insert_with(parse).1.clone()
    }
}
