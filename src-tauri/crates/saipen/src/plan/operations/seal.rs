//! Moving a long LOG.md into a numbered segment.

use muster_files::{Encoding, lines};

use crate::format::vocabulary::{MAX_LOG_BYTES, MAX_LOG_LINES};
use crate::journal::{Role, Target};
use crate::plan::draft::rewrite;
use crate::plan::{Draft, Outcome};
use crate::workspace::Document;
use crate::write::{Code, Refusal};

pub(crate) fn seal(draft: &mut Draft<'_>) -> Result<Outcome, Refusal> {
    let before = draft.before;
    let Some(log) = before.log.as_ref().filter(|log| {
        lines(&log.text).count() > MAX_LOG_LINES as usize || log.text.bytes().len() > MAX_LOG_BYTES
    }) else {
        return Ok(Outcome::new(
            Code::Noop,
            format!(
                "The log is sealed once it passes {MAX_LOG_LINES} lines or 64 KB, and it has not."
            ),
        ));
    };
    if log.text.encoding() != Encoding::Utf8 {
        let message =
            format!("{} is saved as {}. Convert it to UTF-8 first.", log.path, log.text.form());
        return Err(Code::ValidationFailed.because(message).repair("file.encoding"));
    }
    let newest = before.sealed_logs.last();
    // Someone copied it and stopped before the reset.
    let copied = newest.filter(|segment| segment.text.bytes().starts_with(log.text.bytes()));
    let path = match copied {
        Some(segment) => segment.path.clone(),
        None => {
            let number_of = |segment: &Document| {
                segment
                    .path
                    .strip_prefix(".saipen/logs/LOG-")?
                    .strip_suffix(".md")?
                    .parse::<u64>()
                    .ok()
            };
            let path = format!(
                ".saipen/logs/LOG-{:03}.md",
                newest.and_then(number_of).unwrap_or(0).saturating_add(1)
            );
            let mut segment = Document { path: path.clone(), ..log.clone() };
            if !segment.text.ends_with('\n') {
                rewrite(&mut segment, |_| (), |text| text.splice(text.len()..text.len(), "\n"))?;
            }
            draft.other_targets.push(Target {
                path: path.clone(),
                role: Role::Log,
                before: None,
                after: Some(segment.text.bytes().into()),
            });
            draft.workspace.sealed_logs.push(segment);
            path
        }
    };
    draft.workspace.log = Some(Document::new(&log.path, "# Log\n".into(), |_| ()));
    Ok(Outcome::new(Code::Committed, format!("Sealed the log as {path}.")))
}
