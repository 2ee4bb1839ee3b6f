//! What a front end is to the agent.

use serde_json::Value;

use crate::BoxFuture;
use crate::coordinator::Label;
use crate::events::Event;
use crate::tools::Intent;

pub trait Face: Send + Sync {
    /// No event is ever dropped, so a face that blocks here slows the run.
    fn hear(&self, event: &Event);

    /// `None` if there is nobody to ask, which denies. Cancelling the run drops the future.
    fn ask(&self, _question: Question) -> Option<BoxFuture<'static, Decision>> {
        None
    }
}

/// A request for permission, already redacted.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    /// One call, or in plan mode all of a reply's.
    pub calls: Vec<AskedCall>,
    /// What `Always` would allow from now on, in words. `None` if it is not on offer.
    pub always: Option<String>,
    /// Who asks, in a coordinated run.
    pub worker: Option<Label>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AskedCall {
    pub id: String,
    /// What the tool does.
    pub description: String,
    pub input: Value,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Once,
    Always,
    Deny,
}
