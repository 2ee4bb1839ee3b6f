use std::fs::{self, File};

use muster_app::files::FileEdit;
use muster_app::{Code, ErrorCode};

use super::{BOARD, STATE, Shop};

/// Opening, following, comparing and saving must all refuse. Gives the cause.
#[track_caller]
fn refused(shop: &Shop, path: &str, code: ErrorCode) -> String {
    let (app, root) = (&shop.app, shop.root());
    let edit = FileEdit { version: String::new(), base: String::new(), text: "typed".into() };
    let error = app.open_file(root, path).unwrap_err();
    assert_eq!(error.code, code, "{path}");
    assert_eq!(app.file_version(root, path).unwrap_err(), error);
    assert_eq!(app.compare_file(root, path, &edit).unwrap_err(), error);
    assert_eq!(app.save_file(root, path, &edit, true).unwrap_err(), error);
    error.message
}

#[test]
fn the_list_leads_with_the_protocol_and_leaves_out_what_git_ignores() {
    let shop = Shop::new();
    shop.put(".gitignore", "built/\n.saipen/\nprivate.json\n");
    let files = ".saipen/recovery/settled/a/operation.json .saipen/kitchen/private.json README.md \
                 docs/a.MD .github/b.md built/c.md private.json main.rs";
    files.split(' ').for_each(|path| drop(shop.put(path, "{}")));
    let expected = ".saipen/STATE.md .saipen/BOARD.md .saipen/LOG.md .saipen/kitchen/private.json \
                    README.md .github/b.md docs/a.MD .saipen/recovery/settled/a/operation.json";
    assert_eq!(shop.app.list_files(shop.root()).unwrap().files.join(" "), expected);

    shop.sandbox.commit_all(shop.root());
    shop.put(".git/notes.md", "");
    let list = shop.app.list_files(shop.root()).unwrap();
    assert_eq!((list.files.join(" ").as_str(), list.is_cut), (expected, false));
}

#[test]
fn a_long_list_loses_its_deepest_files_and_says_so() {
    let shop = Shop::new();
    (0..5000).for_each(|number| drop(shop.put(&format!("data/{number}.json"), "")));
    shop.put("zebra.md", "");

    let list = shop.app.list_files(shop.root()).unwrap();

    assert_eq!((list.files.len(), list.is_cut), (5000, true));
    assert_eq!(list.files[..4], [STATE, BOARD, ".saipen/LOG.md", "zebra.md"]);
}

#[test]
fn no_path_leads_out_of_the_project() {
    let shop = Shop::new();
    let outside = shop.put("../beside.md", "outside");
    let absolute = shop.sandbox.scan_root().join("beside.md");
    shop.put(".git/notes.md", "git's");
    shop.put("main.rs", "code");
    let paths = ["../beside.md", ".saipen/../../beside.md", "..\\beside.md", "../new.md", ""];
    let others = [absolute.to_str().unwrap(), ".git/notes.md", ".GIT/notes.md", "a\0.md"];
    for path in paths.into_iter().chain(others) {
        assert!(refused(&shop, path, ErrorCode::FileRefused).contains("leads out"), "{path}");
        assert!(shop.app.follow_file(shop.root(), path).is_err());
    }
    assert_eq!(
        refused(&shop, "main.rs", ErrorCode::FileRefused),
        "main.rs is not a .md or .json file"
    );
    for folder in [shop.sandbox.scan_root(), shop.root().join(".."), shop.sandbox.data_dir()] {
        assert_eq!(
            shop.app.open_file(&folder, "beside.md").unwrap_err().code,
            ErrorCode::NoProject
        );
        assert_eq!(shop.app.list_files(&folder).unwrap_err().code, ErrorCode::NoProject);
    }
    assert_eq!(fs::read_to_string(outside).unwrap(), "outside");
    assert!(!shop.sandbox.scan_root().join("new.md").exists());
    let stray = shop.app.discarded_text(shop.root(), BOARD, "../../config.json");
    assert_eq!(stray.unwrap_err().code, ErrorCode::NoSuchFile);
}

#[cfg(unix)]
#[test]
fn a_link_is_judged_by_where_it_leads() {
    let shop = Shop::new();
    for path in ["../beside.md", ".git/notes.md", "run.sh"] {
        shop.put(path, "untouched");
    }
    let links = [
        ("out.md", "../beside.md", "out.md", "leads out"),
        ("up", "..", "up/beside.md", "leads out"),
        ("git.md", ".git/notes.md", "git.md", "into .git"),
        ("script.md", "run.sh", "script.md", "something other than a .md"),
        ("dangling.md", "gone.md", "dangling.md", "a file that does not exist"),
    ];
    for (link, target, path, cause) in links {
        std::os::unix::fs::symlink(target, shop.root().join(link)).unwrap();
        let message = refused(&shop, path, ErrorCode::FileRefused);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(shop.app.list_files(shop.root()).unwrap().files.len(), 3);
}

#[cfg(unix)]
#[test]
fn a_link_that_stays_inside_survives_a_save_with_the_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let shop = Shop::new();
    let file = shop.put("AGENTS.md", "old\n");
    fs::set_permissions(&file, PermissionsExt::from_mode(0o640)).unwrap();
    symlink("AGENTS.md", shop.root().join("CLAUDE.md")).unwrap();

    shop.change("CLAUDE.md", "old", "new");

    assert!(shop.root().join("CLAUDE.md").is_symlink());
    assert_eq!(shop.bytes("AGENTS.md"), b"new\n");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    assert_eq!(shop.app.list_files(shop.root()).unwrap().files[3..5], ["AGENTS.md", "CLAUDE.md"]);

    fs::set_permissions(&file, PermissionsExt::from_mode(0o440)).unwrap();
    let refusal = shop.refusal("CLAUDE.md", "new", "newer");
    assert_eq!(refusal, (Code::ReadOnly, "AGENTS.md is marked read-only.".into()));
}

#[test]
fn what_is_not_text_gives_its_cause() {
    let shop = Shop::new();
    File::create(shop.root().join("huge.md")).unwrap().set_len(65 << 20).unwrap();
    shop.put("picture.md", (0..=255).cycle().take(2000).collect::<Vec<u8>>());
    shop.put("folder.md/a", "");
    for (path, cause) in
        [("huge.md", "is 65.0 MiB"), ("picture.md", "binary data"), ("folder.md", "is a folder")]
    {
        assert!(refused(&shop, path, ErrorCode::UnreadableFile).contains(cause), "{path}");
    }
    let missing = shop.app.open_file(shop.root(), "absent.md").unwrap_err();
    assert_eq!(missing.message, "absent.md does not exist");
}

#[test]
fn journal_records_and_newer_protocols_are_read_only() {
    let shop = Shop::new();
    let record = ".saipen/recovery/settled/a/operation.json";
    shop.put(record, "{}");
    assert!(shop.app.open_file(shop.root(), record).unwrap().read_only.is_some());
    assert_eq!(shop.refusal(record, "{}", "[]").0, Code::ReadOnly);

    shop.project.set_state(&[("saipen_version", "9")]);
    let (code, message) = shop.refusal(BOARD, "card", "cash");
    assert!(code == Code::ReadOnly && message.contains("SAIPEN 9"), "{message}");
}
