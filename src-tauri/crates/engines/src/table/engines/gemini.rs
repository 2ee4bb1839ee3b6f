use super::*;

const GRANTS: &[Grant] = &[
    Grant::flags(Read, &["--approval-mode", "default"]),
    Grant::flags(Edit, &["--approval-mode", "auto_edit"]),
    Grant::flags(All, &["--approval-mode", "yolo"]),
];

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
        grants: GRANTS,
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--resume", "latest"]),
        prompt: Prompt::Flag("--prompt"),
        piped: Some(&[]),
        reader: Reader::Stream(Format::Gemini),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: GRANTS,
        name_session: Some(&["--session-id", ID]),
        resume_session: Some(&["--resume", ID]),
        resume_latest: Some(&["--resume", "latest"]),
        prompt: Prompt::Flag("--prompt-interactive"),
        ..Line::TERMINAL
    }),
    acp: Some(Line {
        arguments: &["--acp"],
        // It refuses `autoEdit` in a folder that is not trusted, so Muster grants the edits.
        grants: &[
            Grant::mode(Read, "default"),
            Grant::mode(Edit, "default"),
            Grant::mode(All, "yolo"),
        ],
        ..Line::ACP
    }),
    ..BLANK
};
