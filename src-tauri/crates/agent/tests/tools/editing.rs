use std::fs;

use muster_agent::tools::Change;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::{Project, assert_has};

fn edit(old: &str, new: &str) -> Value {
    json!({"path": "a", "old_string": old, "new_string": new})
}

fn write(content: &str) -> Value {
    json!({"path": "a", "content": content})
}

#[track_caller]
fn check(before: impl AsRef<[u8]>, tool: &str, input: Value, after: impl AsRef<[u8]>) {
    let project = Project::new();
    project.write("a", before);
    project.ok(tool, input);
    let found = fs::read(project.path("a")).unwrap();
    assert_eq!(found.escape_ascii().to_string(), after.as_ref().escape_ascii().to_string());
}

fn wide(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

#[cfg(unix)]
#[test]
fn a_new_file_gets_its_folders_and_exactly_its_content() {
    let project = Project::new();
    let call = project.prepare("write_file", json!({"path": "x/y/a", "content": "é\r\n"}));
    assert_eq!(call.intent.change.as_ref().unwrap().before, None);
    assert_eq!(project.run(call), Ok("Wrote 4 bytes to x/y/a.".into()));
    assert_eq!(project.sh("ls -A x/y; cat x/y/a"), "a\né\r\n");
    project.refuses("write_file", json!({"path": "z/", "content": ""}), "names a folder");
}

#[cfg(unix)]
#[test]
fn the_approved_change_is_the_one_made_and_the_mode_stays() {
    let project = Project::new();
    project.script("a", "one");
    let call = project.prepare("edit_file", edit("one", "two"));
    let diff = "--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n #!/bin/sh\n-one\n+two\n";
    let (before, after) = (Some("#!/bin/sh\none\n".into()), "#!/bin/sh\ntwo\n".to_owned());
    let change =
        Change { path: project.path("a"), before, after: after.clone(), diff: diff.into() };
    assert_eq!(call.intent.change, Some(change));
    assert_eq!((project.run(call), project.read("a")), (Ok(diff.into()), after));
    assert_has(&project.ok("file_info", json!({"path": "a"})), &["mode: 0755"]);
}

#[test]
fn an_edit_keeps_encoding_mark_and_line_ends() {
    check("a\r\nb\r\nc\r\n", "edit_file", edit("a\nb", "a\nx\ny"), "a\r\nx\r\ny\r\nc\r\n");
    check("a\r\nb\r\n", "edit_file", edit("a\r\n", "x\r\ny\r\n"), "x\r\ny\r\nb\r\n");
    check("a\r\nb\nc\r\n", "edit_file", edit("b", "b\nx"), "a\r\nb\nx\nc\r\n");
    check("a\n\x0c\nb", "edit_file", edit("b", "c"), "a\n\x0c\nc");
    check("\u{FEFF}a\n", "edit_file", edit("a", "b"), "\u{FEFF}b\n");
    check(wide("a\r\nb\r\n"), "edit_file", edit("b", "é\n😀"), wide("a\r\né\r\n😀\r\n"));
    check(b"\xE4\xE0\n", "edit_file", edit("да", "нет"), b"\xED\xE5\xF2\n");
}

#[test]
fn an_overwrite_keeps_them_too() {
    check("a\r\nb\r\n", "write_file", write("x\ny\nz\n"), "x\r\ny\r\nz\r\n");
    check("a\r\nb\nc\r\n", "write_file", write("x\nb\ny\n"), "x\r\nb\ny\r\n");
    check("a\n\x0c\nb\n", "write_file", write("x\n\x0c\ny\n"), "x\n\x0c\ny\n");
    check("\u{FEFF}a\n", "write_file", write("b\n"), "\u{FEFF}b\n");
    check(wide("a\r\n"), "write_file", write("b\nc\n"), wide("b\r\nc\r\n"));
    check("", "write_file", write("a\r\n"), "a\r\n");
}

#[test]
fn whitespace_is_forgiven_only_when_nothing_matches_exactly() {
    check("{\n\tlet  a;\n\tb\n}\n", "edit_file", edit("  let a;\n  b", "\tc"), "{\n\tc\n}\n");
    check("\ta  b\r\nc\r\n", "edit_file", edit("a b\n", ""), "c\r\n");
    check("a  b\na b\n", "edit_file", edit("a b", "c"), "a  b\nc\n");
}

#[cfg(unix)]
#[test]
fn a_doubtful_edit_changes_nothing() {
    let project = Project::new();
    let before = b"x  y\nx   y\naaa \xE4\n";
    project.write("a", before);
    project.refuses("edit_file", edit("x", "z"), "more than once, at lines 1, 2");
    project.refuses("edit_file", edit("x y", "z"), "more than once, at lines 1, 2");
    project.refuses("edit_file", edit("aa", "z"), "more than once, at lines 3, 3");
    project.refuses("edit_file", edit("q", "z"), "was not found");
    project.refuses("edit_file", edit("", "z"), "cannot be empty");
    project.refuses("edit_file", edit("aaa", "aaa"), "as it is");
    project.refuses("edit_file", edit("aaa", "語"), "Windows-1251, which cannot hold");
    project.sh("chmod 444 a");
    project.refuses("write_file", write("z"), "read-only");
    assert_eq!(fs::read(project.path("a")).unwrap(), before);
}

#[cfg(unix)]
#[test]
fn a_file_that_changed_after_the_call_was_prepared_is_kept() {
    let project = Project::new();
    let create = project.prepare("write_file", write("mine"));
    project.write("a", "one");
    let change = project.prepare("edit_file", edit("one", "mine"));
    project.write("a", "one, and the user's");
    for call in [create, change] {
        assert_has(&project.run(call).unwrap_err(), &["changed after"]);
    }
    assert_eq!(project.sh("ls -A; cat a"), "a\none, and the user's");
}

#[test]
fn a_masked_secret_is_never_written_back() {
    let project = Project::new();
    project.write("a", "key=real\nport=1\n");
    project.refuses("write_file", write("key=[REDACTED:api_key]\nport=2\n"), "destroy the secret");
    project.refuses("edit_file", edit("port=1", "[REDACTED:token]"), "destroy the secret");
    project.refuses("edit_file", edit("key=[REDACTED:api_key]", ""), "masked secret");
    assert_eq!(project.read("a"), "key=real\nport=1\n");
    check("[REDACTED:jwt] a\n", "write_file", write("[REDACTED:jwt] b\n"), "[REDACTED:jwt] b\n");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), cases: 128, failure_persistence: None, ..Default::default() })]

    #[test]
    fn an_edit_says_what_was_asked_and_leaves_the_rest(
        head in "(a|é| |\n|\r\n|\x0c){0,8}",
        old in "<(a|\n|\r\n){0,4}>",
        tail in "(a|é| |\n|\r\n|\x0c){0,8}",
        new in "(b|é|\n){0,5}",
    ) {
        let (project, plain) = (Project::new(), |text: &str| text.replace("\r\n", "\n"));
        project.write("a", format!("{head}{old}{tail}"));
        let after = project.intent("edit_file", edit(&plain(&old), &new)).change.unwrap().after;
        prop_assert_eq!(plain(&after), plain(&format!("{head}{new}{tail}")));
        prop_assert!(after.starts_with(&head) && after.ends_with(&tail));
    }

    #[test]
    fn an_overwrite_says_what_was_asked(old in "(a|b|\n|\r\n|\x0c){0,10}", new in "(a|b|\n|\x0c){0,10}") {
        let project = Project::new();
        project.write("a", old);
        let after = project.intent("write_file", write(&new)).change.unwrap().after;
        prop_assert_eq!(after.replace("\r\n", "\n"), new);
    }
}
