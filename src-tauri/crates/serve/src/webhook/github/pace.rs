//! GitHub's rate limits, which all jobs share.

use std::sync::Mutex;
use std::time::Duration;

use jiff::Timestamp;
use muster_files::lock;
use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use tokio::time::{Instant, sleep_until};

const UNSTATED_SECONDS: i64 = 60;
/// No limit of GitHub's lasts longer, so more would come of a wrong clock.
const MOST_SECONDS: i64 = 3600;

pub struct Pace {
    spacing: Duration,
    next_request: Mutex<Instant>,
    /// Held for as long as a write takes.
    next_write: tokio::sync::Mutex<Instant>,
}

/// Its end begins the pause before the next write.
pub struct Turn<'a> {
    next_write: Option<tokio::sync::MutexGuard<'a, Instant>>,
    spacing: Duration,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        if let Some(next) = &mut self.next_write {
            **next = Instant::now() + self.spacing;
        }
    }
}

impl Pace {
    pub fn new(spacing: Duration) -> Self {
        Self { spacing, next_request: Instant::now().into(), next_write: Instant::now().into() }
    }

    pub async fn turn(&self, is_write: bool) -> Turn<'_> {
        let next_write = if is_write { Some(self.next_write.lock().await) } else { None };
        if let Some(next) = next_write.as_deref().copied() {
            sleep_until(next).await;
        }
        // Another job may put it off further meanwhile.
        while let Some(next) = self.held_off_until() {
            sleep_until(next).await;
        }
        Turn { next_write, spacing: self.spacing }
    }

    pub fn hold_off(&self, wait: Duration) {
        let mut next = lock(&self.next_request);
        *next = (Instant::now() + wait).max(*next);
    }

    fn held_off_until(&self) -> Option<Instant> {
        let next = *lock(&self.next_request);
        (next > Instant::now()).then_some(next)
    }
}

pub fn is_limit_status(status: StatusCode) -> bool {
    [StatusCode::FORBIDDEN, StatusCode::TOO_MANY_REQUESTS].contains(&status)
}

/// How long a reply says to send nothing. The last one that is allowed says so too.
pub fn wait_asked(
    status: StatusCode,
    headers: &HeaderMap,
    body: &str,
    now: Timestamp,
) -> Option<Duration> {
    let number = |name: &str| headers.get(name)?.to_str().ok()?.trim().parse::<i64>().ok();
    let until_reset = || match number("x-ratelimit-reset") {
        Some(reset) => reset.saturating_sub(now.as_second()),
        None => UNSTATED_SECONDS,
    };
    let is_limited = status == StatusCode::TOO_MANY_REQUESTS
        || status == StatusCode::FORBIDDEN && body.to_ascii_lowercase().contains("rate limit");
    let seconds = number("retry-after")
        .or_else(|| (number("x-ratelimit-remaining") == Some(0)).then(until_reset))
        .or(is_limited.then_some(UNSTATED_SECONDS))?;
    Some(Duration::from_secs(seconds.clamp(1, MOST_SECONDS).unsigned_abs()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reply_says_how_long_to_wait() {
        let wait = |status: u16, headers: &[(&str, &str)], body: &str| {
            let pair =
                |(name, value): &(&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
            let (headers, now) = (headers.iter().map(pair).collect(), Timestamp::UNIX_EPOCH);
            wait_asked(status.try_into().unwrap(), &headers, body, now).map(|wait| wait.as_secs())
        };
        let spent = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset", "90")];
        assert_eq!(wait(403, &[("retry-after", "7"), spent[0], spent[1]], ""), Some(7));
        assert_eq!(wait(200, &spent, ""), Some(90));
        assert_eq!(wait(403, &[spent[0], ("x-ratelimit-reset", "99999")], ""), Some(3600));
        assert_eq!(wait(403, &[], "You have exceeded a secondary rate limit"), Some(60));
        assert_eq!(wait(429, &[], ""), Some(60));
        assert_eq!(wait(403, &[("x-ratelimit-remaining", "12")], "Forbidden"), None);
    }
}
