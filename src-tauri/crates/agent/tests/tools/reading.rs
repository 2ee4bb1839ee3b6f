use serde_json::json;

use crate::{Project, assert_has};

#[test]
fn a_range_of_lines_is_inclusive_and_numbered() {
    let project = Project::new();
    project.write("a.txt", "one\r\ntwo\r\nthree");
    let range = |first: Option<u64>, last: Option<u64>| json!({"path": "a.txt", "start_line": first, "end_line": last});
    assert_eq!(project.ok("read_file", range(None, None)), "one\r\ntwo\r\nthree");
    assert_eq!(project.ok("read_file", range(Some(2), Some(2))), "     2\ttwo\n");
    assert_eq!(
        project.ok("read_file", range(Some(2), Some(u64::MAX))),
        "     2\ttwo\n     3\tthree\n"
    );
    assert_eq!(project.ok("read_file", range(None, Some(1))), "     1\tone\n");
    project.refuses("read_file", range(Some(4), None), "ends at line 3");
    project.refuses("read_file", range(Some(0), None), "count from 1");
    project.refuses("read_file", range(Some(3), Some(2)), "cannot come before");
}

#[test]
fn what_is_not_text_is_refused_with_its_cause() {
    let project = Project::new();
    project.write("zero", "text\0more text, and then some more");
    project.write("png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x01\x02\x03");
    project.write("damaged", b"text \x98\xff");
    for path in ["zero", "png", "damaged"] {
        project.refuses("read_file", json!({"path": path}), "is a binary file");
    }
    std::fs::File::create(project.path("huge")).unwrap().set_len(65 << 20).unwrap();
    project.refuses("read_file", json!({"path": "huge"}), "over the limit of 64 MiB");
    project.refuses("read_file", json!({"path": "none"}), "none does not exist");
    project.refuses("read_file", json!({"path": "."}), "not a file");
}

#[test]
fn other_encodings_are_read_as_text() {
    let project = Project::new();
    project.write("wide", b"\xFF\xFEh\0\xE9\0\n\0");
    project.write("cyrillic", b"\xE4\xE0\n");
    project.write("empty", "");
    assert_eq!(project.ok("read_file", json!({"path": "wide"})), "hé\n");
    assert_eq!(project.registry().read_text("cyrillic"), Ok("да\n".into()));
    assert_eq!(project.ok("read_file", json!({"path": "empty"})), "[empty is empty.]");
}

#[cfg(unix)]
#[test]
fn a_listing_and_a_files_facts() {
    let project = Project::new();
    project.write("b.txt", "12345");
    project.sh("mkdir -p a/deep; ln -s ../private c; chmod 640 b.txt; TZ=UTC touch -t 202601020304.05 b.txt");
    let listing = project.ok("list_directory", json!({"path": "."}));
    let rows: Vec<Vec<_>> = listing.lines().map(|row| row.split_whitespace().collect()).collect();
    let kinds: Vec<_> = rows.iter().map(|row| (row[0], row[3])).collect();
    assert_eq!(kinds, [("folder", "a"), ("file", "b.txt"), ("link", "c")]);
    assert_eq!(rows[1][1..3], ["5", "2026-01-02T03:04:05Z"]);
    assert_eq!(
        project.ok("file_info", json!({"path": "b.txt"})),
        "path: b.txt\nkind: file\nsize: 5\nmode: 0640\nmodified: 2026-01-02T03:04:05Z\n"
    );
    assert_has(
        &project.ok("file_info", json!({"path": "c"})),
        &["kind: link", "target: ../private"],
    );
    assert_eq!(project.ok("file_info", json!({"path": "no/such"})), "no/such does not exist.");
}
