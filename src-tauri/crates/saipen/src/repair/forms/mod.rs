//! Questions for the findings that need a decision. A form is data; any front end can show it.

mod files;
mod frontmatter;
mod lines;
mod state;
mod suggestions;
mod tickets;

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use super::FindingKey;
use super::fixes::cannot;
use super::mending::{Edited, Mending};
use super::trial::{Graded, UNLISTED};
use crate::grade::{Finding, RuleId};
use crate::plan::input::one_line;
use crate::write::Refusal;

/// By field key. A field without an answer takes its `value`.
pub type Answers = BTreeMap<String, String>;

/// The answer that names the way. Without it, the way is the first that has the fields answered.
pub const WAY_KEY: &str = "do";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RepairForm")]
pub struct Form {
    pub finding: FindingKey,
    /// What is wrong.
    pub message: String,
    /// The likeliest first. Never empty.
    pub ways: Vec<Way>,
}

/// One way to settle a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RepairWay")]
pub struct Way {
    pub id: String,
    pub label: String,
    pub fields: Vec<FormField>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "RepairField")]
pub struct FormField {
    pub key: String,
    pub label: String,
    /// What the field starts with. Empty where only a person can know.
    pub value: String,
    pub options: Vec<String>,
    /// Whether the answer must be one of `options`. Otherwise they are suggestions.
    pub closed: bool,
    pub optional: bool,
}

impl FormField {
    fn text(key: &str, label: impl Into<String>, value: impl Into<String>) -> Self {
        let (key, label, value) = (key.into(), label.into(), value.into());
        Self { key, label, value, options: Vec::new(), closed: false, optional: false }
    }

    fn suggesting(
        key: &str,
        label: impl Into<String>,
        all: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        let mut options = Vec::new();
        for option in all.into_iter().map(|option| option.to_string()) {
            if !options.contains(&option) {
                options.push(option);
            }
        }
        let value = options.first().cloned().unwrap_or_default();
        Self { options, ..Self::text(key, label, value) }
    }

    fn choice(
        key: &str,
        label: impl Into<String>,
        all: impl IntoIterator<Item = impl ToString>,
    ) -> Self {
        Self { closed: true, ..Self::suggesting(key, label, all) }
    }
}

