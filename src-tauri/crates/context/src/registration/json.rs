//! The entry in a JSON file.

use serde_json::{Map, Value};

use super::SERVER;
use crate::json_file::{CstObject, Edited, input, object_at, property};

pub(super) fn set(root: &CstObject, key: &str, fields: &Map<String, Value>) -> Edited {
    let entry = object_at(&object_at(root, key)?, SERVER)?;
    for (name, value) in fields {
        match property(&entry, name)? {
            Some(field) => field.set_value(input(value)),
            None => drop(entry.append(name, input(value))),
        }
    }
    Ok(())
}

/// The table of servers goes with its last entry, unless it holds a comment.
pub(super) fn remove(root: &CstObject, key: &str) -> Edited {
    let Some(table) = property(root, key)? else { return Ok(()) };
    let Some(servers) = table.object_value() else { return Ok(()) };
    if let Some(entry) = property(&servers, SERVER)? {
        entry.remove();
        if servers.properties().is_empty() && !table.to_string().contains('/') {
            table.remove();
        }
    }
    Ok(())
}
