use super::*;

const GRANTS: &[Grant] = &[Grant::flags(All, &[])];

pub const ENGINE: Engine = Engine {
    id: "generic-cli",
    name: "Shell command",
    reserved: Reserved { access: "", prompt: "-c --command /C /K", output: "", settings: "" },
    headless: Some(Line { grants: GRANTS, prompt: Prompt::Shell, ..Line::HEADLESS }),
    terminal: Some(Line {
        grants: GRANTS,
        prompt: Prompt::Shell,
        command_marks: &[],
        ..Line::TERMINAL
    }),
    ..BLANK
};
