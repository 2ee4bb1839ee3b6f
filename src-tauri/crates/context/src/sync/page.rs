//! A pack's line `<!-- sync:fetch url="..." -->`, which stands for the text at that address.

use crate::markers::{Fences, with_line_feeds};

#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub url: String,
    pub ttl_hours: Option<i64>,
    max_lines: Option<usize>,
}

impl Page {
    /// `comment` is what stands between `<!--` and `-->`.
    pub fn parse(comment: &str) -> Option<Self> {
        let attributes = comment.strip_prefix("sync:fetch")?;
        let value = |name: &str| {
            let (_, rest) = attributes.split_once(&format!(" {name}="))?;
            match rest.chars().next()? {
                quote @ ('"' | '\'') => rest[1..].split(quote).next(),
                _ => rest.split_whitespace().next(),
            }
        };
        Some(Self {
            url: value("url")?.to_owned(),
            ttl_hours: value("ttl_hours").and_then(|hours| hours.parse().ok()),
            max_lines: value("max_lines").and_then(|lines| lines.parse().ok()).filter(|it| *it > 0),
        })
    }

    /// A fence that the cut or the page left open is closed, or it would swallow our end marker.
    pub fn excerpt(&self, body: &str) -> String {
        let (mut fences, mut text) = (Fences::default(), String::new());
        for line in with_line_feeds(body).trim().lines().take(self.max_lines.unwrap_or(usize::MAX))
        {
            fences.read(line.as_bytes());
            text.extend([line, "\n"]);
        }
        text.extend(fences.closer().map(|closer| closer + "\n"));
        text
    }
}
