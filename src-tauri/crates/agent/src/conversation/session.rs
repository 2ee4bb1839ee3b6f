//! A conversation on disk, so that it outlives a restart or a crash.
//!
//! The file is JSON lines, only ever appended to. Secrets are masked in it, and a history that
//! was masked resumes without its thinking, whose signatures no longer hold.

use std::fs::{File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use muster_secrets::Keys;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Conversation;
use crate::model::{Message, ToolDefinition};

const FORMAT_VERSION: u32 = 1;
const LATEST: &str = "latest";

/// What is frozen for the whole session, since signatures and the cache are bound to it. Only the
/// tools of MCP servers may be others when it is resumed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Header {
    pub root: PathBuf,
    pub system: String,
    pub tools: Vec<ToolDefinition>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Line {
    FormatVersion(u32),
    Header(Header),
    Message(Message),
    /// Replaces all the messages before it.
    History(Vec<Message>),
    /// The line after this is not what the model was sent.
    Masked,
}

pub(crate) struct Session {
    pub id: String,
    pub header: Header,
    path: PathBuf,
    /// Made with the first message, and locked while it is open.
    file: Option<File>,
    keys: Keys,
}

impl Session {
    pub fn new(data_dir: &Path, id: String, header: Header, keys: Keys) -> Result<Self, String> {
        let path = path_of(data_dir, &id)?;
        if path.exists() {
            return Err(format!("There is already a session with the id {id}."));
        }
        Ok(Self { id, header, path, file: None, keys })
    }

    /// `id` may be `latest`, for the last session in `root`.
    pub fn open(
        data_dir: &Path,
        root: &Path,
        id: &str,
        keys: Keys,
    ) -> Result<(Self, Conversation), String> {
        let id = if id == LATEST { latest(data_dir, root)? } else { id.to_owned() };
        let path = path_of(data_dir, &id)?;
        let unusable = |cause: String| format!("Session {id} cannot be resumed: {cause}.");
        let mut file = File::options().read(true).append(true).open(&path).map_err(|error| {
            match error.kind() {
                io::ErrorKind::NotFound => format!("There is no session with the id {id}."),
                _ => unusable(error.to_string()),
            }
        })?;
        file.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => unusable("another agent is using it".into()),
            TryLockError::Error(error) => unusable(error.to_string()),
        })?;
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).map_err(|error| unusable(error.to_string()))?;
        // A crash may have cut the last line short.
        let whole = memchr::memrchr(b'\n', &bytes).map_or(0, |newline| newline + 1);
        let (header, conversation, is_masked) = parse(&bytes[..whole])
            .map_err(|cause| unusable(format!("{} {cause}", path.display())))?;
        if header.root != root {
            return Err(unusable(format!("it belongs to {}", header.root.display())));
        }
        if whole < bytes.len() {
            let cut =
                File::options().write(true).open(&path).and_then(|file| file.set_len(whole as u64));
            cut.map_err(|error| unusable(error.to_string()))?;
        }
        let mut session = Self { id: id.clone(), header, path, file: Some(file), keys };
        if !is_masked {
            return Ok((session, conversation));
        }
        let conversation = Conversation::without_thinking(conversation.messages().to_vec());
        let conversation = conversation.map_err(|fault| unusable(fault.into()))?;
        session.replace(conversation.messages()).map_err(|error| unusable(error.to_string()))?;
        Ok((session, conversation))
    }

    pub fn is_saved(&self) -> bool {
        self.file.is_some()
    }

    pub fn add(&mut self, message: &Message) -> io::Result<()> {
        self.write(&Line::Message(message.clone()))
    }

    pub fn replace(&mut self, messages: &[Message]) -> io::Result<()> {
        self.write(&Line::History(messages.to_vec()))
    }

    /// The later header counts.
    pub fn set_tools(&mut self, tools: Vec<ToolDefinition>) -> io::Result<()> {
        self.header.tools = tools;
        if self.is_saved() { self.write(&Line::Header(self.header.clone())) } else { Ok(()) }
    }

    fn write(&mut self, line: &Line) -> io::Result<()> {
        let mut text = String::new();
        if self.file.is_none() {
            self.path.parent().map_or(Ok(()), muster_process::socket::create_private_folder)?;
            // Windows locks no file that is open only for appending.
            let file = File::options().read(true).append(true).create_new(true).open(&self.path)?;
            file.lock()?;
            // The new file's time is the present by the same clock that dated the others.
            if let (Some(folder), Ok(now)) = (self.path.parent(), file.metadata()?.modified()) {
                super::saved::prune(folder, now);
            }
            self.file = Some(file);
            text = self.encoded(&Line::FormatVersion(FORMAT_VERSION))?
                + &self.encoded(&Line::Header(self.header.clone()))?;
        }
        text += &self.encoded(line)?;
        self.file.iter_mut().try_for_each(|file| file.write_all(text.as_bytes()))
    }

    fn encoded(&self, line: &Line) -> io::Result<String> {
        let mut value = serde_json::to_value(line)?;
        // The header holds the user's instruction files, and must resume exactly as it was sent.
        let is_masked = !matches!(line, Line::Header(_)) && mask(&mut value, &self.keys);
        let mark =
            if is_masked { serde_json::to_string(&Line::Masked)? + "\n" } else { String::new() };
        Ok(format!("{mark}{value}\n"))
    }
}

