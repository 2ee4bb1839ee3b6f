//! The one write that leaves no record: a person's edit while a conflict blocks the journal.

use super::disk::{contents, failed, inside};
use super::{Journal, Target};
use crate::write::{Code, Refusal};

impl Journal {
    /// One file needs no journal to change atomically. It is still checked, under the lock.
    pub(crate) fn replace_unrecorded(&self, target: &Target) -> Result<(), Refusal> {
        let (path, place) = (&target.path, inside(&self.root, &target.path)?);
        if contents(&place, path)? != target.before {
            return Err(Code::StaleState.because(format!("{path} changed after it was read.")));
        }
        muster_files::replace(&place, target.after.as_deref().unwrap_or_default())
            .map_err(failed("write", path))
    }
}
