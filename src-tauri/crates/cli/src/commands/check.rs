//! `check`.

use std::path::Path;

use muster_app::{App, Class, Finding, Grading, Result, Severity, Strings, Verdict};

use super::{location, verdict_words};
use crate::Outcome;
use crate::output::{BAD, DOUBTFUL, MUTED, Output, STRONG, paint, printable};

/// Nobody can act on history, so a few examples of each rule are enough for a person.
const HISTORY_SHOWN: usize = 3;

pub fn check(
    app: &App,
    path: &Path,
    grading: Grading,
    strict: bool,
    output: &mut Output,
) -> Result<Outcome> {
    let checked = app.check(path, grading)?;
    checked.errors.iter().for_each(|error| output.warning(error));
    output.result(&checked, |output| {
        let (project, strings) = (&checked.project, app.strings());
        for group in checked
            .findings
            .chunk_by(|a, b| (a.rule, a.severity, a.class) == (b.rule, b.severity, b.class))
        {
            print_group(group, &strings, output);
        }
        let counts = project.finding_counts;
        if project.verdict == Verdict::Fail && counts.fails == 0 {
            output.line(strings.get("graded-history"));
        }
        let (style, verdict) = verdict_words(project, &strings);
        let baseline =
            strings.format("cli-baseline", &[("release", project.baseline.as_str().into())]);
        output.line(format!(
            "{}: {}  {}",
            paint(STRONG, &project.name),
            paint(style, &verdict),
            paint(MUTED, &baseline)
        ));
    });
    let lowest_failing = if strict { Verdict::Warn } else { Verdict::Fail };
    Ok(if checked.project.verdict >= lowest_failing { Outcome::Failure } else { Outcome::Success })
}

fn print_group(group: &[Finding], strings: &Strings, output: &mut Output) {
    let first = &group[0];
    let (style, severity) = match first.severity {
        Severity::Fail => (BAD, "FAIL"),
        Severity::Warn => (DOUBTFUL, "WARN"),
    };
    let (style, class, shown) = match first.class {
        Class::Fixable => (style, "cli-class-fixable", group.len()),
        Class::Decision => (style, "cli-class-decision", group.len()),
        Class::History => (MUTED, "cli-class-history", group.len().min(HISTORY_SHOWN)),
    };
    let about = format!("{}, {}", strings.get(class), first.clause);
    output.line(format!(
        "{} {}  {}",
        paint(style, severity),
        paint(STRONG, first.rule),
        paint(MUTED, &about)
    ));
    for finding in &group[..shown] {
        output.line(format!(
            "  {}  {}",
            paint(MUTED, &location(&finding.file, finding.line)),
            printable(&finding.message)
        ));
    }
    if shown < group.len() {
        let more = strings.format("cli-more-findings", &[("count", (group.len() - shown).into())]);
        output.line(format!("  {}", paint(MUTED, &more)));
    }
    output.line("");
}
