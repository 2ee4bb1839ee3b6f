//! Instructions for AI tools: adapters, packs, injection, status and hook messages.
//!
//! An adapter says where a tool reads instructions, and packs say what to put there. A [`Scanner`]
//! loads both, and answers for the global scope or a project. Planning only reads; `apply` writes.

mod adapter;
mod apply;
mod catalog;
mod detect;
mod disk;
mod edit;
pub mod hooks;
pub mod json_file;
mod ledger;
mod loading;
mod markers;
mod pack;
pub mod pack_files;
mod plan;
mod prose;
pub mod registration;
mod render;
mod report;
mod scanner;
mod site;
mod source;
mod status;
mod sync;
mod tokens;
mod tool_settings;

pub use plan::types::{
    Action, Change, Effect, Export, Plan, Refusal, Request, Stats, TargetName, Warning, WarningCode,
};
pub use report::{
    Evidence, Format, Label, Layer, OtherSection, PackInfo, PackList, Problem, ProfileInfo, Query,
    Reason, Row, Scope, Status, Verbosity,
};
pub use scanner::{DEFAULT_PREFIX, Options, SAP_PREFIX, Scanner, is_valid_prefix, user_folder};
pub use sync::{Fetch, Synced};
pub use tokens::{estimate_tokens, other_sections};
