//! The four headings, which the project's board and a sub-agent's share.

use crate::format::board::{Heading, Section};
use crate::grade::RuleId::BoardHeading;
use crate::grade::findings::FileFindings;

pub(super) fn missing(headings: &[Heading]) -> Vec<Section> {
    let is_absent = |section: &Section| headings.iter().all(|h| h.section != Some(*section));
    Section::ALL.into_iter().filter(is_absent).collect()
}

pub(super) fn listed(sections: &[Section]) -> String {
    let headings: Vec<_> = sections.iter().map(|section| format!("`## {section}`")).collect();
    headings.join(", ")
}

pub(super) fn check_repeats(headings: &[Heading], out: &mut FileFindings<'_>) {
    for section in Section::ALL {
        if let Some(repeat) = headings.iter().filter(|h| h.section == Some(section)).nth(1) {
            out.raise(BoardHeading, section).at(repeat.place.line).fixable_if(false).say(format!(
                "`## {section}` appears more than once. Gather its tickets under one heading."
            ));
        }
    }
}
