//! What `Workspace::read` finds, wherever and however it is stored.

use std::fs;

use muster_saipen::Workspace;
use muster_saipen::format::log::events;
use muster_saipen::grade::{Class, Grading};
use muster_saipen::workspace::{SubKind, locate};

use crate::fixture::Fixture;

const CORE_FILES: [&str; 3] = ["STATE.md", "BOARD.md", "LOG.md"];
const SAMPLE: &str = "@active & S human_note: привет & TODO [ ] T-2 чай | needs: T-1 & L RUN: да";

/// Everything that was parsed, with lines and without byte positions.
fn parsed(workspace: &Workspace) -> Vec<String> {
    let fields = workspace.state.iter().flat_map(|state| &state.fields);
    let tickets = workspace.board.iter().flat_map(|board| &board.tickets);
    let events = workspace.logs().flat_map(|log| events(&log.text));
    (fields.map(|field| format!("{:?}", (field.place.line, &field.key, &field.value))))
        .chain(
            tickets.map(|t| format!("{:?}", (t.place.line, t.section, &t.description, &t.fields))),
        )
        .chain(events.map(|e| format!("{:?}", (e.line.number, e.when, e.id, e.text))))
        .collect()
}

fn converted(convert: impl Fn(&str) -> Vec<u8>) -> Fixture {
    let fixture = Fixture::new(SAMPLE);
    for path in CORE_FILES.map(|name| fixture.path(name)) {
        fs::write(&path, convert(&fs::read_to_string(&path).unwrap())).unwrap();
    }
    fixture
}

#[test]
fn every_encoding_parses_alike_and_is_one_finding_a_file() {
    type Encode = fn(&str) -> Vec<u8>;
    let windows_1251 = |c: char| if c.is_ascii() { c as u8 } else { (c as u32 - 0x350) as u8 };
    let unicode: [Encode; 5] = [
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
        |text| text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        |text| text.into(),
    ];
    let marked = unicode.map(|encode| converted(|text| encode(&format!("\u{feff}{text}"))));
    let unmarked = [
        converted(unicode[0]),
        converted(unicode[1]),
        converted(|text| text.chars().map(windows_1251).collect()),
    ];
    let expected = parsed(&Fixture::new(SAMPLE).read());
    for (fixtures, class) in [(&marked[..], Class::Fixable), (&unmarked, Class::Decision)] {
        for fixture in fixtures {
            assert_eq!(parsed(&fixture.read()), expected);
            let findings = fixture.grade(Grading::OwnVersion).findings;
            let found: Vec<_> = findings.iter().map(|found| (found.rule, found.class)).collect();
            assert_eq!(found, [("file.encoding", class); 3]);
        }
    }
}

#[test]
fn every_line_ending_parses_alike() {
    let expected = parsed(&Fixture::new(SAMPLE).read());
    for ending in "\r\n \r \x0b \x0c \x1c \x1d \x1e \u{85} \u{2028} \u{2029}".split(' ') {
        let fixture = converted(|text| text.replace('\n', ending).into());
        assert_eq!(parsed(&fixture.read()), expected, "{ending:?}");
        // Only a line feed ends a file properly.
        let faulty_files = if ending == "\r\n" { 0 } else { CORE_FILES.len() };
        assert_eq!(fixture.grade(Grading::OwnVersion).findings.len(), faulty_files, "{ending:?}");
    }
}

#[test]
fn sealed_logs_are_read_by_number() {
    let workspace =
        Fixture::new("F logs/LOG-10.md= & F logs/LOG-009.md= & F logs/LOG-x.md= & F logs/a.md=")
            .read();
    let paths: Vec<_> = workspace.logs().map(|log| log.path.as_str()).collect();
    assert_eq!(paths, [".saipen/logs/LOG-009.md", ".saipen/logs/LOG-10.md", ".saipen/LOG.md"]);
}

#[test]
fn sub_agents_are_found_in_every_layout() {
    use SubKind::*;
    let at_root = "F ../extensions/subs/old/STATE.md=<state>";
    let cases: [(&str, &[_]); 5] = [
        (at_root, &[("extensions/subs/old", Member)]),
        (
            &format!("{at_root} & @sub & F extensions/subs/_shared/inbox.md="),
            &[(".saipen/extensions/subs/saiwiki", Member)],
        ),
        ("F extensions/subs/TEMPLATE/STATE.md=", &[(".saipen/extensions/subs/TEMPLATE", Template)]),
        (
            "F subs/a/STATE.md= & F saitranslate/kitchen/OUTBOX.md=",
            &[(".saipen/subs/a", Elsewhere), (".saipen/saitranslate", Elsewhere)],
        ),
        ("F ../.saitranslate/STATE.md=", &[(".saitranslate", Elsewhere)]),
    ];
    for (edits, expected) in cases {
        let workspace = Fixture::new(edits).read();
        let found: Vec<_> = workspace.subs.iter().map(|sub| (&*sub.folder, sub.kind)).collect();
        assert_eq!(found, expected, "{edits}");
    }
}

#[test]
fn a_sub_agent_has_its_entry_board_and_packages() {
    let workspace = Fixture::new(
        "@package & R <sub>BOARD.md=## DONE=## DONE\n- [x] [P1] W-1 a page \
         & R <sub>kitchen/OUTBOX.md=- **legacy=- **details:** one\n  two\n- **legacy \
         & R extensions/subs/MANIFEST.md=saiwiki/=saiwiki/ | last_collect: 2026-03-14T09:00:00Z",
    )
    .read();
    let (manifest, sub) = (workspace.manifest.as_ref().unwrap(), &workspace.subs[0]);
    let (ticket, outbox) = (&sub.board.as_ref().unwrap().tickets[0], sub.outbox.as_ref().unwrap());
    assert_eq!(manifest.members[0].last_collect.as_deref(), Some("2026-03-14T09:00:00Z"));
    assert_eq!((&*ticket.id, &*ticket.description), ("W-1", "a page"));
    assert_eq!(outbox.packages[0].field("details"), Some("one\ntwo"));
    assert_eq!((manifest.problems.len(), outbox.problems.len()), (0, 0));
}

#[test]
fn protocol_files_are_stale_when_they_differ_from_the_home() {
    let fixture = Fixture::new(
        "F ../home/extensions/subs/PROTOCOL.md=new\n & F extensions/subs/PROTOCOL.md=old\n \
         & F ../home/extensions/subs/README.md=same\n & F extensions/subs/README.md=same\r\n \
         & F ../home/extensions/subs/TEMPLATE/LOG.md=only there\n",
    );
    assert_eq!(fixture.read().stale_protocol_files, [""; 0]);
    let home = format!("saipen_home: {}\nmode:", fixture.folder.path().join("home").display());
    let state = fs::read_to_string(fixture.path("STATE.md")).unwrap();
    fs::write(fixture.path("STATE.md"), state.replace("mode:", &home)).unwrap();
    assert_eq!(fixture.read().stale_protocol_files, ["PROTOCOL.md", "TEMPLATE/LOG.md"]);
}

#[test]
fn a_project_is_located_without_leaving_its_worktree() {
    let fixture = Fixture::new("F ../src/deep/a= & F ../linked/.git= & F ../linked/src/a=");
    let root = fixture.folder.path();
    assert_eq!(locate(&root.join("src/deep"), |_| None).as_deref(), Some(root));
    assert_eq!(locate(&root.join("linked/src"), |_| None), None);
    assert_eq!(locate(&root.join("linked/src"), |_| Some(root.into())).as_deref(), Some(root));
}
