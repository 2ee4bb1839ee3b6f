//! Workspaces on their way to a worker and back.

use std::io::{Cursor, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::os::unix::fs::PermissionsExt;

use serde_json::json;
use tar::EntryType::{self, Directory, Fifo, GNULongName, Link, Regular, Symlink};
use zip::write::SimpleFileOptions;

use super::{Machine, TOKEN, assert_refused, listen};

/// Each entry is a kind, a name, and its content or target. Names go in unchecked.
pub fn tar(entries: &[(EntryType, &str, &str)]) -> Vec<u8> {
    let mut builder = tar::Builder::new(Vec::new());
    for &(kind, name, text) in entries {
        let mut header = tar::Header::new_gnu();
        header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
        let content = if matches!(kind, Link | Symlink) { "" } else { text };
        if matches!(kind, Link | Symlink) {
            header.set_link_name_literal(text).unwrap();
        }
        header.set_entry_type(kind);
        header.set_mode(if name.ends_with(".sh") { 0o4755 } else { 0o644 });
        header.set_size(content.len() as u64);
        header.set_cksum();
        builder.append(&header, content.as_bytes()).unwrap();
    }
    builder.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn zip(entries: &[(EntryType, &str, &str)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for &(kind, name, text) in entries {
        if kind == Symlink {
            writer.add_symlink(name, text, SimpleFileOptions::default()).unwrap();
        } else {
            writer.start_file(name, SimpleFileOptions::default()).unwrap();
            writer.write_all(text.as_bytes()).unwrap();
        }
    }
    writer.finish().unwrap().into_inner()
}

/// A zip whose files each claim to have `size` bytes.
fn zip_claiming(files: usize, text: &str, size: u32) -> Vec<u8> {
    let names: Vec<_> = (0..files).map(|number| format!("f{number}")).collect();
    let mut bytes = zip(&names.iter().map(|name| (Regular, &**name, text)).collect::<Vec<_>>());
    for at in 0..bytes.len() - 4 {
        let field = match &bytes[at..at + 4] {
            b"PK\x01\x02" => at + 24,
            b"PK\x03\x04" => at + 22,
            _ => continue,
        };
        bytes[field..field + 4].copy_from_slice(&size.to_le_bytes());
    }
    bytes
}

fn pairs(files: &[(&str, &str)]) -> Vec<(String, String)> {
    files.iter().map(|&(name, text)| (name.into(), text.into())).collect()
}

#[test]
fn each_kind_of_archive_replaces_the_workspace_and_comes_back() {
    let worker = Machine::start();
    assert_refused(worker.ask("GET /workspace/download", &[], b""), (404, "no_workspace", ""));

    worker.upload(&zip(&[(Regular, r"src\é.txt", "zipped")]));
    assert_eq!(worker.fetch("GET /workspace/download"), pairs(&[("src/é.txt", "zipped")]));
    worker.upload(&tar(&[(Regular, "plain", "tarred")]));
    assert_eq!(worker.fetch("GET /workspace/download"), pairs(&[("plain", "tarred")]));

    worker.upload(&gzip(&tar(&[
        (Directory, "./", ""),
        (Regular, "./go.sh", "echo go"),
        (Symlink, "a/link", "../go.sh"),
        (Link, "copy", "./go.sh"),
    ])));
    assert_eq!([worker.read("a/link"), worker.read("copy")], ["echo go", "echo go"]);
    assert_eq!(worker.path("go.sh").metadata().unwrap().permissions().mode() & 0o7777, 0o755);
    assert!(!worker.path("plain").exists());
}

#[test]
fn a_bad_archive_is_refused_by_name_and_the_workspace_stays_whole() {
    let worker = Machine::start();
    let good = tar(&[(Regular, "kept", "whole"), (Regular, "other", "too")]);
    worker.upload(&good);
    let outside = worker.sandbox.home().join("outside").display().to_string();
    let (huge, zipped) = ("0".repeat((10 << 20) + 1), gzip(&good));

    let cases = [
        (
            tar(&[(Regular, "a", ""), (Regular, "a/../../../../../../outside", "")]),
            (400, "unsafe_path", "`..`"),
        ),
        (zip(&[(Regular, r"..\outside", "")]), (400, "unsafe_path", "`..`")),
        (tar(&[(Regular, &outside, "")]), (400, "unsafe_path", "absolute")),
        (tar(&[(Symlink, "l", &outside), (Regular, "l", "x")]), (400, "unsafe_link", "\"l\"")),
        (zip(&[(Symlink, "a/l", "../..")]), (400, "unsafe_link", "\"a/l\"")),
        (
            tar(&[(Symlink, "a/up", ".."), (Symlink, "l", "a/up/..")]),
            (400, "unsafe_link", "a/up/.."),
        ),
        (
            tar(&[(Symlink, "a/up", ".."), (Symlink, "a/up/l", "../..")]),
            (400, "unsafe_path", "behind a link"),
        ),
        (tar(&[(Link, "l", "../outside")]), (400, "unsafe_link", "../outside")),
        (tar(&[(Fifo, "pipe", "")]), (400, "special_file", "pipe")),
        (gzip(&tar(&[(Regular, "huge", &huge)])), (413, "too_large", "10 MiB")),
        (zip_claiming(51, "0", 10 << 20), (413, "too_large", "500 MiB")),
        (zip_claiming(1, &huge[..9999], 5), (400, "bad_archive", "damaged")),
        (tar(&[(GNULongName, "././@LongLink", &huge[..1 << 20])]), (400, "bad_archive", "header")),
        (good[..1024].to_vec(), (400, "bad_archive", "end is missing")),
        (zipped[..zipped.len() - 4].to_vec(), (400, "bad_archive", "cut off")),
        (b"<html>".to_vec(), (400, "bad_archive", "not a tar")),
        (Vec::new(), (400, "bad_archive", "not a tar")),
    ];
    for (archive, expected) in cases {
        assert_refused(worker.ask("POST /workspace/upload", &[], &archive), expected);
    }
    for (length, code) in [(900 << 20, "too_large"), (good.len(), "cut_off")] {
        let mut client = TcpStream::connect(&worker.url["http://".len()..]).unwrap();
        let head = format!(
            "POST /workspace/upload HTTP/1.1\r\nHost: w\r\nAuthorization: Bearer {TOKEN}\r\nContent-Length: {length}\r\n\r\n"
        );
        client.write_all(&[head.as_bytes(), &good[..600]].concat()).unwrap();
        let (mut answer, mut byte) = (String::new(), [0]);
        if code == "cut_off" {
            client.shutdown(Shutdown::Write).unwrap();
        }
        while !answer.ends_with('}') && client.read(&mut byte).is_ok_and(|count| count == 1) {
            answer.push(byte[0].into());
        }
        assert!(answer.contains(code), "{answer}");
    }

    assert_eq!(
        worker.fetch("GET /workspace/download"),
        pairs(&[("kept", "whole"), ("other", "too")])
    );
    assert!(!std::path::Path::new(&outside).exists());
}

#[test]
fn changes_name_what_was_deleted_and_outlast_a_restart() {
    let mut worker = Machine::start();
    let names = ["same", "edited", "gone", "ignored-now", "grown"];
    worker.upload(&tar(&names.map(|name| (Regular, name, "old"))));
    worker.run(json!({"command": "printf new >edited; rm gone; printf 'ignored*' >.gitignore; : >ignored-new
        mkdir node_modules; : >node_modules/x; head -c 10485761 /dev/zero >grown; ln -s / root"}));
    worker.exec(json!({"command": "echo $$ >ignored-id; exec sleep 600"}));
    let orphan = worker.process_in("ignored-id");

    worker.process.signal("KILL");
    worker.process.finish();
    (worker.process, worker.url) = listen(&mut Machine::command(&worker.sandbox));

    assert!(!muster_tests::is_alive(orphan));
    let files = worker.fetch("GET /workspace/changes");
    assert_eq!(
        [&files[..1], &files[2..]].concat(),
        pairs(&[(".gitignore", "ignored*"), ("edited", "new")])
    );
    let left_out = [
        ("grown", "too_large"),
        ("root", "link"),
        ("node_modules/", "built"),
        ("ignored-id", "ignored"),
        ("ignored-new", "ignored"),
    ];
    let left_out = left_out.map(|(path, reason)| json!({"path": path, "reason": reason}));
    assert_eq!(files[1].1, json!({"deleted": ["gone"], "left_out": left_out}).to_string());
}

#[test]
fn one_client_never_overwrites_the_workspace_of_another() {
    let worker = Machine::start();
    let archive = |text| tar(&[(Regular, "owner", text)]);
    let upload =
        |claim| worker.ask("POST /workspace/upload", &[("muster-claim", claim)], &archive(claim));
    let (ann, exec) = ([("muster-claim", "ann")], br#"{"command": "true"}"#);

    assert_eq!(upload("ann").0, 200);
    for other in ["bob", ""] {
        assert_refused(upload(other), (409, "busy", "Another client"));
    }
    assert_refused(worker.ask("POST /exec", &[], exec), (409, "busy", "Another client"));
    assert_eq!(worker.ask("DELETE /workspace/claim", &ann, b"").0, 200);

    let job = worker.exec(json!({"command": "sleep 600"}));
    assert_refused(upload("bob"), (409, "busy", &job));
    assert_eq!(worker.read("owner"), "ann");
    worker.ask(&format!("DELETE /exec/{job}"), &[], b"");
    assert_eq!(worker.events(&job, "").count(), 1);

    assert_eq!(upload("bob").0, 200);
    assert_refused(worker.ask("POST /exec", &ann, exec), (409, "replaced", ""));
    assert_refused(worker.ask("GET /workspace/changes", &ann, b""), (409, "replaced", ""));
}
