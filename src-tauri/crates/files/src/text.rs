//! Decoded text that remembers the bytes it came from.

use std::ops::Deref;
use std::sync::{Arc, Weak};

use crate::Encoding;

/// Clones share their contents.
#[derive(Clone, Debug)]
pub struct Text {
    decoded: Arc<String>,
    /// A text that this one is known to start with, which saves comparing the two.
    extends: Weak<String>,
    encoding: Encoding,
    mark_len: usize,
    /// `None` for plain UTF-8, where `decoded` is the bytes.
    raw: Option<Arc<Vec<u8>>>,
}

impl Text {
    /// Never fails: what cannot be decoded becomes U+FFFD, and its bytes are kept.
    pub fn decode(bytes: Vec<u8>) -> Self {
        if let Some((encoding, mark_len)) = Encoding::from_mark(&bytes) {
            let damaged = encoding == Encoding::Utf8 && str::from_utf8(&bytes).is_err();
            let encoding = if damaged { Encoding::DamagedUtf8 } else { encoding };
            return Self::transcode(bytes, encoding, mark_len);
        }
        if let Some(encoding) = Encoding::unmarked_utf16(&bytes) {
            return Self::transcode(bytes, encoding, 0);
        }
        match String::from_utf8(bytes) {
            Ok(decoded) => Self::plain(decoded, Weak::new()),
            Err(error) => {
                let encoding = Encoding::fallback(error.as_bytes());
                Self::transcode(error.into_bytes(), encoding, 0)
            }
        }
    }

    fn transcode(bytes: Vec<u8>, encoding: Encoding, mark_len: usize) -> Self {
        let body = &bytes[mark_len..];
        let decoded = if matches!(encoding, Encoding::Utf8 | Encoding::DamagedUtf8) {
            String::from_utf8_lossy(body).into_owned()
        } else {
            let mut decoded = String::with_capacity(body.len());
            encoding.decode_each(body, |c, _| decoded.push(c));
            decoded
        };
        let (decoded, raw) = (Arc::new(decoded), Some(Arc::new(bytes)));
        Self { decoded, extends: Weak::new(), encoding, mark_len, raw }
    }

    fn plain(decoded: String, extends: Weak<String>) -> Self {
        let decoded = Arc::new(decoded);
        Self { decoded, extends, encoding: Encoding::Utf8, mark_len: 0, raw: None }
    }

    /// What decoding this text's bytes and then `added` gives, without decoding the first again.
    pub(crate) fn extended(&self, added: &[u8]) -> Self {
        /// An encoding is told from no more than this much of a file's start.
        const HEAD: usize = 4096;
        let stays_plain = self.is_plain_utf8() && self.len() >= HEAD && !added.contains(&0);
        match str::from_utf8(added) {
            Ok("") => self.clone(),
            Ok(added) if stays_plain => {
                let length = self.len() + added.len();
                // The allocator reuses a block for the next copy only if that is no larger.
                let step = length.next_power_of_two() / 128;
                let mut decoded = String::with_capacity(length.next_multiple_of(step));
                decoded.extend([self.as_str(), added]);
                Self::plain(decoded, Arc::downgrade(&self.decoded))
            }
            _ => Self::decode([self.bytes(), added].concat()),
        }
    }

    /// What follows `earlier`, if this text starts with all of it and is in the same encoding.
    pub fn added_to(&self, earlier: &Self) -> Option<&str> {
        let is_known = Arc::ptr_eq(&self.decoded, &earlier.decoded)
            || self.extends.as_ptr() == Arc::as_ptr(&earlier.decoded);
        let continues =
            self.encoding == earlier.encoding && (is_known || self.starts_with(earlier.as_str()));
        continues.then(|| &self[earlier.len()..])
    }

    pub fn as_str(&self) -> &str {
        &self.decoded
    }

    /// The file's bytes, exactly as read.
    pub fn bytes(&self) -> &[u8] {
        self.raw.as_ref().map_or(self.decoded.as_bytes(), |raw| raw)
    }

    pub fn encoding(&self) -> Encoding {
        self.encoding
    }

    pub fn has_byte_order_mark(&self) -> bool {
        self.mark_len > 0
    }

    /// The encoding as people name it: `UTF-8`, `UTF-16 LE with BOM`.
    pub fn form(&self) -> String {
        format!("{}{}", self.encoding, if self.has_byte_order_mark() { " with BOM" } else { "" })
    }

    pub fn is_plain_utf8(&self) -> bool {
        self.raw.is_none()
    }

    /// Whether the file starts with something other than text. Real logs hold stray NULs, and
    /// whole lines that a shell appended in UTF-16, so those alone do not count.
    pub fn looks_binary(&self) -> bool {
        let (mut total, mut nuls, mut controls) = (0, 0, 0);
        for byte in self.decoded.bytes().take(1024) {
            total += 1;
            nuls += usize::from(byte == 0);
            controls += usize::from(matches!(byte, 1..=8 | 14..=26 | 31));
        }
        controls > 2 && controls * 40 > total || nuls * 10 > total * 6
    }

