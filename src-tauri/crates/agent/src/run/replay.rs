//! Showing a resumed session's history.

use super::emitter::Emitter;
use super::nudges::without_nudges;
use crate::events::EventKind;
use crate::model::{Block, Role};
use crate::{Agent, Face};

impl Agent {
    pub fn replay(&self, face: &dyn Face) {
        let emitter = Emitter::new(face, &self.kit);
        let mut calls: Vec<(&str, &str)> = Vec::new();
        for message in self.conversation.messages() {
            if message.role == Role::Assistant {
                calls.clear();
            }
            for block in &message.content {
                match block {
                    Block::Text { text, .. } if without_nudges(text).is_empty() => {}
                    Block::Text { text, .. } if message.role == Role::User => {
                        emitter.emit(EventKind::User { text: emitter.clean(text) })
                    }
                    Block::Text { text, .. } => {
                        emitter.emit(EventKind::Text { text: emitter.clean(text) })
                    }
                    Block::ToolUse { id, name, input, .. } => {
                        emitter.tool_call(calls.len(), id, name, input);
                        calls.push((id, name));
                    }
                    Block::ToolResult { tool_use_id, content, is_error } => {
                        let content = without_nudges(content);
                        for (index, (id, name)) in
                            calls.iter().enumerate().filter(|(_, (id, _))| id == tool_use_id)
                        {
                            emitter.tool_result(index, id, name, content, *is_error, false);
                        }
                    }
                    Block::Raw(_) => {}
                }
            }
        }
    }
}
