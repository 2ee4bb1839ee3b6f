use jiff::tz::{Offset, TimeZone};
use muster_engines::usage_limit;

/// At 13:00 on the user's clock, which is an hour ahead of UTC.
fn resets(text: &str) -> Option<String> {
    let (now, zone) = ("2026-12-25T12:00:00Z", TimeZone::fixed(Offset::constant(1)));
    let limit = usage_limit(text, now.parse().unwrap(), &zone)?;
    Some(limit.resets.map_or("unknown".into(), |at| at.strftime("%F %T").to_string()))
}

#[test]
fn the_reset_is_read_from_each_engines_wording() {
    for (text, expected) in [
        ("Claude AI usage limit reached|1800000000", "2027-01-15 08:00:00"),
        ("You've hit your limit · resets 3pm (Europe/Berlin)", "2026-12-25 14:00:00"),
        ("You've hit your session limit · resets 8:30pm (Asia/Tokyo)", "2026-12-26 11:30:00"),
        ("5-hour limit reached ∙ resets 12am", "2026-12-25 23:00:00"),
        ("5-hour limit reached ∙ resets 1pm", "2026-12-25 12:00:00"),
        ("Weekly limit reached · resets 10am (Nowhere/Known)", "2026-12-26 09:00:00"),
        ("You've hit your weekly limit · resets Jan 2 at 7pm", "2027-01-02 18:00:00"),
        ("You've hit your weekly limit · resets Dec 28, 9am (UTC)", "2026-12-28 09:00:00"),
        ("You've hit your usage limit. Try again at 4:05 PM.", "2026-12-25 15:05:00"),
        ("hit your usage limit, or try again at Jan 5th, 2027 8:19 PM.", "2027-01-05 19:19:00"),
        ("hit your usage limit. Try again in 4 days 2 hours 9\nminutes.", "2026-12-29 14:09:00"),
        (r#"{"type":"usage_limit_reached","resets_at":1800000000}"#, "2027-01-15 08:00:00"),
        ("Your quota will reset after 2h3m4s.", "2026-12-25 14:03:04"),
        ("Quota exceeded for metric x. Please retry in 26.3s.", "2026-12-25 12:00:27"),
        ("Rate limit reached for m. Please try again in 250ms.", "2026-12-25 12:00:01"),
        ("HTTP 429\nRetry-After: 120", "2026-12-25 12:02:00"),
        ("usage limit reached; resets at 2026-12-25T20:00:00+02:00", "2026-12-25 18:00:00"),
        ("2026-12-25T11:59:00Z API Error: 429 slow down", "unknown"),
        ("litellm.RateLimitError: OpenAIException", "unknown"),
        ("You've hit your limit · resets 27pm", "unknown"),
        ("hit your usage limit. Try again in 99999999999999999999 days", "unknown"),
    ] {
        assert_eq!(resets(text).as_deref(), Some(expected), "{text}");
    }
}

#[test]
fn other_failures_are_not_limits() {
    for text in [
        "",
        "API Error: 400 fake failure. Try again in 5 minutes",
        "src/main.rs:429: expected a semicolon",
        "Context limit reached",
        "test rate_limit ... FAILED",
        "cp: Disk quota exceeded",
    ] {
        assert_eq!(resets(text), None, "{text}");
    }
}
