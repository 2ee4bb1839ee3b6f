//! What a program may ask of its terminal. Some wait for the answer for ever.

use muster_process::escapes::Csi;

/// A VT220 with colour.
const ATTRIBUTES: &str = "\x1b[?62;22c";
/// The default theme's text, background and cursor, which `OSC 10`, `11` and `12` ask for.
const DYNAMIC_COLOURS: [u32; 3] = [0xd4c89a, 0x1a1810, 0xd4c89a];
/// xterm's.
const BASIC_COLOURS: [u32; 16] = [
    0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, 0x7f7f7f,
    0xff0000, 0x00ff00, 0xffff00, 0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff,
];
/// Nominal, since panes differ.
const CELL_WIDTH: u32 = 8;
const CELL_HEIGHT: u32 = 16;

/// Silence means "not supported" for the rest, such as kitty's keyboard protocol. Programs follow
/// those with a request for the attributes, so that they need not wait.
pub(super) fn answer(sequence: &str, screen: &vt100::Screen) -> Option<String> {
    match sequence.as_bytes()[1..] {
        [b'[', ..] => report(&Csi::parse(sequence)?, screen),
        [b']', ..] => colours(&sequence[2..]),
        [b'Z'] => Some(ATTRIBUTES.into()),
        // A terminfo capability or a setting. Neither is known.
        [b'P', kind @ (b'+' | b'$'), b'q', ..] => {
            Some(format!("\x1bP0{}r\x1b\\", char::from(kind)))
        }
        _ => None,
    }
}

fn report(csi: &Csi<'_>, screen: &vt100::Screen) -> Option<String> {
    let (rows, columns) = screen.size();
    let [rows, columns] = [rows, columns].map(|size| u32::from(size.get()));
    Some(match (csi.prefix, csi.parameters, csi.action) {
        (prefix @ ("" | "?"), "6", "n") => {
            let (row, column) = screen.cursor_position();
            // After the last column is written, the cursor waits beyond it to wrap.
            format!("\x1b[{prefix}{};{}R", row + 1, columns.min(u32::from(column) + 1))
        }
        ("", "5", "n") => "\x1b[0n".into(),
        // The colour scheme is dark.
        ("?", "996", "n") => "\x1b[?997;1n".into(),
        ("", "" | "0", "c") => ATTRIBUTES.into(),
        (">", "" | "0", "c") => "\x1b[>1;10;0c".into(),
        ("=", "" | "0", "c") => "\x1bP!|00000000\x1b\\".into(),
        (">", "" | "0", "q") => format!("\x1bP>|Muster({})\x1b\\", env!("CARGO_PKG_VERSION")),
        ("", "14", "t") => format!("\x1b[4;{};{}t", rows * CELL_HEIGHT, columns * CELL_WIDTH),
        ("", "16", "t") => format!("\x1b[6;{CELL_HEIGHT};{CELL_WIDTH}t"),
        ("", "18", "t") => format!("\x1b[8;{rows};{columns}t"),
        ("", "19", "t") => format!("\x1b[9;{rows};{columns}t"),
        (prefix @ ("" | "?"), mode, "$p") => {
            let mode = mode.parse().ok()?;
            let is_set = private_mode(mode, screen).filter(|_| prefix == "?");
            let state = is_set.map_or(0, |is_set| if is_set { 1 } else { 2 });
            format!("\x1b[{prefix}{mode};{state}$y")
        }
        _ => return None,
    })
}

fn private_mode(mode: u16, screen: &vt100::Screen) -> Option<bool> {
    match mode {
        1 => Some(screen.application_cursor()),
        25 => Some(!screen.hide_cursor()),
        47 | 1049 => Some(screen.alternate_screen()),
        2004 => Some(screen.bracketed_paste()),
        _ => None,
    }
}

fn colours(command: &str) -> Option<String> {
    let ending = if command.ends_with('\x07') { "\x07" } else { "\x1b\\" };
    let fields: Vec<_> =
        command.trim_end_matches(['\x07', '\x1b', '\\', '\u{9c}']).split(';').collect();
    let reply = |name: String, colour: u32| {
        let [_, red, green, blue] = colour.to_be_bytes().map(|part| u16::from(part) * 0x101);
        format!("\x1b]{name};rgb:{red:04x}/{green:04x}/{blue:04x}{ending}")
    };
    Some(match fields[0].parse::<usize>().ok()? {
        4 => {
            let asked = fields[1..].chunks_exact(2).filter(|pair| pair[1] == "?");
            let indexes = asked.filter_map(|pair| pair[0].parse().ok());
            indexes.map(|index| reply(format!("4;{index}"), palette(index))).collect()
        }
        // Each further field is about the next colour.
        first @ 10..=12 => {
            let colours = (first..).zip(&DYNAMIC_COLOURS[first - 10..]).zip(&fields[1..]);
            let asked = colours.filter(|(_, field)| **field == "?");
            asked.map(|((number, colour), _)| reply(number.to_string(), *colour)).collect()
        }
        _ => return None,
    })
}

fn palette(index: u8) -> u32 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match index {
        0..16 => BASIC_COLOURS[usize::from(index)],
        16..232 => {
            let cube = index - 16;
            u32::from_be_bytes([0, level(cube / 36), level(cube / 6 % 6), level(cube % 6)])
        }
        232.. => u32::from(8 + 10 * (index - 232)) * 0x010101,
    }
}
