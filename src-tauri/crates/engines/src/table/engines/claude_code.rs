use super::*;

const GRANTS: &[Grant] = &[
    Grant::flags(Read, &["--permission-mode", "plan"]),
    Grant::flags(Edit, &["--permission-mode", "acceptEdits"]),
    Grant::flags(All, &["--dangerously-skip-permissions"]),
];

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
        grants: GRANTS,
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::LastOfSeveralWords,
        piped: Some(&[]),
        reader: Reader::Stream(Format::ClaudeCode),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: GRANTS,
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
            Grant::mode(Read, "plan"),
            Grant::mode(Edit, "acceptEdits"),
            Grant::mode(All, "acceptEdits"),
        ],
        ..Line::ACP
    }),
    ..BLANK
};
