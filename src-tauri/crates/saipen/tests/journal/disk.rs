//! Disks that refuse a write. Each test runs itself again under a limit that the system enforces.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;
use std::time::Duration;

use muster_saipen::journal::{Journal, Ownership, Step, receipt_ids};
use muster_saipen::write::Code;

use crate::support::*;

fn run_again(project: &Project, wrapper: &[&str]) {
    assert!(succeeded(project.child(wrapper).output().unwrap()).contains("1 passed"));
}

#[test]
fn a_last_target_over_the_size_limit_leaves_the_first_ones_alone() {
    let Some(project) = Project::given_by_parent() else {
        return run_again(
            &Project::new(),
            &["sh", "-c", "trap '' XFSZ; ulimit -f 16; exec \"$@\"", "sh"],
        );
    };
    let before = project.files();
    let large = "x".repeat(100_000);
    let save = project.save(&[(LOG, Some("small")), ("new/folder/large.md", Some(&large))]);
    refused(project.lock().commit(&save), Code::Io, "new/folder/large.md");
    assert_eq!((project.files(), project.has("new")), (before, false));
    project.lock().commit(&project.add()).unwrap();
}

#[test]
fn a_read_only_folder_is_found_before_any_target_is_touched() {
    let Some(project) = Project::given_by_parent() else {
        let project = Project::new();
        let is_root = project.root.metadata().unwrap().uid() == 0;
        // Root ignores a folder's mode unless it gives that power up.
        let wrapper = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"];
        return run_again(&project, if is_root { &wrapper } else { &[] });
    };
    project.write("docs/a.md", "old");
    project.lock().commit(&project.add()).unwrap();
    let before = project.files();
    for folder in ["docs", ".saipen", ".saipen/recovery", OPS] {
        let set_mode = |mode| {
            fs::set_permissions(project.root.join(folder), PermissionsExt::from_mode(mode)).unwrap()
        };
        for last in [Some("new"), None] {
            set_mode(0o555);
            let result = project.lock().commit(&project.save(&[
                ("first.md", Some("new")),
                (LOG, Some("new")),
                ("docs/a.md", last),
            ]));
            set_mode(0o755);
            refused(result, Code::Io, "permission is denied");
            assert_eq!((&project.files(), receipt_ids(&project.root).len()), (&before, 1));
        }
    }
}

#[test]
#[ignore = "needs `unshare -rm`"]
fn a_disk_that_fills_at_any_point_gives_a_whole_write_or_none() {
    let Some(project) = Project::given_by_parent() else {
        let wrapper = ["unshare", "-rm", "sh", "-c", "exec \"$@\" --ignored", "sh"];
        return run_again(&Project::empty(), &wrapper);
    };
    let root = project.root.clone();
    let mount = |options| {
        succeeded(
            Command::new("mount")
                .args(["-t", "tmpfs", "-o", options, "tmpfs"])
                .arg(&root)
                .output()
                .unwrap(),
        )
    };
    mount("size=256k");
    let (project, filler) = (project.filled(), root.join("filler"));
    let fill = move |spare: u64| {
        fs::write(&filler, vec![b' '; 1 << 20]).unwrap_err();
        let file = fs::File::options().write(true).open(&filler).unwrap();
        file.set_len(file.metadata().unwrap().len() - spare * 4096).unwrap();
    };

    let pages_needed = (0..30).position(|spare| {
        fill(spare);
        let before = project.files();
        let Err(refusal) = project.lock().commit(&project.add()) else { return true };
        refused(Err::<(), _>(refusal), Code::Io, "the disk is full");
        assert_eq!((project.files(), receipt_ids(&project.root).len()), (before, 0));
        false
    });
    assert!(pages_needed > Some(6));

    fill(30);
    let fill_again = fill.clone();
    let journal = project.lock().with_hook(move |step| {
        if step != Step::Drafted {
            fill_again(0);
        }
    });
    journal.commit(&project.add()).unwrap();
    drop(journal);

    fill(30);
    project.crash_at(Step::Applied(0), &project.add());
    let journal = project.lock();
    fill(0);
    refused(journal.recover(Ownership::Any), Code::Io, "the disk is full");
    fill(30);
    assert_eq!(journal.recover(Ownership::Any).unwrap().changed_files, [BOARD, STATE]);
    drop(journal);

    mount("remount,ro");
    refused(Journal::lock(&root, Duration::ZERO).map(drop), Code::Io, "read-only disk");
}
