//! Hook messages: short texts that reach a running agent when its session starts, with a prompt,
//! or after an edit.
//!
//! [`Watch`] reads what has changed in the project, [`Session`] decides from those facts which
//! nudges fire, and [`Messages`] words them. [`claude`] connects that to Claude Code.

mod boxes;
pub mod claude;
mod delivery;
mod facts;
mod messages;
mod nudges;
pub mod registry;
mod store;
mod template;
mod watch;

pub use boxes::{box_lines, nudge_box};
pub use delivery::{Delivery, MOST_CHARACTERS};
pub use facts::{ContextSize, Facts, Instructions, Moment};
pub use messages::{BadName, Messages, Overrides};
pub use nudges::{Nudge, Session};
pub use registry::{Entry, format_template_vars};
pub use store::StoredSession;
pub use template::{Template, TemplateError, Value, Variables};
pub use watch::{Failure, Standing, Watch};

/// Set to `off`, it silences every hook.
pub(crate) const SWITCH: &str = "MUSTER_HOOKS";
/// The number of tokens at which `check-context-size billing` fires.
pub(crate) const BILLING_THRESHOLD: &str = "MUSTER_HOOK_BILLING_TOKENS";

/// What the environment says about hooks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub is_off: bool,
    pub billing_threshold: Option<u64>,
}

impl Options {
    pub fn of(variables: &std::collections::HashMap<String, String>) -> Self {
        let value = |name: &str| variables.get(name).map(|value| value.trim().to_lowercase());
        let threshold =
            value(BILLING_THRESHOLD).and_then(|n| n.replace(['_', ','], "").parse().ok());
        Self {
            is_off: value(SWITCH).is_some_and(|it| ["off", "0", "false", "no"].contains(&&*it)),
            billing_threshold: threshold.filter(|tokens| *tokens > 0),
        }
    }
}
