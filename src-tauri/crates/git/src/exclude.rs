//! Keeping a tool's working files out of a repository, without changing anything that it tracks.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::Checkout;

/// Adds each of `folders` under the canonical `root` to the repository's `info/exclude`, unless it
/// is ignored already or the repository tracks files in it.
pub fn exclude_locally(root: &Path, folders: &[&str]) -> io::Result<()> {
    let Some(checkout) = Checkout::open(root).map_err(io::Error::other)? else { return Ok(()) };
    let repository = &checkout.repository;
    let mut rules = String::new();
    for folder in folders {
        let path = format!("{}{folder}/", checkout.prefix);
        if !path.contains(['\n', '\r'])
            && !repository.is_path_ignored(format!("{path}any")).map_err(io::Error::other)?
            && repository.index().map_err(io::Error::other)?.find_prefix(&path).is_err()
        {
            let literal = |c| [r"\*?[".contains(c).then_some('\\'), Some(c)].into_iter().flatten();
            rules.extend(format!("/{path}\n").chars().flat_map(literal));
        }
    }
    if rules.is_empty() {
        return Ok(());
    }
    let file = repository.commondir().join("info/exclude");
    let existing = fs::read(&file).unwrap_or_default();
    let existing = String::from_utf8_lossy(&existing);
    // A `.gitignore` can overrule these, and then they must not be added again at every write.
    let new = rules.lines().filter(|rule| !existing.lines().any(|line| line == *rule));
    let mut added: String = new.flat_map(|rule| [rule, "\n"]).collect();
    if !added.is_empty() && !existing.is_empty() && !existing.ends_with('\n') {
        added.insert(0, '\n');
    }
    fs::create_dir_all(repository.commondir().join("info"))?;
    fs::File::options().create(true).append(true).open(file)?.write_all(added.as_bytes())
}
