use jiff::ToSpan;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::*;

const NOW: Timestamp = Timestamp::constant(1_800_000_000, 0);

fn store(uses_sqlite: bool) -> (Store, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("project");
    fs::create_dir(&root).unwrap();
    (Store { root, uses_sqlite, skips_import: false, retention: Retention::default() }, folder)
}

fn entry(id: &str, days_old: i64) -> Entry {
    Entry::new(id, NOW - (days_old * 24).hours(), "session", format!("- Changed src/{id}.rs"))
}

fn ids(store: &Store) -> Vec<String> {
    store.recent(usize::MAX).unwrap().into_iter().map(|entry| entry.id).collect()
}

fn plant(store: &Store, name: &str, content: &str) -> PathBuf {
    fs::create_dir_all(store.root.join(FOLDER)).unwrap();
    let path = store.root.join(FOLDER).join(name);
    fs::write(&path, content).unwrap();
    path
}

#[test]
fn entries_come_back_whole_newest_first_and_once() {
    for (store, _folder) in [store(false), store(true)] {
        store.tidy(NOW).unwrap();
        assert!(!store.root.join(FOLDER).exists());
        for entry in [entry("b", 2), entry("c", 1), entry("a", 3), entry("c", 1)] {
            store.save(&entry, NOW).unwrap();
        }
        assert_eq!(store.recent(2).unwrap(), [entry("c", 1), entry("b", 2)]);
        assert_eq!(ids(&store), ["c", "b", "a"]);
    }
}

#[test]
fn retention_runs_at_the_start_and_after_each_save() {
    for (mut store, _folder) in [store(false), store(true)] {
        for entry in [entry("old", 31), entry("b", 30), entry("c", 1)] {
            store.save(&entry, NOW).unwrap();
        }
        store.retention = Retention { most_entries: 0, most_days: 30 };
        store.tidy(NOW).unwrap();
        assert_eq!(ids(&store), ["c", "b"]);
        store.retention = Retention { most_entries: 2, most_days: u32::MAX };
        store.save(&entry("d", 0), NOW).unwrap();
        assert_eq!(ids(&store), ["d", "c"]);
    }
}

#[test]
fn saves_at_the_same_time_lose_nothing() {
    for (store, _folder) in [store(false), store(true)] {
        std::thread::scope(|scope| {
            for number in 0..12 {
                let store = &store;
                scope.spawn(move || store.save(&entry(&number.to_string(), 0), NOW).unwrap());
            }
        });
        assert_eq!(ids(&store).len(), 12);
    }
}

#[test]
fn another_programs_entries_keep_their_fields() {
    let (store, _folder) = store(false);
    let theirs = json!([{"id": "x", "timestamp": "2026-01-02T03:04:05.5+02:00", "tags": null,
        "content": "- Theirs", "session_id": "", "pinned": true}]);
    let path = plant(&store, JSON, &theirs.to_string());
    store.save(&entry("a", 0), NOW).unwrap();
    let saved: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    assert_eq!(saved[0]["pinned"], true);
    assert_eq!(saved[0]["timestamp"], "2026-01-02T01:04:05.5Z");
    assert_eq!(saved[1]["tags"], json!(["src/a.rs"]));
}

#[test]
fn an_empty_table_imports_the_json_and_sets_it_aside() {
    let (mut store, _folder) = store(true);
    let text = json!([entry("a", 2), entry("b", 1)]).to_string();
    let path = plant(&store, JSON, &text);
    let earlier = plant(&store, "memory.json.imported", "earlier");
    store.skips_import = true;
    store.tidy(NOW).unwrap();
    assert!(ids(&store).is_empty() && path.exists());

    store.skips_import = false;
    store.tidy(NOW).unwrap();
    assert_eq!(ids(&store), ["b", "a"]);
    assert!(!path.exists());
    assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
    assert_eq!(fs::read_to_string(path.with_extension("json.imported-2")).unwrap(), text);

    plant(&store, JSON, &json!([entry("late", 0)]).to_string());
    store.tidy(NOW).unwrap();
    assert_eq!(ids(&store), ["b", "a"]);
}

#[test]
fn a_corrupt_store_is_named_and_left_alone() {
    let damage = "[{\"id\": \"cut short, and no database either";
    for (uses_sqlite, name) in [(false, JSON), (true, JSON), (true, DATABASE)] {
        let (store, _folder) = store(uses_sqlite);
        let path = plant(&store, name, damage);
        for error in [store.tidy(NOW).unwrap_err(), store.save(&entry("a", 0), NOW).unwrap_err()] {
            assert!(error.contains(name) && error.contains("left as it is"), "{error}");
        }
        assert_eq!(fs::read_to_string(path).unwrap(), damage);
    }
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_project_is_refused() {
    let links = [
        (false, "", "outside"),
        (false, "/memory.json", "outside/list.json"),
        (false, "/memory.lock", "outside/absent"),
        (true, "/memory.json", "outside/list.json"),
        (true, "/memory.db", "outside/absent"),
    ];
    for (uses_sqlite, link, target) in links {
        let (store, folder) = store(uses_sqlite);
        let (outside, link) =
            (folder.path().join("outside"), store.root.join(format!("{FOLDER}{link}")));
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        fs::create_dir(&outside).unwrap();
        fs::write(outside.join("list.json"), "[]").unwrap();
        std::os::unix::fs::symlink(folder.path().join(target), &link).unwrap();

        let error = store.save(&entry("a", 0), NOW).unwrap_err();

        assert_eq!(error, format!("{} is a link that leads out of the project", link.display()));
        assert_eq!(fs::read_dir(&outside).unwrap().count(), 1);
        assert_eq!(fs::read_to_string(outside.join("list.json")).unwrap(), "[]");
    }
}
