//! Muster's own coding agent.
//!
//! The core knows nothing of screens. A front end gives it a [`Face`], which hears every event and
//! answers requests for permission.

pub mod commands;
pub mod config;
pub mod events;
mod face;
mod host;
pub mod model;
pub mod permissions;
pub mod tools;

pub use face::{AskedCall, Decision, Face, Question};
pub use futures_util::future::BoxFuture;
pub use host::Host;
pub use tokio_util::sync::CancellationToken as Cancel;
