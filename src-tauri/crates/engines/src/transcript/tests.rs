use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use tempfile::TempDir;

use super::*;
use crate::driver::Channel::{Agent, Stderr, Stdout};
use crate::driver::{Level, Record, ToolStatus};

fn started(limit: u64) -> (TempDir, Writer, Transcript) {
    let folder = tempfile::tempdir().unwrap();
    let writer = Writer::create(folder.path(), limit).unwrap();
    let transcript = Transcript::in_folder(folder.path().to_owned());
    (folder, writer, transcript)
}

fn shown(page: &Page) -> Vec<String> {
    let show = |entry: &Entry| match &entry.content {
        Content::Line { channel: Stdout, text } => text.clone(),
        Content::Line { channel, text } => format!("{channel:?}: {text}"),
        Content::Cut { .. } => "cut".into(),
        Content::Record(_) => "record".into(),
    };
    page.entries.iter().map(show).collect()
}

fn everything(transcript: &Transcript) -> Page {
    transcript.page(Span::From { at: 0, count: usize::MAX }).unwrap()
}

fn notice(text: &str) -> Record {
    Record::Notice { level: Level::Info, text: text.into() }
}

#[test]
fn channels_interleave_by_line_and_an_open_line_comes_again() {
    let (_folder, mut writer, transcript) = started(1 << 20);
    writer.text(Stdout, "one\ntw").unwrap();
    writer.text(Stderr, "oops\n").unwrap();
    writer.text(Stdout, "\nthree\n").unwrap();
    writer.record(&notice("note")).unwrap();
    writer.text(Agent, "Hel").unwrap();
    writer.flush().unwrap();
    let first = everything(&transcript);
    assert_eq!(shown(&first), ["one", "tw", "Stderr: oops", "", "three", "record", "Agent: Hel"]);

    writer.text(Agent, "lo\n\n").unwrap();
    writer.flush().unwrap();
    let rest = transcript.page(Span::From { at: first.next, count: 10 }).unwrap();
    assert_eq!(shown(&rest), ["Agent: Hello", "Agent: "]);
    assert_eq!((rest.next, rest.is_last), (writer.length(), true));
}

#[test]
fn beyond_the_limit_the_start_and_the_end_are_kept_and_the_cut_is_marked() {
    let (folder, mut writer, transcript) = started(8000);
    let lines: String = (0..10_000).map(|number| format!("line {number}\n")).collect();
    writer.text(Stdout, &lines).unwrap();
    writer.finish().unwrap();

    let stored: u64 =
        fs::read_dir(&folder).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!((6000..=8100).contains(&stored), "{stored}");
    let page = everything(&transcript);
    let texts = shown(&page);
    assert_eq!((texts[0].as_str(), texts.last().unwrap().as_str()), ("line 0", "line 9999"));
    let cuts = page.entries.iter().filter(|entry| matches!(entry.content, Content::Cut { .. }));
    let cuts: Vec<_> = cuts.map(|entry| &entry.content).collect();
    assert_eq!(cuts, [&Content::Cut { bytes: lines.len() as u64 - stored }]);
    assert!(texts.iter().all(|text| text == "cut" || lines.contains(&format!("{text}\n"))));
}

#[test]
fn nothing_is_cut_until_the_limit_is_passed() {
    let (_folder, mut writer, transcript) = started(8000);
    for (text, cuts) in [("fifteen letters\n".repeat(500), 0), ("\n".into(), 1)] {
        writer.text(Stdout, &text).unwrap();
        writer.flush().unwrap();
        assert_eq!(shown(&everything(&transcript)).iter().filter(|it| *it == "cut").count(), cuts);
    }
}

#[test]
fn an_endless_line_stays_within_the_limit_too() {
    let (folder, mut writer, transcript) = started(8000);
    for _ in 0..1000 {
        writer.text(Stderr, &"é".repeat(99)).unwrap();
    }
    writer.text(Stderr, "the end").unwrap();
    writer.finish().unwrap();
    assert!(fs::read_dir(&folder).unwrap().count() <= 6);
    let last = shown(&transcript.page(Span::Last { count: 1 }).unwrap()).remove(0);
    assert!(last.starts_with("Stderr: é") && last.ends_with("the end"), "{last}");
}

