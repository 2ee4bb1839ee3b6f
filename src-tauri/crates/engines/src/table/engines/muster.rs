use super::*;

const GRANTS: &[Grant] = &[
    Grant::flags(Read, &["--access", "read"]),
    Grant::flags(Edit, &["--access", "edit"]),
    Grant::flags(All, &["--access", "all"]),
];

/// The built-in agent runs as a process like any other, so it is sampled and stopped like one.
pub const ENGINE: Engine = Engine {
    id: BUILT_IN,
    name: "Muster",
    program: "muster",
    install_hint: "put the `muster` program beside `muster-desktop`",
    reserved: Reserved {
        access: "--access --preset --trust --unattended",
        prompt: "-p --prompt --prompt-file --resume --session-id --begin",
        output: "--headless --jsonl --json",
        settings: "",
    },
    headless: Some(Line { arguments: &["acp", "--unattended"], grants: GRANTS, ..Line::ACP }),
    terminal: Some(Line {
        arguments: &["agent"],
        grants: GRANTS,
        name_session: Some(&["--session-id", ID]),
        resume_session: Some(&["--resume", ID]),
        prompt: Prompt::Flag("--begin"),
        command_marks: &[],
        ..Line::TERMINAL
    }),
    acp: Some(Line { arguments: &["acp"], grants: GRANTS, ..Line::ACP }),
    ..BLANK
};
