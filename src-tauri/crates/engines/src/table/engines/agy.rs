use super::*;

/// `--mode=plan` is reported not to stop writes, so it has no `read`.
const GRANTS: &[Grant] = &[
    Grant::flags(Edit, &["--mode=accept-edits"]),
    Grant::flags(All, &["--dangerously-skip-permissions"]),
];

pub const ENGINE: Engine = Engine {
    id: "agy",
    name: "Antigravity CLI",
    program: "agy",
    install_hint: "https://antigravity.google",
    instruction_files: &[".gemini/GEMINI.md"],
    reserved: Reserved {
        access: "--mode --dangerously-skip-permissions --add-dir",
        prompt: "-p --print --prompt -i --prompt-interactive -c --continue --conversation \
                 --input-format",
        output: "--output-format",
        settings: "",
    },
    headless: Some(Line {
        // It gives up after five minutes unless told otherwise.
        arguments: &["--output-format", "stream-json", "--print-timeout=24h"],
        grants: GRANTS,
        resume_session: Some(&["--conversation", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::Flag("--print"),
        reader: Reader::Stream(Format::Agy),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        grants: GRANTS,
        resume_session: Some(&["--conversation", ID]),
        resume_latest: Some(&["--continue"]),
        prompt: Prompt::Flag("--prompt-interactive"),
        ..Line::TERMINAL
    }),
    // Its session modes are not known, so nothing lower can be promised.
    acp: Some(Line { arguments: &["acp"], grants: &[Grant::flags(All, &[])], ..Line::ACP }),
    ..BLANK
};
