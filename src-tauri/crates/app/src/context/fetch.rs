//! Downloading what a sync asks for.

use std::time::Duration;

use muster_files::MAX_FILE_BYTES;
use muster_net::{http_client, root_cause};
use reqwest::header::{CONTENT_TYPE, HeaderName, LOCATION};
use reqwest::{Response, Url};

const PATIENCE: Duration = Duration::from_secs(120);
const MAX_REDIRECTS: usize = 5;
const LINE_WIDTH: usize = 160;

/// A web page comes back as text, and anything else as it is.
pub(super) fn fetch(address: &str) -> Result<Vec<u8>, String> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.map_err(|error| error.to_string())?.block_on(async {
        let mut response = follow(address).await?;
        let is_html = header(&response, CONTENT_TYPE).is_some_and(|kind| kind.contains("html"));
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(cause)? {
            body.extend_from_slice(&chunk);
            if body.len() as u64 > MAX_FILE_BYTES {
                return Err("it is over 64 MiB".into());
            }
        }
        if !is_html {
            return Ok(body);
        }
        let plain = html2text::config::plain().raw_mode(true).allow_width_overflow();
        let text = plain.string_from_read(body.as_slice(), LINE_WIDTH);
        text.map(String::into_bytes).map_err(|error| error.to_string())
    })
}

async fn follow(address: &str) -> Result<Response, String> {
    let mut url = Url::parse(address).map_err(|error| error.to_string())?;
    for _ in 0..=MAX_REDIRECTS {
        let client = http_client(url.as_str()).timeout(PATIENCE).build().map_err(cause)?;
        let response = client.get(url.clone()).send().await.map_err(cause)?;
        let status = response.status();
        let next = header(&response, LOCATION).filter(|_| status.is_redirection());
        match next.and_then(|next| url.join(next).ok()) {
            Some(next) if url.scheme() == "https" && next.scheme() != "https" => {
                return Err("it redirects to an address that is not encrypted".into());
            }
            Some(next) => url = next,
            None if status.is_success() => return Ok(response),
            None => return Err(format!("the server answered {status}")),
        }
    }
    Err(format!("it redirects more than {MAX_REDIRECTS} times"))
}

fn header(response: &Response, name: HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}

/// The address is left out, since it may hold a token.
fn cause(error: reqwest::Error) -> String {
    root_cause(&error.without_url())
}
