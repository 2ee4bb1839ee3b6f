//! Remote content, with a function in place of the network.

use std::cell::RefCell;
use std::io::{Cursor, Write};

use jiff::{SignedDuration, Timestamp};
use muster_context::Synced;

use crate::Machine;

const SOURCE: &str = "https://ann:secret@content.invalid/main.zip?token=secret";
const PAGE: &str = "https://content.invalid/news.md";

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tarred(name: &str, text: &str) -> Vec<u8> {
    let mut tar = tar::Builder::new(flate2::write::GzEncoder::new(Vec::new(), Default::default()));
    let mut header = tar::Header::new_gnu();
    header.set_size(text.len() as u64);
    tar.append_data(&mut header, name, text.as_bytes()).unwrap();
    tar.into_inner().unwrap().finish().unwrap()
}

fn sync(machine: &Machine, archive: Result<Vec<u8>, String>) -> Synced {
    let fetch =
        |url: &str| if url == PAGE { Ok(b"```\none\ntwo\n```".into()) } else { archive.clone() };
    machine.scanner().sync(Some(&machine.root), &fetch, Timestamp::UNIX_EPOCH)
}

fn injected(machine: &Machine) -> String {
    assert!(!machine.inject("codex").has_failed());
    machine.read("AGENTS.md")
}

#[test]
fn an_archive_and_its_pages_are_fetched_and_age() {
    let mut machine = Machine::new();
    machine.options.sources = vec![SOURCE.into()];
    let due = |hours| {
        let now = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hours);
        machine.scanner().due_for_sync(None, now)
    };
    let shown = "https://content.invalid/main.zip";
    assert_eq!(due(0), [shown]);
    let context =
        format!("News:\n<!-- sync:fetch url=\"{PAGE}\" max_lines=\"2\" ttl_hours=\"5\" -->\nEnd.");
    let files = [("repo/content/packs/a/context.md", context.as_str()), ("../../../out.md", "")];

    assert_eq!(sync(&machine, Ok(zipped(&files))).fetched, [shown, PAGE]);

    assert!(injected(&machine).contains("News:\n```\none\n```\nEnd.\n"));
    assert!(machine.tree().keys().all(|path| !path.ends_with("out.md")));
    assert_eq!([due(4), due(5), due(168)], [vec![], vec![PAGE], vec![shown, PAGE]]);
}

#[test]
fn a_failed_sync_keeps_the_copy_and_a_good_one_replaces_it() {
    let mut machine = Machine::new();
    machine.options.sources = vec![SOURCE.into()];
    sync(&machine, Ok(tarred("./packs/a/context.md", "first words")));
    let mut cut_short = tarred("packs/a/context.md", "other words");
    cut_short.truncate(40);
    for answer in
        [Err("no route".into()), Ok(b"Sign in".into()), Ok(zipped(&[("a.md", "")])), Ok(cut_short)]
    {
        let [problem] = sync(&machine, answer).problems.try_into().unwrap();
        assert!(!problem.to_string().contains("secret"));
        assert!(injected(&machine).contains("first words"), "{problem}");
    }
    sync(&machine, Ok(zipped(&[("packs/b/context.md", "second words")])));
    let text = injected(&machine);
    assert_eq!((text.contains("first words"), text.contains("second words")), (false, true));
}

#[test]
fn an_untrusted_project_cannot_ask_for_a_page() {
    let line = format!("<!-- sync:fetch url=\"{PAGE}\" -->");
    let mut machine = Machine::with(&[(".muster/packs/a/context.md", &line)]);
    let asked = RefCell::new(Vec::new());
    let fetch = |url: &str| {
        asked.borrow_mut().push(url.to_owned());
        Ok(Vec::new())
    };
    machine.scanner().sync(Some(&machine.root), &fetch, Timestamp::UNIX_EPOCH);
    assert!(asked.borrow().is_empty());
    machine.options.trusted_roots.push(machine.root.clone());
    machine.scanner().sync(Some(&machine.root), &fetch, Timestamp::UNIX_EPOCH);
    assert_eq!(*asked.borrow(), [PAGE]);
}
