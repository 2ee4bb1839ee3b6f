//! `muster fix`.

use std::collections::BTreeSet;

use muster_app::repair::{FormField, WAY_KEY};
use muster_app::{
    ApiError, App, Class, ErrorCode, Finding, Form, Grading, RepairOptions, RepairRequest,
    RepairResult, Result,
};
use serde::Serialize;

use super::location;
use super::write::{current_folder, describe};
use crate::Outcome;
use crate::arguments::Fix;
use crate::output::{MUTED, Output, STRONG, paint, printable};

#[derive(Serialize)]
struct Answered {
    #[serde(flatten)]
    result: RepairResult,
    /// For the rule's next finding that needs a decision.
    question: Option<Form>,
}

pub fn fix(app: &App, fix: Fix, dry_run: bool, output: &mut Output) -> Result<Outcome> {
    let here = current_folder()?;
    let (repairs, options) = (app.repairs_in(&here)?, RepairOptions { basis: None, dry_run });
    let findings = match &fix.rule {
        Some(_) => app.check(&here, Grading::default())?.findings,
        None => Vec::new(),
    };
    let chosen = chosen(&findings, &fix)?;
    let mut asked = None;
    let request = match (&fix.rule, chosen) {
        (None, _) => RepairRequest::All,
        (_, Some(finding)) if !fix.answers.is_empty() => RepairRequest::Decide {
            finding: finding.into(),
            answers: fix.answers.iter().cloned().collect(),
        },
        (_, Some(finding)) if finding.class == Class::Fixable => {
            RepairRequest::Finding { finding: finding.into() }
        }
        (_, Some(finding)) => {
            asked = Some(finding.clone());
            RepairRequest::Nothing
        }
        (Some(rule), None) => RepairRequest::Rule { rule: rule.clone() },
    };
    let mut result =
        if fix.undo { repairs.undo(&options) } else { repairs.apply(&request, &options) };

    // After a preview the files are not yet those that the remaining findings describe.
    let is_current = !dry_run || result.fixed.is_empty();
    let next = of_rule(&result.remaining, &fix).find(|finding| finding.class != Class::Fixable);
    let asked = asked.as_ref().or(next).filter(|_| is_current);
    let question = asked.map(|finding| repairs.form(&finding.into())).transpose();
    let question = question.unwrap_or_else(|error| {
        result.write.notes.push(error.message);
        None
    });
    let answered = Answered { result, question };
    output.result(&answered, |output| tell(app, &answered, &fix, output));
    Ok(if answered.result.write.ok { Outcome::Success } else { Outcome::Failure })
}

fn of_rule<'a>(findings: &'a [Finding], fix: &'a Fix) -> impl Iterator<Item = &'a Finding> {
    findings.iter().filter(|finding| Some(finding.rule) == fix.rule.as_deref())
}

/// The one finding that the flags point at, if they point at one.
fn chosen<'a>(findings: &'a [Finding], fix: &'a Fix) -> Result<Option<&'a Finding>> {
    let found = match fix.nth {
        Some(nth) => of_rule(findings, fix).nth(nth.get() - 1),
        None if fix.answers.is_empty() => return Ok(None),
        None => of_rule(findings, fix).min_by_key(|finding| finding.class == Class::Fixable),
    };
    found.map(Some).ok_or_else(|| {
        let (count, rule) =
            (of_rule(findings, fix).count(), fix.rule.as_deref().unwrap_or_default());
        ApiError::new(
            ErrorCode::NoForm,
            format!("no such finding: this project has {count} of {rule}"),
        )
    })
}

fn tell(app: &App, Answered { result, question }: &Answered, fix: &Fix, output: &mut Output) {
    let (strings, write) = (app.strings(), &result.write);
    describe(app, write, output);
    if write.ok && write.dry_run && !write.changed_files.is_empty() {
        output.line(printable(&write.message));
    }
    if let Some(form) = question {
        let mut alike = of_rule(&result.remaining, fix);
        let nth = alike.position(|finding| form.finding == finding.into()).unwrap_or(0) + 1;
        return ask(form, nth, output);
    }
    let with_forms = muster_app::repair::rules_with_forms();
    let open = result.remaining.iter().filter(|finding| finding.class == Class::Decision);
    let rules: BTreeSet<_> =
        open.map(|it| it.rule).filter(|rule| with_forms.contains(rule)).collect();
    if fix.rule.is_none() && !rules.is_empty() {
        let rules = Vec::from_iter(rules).join(", ");
        output.line(paint(MUTED, &strings.format("cli-fix-questions", &[("rules", rules.into())])));
    }
}

fn ask(Form { finding, message, ways }: &Form, nth: usize, output: &mut Output) {
    output.line("");
    let place = paint(STRONG, &location(&finding.file, finding.line));
    output.line(format!("{place} {}", printable(message)));
    let nth = if nth > 1 { format!(" --nth {nth}") } else { String::new() };
    for way in ways {
        output.line(format!("\n  {}", paint(STRONG, &way.label)));
        let answers: String = way.fields.iter().map(answer).collect();
        let command = format!(
            "muster fix --rule {}{nth} --answer {WAY_KEY}={}{answers}",
            finding.rule, way.id
        );
        output.line(format!("    {}", printable(&command)));
        for field in &way.fields {
            let more = if field.closed || field.options.is_empty() { "" } else { " | …" };
            let shown = format!("{}: {}{more}", field.key, field.options.join(" | "));
            let shown = if field.options.is_empty() {
                format!("{}: {}", field.key, field.label)
            } else {
                shown
            };
            output.line(format!("    {}", paint(MUTED, &shown)));
        }
    }
}

/// The value comes from the project, so it is quoted to be safe to paste into a POSIX shell.
fn answer(FormField { key, value, .. }: &FormField) -> String {
    let is_plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "-_.:".contains(c));
    match is_plain {
        true => format!(" --answer {key}={value}"),
        false => format!(" --answer '{key}={}'", value.replace('\'', r"'\''")),
    }
}
