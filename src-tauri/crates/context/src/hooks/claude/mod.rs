//! Claude Code's side of hooks: its settings, what it sends and expects, and its transcripts.

mod protocol;
pub mod settings;
mod transcript;

pub use protocol::{Event, answer, unfailing};
pub use transcript::context_tokens;
