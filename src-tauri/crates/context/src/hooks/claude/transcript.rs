//! How full a session's context is, from the end of its transcript.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use memchr::memmem;
use serde::Deserialize;

/// The last reply is nearly always within the first. A tool's large result can follow it.
const TAILS: [u64; 2] = [64 * 1024, 2 * 1024 * 1024];

#[derive(Default, Deserialize)]
#[serde(default)]
struct Line {
    #[serde(rename = "isSidechain")]
    is_sidechain: bool,
    subtype: String,
    message: Message,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Message {
    usage: Usage,
}

#[derive(Default, Deserialize)]
struct Usage {
    input_tokens: Option<u64>,
    cache_creation_input_tokens: Option<u64>,
    cache_read_input_tokens: Option<u64>,
    output_tokens: Option<u64>,
}

/// What the last reply was counted at, or 0 if the conversation has been compacted since.
pub fn context_tokens(transcript: &Path) -> Option<u64> {
    // Opening a pipe would wait for ever.
    let length = transcript.metadata().ok().filter(|file| file.is_file())?.len();
    let mut file = File::open(transcript).ok()?;
    TAILS.into_iter().find_map(|size| {
        let mut tail = Vec::with_capacity(size.min(length) as usize);
        file.seek(SeekFrom::Start(length.saturating_sub(size))).ok()?;
        (&file).take(size).read_to_end(&mut tail).ok()?;
        let starts = memchr::memrchr_iter(b'\n', &tail).map(|newline| newline + 1).chain([0]);
        let mut end = tail.len();
        starts.map(|start| &tail[start..std::mem::replace(&mut end, start)]).find_map(tokens_of)
    })
}

fn tokens_of(line: &[u8]) -> Option<u64> {
    memmem::find(line, b"\"usage\"").or_else(|| memmem::find(line, b"\"compact_boundary\""))?;
    let line = serde_json::from_slice::<Line>(line).ok().filter(|line| !line.is_sidechain)?;
    if line.subtype == "compact_boundary" {
        return Some(0);
    }
    let usage = line.message.usage;
    let cached = [usage.cache_creation_input_tokens, usage.cache_read_input_tokens];
    let parts = cached.into_iter().chain([usage.input_tokens, usage.output_tokens]).flatten();
    // An error is written as a reply that used nothing.
    Some(parts.fold(0, u64::saturating_add)).filter(|tokens| *tokens > 0)
}
