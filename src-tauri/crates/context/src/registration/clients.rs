//! Where each AI tool keeps its MCP servers, and what an entry looks like there.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct Client {
    pub id: &'static str,
    pub name: &'static str,
    /// On PATH, it shows that the tool is installed.
    program: Option<&'static str>,
    base: Base,
    /// Below `base`.
    folder: &'static str,
    /// Names a folder to use in its place.
    variable: Option<&'static str>,
    /// In the folder. If it exists, the tool has been used.
    sign: &'static str,
    /// In the folder. The first that exists is used, or else the last is made.
    files: &'static [&'static str],
    /// Of the table of servers.
    pub(super) key: &'static str,
    /// The entry's fields besides its command and variables, as JSON.
    pub(super) fields: &'static str,
    /// `command` is a list that holds the arguments too, and the variables are in `environment`.
    pub(super) has_one_list: bool,
}

enum Base {
    Home,
    /// `~/.config` on every system.
    Config,
    /// Where the system's desktop programs keep their settings.
    Desktop,
}

const USUAL: Client = Client {
    id: "",
    name: "",
    program: None,
    base: Base::Home,
    folder: "",
    variable: None,
    sign: "",
    files: &["mcp.json"],
    key: "mcpServers",
    fields: "{}",
    has_one_list: false,
};

pub const CLIENTS: &[Client] = &[
    Client {
        id: "claude-code",
        name: "Claude Code",
        program: Some("claude"),
        variable: Some("CLAUDE_CONFIG_DIR"),
        sign: ".claude",
        files: &[".claude.json"],
        fields: r#"{"type": "stdio"}"#,
        ..USUAL
    },
    Client {
        id: "codex",
        name: "Codex",
        program: Some("codex"),
        folder: ".codex",
        variable: Some("CODEX_HOME"),
        files: &["config.toml"],
        key: "mcp_servers",
        // Codex gives a server only the variables that are named.
        fields: r#"{"env_vars": ["MUSTER_RUN"]}"#,
        ..USUAL
    },
    Client {
        id: "gemini",
        name: "Gemini CLI",
        program: Some("gemini"),
        variable: Some("GEMINI_CLI_HOME"),
        sign: ".gemini",
        files: &[".gemini/settings.json"],
        ..USUAL
    },
    Client {
        id: "opencode",
        name: "OpenCode",
        program: Some("opencode"),
        base: Base::Config,
        folder: "opencode",
        files: &["opencode.jsonc", "opencode.json"],
        key: "mcp",
        fields: r#"{"type": "local"}"#,
        has_one_list: true,
        ..USUAL
    },
    Client {
        id: "cline",
        name: "Cline",
        program: Some("cline"),
        folder: ".cline",
        files: &["data/settings/cline_mcp_settings.json"],
        ..USUAL
    },
    Client { id: "cursor", name: "Cursor", folder: ".cursor", ..USUAL },
    Client {
        id: "vscode",
        name: "VS Code",
        base: Base::Desktop,
        folder: "Code/User",
        key: "servers",
        fields: r#"{"type": "stdio"}"#,
        ..USUAL
    },
    Client {
        id: "copilot-cli",
        name: "Copilot CLI",
        folder: ".copilot",
        files: &["mcp-config.json"],
        fields: r#"{"type": "local", "tools": ["*"]}"#,
        ..USUAL
    },
    Client {
        id: "windsurf",
        name: "Windsurf",
        folder: ".codeium/windsurf",
        files: &["mcp_config.json"],
        ..USUAL
    },
    Client { id: "kiro", name: "Kiro", folder: ".kiro", files: &["settings/mcp.json"], ..USUAL },
    Client {
        id: "claude-desktop",
        name: "Claude Desktop",
        base: Base::Desktop,
        folder: "Claude",
        files: &["claude_desktop_config.json"],
        ..USUAL
    },
];

#[derive(Clone, Copy)]
pub struct Machine<'a> {
    pub home: &'a Path,
    pub variables: &'a HashMap<String, String>,
}

impl Machine<'_> {
    /// A relative one would mean another place in each project.
    fn folder(&self, variable: &str) -> Option<PathBuf> {
        self.variables.get(variable).map(PathBuf::from).filter(|folder| folder.is_absolute())
    }

    fn base(&self, base: &Base) -> PathBuf {
        let (variable, below_home) = match base {
            Base::Home => return self.home.to_owned(),
            Base::Desktop if cfg!(windows) => (self.folder("APPDATA"), "AppData/Roaming"),
            Base::Desktop if cfg!(target_os = "macos") => (None, "Library/Application Support"),
            Base::Config | Base::Desktop => (self.folder("XDG_CONFIG_HOME"), ".config"),
        };
        variable.unwrap_or_else(|| self.home.join(below_home))
    }
}

impl Client {
    pub fn settings_file(&self, machine: Machine<'_>) -> PathBuf {
        let folder = self.own_folder(machine);
        let paths = self.files.iter().map(|file| folder.join(file).components().collect());
        let paths: Vec<PathBuf> = paths.collect();
        let found = paths.iter().find(|path| path.symlink_metadata().is_ok());
        found.or(paths.last()).cloned().unwrap_or(folder)
    }

    pub fn is_detected(&self, machine: Machine<'_>) -> bool {
        let is_on_path = |program| {
            let found = which::which_in_global(program, machine.variables.get("PATH"));
            found.is_ok_and(|mut found| found.next().is_some())
        };
        self.own_folder(machine).join(self.sign).exists()
            || self.settings_file(machine).exists()
            || self.program.is_some_and(is_on_path)
    }

    fn own_folder(&self, machine: Machine<'_>) -> PathBuf {
        let moved = self.variable.and_then(|variable| machine.folder(variable));
        moved.unwrap_or_else(|| machine.base(&self.base).join(self.folder))
    }
}
