//! The SAIPEN protocol: its file formats, a workspace as read from disk, and its conformance.
//!
//! Only `workspace::read` and `workspace::locate` touch the disk. Parsing and grading take values,
//! read no clock and never fail.

pub mod collect;
pub mod core_fast;
pub mod format;
pub mod grade;
pub mod journal;
pub mod plan;
pub mod repair;
pub mod workspace;
pub mod write;

pub use workspace::Workspace;