/// Takes one value for each of its way's fields, in order.
type Edit = Box<dyn Fn(&mut Mending<'_>, &[String]) -> Edited>;

struct Offer {
    way: Way,
    edit: Edit,
}

type Offers = Result<Vec<Offer>, Refusal>;

fn offer(
    id: &str,
    label: impl Into<String>,
    fields: impl Into<Vec<FormField>>,
    edit: impl Fn(&mut Mending<'_>, &[String]) -> Edited + 'static,
) -> Offer {
    let way = Way { id: id.into(), label: label.into(), fields: fields.into() };
    Offer { way, edit: Box::new(edit) }
}

type Asker = fn(&Mending<'_>, &Finding) -> Offers;

pub fn rules_with_forms() -> Vec<&'static str> {
    RuleId::ALL.iter().filter(|rule| asker(**rule).is_some()).map(|rule| rule.rule().id).collect()
}

fn asker(rule: RuleId) -> Option<Asker> {
    use RuleId::*;
    Some(match rule {
        FileMissing => files::create,
        FileEncoding => files::encoding,
        StateFrontmatter => frontmatter::ask,
        StateFieldMissing | StateFieldUnknown | StateFieldType | SubState => state::field,
        SubPlaceholder => state::template,
        SubMode | SubLifecycle => state::field_or_phase,
        GoalBoth | GoalCounters | GoalReplay | GoalUntraced => state::field,
        StateSchemaVersion | SubSchemaVersion => state::upgrade,
        GoalBlocked => state::end_goal,
        CrossTaskDoing => tickets::task,
        BoardHeading => lines::headings,
        BoardShape => lines::shape,
        BoardMerged => lines::merged,
        BoardSection => lines::section,
        BoardDuplicate => lines::duplicate,
        BoardStrayText => lines::stray_text,
        BoardField => tickets::field,
        BoardReviewPasses | BoardVerifyAttempts | BoardMarkhunt => lines::rewritten,
        BoardBlocker => tickets::blocker,
        BoardDoneVerify | BoardVerifyPlaceholder => tickets::verify,
        BoardClaimTime | BoardHalfClaim | BoardDoingClaim => tickets::claim,
        BoardDoingMany => tickets::doing,
        BoardNeedsDangling | BoardNeedsCycle | BoardNeedsUnmet => tickets::needs,
        _ if !state::keys_for(rule).is_empty() => state::values,
        _ => return None,
    })
}

fn offers(graded: &Graded<'_>, finding: &Finding) -> Offers {
    let ask = RuleId::parse(finding.rule).and_then(asker).filter(|_| finding.subject != UNLISTED);
    let ask = ask.ok_or_else(|| by_hand(finding, "There is no form for this finding."))?;
    ask(&graded.mending, finding)
}

fn by_hand(finding: &Finding, reason: &str) -> Refusal {
    cannot(format!("{reason} Edit {} to mend it.", finding.file))
}

/// Tries each ready-made answer, and leaves out those that would be refused.
pub(super) fn ask(graded: &Graded<'_>, finding: &Finding) -> Result<Form, Refusal> {
    let (mut ways, mut refusals) = (Vec::new(), Vec::new());
    for Offer { mut way, edit } in offers(graded, finding)? {
        let mut works = |values: &[String]| {
            let tried = graded.attempt(&[finding], |mending| edit(mending, values));
            tried.map_err(|refusal| refusals.push(refusal.message)).is_ok()
        };
        let had_suggestions = way.fields.iter().any(|field| !field.options.is_empty());
        let is_possible = match &mut way.fields[..] {
            [] => works(&[]),
            [field] if field.closed || !field.options.is_empty() => {
                field.options.retain(|option| works(std::slice::from_ref(option)));
                field.value = field.options.first().cloned().unwrap_or_default();
                !field.closed || !field.options.is_empty()
            }
            _ => true,
        };
        let is_unlikely = had_suggestions && way.fields.iter().all(|it| it.options.is_empty());
        ways.extend(is_possible.then_some((is_unlikely, way)));
    }
    ways.sort_by_key(|(is_unlikely, _)| *is_unlikely);
    let ways: Vec<_> = ways.into_iter().map(|(_, way)| way).collect();
    if ways.is_empty() {
        let reason = refusals.into_iter().next().unwrap_or_default();
        return Err(by_hand(finding, format!("No ready answer works here. {reason}").trim_end()));
    }
    Ok(Form { finding: finding.into(), message: finding.message.clone(), ways })
}

pub(super) fn decide<'a>(
    graded: &Graded<'a>,
    finding: &Finding,
    answers: &Answers,
) -> Result<Graded<'a>, Refusal> {
    let offers = offers(graded, finding)?;
    let fits = |Offer { way, .. }: &&Offer| {
        answers.iter().all(|(key, value)| match key.as_str() {
            WAY_KEY => *value == way.id,
            _ => way.fields.iter().any(|field| field.key == *key),
        })
    };
    let Some(Offer { way, edit }) = offers.iter().find(fits).filter(|_| !answers.is_empty()) else {
        let usage = |Offer { way, .. }: &Offer| {
            let keys: String = way.fields.iter().map(|it| format!(" {}=…", it.key)).collect();
            format!("{WAY_KEY}={}{keys}", way.id)
        };
        let usages: Vec<_> = offers.iter().map(usage).collect();
        return Err(cannot(format!("That answers none of these: {}.", usages.join("; "))));
    };
    let values: Vec<_> =
        way.fields.iter().map(|field| answer(field, answers)).collect::<Result<_, _>>()?;
    graded.attempt(&[finding], |mending| edit(mending, &values))
}

fn answer(field: &FormField, answers: &Answers) -> Result<String, Refusal> {
    let FormField { key, label, options, .. } = field;
    let given = answers.get(key).unwrap_or(&field.value);
    one_line(label, given)?;
    let given = given.trim();
    if field.closed {
        let exact = options.iter().find(|option| *option == given);
        let chosen = exact.or(options.iter().find(|option| option.eq_ignore_ascii_case(given)));
        let refusal = || cannot(format!("{label} must be one of {}.", options.join(", ")));
        return chosen.cloned().ok_or_else(refusal);
    }
    if given.is_empty() && !field.optional {
        return Err(cannot(format!("{label} cannot be blank.")));
    }
    Ok(given.into())
}
