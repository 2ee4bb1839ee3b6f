//! `kitchen/OUTBOX.md`: the packages that a sub-agent hands to its project.

use std::collections::HashSet;

use muster_files::{Line, lines};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{MAX_PROBLEMS, Place, Problem, excerpt, is_digits, is_hex, report};

const REQUIRED_KEYS: [&str; 8] = [
    "producer",
    "source_head",
    "source_tree_fingerprint",
    "role_revision",
    "verified",
    "coverage",
    "payload",
    "instructions",
];
const OTHER_KEYS: [&str; 10] = [
    "status",
    "summary",
    "critical",
    "severity",
    "main_project_refs",
    "details",
    "superseded_by",
    "base_head",
    "patch",
    "legacy",
];

/// In the order that a person should look at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "PackageStatus")]
pub enum Status {
    Ready,
    Blocked,
    Draft,
    Stale,
    Reviewed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PackageField {
    pub key: String,
    /// Continuation lines are joined with LF.
    pub value: String,
    pub place: Place,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Package {
    pub id: String,
    pub title: String,
    pub fields: Vec<PackageField>,
    /// From its heading up to the next package.
    pub place: Place,
}

impl Package {
    pub fn field(&self, key: &str) -> Option<&str> {
        self.fields.iter().find(|field| field.key == key).map(|field| field.value.trim())
    }

    /// `None` if it is absent, unknown or given twice.
    pub fn status(&self) -> Option<Status> {
        if self.fields.iter().filter(|field| field.key == "status").count() != 1 {
            return None;
        }
        match self.field("status")? {
            "ready" => Some(Status::Ready),
            "blocked" => Some(Status::Blocked),
            "draft" => Some(Status::Draft),
            "stale" => Some(Status::Stale),
            "reviewed" => Some(Status::Reviewed),
            _ => None,
        }
    }

    pub fn is_critical(&self) -> bool {
        self.is_flagged("critical")
    }

    pub fn is_legacy(&self) -> bool {
        self.is_flagged("legacy")
    }

    fn is_flagged(&self, key: &str) -> bool {
        self.field(key).is_some_and(|value| value.eq_ignore_ascii_case("true"))
    }

    fn open(line: Line<'_>) -> Option<Self> {
        let (id, title) = line.text.strip_prefix("## ")?.split_once(':')?;
        let (prefix, number) = id.split_once('-')?;
        let is_prefix = prefix.starts_with(|c: char| c.is_ascii_uppercase())
            && prefix.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
        (is_prefix && is_digits(number)).then(|| Self {
            id: id.to_owned(),
            title: title.trim().to_owned(),
            fields: Vec::new(),
            place: line.into(),
        })
    }

    /// What is wrong with the package's values, each as the end of a sentence about it.
    fn faults(&self, owner: &str) -> Vec<String> {
        let mut faults = Vec::new();
        if self.status().is_none() {
            faults
                .push("needs one `status` of ready, draft, blocked, reviewed or stale".to_owned());
        }
        if let Some(producer) = self.field("producer").filter(|name| ![owner, ""].contains(name)) {
            faults.push(format!("names `{}` as producer, not {owner}", excerpt(producer)));
        }
        if self.is_legacy() {
            return faults;
        }
        let filled = |key| self.field(key).filter(|value| !value.is_empty());
        let absent: Vec<_> =
            REQUIRED_KEYS.into_iter().filter(|key| filled(key).is_none()).collect();
        if !absent.is_empty() {
            faults.push(format!("lacks {}", absent.join(", ")));
        }
        let outside_git = filled("source_head") == Some("no-git");
        let model = if outside_git { "no-git-tree-v1:" } else { "git-delta-v1:" };
        let is_commit =
            |id: &str| (7..=64).contains(&id.len()) && is_hex(&id.to_lowercase(), id.len());
        if !outside_git && filled("source_head").is_some_and(|head| !is_commit(head)) {
            faults.push("needs a commit id or `no-git` as `source_head`".to_owned());
        }
        for (key, prefix) in [("source_tree_fingerprint", model), ("role_revision", "sha256:")] {
            let is_digest =
                |value: &str| value.strip_prefix(prefix).is_some_and(|hex| is_hex(hex, 64));
            if filled(key).is_some_and(|value| !is_digest(value)) {
                faults.push(format!("needs `{prefix}` and 64 hex digits as `{key}`"));
            }
        }
        if let Some(verified) = filled("verified") {
            let result =
                verified.split("--").next().unwrap_or_default().trim().to_ascii_uppercase();
            if verified.contains('\n') || !["PASS", "FAIL", "BLOCKED"].contains(&result.as_str()) {
                faults.push("needs PASS, FAIL or BLOCKED, on one line, as `verified`".to_owned());
            } else if self.status() == Some(Status::Ready) && result != "PASS" {
                faults.push("is ready though `verified` is not PASS".to_owned());
            }
        }
        faults
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outbox {
    pub packages: Vec<Package>,
    pub problems: Vec<Problem>,
}

impl Outbox {
    /// `owner` is the sub-agent whose folder holds the file.
    pub fn parse(text: &str, owner: &str) -> Self {
        let Self { mut packages, mut problems } = Self::default();
        let mut rest = lines(text).peekable();
        if rest.next_if(|line| line.text == "# OUTBOX").is_none() && !text.trim().is_empty() {
            let is_padded = rest.peek().is_some_and(|line| line.text.trim() == "# OUTBOX");
            let fault = if is_padded { "has spaces around" } else { "is not" };
            report(&mut problems, 1, format!("line 1 {fault} `# OUTBOX`"));
            rest.next_if(|line| Package::open(*line).is_none());
        }
        let (mut in_comment, mut value_open) = (false, false);
        let mut keys = HashSet::new();
        for line in rest {
            let trimmed = line.text.trim();
            if packages.is_empty() && (in_comment || trimmed.starts_with("<!--")) {
                in_comment = !trimmed.contains("-->");
                continue;
            }
            let continues_value = std::mem::take(&mut value_open) && line.text.starts_with("  ");
            if let Some(package) = Package::open(line) {
                packages.push(package);
                keys.clear();
                continue;
            }
            let Some(package) = packages.last_mut() else {
                if !trimmed.is_empty() {
                    report(&mut problems, line.number, stray(line));
                }
                continue;
            };
            package.place.span.end = line.span().end;
            if trimmed.is_empty() {
                continue;
            }
            value_open = true;
            if let Some((key, value)) = split_field(line.text) {
                let id = excerpt(&package.id);
                if !REQUIRED_KEYS.contains(&key) && !OTHER_KEYS.contains(&key) {
                    let message = format!("{id} has the unknown key `{}`", excerpt(key));
                    report(&mut problems, line.number, message);
                } else if !keys.insert(key) {
                    report(&mut problems, line.number, format!("{id} gives `{key}` twice"));
                }
                let (key, value) = (key.to_owned(), value.trim().to_owned());
                package.fields.push(PackageField { key, value, place: line.into() });
            } else if let Some(field) = package.fields.last_mut().filter(|_| continues_value) {
                field.value.extend(["\n", &line.text[2..]]);
                field.place.span.end = line.span().end;
            } else {
                value_open = false;
                report(&mut problems, line.number, stray(line));
            }
        }
        let mut ids = HashSet::new();
        for package in &packages {
            if problems.len() == MAX_PROBLEMS {
                break;
            }
            let repeated = (!ids.insert(&package.id)).then(|| "is used twice as an id".to_owned());
            for fault in repeated.into_iter().chain(package.faults(owner)) {
                report(&mut problems, package.place.line, format!("{} {fault}", package.id));
            }
        }
        problems.sort_by_key(|problem| problem.line);
        Self { packages, problems }
    }

    pub fn with_status(&self, status: Status) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(move |package| package.status() == Some(status))
    }
}

fn split_field(line: &str) -> Option<(&str, &str)> {
    line.strip_prefix("- **")?.split_once(":**")
}

fn stray(line: Line<'_>) -> String {
    format!(
        "`{}` is neither a `## ID-1: title` heading nor a `- **key:** value` line",
        excerpt(line.text)
    )
}
