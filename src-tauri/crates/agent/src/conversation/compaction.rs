//! Replacing the oldest part of a history with a summary. No I/O.

use super::estimate::message_chars;
use super::{Conversation, clipped, result_id};
use crate::model::{Block, Message, Role};

pub(crate) const KEPT_MESSAGES: usize = 8;
pub const LABEL: &str = "[Summary of the conversation so far]";
pub const INSTRUCTION: &str = "You summarise the start of a coding agent's conversation, so that the agent \
can go on without it. Keep what the user asked for, file paths, commands, errors, decisions, and what is \
still to do. Reply with the summary alone.";
const RESULT_CHARS: usize = 2000;
pub(crate) const INPUT_CHARS: usize = 400_000;

/// How many messages to summarise: the fewest that leave `wanted_chars`, or else the most that
/// leave `kept` messages. No call is parted from its result.
pub fn cut(messages: &[Message], kept: usize, wanted_chars: usize) -> Option<usize> {
    let mut left = message_chars(messages);
    let mut found = None;
    for at in 1..=messages.len().saturating_sub(kept.max(1)) {
        left -= message_chars(&messages[at - 1..at]);
        // One message alone is not worth it, and may be the last summary.
        if at > 1 && messages[at].content.iter().all(|block| result_id(block).is_none()) {
            found = Some(at);
            if left <= wanted_chars {
                break;
            }
        }
    }
    found
}

/// The messages as text for the summariser. If that is too long, its end is kept, and the first
/// message, which is the task or the last summary.
pub fn as_text(messages: &[Message], most_chars: usize) -> String {
    let render = |message: &Message| {
        let speaker = if message.role == Role::User { "User" } else { "Agent" };
        let blocks = message.content.iter().filter_map(|block| match block {
            Block::Text { text, .. } => Some(format!("{speaker}: {text}\n")),
            Block::ToolUse { name, input, .. } => {
                Some(format!("Call {name}: {}\n", clipped(&input.to_string(), RESULT_CHARS)))
            }
            Block::ToolResult { content, is_error, .. } => Some(format!(
                "{}: {}\n",
                if *is_error { "Error" } else { "Result" },
                clipped(content, RESULT_CHARS)
            )),
            Block::Raw(_) => None,
        });
        blocks.collect::<String>()
    };
    let mut texts = messages.iter().map(render);
    let first = clipped(&texts.next().unwrap_or_default(), most_chars / 4);
    let rest: String = texts.collect();
    let room = most_chars.saturating_sub(first.chars().count());
    first.chars().chain(rest.chars().skip(rest.chars().count().saturating_sub(room))).collect()
}

pub fn compacted(
    messages: &[Message],
    cut: usize,
    summary: &str,
) -> Result<Conversation, &'static str> {
    if summary.trim().is_empty() {
        return Err("the model gave an empty summary");
    }
    let opening = Message::user(format!("{LABEL}\n{}", summary.trim()));
    Conversation::without_thinking([opening].into_iter().chain(messages[cut..].iter().cloned()))
}

/// The history with its longest results cut to a quarter. `None` if none is long.
pub(crate) fn with_shorter_results(messages: &[Message]) -> Option<Conversation> {
    let mut messages = messages.to_vec();
    let blocks = messages.iter_mut().flat_map(|message| &mut message.content);
    let results = blocks.filter_map(|block| {
        if let Block::ToolResult { content, .. } = block { Some(content) } else { None }
    });
    let results: Vec<_> = results.collect();
    let longest = results
        .iter()
        .map(|result| result.chars().count())
        .max()
        .filter(|longest| *longest > RESULT_CHARS)?;
    results.into_iter().for_each(|result| *result = clipped(result, longest / 4));
    Conversation::without_thinking(messages).ok()
}
