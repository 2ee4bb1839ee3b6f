//! The HTTP client that every request starts from.

use std::net::IpAddr;
use std::time::Duration;

use reqwest::redirect::Policy;
use reqwest::{ClientBuilder, Url};

const CONNECT_LIMIT: Duration = Duration::from_secs(30);

/// A client for requests to the origin of `url`, and to no other.
///
/// It follows no redirect, which could carry a key elsewhere. For an `http://` address it trusts no
/// certificate, because loading the system's takes longer than the rest of starting up. So a caller
/// that follows redirects itself builds a client for each hop.
pub fn http_client(url: &str) -> ClientBuilder {
    // This fails only if a provider is installed already.
    #[allow(deprecated, reason = "ring lacks post-quantum algorithms, but is light to build")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    let mut builder = reqwest::Client::builder()
        .user_agent(concat!("muster/", env!("CARGO_PKG_VERSION")))
        .redirect(Policy::none())
        .connect_timeout(CONNECT_LIMIT);
    let Ok(url) = Url::parse(url) else { return builder };
    if url.scheme() == "http" {
        builder = builder.tls_certs_only([]);
    }
    if is_loopback(&url) {
        builder = builder.no_proxy();
    }
    builder
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost"
        || host.ends_with(".localhost")
        || host.parse::<IpAddr>().is_ok_and(|address| address.to_canonical().is_loopback())
}
