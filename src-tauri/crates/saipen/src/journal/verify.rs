//! Holding the live files against a record.

use super::disk::inside;
use super::record::{Change, Record};
use super::{Journal, token};
use crate::write::{Code, Refusal};
use crate::{Workspace, collect, core_fast};

pub(super) const POLICIES: [&str; 3] = ["none", "core_fast", "sub_collect"];

impl Journal {
    pub(super) fn live_hash(&self, change: &Change) -> Result<String, Refusal> {
        token::hash(&inside(&self.root, &change.path)?, &change.path)
    }

    /// The first input, read and not written, that is no longer as the write found it.
    pub(super) fn changed_input(&self, record: &Record) -> Result<Option<String>, Refusal> {
        for (path, token) in &record.read_preconditions {
            let is_written = record.targets.iter().any(|change| change.path == *path);
            if !is_written && !token::holds(&self.root, path, token.as_str().unwrap_or_default())? {
                return Ok(Some(if path == "." { "The project's source" } else { path }.into()));
            }
        }
        Ok(None)
    }

    /// Every target that `is_written` picks must have its new contents.
    pub(super) fn check_written(
        &self,
        record: &Record,
        is_written: fn(&&Change) -> bool,
    ) -> Result<(), Refusal> {
        for change in record.targets.iter().filter(is_written) {
            if self.live_hash(change)? != change.after_hash {
                let path = &change.path;
                return Err(Code::Conflict.because(format!("{path} changed after it was written.")));
            }
        }
        Ok(())
    }

    pub(super) fn check_policy(&self, record: &Record) -> Result<(), String> {
        if record.verification_policy == "none" {
            return Ok(());
        }
        let workspace = Workspace::read(&self.root);
        core_fast::check(&workspace)?;
        if record.verification_policy == "sub_collect" {
            collect::check_receipts(&workspace)
        } else {
            Ok(())
        }
    }

    pub(super) fn verify(&self, record: &Record) -> Result<(), Refusal> {
        self.check_written(record, |_| true)?;
        self.check_policy(record).map_err(|reason| Code::Conflict.because(reason))
    }
}
