use super::*;

/// Headless, it lets the model leave plan mode unasked and then allows everything. It would
/// also withhold `muster mcp`, which keeps to the level itself; any rule of the user's beats that one.
const NO_PLANS: RulesFile = RulesFile {
    name: "no-plan-mode.toml",
    text: r#"[[rule]]
toolName = ["enter_plan_mode", "exit_plan_mode"]
decision = "deny"
priority = 999

[[rule]]
mcpName = "muster"
toolName = "*"
decision = "allow"
priority = 0
"#,
};

/// An approval mode does not override the tools that the user's settings allow.
const NO_CHANGES: RulesFile = RulesFile {
    name: "no-changes.toml",
    text: r#"[[rule]]
toolName = ["enter_plan_mode", "exit_plan_mode", "run_shell_command", "write_file", "replace"]
decision = "deny"
priority = 999
"#,
};
const ASK: RulesFile = RulesFile {
    name: "ask-before-changes.toml",
    text: r#"[[rule]]
toolName = ["run_shell_command", "write_file", "replace"]
decision = "ask_user"
priority = 999
"#,
};

/// `--policy` replaces this folder unless it is named too.
const OWN_RULES: &str = "--policy=~/.gemini/policies";

const READ_UNATTENDED: Grant = Grant {
    rules: Some(NO_CHANGES),
    ..Grant::flags(Read, &["--approval-mode", "default", "--policy", NO_CHANGES.name, OWN_RULES])
};
const EDIT_UNATTENDED: Grant = Grant {
    rules: Some(NO_PLANS),
    ..Grant::flags(Edit, &["--approval-mode", "auto_edit", "--policy", NO_PLANS.name, OWN_RULES])
};
const READ: Grant = Grant {
    rules: Some(ASK),
    ..Grant::flags(Read, &["--approval-mode", "default", "--policy", ASK.name, OWN_RULES])
};
const ALL: Grant = Grant::flags(All, &["--approval-mode", "yolo"]);

pub const ENGINE: Engine = Engine {
    id: "gemini",
    name: "Gemini CLI",
    program: "gemini",
    install_hint: "npm install -g @google/gemini-cli",
    instruction_files: &[".gemini/GEMINI.md"],
    trust: Some(Trust { flag: "--skip-trust", exit_code: 55 }),
    reserved: Reserved {
        access: "--approval-mode -y --yolo --allowed-tools --policy --admin-policy --skip-trust \
                 --include-directories GEMINI_CLI_TRUST_WORKSPACE",
        prompt: "-p --prompt -i --prompt-interactive -r --resume --session-id --session-file",
        output: "-o --output-format --acp --experimental-acp",
        settings: "",
    },
    headless: Some(Line {
        arguments: &["--output-format", "stream-json"],
        grants: &[READ_UNATTENDED, EDIT_UNATTENDED, ALL],
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--resume", "latest"]),
        prompt: Prompt::Flag("--prompt"),
        piped: Some(&[]),
        reader: Reader::Stream(Format::Gemini),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: &[READ, Grant::flags(Edit, &["--approval-mode", "auto_edit"]), ALL],
        // It has `--resume`, but sends the prompt before the history has loaded.
        prompt: Prompt::Flag("--prompt-interactive"),
        ..Line::TERMINAL
    }),
    acp: Some(Line {
        arguments: &["--acp"],
        // It refuses `autoEdit` in a folder that is not trusted, so Muster grants the edits.
        grants: &[
            Grant { session_mode: Some("default"), ..READ },
            Grant::mode(Edit, "default"),
            Grant::mode(All, "yolo"),
        ],
        ..Line::ACP
    }),
    ..BLANK
};
