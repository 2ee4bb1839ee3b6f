//! Inputs of an exact size, made as they are written.

use std::io::{self, BufWriter, Write};

/// A start, a unit as often as it fits, and an end. `%` in the unit stands for a rising number.
#[derive(Clone, Copy)]
pub struct Shape {
    parts: [&'static str; 3],
    /// Whether Muster must refuse it for the number of its pieces, whatever its size.
    pub is_crowded: bool,
}

pub const fn shape(start: &'static str, unit: &'static str, end: &'static str) -> Shape {
    Shape { parts: [start, unit, end], is_crowded: false }
}

pub const fn crowded(start: &'static str, unit: &'static str, end: &'static str) -> Shape {
    Shape { parts: [start, unit, end], is_crowded: true }
}

pub struct Input {
    pub shape: Shape,
    pub size: u64,
    pub is_over: bool,
}

impl Input {
    pub fn write_to(&self, sink: impl Write) -> io::Result<()> {
        let (mut sink, [start, unit, end]) = (BufWriter::new(sink), self.shape.parts);
        let mut room = self.size as usize - start.len() - end.len();
        sink.write_all(start.as_bytes())?;
        let (parts, block) = (Vec::from_iter(unit.split('%')), unit.repeat(1 << 14));
        for number in 1.. {
            let numbered = (parts.len() > 1).then(|| parts.join(&number.to_string()));
            let next =
                numbered.as_deref().unwrap_or(if block.len() < room { &block } else { unit });
            let Some(left) = room.checked_sub(next.len()) else { break };
            sink.write_all(next.as_bytes())?;
            room = left;
        }
        write!(sink, "{:room$}{end}", "")?;
        sink.flush()
    }
}
