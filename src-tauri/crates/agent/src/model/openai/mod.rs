//! OpenAI-compatible chat, translated from and to the shape of Anthropic's messages.

mod body;
mod stream;

pub(super) use body::{NEW_CAP_NAME, body};
pub(super) use stream::Stream;
