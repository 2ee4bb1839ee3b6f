use super::*;

/// It approves every tool or none, so it has no `edit`.
const GRANTS: &[Grant] = &[
    Grant::flags(Read, &["--auto-approve", "false"]),
    Grant::flags(All, &["--auto-approve", "true"]),
];

pub const ENGINE: Engine = Engine {
    id: "cline",
    name: "Cline",
    program: "cline",
    install_hint: "npm install -g cline",
    spared: &["--cline-hub-daemon"],
    reserved: Reserved {
        access: "--auto-approve -y --yolo -c --cwd",
        prompt: "--id -z --zen --kanban --update",
        output: "--json -i --tui --acp",
        settings: "",
    },
    headless: Some(Line {
        arguments: &["--json"],
        grants: GRANTS,
        prompt: Prompt::LastOfSeveralWords,
        reader: Reader::Stream(Format::Cline),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        arguments: &["--tui"],
        grants: GRANTS,
        resume_session: Some(&["--id", ID]),
        prompt: Prompt::LastOfSeveralWords,
        ..Line::TERMINAL
    }),
    acp: Some(Line { arguments: &["--acp"], grants: GRANTS, ..Line::ACP }),
    ..BLANK
};
