#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

fn tracked(repository: &Repository) -> Selection {
    let mut selection = repository.tick_all();
    selection.files.retain(|file| file.path != "fresh");
    selection
}

#[test]
fn a_revert_destroys_no_new_file_and_is_undone_after_a_restart() {
    let mut repository = busy();
    repository.write("uncached", "kept out of git\n");
    let state = |it: &Repository| (it.git("diff --cached"), it.git("diff -- . :!vanished"));
    let before = state(&repository);
    expect_refusal(
        repository.revert(&repository.tick_all()),
        ErrorCode::Git,
        "fresh is not tracked",
    );
    repository.revert(&tracked(&repository)).unwrap();

    assert_eq!(repository.status(), " M uncached\n?? added\n?? fresh\n?? new\n?? vanished\n");
    assert_eq!(repository.read("vanished").unwrap(), "vanished as staged\n");
    assert_eq!(repository.read("uncached").unwrap(), "kept out of git\n");

    repository.git("gc --prune=now");
    repository.app = Running::start(&repository.sandbox).app;
    repository.undo().unwrap();
    assert_eq!(state(&repository), before);
    assert_eq!((repository.read("old"), repository.read("removed")), (None, None));
    assert_eq!(repository.changes().ways_back, []);
}

#[test]
fn undo_refuses_to_overwrite_what_is_newer() {
    let repository = busy();
    repository.revert(&repository.tick(&["edited", "staged"])).unwrap();
    repository.write("edited", "newer\n");
    expect_refusal(repository.undo(), ErrorCode::WouldOverwrite, "the newer edited");
    repository.commit(&repository.tick(&["edited"])).unwrap();
    expect_refusal(repository.undo(), ErrorCode::WouldOverwrite, "the newer edited");
    assert_eq!(repository.read("staged").unwrap(), "staged\n");
    let saved = &repository.changes().ways_back[0].reference;
    assert_eq!(repository.git(&format!("show {saved}:edited")), "edited again\n");

    repository.delete(&repository.tick(&["fresh"])).unwrap();
    repository.write("fresh", "another\n");
    expect_refusal(repository.undo(), ErrorCode::WouldOverwrite, "the newer fresh");
    let foreign = repository.app.undo_discard(&repository.root, "refs/heads/main");
    expect_refusal(foreign, ErrorCode::Git, "refs/heads/main");
}

#[test]
fn a_revert_spares_what_has_taken_a_files_place() {
    let repository = Repository::with(&[("page", "1"), ("folder/file", "1")]);
    repository.remove("page");
    repository.write("page/index", "new work");
    fs::remove_dir_all(repository.root.join("folder")).unwrap();
    repository.write("folder", "more new work");
    let status = repository.status();
    for path in ["page", "folder/file"] {
        expect_refusal(
            repository.revert(&repository.tick(&[path])),
            ErrorCode::WouldOverwrite,
            path,
        );
    }
    assert_eq!(repository.status(), status);
    repository.commit(&repository.tick_all()).unwrap();
    assert_eq!(repository.status(), "");
}

#[test]
fn converted_line_ends_come_back_byte_for_byte() {
    let repository = Repository::with(&[(".gitattributes", "text eol=crlf\n"), ("text", "1\n")]);
    repository.write("text", "1\r\n2\n");
    repository.revert(&repository.tick_all()).unwrap();
    assert_eq!(repository.read("text").unwrap(), "1\r\n");
    repository.undo().unwrap();
    assert_eq!(repository.read("text").unwrap(), "1\r\n2\n");
}

#[cfg(unix)]
#[test]
fn deleting_takes_only_ticked_untracked_files_and_keeps_what_it_can() {
    let repository = Repository::unborn("mono", "mono/shop");
    let at = |path| repository.root.join(path);
    for path in ["deep/down/.env", "spared", "staged"] {
        repository.write(path, path);
    }
    repository.git("add staged");
    fs::set_permissions(at("deep/down/.env"), PermissionsExt::from_mode(0o600)).unwrap();
    symlink("spared", at("link")).unwrap();
    fs::File::create(at("film")).unwrap().set_len(65 << 20).unwrap();
    fs::File::create(at("song")).unwrap().set_len(5 << 20).unwrap();

    expect_refusal(repository.delete(&repository.tick(&["staged"])), ErrorCode::Git, "is tracked");
    let state = repository.tick(&[".saipen/STATE.md"]);
    expect_refusal(repository.delete(&state), ErrorCode::FileRefused, "own state");
    let selection = repository.tick(&["deep/down/.env", "link", "film", "song"]);
    assert_eq!(repository.app.too_large_to_keep(&repository.root, &selection).unwrap(), ["film"]);
    repository.delete(&selection).unwrap();
    assert_eq!(
        ["deep", "link", "film", "spared"].map(|it| at(it).exists()),
        [false, false, false, true]
    );

    repository.revert(&repository.tick(&["staged"])).unwrap();
    repository.undo().unwrap();
    repository.undo().unwrap();
    assert!(repository.status().starts_with("A  shop/staged\n"));
    assert_eq!(repository.read("deep/down/.env").unwrap(), "deep/down/.env");
    assert_eq!(fs::metadata(at("deep/down/.env")).unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(fs::read_link(at("link")).unwrap(), PathBuf::from("spared"));
    assert_eq!(fs::metadata(at("song")).unwrap().len(), 5 << 20);
}

#[test]
fn the_latest_twenty_ways_back_are_kept() {
    let repository = Repository::with(&[]);
    for round in 0..22 {
        repository.write("draft", round.to_string());
        repository.delete(&repository.tick_all()).unwrap();
    }
    assert_eq!(repository.changes().ways_back.len(), 20);
    repository.undo().unwrap();
    assert_eq!(repository.read("draft").unwrap(), "21");
}
