//! Turning a sub-agent's ready package into a ticket. `Facts` reads the disk; the rest is pure.

mod charter;
mod package;
mod planner;
mod select;
pub(crate) mod source;

use std::collections::HashMap;

pub use charter::Charter;
pub(crate) use package::check_receipts;
pub use package::{identity, is_collected};
pub use planner::plan;
pub use source::Source;

use crate::Workspace;
use crate::format::manifest::is_sub_name;

const SUBS: &str = ".saipen/extensions/subs";

/// What the freshness gate needs, besides the workspace.
#[derive(Clone, Debug, Default)]
pub struct Facts {
    pub charters: HashMap<String, Result<Charter, String>>,
    /// `None` if no package was waiting, since this can mean reading a whole source tree.
    pub source: Option<Result<Source, String>>,
}

impl Facts {
    /// For one sub-agent, or with `None` for all. Needs no lock: a commit checks each fact again.
    pub fn gather(workspace: &Workspace, sub_agent: Option<&str>) -> Self {
        let members = workspace.manifest.iter().flat_map(|manifest| &manifest.members);
        let names = members.map(|member| member.name.as_str());
        let charters: HashMap<_, _> = names
            .filter(|name| is_sub_name(name) && sub_agent.is_none_or(|wanted| wanted == *name))
            .map(|name| (name.to_owned(), Charter::read(&workspace.root, name)))
            .collect();
        let is_needed = charters.iter().any(|(name, charter)| {
            charter.as_ref().is_ok_and(|charter| !charter.is_explicit)
                && select::outbox_of(workspace, name)
                    .is_some_and(|outbox| !select::waiting(workspace, outbox).is_empty())
        });
        Self { charters, source: is_needed.then(|| Source::read(&workspace.root)) }
    }
}
