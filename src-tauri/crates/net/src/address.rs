//! Addresses that a token may be sent to, and why one could not be reached.

use std::error::Error;

use reqwest::Url;

/// The error follows "The address", and never quotes it, since it may hold a token.
pub fn address_for_tokens(typed: &str) -> Result<Url, &'static str> {
    let url = Url::parse(typed.trim_start_matches('\u{feff}').trim()).ok();
    let is_safe = |url: &Url| match url.scheme() {
        "http" => crate::client::is_loopback(url),
        scheme => scheme == "https",
    };
    let url = url.filter(is_safe).ok_or("must start with https://, or with http:// on loopback")?;
    let has_user = !url.username().is_empty() || url.password().is_some();
    match has_user || url.query().or(url.fragment()).is_some() {
        true => Err("must hold no name, password, ? or #"),
        false => Ok(url),
    }
}

/// The innermost error, such as "Connection refused". The outer ones only say that a request failed.
pub fn root_cause(error: &dyn Error) -> String {
    error.source().map_or_else(|| error.to_string(), root_cause)
}
