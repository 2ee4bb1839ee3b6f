//! Every way in which a worker's file and the user's can differ.

use super::*;

const LARGE: usize = 5 << 20;

/// A file's name, and what it holds at first, for the user, for the worker, and after the merge.
type Case = (&'static str, Option<Vec<u8>>, Option<Vec<u8>>, Option<Vec<u8>>, Option<Vec<u8>>);

fn holding(text: impl AsRef<[u8]>) -> Option<Vec<u8>> {
    Some(text.as_ref().to_vec())
}

fn put(folder: &Path, name: &str, bytes: &Option<Vec<u8>>) {
    let file = folder.join(name);
    match bytes {
        Some(bytes) => fs::create_dir_all(file.parent().unwrap())
            .and_then(|()| fs::write(file, bytes))
            .unwrap(),
        None => drop(fs::remove_file(file)),
    }
}

#[test]
fn a_file_is_merged_whole_or_left_alone() {
    let menu = |changes: &[(&str, &str)], ending: &str| {
        let changed =
            changes.iter().fold(MENU.to_owned(), |menu, (old, new)| menu.replace(old, new));
        holding(changed.replace('\n', ending))
    };
    let (stew, pie, broth) = (("soup", "stew"), ("cake", "pie"), ("soup", "broth"));
    let apart = |name, end| {
        (name, menu(&[], end), menu(&[stew], end), menu(&[pie], end), menu(&[stew, pie], end))
    };
    let (old, mine, theirs) = (holding("old\n"), holding("mine\n"), holding("theirs\n"));
    let large = |byte: u8| Some(vec![byte; LARGE]);
    let clean: [Case; 9] = [
        apart("apart.txt", "\n"),
        apart("windows.txt", "\r\n"),
        ("same.txt", old.clone(), mine.clone(), mine.clone(), mine.clone()),
        ("only mine.txt", old.clone(), mine.clone(), old.clone(), mine.clone()),
        ("gone/deleted.txt", old.clone(), old.clone(), None, None),
        ("deep/né.txt", None, None, theirs.clone(), theirs.clone()),
        ("emptied.txt", old.clone(), old.clone(), holding(""), holding("")),
        ("picture.bin", holding(b"\0a"), holding(b"\0a"), holding(b"\0\xff"), holding(b"\0\xff")),
        ("large.bin", large(1), large(1), large(2), large(2)),
    ];
    let kept = |name, old: &Option<_>, mine: &Option<_>, theirs: &Option<_>| -> Case {
        (name, old.clone(), mine.clone(), theirs.clone(), mine.clone())
    };
    let conflicting = [
        kept("added.txt", &None, &mine, &theirs),
        kept("binary.bin", &menu(&[], "\0\n"), &menu(&[stew], "\0\n"), &menu(&[pie], "\0\n")),
        kept("i deleted.txt", &old, &None, &theirs),
        kept("line.txt", &menu(&[], "\n"), &menu(&[stew], "\n"), &menu(&[broth], "\n")),
        kept("they deleted.txt", &old, &mine, &None),
    ];
    let all = || clean.iter().chain(&conflicting);
    let (desk, work) =
        with_kept_work(|desk| all().for_each(|case| put(desk.project.root(), case.0, &case.1)));
    let (id, root, folder) = (id_of(&work), desk.project.root(), folder_of(&work));
    for (name, _, mine, theirs, _) in all() {
        put(root, name, mine);
        put(&folder, name, theirs);
    }
    let conflicts = json!(conflicting.iter().map(|case| case.0).collect::<Vec<_>>());

    let refused = desk.worktrees(&["merge", id, "--json"]).expect_code(1).json();
    assert_eq!((&refused["conflicts"], &refused["files"]), (&conflicts, &json!([])));
    all().for_each(|case| assert!(fs::read(root.join(case.0)).ok() == case.2, "{}", case.0));

    let merged =
        desk.worktrees(&["merge", id, "--skip-conflicts", "--json"]).expect_success().json();
    all().for_each(|case| assert!(fs::read(root.join(case.0)).ok() == case.4, "{}", case.0));
    assert!(!desk.path("gone").exists());
    assert_eq!(each(&merged["kept"]["files"], "path"), conflicts);

    // The user gives way, and has meanwhile undone a part of what was merged.
    conflicting.iter().for_each(|case| put(root, case.0, &case.1));
    desk.write("apart.txt", MENU);
    desk.worktrees(&["merge", id]).expect_success();
    conflicting.iter().for_each(|case| assert_eq!(fs::read(root.join(case.0)).ok(), case.3));
    assert_eq!(desk.read("apart.txt"), MENU);
    assert!(desk.kept().is_empty());
}

#[cfg(unix)]
#[test]
fn modes_links_and_folders_merge_and_what_is_ignored_is_kept() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let set_mode =
        |file: PathBuf, mode| fs::set_permissions(file, PermissionsExt::from_mode(mode)).unwrap();
    let (desk, work) = with_kept_work(|desk| {
        ["private.txt", "run.sh", "was-file", "was-folder/a.txt"]
            .iter()
            .for_each(|name| desk.write(name, "old\n"));
        set_mode(desk.path("private.txt"), 0o600);
        set_mode(desk.path("run.sh"), 0o640);
        symlink("menu.txt", desk.path("link")).unwrap();
    });
    let (id, folder, new) = (id_of(&work), folder_of(&work), holding("new\n"));
    fs::remove_dir_all(folder.join("was-folder")).unwrap();
    ["was-file", "link"].iter().for_each(|name| put(&folder, name, &None));
    symlink("sign.txt", folder.join("link")).unwrap();
    set_mode(folder.join("run.sh"), 0o755);
    for name in [
        "private.txt",
        "was-file/a.txt",
        "was-folder",
        "out/a.txt",
        "trace.log",
        "node_modules/a.js",
    ] {
        put(&folder, name, &new);
    }
    let outside = desk.sandbox.path().join("outside");
    fs::create_dir(&outside).and_then(|()| symlink(&outside, desk.path("out"))).unwrap();

    let merged =
        desk.worktrees(&["merge", id, "--skip-conflicts", "--json"]).expect_success().json();
    assert_eq!(
        (&merged["conflicts"], &merged["kept"]["leftovers"]),
        (&json!(["out/a.txt"]), &json!(["trace.log"]))
    );
    assert_eq!(fs::read_dir(outside).unwrap().count(), 0);
    assert_eq!(
        ["private.txt", "was-file/a.txt", "was-folder"].map(|name| desk.read(name)),
        ["new\n"; 3]
    );
    let mode = |name| desk.path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("private.txt"), mode("run.sh")], [0o600, 0o750]);
    assert_eq!(fs::read_link(desk.path("link")).unwrap(), Path::new("sign.txt"));
    assert_eq!(desk.read("menu.txt"), MENU);
}

#[test]
fn a_diff_masks_secrets_until_asked() {
    let (desk, work) = with_kept_work(|_| ());
    let token = format!("ghp_{}", "aB3dE6gH9".repeat(4));
    put(&folder_of(&work), "sign.txt", &holding(&token));
    assert_mentions(&desk.worktrees(&["show", id_of(&work)]).stdout, &["+[REDACTED:"]);
    assert_mentions(&desk.worktrees(&["show", id_of(&work), "--reveal"]).stdout, &[&token]);
}
