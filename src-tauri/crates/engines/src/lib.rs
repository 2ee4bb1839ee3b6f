//! Launching coding agents, supervising them, and keeping what they said.

pub mod driver;
pub mod escapes;
mod run;

pub use run::{Access, Answer, AnswerKind, Mode, Outcome, Question, Usage};
