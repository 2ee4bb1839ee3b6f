use super::*;

const EDIT: Grant = Grant::flags(Edit, &["--permission-mode", "acceptEdits"]);
/// With nobody to ask, it would refuse `muster mcp` and the commands that it is told to record its
/// work with. Both keep to the run's project themselves.
const RECORDING: &str = "--allowed-tools=mcp__muster,Bash(muster ticket:*),Bash(muster phase:*),\
                         Bash(muster log:*),Bash(muster check:*)";
const EDIT_UNATTENDED: Grant = Grant::flags(Edit, &["--permission-mode", "acceptEdits", RECORDING]);
const ALL: Grant = Grant::flags(All, &["--dangerously-skip-permissions"]);

/// Plan mode stops the editing tools, but leaves a command to the user's rules or to a classifier.
/// Without a shell it is given Grep and Glob.
const READ_UNATTENDED: Grant = Grant::flags(
    Read,
    &["--permission-mode", "plan", "--disallowed-tools=Bash,PowerShell,Monitor,EnterWorktree"],
);

/// A rule that asks wins over one that allows.
const ASK: RulesFile = RulesFile {
    name: "ask-before-commands.json",
    text: r#"{"permissions": {"ask": ["Bash", "PowerShell", "Monitor", "EnterWorktree"]}}"#,
};
const READ: Grant = Grant {
    rules: Some(ASK),
    ..Grant::flags(Read, &["--permission-mode", "plan", "--settings", ASK.name])
};
const ASK_OVER_ACP: &str = r#"{"claudeCode": {"options": {"settings": {"permissions": {"ask":
    ["Bash", "PowerShell", "Monitor", "EnterWorktree", "Edit", "Write", "NotebookEdit"]}}}}}"#;

pub const ENGINE: Engine = Engine {
    id: "claude-code",
    name: "Claude Code",
    program: "claude",
    install_hint: "npm install -g @anthropic-ai/claude-code",
    adapter_install_hint: "npm install -g @agentclientprotocol/claude-agent-acp",
    instruction_files: &[".claude/CLAUDE.md"],
    impostors: &[(
        "native binary not installed",
        "this is the stub that npm leaves when it skips install scripts; install again with \
         --allow-scripts=@anthropic-ai/claude-code",
    )],
    reserved: Reserved {
        access: "--permission-mode --dangerously-skip-permissions --allowed-tools --settings \
                 --allow-dangerously-skip-permissions --permission-prompt-tool --add-dir",
        prompt: "-p --print --input-format -r --resume -c --continue --session-id --from-pr \
                 --teleport --bg --background --cloud --desktop",
        output: "--output-format",
        settings: "",
    },
    headless: Some(Line {
        arguments: &["-p", "--output-format", "stream-json", "--verbose"],
        grants: &[READ_UNATTENDED, EDIT_UNATTENDED, ALL],
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::LastOfSeveralWords,
        piped: Some(&[]),
        reader: Reader::Stream(Format::ClaudeCode),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: &[READ, EDIT, ALL],
        name_session: Some(&["--session-id", ID]),
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::LastOfSeveralWords,
        ..Line::TERMINAL
    }),
    acp: Some(Line {
        adapter: Some("claude-agent-acp"),
        // The adapter offers no bypass mode to root. Granting every request comes to the same.
        grants: &[
            Grant { session_meta: Some(ASK_OVER_ACP), ..Grant::mode(Read, "default") },
            Grant::mode(Edit, "acceptEdits"),
            Grant::mode(All, "acceptEdits"),
        ],
        ..Line::ACP
    }),
    ..BLANK
};
