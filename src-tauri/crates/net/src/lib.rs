//! The HTTP client and server-sent events.

mod client;
pub mod sse;

pub use client::http_client;