    /// Why this may not be the text that was typed, and what to do. One code page cannot be told
    /// from another, and a NUL is what a line in UTF-16 leaves in a file that is otherwise UTF-8.
    pub fn doubt(&self) -> Option<String> {
        let (before, fault) = match (self.decoded.split_once('\0'), self.encoding) {
            (Some((before, _)), _) => (before, "holds a NUL, so it is UTF-16 or not text"),
            (None, Encoding::Windows1251 | Encoding::DamagedUtf8) => {
                (self.bytes().utf8_chunks().next()?.valid(), "is not valid UTF-8")
            }
            _ => return None,
        };
        Some(format!("line {} {fault}; save the file as UTF-8", before.split('\n').count()))
    }

    /// Where the characters at these offsets of the decoded text, in rising order, start in the file.
    pub(crate) fn byte_offsets(&self, offsets: &[usize]) -> Vec<usize> {
        let Some(raw) = &self.raw else { return offsets.to_vec() };
        let (mut decoded, mut position) = (0, self.mark_len);
        let mut positions = Vec::with_capacity(offsets.len());
        self.encoding.decode_each(&raw[self.mark_len..], |c, width| {
            while offsets.get(positions.len()).is_some_and(|&offset| offset <= decoded) {
                positions.push(position);
            }
            decoded += c.len_utf8();
            position += width;
        });
        positions.resize(offsets.len(), position);
        positions
    }
}

/// Everything else is decoded from the bytes.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.decoded, &other.decoded) || self.bytes() == other.bytes()
    }
}

impl Eq for Text {}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.decoded
    }
}

impl From<&str> for Text {
    fn from(text: &str) -> Self {
        Self::decode(text.into())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const SAMPLE: &str = "phase: BUILD\r\nnote: привет\r\nend\r\n";

    fn forms() -> Vec<(Vec<u8>, Encoding, bool)> {
        let marked = format!("\u{feff}{SAMPLE}");
        let wide =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let widest =
            |order: fn(u32) -> [u8; 4]| marked.chars().map(u32::from).flat_map(order).collect();
        vec![
            (SAMPLE.into(), Encoding::Utf8, false),
            (marked.clone().into(), Encoding::Utf8, true),
            (wide(&marked, u16::to_le_bytes), Encoding::Utf16Le, true),
            (wide(&marked, u16::to_be_bytes), Encoding::Utf16Be, true),
            (wide(SAMPLE, u16::to_le_bytes), Encoding::Utf16Le, false),
            (wide(SAMPLE, u16::to_be_bytes), Encoding::Utf16Be, false),
            (widest(u32::to_le_bytes), Encoding::Utf32Le, true),
            (widest(u32::to_be_bytes), Encoding::Utf32Be, true),
            (encoding_rs::WINDOWS_1251.encode(SAMPLE).0.into(), Encoding::Windows1251, false),
        ]
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        for (bytes, encoding, marked) in forms() {
            let text = Text::decode(bytes.clone());
            assert_eq!((text.as_str(), text.encoding()), (SAMPLE, encoding));
            assert_eq!((text.has_byte_order_mark(), text.bytes()), (marked, &bytes[..]));
            assert!(!text.looks_binary());
        }
    }

    #[test]
    fn an_offset_maps_back_to_the_file() {
        for (bytes, encoding, _) in forms() {
            let text = Text::decode(bytes.clone());
            let start = text.byte_offsets(&[SAMPLE.find("end").unwrap()])[0];
            let mut rest = String::new();
            encoding.decode_each(&bytes[start..], |c, _| rest.push(c));
            assert_eq!(rest, "end\r\n", "{encoding}");
        }
    }

    #[test]
    fn undecodable_bytes_are_marked_and_kept() {
        let text = Text::decode(b"a\x98\xF0\x9Fb".into());
        assert_eq!((text.as_str(), text.encoding()), ("a\u{fffd}\u{fffd}b", Encoding::DamagedUtf8));
        assert_eq!(text.byte_offsets(&[text.find('b').unwrap()]), [4]);
    }

    #[test]
    fn a_text_that_grows_keeps_little_spare_room() {
        for length in [4096, 30_000, 10_000_000] {
            let grown = Text::from(&*"a".repeat(length)).extended(b"- one more\n");
            let spare = grown.decoded.capacity() - grown.len();
            assert!(spare <= length / 64, "{spare} bytes beyond {length}");
        }
    }

    #[test]
    fn binary_data_is_told_from_text_with_a_stray_nul() {
        assert!(Text::decode((0..=255).cycle().take(2000).collect()).looks_binary());
        assert!(Text::decode(vec![0; 100]).looks_binary());
        assert!(!Text::from("# Log\n- one\0 line \x1b[0m\n").looks_binary());
        assert!(!Text::from("a\x1cb\x1dc\x1e").looks_binary());
        assert!(!Text::from("").looks_binary());
    }

    proptest! {
        #[test]
        fn offsets_cover_any_bytes(
            mark in prop::sample::select(vec![&b""[..], b"\xEF\xBB\xBF", b"\xFF\xFE", b"\0\0\xFE\xFF"]),
            body: Vec<u8>,
        ) {
            let bytes = [mark, &body].concat();
            let text = Text::decode(bytes.clone());
            prop_assert_eq!(text.byte_offsets(&[text.len()]), [bytes.len()]);
        }
    }
}
