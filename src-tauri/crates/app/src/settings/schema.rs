//! The keys of `config.json` and their defaults. The names are SAIPENVIEW's.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use muster_agent::model::Provider;
use muster_engines::autopilot::Caps;
use muster_engines::table::Override;
use muster_engines::{Access, Mode};
use muster_files::same_path;
use muster_fleet::{Roots, ScanOptions};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::SettingsPatch;
use crate::Surroundings;
use crate::quick_actions::CustomCommand;
use crate::themes::DEFAULT_THEME;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum SortOrder {
    Smart,
    Recent,
    Oldest,
    NameAsc,
    NameDesc,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum ViewerMode {
    Source,
    Reader,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(default)]
pub struct Settings {
    /// `null` is the home folder and the other local drives; an empty list is nothing.
    pub scan_roots: Option<Vec<PathBuf>>,
    /// 1 to 32.
    pub scan_depth: u32,
    pub exclude_dirs: Vec<String>,
    pub auto_scan: bool,
    /// Seconds, 10 or more.
    pub rescan_interval: u32,
    /// Projects beyond this many watched folders are polled. `null` leaves the limit to the system.
    pub max_watches: Option<usize>,
    /// The canonical folders of the SAIPEN engines that Muster may run.
    pub approved_engines: Vec<PathBuf>,

    /// What one click launches. These three follow the window's last launch.
    pub default_engine: String,
    pub default_mode: Mode,
    pub default_access: Access,
    /// By engine id.
    pub engine_overrides: BTreeMap<String, Override>,
    /// Projects whose own settings an engine may load.
    pub trusted_roots: Vec<PathBuf>,
    /// How many entries a console holds at once, 100 or more.
    pub agent_output_buffer_size: u32,
    pub transcript_limit_mib: u32,
    /// For each project.
    pub runs_kept: u32,
    pub notifications: bool,
    /// How many of autopilot's agents run at once.
    pub autopilot_parallel: u32,
    /// These three caps are for each project.
    pub autopilot_max_runs: u32,
    pub autopilot_max_minutes: f64,
    pub autopilot_max_cost_usd: Option<f64>,
    /// Takes over while autopilot's engine is at a usage limit.
    pub autopilot_fallback_engine: Option<String>,

    /// For the built-in agent. `null` leaves the address and the model to its own settings.
    pub agent_provider: Provider,
    pub agent_base_url: Option<String>,
    pub agent_model: Option<String>,
    /// The addresses of remote workers. Their tokens are in the keychain.
    pub workers: Vec<String>,
    /// For `muster webhook`. `null` is github.com's.
    pub github_api_url: Option<String>,

    /// Names Muster's block in instruction files.
    pub context_prefix: String,
    /// `all`, `minimal` or a profile's id.
    pub context_profile: String,
    /// The company layer: folders, and addresses of zip or tar.gz archives.
    pub context_sources: Vec<String>,

    pub pinned_roots: Vec<PathBuf>,
    pub hidden_roots: Vec<PathBuf>,
    pub show_hidden: bool,
    /// ALL, ACTIVE, DONE, BLOCKED (stuck in any way), or a phase.
    pub filter_phase: String,
    pub sort_order: SortOrder,
    pub search_query: String,
    pub selected_root: Option<PathBuf>,
    /// By root, then by section.
    pub collapsed_sections: BTreeMap<String, BTreeMap<String, bool>>,

    pub custom_commands: Vec<CustomCommand>,
    /// A program and its arguments. `null` looks for a usual one.
    pub terminal_command: Option<String>,
    pub editor_command: Option<String>,

    pub hotkeys: Vec<String>,
    /// These work only while the window has the focus.
    #[serde(deserialize_with = "one_or_many")]
    pub snap_hotkey: Vec<String>,
    pub force_quit_hotkeys: Vec<String>,
    pub always_on_top: bool,
    pub frameless: bool,
    /// The list of projects comes after their details.
    pub layout_swap: bool,
    pub font_family: Option<String>,
    pub show_on_launch: bool,
    pub close_to_tray: bool,
    pub no_tray_explained: bool,
    pub flash_changes: bool,
    pub compact_mode: bool,
    pub file_viewer_default: ViewerMode,
    pub top_panel_collapsed: bool,
    /// 0.5 to 3.
    pub zoom_level: f64,
    /// A slug, or `system` for whichever of the next two suits the system.
    pub theme: String,
    pub theme_dark: String,
    pub theme_light: String,
    pub locale: String,
    /// Pixels, 88 or more.
    pub sidebar_width: u32,
    pub window_width: u32,
    pub window_height: u32,
    pub window_x: Option<i32>,
    pub window_y: Option<i32>,
}

fn one_or_many<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<String>, D::Error> {
    match Value::deserialize(source)? {
        Value::String(one) => Ok(vec![one]),
        many => serde_json::from_value(many).map_err(serde::de::Error::custom),
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scan_roots: None,
            scan_depth: 6,
            exclude_dirs: Vec::new(),
            auto_scan: true,
            rescan_interval: 300,
            max_watches: None,
            approved_engines: Vec::new(),
            default_engine: "claude-code".into(),
            default_mode: Mode::Headless,
            default_access: Access::Edit,
            engine_overrides: BTreeMap::new(),
            trusted_roots: Vec::new(),
            agent_output_buffer_size: 5000,
            transcript_limit_mib: 256,
            runs_kept: 200,
            notifications: true,
            autopilot_parallel: 2,
            autopilot_max_runs: 20,
            autopilot_max_minutes: 240.0,
            autopilot_max_cost_usd: None,
            autopilot_fallback_engine: None,
            agent_provider: Provider::Anthropic,
            agent_base_url: None,
            agent_model: None,
            workers: Vec::new(),
            github_api_url: None,
            context_prefix: muster_context::DEFAULT_PREFIX.into(),
            context_profile: "all".into(),
            context_sources: Vec::new(),
            pinned_roots: Vec::new(),
            hidden_roots: Vec::new(),
            show_hidden: false,
            filter_phase: "ALL".into(),
            sort_order: SortOrder::Smart,
            search_query: String::new(),
            selected_root: None,
            collapsed_sections: BTreeMap::new(),
            custom_commands: Vec::new(),
            terminal_command: None,
            editor_command: None,
            hotkeys: vec!["ctrl+alt+x".into(), "alt+f15".into()],
            snap_hotkey: vec!["ctrl+q".into()],
            force_quit_hotkeys: vec!["ctrl+alt+shift+q".into()],
            always_on_top: false,
            frameless: false,
            layout_swap: false,
            font_family: None,
            show_on_launch: true,
            close_to_tray: true,
            no_tray_explained: false,
            flash_changes: true,
            compact_mode: false,
            file_viewer_default: ViewerMode::Source,
            top_panel_collapsed: false,
            zoom_level: 1.0,
            theme: DEFAULT_THEME.into(),
            theme_dark: DEFAULT_THEME.into(),
            theme_light: "goldenvintage".into(),
            locale: "en".into(),
            sidebar_width: 360,
            window_width: 1100,
            window_height: 700,
            window_x: None,
            window_y: None,
        }
    }
}

