//! A worker's address and token, as people type them.

use reqwest::Url;

use super::{Result, WorkerError};

/// In one spelling, without a final `/`. An error never quotes it, since it may hold a token.
pub fn address_of(typed: &str) -> Result<String> {
    let refuse = |why| Err(WorkerError::Address(why));
    let url = Url::parse(typed.trim_matches(is_padding)).ok();
    let Some(url) = url.filter(|url| matches!(url.scheme(), "http" | "https")) else {
        return refuse("starts with http:// or https://, as in https://worker.example:8080");
    };
    if !url.username().is_empty() || url.password().is_some() {
        return refuse("must not hold a name or password; the token is given apart");
    }
    if url.query().is_some() || url.fragment().is_some() {
        return refuse("must not have a ? or # part; the token is given apart");
    }
    Ok(url.as_str().trim_end_matches('/').to_owned())
}

/// Gives it without the space that copying adds.
pub fn check_token(typed: &str) -> Result<&str> {
    match typed.trim_matches(is_padding) {
        "" => Err(WorkerError::Token("is empty")),
        token if token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(token),
        _ => Err(WorkerError::Token("holds a space, a line break or a character outside ASCII")),
    }
}

/// Whether what is sent there crosses a network unencrypted.
pub fn is_in_clear(address: &str) -> bool {
    Url::parse(address).is_ok_and(|url| url.scheme() == "http" && !muster_net::is_loopback(&url))
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}
