//! Turning a response into text.

use encoding_rs::{Encoding, UTF_8};
use muster_net::root_cause;
use reqwest::header::CONTENT_TYPE;
use reqwest::{Response, Url};

use crate::tools::Output;
use crate::tools::typed::off_thread;

const MAX_BODY_BYTES: usize = 2 << 20;
const LINE_WIDTH: usize = 160;
const SNIFFED_BYTES: usize = 8192;

pub(super) async fn text(mut response: Response, is_raw: bool) -> Output {
    let (url, status) = (response.url().clone(), response.status());
    if status.as_u16() >= 400 {
        return Err(format!("{url} answered {status}."));
    }
    let kind = response.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok());
    let kind = kind.unwrap_or_default().to_ascii_lowercase();
    let mut body = Vec::new();
    while body.len() <= MAX_BODY_BYTES
        && let Some(chunk) = response.chunk().await.map_err(|error| failure(&url, &error))?
    {
        body.extend_from_slice(&chunk);
    }
    // First, where no later cut can take it away.
    let note = if body.len() > MAX_BODY_BYTES { "[Only the first 2 MiB were read.]\n" } else { "" };
    body.truncate(MAX_BODY_BYTES);
    off_thread(move || {
        let text = readable(&body, &kind, is_raw).map_err(|cause| format!("{url} {cause}."))?;
        Ok(if text.trim().is_empty() {
            format!("{note}[The page has no text.]")
        } else {
            note.to_owned() + &text
        })
    })
    .await
}

fn readable(body: &[u8], kind: &str, is_raw: bool) -> Output {
    let label = kind.split(';').find_map(|part| part.trim().strip_prefix("charset="));
    let encoding = label.and_then(|label| Encoding::for_label(label.trim_matches('"').as_bytes()));
    let (text, ..) = encoding.unwrap_or(UTF_8).decode(body);
    if text.bytes().take(SNIFFED_BYTES).any(|byte| byte == 0) {
        return Err(format!("is binary ({kind}), not text"));
    }
    if is_raw || !kind.contains("html") {
        return Ok(text.into_owned());
    }
    // Pages use tables for layout, and drawn cells would cost many tokens.
    let plain = html2text::config::plain().raw_mode(true).no_link_wrapping().allow_width_overflow();
    plain
        .string_from_read(text.as_bytes(), LINE_WIDTH)
        .map_err(|error| format!("cannot be turned into text ({error}). Try `raw`"))
}

pub(super) fn failure(url: &Url, error: &reqwest::Error) -> String {
    format!("{url} could not be fetched: {}.", root_cause(error))
}
