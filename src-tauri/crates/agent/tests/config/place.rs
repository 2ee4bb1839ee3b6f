//! A scratch home folder, data folder and project.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use jiff::Timestamp;
use muster_agent::Host;
use muster_agent::config::{Chosen, Config, ConfigError, Flags};
use muster_agent::permissions::{Category, Policy, Verdict};
use muster_agent::tools::Intent;
use serde_json::Value;
use tempfile::TempDir;

pub const USER: &str = "home/.claude/settings.json";
pub const PROJECT: &str = "shop/.claude/settings.json";
pub const LOCAL: &str = "shop/.claude/settings.local.json";

/// One call of each category.
pub const CALLS: [(&str, Category); 8] = [
    ("read_file", Category::Read),
    ("write_file", Category::Write),
    ("saipen_ticket", Category::Protocol),
    ("git_commit", Category::GitWrite),
    ("git_push", Category::GitPush),
    ("bash", Category::System),
    ("web_fetch", Category::Web),
    ("edit_file", Category::Dangerous),
];

pub struct Place {
    pub host: Host,
    pub chosen: Chosen,
    pub flags: Flags,
    base: PathBuf,
    _scratch: TempDir,
}

impl Place {
    pub fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let base = muster_files::canonical(scratch.path()).unwrap();
        for folder in ["home", "shop/.git"] {
            fs::create_dir_all(base.join(folder)).unwrap();
        }
        let host = Host {
            home: Some(base.join("home")),
            data_dir: base.join("data"),
            root: base.join("shop"),
            variables: Default::default(),
            clock: Arc::new(|| Timestamp::UNIX_EPOCH),
        };
        Self { host, chosen: Chosen::default(), flags: Flags::default(), base, _scratch: scratch }
    }

    pub fn trusted() -> Self {
        let mut place = Self::new();
        place.chosen.is_trusted = true;
        place
    }

    pub fn path(&self, name: &str) -> PathBuf {
        Path::new(name).iter().fold(self.base.clone(), |path, part| path.join(part))
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
        self
    }

    #[cfg(unix)]
    pub fn link(&self, name: &str, target: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(self.path(target), self.path(name)).unwrap();
        self
    }

    pub fn json(&self, name: &str, value: Value) -> &Self {
        self.write(name, format!("{value:#}"))
    }

    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.host.variables.insert(name.into(), value.into());
        self
    }

    pub fn load(&self) -> Result<Config, ConfigError> {
        Config::load(&self.host, &self.chosen, &self.flags)
    }

    pub fn config(&self) -> Config {
        self.load().unwrap()
    }

    pub fn error(&self) -> String {
        self.plain(&self.load().err().expect("the settings loaded").to_string())
    }

    pub fn warnings(&self) -> Vec<String> {
        self.config().warnings.iter().map(|warning| self.plain(warning)).collect()
    }

    /// With its paths as the tests spell them.
    pub fn plain(&self, text: &str) -> String {
        let base = format!("{}{}", self.base.display(), std::path::MAIN_SEPARATOR);
        text.replace(&base, "").replace(std::path::MAIN_SEPARATOR, "/")
    }

    pub fn policy(&self) -> Policy {
        Policy::new(&self.host, &self.config())
    }

    /// The verdict on each of `CALLS`.
    pub fn verdicts(&self) -> String {
        let policy = self.policy();
        CALLS.map(|(tool, category)| word(&policy.judge(&intent(tool, category, "")))).join(" ")
    }
}

pub fn intent(tool: &str, category: Category, scope: &str) -> Intent {
    Intent { tool: tool.into(), category, summary: scope.into(), scope: scope.into(), change: None }
}

pub fn word(verdict: &Verdict) -> &'static str {
    match verdict {
        Verdict::Allow => "allow",
        Verdict::Confine => "confine",
        Verdict::Ask { .. } => "ask",
        Verdict::Deny(_) => "deny",
    }
}

/// As Windows PowerShell saves it.
pub fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
