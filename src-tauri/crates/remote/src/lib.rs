//! Remote workers: their client, workspace archives and Unikraft Cloud.

pub mod archive;
mod client;
pub mod unikraft;
pub mod wire;

pub use client::{JobStream, Progress, Worker, WorkerError, address_of, check_token, is_in_clear};
