//! The protocol's lock and journal. This is the only module that writes to a project.

mod transaction;

pub use transaction::{Lineage, Policy, Role, Target, Transaction, h16, payload_hash};
