//! Anthropic's Messages API.

mod body;
mod stream;

pub(super) use body::Body;
pub(super) use stream::Stream;
