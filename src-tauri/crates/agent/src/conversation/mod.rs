//! The history that a model is sent. It can only ever be one that the API accepts.

pub(crate) mod compaction;
pub(crate) mod estimate;
mod saved;
mod session;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use saved::{SavedSession, saved_sessions};
pub(crate) use session::{Header, Session};

use crate::model::{Block, Message, Role};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Conversation {
    messages: Arc<Vec<Message>>,
}

impl Conversation {
    /// Later changes do not reach it.
    pub fn snapshot(&self) -> Arc<Vec<Message>> {
        self.messages.clone()
    }

    pub fn messages(&self) -> &[Message] {
        &self.messages
    }

    /// Appends all of it or, with the cause, none. A message of the same role as the last joins it.
    pub fn append(&mut self, message: Message) -> Result<(), &'static str> {
        self.check(&message)?;
        let messages = Arc::make_mut(&mut self.messages);
        match messages.last_mut().filter(|last| last.role == message.role) {
            Some(last) => last.content.extend(message.content),
            None => messages.push(message),
        }
        Ok(())
    }

    /// The ids of the calls that wait for their results.
    pub(crate) fn open_calls(&self) -> Vec<&str> {
        self.messages.last().map(call_ids).unwrap_or_default()
    }

    /// Whether it ends in the user's own words, with no result among them.
    pub(crate) fn awaits_first_reply(&self) -> bool {
        let last = self.messages.last().filter(|last| last.role == Role::User);
        last.and_then(|last| last.content.last()).is_some_and(|block| result_id(block).is_none())
    }

    /// A signature holds only while all before it is unchanged, so a changed history keeps none.
    pub(crate) fn without_thinking(
        messages: impl IntoIterator<Item = Message>,
    ) -> Result<Self, &'static str> {
        let mut conversation = Self::default();
        for mut message in messages {
            message.content.retain(|block| !block.is_thinking());
            if !message.content.is_empty() {
                conversation.append(message)?;
            }
        }
        Ok(conversation)
    }

    fn check(&self, message: &Message) -> Result<(), &'static str> {
        let (calls, open) = (call_ids(message), self.open_calls());
        let results: Vec<_> = message.content.iter().filter_map(result_id).collect();
        let is_user = message.role == Role::User;
        let faults = [
            (message.content.is_empty(), "a message is empty"),
            (
                message
                    .content
                    .iter()
                    .filter_map(Block::as_text)
                    .any(|text| text.trim().is_empty()),
                "a text is blank",
            ),
            (self.messages.is_empty() && !is_user, "the user does not speak first"),
            (
                if is_user { !calls.is_empty() } else { !results.is_empty() },
                "a block has the wrong role",
            ),
            (results != open, "calls and results do not pair up"),
            (
                message.content.iter().take(results.len()).any(|block| result_id(block).is_none()),
                "a result follows text",
            ),
            (
                calls.iter().enumerate().any(|(at, id)| calls[..at].contains(id)),
                "two calls share an id",
            ),
        ];
        faults.into_iter().find(|(is_fault, _)| *is_fault).map_or(Ok(()), |(_, fault)| Err(fault))
    }
}

pub(crate) fn call_ids(message: &Message) -> Vec<&str> {
    let blocks = message.content.iter();
    blocks
        .filter_map(
            |block| if let Block::ToolUse { id, .. } = block { Some(id.as_str()) } else { None },
        )
        .collect()
}

fn result_id(block: &Block) -> Option<&str> {
    if let Block::ToolResult { tool_use_id, .. } = block { Some(tool_use_id) } else { None }
}

/// Keeps the start and the end of `text`, within about `chars` characters.
pub(crate) fn clipped(text: &str, chars: usize) -> String {
    let length = text.chars().count();
    if length <= chars {
        return text.to_owned();
    }
    let start: String = text.chars().take(chars - chars / 4).collect();
    let end: String = text.chars().skip(length - chars / 4).collect();
    format!("{start}\n[{} of {length} characters are cut here]\n{end}", length - chars)
}
