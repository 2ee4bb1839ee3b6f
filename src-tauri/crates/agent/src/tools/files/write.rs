//! Changing a file. The new bytes are worked out beforehand, so the diff that is approved is exact.

use std::sync::Arc;
use std::time::Duration;

use muster_files::{ReadError, Text};
use muster_secrets::MARK_OPENING;
use schemars::JsonSchema;
use serde::Deserialize;
use similar::TextDiff;

use super::retext::{self, plain};
use super::{decode, guarded, matching, save};
use crate::permissions::Category;
use crate::tools::boundary::{Boundary, Place};
use crate::tools::typed::heed;
use crate::tools::{Call, Change};

/// After this the diff is still right, but no longer the shortest.
const DIFF_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct WriteFile {
    /// From the project's root.
    path: String,
    content: String,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct EditFile {
    /// From the project's root.
    path: String,
    /// The passage as it stands, without line numbers.
    old_string: String,
    new_string: String,
}

/// A file that may be written, as it is now.
struct Target {
    boundary: Arc<Boundary>,
    place: Place,
    category: Category,
    before: Option<Text>,
}

pub(super) fn write_file(boundary: Arc<Boundary>, input: WriteFile) -> Result<Call, String> {
    let target = Target::open(boundary, &input.path)?;
    let place = target.place.clone();
    let after = match &target.before {
        Some(before) => retext::replace_all(before, &input.content)
            .map_err(|error| format!("{place} {error}."))?,
        None => Text::from(input.content.as_str()),
    };
    let size = after.bytes().len();
    target.into_call(after, |_| format!("Wrote {size} bytes to {place}."))
}

pub(super) fn edit_file(boundary: Arc<Boundary>, input: EditFile) -> Result<Call, String> {
    if input.old_string.is_empty() {
        return Err("old_string cannot be empty. To create a file, use write_file.".into());
    }
    let target = Target::open(boundary, &input.path)?;
    let place = &target.place;
    let before = target.before.as_ref().ok_or_else(|| place.unread(ReadError::Missing))?;
    let range = matching::only_match(&plain(before), &plain(&input.old_string))
        .map_err(|cause| format!("In {place}, old_string {cause}."))?;
    let after = retext::replace(before, range, &input.new_string)
        .map_err(|error| format!("{place} {error}."))?;
    if after == *before {
        return Err(format!("This edit would leave {place} as it is."));
    }
    target.into_call(after, str::to_owned)
}

impl Target {
    fn open(boundary: Arc<Boundary>, path: &str) -> Result<Self, String> {
        if path.ends_with(std::path::is_separator) {
            return Err(format!("{path} names a folder. Give a file's path."));
        }
        let place = boundary.resolve(path)?;
        let category = guarded::judge(&boundary, path, &place)?;
        let before = save::current(&boundary, &place)?;
        let before = before.map(|bytes| decode(&place, bytes)).transpose()?;
        // A rename would replace it all the same.
        if boundary.handle.metadata(place.path()).is_ok_and(|file| file.permissions().readonly()) {
            return Err(format!("{place} is read-only."));
        }
        Ok(Self { boundary, place, category, before })
    }

    /// `report` turns the diff into what the model is told.
    fn into_call(self, after: Text, report: impl FnOnce(&str) -> String) -> Result<Call, String> {
        let Self { boundary, place, category, before } = self;
        let marks = |text: &str| text.matches(MARK_OPENING).count();
        if marks(&after) > before.as_deref().map_or(0, marks) {
            return Err(format!(
                "The new text holds `{MARK_OPENING}…]`, which stands for a secret that was masked for you. Writing it would destroy the secret. Use edit_file on passages that leave it out."
            ));
        }
        let change = Change {
            path: boundary.absolute(&place),
            before: before.as_deref().map(str::to_owned),
            after: after.as_str().to_owned(),
            diff: diff(&place, before.as_deref(), &after),
        };
        let (report, shown) = (report(&change.diff), place.to_string());
        let mut call = Call::blocking(category, &shown, move |cancel| {
            heed(cancel)?;
            save::save(&boundary, &place, before.as_ref().map(Text::bytes), after.bytes())?;
            Ok(report)
        });
        call.intent.change = Some(change);
        Ok(if category == Category::Dangerous { call.scoped(shown) } else { call })
    }
}

fn diff(place: &Place, before: Option<&str>, after: &str) -> String {
    let old_name = before.map_or_else(|| "/dev/null".into(), |_| format!("a/{place}"));
    let (old, new) = (plain(before.unwrap_or_default()), plain(after));
    let lines = TextDiff::configure().timeout(DIFF_PATIENCE).diff_lines(&old, &new);
    lines.unified_diff().header(&old_name, &format!("b/{place}")).to_string()
}
