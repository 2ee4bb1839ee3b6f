//! Starting and ceasing to track one file.

use std::path::Path;

use crate::{Checkout, GitError};

impl Checkout {
    pub fn stage(&self, path: &str) -> Result<(), GitError> {
        let mut index = self.repository.index()?;
        index.add_path(Path::new(&format!("{}{path}", self.prefix)))?;
        Ok(index.write()?)
    }

    /// Takes a new file out of the index. False if HEAD has the file, which then stays tracked.
    pub fn unstage_new(&self, path: &str) -> Result<bool, GitError> {
        let path = format!("{}{path}", self.prefix);
        let committed = self.repository.head().and_then(|head| head.peel_to_tree());
        if committed.is_ok_and(|tree| tree.get_path(Path::new(&path)).is_ok()) {
            return Ok(false);
        }
        let mut index = self.repository.index()?;
        index.remove_path(Path::new(&path))?;
        index.write()?;
        Ok(true)
    }
}
