use std::ffi::OsStr;
#[cfg(unix)]
use std::os::unix::ffi::OsStrExt;
#[cfg(unix)]
use std::os::unix::fs::symlink;

use muster_app::changes::{ChangeKind, Side, Staging};
use muster_tests::Process;
use walkdir::WalkDir;

use super::*;

fn lines(diff: &ChangeDiff) -> Vec<String> {
    let sign = |old: Option<u32>, new: Option<u32>| old.map_or('+', |_| new.map_or('-', |_| ' '));
    diff.hunks.iter().flatten().map(|it| format!("{}{}", sign(it.old, it.new), it.text)).collect()
}

fn paths(repository: &Repository) -> Vec<String> {
    repository.changes().files.into_iter().map(|file| file.path).collect()
}

#[test]
fn every_sort_of_change_is_listed_and_ignored_files_are_not() {
    use {ChangeKind::*, Staging::*};
    let repository = busy();
    repository.write(".git/info/exclude", "*.log\n");
    repository.write("build.log", "noise");
    let files = repository.changes().files;
    let listed: Vec<_> = files.iter().map(|it| (it.path.as_str(), it.kind, it.staging)).collect();
    assert_eq!(
        listed,
        [
            ("added", Added, Staged),
            ("both", Modified, Partly),
            ("edited", Modified, Unstaged),
            ("gone", Deleted, Unstaged),
            ("new", Renamed, Staged),
            ("removed", Deleted, Staged),
            ("staged", Modified, Staged),
            ("uncached", Deleted, Staged),
            ("undone", Modified, Partly),
            ("vanished", Added, Partly),
            ("fresh", Untracked, Unstaged),
        ]
    );
    assert_eq!(repository.file("new").renamed_from.as_deref(), Some("old"));
    assert_eq!(lines(&repository.diff("both")), ["-both", "+both again"]);
    assert_eq!(lines(&repository.diff("undone")), ["-undone", "+undone as staged"]);
    let from_index = files.iter().filter(|file| repository.diff(&file.path).is_from_index);
    assert_eq!(Vec::from_iter(from_index.map(|it| &it.path)), ["uncached", "undone", "vanished"]);
}

#[cfg(unix)]
#[test]
fn looking_runs_nothing_and_writes_nothing() {
    let repository = busy();
    let ran = repository.sandbox.path().join("ran");
    repository.hook("spy", &format!(": > {}", ran.display()));
    repository.write(".git/info/attributes", "* filter=spy diff=spy\n");
    for key in ["core.fsmonitor", "filter.spy.clean", "diff.spy.textconv", "diff.external"] {
        repository.git(&format!("config {key} .git/hooks/spy"));
    }
    let stamps = || {
        let entries = WalkDir::new(&repository.root).sort_by_file_name().into_iter().flatten();
        Vec::from_iter(
            entries.map(|it| (it.metadata().unwrap().modified().unwrap(), it.into_path())),
        )
    };
    let before = stamps();
    paths(&repository).iter().for_each(|path| drop(repository.diff(path)));
    assert_eq!(stamps(), before);
    assert!(!ran.exists());
}

#[cfg(unix)]
#[test]
fn what_is_not_plain_text_says_what_it_is() {
    let repository = Repository::with(&[("ends", "one\ntwo\n")]);
    repository.write("ends", "one\r\ntwo\r\nthree");
    repository.write("picture", b"\x89PNG\r\n\x1a\n\0\0\0\x01\x02\x03\x04\x05");
    repository.write("russian", b"\xcf\xf0\xe8\xe2\xe5\xf2, \xec\xe8\xf0\n");
    repository.write("minified", "x".repeat(2500));
    fs::File::create(repository.root.join("huge")).unwrap().set_len(1 << 33).unwrap();
    let outside = repository.sandbox.home().join("diary");
    fs::write(&outside, "private").unwrap();
    symlink(&outside, repository.root.join("link")).unwrap();

    let ends = repository.diff("ends");
    assert_eq!(lines(&ends), [" one", " two", "+three"]);
    assert!(matches!(ends.new, Side::Text { has_crlf: true, lacks_final_newline: true, .. }));
    assert_eq!(repository.diff("picture").new, Side::Binary { size: 16, is_executable: false });
    assert_eq!(lines(&repository.diff("russian")), ["+Привет, мир"]);
    assert_eq!(repository.diff("minified").hunks[0][0].cut, 500);
    assert_eq!(repository.diff("huge").new, Side::TooLarge { size: 1 << 33 });
    assert_eq!(lines(&repository.diff("link")), [format!("+{}", outside.display())]);
    assert_eq!(repository.app.change_diff(&repository.root, "../../home/diary", true), Ok(None));
}

#[cfg(unix)]
#[test]
fn odd_names_stay_apart_and_are_never_patterns() {
    let repository = Repository::with(&[]);
    let names: [&[u8]; 8] =
        [b"*", b"--all", b":(top)x", b"a\nb", b"a\\nb", b"caf\xe9", b"it's, \"q\" &", b"plain"];
    for name in names {
        fs::write(repository.root.join(OsStr::from_bytes(name)), name).unwrap();
    }
    let shown = ["*", "--all", ":(top)x", r"a\nb", r"a\\nb", r"caf\xe9", "it's, \"q\" &", "plain"];
    assert_eq!(paths(&repository), shown);
    repository.delete(&repository.tick(&shown[..7])).unwrap();
    assert_eq!(paths(&repository), ["plain"]);
    repository.undo().unwrap();
    repository.commit(&repository.tick(&shown[..7])).unwrap();
    assert_eq!(repository.status(), "?? plain\n");
}

