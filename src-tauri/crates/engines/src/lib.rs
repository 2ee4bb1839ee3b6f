//! Launching coding agents, supervising them, and keeping what they said.

pub mod driver;
pub mod escapes;
mod limit;
mod run;
mod table;

pub use limit::{Limit, usage_limit};
pub use run::{Access, Answer, AnswerKind, Mode, Outcome, Question, Usage};
pub use table::{ENGINES, Engine, Invocation, Override, Request, Resume, engine, needs_trust};