/// Gives whether anything was masked. What pairs calls with results must stay as it is.
fn mask(value: &mut Value, keys: &Keys) -> bool {
    let is_changed = |a: bool, b: bool| a | b;
    match value {
        Value::String(text) => {
            let masked = keys.redact(text);
            std::mem::replace(text, masked) != *text
        }
        Value::Array(items) => {
            items.iter_mut().map(|item| mask(item, keys)).fold(false, is_changed)
        }
        Value::Object(fields) => {
            let open = fields
                .iter_mut()
                .filter(|(name, _)| !["id", "tool_use_id", "signature"].contains(&name.as_str()));
            open.map(|(_, field)| mask(field, keys)).fold(false, is_changed)
        }
        _ => false,
    }
}

/// Also gives whether the history differs from what the model was last sent.
fn parse(bytes: &[u8]) -> Result<(Header, Conversation, bool), String> {
    let (mut header, mut conversation) = (None, Conversation::default());
    let (mut is_masked, mut is_next_masked) = (false, false);
    for (number, line) in (1..).zip(bytes.split_inclusive(|byte| *byte == b'\n')) {
        let damaged =
            |cause: &dyn ToString| format!("is damaged at line {number}: {}", cause.to_string());
        let is_this_masked = std::mem::take(&mut is_next_masked);
        is_masked |= is_this_masked;
        let messages = match serde_json::from_slice(line).map_err(|error| damaged(&error))? {
            Line::FormatVersion(FORMAT_VERSION) => continue,
            Line::FormatVersion(later) => {
                return Err(format!("is from a later Muster (format {later})"));
            }
            Line::Masked => {
                is_next_masked = true;
                continue;
            }
            Line::Header(found) => {
                header = Some(found);
                continue;
            }
            Line::Message(message) => vec![message],
            Line::History(messages) => {
                (conversation, is_masked) = (Conversation::default(), is_this_masked);
                messages
            }
        };
        messages
            .into_iter()
            .try_for_each(|message| conversation.append(message))
            .map_err(|fault| damaged(&fault))?;
    }
    Ok((header.ok_or("is empty")?, conversation, is_masked))
}

fn path_of(data_dir: &Path, id: &str) -> Result<PathBuf, String> {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    match (1..=100).contains(&id.len()) && id.chars().all(is_plain) {
        true => Ok(folder(data_dir).join(format!("{id}.jsonl"))),
        false => Err(format!("{id:?} is not a session's id.")),
    }
}

pub(super) fn folder(data_dir: &Path) -> PathBuf {
    data_dir.join("agent/sessions")
}

fn latest(data_dir: &Path, root: &Path) -> Result<String, String> {
    let id = super::saved_sessions(data_dir).find(|saved| saved.root == root).map(|saved| saved.id);
    id.ok_or_else(|| format!("There has been no session in {}.", root.display()))
}
