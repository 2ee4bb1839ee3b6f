use std::fs;

use serde_json::json;

use crate::place::{PROJECT, Place, utf16};

fn text(place: &Place) -> String {
    place.config().instructions(&place.host, &mut Vec::new())
}

fn headings(place: &Place) -> Vec<String> {
    text(place).lines().filter_map(|line| line.strip_prefix("## ")).map(str::to_owned).collect()
}

/// Each file holds its own name.
fn with_files(names: &[&str]) -> Place {
    let place = Place::new();
    for name in names {
        place.write(name, name);
    }
    place
}

#[test]
fn files_are_joined_outermost_first() {
    assert_eq!(text(&Place::new()), "");
    let mut place = with_files(&[
        "CLAUDE.md",
        "home/.claude/CLAUDE.md",
        "shop/AGENTS.md",
        "shop/api/a/deep/CLAUDE.md",
        "shop/api/z/AGENTS.md",
        "shop/api/.drover.md",
        "shop/api/CLAUDE.md",
        "shop/web/CLAUDE.md",
    ]);
    place.host.root = place.path("shop/api");
    let expected = [
        "~/.claude/CLAUDE.md",
        "../AGENTS.md",
        "CLAUDE.md",
        ".drover.md",
        "z/AGENTS.md",
        "a/deep/CLAUDE.md",
    ];
    assert_eq!(headings(&place), expected);
}

#[test]
fn any_encoding_reads_the_same() {
    let place = Place::new();
    assert_eq!(
        text(place.write("shop/CLAUDE.md", utf16("Süß\nkurz\n"))),
        "## CLAUDE.md\n\nSüß\nkurz"
    );
}

#[test]
fn ignored_and_foreign_folders_are_not_searched() {
    let place = with_files(&[
        "shop/CLAUDE.local.md",
        "shop/.cache/CLAUDE.md",
        "shop/node_modules/left-pad/CLAUDE.md",
        "shop/web/out/CLAUDE.md",
        "shop/web/src/CLAUDE.md",
        "shop/examples/one/AGENTS.md",
    ]);
    place.write("shop/.gitignore", "out/\nCLAUDE.local.md\n");
    place.json(PROJECT, json!({"projectMarkdownIgnoreGlobs": ["examples/**"]}));
    assert_eq!(headings(&place), ["CLAUDE.local.md", "web/src/CLAUDE.md"]);
}

#[cfg(unix)]
#[test]
fn a_link_counts_once_and_never_leads_out_of_the_project() {
    let place =
        with_files(&["shop/AGENTS.md", "home/secret", "home/notes/CLAUDE.md", "shop/.git/config"]);
    place.link("shop/CLAUDE.md", "shop/AGENTS.md").link("shop/.drover.md", "home/secret");
    place.link("shop/notes", "home/notes").link("shop/.claude", "home/notes");
    place.link("shop/a/CLAUDE.md", "shop/.git/config").link("shop/a/AGENTS.md", "shop/a/AGENTS.md");
    assert_eq!(text(&place), "## CLAUDE.md\n\nshop/AGENTS.md");
    place.link("home/.claude/CLAUDE.md", "home/notes/CLAUDE.md");
    assert_eq!(headings(&place), ["~/.claude/CLAUDE.md", "CLAUDE.md"]);
}

#[test]
fn caps_are_marked_and_never_cost_the_user_their_own_file() {
    let mut place = with_files(&["home/.claude/CLAUDE.md", "shop/a/CLAUDE.md"]);
    place.write("shop/CLAUDE.md", "ééééé").json(PROJECT, json!({"projectMarkdownMaxBytes": 5}));
    let expected = "## ~/.claude/CLAUDE.md\n\nhome/.claude/CLAUDE.md\n\n## CLAUDE.md\n\néé\n\n\
        [Truncated: 4 of 10 bytes are shown.]\n\n[Truncated: 1 more left out for size, such as a/CLAUDE.md]";
    assert_eq!(text(&place), expected);
    assert_eq!(headings(place.set("MUSTER_MAX_PROJECT_MARKDOWN_BYTES", "0")).len(), 3);
    assert_eq!(headings(place.set("MUSTER_PROJECT_MARKDOWN_MAX_FILES", "1")).len(), 2);
}

#[test]
fn a_huge_tree_is_searched_near_the_top_and_the_cut_is_marked() {
    let place = with_files(&["shop/z/CLAUDE.md", "shop/a/999/deep/CLAUDE.md"]);
    for number in 0..1100 {
        fs::create_dir_all(place.path(&format!("shop/a/{number}"))).unwrap();
    }
    assert_eq!(headings(&place), ["z/CLAUDE.md"]);
    assert!(text(&place).contains("too large to search whole"));
}
