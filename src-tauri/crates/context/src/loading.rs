//! Present is not loaded: whether the tool would put all of our text before its model.

use std::ops::Range;
use std::path::Path;

use serde_json::Value;

use crate::Reason;
use crate::adapter::{Adapter, Limit, Mode, Target};
use crate::markers::{front_matter, text_start};
use crate::scanner::View;
use crate::site::Place;

pub(crate) struct Obstacle {
    pub reason: Reason,
    pub explanation: String,
}

/// A block, and the file and tool that it is in.
pub(crate) struct Block<'a> {
    pub adapter: &'a Adapter,
    pub target: &'a Target,
    pub site: &'a Place,
    pub bytes: &'a [u8],
    /// Our text, without the markers.
    pub own: Range<usize>,
}

impl View<'_> {
    pub fn obstacle(&self, block: &Block<'_>) -> Option<Obstacle> {
        (self.untrusted(block))
            .or_else(|| self.hidden(block))
            .or_else(|| self.unlisted(block))
            .or_else(|| self.lacks_front_matter(block))
            .or_else(|| self.past_limit(block, block.target.limit.as_ref()?))
    }

    fn untrusted(&self, block: &Block<'_>) -> Option<Obstacle> {
        self.root?;
        self.trust_level(block.adapter).filter(|level| level == "untrusted")?;
        let config = block.adapter.settings.files.first()?;
        Some(self.explain(block, Reason::Untrusted, "inject-untrusted", &[("config", config)]))
    }

    fn hidden(&self, block: &Block<'_>) -> Option<Obstacle> {
        let other = self.hider(block.adapter, block.target, block.site)?;
        Some(self.explain(block, Reason::Hidden, "inject-hidden", &[("other", &other.shown)]))
    }

    fn unlisted(&self, block: &Block<'_>) -> Option<Obstacle> {
        let Block { adapter, target, site, .. } = block;
        let key = target.listed_in.as_ref()?;
        let names = self.setting(adapter, key).map(|it| it.names()).unwrap_or_default();
        let is_ours =
            |name: &String| self.place(adapter, name).is_some_and(|it| it.file == site.file);
        let config = adapter.settings.files.last().map_or("", String::as_str);
        let details = [("setting", key.as_str()), ("config", config)];
        (!names.iter().any(is_ours))
            .then(|| self.explain(block, Reason::NotListed, "inject-not-listed", &details))
    }

    fn lacks_front_matter(&self, block: &Block<'_>) -> Option<Obstacle> {
        let span = front_matter(block.bytes).map(|span| span.inner).unwrap_or_default();
        let text = String::from_utf8_lossy(&block.bytes[span]);
        // Line by line, since these tools accept globs that are not valid YAML.
        let has = |key: &str, wanted: &Value| {
            let mut lines = text.lines().filter(|line| line.starts_with(key));
            lines.any(|line| {
                yaml_serde::from_str::<Value>(line).is_ok_and(|it| it.get(key) == Some(wanted))
            })
        };
        let (key, value) = block.target.front_matter.iter().find(|(key, it)| !has(key, it))?;
        let line = format!("{key}: {}", value.as_str().map_or(value.to_string(), str::to_owned));
        Some(self.explain(block, Reason::FrontMatter, "inject-front-matter", &[("line", &line)]))
    }

    /// The end marker may be cut off: the tool has no use for it.
    fn past_limit(&self, block: &Block<'_>, limit: &Limit) -> Option<Obstacle> {
        let Block { adapter, target, bytes, own, .. } = block;
        let set = limit.setting.as_ref().and_then(|key| self.setting(adapter, key));
        let chosen = set.as_ref().and_then(|it| usize::try_from(it.value.as_u64()?).ok());
        let allowed = chosen.or(limit.bytes).or(limit.characters)?;
        let through_ours = bytes[..own.end].trim_ascii_end();
        let (mut end, unit) = match limit.characters {
            Some(_) => (String::from_utf8_lossy(through_ours).chars().count(), "characters"),
            None => (through_ours.len(), "bytes"),
        };
        if limit.shared_with_parents {
            let sizes = self.parents().into_iter().map(|it| self.size_in(adapter, target, it));
            end += sizes.sum::<usize>();
        }
        if end <= allowed {
            return None;
        }
        let top = front_matter(bytes).map_or(text_start(bytes), |span| span.outer.end);
        let above = own.start.saturating_sub(top + self.markers(target).start.len() + 2);
        let can_move = target.mode == Mode::ReplaceSection && end.saturating_sub(above) <= allowed;
        let config = set.map(|it| it.shown).or_else(|| adapter.settings.files.first().cloned());
        let [end, allowed] = [end, allowed].map(|number| number.to_string());
        let details = [("end", end.as_str()), ("limit", &allowed), ("unit", unit)];
        let mut obstacle = self.explain(block, Reason::PastLimit, "inject-past-limit", &details);
        let remedy = if can_move { "inject-move-up" } else { "inject-shorten" };
        let raise = limit.setting.as_ref().zip(config).map(|(setting, config)| {
            self.scanner.say("inject-raise", &[("setting", setting), ("config", &config)])
        });
        for sentence in [self.scanner.say(remedy, &[])].into_iter().chain(raise) {
            obstacle.explanation += &format!(" {sentence}");
        }
        Some(obstacle)
    }

    /// How much of the shared limit the tool's file in `folder` takes.
    fn size_in(&self, adapter: &Adapter, target: &Target, folder: &Path) -> usize {
        let listed = target.reads_first.iter().flat_map(|names| names.as_slice()).cloned();
        let mut files = listed.chain(self.fallbacks(adapter, target)).map(|name| folder.join(name));
        let found = files.find(|file| self.counts(target, file)).map(|file| self.disk.get(&file));
        let bytes = found.as_deref().and_then(|found| found.bytes()).unwrap_or_default();
        if bytes.trim_ascii().is_empty() { 0 } else { bytes.len() }
    }

    fn explain(
        &self,
        block: &Block<'_>,
        reason: Reason,
        id: &str,
        details: &[(&str, &str)],
    ) -> Obstacle {
        let subject = [("tool", block.adapter.name.as_str()), ("file", &block.site.shown)];
        Obstacle { reason, explanation: self.scanner.say(id, &[&subject, details].concat()) }
    }
}
