//! `extensions/subs/MANIFEST.md`: the list of a project's sub-agents.

use std::collections::HashSet;

use muster_files::lines;

use super::{Place, Problem, excerpt, is_hex, report, stamp};

const TITLE: &str = "# SubSaipen Manifest";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub name: String,
    pub last_collect: Option<String>,
    pub place: Place,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Manifest {
    pub members: Vec<Member>,
    /// Any problem voids the whole manifest for the protocol's own tools.
    pub problems: Vec<Problem>,
}

impl Manifest {
    pub fn parse(text: &str) -> Self {
        let Self { mut members, mut problems } = Self::default();
        let mut rest = lines(text).filter(|line| !line.is_blank()).peekable();
        if rest.next_if(|line| line.text.trim() == TITLE).is_none() {
            report(&mut problems, 1, format!("the first line is not `{TITLE}`"));
            rest.next_if(|line| line.text.starts_with('#'));
        }
        let mut names = HashSet::new();
        for line in rest {
            let entry =
                line.text.trim().strip_prefix("- ").and_then(|entry| entry.split_once(" -- "));
            let Some((name, details)) = entry else {
                let message = format!("`{}` is not a `- name -- folder` entry", excerpt(line.text));
                report(&mut problems, line.number, message);
                continue;
            };
            let (folder, extra) =
                details.split_once('|').map_or((details, None), |(a, b)| (a, Some(b)));
            let last_collect = extra.and_then(|extra| extra.trim().strip_prefix("last_collect:"));
            let last_collect = last_collect.map(|value| value.trim().to_owned());
            let expected = format!(".saipen/extensions/subs/{name}/");
            let problem = if !is_sub_name(name) {
                Some(format!("`{}` cannot be a sub-agent's name", excerpt(name)))
            } else if !names.insert(name) {
                Some(format!("{name} is listed twice"))
            } else if folder.trim() != expected {
                Some(format!("the folder of {name} must be `{expected}`"))
            } else if extra.is_some() && !last_collect.as_deref().is_some_and(is_collect_mark) {
                Some(format!("only `| last_collect: <UTC time>` may follow the folder of {name}"))
            } else {
                None
            };
            if let Some(message) = problem {
                report(&mut problems, line.number, message);
            }
            members.push(Member { name: name.to_owned(), last_collect, place: line.into() });
        }
        Self { members, problems }
    }
}

pub fn is_sub_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().to_ascii_uppercase();
    let is_device = matches!(
        stem.as_bytes(),
        b"CON"
            | b"PRN"
            | b"AUX"
            | b"NUL"
            | [b'C', b'O', b'M', b'1'..=b'9']
            | [b'L', b'P', b'T', b'1'..=b'9']
    );
    name.len() <= 128
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_.-".contains(&byte))
        && !is_device
}

fn is_collect_mark(mark: &str) -> bool {
    let time = match mark.strip_prefix("sha256:").and_then(|rest| rest.split_once('@')) {
        Some((identity, time)) if is_hex(identity, 64) => time,
        _ => mark,
    };
    time.len() == 20 && stamp::parse_utc(time).is_some()
}
