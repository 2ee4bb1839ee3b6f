//! The one function that turns packs into text, for inject and status alike. It reads no clock and
//! names no version, so a block goes stale only when its words would change.

use memchr::memmem;

use crate::adapter::Adapter;
use crate::pack::{KnownError, Pack, Sample, paragraphs};
use crate::prose::plain_prose;
use crate::{Format, Verbosity};

const TITLE: &str = "# Muster Context";
/// Also how a file or block is known to be ours, so it must stay as it is.
const SIGNATURE: &str = "Maintained by Muster.";
const LEVELS: [Verbosity; 3] = [Verbosity::Minimal, Verbosity::Standard, Verbosity::Full];

/// All that the text depends on, besides the packs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Recipe {
    pub budget: usize,
    pub verbosity: Verbosity,
    /// The verbosity is not the adapter's. The text says so, and status renders it the same way.
    pub is_chosen: bool,
    pub format: Format,
}

#[derive(Debug)]
pub(crate) struct Rendered {
    pub text: String,
    pub packs: Vec<String>,
    pub is_trimmed: bool,
}

impl Recipe {
    pub fn new(adapter: &Adapter, chosen: Option<Verbosity>) -> Self {
        let verbosity = chosen.unwrap_or(adapter.verbosity);
        let is_chosen = verbosity != adapter.verbosity;
        Self { budget: adapter.budget(), verbosity, is_chosen, format: adapter.format }
    }
}

impl Verbosity {
    pub fn name(self) -> &'static str {
        ["minimal", "standard", "full"][self as usize]
    }

    fn line(self) -> String {
        format!("Verbosity: {}, as chosen.", self.name())
    }

    /// The level that an injected text says it was given.
    pub(crate) fn chosen_in(text: &[u8]) -> Option<Self> {
        memmem::find(text, b", as chosen.")?;
        LEVELS.into_iter().find(|level| memmem::find(text, level.line().as_bytes()).is_some())
    }
}

pub(crate) fn is_signed(text: &[u8]) -> bool {
    memmem::find(text, SIGNATURE.as_bytes()).is_some()
}

/// `packs` are in their final order. `None` if the budget leaves none of them.
pub(crate) fn render(packs: &[&Pack], profile: &str, recipe: Recipe) -> Option<Rendered> {
    let verbosity = recipe.verbosity;
    let kept = trim(packs, recipe);
    if kept.is_empty() {
        return None;
    }
    let ids: Vec<_> = kept.iter().map(|pack| pack.manifest.id.clone()).collect();
    let choice = if recipe.is_chosen { verbosity.line() } else { String::new() };
    let mut parts = vec![
        TITLE.to_owned(),
        format!("{SIGNATURE} Edits here are overwritten: change a pack, then run `muster inject`."),
        format!("Profile: {profile}."),
        format!("Packs: {}. {choice}", ids.join(", ")),
    ];
    parts.extend(kept.iter().filter(|pack| pack.manifest.base).map(|pack| pack.preamble.clone()));
    let constraints = kept.iter().map(|pack| pack.constraints.at(verbosity));
    parts.push(headed("Constraints", paragraphs(constraints)));
    parts.extend(kept.iter().map(|pack| pack.context.at(verbosity)));
    if verbosity > Verbosity::Minimal {
        let samples = kept.iter().flat_map(|pack| &pack.samples).filter(|sample| sample.inject);
        parts.push(headed("Samples", samples.map(sample_item).collect()));
    }
    if verbosity == Verbosity::Full {
        let errors = kept.iter().flat_map(|pack| &pack.known_errors);
        parts.push(headed("Known errors", errors.map(error_item).collect()));
    }
    let text = match recipe.format {
        Format::Markdown => paragraphs(parts),
        Format::PlainProse => plain_prose(&paragraphs(parts)),
    };
    Some(Rendered { text: text + "\n", is_trimmed: kept.len() < packs.len(), packs: ids })
}

fn trim<'a>(packs: &[&'a Pack], Recipe { budget, verbosity, .. }: Recipe) -> Vec<&'a Pack> {
    let (mut kept, mut used) = (Vec::<&Pack>::new(), 0);
    for pack in packs {
        if !pack.manifest.base {
            if kept.iter().any(|other| pack.manifest.overlaps.contains(&other.manifest.id)) {
                continue;
            }
            used += pack.context.at(verbosity).len() + pack.constraints.at(verbosity).len();
            if budget > 0 && used > budget {
                break;
            }
        }
        kept.push(pack);
    }
    kept
}

fn headed(heading: &str, body: String) -> String {
    if body.is_empty() { body } else { format!("## {heading}\n\n{body}") }
}

fn sample_item(Sample { label, description, url, .. }: &Sample) -> String {
    item([("", label), (": ", description), (" ", url)])
}

fn error_item(KnownError { pattern, cause, fix }: &KnownError) -> String {
    item([("", pattern), ("\n  Cause: ", cause), ("\n  Fix: ", fix)])
}

fn item(fields: [(&str, &String); 3]) -> String {
    let filled = fields.iter().filter(|(_, value)| !value.trim().is_empty());
    let text: String = filled.flat_map(|(lead, value)| [lead, value.trim()]).collect();
    format!("- {text}\n")
}
