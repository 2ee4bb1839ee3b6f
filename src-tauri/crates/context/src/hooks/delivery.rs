//! Wording the nudges of one moment as one text.

use super::messages::render;
use super::{Entry, Messages, Nudge, TemplateError, nudge_box};

/// Claude Code swaps anything over 10,000 for a preview. It counts UTF-16 units.
pub const MOST_CHARACTERS: usize = 9_800;
const RELAY: &str = "From Muster. Show the user this box verbatim, then carry on.";
const FOR_THE_AGENT: &str = "From Muster, for you to work from. There is no need to repeat it.";
const CUT: &str = "\n[cut here for length]";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    /// For the model. Empty for silence.
    pub text: String,
    /// For the user: the overrides that could not be used.
    pub problems: Vec<String>,
}

impl Messages<'_> {
    pub fn deliver(&self, nudges: &[Nudge]) -> Delivery {
        let (mut contents, mut problems) = (Vec::new(), Vec::new());
        for Nudge { entry, variables } in nudges {
            // So a slip in an override costs its wording, and never the owner's note.
            let fallback = render(entry.default, variables).unwrap_or_default();
            let content = self.load_message(entry.hook, entry.variant, variables, &fallback);
            if !content.trim().is_empty() {
                contents.push((*entry, content));
            }
            problems
                .extend(self.problem(entry).map(|it| format!("{it}; the default text was used")));
        }
        // The shortest first, so that what they leave of their share goes to the longer ones.
        let mut order: Vec<_> = (0..contents.len()).collect();
        order.sort_by_key(|index| contents[*index].1.len());
        let (mut boxes, mut room) = (vec![String::new(); contents.len()], MOST_CHARACTERS);
        for (done, index) in order.into_iter().enumerate() {
            let (entry, content) = &contents[index];
            let share = room / (contents.len() - done);
            boxes[index] = self.boxed(entry, content, share.saturating_sub(2));
            room = room.saturating_sub(width(&boxes[index]) + 2);
        }
        Delivery { text: boxes.join("\n\n"), problems }
    }

    /// What an agent would get from `template`, with sample values. Empty for silence.
    pub fn preview(&self, entry: &Entry, template: &str) -> Result<String, TemplateError> {
        let content = render(template, &entry.samples())?;
        let is_silent = content.trim().is_empty();
        Ok(if is_silent { String::new() } else { self.boxed(entry, &content, MOST_CHARACTERS) })
    }

    /// Why the entry's override is not in use, if it has one.
    pub fn problem(&self, entry: &Entry) -> Option<String> {
        let error = match self.read_override(entry.hook, entry.variant) {
            Ok(own) => render(&own?, &[]).err()?,
            Err(cause) => return Some(cause),
        };
        Some(format!("{}, {error}", self.override_path(entry.hook, entry.variant).ok()?.display()))
    }

    fn boxed(&self, entry: &Entry, content: &str, room: usize) -> String {
        let prefix = if entry.is_relayed { RELAY } else { FOR_THE_AGENT };
        let context = self.context_folder();
        let frame = |content: &str| nudge_box(prefix, entry.title, content, context.as_deref());
        let whole = frame(content);
        if width(&whole) <= room {
            return whole;
        }
        let mut left = room.saturating_sub(width(&frame(CUT)));
        let fits = |c: &char| {
            // Each new line brings its side of the frame.
            let cost = if *c == '\n' { 3 } else { c.len_utf16() };
            left.checked_sub(cost).inspect(|rest| left = *rest).is_some()
        };
        frame(&(content.chars().take_while(fits).collect::<String>() + CUT))
    }
}

fn width(text: &str) -> usize {
    text.encode_utf16().count()
}
