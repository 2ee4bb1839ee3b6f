//! Launching coding agents, supervising them, and keeping what they said.

pub mod autopilot;
mod control;
pub mod driver;
mod history;
mod limit;
mod live;
mod run;
mod supervisor;
pub mod table;
pub mod transcript;

pub use control::Remote;
pub use history::{History, HistoryError, Lock};
pub use limit::{Limit, usage_limit};
pub use live::{Live, Update};
pub use run::{
    Access, Answer, AnswerKind, Load, Mode, Outcome, Pulse, Question, Run, Usage, UsageLimit,
};
pub use supervisor::Job;
pub use table::{
    ENGINES, Engine, Invocation, Override, Request, Resume, RulesFile, engine, needs_trust,
};
