//! The protocol's word lists and limits that grading, the pre-write check and planning all rely on.

use super::board::Section;

/// A goal stops for its owner at either of these.
pub const MAX_WAVES: i64 = 3;
pub const MAX_TICKETS: i64 = 20;

/// Past either, `LOG.md` should be sealed.
pub const MAX_LOG_LINES: u32 = 300;
pub const MAX_LOG_BYTES: usize = 64 * 1024;

pub const WAIT_CATEGORIES: [&str; 7] = [
    "manual-verify",
    "destructive-op",
    "first-publish",
    "user brake",
    "blocked",
    "safety valve",
    "init",
];

/// One of the few waits that may hold a finished project, word for word.
pub const TRIAGE_BRAKE: &str =
    "blocked -- untriaged MARKHUNT findings in ## BLOCKED; triage into ## TODO or dismiss";

pub const TICKET_FIELDS: [&str; 10] = [
    "needs",
    "owner",
    "claim_time",
    "blocker",
    "verify",
    "review_passes",
    "verify_attempts",
    "source_reports",
    "recurrence",
    "weak_model",
];

/// The sections where one of protocol 8's fields may stand.
pub fn sections_in_protocol_8(key: &str) -> Option<&'static [Section]> {
    Some(match key {
        "source_receipts" | "detail_ref" | "user_explicit" | "request_witness" => &Section::ALL,
        "regression" | "regression_evidence" | "verification_contract" => &Section::ALL,
        "claim_session" | "claim_run" | "claim_generation" => &Section::ALL,
        "publication" | "publication_state" | "requires" => &Section::ALL,
        "blocker_scope" | "retry_not_before" | "blocked_on" => &[Section::Blocked],
        "resume_phase" | "resume_transition_from" => &[Section::Blocked],
        "closure_mode" | "closure_cohort" | "closure_paths" => &[Section::Done],
        "implementation_delta" | "implementation_source" | "resolution_reason" => &[Section::Done],
        "superseded_by" | "supersession_evidence" | "supersession_authority" => &[Section::Done],
        "invalidation_evidence" | "external_evidence" => &[Section::Done],
        "external_authority" | "external_implementation" => &[Section::Done, Section::Blocked],
        _ => return None,
    })
}

/// The `next_action` of a goal that has used up its budget.
pub(crate) fn safety_valve(waves: i64, tickets: i64, is_protocol_8: bool) -> String {
    let command = if is_protocol_8 { "cc" } else { "saipen goal" };
    format!(
        "WAIT: safety valve reached ({waves} waves / {tickets} tickets) -- run '{command}' to continue"
    )
}
