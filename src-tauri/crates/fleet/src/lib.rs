//! Every workspace on the machine: finding them, keeping them current, and searching them.
//!
//! [`survey`] looks once, for the command line. [`Fleet`] stays live, for the window. Both do all
//! their disk and git work on a [`pool::Pool`], so that one folder that hangs delays no other.

mod attention;
mod discover;
mod git;
mod index;
mod live;
mod loaded;
mod outside;
mod pool;
mod project;
mod roots;
mod scan_error;
mod search;
mod survey;
mod watches;

use std::sync::Arc;

pub use attention::{Attention, AttentionKind};
pub use discover::{DEFAULT_EXCLUDES, ScanOptions};
pub use git::repository_of;
pub use live::{Fleet, FleetEvent, FleetOptions, ScanStatus};
pub use loaded::Loaded;
pub use outside::OutsideChange;
pub use pool::{Failure, Pool, Priority};
pub use project::{FindingCounts, GitState, OutboxCounts, Project, SubAgentRow, TicketCounts};
pub use roots::Roots;
pub use scan_error::{ScanError, ScanErrorKind};
pub use search::{Hit, HitKind, ProjectHits, Query, SearchResults};
pub use survey::{Survey, inspect, locate, survey, visit};
pub use watches::{Interest, Watches};

pub type Clock = Arc<dyn Fn() -> jiff::Timestamp + Send + Sync>;
