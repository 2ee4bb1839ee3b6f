//! UTC stamps: `2026-03-14T09:26:53Z`, with an optional fraction, and `+00:00` allowed for `Z`.

use jiff::Timestamp;

use super::is_digits;

/// Whether `text` is spelled like a UTC stamp, real date or not.
pub fn is_utc_shaped(text: &str) -> bool {
    const SHAPE: &[u8] = b"0000-00-00T00:00:00";
    let Some(local) = text.strip_suffix('Z').or_else(|| text.strip_suffix("+00:00")) else {
        return false;
    };
    let Some((whole, fraction)) = local.split_at_checked(SHAPE.len()) else { return false };
    let fits = |(byte, &shape): (u8, &u8)| byte == shape || shape == b'0' && byte.is_ascii_digit();
    whole.bytes().zip(SHAPE).all(fits)
        && (fraction.is_empty() || fraction.strip_prefix('.').is_some_and(is_digits))
}

/// The instant, to the second, if `text` is a UTC stamp on a real date.
pub fn parse_utc(text: &str) -> Option<Timestamp> {
    let whole = text.get(..19).filter(|whole| is_utc_shaped(text) && !whole.ends_with("60"))?;
    format!("{whole}Z").parse().ok()
}

/// Also accepts any stated offset. A time without a zone names no instant.
pub fn parse_zoned(text: &str) -> Option<Timestamp> {
    parse_utc(text).or_else(|| text.parse().ok())
}

/// As the protocol writes a time: in UTC, to the second.
pub(crate) fn utc(time: Timestamp) -> String {
    time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_utc_on_a_real_date_is_a_stamp() {
        let instant = "2026-03-14T09:26:53Z".parse().ok();
        for good in ["2026-03-14T09:26:53Z", "2026-03-14T09:26:53.1234567891+00:00"] {
            assert_eq!(parse_utc(good), instant);
        }
        for bad in ["2026-03-14T09:26:53", "2026-02-30T09:26:53Z", "2026-03-14 09:26:53Z", "яZ"] {
            assert_eq!(parse_utc(bad), None, "{bad}");
        }
        assert_eq!(parse_utc("2026-03-14T12:26:53+03:00"), None);
        assert_eq!(parse_zoned("2026-03-14T12:26:53+03:00"), instant);
        assert_eq!(parse_zoned("2026-03-14T09:26:53"), None);
    }
}
