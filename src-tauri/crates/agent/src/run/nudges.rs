//! Hook messages, at the moments when Claude Code gets them. They only ever join the newest
//! message, so everything that has been sent stays as it was, and stays cached.

use std::sync::Arc;

use muster_context::hooks::{
    ContextSize, Facts, Instructions, Messages, Moment, Options, Overrides, Session,
};

use super::emitter::Emitter;
use crate::Agent;
use crate::model::{Block, Message, Reply};

const OPENING: &str = "<muster-hook>\n";
const CLOSING: &str = "\n</muster-hook>";
const EDITING_TOOLS: [&str; 2] = ["write_file", "edit_file"];

pub(crate) struct Nudging {
    session: Session,
    /// Of the files that went into the system prompt.
    instructions: Arc<dyn Fn() -> Instructions + Send + Sync>,
}

impl Agent {
    /// Turns hook messages on. `instructions` is asked once in each session.
    pub fn with_nudges(
        mut self,
        instructions: impl Fn() -> Instructions + Send + Sync + 'static,
    ) -> Self {
        let instructions = Arc::new(instructions);
        self.nudging = Some(Nudging { session: Session::default(), instructions });
        self
    }

    pub(crate) fn nudge_anew(&mut self) {
        self.nudging.iter_mut().for_each(|nudging| nudging.session = Session::default());
    }

    /// The history has been cut, and may have lost the summary or the owner's note.
    pub(crate) fn nudge_again(&mut self) {
        self.nudging.iter_mut().for_each(|nudging| nudging.session.begin());
    }

    /// In a block of its own, after the user's words.
    pub(super) fn nudged_prompt(&mut self, mut prompt: Message, emitter: &Emitter<'_>) -> Message {
        prompt.content.extend(self.nudges(Moment::Prompt, emitter).map(Block::text));
        prompt
    }

    /// Inside the last result. Text beside results would read as a new prompt, and some chat
    /// templates take no user's message after a tool's.
    pub(super) fn nudged_results(
        &mut self,
        mut results: Vec<Block>,
        reply: &Reply,
        emitter: &Emitter<'_>,
    ) -> Message {
        let names = reply.content.iter().filter_map(|block| match block {
            Block::ToolUse { name, .. } => Some(name.as_str()),
            _ => None,
        });
        let (mut edits, mut may_have_written) = (0, false);
        for (name, result) in names.zip(&results) {
            let has_worked = matches!(result, Block::ToolResult { is_error: false, .. });
            edits += u64::from(has_worked && EDITING_TOOLS.contains(&name));
            may_have_written |= name == "bash";
        }
        if (edits > 0 || may_have_written)
            && let Some(Block::ToolResult { content, .. }) = results.last_mut()
            && let Some(text) = self.nudges(Moment::AfterTools { edits }, emitter)
        {
            content.extend(["\n\n", &text]);
        }
        Message::results(results)
    }

    fn nudges(&mut self, moment: Moment, emitter: &Emitter<'_>) -> Option<String> {
        let (kit, is_delegate) = (self.kit.clone(), self.is_aside);
        let (options, root) = (Options::of(&kit.host.variables), &kit.host.root);
        self.nudging.as_ref().filter(|_| !options.is_off)?;
        // What is full here is the room before the history is compacted.
        let tokens = self.tokens();
        let Nudging { session, instructions } = self.nudging.as_mut()?;
        let facts = Facts {
            context: Some(ContextSize { tokens: tokens.total, window: tokens.limit }),
            billing_threshold: options.billing_threshold,
            instructions: (!is_delegate && session.wants_instructions()).then(|| instructions()),
            is_built_in: true,
            is_delegate,
            ..session.look(root, kit.config.is_trusted, kit.host.now())
        };
        let overrides =
            if kit.config.is_trusted { Overrides::Anywhere } else { Overrides::Ignored };
        let delivery = Messages { root, overrides }.deliver(&session.decide(moment, &facts));
        delivery.problems.iter().for_each(|problem| emitter.warn(problem));
        let text = Some(delivery.text).filter(|text| !text.is_empty())?;
        Some(format!("{OPENING}{}{CLOSING}", kit.keys.redact_own(&text)))
    }
}

/// A block's text or a result as its author left it.
pub(crate) fn without_nudges(text: &str) -> &str {
    // No line of a box starts without its frame, so the last opening after a blank line is ours.
    let Some(inside) = text.strip_suffix(CLOSING) else { return text };
    match inside.rsplit_once(&format!("\n\n{OPENING}")) {
        Some((own, _)) => own,
        None if inside.starts_with(OPENING) => "",
        None => text,
    }
}
