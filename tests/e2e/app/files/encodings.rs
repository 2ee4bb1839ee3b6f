use muster_app::Code;
use muster_app::files::{FileEdit, SaveResult};
use muster_tests::Sandbox;

use super::{Running, STATE, Shop};

type Encode = fn(&str) -> Vec<u8>;

fn marked(text: &str) -> String {
    format!("\u{feff}{text}")
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn utf32(text: &str, order: fn(u32) -> [u8; 4]) -> Vec<u8> {
    marked(text).chars().map(u32::from).flat_map(order).collect()
}

/// For ASCII and the plain Russian letters.
fn windows_1251(text: &str) -> Vec<u8> {
    text.chars().map(|c| if c.is_ascii() { c as u8 } else { (c as u32 - 0x350) as u8 }).collect()
}

#[test]
fn a_save_keeps_every_encoding_and_line_ending() {
    let forms: [(&str, Encode); 9] = [
        ("UTF-8", |text| text.into()),
        ("UTF-8 with BOM", |text| marked(text).into()),
        ("UTF-16 LE", |text| utf16(text, u16::to_le_bytes)),
        ("UTF-16 BE", |text| utf16(text, u16::to_be_bytes)),
        ("UTF-16 LE with BOM", |text| utf16(&marked(text), u16::to_le_bytes)),
        ("UTF-16 BE with BOM", |text| utf16(&marked(text), u16::to_be_bytes)),
        ("UTF-32 LE with BOM", |text| utf32(text, u32::to_le_bytes)),
        ("UTF-32 BE with BOM", |text| utf32(text, u32::to_be_bytes)),
        ("Windows-1251", windows_1251),
    ];
    let shop = Shop::new();
    for (form, encode) in forms {
        for (name, ending) in [("LF", "\n"), ("CRLF", "\r\n"), ("CR", "\r")] {
            let on_disk = |text: &str| encode(&text.replace('\n', ending));
            shop.put("notes.md", on_disk("# Notes\nда\nthe end"));
            let opened = shop.app.open_file(shop.root(), "notes.md").unwrap();
            assert_eq!((opened.encoding.as_str(), opened.line_ending), (form, name));
            assert_eq!(opened.text, "# Notes\nда\nthe end");

            shop.change("notes.md", "да", "нет\na | \\ \"42\"");

            let expected = on_disk("# Notes\nнет\na | \\ \"42\"\nthe end");
            assert_eq!(shop.bytes("notes.md"), expected, "{form}, {name}");
        }
    }
}

#[test]
fn lines_that_were_not_edited_keep_their_bytes() {
    let shop = Shop::new();
    shop.put("notes.md", b"one\r\nbad \x98\xFF\ntwo\rpage\x0cthree\r\n\r\nlast");

    shop.change("notes.md", "three", "3\nfour");

    assert_eq!(shop.bytes("notes.md"), b"one\r\nbad \x98\xFF\ntwo\rpage\x0c3\r\nfour\r\n\r\nlast");
}

#[test]
fn text_that_the_encoding_cannot_hold_is_refused_with_its_place() {
    let shop = Shop::new();
    shop.put("notes.md", windows_1251("да\r\ntea\r\n"));

    let (code, message) = shop.refusal("notes.md", "tea", "café");

    assert_eq!(code, Code::ValidationFailed);
    assert!(
        message.contains("Windows-1251, which cannot hold “é” (U+00E9) on line 2"),
        "{message}"
    );
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_a_new_line_in_any_real_core_file_changes_no_other_byte() {
    let sandbox = Sandbox::new();
    let corpus = sandbox.copy_corpus();
    let mut shop = Shop { app: Running::start(&sandbox).app, project: corpus[0].clone(), sandbox };
    let mut saved = 0;
    for project in corpus {
        shop.project = project;
        for path in shop.app.list_files(shop.root()).unwrap().files.iter().take(3) {
            let (before, opened) =
                (shop.bytes(path), shop.app.open_file(shop.root(), path).unwrap());
            let added = FileEdit {
                version: opened.version,
                text: format!("{}\nA note.", opened.text),
                base: opened.text,
            };
            let is_8 = shop.app.open_file(shop.root(), STATE).unwrap().text.contains("version: 8");
            match shop.save(path, &added) {
                SaveResult::Saved { .. } => saved += 1,
                SaveResult::Refused { .. } if is_8 && shop.bytes(path) == before => continue,
                other => panic!("{path} of {}: {other:?}", shop.root().display()),
            }
            assert_eq!(shop.app.open_file(shop.root(), path).unwrap().text, added.text);
            assert!(shop.bytes(path).starts_with(&before), "{}", shop.root().display());
        }
    }
    println!("{saved} files saved");
    assert!(saved > 100);
}
