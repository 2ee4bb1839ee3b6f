use muster_net::sse::{Decoder, Event, StreamError};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

fn decode<'a>(
    chunks: impl IntoIterator<Item = &'a [u8]>,
    limit: usize,
) -> (Vec<Event>, Option<StreamError>) {
    let (mut decoder, mut events) = (Decoder::new(limit), Vec::new());
    for chunk in chunks {
        decoder.feed(chunk);
        while let Some(event) = decoder.next_event().transpose() {
            match event {
                Ok(event) => events.push(event),
                Err(error) => return (events, Some(error)),
            }
        }
    }
    events.extend(decoder.finish());
    (events, None)
}

fn event(name: &str, data: &str) -> Event {
    Event { name: name.into(), data: data.into() }
}

#[test]
fn fields_are_read_as_the_standard_says() {
    let stream = "\u{feff}event:a\n: note\nid: 4\ndata:  x\ndata\n\nevent: void\n\ndata: é: y\r\r";
    let expected = vec![event("a", " x\n"), event("", "é: y")];
    assert_eq!(decode([stream.as_bytes()], 99), (expected, None));
}

#[test]
fn a_last_event_may_lack_its_blank_line_but_not_half_a_line() {
    assert_eq!(decode([&b"data: 1\n"[..]], 99).0, [event("", "1")]);
    assert_eq!(decode([&b"data: 1\ndata: 2"[..]], 99).0, []);
}

#[test]
fn a_line_over_the_limit_fails_before_it_ends() {
    assert_eq!(decode([&b"data: 1234\n\n"[..]], 10), (vec![event("", "1234")], None));
    assert_eq!(decode([&b"data: 12345"[..]], 10), (vec![], Some(StreamError::LineTooLong(10))));
}

#[test]
fn short_lines_cannot_add_up_to_an_event_over_the_limit() {
    let lines = |count| "data: 1234\n".repeat(count) + "\n";
    assert_eq!(decode([lines(2).as_bytes()], 10), (vec![event("", "1234\n1234")], None));
    assert_eq!(decode([lines(3).as_bytes()], 10), (vec![], Some(StreamError::EventTooLong(10))));
}

proptest! {
    #![proptest_config(Config { cases: 128, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_stream_split_at_any_byte_gives_its_events(
        sent in vec(("[a-z_]{0,6}", "[ :a{\"é語🦀\n]{0,12}"), 0..5),
        end in select(vec!["\n", "\r\n", "\r"]),
    ) {
        let mut stream = String::new();
        for (name, data) in &sent {
            stream += &format!(": alive{end}event: {name}{end}");
            stream.extend(data.split('\n').map(|line| format!("data: {line}{end}")));
            stream += end;
        }
        let bytes = stream.as_bytes();
        let expected = (sent.iter().map(|(name, data)| event(name, data)).collect(), None);
        prop_assert_eq!(&decode(bytes.chunks(1), 99), &expected);
        for at in 0..=bytes.len() {
            prop_assert_eq!(&decode([&bytes[..at], &bytes[at..]], 99), &expected);
        }
    }

    #[test]
    fn splitting_changes_nothing_for_garbage_either(
        pieces in vec(select(vec![&b"data:"[..], b"event: e", b"\n", b"\r", b" ", b"x", b"\xc3", b"\xc3\xa9"]), 0..40),
        size in 1..9usize,
    ) {
        let bytes = pieces.concat();
        prop_assert_eq!(decode(bytes.chunks(size), 24), decode([&bytes[..]], 24));
    }
}
