//! What applying one of a worker's changes would do to the project as it is now. This only reads.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use muster_git::changes::Content;
use muster_remote::archive::{self, is_in_git, is_reached_directly};
use muster_saipen::Workspace;
use muster_saipen::journal::Ownership;
use muster_saipen::workspace::FOLDER;

use super::store::{Change, Form, Store};
use crate::Result;

pub(super) enum Plan {
    Nothing,
    Write(Content),
    Merge(Content),
    Mark(Content, String),
    Refuse(String),
}

pub(super) struct Project<'a> {
    root: &'a Path,
    /// These make room for a folder in a file's place, or the reverse.
    going: HashSet<&'a str>,
    /// Why no protocol file may be written.
    protocol_fault: Option<&'static str>,
}

impl<'a> Project<'a> {
    pub fn at(root: &'a Path, store: &Store, changes: &[&'a Change]) -> Self {
        let mut project = Self { root, going: HashSet::new(), protocol_fault: None };
        if changes.iter().any(|change| is_protocol(&change.path)) {
            let workspace = Workspace::read(root);
            if muster_saipen::write::ownership(&workspace) != Ownership::Any {
                project.protocol_fault = Some(
                    "Protocol 8 takes no change without its receipt, so record this here instead.",
                );
            } else if !workspace.unfinished_journals.is_empty() {
                project.protocol_fault =
                    Some("A write to the project is unfinished; recover it first.");
            }
        }
        let goes = |change: &&&Change| {
            change.new == Form::Absent && matches!(project.plan(store, change), Ok(Plan::Write(_)))
        };
        Self { going: changes.iter().filter(goes).map(|change| &*change.path).collect(), ..project }
    }

    pub fn plan(&self, store: &Store, change: &Change) -> Result<Plan> {
        if change.is_applied {
            return Ok(Plan::Nothing);
        }
        let ((old, new), path) = (store.sides(change)?, &*change.path);
        let refuse = |why: &str| Ok(Plan::Refuse(why.to_owned()));
        let lower = path.to_lowercase();
        let is_local_only = ["locks", "recovery"]
            .iter()
            .any(|name| Path::new(&lower).starts_with(format!("{FOLDER}/{name}")));
        let leads_to_git =
            matches!(&new, Content::Link { target } if is_in_git(&String::from_utf8_lossy(target)));
        if is_in_git(path) || leads_to_git || is_local_only {
            return refuse("It would change the repository, or the protocol's lock or journal.");
        }
        if store.data_dir.strip_prefix(self.root).is_ok_and(|own| Path::new(path).starts_with(own))
        {
            return refuse("It would change Muster's data folder.");
        }
        let local = match self.local(path) {
            Ok(local) => local,
            Err(why) => return refuse(&why),
        };
        if local == new {
            return Ok(Plan::Nothing);
        }
        match self.protocol_fault.filter(|_| is_protocol(path)) {
            Some(why) => refuse(why),
            None if local == old => Ok(Plan::Write(new)),
            // Two histories would merge into repeated ids.
            None if is_protocol(path) => {
                refuse("It has changed here too, and protocol files are not merged.")
            }
            None => Ok(merge(old, local, new)),
        }
    }

    /// The error is a sentence on what stands in the way.
    fn local(&self, path: &str) -> Result<Content, String> {
        if !self.root.is_dir() {
            return Err("The project's folder is gone.".into());
        }
        if path.match_indices('/').any(|(end, _)| self.going.contains(&path[..end])) {
            return Ok(Content::Absent);
        }
        if !is_reached_directly(self.root, path) {
            return Err("A link or a file is in the place of its folder.".into());
        }
        let (place, unreadable) =
            (self.root.join(path), |error: io::Error| format!("It cannot be read here: {error}."));
        match place.symlink_metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Content::Absent),
            Err(error) => Err(unreadable(error)),
            Ok(found) if found.is_symlink() => {
                let target = fs::read_link(place).map_err(unreadable)?;
                Ok(Content::Link { target: target.into_os_string().into_encoded_bytes() })
            }
            Ok(found) if found.is_dir() && self.is_emptied(path) => Ok(Content::Absent),
            Ok(found) => Ok(Content::File {
                bytes: muster_files::read_bytes(&place)
                    .map_err(|error| format!("Here it {error}."))?,
                is_executable: archive::is_executable(&found),
            }),
        }
    }

    fn is_emptied(&self, folder: &str) -> bool {
        let goes = |entry: fs::DirEntry| {
            let path = format!("{folder}/{}", entry.file_name().to_string_lossy());
            self.going.contains(&*path)
                || entry.file_type().is_ok_and(|kind| kind.is_dir()) && self.is_emptied(&path)
        };
        fs::read_dir(self.root.join(folder))
            .is_ok_and(|mut entries| entries.all(|entry| entry.is_ok_and(goes)))
    }
}

fn merge(old: Content, local: Content, new: Content) -> Plan {
    use Content::{Absent, File};
    let refuse = |why: &str| Plan::Refuse(why.to_owned());
    let (
        File { bytes: base, is_executable: was },
        File { bytes: ours, is_executable: here },
        File { bytes: theirs, is_executable: there },
    ) = (&old, &local, &new)
    else {
        return refuse(match (old, local, new) {
            (Absent, ..) => "A different file of that name is here, which the worker never had.",
            (_, Absent, _) => "It has been deleted here.",
            (.., Absent) => "It was deleted there, but has changed here.",
            _ => "It has changed here too, and a link cannot be merged.",
        });
    };
    let file = |bytes| File { bytes, is_executable: if was == there { *here } else { *there } };
    if base == ours || base == theirs {
        return Plan::Merge(file(if base == ours { theirs } else { ours }.clone()));
    }
    if [base, ours, theirs].iter().any(|bytes| bytes.contains(&0)) {
        return refuse("It has changed here too, and is not text that can be merged.");
    }
    match diffy::merge_bytes(base, ours, theirs) {
        Ok(merged) => Plan::Merge(file(merged)),
        Err(marked) => Plan::Mark(file(marked), "The same lines have changed here.".into()),
    }
}

pub(super) fn is_protocol(path: &str) -> bool {
    path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case(FOLDER))
}
