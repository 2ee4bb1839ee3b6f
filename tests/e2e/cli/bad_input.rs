use std::fs;

use muster_tests::{Sandbox, Workspace};

use super::{column, listed};

#[test]
fn each_kind_of_bad_file_gives_one_finding_that_names_the_cause() {
    type Damage = fn(&Workspace, &str);
    let cases: &[(&str, Damage)] = &[
        ("does not exist", |project, file| fs::remove_file(project.file(file)).unwrap()),
        ("binary", |project, file| {
            project.write(file, (0..=255).cycle().take(9000).collect::<Vec<u8>>())
        }),
        ("65.0 MiB", |project, file| {
            fs::File::create(project.file(file)).unwrap().set_len(65 << 20).unwrap()
        }),
        ("not a file", |project, file| {
            fs::remove_file(project.file(file)).unwrap();
            fs::create_dir(project.file(file)).unwrap();
        }),
        #[cfg(unix)]
        ("symbolic links", |project, file| {
            fs::remove_file(project.file(file)).unwrap();
            std::os::unix::fs::symlink(file, project.file(file)).unwrap();
        }),
    ];
    let sandbox = Sandbox::new();
    for file in ["STATE.md", "BOARD.md", "LOG.md"] {
        for (number, (cause, damage)) in cases.iter().enumerate() {
            let project = sandbox.workspace(&format!("{file}-{number}"));
            damage(&project, file);
            let checked =
                sandbox.muster(&["check", project.root_str(), "--json"]).expect_code(1).json();
            let messages = column(&checked["findings"], "message");
            assert!(
                messages.len() == 1 && messages[0].contains(cause),
                "{file}, {cause}: {messages:?}"
            );
        }
    }
    sandbox.workspace("well");
    let verdicts = column(&listed(&sandbox), "verdict");
    assert_eq!(verdicts, [vec!["fail"; 3 * cases.len()], vec!["ok"]].concat());
}

#[test]
fn a_file_within_the_size_limit_cannot_swell_a_row_or_its_findings() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let check = || sandbox.muster(&["check", shop.root_str(), "--json"]).expect_code(1);
    let long = "7".repeat(100_000);
    shop.set_state(&[("next_action", &format!("WAIT: {long}"))]);
    shop.replace(
        "BOARD.md",
        "T-2 Take card payments | needs: T-1",
        &format!("T-{long} a | needs: T-8"),
    );
    let checked = check();
    assert!(checked.stdout.len() < long.len(), "{} bytes", checked.stdout.len());
    assert!(checked.json()["next_action"].as_str().unwrap().ends_with("777…"));
    assert!(checked.stdout.contains("board.needs-dangling"));

    shop.write("BOARD.md", "- [\n".repeat(2_000_001));
    assert!(check().stdout.contains("BOARD.md has more than 2,000,000 lines and fields"));
}

#[test]
fn a_half_written_state_shows_what_it_has() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.write("STATE.md", "---\nphase: BUILD\ntask: T-1\nnext_act");
    let checked = sandbox.muster(&["check", shop.root_str(), "--json"]).expect_code(1).json();
    assert_eq!((checked["phase"].as_str(), checked["next_action"].as_str()), (Some("BUILD"), None));
    assert_eq!(column(&checked["findings"], "rule"), ["state.frontmatter"]);
}

#[cfg(unix)]
#[test]
fn what_may_not_be_read_is_named_and_hides_nothing_else() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = Sandbox::new();
    let [file, folder, _, _] =
        ["file", "folder", "private/inside", "well"].map(|name| sandbox.workspace(name));
    let forbidden = [file.file("BOARD.md"), folder.file(""), sandbox.scan_root().join("private")];
    let set_mode = |mode| {
        forbidden
            .iter()
            .for_each(|path| fs::set_permissions(path, PermissionsExt::from_mode(mode)).unwrap())
    };
    set_mode(0o000);

    let list = sandbox.muster_unprivileged(&["list", "--json"]).expect_success();
    let checks =
        [file, folder].map(|project| sandbox.muster_unprivileged(&["check", project.root_str()]));
    set_mode(0o700);

    assert_eq!(column(&list.json(), "verdict"), ["fail", "fail", "ok"]);
    assert!(list.stderr.contains("private: cannot be read: Permission denied"), "{}", list.stderr);
    assert!(checks.iter().all(|check| check.stdout.contains("Permission denied")));
}

#[test]
fn looking_at_a_project_writes_nothing_to_it() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    sandbox.commit_all(shop.root());
    // The same bytes with a new time would tempt git to refresh its index.
    shop.write("STATE.md", shop.read("STATE.md"));
    let stamps = || -> Vec<_> {
        let entries =
            walkdir::WalkDir::new(shop.root()).sort_by_file_name().into_iter().map(Result::unwrap);
        entries
            .map(|entry| (entry.metadata().unwrap().modified().unwrap(), entry.into_path()))
            .collect()
    };
    let before = stamps();
    for arguments in
        [&["list"][..], &["check", shop.root_str()], &["search", "basket"], &["inbox"], &["doctor"]]
    {
        sandbox.muster(arguments).expect_success();
    }
    assert_eq!(stamps(), before);
}
