//! What Muster's entry has to say.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::Client;

/// How a tool is to start Muster.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The whole path, since a tool may be started with any PATH.
    pub program: String,
    /// For `MUSTER_HOME`, if the data folder is not where it would be found anyway.
    pub data_dir: Option<String>,
}

/// Whether it starts some copy of `muster mcp`.
pub(super) fn is_ours(client: &Client, entry: &Value) -> bool {
    let (program, arguments) = match client.has_one_list {
        true => (&entry["command"][0], &entry["command"]),
        false => (&entry["command"], &entry["args"]),
    };
    let name = program.as_str().and_then(|program| Path::new(program).file_stem());
    name.is_some_and(|name| name == "muster")
        && arguments.as_array().is_some_and(|arguments| arguments.contains(&json!("mcp")))
}

/// The fields to set so that `entry`, which is ours if there is one, starts `launch`.
pub(super) fn missing(
    client: &Client,
    entry: Option<&Value>,
    launch: &Launch,
) -> Map<String, Value> {
    let mut wanted = entry.cloned().unwrap_or_else(|| match client.has_one_list {
        true => json!({"command": ["", "mcp"]}),
        false => json!({"command": "", "args": ["mcp"]}),
    });
    let (program, variables) = match client.has_one_list {
        true => (&mut wanted["command"][0], "environment"),
        false => (&mut wanted["command"], "env"),
    };
    *program = launch.program.as_str().into();
    let fixed: Map<String, Value> = serde_json::from_str(client.fields).unwrap_or_default();
    for (key, value) in fixed {
        if wanted.get(&key).is_none() {
            wanted[key] = value;
        }
    }
    if let Some(data_dir) = &launch.data_dir {
        let mut all = wanted[variables].as_object().cloned().unwrap_or_default();
        all.insert("MUSTER_HOME".into(), data_dir.as_str().into());
        wanted[variables] = all.into();
    }
    let mut fields = wanted.as_object().cloned().unwrap_or_default();
    fields.retain(|key, value| entry.and_then(|entry| entry.get(key)) != Some(&*value));
    fields
}
