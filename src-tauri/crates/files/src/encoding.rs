//! Telling encodings apart, in the order that the protocol prescribes.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16Le,
    Utf16Be,
    Utf32Le,
    Utf32Be,
    Windows1251,
    /// UTF-8 with bytes that decode to nothing.
    DamagedUtf8,
}

/// UTF-32 LE comes before UTF-16 LE, whose mark it starts with.
const BYTE_ORDER_MARKS: [(&[u8], Encoding); 5] = [
    (b"\xEF\xBB\xBF", Encoding::Utf8),
    (b"\xFF\xFE\0\0", Encoding::Utf32Le),
    (b"\0\0\xFE\xFF", Encoding::Utf32Be),
    (b"\xFF\xFE", Encoding::Utf16Le),
    (b"\xFE\xFF", Encoding::Utf16Be),
];

/// The one byte that Windows-1251 leaves undefined.
const NOT_WINDOWS_1251: u8 = 0x98;

impl Encoding {
    /// The encoding that a byte order mark announces, and the mark's length.
    pub(crate) fn from_mark(bytes: &[u8]) -> Option<(Self, usize)> {
        let (mark, encoding) = BYTE_ORDER_MARKS.iter().find(|(mark, _)| bytes.starts_with(mark))?;
        Some((*encoding, mark.len()))
    }

    /// Mostly-ASCII text in UTF-16 has a NUL in every other byte.
    pub(crate) fn unmarked_utf16(bytes: &[u8]) -> Option<Self> {
        let head = &bytes[..bytes.len().min(4096)];
        memchr::memchr(0, head)?;
        let pairs = head.len() / 2;
        let nuls = |side: usize| head.chunks_exact(2).filter(|pair| pair[side] == 0).count();
        let lopsided = |many: usize, few: usize| many * 10 > pairs * 3 && few * 10 < pairs;
        let (even, odd) = (nuls(0), nuls(1));
        if lopsided(odd, even) {
            Some(Self::Utf16Le)
        } else {
            lopsided(even, odd).then_some(Self::Utf16Be)
        }
    }

    /// What to read unmarked bytes as, once they have proved not to be UTF-8.
    pub(crate) fn fallback(bytes: &[u8]) -> Self {
        if bytes.contains(&NOT_WINDOWS_1251) { Self::DamagedUtf8 } else { Self::Windows1251 }
    }

    /// Calls `each` with every character and the number of bytes that it came from.
    pub(crate) fn decode_each(self, bytes: &[u8], mut each: impl FnMut(char, usize)) {
        const LOST: char = char::REPLACEMENT_CHARACTER;
        let leftover = match self {
            Self::Utf8 | Self::DamagedUtf8 => {
                for chunk in bytes.utf8_chunks() {
                    chunk.valid().chars().for_each(|c| each(c, c.len_utf8()));
                    if !chunk.invalid().is_empty() {
                        each(LOST, chunk.invalid().len());
                    }
                }
                0
            }
            Self::Windows1251 => {
                let (text, _) = encoding_rs::WINDOWS_1251.decode_without_bom_handling(bytes);
                text.chars().for_each(|c| each(c, 1));
                0
            }
            Self::Utf16Le | Self::Utf16Be => {
                let read =
                    if self == Self::Utf16Le { u16::from_le_bytes } else { u16::from_be_bytes };
                let (units, rest) = bytes.as_chunks::<2>();
                for decoded in char::decode_utf16(units.iter().copied().map(read)) {
                    let c = decoded.unwrap_or(LOST);
                    each(c, c.len_utf16() * 2);
                }
                rest.len()
            }
            Self::Utf32Le | Self::Utf32Be => {
                let read =
                    if self == Self::Utf32Le { u32::from_le_bytes } else { u32::from_be_bytes };
                let (units, rest) = bytes.as_chunks::<4>();
                units.iter().for_each(|unit| each(char::from_u32(read(*unit)).unwrap_or(LOST), 4));
                rest.len()
            }
        };
        if leftover > 0 {
            each(LOST, leftover);
        }
    }
}

impl Encoding {
    /// The error is the first character that this encoding cannot hold.
    pub(crate) fn encode(self, text: &str, bytes: &mut Vec<u8>) -> Result<(), char> {
        let scalars = || text.chars().map(u32::from);
        match self {
            Self::Utf8 | Self::DamagedUtf8 => bytes.extend(text.as_bytes()),
            Self::Utf16Le => bytes.extend(text.encode_utf16().flat_map(u16::to_le_bytes)),
            Self::Utf16Be => bytes.extend(text.encode_utf16().flat_map(u16::to_be_bytes)),
            Self::Utf32Le => bytes.extend(scalars().flat_map(u32::to_le_bytes)),
            Self::Utf32Be => bytes.extend(scalars().flat_map(u32::to_be_bytes)),
            Self::Windows1251 => {
                for c in text.chars() {
                    let mut buffer = [0; 4];
                    match encoding_rs::WINDOWS_1251.encode(c.encode_utf8(&mut buffer)).0[..] {
                        [byte] if byte != NOT_WINDOWS_1251 => bytes.push(byte),
                        _ => return Err(c),
                    }
                }
            }
        }
        Ok(())
    }
}

impl fmt::Display for Encoding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Utf8 => "UTF-8",
            Self::Utf16Le => "UTF-16 LE",
            Self::Utf16Be => "UTF-16 BE",
            Self::Utf32Le => "UTF-32 LE",
            Self::Utf32Be => "UTF-32 BE",
            Self::Windows1251 => "Windows-1251",
            Self::DamagedUtf8 => "UTF-8 with undecodable bytes",
        })
    }
}
