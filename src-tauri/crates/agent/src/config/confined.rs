//! The settings for a checkout that other people wrote, where nobody can be asked.

use globset::Glob;

use super::{Chosen, Config, ConfigError, outside_projects};
use crate::Host;
use crate::permissions::{Mode, Preset};

#[derive(Clone, Debug, Default)]
pub struct Confinement {
    /// Anyone may have written it. It is only read, and its instruction files count for nothing.
    pub is_foreign: bool,
    /// Tools, by name.
    pub denied: Vec<String>,
}

impl Config {
    /// The checkout's settings are not read, and the user's own can only tighten: what they allow
    /// is meant for their own projects.
    pub fn confined(host: &Host, chosen: &Chosen, terms: Confinement) -> Result<Self, ConfigError> {
        let mut all = outside_projects(host, chosen)?;
        let only_reads = terms.is_foreign || all.preset == Some(Preset::Readonly);
        all.preset = Some(if only_reads { Preset::Readonly } else { Preset::Unikernel });
        (all.mode, all.dream_enabled) = (Some(Mode::Default), Some(false));
        // The checkout is thrown away, and work that was kept of it could never be merged.
        all.coordinates = None;
        all.allowed.clear();
        all.denied.extend(terms.denied);
        all.markdown_ignored.extend(Glob::new("**").ok().filter(|_| terms.is_foreign));
        Self::resolve(all, false, None, Vec::new())
    }
}
