use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use muster_process::escapes::Plain;

/// Nothing else in these tests has a capital Q, so a leak of one character shows.
const TAIL: &str = "QQQQ7QQQQQQQQQQQQQQQ";

struct Session {
    terminal: Terminal,
    events: Vec<Event>,
}

impl Session {
    fn new(typed: Option<&str>) -> Self {
        let keys = Keys::new([format!("own{TAIL}")]);
        Self { terminal: Terminal::new(40, 10, keys, typed.map(Into::into)), events: Vec::new() }
    }

    fn output(&mut self, bytes: impl AsRef<[u8]>) -> &mut Self {
        self.terminal.output(bytes.as_ref().to_vec(), &mut self.events);
        self
    }

    fn quiet(&mut self, times: usize) -> &mut Self {
        (0..times).for_each(|_| self.terminal.quiet(&mut self.events));
        self
    }

    fn end(&mut self) -> &mut Self {
        self.terminal.end(&mut self.events);
        self
    }

    /// What was sent and what was recorded since the last call.
    fn take(&mut self) -> (String, String) {
        let (mut sent, mut recorded) = (String::new(), String::new());
        for event in self.events.drain(..) {
            match event {
                Event::Send(bytes) => sent += str::from_utf8(&bytes).unwrap(),
                Event::Record(Record::Screen { data }) => recorded += &data,
                other => panic!("{other:?}"),
            }
        }
        (sent, recorded)
    }
}

fn in_pieces(output: impl AsRef<[u8]>, size: usize) -> (String, String) {
    let mut session = Session::new(None);
    for piece in output.as_ref().chunks(size) {
        session.output(piece);
    }
    session.end().take()
}

#[test]
fn a_query_is_answered_once_however_it_is_cut_and_is_never_recorded() {
    for (query, reply) in [
        ("\x1b[6n", "\x1b[2;5R"),
        ("\x1b[?6n", "\x1b[?2;5R"),
        ("\x1b[5n", "\x1b[0n"),
        ("\x1b[?u\x1b[c", "\x1b[?62;22c"),
        ("\x1b[>c", "\x1b[>1;10;0c"),
        ("\x1b[18t", "\x1b[8;10;40t"),
        ("\x1b[?2004$p\x1b[?2027$p", "\x1b[?2004;2$y\x1b[?2027;0$y"),
        ("\x1b]10;?\x1b\\", "\x1b]10;rgb:d4d4/c8c8/9a9a\x1b\\"),
        ("\x1b]11;?\x07", "\x1b]11;rgb:1a1a/1818/1010\x07"),
        ("\x1b]4;67;?\x07", "\x1b]4;67;rgb:5f5f/8787/afaf\x07"),
        ("\x1bP+q4d73\x1b\\", "\x1bP0+r\x1b\\"),
        ("\x1b]52;c;?\x07\x1b]52;c;aGk=\x07\x1b[21t\x05\x1b_Ga=q\x1b\\\x1b[?1004h\u{9b}", ""),
    ] {
        for size in [1, 2, 3, 100] {
            let seen = in_pieces(format!("a\r\n界ж!{query}z"), size);
            assert_eq!(seen, (reply.into(), "a\r\n界ж!z".into()), "{query:?} by {size}");
        }
    }
}

#[test]
fn the_position_is_the_true_one_after_moves_and_a_resize() {
    let mut session = Session::new(None);
    assert_eq!(session.output("\x1b[3;4H\x1b[s\x1b[99;99Hx\x1b[6n").take().0, "\x1b[10;40R");
    assert_eq!(session.output("\x1b[u\x1b[6n").take().0, "\x1b[3;4R");
    let mut events = Vec::new();
    session.terminal.start(&mut events);
    session.terminal.input(Input::Resize { columns: 90, rows: 30 }, &mut events).unwrap();
    let refusal = session.terminal.input(Input::Resize { columns: 0, rows: 30 }, &mut events);
    assert_eq!(refusal.unwrap_err(), "a terminal cannot be 0 by 30; each must be from 2 to 1000");
    session.terminal.input(Input::Keys { data: "\x03".into() }, &mut events).unwrap();
    let size = |columns, rows| Event::Record(Record::Resize { columns, rows });
    assert_eq!(events, [size(40, 10), size(90, 30), Event::Send(vec![3])]);
    assert_eq!(session.output("\x1b[99;99H\x1b[6n").take().0, "\x1b[30;90R");
}

#[test]
fn drawing_is_recorded_as_it_came_and_at_once() {
    let mut session = Session::new(None);
    for output in
        ["\x1b[?1049h\x1b[2J\x1b[1;1H", "\x1b[38:5:1mPassword: \x1b[m", "\r\n", "s", "\x08 \x08"]
    {
        assert_eq!(session.output(output).take().1, output);
    }
    assert_eq!(session.output("\x1b[?1004;2004h").take().1, "\x1b[?2004h");
}

#[test]
fn a_secret_is_masked_through_colours_and_moves() {
    let whole = |output: String| in_pieces(output, 1000).1;
    assert_eq!(
        whole(format!("a \x1b[1msk-QQ\x1b[31m{TAIL}\x1b[0m b")),
        "a \x1b[1m[REDACTED:api_key]\x1b[31m\x1b[0m b"
    );
    assert_eq!(
        whole("password:\x1b[1CQ\x1b[1Cnext".into()),
        "password:\x1b[1C[REDACTED:password]\x1b[1Cnext"
    );
    assert_eq!(whole(format!("word\x1b[5;1Hsk-{TAIL}")), "word\x1b[5;1H[REDACTED:api_key]");

    // As a program echoes typing when it repaints single cells.
    let mut session = Session::new(None);
    for (column, letter) in (1..).zip(format!("own{TAIL} ").chars()) {
        let frame = format!("\x1b[H\x1b[3;{column}H{letter}\x1b[m\x1b[3;{}H", column + 1);
        session.output(frame).quiet(1);
    }
    let recorded = session.take().1;
    assert!(recorded.contains("[REDACTED:configured_key]") && !recorded.contains('Q'));
}

