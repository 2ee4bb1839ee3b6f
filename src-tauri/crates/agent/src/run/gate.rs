//! The one check that every call passes, and the asking that it may need.

use serde_json::{Value, json};

use super::emitter::Emitter;
use crate::agent::Kit;
use crate::commands;
use crate::events::EventKind;
use crate::permissions::Verdict;
use crate::tools::{Change, Intent, Terms};
use crate::{AskedCall, BoxFuture, Cancel, Decision, Question};

const NOBODY: &str = "Denied: this needs the user's permission, and there is nobody to ask.";
const REFUSED: &str = "Denied: the user did not allow this.";

pub(super) struct Gate<'a> {
    pub kit: &'a Kit,
    pub emitter: &'a Emitter<'a>,
    pub cancel: &'a Cancel,
}

/// A call that waits for an answer.
pub(super) struct Asking<'a> {
    pub id: &'a str,
    pub input: &'a Value,
    pub intent: Intent,
    pub always: Option<String>,
}

impl Gate<'_> {
    pub fn terms(&self, is_confined: bool) -> Terms {
        Terms { cancel: self.cancel.clone(), is_confined }
    }

    /// The error says why not.
    pub async fn permit(&self, id: &str, input: &Value, intent: &Intent) -> Result<Terms, String> {
        match self.kit.policy.judge(intent) {
            Verdict::Allow => Ok(self.terms(false)),
            Verdict::Confine => Ok(self.terms(true)),
            Verdict::Deny(why) => Err(why),
            Verdict::Ask { always } => {
                let asking = Asking { id, input, intent: intent.clone(), always };
                self.ask(&[asking]).await.map(|()| self.terms(false))
            }
        }
    }

    /// One question for all of `calls`.
    pub async fn ask(&self, calls: &[Asking<'_>]) -> Result<(), String> {
        let policy = &self.kit.policy;
        let _turn = self.cancel.run_until_cancelled(policy.turn_to_ask()).await.ok_or(REFUSED)?;
        // An Always that another worker got meanwhile may cover these.
        if calls
            .iter()
            .all(|call| call.always.is_some() && policy.judge(&call.intent) == Verdict::Allow)
        {
            return Ok(());
        }
        let asked: Vec<_> = calls.iter().map(|call| self.shown(call)).collect();
        for AskedCall { intent, .. } in &asked {
            let (tool_name, summary) = (intent.tool.clone(), intent.summary.clone());
            self.emitter.emit(EventKind::PermissionRequest { tool_name, summary });
        }
        let mut offers = calls.iter().map(|call| call.always.clone()).collect::<Option<Vec<_>>>();
        offers.iter_mut().for_each(Vec::dedup);
        let always = offers.map(|offers| self.kit.keys.redact_for_approval(&offers.join("; ")));
        let is_always_offered = always.is_some();
        let answer =
            self.emitter.face.ask(Question { calls: asked, always, worker: None }).ok_or(NOBODY)?;
        let decision = self.cancel.run_until_cancelled(answer).await.unwrap_or(Decision::Deny);
        if decision == Decision::Always && is_always_offered {
            for error in
                calls.iter().filter_map(|call| self.kit.policy.remember(&call.intent).err())
            {
                self.emitter
                    .warn(&format!("The approval cannot be saved, so it holds only once: {error}"));
            }
        }
        if decision == Decision::Deny { Err(REFUSED.into()) } else { Ok(()) }
    }

    fn shown(&self, Asking { id, input, intent, .. }: &Asking<'_>) -> AskedCall {
        let show = |text: &str| self.kit.keys.redact_for_approval(text);
        let change = intent.change.as_ref().map(|Change { path, before, after, diff }| Change {
            path: path.clone(),
            before: before.as_deref().map(show),
            after: show(after),
            diff: show(diff),
        });
        AskedCall {
            id: muster_process::escapes::plain(id),
            description: self.kit.tools.description(&intent.tool).unwrap_or_default().to_owned(),
            input: self.emitter.clean_value(input, &show),
            intent: Intent {
                summary: show(&intent.summary),
                scope: show(&intent.scope),
                change,
                tool: intent.tool.clone(),
                ..*intent
            },
        }
    }
}

/// What a custom command does before the model is asked has no call, and so gets an id here.
impl commands::Gate for Gate<'_> {
    fn permit(&self, intent: Intent) -> BoxFuture<'_, Result<Terms, String>> {
        Box::pin(async move {
            self.permit(&uuid::Uuid::new_v4().to_string(), &json!({}), &intent).await
        })
    }

    fn confirm(&self, intent: Intent) -> BoxFuture<'_, bool> {
        Box::pin(async move {
            let (id, input) = (uuid::Uuid::new_v4().to_string(), json!({}));
            self.ask(&[Asking { id: &id, input: &input, intent, always: None }]).await.is_ok()
        })
    }
}
