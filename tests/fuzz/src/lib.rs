//! What must hold of Muster's parsers for any input. `cargo xtask fuzz` looks for exceptions.

mod commands;
mod formats;
mod framing;
mod growth;
mod journal;
mod markers;
mod mentions;
mod plan;
mod repair;
mod sse;
mod templates;
mod workspace;

/// Panics if a property is broken. Gives false if Muster refused the input, or found nothing in it.
pub type Check = fn(&[u8]) -> bool;

/// Each has a folder of its name in `seeds`.
pub const TARGETS: [(&str, Check); 14] = [
    ("board", formats::board),
    ("commands", commands::check),
    ("framing", framing::check),
    ("growth", growth::check),
    ("journal", journal::check),
    ("log", formats::log),
    ("markers", markers::check),
    ("mentions", mentions::check),
    ("outbox", formats::outbox),
    ("plan", plan::check),
    ("repair", repair::check),
    ("sse", sse::check),
    ("state", formats::state),
    ("templates", templates::check),
];

/// Cuts an input at each `====` line. Parts that it lacks are empty, and the last takes the rest.
fn parts<const N: usize>(mut input: &[u8]) -> [&[u8]; N] {
    const SEPARATOR: &[u8] = b"====\n";
    std::array::from_fn(|index| {
        let end = memchr::memmem::find(input, SEPARATOR).filter(|_| index + 1 < N);
        let (part, rest) = input.split_at(end.unwrap_or(input.len()));
        input = rest.get(SEPARATOR.len()..).unwrap_or_default();
        part
    })
}

/// A part as text, without the line feed that sets it off from the next.
fn typed(part: &[u8]) -> String {
    String::from_utf8_lossy(part.strip_suffix(b"\n").unwrap_or(part)).into_owned()
}
