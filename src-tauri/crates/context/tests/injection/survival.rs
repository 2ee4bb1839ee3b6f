//! Other people's files, in every form that they are saved in.

use std::fs;

use muster_context::{Effect, Label, Refusal, Request, WarningCode};

use crate::{END, Machine, START, effects, warnings};

#[test]
fn the_block_follows_a_blank_line_in_the_files_own_ending() {
    let cases: [(&[u8], &str, &str); 9] = [
        (b"", "", "\n"),
        (b"\xEF\xBB\xBF", "", "\n"),
        (b"mine", "\n\n", "\n"),
        (b"mine\n", "\n", "\n"),
        (b"mine\n\n", "", "\n"),
        (b"a\r\nb\r\nc\n", "\r\n", "\r\n"),
        (b"a\r\nb\nc\n", "\n", "\n"),
        (b"\xEF\xBB\xBF---\r\na: 1\r\n---", "\r\n\r\n", "\r\n"),
        (b"Gr\xF6\xDFe \x98\n", "\n", "\n"),
    ];
    for (host, separator, ending) in cases {
        let machine = Machine::new();
        machine.write("AGENTS.md", host);
        assert_eq!(effects(&machine.inject("codex")), [Effect::SectionAdded]);
        let bytes = fs::read(machine.path("AGENTS.md")).unwrap();
        let added = str::from_utf8(bytes.strip_prefix(host).unwrap()).unwrap();
        assert!(added.starts_with(&format!("{separator}{START}{ending}# Muster")), "{host:?}");
        assert!(added.ends_with(&format!(".{ending}{END}{ending}")), "{host:?}");
        assert_eq!(added.matches(ending).count(), added.matches('\n').count());
        machine.uninstall("codex");
        assert_eq!(fs::read(machine.path("AGENTS.md")).unwrap(), host);
    }
}

#[test]
fn an_update_stays_in_place_and_a_second_one_writes_nothing() {
    let machine =
        Machine::with(&[("AGENTS.md", &format!("above\n\n\n{START}\nold\n{END}\n\n\nbelow"))]);
    assert_eq!(effects(&machine.inject("codex")), [Effect::Updated]);
    let text = machine.read("AGENTS.md");
    assert!(
        text.starts_with(&format!("above\n\n\n{START}\n#"))
            && text.ends_with(&format!("{END}\n\n\nbelow"))
    );
    let file = fs::File::options().write(true).open(machine.path("AGENTS.md")).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    assert_eq!(effects(&machine.inject("codex")), [Effect::Unchanged]);
    assert_eq!(
        machine.path("AGENTS.md").metadata().unwrap().modified().unwrap(),
        std::time::UNIX_EPOCH
    );
}

#[test]
fn wide_encodings_and_binary_files_are_refused() {
    let unmarked: Vec<_> = "Mine, all of it\n".encode_utf16().flat_map(u16::to_be_bytes).collect();
    let forms: [(&[u8], _); 3] = [
        (b"\xFF\xFEM\0", "UTF-16 LE"),
        (&unmarked, "UTF-16 BE"),
        (b"Some text and then a \0 in it", "NUL"),
    ];
    for (bytes, cause) in forms {
        let machine = Machine::new();
        machine.write("AGENTS.md", bytes);
        machine.refuses("codex", cause);
        assert_eq!(machine.row("codex").label, Label::Unreadable);
    }
}

#[test]
fn quoted_markers_are_prose() {
    for host in [
        format!("```md\n{START}\nexample\n{END}\n```\n"),
        format!("~~~~\n~~~\n{START}\n~~~~\n"),
        format!("1. ```\n   {START}\n   ```\n"),
        format!("Write `{START}` and\n`{END}`\n"),
        format!("Example:\n\n    {START}\n"),
        format!("> {END}\n```inline``` code\n"),
    ] {
        let machine = Machine::with(&[("AGENTS.md", &host)]);
        assert_eq!(machine.row("codex").label, Label::NotInjected, "{host}");
        machine.inject("codex");
        assert_eq!(machine.row("codex").label, Label::Current, "{host}");
        assert!(machine.read("AGENTS.md").starts_with(&host));
    }
}

