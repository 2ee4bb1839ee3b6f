//! A prompt's blocks, as the one text that the agent takes.

use std::path::Path;

use reqwest::Url;
use serde_json::Value;

use crate::markdown::fenced;
use crate::rpc::{Fault, text};

/// A mention stands where it was typed, and what the editor attached follows at the end.
pub fn as_text(blocks: &Value, root: &Path) -> Result<String, Fault> {
    let blocks = blocks.as_array().ok_or_else(|| Fault::bad_params("prompt must be an array."))?;
    let (mut words, mut attached, mut was_text) = (String::new(), String::new(), false);
    for block in blocks {
        let kind = text(block, "type")?;
        let part = match kind {
            "text" => text(block, "text")?.to_owned(),
            "resource_link" => place(text(block, "uri")?, root),
            "resource" => {
                let place = place(text(&block["resource"], "uri")?, root);
                if let Some(contents) = block["resource"]["text"].as_str() {
                    let quoted = fenced("", contents.trim_end_matches('\n'));
                    attached += &format!("\n\n{place}, as it is in the editor:\n{quoted}");
                }
                place
            }
            _ => {
                let why = format!("A prompt may hold text and files, but no {kind:.100}.");
                return Err(Fault::bad_params(why));
            }
        };
        let is_text = kind == "text";
        let is_apart = words.is_empty()
            || words.ends_with(char::is_whitespace)
            || part.starts_with(char::is_whitespace)
            || !was_text && is_text && part.starts_with([',', '.', ';', ':', '?', '!', ')']);
        if !is_apart {
            words.push(if was_text && is_text { '\n' } else { ' ' });
        }
        (words, was_text) = (words + &part, is_text);
    }
    match words.trim().is_empty() {
        true => Err(Fault::bad_params("The prompt is empty.")),
        false => Ok(words + &attached),
    }
}

/// A file as the tools name it, with the lines that the link selects. Any other address stays as it is.
fn place(uri: &str, root: &Path) -> String {
    let url = Url::parse(uri).ok().filter(|url| url.scheme() == "file");
    let Some((Ok(path), url)) = url.map(|url| (url.to_file_path(), url)) else { return uri.into() };
    // The editor may have opened the project through a link.
    let real = muster_files::canonical(&path).unwrap_or_else(|_| path.clone());
    let inside = path.strip_prefix(root).or_else(|_| real.strip_prefix(root)).unwrap_or(&path);
    let name = if inside.as_os_str().is_empty() { Path::new(".") } else { inside }.display();
    url.fragment().map_or_else(|| name.to_string(), |lines| format!("{name} ({lines})"))
}
