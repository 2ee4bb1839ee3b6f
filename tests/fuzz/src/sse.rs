//! Server-sent events: the same however the bytes are split, and the same as a plain reading gives.

use muster_net::sse::{Decoder, Event, StreamError};

const SHORT_LIMIT: usize = 40;

pub fn check(input: &[u8]) -> bool {
    let whole = decode([input], usize::MAX);
    for limit in [usize::MAX, SHORT_LIMIT] {
        let at_once = decode([input], limit);
        for size in [1, 2, 3, 7, input.len() / 2 + 1] {
            let with_gaps = input.chunks(size).flat_map(|chunk| [chunk, &[]]);
            assert_eq!(decode(with_gaps, limit), at_once, "in pieces of {size}");
        }
        assert!(whole.0.starts_with(&at_once.0), "a limit only ends the stream sooner");
    }
    if let Ok(text) = str::from_utf8(input) {
        assert_eq!((&whole.0, whole.1.is_ok()), (&read_plainly(text), true));
    }
    !whole.0.is_empty()
}

/// The events, and how the stream ended.
pub fn decode<'a>(
    chunks: impl IntoIterator<Item = &'a [u8]>,
    limit: usize,
) -> (Vec<Event>, Result<Option<Event>, StreamError>) {
    let (mut decoder, mut events) = (Decoder::new(limit), Vec::new());
    for chunk in chunks {
        decoder.feed(chunk);
        while let Some(event) = decoder.next_event().transpose() {
            match event {
                Ok(event) => events.push(event),
                Err(error) => return (events, Err(error)),
            }
        }
    }
    (events, Ok(decoder.finish()))
}

fn read_plainly(text: &str) -> Vec<Event> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let (mut events, mut name, mut data) = (Vec::new(), "", Vec::new());
    for line in text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')) {
        let (field, value) = line.split_once(':').unwrap_or((line, ""));
        let value = value.strip_prefix(' ').unwrap_or(value);
        match field {
            "event" => name = value,
            "data" => data.push(value),
            _ if line.is_empty() => {
                let event = Event { name: name.into(), data: data.join("\n") };
                events.extend((!data.is_empty()).then_some(event));
                (name, data) = ("", Vec::new());
            }
            _ => {}
        }
    }
    events
}
