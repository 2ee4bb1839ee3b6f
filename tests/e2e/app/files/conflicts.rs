use std::fs;
use std::sync::{Barrier, mpsc};
use std::time::Duration;

use muster_app::Event;
use muster_app::files::{FileConflict, FileEdit, SaveResult};

use super::{BOARD, Running, Shop};

#[track_caller]
fn conflict(shop: &Shop, path: &str, edit: &FileEdit) -> FileConflict {
    let result = shop.save(path, edit);
    let SaveResult::Conflict(conflict) = result else { panic!("no conflict: {result:?}") };
    conflict
}

#[test]
fn an_agents_edit_is_not_erased_and_merges_if_it_lies_elsewhere() {
    let shop = Shop::new();
    let mine = shop.edit(BOARD, "basket page", "trolley page");
    shop.project.replace("BOARD.md", "## DONE\n", "## DONE\n- [x] T-3 By an agent\n");
    let theirs = shop.project.read("BOARD.md");

    let found = conflict(&shop, BOARD, &mine);

    assert_eq!((&found.theirs.text, &shop.project.read("BOARD.md")), (&theirs, &theirs));
    assert_eq!(found.merged, Some(theirs.replace("basket page", "trolley page")));
}

#[test]
fn overlapping_edits_do_not_merge_and_the_loser_is_kept() {
    let shop = Shop::new();
    let mine = shop.edit(BOARD, "card payments", "cash");
    shop.project.replace("BOARD.md", "card payments", "cheques");
    let FileConflict { theirs, merged } = conflict(&shop, BOARD, &mine);
    assert_eq!(merged, None);

    let settled = FileEdit { version: theirs.version, ..mine };
    shop.app.save_file(shop.root(), BOARD, &settled, true).unwrap();

    assert_eq!(shop.project.read("BOARD.md"), settled.text);
    let [kept] = &shop.app.discarded_versions(shop.root(), BOARD)[..] else { panic!("not one") };
    assert_eq!(shop.app.discarded_text(shop.root(), BOARD, &kept.id).unwrap(), theirs.text);
}

#[test]
fn of_eight_saves_from_one_version_exactly_one_lands() {
    let shop = Shop::new();
    let edits: Vec<_> = (0..8).map(|n| shop.edit(BOARD, "card", &format!("card {n}"))).collect();
    let start = Barrier::new(edits.len());
    let lands = |edit| {
        start.wait();
        matches!(shop.save(BOARD, edit), SaveResult::Saved { .. }).then_some(&edit.text)
    };
    let landed: Vec<_> = std::thread::scope(|scope| {
        let saves: Vec<_> = edits.iter().map(|edit| scope.spawn(|| lands(edit))).collect();
        saves.into_iter().filter_map(|save| save.join().unwrap()).collect()
    });
    assert_eq!(landed, [&shop.project.read("BOARD.md")]);
}

#[test]
fn a_deleted_file_comes_back_only_when_asked() {
    let shop = Shop::new();
    let file = shop.put("notes.md", "old\n");
    let mine = shop.edit("notes.md", "old", "new");
    fs::remove_file(&file).unwrap();

    let version = conflict(&shop, "notes.md", &mine).theirs.version;
    assert!(!file.exists());

    shop.save("notes.md", &FileEdit { version, ..mine });
    assert_eq!(shop.bytes("notes.md"), b"new\n");
}

#[test]
fn unsaved_and_discarded_text_outlives_the_app() {
    let shop = Shop::new();
    let (root, edit) = (shop.root(), shop.edit(BOARD, "card", "cash"));
    shop.app.keep_edit(root, BOARD, Some(&edit)).unwrap();
    (0..22).for_each(|n| shop.app.discard_text(root, BOARD, &n.to_string()).unwrap());

    let later = Running::open(&shop.sandbox).app;
    assert_eq!(later.unsaved_files()[0].path, BOARD);
    assert_eq!(later.unsaved_edit(root, BOARD).unwrap(), Some(edit));

    later.keep_edit(root, BOARD, None).unwrap();
    assert_eq!((later.unsaved_files(), later.unsaved_edit(root, BOARD).unwrap()), (vec![], None));
    let kept = later.discarded_versions(root, BOARD).into_iter();
    let texts: Vec<_> = kept.map(|it| later.discarded_text(root, BOARD, &it.id).unwrap()).collect();
    assert_eq!(texts, (2..22).rev().map(|n| n.to_string()).collect::<Vec<_>>());
}

#[test]
fn a_followed_file_outside_the_protocol_reports_its_changes() {
    let shop = Shop::new();
    shop.put("docs/notes.md", "old");
    let (send, heard) = mpsc::channel();
    shop.app.subscribe(move |event| {
        if let Event::File { path, .. } = event {
            send.send(path.clone()).ok();
        }
    });
    shop.app.follow_file(shop.root(), "docs/notes.md").unwrap();

    fs::rename(shop.put("docs/draft", "new"), shop.root().join("docs/notes.md")).unwrap();

    assert_eq!(heard.recv_timeout(Duration::from_secs(45)).unwrap(), "docs/notes.md");
}
