use serde_json::json;

use crate::{Project, assert_has};

#[test]
fn glob_finds_files_and_skips_dot_folders_unless_named() {
    let project = Project::new();
    for path in ["a.rs", "src/b.rs", "src/deep/c.rs", "src/d.md", ".hidden/e.rs", "dir.rs/f.txt"] {
        project.write(path, "");
    }
    let glob = |pattern: &str| project.ok("glob", json!({"pattern": pattern}));
    assert_eq!(glob("*.rs"), "a.rs\n");
    assert_eq!(glob("**/*.rs"), "a.rs\nsrc/b.rs\nsrc/deep/c.rs\n");
    assert_eq!(glob("./src/*.{rs,md}"), "src/b.rs\nsrc/d.md\n");
    assert_eq!(glob("*/*/c.rs"), "src/deep/c.rs\n");
    assert_eq!(glob(project.path("src/b.rs").to_str().unwrap()), "src/b.rs\n");
    assert_eq!([glob(".hidden/*"), glob("**/.hidden/*")], [".hidden/e.rs\n"; 2]);
    assert_eq!(glob("none/*"), "No files match.\n");
    assert_eq!(project.ok("glob", json!({"pattern": "*.rs", "base_dir": "src"})), "src/b.rs\n");
    project.refuses("glob", json!({"pattern": "a["}), "Invalid pattern");
    project.refuses("glob", json!({"pattern": "*", "base_dir": "none"}), "does not exist");
}

#[test]
fn glob_stops_at_a_thousand_and_says_so() {
    let project = Project::new();
    (0..1000).for_each(|number| project.write(&format!("{number:04}"), ""));
    assert!(project.ok("glob", json!({"pattern": "*"})).ends_with("0999\n"));
    project.write("1000", "");
    assert_has(&project.ok("glob", json!({"pattern": "*"})), &["0999\n[Only the first 1000"]);
}

#[test]
fn grep_shows_matches_with_their_context() {
    let project = Project::new();
    project.write("a.txt", "1\n2\n3\nNeedle\n5\n6\n7\n8\n9\nneedle\n");
    project.write("src/b.rs", "a needle\r\n");
    assert_eq!(
        project.ok("grep", json!({"pattern": "needle$"})),
        "a.txt-2-2\na.txt-3-3\na.txt:4:Needle\na.txt-5-5\na.txt-6-6\n--\n\
         a.txt-8-8\na.txt-9-9\na.txt:10:needle\n--\nsrc/b.rs:1:a needle\n"
    );
    let grep = |field: &str, value| {
        project.ok("grep", json!({"pattern": "Ne+dle", "context_lines": 0, field: value}))
    };
    assert_eq!(grep("case_sensitive", json!(true)), "a.txt:4:Needle\n");
    assert_eq!(grep("file_pattern", json!("*.rs")), "src/b.rs:1:a needle\n");
    assert_eq!(grep("path", json!("src/b.rs")), "src/b.rs:1:a needle\n");
    assert_eq!(
        grep("max_matches", json!(1)),
        "a.txt:4:Needle\n[Stopped after 1 matches. Narrow the search.]\n"
    );
    assert!(grep("max_matches", json!(3)).ends_with("a needle\n"));
    project.refuses("grep", json!({"pattern": "("}), "Invalid regular expression");
    project.refuses("grep", json!({"pattern": "a", "path": "none"}), "does not exist");
}

#[test]
fn grep_skips_binary_and_ignored_files() {
    let project = Project::new();
    project.write(".gitignore", "*.log\n/target/\n");
    project.write("src/.gitignore", "!kept.log\n");
    project.write(".git/info/exclude", "mine\n");
    for path in [".git/config", "target/a", "src/a.log", "src/kept.log", "src/target/b", "mine"] {
        project.write(path, "hit\n");
    }
    project.write("binary", "hit\n\0");
    project.write("wide", b"\xFF\xFEh\0i\0t\0");
    let grep =
        |path| project.ok("grep", json!({"pattern": "hit", "path": path, "context_lines": 0}));
    assert_eq!(grep("."), "src/kept.log:1:hit\nsrc/target/b:1:hit\nwide:1:hit\n");
    assert_eq!(grep("src"), "src/kept.log:1:hit\nsrc/target/b:1:hit\n");
    assert_eq!(grep("target"), "target/a:1:hit\n");
}

#[test]
fn a_pattern_never_becomes_an_option_and_a_long_line_is_cut() {
    let project = Project::new();
    project.write("a", format!("--pre=sh {}\n", "x".repeat(5000)));
    let found = project.ok("grep", json!({"pattern": "--pre=sh"}));
    assert_eq!(found, format!("a:1:--pre=sh {} [line cut]\n", "x".repeat(991)));
}