#[test]
fn a_word_that_was_held_shows_when_the_cursor_has_left_it() {
    let mut session = Session::new(None);
    assert_eq!(session.output("http://localhost:80\x1b[9;1H").take().1, "http://localhost:");
    assert_eq!(session.quiet(1).take().1, "80\x1b[9;1H");
}

#[test]
fn endless_sequences_do_not_pile_up() {
    let mut session = Session::new(None);
    session.output("sk-QQ");
    let colours = "\x1b[1m".repeat(100_000);
    assert!(session.output(&colours).take().1 == colours);
    assert_eq!(session.output(format!("{TAIL} ")).take().1, "[REDACTED:api_key] ");
    let endless = format!("\x1b[{}m\x1b]0;{}\x07end", "1;".repeat(50_000), "x".repeat(100_000));
    assert_eq!(session.output(endless).take().1, "end");
}

#[test]
fn the_prompt_is_typed_once_when_the_program_waits_for_it() {
    let mut session = Session::new(Some("fix\r\n!it\x1b[201~\x03"));
    assert_eq!(session.output("\x1b[?2004h").quiet(11).take().0, "");
    assert_eq!(session.output("Banner\r\n").quiet(3).take().0, "");
    assert_eq!(session.output("Add to .gitignore? (Y)es [Yes]: ").quiet(11).take().0, "");
    assert_eq!(session.output("\r\n> ").quiet(2).take().0, "\x1b[200~fix\n!it[201~\x1b[201~\r");
    assert_eq!(session.output("\r\n> ").quiet(11).take().0, "");
}

#[test]
fn no_part_of_a_prompt_is_typed_as_a_command() {
    let typed = |prompt| Session::new(Some(prompt)).output("ready\r\n").quiet(11).take().0;
    assert_eq!(typed("\x7f\n !rm x\n/run\ty"), "Task: !rm x /run y\r");
    assert_eq!(typed("/exit"), "Task: /exit\r");
    assert_eq!(typed("- a/b!"), "- a/b!\r");
    assert_eq!(typed(" \x1b"), "");

    let mut session = Session::new(Some("ls"));
    session.terminal.input(Input::Keys { data: "!".into() }, &mut session.events).unwrap();
    assert_eq!(session.output("> !").quiet(11).take().0, "!");
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    let known = "\x1b[?1049h|\x1b[2;3r|\x1b[?6h|\x1b7|\x1b8|\x1bM|\r|\n|\t|\x08|界|\u{301}|\x1b]|token=|sk-|\x1b[6n";
    let known: Vec<_> = known.split('|').map(|part| part.as_bytes().to_vec()).collect();
    let part = prop_oneof![
        prop::sample::select(known),
        "\x1b\\[[0-9;?]{0,3}[@-~]".prop_map(String::into_bytes),
        prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(part, 0..40).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn colours_and_cuts_let_no_secret_out(
        colours in prop::collection::vec(any::<bool>(), 1..9),
        size in 1..30_usize,
    ) {
        let [begin, end] = ["BEGIN", "END"].map(|edge| format!("-----{edge} PRIVATE KEY-----"));
        let text = format!("sk-{TAIL} ж own{TAIL} secret='Q Q'\r\n{begin}\r\n{TAIL}\r\nQQ==\r\n{end}\r\nend");
        let coloured = text.chars().zip(colours.iter().cycle());
        let output: String = coloured.map(|(c, on)| format!("{c}{}", if *on { "\x1b[32m" } else { "" })).collect();
        let recorded = in_pieces(&output, size).1;
        let mut plain = String::new();
        Plain::default().push(recorded.as_bytes(), &mut plain);
        prop_assert!(!plain.contains('Q') && plain.ends_with("\nend"), "{plain}");
        for kept in ["\x1b[32m", "\r", "\n"] {
            prop_assert_eq!(recorded.matches(kept).count(), output.matches(kept).count());
        }
    }

    #[test]
    fn a_record_of_any_output_is_whole_and_asks_nothing(
        steps in prop::collection::vec((noise(), 2..9_u16, 2..9_u16), 1..4),
    ) {
        let (mut terminal, mut events) = (Terminal::new(0, 0, Keys::default(), Some("a".into())), Vec::new());
        for (output, columns, rows) in steps {
            terminal.output(output, &mut events);
            terminal.input(Input::Resize { columns, rows }, &mut events).unwrap();
            terminal.quiet(&mut events);
        }
        terminal.end(&mut events);
        for event in events {
            let Event::Record(Record::Screen { data }) = event else { continue };
            let mut whole = String::new();
            Splitter::default().push(data.as_bytes(), &mut |piece| match piece {
                Piece::Text(text) | Piece::Sequence(text) => whole.push_str(text),
                Piece::Control(control) => whole.push(control),
            });
            prop_assert_eq!(&whole, &data);
            prop_assert_eq!(in_pieces(&data, 1000).0, "");
        }
    }
}
