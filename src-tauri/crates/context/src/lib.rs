//! Instructions for AI tools: adapters, packs, injection, status and hook messages.

pub mod hooks;
pub mod json_file;
