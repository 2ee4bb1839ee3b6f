//! The same guarded commit and exact removal for a settings file that is not JSON.

use std::path::Path;

use super::original::{self, Bookkeeping, Original};
use super::{Change, Fault, FaultKind, Owner};

impl Fault {
    pub(crate) fn malformed(path: &Path, cause: impl ToString) -> Self {
        FaultKind::Malformed.at(path, cause)
    }
}

impl Change {
    /// One that leaves the file as it is now.
    pub(crate) fn keeping(path: &Path) -> Result<Self, Fault> {
        let old = super::read_if_there(path)?;
        Ok(Self { path: path.to_owned(), new: old.clone(), old, bookkeeping: Bookkeeping::Nothing })
    }

    pub(crate) fn leading_to(&self, new: Vec<u8>) -> Self {
        Self { new: Some(new), ..self.clone() }
    }

    /// For adding the owner's entries. `left` is what taking them out again would leave.
    pub(crate) fn remembering(mut self, owner: Owner<'_>, left: &[u8]) -> Self {
        let original = Original::new(&self.path, self.old.as_deref(), left);
        self.bookkeeping = Bookkeeping::Remember(original::place(owner, &self.path), original);
        self
    }

    /// For taking them out.
    pub(crate) fn restoring(mut self, owner: Owner<'_>) -> Self {
        let place = original::place(owner, &self.path);
        if let Some(original) = Original::load(&place).filter(|_| !self.is_empty()) {
            self.new = self.new.and_then(|left| original.restore(left));
            self.bookkeeping = Bookkeeping::Forget(place, original);
        }
        self
    }
}
