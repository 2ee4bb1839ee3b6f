//! The protocol's lock and journal. This is the only module that writes to a project.
//!
//! Nothing here cleans up in a destructor. Whatever a crash can leave behind is cleared by the next
//! holder of the lock, so a panic in a step hook is a faithful stand-in for a crash.

mod commit;
mod disk;
mod lineage;
mod lock;
mod receipt;
mod record;
mod recover;
mod resolve;
mod scan;
mod scratch;
mod token;
mod transaction;
mod unrecorded;
mod verify;

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use commit::Committed;
pub use disk::inside;
pub use lineage::lineage_is_lost;
pub use receipt::has_receipt;
pub(crate) use record::WRITER;
pub use recover::Recovery;
pub(crate) use token::frame;
pub use token::token;
pub use transaction::{Lineage, Policy, Role, Target, Transaction, h16, payload_hash};

use crate::write::Refusal;

const LOCKS: &str = ".saipen/locks";
const RECOVERY: &str = ".saipen/recovery";
const OPS: &str = ".saipen/recovery/ops";
const SETTLED: &str = ".saipen/recovery/settled";

/// Whose interrupted writes may be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ownership {
    Any,
    /// Protocol 8: only records marked as Muster's, and their receipts stay in `ops/`.
    OnlyOurs,
}

/// What has just been done, in a commit or in a recovery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// One more file was written out of sight.
    Drafted,
    Prepared,
    Applying,
    /// The target with this index has its new contents.
    Applied(usize),
    Verified,
    /// The record has its final status, or a sidecar was folded into it.
    Saved,
    Filed,
}

/// Holds the protocol's lock on one project until it is dropped.
pub struct Journal {
    root: PathBuf,
    hook: Option<Box<dyn Fn(Step) + Send + Sync>>,
    _lock: lock::Lock,
}

impl Journal {
    /// Waits its turn for at most `patience`. Creates `.saipen/` if it is missing.
    pub fn lock(root: &Path, patience: Duration) -> Result<Self, Refusal> {
        let root = muster_files::canonical(root).map_err(disk::failed("open", root.display()))?;
        for folder in [OPS, SETTLED] {
            inside(&root, folder)?;
        }
        let journal = Self { _lock: lock::Lock::take(&root, patience)?, root, hook: None };
        journal.sweep();
        // A repository that cannot be read or written is no reason to refuse a write.
        muster_git::exclude_locally(&journal.root, &[LOCKS, RECOVERY]).ok();
        Ok(journal)
    }

    /// Calls `hook` after each step, so that a test can crash or interfere there.
    pub fn with_hook(self, hook: impl Fn(Step) + Send + Sync + 'static) -> Self {
        Self { hook: Some(Box::new(hook)), ..self }
    }

    fn reached(&self, step: Step) {
        if let Some(hook) = &self.hook {
            hook(step);
        }
    }
}

/// The names of the folders in `ops/` and `settled/`.
pub fn receipt_ids(root: &Path) -> HashSet<String> {
    [OPS, SETTLED]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).into_iter().flatten().flatten())
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()))
        .filter_map(|entry| entry.file_name().into_string().ok())
        .filter(|name| !name.starts_with('.'))
        .collect()
}