#[test]
fn a_secret_is_masked_even_where_the_hunk_lacks_its_start() {
    let body = "MIIEvQIBADANBg\n".repeat(10);
    let key =
        |last| format!("-----BEGIN PRIVATE KEY-----\n{body}{last}\n-----END PRIVATE KEY-----\n");
    let repository = Repository::with(&[("key.pem", &key("AAAA")), (".env", "PASSWORD=hunter2\n")]);
    repository.write("key.pem", key("BBBB"));
    repository.write(".env", "PASSWORD=hunter2\nPORT=80\n");

    assert!(repository.file("key.pem").has_secret);
    assert!(
        lines(&repository.diff("key.pem")).iter().all(|it| &it[1..] == "[REDACTED:private_key]")
    );
    assert!(!repository.file(".env").has_secret, "that one is committed already");
    assert_eq!(lines(&repository.diff(".env")), [" PASSWORD=[REDACTED:password]", "+PORT=80"]);
    let revealed = repository.app.change_diff(&repository.root, ".env", true).unwrap().unwrap();
    assert_eq!(lines(&revealed)[0], " PASSWORD=hunter2");
}

#[test]
fn a_conflict_is_shown_and_holds_up_every_action() {
    let repository = Repository::with(&[("price", "1\n")]);
    for (start, price) in [("switch -c other", "2\n"), ("switch main", "3\n")] {
        repository.git(start);
        repository.write("price", price);
        repository.git("commit -am Price");
    }
    let mut merge = repository.sandbox.command("git");
    Process::start(merge.current_dir(&repository.root).args(["merge", "other"])).finish();
    repository.write("note", "note");

    let price = repository.file("price");
    assert_eq!((price.kind, price.can_commit), (ChangeKind::Conflicted, false));
    assert!(lines(&repository.diff("price")).contains(&"+>>>>>>> other".into()));
    assert_eq!(repository.changes().unfinished, Some("merge"));
    expect_refusal(repository.commit(&repository.tick(&["note"])), ErrorCode::Git, "merge");

    repository.git("merge --quit");
    expect_refusal(repository.revert(&repository.tick(&["price"])), ErrorCode::Git, "conflict");
    repository.commit(&repository.tick(&["note"])).unwrap();
    assert_eq!(repository.status(), "UU price\n");
}

#[test]
fn an_inner_repository_is_committed_by_its_commit_and_never_discarded() {
    let repository = Repository::with(&[]);
    let inner = repository.root.join("inner");
    repository.write("inner/file", "1");
    repository.sandbox.commit_all(&inner);
    assert!(!repository.file("inner/").can_commit);
    expect_refusal(repository.commit(&repository.tick_all()), ErrorCode::Git, "of its own");
    expect_refusal(repository.delete(&repository.tick_all()), ErrorCode::Git, "of its own");

    repository.git("add inner");
    repository.commit(&repository.tick_all()).unwrap();
    repository.write("inner/file", "2");
    assert!(!repository.file("inner").can_commit);
    repository.sandbox.commit_all(&inner);
    let commit = repository.git("-C inner rev-parse HEAD").trim().to_owned();
    assert_eq!(repository.diff("inner").new, Side::Repository { commit });
    expect_refusal(repository.revert(&repository.tick_all()), ErrorCode::Git, "of its own");
    repository.commit(&repository.tick_all()).unwrap();
    assert_eq!(repository.status(), "");
}

#[test]
fn files_outside_a_sparse_checkout_are_not_deletions() {
    let repository = Repository::with(&[("far/away", "1"), ("near", "1")]);
    repository.git("sparse-checkout set .saipen");
    repository.write("near", "2");
    assert_eq!(paths(&repository), ["near"]);
    repository.commit(&repository.tick_all()).unwrap();
    assert_eq!(repository.git("show --format= --name-status"), "M\tnear\n");
}

#[test]
fn no_repository_an_ignored_project_and_a_stranger_are_told_apart() {
    let repository = Repository::unborn("mono", "mono/shop");
    repository.write("../.gitignore", "shop/\n");
    assert!(repository.changes().is_ignored && paths(&repository).is_empty());
    fs::remove_dir_all(repository.root.join("../.git")).unwrap();
    assert_eq!(repository.app.changes(&repository.root), Ok(None));
    expect_refusal(
        repository.app.changes(&repository.sandbox.home()),
        ErrorCode::NoProject,
        "home",
    );
}

#[test]
fn a_flood_of_files_is_cut_short_and_counted() {
    let repository = Repository::with(&[("zebra", "1")]);
    repository.write("zebra", "2");
    (0..10_004).for_each(|number| repository.write(&format!("modules/{number}"), ""));
    let changes = repository.changes();
    assert_eq!((changes.files.len(), changes.unlisted), (10_000, 5));
    assert_eq!(changes.files[0].path, "zebra");
}
