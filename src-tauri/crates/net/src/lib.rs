//! The HTTP client and server-sent events.

mod address;
mod client;
pub mod sse;

pub use address::{address_for_tokens, root_cause};
pub use client::{http_client, is_loopback};
