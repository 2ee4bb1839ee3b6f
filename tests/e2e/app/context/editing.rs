use std::fs;

use muster_app::context::Layer;
use muster_app::files::{FileEdit, SaveResult};
use muster_app::{App, ErrorCode};
use muster_tests::Sandbox;

use super::put;
use crate::app::Running;

/// Opens a file of a pack, and types `text` over all of it.
fn edit(app: &App, path: &str, text: &str) -> FileEdit {
    let opened = app.open_file(&app.context_user_folder(), path).unwrap();
    FileEdit { version: opened.version, base: opened.text, text: text.into() }
}

fn save(app: &App, path: &str, edit: &FileEdit) -> SaveResult {
    app.save_file(&app.context_user_folder(), path, edit, false).unwrap()
}

#[test]
fn a_bad_or_taken_id_is_refused_by_cause_and_any_name_survives() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let name = "Rules: \"ours\" # größte";
    assert_eq!(app.create_pack("123", name).unwrap(), "packs/123");

    for (id, cause) in [
        ("", "needs an id"),
        ("../up", "cannot hold '.'"),
        ("two words", "cannot hold ' '"),
        (&"x".repeat(65), "64 characters"),
        ("123", "already has the id 123"),
        ("saipen", "To override it, copy it"),
    ] {
        let error = app.create_pack(id, "").unwrap_err();
        assert_eq!(error.code, ErrorCode::InvalidPack);
        assert!(error.message.contains(cause), "{error}");
    }

    let own: Vec<_> = app.pack_shelf().packs.into_iter().filter(|it| it.is_own).collect();
    assert_eq!(
        own.iter().map(|it| (&*it.name, it.problems.len())).collect::<Vec<_>>(),
        [(name, 0)]
    );
    assert_eq!(fs::read_dir(app.context_user_folder().join("packs")).unwrap().count(), 1);
}

#[test]
fn yaml_that_would_not_load_is_not_saved_and_a_broken_pack_can_be_mended() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let (path, broken) = ("packs/team/pack.yaml", "\u{feff}id: team\r\nweight: heavy\r\n");
    let file = app.context_user_folder().join(path);
    put(&file, broken);
    app.create_pack("other", "Other").unwrap();
    let team = || app.pack_shelf().packs.into_iter().find(|it| it.key == "packs/team").unwrap();
    assert!(team().info.is_none() && team().problems[0].message.contains("weight"));

    for (text, cause) in [
        ("id: team\nname: [open\n", "line 2"),
        ("id: team\nweight: light\n", "weight"),
        ("id: other\n", "Other already has the id"),
        ("id: a/b\n", "cannot hold '/'"),
    ] {
        let result = save(&app, path, &edit(&app, path, text));
        let SaveResult::Refused { message, .. } = result else { panic!("{text}: {result:?}") };
        assert!(message.contains(cause), "{message}");
        assert_eq!(fs::read_to_string(&file).unwrap(), broken);
    }

    save(&app, path, &edit(&app, path, "id: team\nweight: 5\n"));
    assert_eq!(fs::read_to_string(&file).unwrap(), broken.replace("heavy", "5"));
    assert_eq!((team().info.unwrap().weight, team().problems), (5, vec![]));
}

#[test]
fn an_outside_edit_is_never_overwritten_and_unsaved_text_outlives_its_folder() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let (root, path) = (app.context_user_folder(), "packs/team/context.md");
    app.create_pack("team", "Team").unwrap();
    let mine = edit(&app, path, "Mine\n");
    app.keep_edit(&root, path, Some(&mine)).unwrap();
    put(&root.join(path), "Theirs\n");

    assert!(matches!(save(&app, path, &mine), SaveResult::Conflict(_)));
    assert!(app.add_pack_file(path).is_err());
    assert_eq!(fs::read_to_string(root.join(path)).unwrap(), "Theirs\n");

    fs::remove_dir_all(root.join("packs/team")).unwrap();
    assert_eq!(app.pack_shelf().packs.last().unwrap().files, ["context.md"]);
    save(&app, path, &FileEdit { version: String::new(), ..mine });
    assert_eq!(fs::read_to_string(root.join(path)).unwrap(), "Mine\n");
}

#[test]
fn a_copy_overrides_the_built_in_pack_until_it_is_deleted() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let (root, path) = (app.context_user_folder(), "packs/saipen/context.md");
    let layers =
        || Vec::from_iter(app.pack_shelf().packs.into_iter().map(|it| it.info.unwrap().layer));
    let built_in = app.pack_texts("saipen").unwrap();

    let folder = app.copy_pack("saipen").unwrap();
    assert_eq!((layers(), app.pack_texts("saipen").unwrap()), (vec![Layer::User], built_in));
    save(&app, path, &edit(&app, path, "Saved\n"));
    app.keep_edit(&root, path, Some(&edit(&app, path, "Unsaved\n"))).unwrap();
    assert!(app.copy_pack("saipen").unwrap_err().message.contains("already exists"));

    app.delete_pack(&folder).unwrap();
    assert_eq!((layers(), app.unsaved_files()), (vec![Layer::BuiltIn], vec![]));
    let versions = app.discarded_versions(&root, path).into_iter();
    let texts: Vec<_> =
        versions.map(|it| app.discarded_text(&root, path, &it.id).unwrap()).collect();
    assert_eq!(texts, ["Unsaved\n", "Saved\n"]);
}

#[test]
fn nothing_but_a_pack_is_opened_or_deleted() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let root = app.context_user_folder();
    app.create_pack("team", "Team").unwrap();

    for path in ["../config.json", "packs/../x.md", "packs/team/../../x.md", "packs/team/run.sh"] {
        assert_eq!(app.open_file(&root, path).unwrap_err().code, ErrorCode::FileRefused, "{path}");
    }
    for folder in ["", "packs", "packs/", "packs/..", "..", "saipen"] {
        assert_eq!(app.delete_pack(folder).unwrap_err().code, ErrorCode::InvalidPack, "{folder}");
    }
    put(&root.join("packs/team/drafts/next.md"), "Mine\n");
    assert!(app.delete_pack("packs/team").unwrap_err().message.contains("drafts is not a text"));
    assert!(root.join("packs/team/pack.yaml").exists());
}

#[cfg(unix)]
#[test]
fn a_linked_pack_is_edited_where_it_lives_and_only_its_link_is_deleted() {
    let sandbox = Sandbox::new();
    let app = Running::open(&sandbox).app;
    let (real, link) =
        (sandbox.path().join("dotfiles"), app.context_user_folder().join("packs/team"));
    put(&real.join("context.md"), "Old\n");
    fs::create_dir_all(link.parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();

    save(&app, "packs/team/context.md", &edit(&app, "packs/team/context.md", "New\n"));
    app.delete_pack("packs/team").unwrap();

    assert!(!link.is_symlink());
    assert_eq!(fs::read_to_string(real.join("context.md")).unwrap(), "New\n");
}
