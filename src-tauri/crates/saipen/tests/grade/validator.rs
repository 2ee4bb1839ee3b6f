//! Comparing findings with the validator's messages, in both directions.

use std::collections::BTreeMap;

use muster_saipen::grade::{Finding, Report, Severity};

/// One message of the validator's, in our terms.
#[derive(Debug)]
pub struct Opinion {
    /// Any of these; none if the message is not recognised.
    rules: Vec<&'static str>,
    severity: Severity,
    file: Option<String>,
    line: Option<u32>,
    message: String,
}

/// The rows of a table with ` ~ ` between its columns.
fn rows<const N: usize>(table: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    let lines = table.lines().filter(|line| !line.starts_with("# "));
    lines.map(|line| line.split(" ~ ").collect::<Vec<_>>().try_into().unwrap())
}

impl Opinion {
    /// Only a warning has a category.
    pub fn read(category: Option<&str>, message: &str) -> Self {
        let first_word = message.trim_start_matches("FLOOR: ").split(' ').next().unwrap();
        let mut place = first_word.split(':');
        let file = place.next().filter(|file| file.ends_with(".md")).map(str::to_owned);
        let line = place.next().and_then(|number| number.parse().ok());
        let is_of_sub = file.as_ref().is_some_and(|file| file.contains("subs/"));
        let key = category.map_or_else(|| message.to_owned(), |name| format!("[{name}]"));
        let applies = |[rules, words]: &[&str; 2]| {
            (category.is_some()
                || rules.starts_with("sub.") == is_of_sub
                || *rules == "sub.boundary")
                && words.split(" | ").any(|words| key.contains(words))
        };
        let row = rows(include_str!("messages.txt")).find(applies);
        let rules = row.map_or(Vec::new(), |[rules, _]| rules.split(' ').collect());
        let severity = if category.is_some() { Severity::Warn } else { Severity::Fail };
        // Its messages about two files name whichever they please.
        let file = file.filter(|_| line.is_some() || is_of_sub && rules != ["sub.lifecycle"]);
        Self { rules, severity, file, line, message: message.to_owned() }
    }

    fn is_in_file_of(&self, finding: &Finding) -> bool {
        self.file.as_ref().is_none_or(|file| finding.file.ends_with(file))
    }

    fn matches(&self, finding: &Finding) -> bool {
        self.rules.contains(&finding.rule)
            && self.severity == finding.severity
            && self.is_in_file_of(finding)
            && self.line.is_none_or(|line| finding.line == Some(line))
    }

    /// Why we say nothing, if it follows from a failure that we do report.
    fn excuse(&self, report: &Report) -> Option<&'static str> {
        let is_excuse = |[_, rules, causes, reach]: &[&str; 4]| {
            let is_cause = |cause: &Finding| {
                let is_near = match *reach {
                    "same file" => self.is_in_file_of(cause),
                    "earlier" => !self.is_in_file_of(cause) || cause.line < self.line,
                    _ => true,
                };
                cause.severity == Severity::Fail
                    && causes.split(' ').any(|rule| rule == cause.rule)
                    && is_near
            };
            rules.split(' ').any(|rule| self.rules.contains(&rule))
                && report.findings.iter().any(is_cause)
        };
        rows(include_str!("consequences.txt")).find(is_excuse).map(|[reason, ..]| reason)
    }
}

#[derive(Default)]
pub struct Comparison {
    tally: BTreeMap<String, usize>,
    pub unexplained: Vec<String>,
}

impl Comparison {
    pub fn add(&mut self, name: &str, opinions: &[Opinion], is_complete: bool, report: &Report) {
        let mut count = |side: &str, reason: Option<&str>, what: String| match reason {
            Some(reason) => *self.tally.entry(format!("{side}: {reason}")).or_default() += 1,
            None => self.unexplained.push(format!("{name}: only {side}: {what}")),
        };
        for opinion in opinions {
            let is_shared = report.findings.iter().any(|finding| opinion.matches(finding));
            let reason = is_shared.then_some("matched").or_else(|| opinion.excuse(report));
            count("theirs", reason, format!("{:?} {}", opinion.rules, opinion.message));
        }
        for finding in &report.findings {
            let is_shared = opinions.iter().any(|opinion| opinion.matches(finding));
            let reason = match finding.rule {
                _ if is_shared => Some("matched"),
                _ if !is_complete => Some("the validator stopped early"),
                "outbox.malformed" | "outbox.uncollected"
                    if !finding.file.contains("extensions/") =>
                {
                    Some("the validator passes over outboxes in older places")
                }
                "file.binary" => Some("the validator reads binary data as text"),
                _ => None,
            };
            let Finding { rule, file, line, message, .. } = finding;
            count("ours", reason, format!("{rule} {file}:{} {message}", line.unwrap_or(0)));
        }
    }

    pub fn assert_explained(&self) {
        println!("{:#?}", self.tally);
        assert!(self.unexplained.is_empty(), "{}", self.unexplained.join("\n"));
        assert!(self.tally.contains_key("ours: matched"));
    }
}
