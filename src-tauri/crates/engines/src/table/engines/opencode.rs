use super::*;

/// Merged into the user's rules, of which the last match wins. A key that the user also has would
/// keep its place, perhaps before a `"*": "allow"`; with a wildcard of its own it goes last.
const RULES: &str = "OPENCODE_PERMISSION";

const ASK_TO_READ: Grant = Grant::variables(Read, &[(RULES, r#"{"edit*":"ask","bash*":"ask"}"#)]);
const ASK_TO_EDIT: Grant = Grant::variables(Edit, &[(RULES, r#"{"bash*":"ask"}"#)]);

pub const ENGINE: Engine = Engine {
    id: "opencode",
    name: "OpenCode",
    program: "opencode",
    install_hint: "npm install -g opencode-ai",
    instruction_files: &[".config/opencode/AGENTS.md"],
    reserved: Reserved {
        access: "--auto --yolo --dangerously-skip-permissions --attach --dir OPENCODE_PERMISSION",
        prompt: "--prompt --command -c --continue -s --session",
        output: "--format -i --interactive",
        settings: "",
    },
    headless: Some(Line {
        arguments: &["run", "--format", "json"],
        // The first `ask` would end the run. With `deny` the model works without the tool.
        grants: &[
            Grant::variables(Read, &[(RULES, r#"{"edit*":"deny","bash*":"deny"}"#)]),
            Grant::variables(Edit, &[(RULES, r#"{"bash*":"deny"}"#)]),
            Grant::flags(All, &["--auto"]),
        ],
        resume_session: Some(&["--session", ID]),
        resume_latest: Some(&["--continue"]),
        // It puts quotes round an argument that holds a space.
        prompt: Prompt::Stdin,
        reader: Reader::Stream(Format::OpenCode),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: &[ASK_TO_READ, ASK_TO_EDIT, Grant::flags(All, &["--auto"])],
        resume_session: Some(&["--session", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::Flag("--prompt"),
        // The flag is ignored then.
        resumed_prompt: Some(Prompt::Typed),
        ..Line::TERMINAL
    }),
    acp: Some(Line {
        arguments: &["acp"],
        grants: &[ASK_TO_READ, ASK_TO_EDIT, Grant::flags(All, &[])],
        ..Line::ACP
    }),
    ..BLANK
};
