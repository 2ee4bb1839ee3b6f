//! Who takes how much of a file.

use memchr::{memchr, memmem};

use crate::OtherSection;

pub(crate) const SAIPEN_BEGIN: &[u8] = b"<!-- SAIPEN:BEGIN -->";
const SAIPEN_END: &[u8] = b"<!-- SAIPEN:END -->";
const OPENER: &[u8] = b"<!-- ";

/// 1.3 tokens a word, rounded down.
pub fn estimate_tokens(bytes: &[u8]) -> usize {
    let words = if bytes.is_ascii() {
        let is_blank = |byte: u8| (byte == b' ') | (byte.wrapping_sub(b'\t') < 5);
        let pairs = bytes.iter().zip(bytes.iter().skip(1));
        let later: usize = pairs.map(|(a, b)| usize::from(is_blank(*a) & !is_blank(*b))).sum();
        later + usize::from(bytes.first().is_some_and(|first| !is_blank(*first)))
    } else {
        String::from_utf8_lossy(bytes).split_whitespace().count()
    };
    words * 13 / 10
}

/// The blocks of other programs, in order. `prefix` is ours.
pub fn other_sections(bytes: &[u8], prefix: &str) -> Vec<OtherSection> {
    let section = |at: usize| {
        let (name, closer, rest) = match bytes[at..].strip_prefix(SAIPEN_BEGIN) {
            Some(rest) => ("SAIPEN", SAIPEN_END.to_vec(), rest),
            None => {
                let (name, _, rest) = start_marker(&bytes[at..]).filter(|it| it.0 != prefix)?;
                (name, format!("<!-- {name}:end:").into_bytes(), rest)
            }
        };
        let tokens = memmem::find(rest, &closer).map_or(0, |end| estimate_tokens(&rest[..end]));
        Some(OtherSection { name: name.to_owned(), tokens })
    };
    memmem::find_iter(bytes, OPENER).filter_map(section).collect()
}

/// The prefix and section of every start marker.
pub(crate) fn start_markers(bytes: &[u8]) -> impl Iterator<Item = (&str, &str)> {
    let markers = memmem::find_iter(bytes, OPENER).filter_map(|at| start_marker(&bytes[at..]));
    markers.map(|(prefix, section, _)| (prefix, section))
}

/// Reads `<!-- PREFIX:start:SECTION -->`, and gives those two and what follows.
fn start_marker(bytes: &[u8]) -> Option<(&str, &str, &[u8])> {
    let rest = bytes.strip_prefix(OPENER)?;
    let length = rest.iter().position(|byte| *byte == b':' || byte.is_ascii_whitespace())?;
    let (prefix, rest) = rest.split_at(length);
    let rest = rest.strip_prefix(b":start:")?;
    let (section, rest) = rest.split_at(memchr(b'>', rest)?);
    let [prefix, section] = [prefix, section.strip_suffix(b" --")?]
        .map(|part| str::from_utf8(part).ok().filter(|part| !part.is_empty()));
    Some((prefix?, section?, &rest[1..]))
}
