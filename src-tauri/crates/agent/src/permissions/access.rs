//! The access level, which an editor may change in the middle of a run.

use std::sync::{Arc, Mutex};

use muster_files::lock;

use crate::config::Level;

/// Clones are the same switch. With no level, the preset decides.
#[derive(Clone, Debug)]
pub struct AccessSwitch(Arc<Mutex<Option<Level>>>);

impl AccessSwitch {
    pub(crate) fn new(level: Option<Level>) -> Self {
        Self(Arc::new(level.into()))
    }

    pub fn get(&self) -> Option<Level> {
        *lock(&self.0)
    }

    pub fn set(&self, level: Option<Level>) {
        *lock(&self.0) = level;
    }
}