#[test]
fn a_block_that_would_not_be_found_again_is_refused() {
    Machine::with(&[("AGENTS.md", "```sh\nnever closed\n")]).refuses("codex", "close the fence");
    for text in ["```\nopen", END, START, "<!-- SAIPEN:BEGIN -->"] {
        let machine = Machine::new();
        machine.pack("bad", "", text);
        machine.refuses("codex", "a pack has");
    }
}

#[test]
fn orphaned_and_doubled_markers_are_left_alone_while_other_targets_proceed() {
    for (host, cause) in [
        (format!("{START}\nmine\n"), "line 1 and no end"),
        (format!("mine\n{END}\n"), "line 2 and no start"),
        (format!("{END}\nmine\n{START}\n"), "before the start"),
        (format!("{START}\n{END}\nmine\n{START}\n{END}\n"), "twice, on lines 1 and 4"),
    ] {
        let machine = Machine::with(&[("AGENTS.md", &host), ("~/.gemini/settings.json", "{}")]);
        machine.refuses("codex", cause);
        assert_eq!(machine.row("codex").label, Label::Orphaned);
        assert_eq!(effects(&machine.inject("")), [Effect::Refused, Effect::FileCreated]);
        assert!(machine.uninstall("").has_failed() && !machine.path("GEMINI.md").exists());
        assert_eq!(machine.read("AGENTS.md"), host);
    }
}

#[test]
fn a_file_edited_since_the_preview_is_not_written() {
    let machine = Machine::with(&[("AGENTS.md", "one\n")]);
    let (scanner, request) = (machine.scanner(), machine.request("codex"));
    let preview = scanner.plan(&request).unwrap();
    assert!(preview.changes[0].diff.contains(&format!(" one\n+\n+{START}\n")));
    assert!(!machine.options.data_dir.exists(), "a preview writes nothing");
    machine.write("AGENTS.md", "two\n");
    assert_eq!(scanner.apply(&request, Some(&preview.fingerprint)), Err(Refusal::StalePreview));
    assert_eq!(machine.read("AGENTS.md"), "two\n");
    let preview = scanner.plan(&request).unwrap();
    assert_eq!(scanner.apply(&request, Some(&preview.fingerprint)), Ok(preview));
}

#[test]
fn a_block_under_an_earlier_prefix_is_offered_and_migrated_in_place() {
    for was_injected_again in [false, true] {
        let mut machine = Machine::with(&[("AGENTS.md", "mine")]);
        machine.inject("codex");
        machine.options.prefix = "sap-devs".into();
        let row = machine.row("codex");
        assert_eq!((row.label, row.old_prefix.as_deref()), (Label::NotInjected, Some("muster")));
        assert_eq!(row.other_sections[0].name, "muster");
        if was_injected_again {
            assert_eq!(warnings(&machine.inject("codex")), [(WarningCode::OldPrefix, false)]);
        }
        machine.apply(Request { migrate: true, ..machine.request("codex") });
        assert!(
            machine
                .read("AGENTS.md")
                .starts_with("mine\n\n<!-- sap-devs:start:SAP Developer Context -->\n")
        );
        assert_eq!(
            (machine.row("codex").label, machine.row("codex").other_sections),
            (Label::Current, vec![])
        );
        machine.uninstall("codex");
        assert_eq!(machine.read("AGENTS.md"), "mine");
    }
}

#[test]
fn the_block_of_sap_devs_itself_is_not_taken_for_ours() {
    let theirs = "<!-- sap-devs:start:SAP Developer Context -->\nCAP\n<!-- sap-devs:end:SAP Developer Context -->\n";
    let machine = Machine::with(&[("AGENTS.md", theirs)]);
    machine.apply(Request { migrate: true, ..machine.request("codex") });
    assert!(machine.read("AGENTS.md").starts_with(theirs));
}
