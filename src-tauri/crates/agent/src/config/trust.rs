//! What a project's files may say. Whoever wrote the repository wrote them.

use std::mem;
use std::path::Path;

use super::layer::Layer;
use crate::permissions::Preset;

/// Ends a sentence.
pub(crate) const HOW_TO_TRUST: &str = "until you trust this folder with `muster agent --trust`";

/// No project decides where the key and the code are sent, however trusted. Gives a warning.
pub(super) fn drop_server(layer: &mut Layer, path: &Path) -> Option<String> {
    let dropped = listed(&[
        ("provider", layer.provider.take().is_some()),
        ("baseUrl", layer.address.take().is_some()),
        ("anthropicVersion", layer.api_version.take().is_some()),
    ])?;
    Some(format!(
        "{}: a project cannot set {dropped}. Use Settings, ~/.claude/settings.json or the environment",
        path.display()
    ))
}

/// Builds the layer anew from what is known to be harmless, so a new setting is off until it is
/// listed here. `below` is what holds without it. Gives a warning.
pub(super) fn keep_what_tightens(layer: &mut Layer, below: &Layer, path: &Path) -> Option<String> {
    let mut asked = mem::take(layer);
    let mode = below.mode.unwrap_or_default();
    *layer = Layer {
        limits: asked.preset.into_iter().collect(),
        mode: asked.mode.take_if(|asked| *asked >= mode),
        denied: mem::take(&mut asked.denied),
        max_tokens: lower(&mut asked.max_tokens, below.max_tokens()),
        max_turns: lower(&mut asked.max_turns, below.max_turns()),
        markdown_max_bytes: lower(&mut asked.markdown_max_bytes, below.markdown_max_bytes()),
        markdown_max_files: lower(&mut asked.markdown_max_files, below.markdown_max_files()),
        markdown_ignored: mem::take(&mut asked.markdown_ignored),
        dream_enabled: asked.dream_enabled.take_if(|is_enabled| !*is_enabled),
        coordinates: asked.coordinates.take_if(|coordinates| !*coordinates),
        ..Layer::default()
    };
    let widens = |preset: Preset| preset.widens(below.preset.unwrap_or_default());
    let withheld = listed(&[
        ("model", asked.model.is_some()),
        ("maxTokens", asked.max_tokens.is_some()),
        ("maxTurns", asked.max_turns.is_some()),
        ("timeoutSeconds", asked.timeout_seconds.is_some()),
        ("thinking", asked.thinking.is_some()),
        ("effort", asked.effort.is_some()),
        ("permissionPreset", asked.preset.is_some_and(widens)),
        ("permissionMode", asked.mode.is_some()),
        ("allowedTools", !asked.allowed.is_empty()),
        ("contextLimitEstimate", asked.context_limit.is_some()),
        ("charsPerTokenEstimate", asked.chars_per_token.is_some()),
        ("disableAutoCompaction", asked.disable_compaction.is_some()),
        ("projectMarkdownMaxBytes", asked.markdown_max_bytes.is_some()),
        ("projectMarkdownMaxFiles", asked.markdown_max_files.is_some()),
        ("dreamEnabled", asked.dream_enabled.is_some()),
        ("dreamBatch", asked.dream_batch.is_some()),
        ("dreamMaxRetentionEntries", asked.dream_max_entries.is_some()),
        ("dreamMaxRetentionAgeDays", asked.dream_max_age_days.is_some()),
        ("verbose", asked.verbose.is_some()),
        ("coordinatorMode", asked.coordinates.is_some()),
        ("env", !asked.env.is_empty()),
        ("commands", !asked.commands.is_empty()),
        ("mcpServers", !asked.mcp_servers.is_empty()),
    ])?;
    Some(format!("{}: ignoring {withheld} {HOW_TO_TRUST}", path.display()))
}

/// 0 lifts a limit, so it is never lower.
fn lower<T: Copy + Default + Ord>(asked: &mut Option<T>, limit: T) -> Option<T> {
    asked.take_if(|asked| *asked > T::default() && *asked <= limit)
}

fn listed(keys: &[(&str, bool)]) -> Option<String> {
    let set: Vec<_> = keys.iter().filter(|(_, is_set)| *is_set).map(|(key, _)| *key).collect();
    (!set.is_empty()).then(|| set.join(", "))
}