impl Settings {
    pub(super) fn to_map(&self) -> SettingsPatch {
        match serde_json::to_value(self) {
            Ok(Value::Object(map)) => map,
            _ => SettingsPatch::new(),
        }
    }

    pub(crate) fn scan_options(&self, surroundings: &Surroundings) -> ScanOptions {
        let expand = |path: &Path| surroundings.expand(path);
        let excludes =
            self.exclude_dirs.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        ScanOptions {
            roots: match &self.scan_roots {
                Some(roots) => Roots::Chosen(roots.iter().map(|root| expand(root)).collect()),
                None => Roots::Default { home: surroundings.home.clone() },
            },
            depth: self.scan_depth,
            excludes: excludes.map(|name| expand(name.as_ref())).collect(),
        }
    }

    pub fn autopilot_caps(&self) -> Caps {
        Caps {
            runs: self.autopilot_max_runs,
            minutes: self.autopilot_max_minutes,
            cost_usd: self.autopilot_max_cost_usd,
        }
    }

    pub(crate) fn trusts(&self, root: &Path) -> bool {
        self.trusted_roots.iter().any(|trusted| same_path(trusted, root))
    }

    pub fn hides(&self, root: &Path) -> bool {
        self.hidden_roots.iter().any(|hidden| same_path(hidden, root))
    }
}
