use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn plain<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> String {
    let (mut plain, mut out) = (Plain::default(), String::new());
    for piece in pieces {
        plain.push(piece, &mut out);
    }
    plain.finish(&mut out);
    out
}

#[track_caller]
fn check(bytes: &[u8], expected: &str) {
    assert_eq!(plain([bytes]), expected);
    assert_eq!(plain(bytes.chunks(1)), expected, "byte by byte");
}

#[test]
fn sequences_and_controls_are_removed() {
    check(b"\x1b[1;31mred\x1b[0m\tand\x07\x00\x7f \x1b(Bmore\x1b7\n", "red\tand more\n");
    check(b"\x1b]8;;http://a\x1b\\link\x1b]8;;\x07 \x1bPq#0\x1b\\end", "link end");
    check("§ \u{9b}ж\u{a0}".as_bytes(), "§ ж\u{a0}");
}

#[test]
fn every_line_ends_in_a_newline() {
    check(b"a\r\nb\rc\r\r\nd\r\x1b[K\n\ne", "a\nb\nc\nd\n\ne");
}

#[test]
fn invalid_bytes_are_replaced() {
    check(b"a\xffb\xe2\x82c\xe2\x82\xac\xf0\x9f", "a\u{fffd}b\u{fffd}c€\u{fffd}");
}

#[test]
fn a_broken_sequence_hides_no_more_than_its_line() {
    check(b"a\x1b]0;title\nb\x1b[12\nc\x1b\x1b[mdone\x1b[", "a\nb\ncdone");
    check("\x1b[1ж \x1b]0;t\x1b[mx".as_bytes(), "ж x");
    let endless = [b"\x1b]".as_slice(), &vec![b'x'; 3 << 19], b"end"].concat();
    assert!(plain(endless.chunks(4096)).ends_with("xend"));
}

#[test]
fn moves_on_a_screen_become_spaces_and_line_breaks() {
    let (mut plain, mut out) = (Plain::default(), String::new());
    for data in [
        "\x1b[2J\x1b[1;1Hone\x1b[2C\x1b[1mtwo\x1b[1;10Hthr",
        "\x1b[9;1H\x1b[1;13Hee\x1b[2;3Hfour\r\n\r\n",
        "10%\r20%\x1b[A\x1b[Gup",
    ] {
        screen_text(data, &mut plain, &mut out);
    }
    assert_eq!(out, "one  two three\n  four\n\n10%\n20%\nup");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn cuts_change_nothing_and_no_control_is_left(
        bytes in prop::collection::vec(
            prop_oneof![any::<u8>(), prop::sample::select(b"\x1b\x1b[]\\\r\n1;m\xc2\xe2\x82".to_vec())],
            0..300,
        ),
        size in 1..70_usize,
    ) {
        let whole = plain([&bytes[..]]);
        prop_assert_eq!(&plain(bytes.chunks(size)), &whole);
        prop_assert!(!whole.contains(|c: char| c.is_control() && c != '\n' && c != '\t'));
    }

    #[test]
    fn clean_text_is_untouched(text in "[\\PC\n\t]{0,300}", size in 1..200_usize) {
        prop_assert_eq!(plain(text.as_bytes().chunks(size)), text);
    }
}
