//! The fingerprint of a source tree, as a series of changes takes it through each kind of record.

use std::fs;

use muster_saipen::collect::{Charter, Source};

use crate::support::*;

/// Each step, and whether it changes the source.
type Step = (fn(&Project), bool);

fn remove(project: &Project, path: &str) {
    fs::remove_file(project.root.join(path)).unwrap();
}

fn stage(project: &Project, path: &str, text: &str) {
    project.write(path, text);
    project.git(&format!("add {path}"));
}

#[cfg(unix)]
fn link(project: &Project, path: &str) {
    std::os::unix::fs::symlink("nowhere", project.root.join(path)).unwrap();
}

#[cfg(unix)]
fn make_executable(project: &Project, path: &str) {
    fs::set_permissions(
        project.root.join(path),
        std::os::unix::fs::PermissionsExt::from_mode(0o755),
    )
    .unwrap();
}

#[rustfmt::skip]
const STEPS: &[Step] = &[
    (|p| ["a", "a.b", "b", "c", "d", "e", "f", "g", "h", "dir/a", "dir-a", "я"].iter().for_each(|name| p.write(name, name)), true),
    (|p| p.write("dir/.saipen/LOG.md", "nested"), true),
    (|p| p.write("dir/node_modules/x.log", "cache"), false),
    (|p| p.write(".saipen/kitchen/note.md", "ours"), false),
    (|p| p.write("dir/__pycache__", "a file by that name"), true),
    #[cfg(unix)]
    (|p| { link(p, "link"); make_executable(p, "h") }, true),
    (|p| { p.write(".gitignore", "*.log\n"); p.git("init -q"); p.git("add ."); p.git("commit -qm first"); }, true),
    (|p| { p.write("a", "a"); p.write("ignored.log", "x"); p.edit(LOG, "planned", "other") }, false),
    (|p| p.write("a", "edited\r\n"), true),
    (|p| p.write("new/deep/file", "untracked"), true),
    (|p| remove(p, "b"), true),
    (|p| stage(p, "c", "staged"), true),
    (|p| p.write("c", "and edited again"), true),
    (|p| { stage(p, "d", "staged"); p.write("d", "d") }, false),
    (|p| { stage(p, "added", "staged"); remove(p, "added") }, false),
    (|p| stage(p, "kept", "staged"), true),
    (|p| { p.git("mv dir-a moved"); }, true),
    (|p| { p.git("rm -q --cached e"); }, true),
    (|p| { p.write("intended", "text"); p.git("add -N intended"); }, true),
    (|p| { remove(p, "a.b"); p.write("a.b/inside", "now a folder") }, true),
    #[cfg(unix)]
    (|p| make_executable(p, "f"), true),
    #[cfg(unix)]
    (|p| { remove(p, "g"); link(p, "g"); link(p, "new-link") }, true),
    (|p| { p.git("add -A"); p.git("commit -qm second"); }, true),
    (|p| { p.write(".gitattributes", "d text eol=crlf\n"); stage(p, "d", "line\n"); p.git("commit -qm third"); }, true),
    (|p| { remove(p, "d"); p.git("checkout -q d"); p.write("d", "line\r\n") }, false),
    (|p| { p.write("module/a", "a"); p.git("init -q module"); p.git("-C module add a"); p.git("-C module commit -qm inner"); p.git("add -A"); p.git("commit -qm fourth"); }, true),
];

#[test]
fn only_a_change_to_the_source_changes_the_fingerprint() {
    let project = Project::new();
    let mut last = Source::read(&project.root).unwrap();
    for (index, (step, changes)) in STEPS.iter().enumerate() {
        step(&project);
        let source = Source::read(&project.root).unwrap();
        assert_eq!(source != last, *changes, "step {index}");
        last = source;
    }
    let clean = "git-delta-v1:c66baf69a8306f3b95dfc7badb5f72b088f8de8408e933efadc4d149721a1195";
    assert_eq!(
        (last.head.as_str(), last.fingerprint.as_str()),
        (project.git("rev-parse HEAD").trim(), clean)
    );
    assert_eq!(Source::read(&project.root.join("dir")).unwrap().head, "no-git");
    project.write("module/a", "edited");
    assert_eq!(Source::read(&project.root).unwrap_err(), "module: the submodule has changed");
}

#[test]
fn a_repository_in_no_settled_state_has_no_fingerprint() {
    let project = Project::new();
    let cause = || Source::read(&project.root).unwrap_err();
    project.git("init -q");
    assert!(cause().contains("no commit"));
    for text in ["base", "stashed"] {
        stage(&project, "a", text);
        project.git(if text == "base" { "commit -qm base" } else { "stash -q" });
    }
    stage(&project, "a", "committed");
    project.git("commit -qm other");
    project.git("read-tree -m HEAD~1 HEAD stash");
    assert_eq!(cause(), "a: its merge is not finished");
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_fingerprint_is_ours_at_every_step() {
    let project = Project::new();
    let script = "import freshness\nfound = freshness.compute_source_identity('.')\nprint(found.source_head, found.source_tree_fingerprint)";
    for (index, (step, _)) in STEPS.iter().enumerate() {
        step(&project);
        // Ours first, since the engine's `git diff` refreshes the index.
        let Source { head, fingerprint } = Source::read(&project.root).unwrap();
        assert_eq!(
            format!("{head} {fingerprint}"),
            succeeded(project.python(script).output().unwrap()).trim(),
            "step {index}"
        );
    }
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_role_revisions_are_ours() {
    let project = Project::new();
    let text = "# Rôle\r\nrole_revision: prose\r\n```yaml\r\ncollect_policy: automatic\r\nrole_revision: \"x\"\r\n```\r\nEnd";
    for (file, function) in [("PROTOCOL", "generic_role"), ("scout", "role")] {
        let path = format!(".saipen/extensions/subs/{file}.md");
        project.write(&path, text);
        let script =
            format!("import freshness\nprint(freshness.compute_{function}_revision('{path}'))");
        let theirs = succeeded(project.python(&script).output().unwrap());
        assert_eq!(Charter::read(&project.root, "scout").unwrap().revision, theirs.trim());
    }
}
