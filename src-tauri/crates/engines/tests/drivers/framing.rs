//! Output that is not a tidy stream of JSON lines.

use muster_engines::driver::{Channel, Event};
use muster_engines::{ENGINES, Mode};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::support::{headless, read, read_pieces};

const STARTED: &str = "{\"type\":\"turn.started\"}\n";
const COMPLETED: &str = "{\"type\":\"turn.completed\"}\n";

fn said(text: &[u8]) -> Vec<u8> {
    [br#"{"type":"item.completed","item":{"type":"agent_message","text":""#, text, b"\"}}\r\n"]
        .concat()
}

#[test]
fn what_is_not_an_event_is_text_and_an_unknown_event_is_skipped() {
    let text = "hello {\"type\":\"turn.failed\"}\n{\"type\":\n{broken}\n[1]\n{\"no\":\"type\"}\n\n";
    let output = format!("{STARTED}{text}{{\"type\":\"newer\"}}\n{COMPLETED}{{ last");
    assert_eq!(read("codex", output), [format!("Stdout {text}{{ last")]);
}

#[test]
fn a_stream_that_breaks_off_fails_and_a_program_without_one_is_not_judged() {
    let output = format!("{STARTED}{{\"type\":\"turn.comp");
    assert_eq!(
        read("codex", output),
        ["Stdout {\"type\":\"turn.comp", "Failed Codex's output ended before its result"]
    );
    assert_eq!(read("codex", "usage: codex\n"), ["Stdout usage: codex\n"]);
    assert_eq!(read("codex", ""), [""; 0]);
}

#[test]
fn broken_text_in_an_event_does_not_lose_the_event() {
    assert_eq!(read("codex", said(b"caf\xe9")), ["Agent caf\u{fffd}\n\n"]);
    let halves = said(br"\ud83d\ude00 \\ud83d \ud83d");
    assert_eq!(read("codex", halves), ["Agent 😀 \\ud83d \u{fffd}\n\n"]);
}

#[test]
fn plain_lines_pass_in_the_buffer_that_they_came_in() {
    for id in ["generic-cli", "aider", "claude-code"] {
        let flood = b"a line {of text} \xff\n".repeat(1_000);
        let (copy, address, mut events) = (flood.clone(), flood.as_ptr(), Vec::new());
        headless(id).output(flood, &mut events);
        assert_eq!(events, [Event::Text(Channel::Stdout, copy)]);
        assert!(matches!(&events[0], Event::Text(_, text) if text.as_ptr() == address), "{id}");
    }
}

#[test]
fn an_endless_line_is_passed_on_and_the_next_one_is_read() {
    let (mut driver, mut events) = (headless("codex"), Vec::new());
    for _ in 0..34 {
        driver.output(vec![b'{'; 1 << 20], &mut events);
    }
    let lengths = events.drain(..).map(|event| match event {
        Event::Text(Channel::Stdout, text) => text.len() >> 20,
        other => panic!("{other:?}"),
    });
    assert_eq!(lengths.collect::<Vec<_>>(), [33, 1]);
    driver.output([b"\n", &said(b"Hi")[..]].concat(), &mut events);
    let expected = [(Channel::Stdout, "\n"), (Channel::Agent, "Hi\n\n")];
    assert_eq!(events, expected.map(|(channel, text)| Event::Text(channel, text.into())));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn text_survives_every_headless_driver(text in "[{}\n\"a: é]{0,60}", size in 1..9usize) {
        let expected = Vec::from_iter((!text.is_empty()).then(|| format!("Stdout {text}")));
        // The built-in agent speaks ACP in every mode.
        for engine in ENGINES.iter().filter(|it| !it.is_built_in() && !it.levels(Mode::Headless).is_empty()) {
            prop_assert_eq!(&read_pieces(engine.id, text.as_bytes().chunks(size)), &expected);
        }
    }
}