#[test]
fn long_text_is_folded_on_a_page_and_whole_on_disk() {
    let (_folder, mut writer, transcript) = started(256 << 20);
    let long = "€".repeat(2_000_000);
    writer.text(Stdout, &format!("{long}\n")).unwrap();
    let result =
        Record::ToolResult { id: "1".into(), status: ToolStatus::Ok, output: long.clone() };
    writer.record(&result).unwrap();
    writer.finish().unwrap();

    let line = everything(&transcript);
    assert_eq!((shown(&line), line.is_last), (vec!["€".repeat(1333)], false));
    assert_eq!(line.entries[0].hidden, 6_000_000 - 3999);
    let record = transcript.page(Span::Last { count: 50 }).unwrap();
    assert_eq!((record.start, record.entries[0].hidden), (line.next, 6_000_000 - 3999));
    let unfolded = transcript.page(Span::Unfolded { at: 0 }).unwrap();
    assert_eq!(unfolded.entries[0].hidden, 6_000_000 - 262_143);

    let (mut text, mut records) = (Vec::new(), Vec::new());
    let keep = |piece: Piece<'_>| {
        match piece {
            Piece::Text(_, bytes) => text.extend_from_slice(bytes),
            Piece::Record(record) => records.push(record),
            Piece::Cut { .. } => panic!("nothing was cut"),
        }
        Ok(())
    };
    transcript.reader().read_on(keep).unwrap();
    assert!(text == format!("{long}\n").as_bytes() && records == [result]);
}

#[test]
fn a_record_that_a_crash_cut_short_hides_nothing_before_it() {
    let (folder, mut writer, transcript) = started(1 << 20);
    writer.text(Stdout, "kept\n").unwrap();
    writer.record(&notice("half of this is lost")).unwrap();
    writer.flush().unwrap();
    let file = File::options().write(true).open(segment_path(folder.path(), 0)).unwrap();
    file.set_len(writer.length() - 9).unwrap();
    assert_eq!(shown(&transcript.page(Span::Last { count: 9 }).unwrap()), ["kept"]);
}

#[test]
fn search_reads_records_and_joins_a_terminals_pieces() {
    let (_folder, mut writer, transcript) = started(1 << 20);
    writer.text(Stdout, "first\nÜber alles\n").unwrap();
    writer.record(&notice("one\nsay \"hi\"\ntwo")).unwrap();
    for data in ["\x1b[1mwal", "rus\x1b[0m!"] {
        writer.record(&Record::Screen { data: data.into() }).unwrap();
    }
    writer.finish().unwrap();
    let find = |text, from| transcript.find(&Needle::new(text).unwrap(), from).unwrap();
    assert_eq!(find("üBER", 0), Some(Match { at: 6, excerpt: "Über alles".into() }));
    assert_eq!(find("y \"h", 0).unwrap().excerpt, "say \"hi\"");
    assert_eq!(find("walrus", 0).unwrap().excerpt, "walrus!");
    assert_eq!([find("first", 6), find("notice", 0), find(".*", 0)], [None, None, None]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn pages_read_backwards_hold_what_pages_read_forwards_do(
        pieces in prop::collection::vec((0..4usize, "[aé\n]{0,40}"), 0..60),
        count in 1..9usize,
    ) {
        let (_folder, mut writer, transcript) = started(400);
        for (kind, text) in &pieces {
            match [Stdout, Stderr, Agent].get(*kind) {
                Some(channel) => writer.text(*channel, text).unwrap(),
                None => writer.record(&notice(text)).unwrap(),
            }
        }
        writer.finish().unwrap();
        let mut page = transcript.page(Span::Last { count }).unwrap();
        let mut entries = page.entries.clone();
        while page.start > 0 {
            page = transcript.page(Span::Before { at: page.start, count }).unwrap();
            entries.splice(0..0, page.entries.clone());
        }
        prop_assert_eq!(entries, everything(&transcript).entries);
    }
}
