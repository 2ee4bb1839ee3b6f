//! Which sequences are recorded.
//!
//! Only those known to draw, or to choose how keys and the mouse are sent. Any other might make a
//! pane or the user's own terminal reply, touch the clipboard or move its window, and a title or a
//! link could carry a secret past redaction.

use std::borrow::Cow;

use muster_process::escapes::Csi;

/// Cursor keys, screen and wrapping modes, the cursor, the mouse, paste and synchronised output.
/// Focus, size and theme reports are left out, since a terminal sends those unasked.
const PRIVATE_MODES: [u16; 21] = [
    1, 5, 6, 7, 9, 12, 25, 45, 47, 66, 1000, 1002, 1003, 1005, 1006, 1007, 1047, 1048, 1049, 2004,
    2026,
];

pub(super) struct Drawing<'a> {
    pub sequence: Cow<'a, str>,
    /// It may move or erase the text before the cursor.
    pub disturbs_text: bool,
}

impl Drawing<'_> {
    /// In the spelling that `vt100` knows.
    pub fn for_vt100(&self) -> &str {
        match &*self.sequence {
            "\x1b[s" => "\x1b7",
            "\x1b[u" => "\x1b8",
            "\x1bD" => "\n",
            "\x1bE" => "\r\n",
            other => other,
        }
    }
}

pub(super) fn control(control: &str) -> Option<Drawing<'_>> {
    let disturbs_text = match control {
        "\r" | "\x07" | "\x08" | "\x0e" | "\x0f" => false,
        "\x0b" | "\x0c" => true,
        _ => return None,
    };
    Some(Drawing { sequence: control.into(), disturbs_text })
}

pub(super) fn sequence(sequence: &str) -> Option<Drawing<'_>> {
    let disturbs_text = match Csi::parse(sequence) {
        Some(csi) => match (csi.prefix, csi.action) {
            ("?", "h" | "l") => return private_modes(&csi),
            ("" | "?", "K") => !matches!(csi.parameters, "" | "0"),
            ("" | "?", "J") | ("", "L" | "M" | "S" | "T") => true,
            ("", "A" | "B" | "C" | "D" | "E" | "F" | "G" | "H" | "I" | "Z" | "`")
            | ("", "a" | "d" | "e" | "f" | "r" | "s" | "u")
            | ("", "@" | "P" | "X" | "b" | "g" | "m" | " q" | "!p") => false,
            // Insert mode.
            ("", "h" | "l") if csi.parameters == "4" => false,
            _ => return None,
        },
        None => match &sequence.as_bytes()[1..] {
            [b'D' | b'E' | b'M' | b'c'] => true,
            [b'7' | b'8' | b'=' | b'>' | b'H'] | [b'(' | b')', _] => false,
            _ => return None,
        },
    };
    Some(Drawing { sequence: sequence.into(), disturbs_text })
}

fn private_modes(csi: &Csi<'_>) -> Option<Drawing<'static>> {
    let is_kept = |mode: &&str| mode.parse().is_ok_and(|mode| PRIVATE_MODES.contains(&mode));
    let kept: Vec<_> = csi.parameters.split(';').filter(is_kept).collect();
    (!kept.is_empty()).then(|| Drawing {
        sequence: format!("\x1b[?{}{}", kept.join(";"), csi.action).into(),
        disturbs_text: kept.iter().any(|mode| matches!(*mode, "47" | "1047" | "1049")),
    })
}
