//! Which release's rules a workspace is held to.

use super::rules::{fields, ticket};
use super::{Generation, RuleId};
use crate::Workspace;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grading {
    /// By the version that the workspace states or shows.
    #[default]
    OwnVersion,
    /// By release 7.225.0 with no leniency, for comparison with its validator.
    As7_225,
}

pub(super) const SCHEMA: i64 = 3;
pub const NEWEST_MAJOR: i64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Policy {
    pub generation: Generation,
    /// Later releases' fields, commands and spellings are accepted.
    pub lenient: bool,
    /// Duties that old releases did not have only warn.
    pub legacy: bool,
    /// Protocol 8's changes apply.
    pub protocol_8: bool,
}

impl Policy {
    pub fn new(workspace: &Workspace, grading: Grading) -> Self {
        let number = |key| workspace.state.as_ref()?.integer(key);
        let released = workspace.protocol_version.as_deref();
        let released = released.and_then(|release| release.split('.').next()?.parse().ok());
        let stated = workspace.state.as_ref().and_then(|state| state.major_version());
        let (version, schema) = (stated.max(released), number("schema_version"));
        let is_old = version < Some(7) || schema < Some(SCHEMA);
        let generation = if version > Some(NEWEST_MAJOR) || schema > Some(SCHEMA) {
            Generation::Newer
        } else if version == Some(NEWEST_MAJOR) || has_protocol_8_field(workspace) {
            Generation::V8
        } else if is_old {
            Generation::Legacy
        } else {
            Generation::V7
        };
        let lenient = grading == Grading::OwnVersion;
        let protocol_8 = lenient && matches!(generation, Generation::V8 | Generation::Newer);
        Self { generation, lenient, legacy: lenient && is_old, protocol_8 }
    }

    pub fn baseline(self) -> &'static str {
        if self.protocol_8 { "8.1.1" } else { "7.225.0" }
    }

    /// A release that Muster has never seen may have changed all but the most basic rules.
    pub fn can_fail(self, rule: RuleId) -> bool {
        use RuleId::*;
        !(self.lenient && self.generation == Generation::Newer)
            || matches!(rule, FileMissing | FileUnreadable | FileSize | FileBinary)
            || matches!(rule, StateFrontmatter | BoardDuplicate | LogId)
            || matches!(rule, BoardNeedsDangling | BoardNeedsCycle)
    }
}

fn has_protocol_8_field(workspace: &Workspace) -> bool {
    let mut in_state = workspace.state.iter().flat_map(|state| &state.fields);
    let tickets = workspace.board.iter().flat_map(|board| &board.tickets);
    in_state.any(|field| fields::is_from_protocol_8(&field.key))
        || tickets.flat_map(|ticket| &ticket.fields).any(|(key, _)| ticket::is_from_protocol_8(key))
}
