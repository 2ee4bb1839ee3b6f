//! One file of data for each engine. `docs/engines.md` says which of it has been tried.

mod agy;
mod aider;
mod claude_code;
mod cline;
mod codex;
mod gemini;
mod goose;
mod muster;
mod opencode;
mod shell;

use super::line::{Grant, ID, Line, Prompt, Reader, RulesFile};
use super::overrides::Reserved;
use super::{BUILT_IN, Engine, Trust};
use crate::Access::{All, Edit, Read};
use crate::driver::Format;

pub static ENGINES: &[Engine] = &[
    claude_code::ENGINE,
    codex::ENGINE,
    aider::ENGINE,
    gemini::ENGINE,
    cline::ENGINE,
    goose::ENGINE,
    agy::ENGINE,
    opencode::ENGINE,
    muster::ENGINE,
    shell::ENGINE,
];

/// What an entry does not say.
const BLANK: Engine = Engine {
    id: "",
    name: "",
    program: "",
    install_hint: "",
    adapter_install_hint: "",
    spared: &[],
    instruction_files: &[],
    impostors: &[],
    trust: None,
    reserved: Reserved { access: "", prompt: "", output: "", settings: "" },
    headless: None,
    terminal: None,
    acp: None,
};
