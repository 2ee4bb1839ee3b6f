//! The ways in which editors and shells save one text.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Clean,
    /// UTF-8 with a byte order mark, and CRLF.
    Notepad,
    /// UTF-16 LE with a mark, and CRLF.
    PowerShell,
    UnmarkedUtf16Le,
    UnmarkedUtf16Be,
    /// Spaces and a tab after each line.
    TrailingBlanks,
    /// For each indent of two spaces.
    Tabs,
    NoFinalNewline,
    Windows1252,
    /// UTF-8, with a last line that PowerShell's `>>` has added.
    Mixed,
}

use Form::*;

impl Form {
    pub const EACH: [Self; 10] = [
        Clean,
        Notepad,
        PowerShell,
        UnmarkedUtf16Le,
        UnmarkedUtf16Be,
        TrailingBlanks,
        Tabs,
        NoFinalNewline,
        Windows1252,
        Mixed,
    ];

    pub fn save(self, text: &str) -> Vec<u8> {
        let typed = match self {
            Notepad | PowerShell => format!("\u{feff}{}", text.replace('\n', "\r\n")),
            TrailingBlanks => text.replace('\n', "  \t\n"),
            Tabs => text.replace("\n  ", "\n\t"),
            NoFinalNewline => text.trim_end().into(),
            Mixed => return [text.as_bytes(), &UnmarkedUtf16Le.encode("\r\n")].concat(),
            _ => text.into(),
        };
        self.encode(&typed)
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            PowerShell | UnmarkedUtf16Le => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            UnmarkedUtf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Windows1252 => text.chars().map(|letter| letter.try_into().unwrap_or(b'?')).collect(),
            _ => text.into(),
        }
    }
}
