//! When to try again.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use uuid::Uuid;

use super::response::Response;
use super::{ErrorKind, Limits, ModelError};

pub(super) const MAX_ATTEMPTS: u32 = 6;

/// A server that asks for more has hit a daily or monthly cap, and the user should hear of it now.
const LONGEST_WAIT: Duration = Duration::from_secs(120);

/// The wait before another attempt, or the error to give up with.
pub(super) fn wait_after(
    attempt: u32,
    error: &ModelError,
    limits: &Limits,
) -> Result<Duration, ModelError> {
    let give_up = |kind, why: String| {
        Err(ModelError { kind, message: format!("{why} {}", error.message), ..error.clone() })
    };
    match error.retry_after {
        _ if !error.is_retryable() => Err(error.clone()),
        Some(wait) if wait > LONGEST_WAIT => {
            let minutes = wait.as_secs().div_ceil(60);
            give_up(ErrorKind::RateLimited, format!("No request is taken for {minutes} minutes."))
        }
        _ if attempt >= MAX_ATTEMPTS => {
            give_up(error.kind, format!("Gave up after {MAX_ATTEMPTS} attempts."))
        }
        Some(wait) => Ok(wait),
        None => {
            let jitter = f64::from(Uuid::new_v4().as_bytes()[0]) / 255.0 * 0.25;
            Ok((limits.first_backoff * (1 << (attempt - 1).min(4))).mul_f64(1.0 - jitter))
        }
    }
}

pub(super) fn asked_wait(response: &Response) -> Option<Duration> {
    let number = |name, per_second: f64| {
        let number: f64 = response.header(name)?.trim().parse().ok()?;
        Duration::try_from_secs_f64(number / per_second).ok()
    };
    let date = |name| DateTimeParser::new().parse_timestamp(response.header(name)?).ok();
    number("retry-after-ms", 1000.0).or_else(|| number("retry-after", 1.0)).or_else(|| {
        // The server's own clock comes first, as ours may be wrong.
        let now = date("date").unwrap_or_else(Timestamp::now);
        Some(date("retry-after")?.duration_since(now).try_into().unwrap_or_default())
    })
}
