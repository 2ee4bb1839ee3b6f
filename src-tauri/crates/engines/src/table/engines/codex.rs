use super::*;

const UNBOUNDED: Grant = Grant::flags(All, &["--dangerously-bypass-approvals-and-sandbox"]);

/// The user's settings could have a model approve what the sandbox stops.
const ASK_THE_USER: &str = "--config=approvals_reviewer=user";
/// A headless run rejects what it is asked, which shows in the stream. Under `never` it would not.
const ASK: &str = "--config=approval_policy=on-request";
/// Errors as usual, and the one event that tells of a command that the sandbox stopped at once.
const LOG_DENIALS: &[(&str, &str)] =
    &[("RUST_LOG", "error,codex_otel.trace_safe[{initial_duration_ms}]=info")];

pub const ENGINE: Engine = Engine {
    id: "codex",
    name: "Codex",
    program: "codex",
    install_hint: "npm install -g @openai/codex",
    adapter_install_hint: "npm install -g @agentclientprotocol/codex-acp",
    instruction_files: &[".codex/AGENTS.md"],
    reserved: Reserved {
        access: "-s --sandbox -a --ask-for-approval --approve-for-me --full-auto --yolo --trust \
                 --dangerously-bypass-approvals-and-sandbox --dangerously-bypass-hook-trust \
                 --add-dir -C --cd INITIAL_AGENT_MODE",
        prompt: "--last --cloud --remote",
        output: "--json --experimental-json",
        settings: "sandbox approval permission trust_level",
    },
    headless: Some(Line {
        arguments: &["exec", "--json", "--skip-git-repo-check"],
        grants: &[
            // A command that one of the user's rules allows runs outside the sandbox.
            Grant {
                variables: LOG_DENIALS,
                ..Grant::flags(
                    Read,
                    &["--sandbox", "read-only", "--ignore-rules", ASK, ASK_THE_USER],
                )
            },
            Grant {
                variables: LOG_DENIALS,
                ..Grant::flags(Edit, &["--sandbox", "workspace-write", ASK, ASK_THE_USER])
            },
            UNBOUNDED,
        ],
        resume_session: Some(&["resume", ID]),
        resume_latest: Some(&["resume", "--last"]),
        piped: Some(&["--", "-"]),
        reader: Reader::Stream(Format::Codex),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        // Without this the work is done by a shared server, which Stop would not end.
        arguments: &["--no-daemon"],
        grants: &[
            Grant::flags(Read, &["--sandbox", "read-only", ASK, ASK_THE_USER]),
            Grant::flags(Edit, &["--sandbox", "workspace-write", ASK, ASK_THE_USER]),
            UNBOUNDED,
        ],
        resume_session: Some(&["resume", ID]),
        resume_latest: Some(&["resume", "--last"]),
        ..Line::TERMINAL
    }),
    acp: Some(Line {
        adapter: Some("codex-acp"),
        grants: &[
            Grant::mode(Read, "read-only"),
            Grant::mode(Edit, "workspace-write"),
            Grant::mode(All, "agent-full-access"),
        ],
        ..Line::ACP
    }),
    ..BLANK
};
