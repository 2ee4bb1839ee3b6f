//! Recognising a usage limit in an engine's words, and when it ends.

use std::sync::LazyLock;

use jiff::civil::{Date, Time};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use regex::{Captures, Regex};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limit {
    /// None if the text does not say.
    pub resets: Option<Timestamp>,
}

const MONTHS: &str = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
const UNITS: &str = r"days?|d|hours?|hrs?|h|minutes?|mins?|ms|m|seconds?|secs?|s";
/// The words before a time.
const UNTIL: &str = r"(?:resets?|try\s+again|retry|available\s+again|until)";

/// A limit on context, turns or spending per run does not pass with time, and must not match.
static LIMIT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?:usage|rate|session|weekly|daily|monthly|hour|opus|sonnet)[\ _-]limit
            (?:\ has\ been|\ is|\ was)?[\ _](?:reached|exceeded|hit|error)
        | (?:hit|reached|exceeded?)\ (?:your|the)\ (?:account's\ )?
            (?:usage|rate|session|weekly|daily|monthly|opus|sonnet)\ limit
        | hit\ your\ limit | out\ of\ (?:extra\ )?usage | ratelimiterror | too\ many\ requests
        | quota\ (?:exceeded|exhausted|reached|will\ reset) | resource_exhausted
        | (?:exhausted|exceeded)\ your\ (?:\w+\ )?(?:quota|capacity)
        | (?:error|status|code|http)\W{0,3}429\b",
    )
});
static EPOCH: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?:limit\ reached\||resets_?at\W{1,4})([0-9]{10})\b"));
static RFC_3339: LazyLock<Regex> = LazyLock::new(|| {
    let time = r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T\ ][0-9:.]{5,18}(?:Z|[+-][0-9]{2}:?[0-9]{2})";
    pattern(&format!(r"{UNTIL}[^0-9\n]{{0,20}}({time})"))
});
static DELAY: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{UNTIL}[\s-](?:in|after):?\s+((?:[0-9.]+\s*(?:{UNITS})(?:[\s,]|and)*)+|[0-9]+\b)"
    ))
});
static AMOUNT: LazyLock<Regex> = LazyLock::new(|| pattern(&format!(r"([0-9.]+)\s*({UNITS})?")));
static CLOCK: LazyLock<Regex> = LazyLock::new(|| {
    pattern(&format!(
        r"{UNTIL}\s+(?:at\s+|on\s+)?
        (?:(?<month>{MONTHS})[a-z]*\s+(?<day>[0-9]{{1,2}})(?:st|nd|rd|th)?,?\s+
            (?:(?<year>[0-9]{{4}}),?\s+)?(?:at\s+)?)?
        (?<hour>[0-9]{{1,2}})(?::(?<minute>[0-9]{{2}}))?\s*(?<half>[ap]m\b)?
        (?:\s*\((?<zone>[\w/+-]+)\))?"
    ))
});

/// `text` is the cause and last lines of a failed run. `zone` is that of a time which names none.
pub fn usage_limit(text: &str, now: Timestamp, zone: &TimeZone) -> Option<Limit> {
    if !LIMIT.is_match(&text.replace("Disk quota", "")) {
        return None;
    }
    // Retries print several times, of which the last holds.
    let last = |pattern: &Regex| pattern.captures_iter(text).last();
    let resets = (last(&EPOCH)
        .and_then(|found| Timestamp::from_second(found[1].parse().ok()?).ok()))
    .or_else(|| last(&RFC_3339)?[1].parse().ok())
    .or_else(|| CLOCK.captures_iter(text).filter_map(|found| at(&found, now, zone)).last())
    .or_else(|| now.checked_add(delay(&last(&DELAY)?[1])?).ok());
    Some(Limit { resets })
}

fn delay(text: &str) -> Option<SignedDuration> {
    let seconds = AMOUNT.captures_iter(text).map(|found| {
        let unit = found.get(2).map_or("s", |unit| unit.as_str()).to_lowercase();
        let length = match unit.as_bytes() {
            b"ms" => 0.001,
            [b'd', ..] => 86_400.0,
            [b'h', ..] => 3_600.0,
            [b'm', ..] => 60.0,
            _ => 1.0,
        };
        Some(found[1].parse::<f64>().ok()? * length)
    });
    SignedDuration::try_from_secs_f64(seconds.sum::<Option<f64>>()?.ceil()).ok()
}

/// The next time that a clock shows this.
fn at(found: &Captures, now: Timestamp, zone: &TimeZone) -> Option<Timestamp> {
    let part = |name| found.name(name).map(|part| part.as_str().to_lowercase());
    let number = |name| part(name)?.parse::<i8>().ok();
    let hour = match (number("hour")?, part("half").as_deref()) {
        (hour @ 1..=12, Some("am")) => hour % 12,
        (hour @ 1..=12, Some(_)) => hour % 12 + 12,
        (hour, None) if part("minute").is_some() => hour,
        _ => return None,
    };
    let time = Time::new(hour, number("minute").unwrap_or(0), 0, 0).ok()?;
    let zone = part("zone").and_then(|name| TimeZone::get(&name).ok()).unwrap_or(zone.clone());
    let on = |date: Date| zone.to_timestamp(date.to_datetime(time)).ok();
    let today = zone.to_datetime(now).date();

    let Some(month) = part("month") else {
        // The time is rounded, so one that has only just passed does not mean tomorrow.
        let is_today = |at: &Timestamp| now.duration_since(*at) < SignedDuration::from_mins(5);
        return on(today).filter(is_today).or_else(|| on(today.tomorrow().ok()?));
    };
    let month = i8::try_from(MONTHS.split('|').position(|name| name == month)? + 1).ok()?;
    let in_year = |year| on(Date::new(year, month, number("day")?).ok()?);
    match part("year") {
        Some(year) => in_year(year.parse().ok()?),
        None => (in_year(today.year()))
            .filter(|at| now.duration_since(*at) < SignedDuration::from_hours(24))
            .or_else(|| in_year(today.year() + 1)),
    }
}

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?ix){text}")).expect("a valid pattern")
}
