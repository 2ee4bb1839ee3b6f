//! Previewing and writing any number of scopes at once. One that fails does not stop the others.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Message;
use crate::context::{Plan, Request};
use crate::{ApiError, App, Result};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ScopePlan {
    pub request: Request,
    /// Empty if the scope was refused.
    pub plan: Plan,
    pub refusal: Option<ApiError>,
}

/// A request, with the fingerprint of the preview that the user saw.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[ts(rename = "ApprovedInjection")]
pub struct Approved {
    pub request: Request,
    pub fingerprint: String,
}

impl App {
    /// Writes nothing.
    pub fn preview_injections(&self, requests: Vec<Request>) -> Vec<ScopePlan> {
        let scanner = self.context_scanner();
        let preview = |request| self.in_scope(request, |request| Ok(scanner.plan(request)?));
        requests.into_iter().map(preview).collect()
    }

    /// Writes each scope whose plan is still the one that was approved.
    pub fn apply_injections(&self, approved: Vec<Approved>) -> Vec<ScopePlan> {
        let scanner = self.context_scanner();
        let apply = |Approved { request, fingerprint }| {
            let done = self.in_scope(request, |it| Ok(scanner.apply(it, Some(&fingerprint))?));
            self.0.context.tell(Message::Scope(done.request.root.clone()));
            done
        };
        approved.into_iter().map(apply).collect()
    }

    fn in_scope(&self, request: Request, work: impl Fn(&Request) -> Result<Plan>) -> ScopePlan {
        match self.known_scope(request.root.as_deref()).and_then(|_| work(&request)) {
            Ok(plan) => ScopePlan { request, plan, refusal: None },
            Err(refusal) => ScopePlan { request, plan: Plan::default(), refusal: Some(refusal) },
        }
    }
}
