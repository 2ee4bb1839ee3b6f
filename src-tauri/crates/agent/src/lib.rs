//! Muster's own coding agent.
//!
//! The core knows nothing of screens. A front end gives it a [`Face`], which hears every event and
//! answers requests for permission.

mod agent;
pub mod commands;
pub mod config;
pub mod conversation;
pub mod coordinator;
pub mod events;
mod face;
mod failure;
mod host;
pub mod mcp;
mod memory;
pub mod model;
pub mod permissions;
mod prompt;
mod run;
mod telemetry;
pub mod tools;

pub use agent::{Agent, Beginning, Totals};
pub use conversation::estimate::Estimate;
pub use face::{AskedCall, Decision, Face, Question};
pub use failure::{Failure, FailureDetail, FailureKind};
pub use futures_util::future::BoxFuture;
pub use host::Host;
pub use muster_secrets::Keys;
pub use tokio_util::sync::CancellationToken as Cancel;
