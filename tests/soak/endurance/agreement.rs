//! Whether the window shows what is on the disk.

use std::collections::{BTreeMap, BTreeSet};

use muster_tests::{Sandbox, Window};
use serde_json::{Value, json};

use super::projects::list_size;
use super::wait_until_ok;

/// The list is virtual. This reads the rows that are drawn, and scrolls on from the last of them,
/// or back to the top if the one at place `arguments[0]` has been passed.
const READ_ON: &str = "
    const list = document.querySelector('[data-list=projects]');
    const drawn = [...list.querySelectorAll('[data-root]')];
    const place = (row) => Number(row.getAttribute('aria-rowindex') ?? row.getAttribute('aria-posinset'));
    const text = (row, part) => row.querySelector(part).textContent.trim();
    const rows = drawn.map((row) => ({
        root: row.dataset.root,
        name: text(row, '.name'),
        phase: row.dataset.phase,
        next_action: text(row, '.next'),
        fails: Number(/\\d+/.exec(row.querySelector('.verdict .bad')?.textContent) ?? 0),
    }));
    const places = drawn.map(place), last = Math.max(0, ...places);
    const hasNoGap = Math.min(...places) <= arguments[0];
    if (hasNoGap) drawn[places.indexOf(last)].scrollIntoView({ block: 'start' });
    else list.scrollTop = 0;
    const frame = () => new Promise(requestAnimationFrame);
    return frame().then(frame).then(() => ({ rows, reached: hasNoGap ? last : 0 }));";
/// In a row that bring no new place, before the rest counts as missing.
const IDLE_READINGS: usize = 20;

type ByRoot = BTreeMap<String, Value>;

/// The edits must have paused. The window is given time to catch up, but no scan.
pub fn check(sandbox: &Sandbox, window: &Window<'_>) {
    let disk = by_root(sandbox.muster(&["list", "--json"]).expect_success().json());
    wait_until_ok("the app's rows to equal `muster list`", || {
        let mut snapshot = window.invoke("snapshot", json!({})).unwrap();
        compare(&by_root(snapshot["projects"].take()), &disk)
    });
    let expected = disk.iter().map(|(root, project)| (root.clone(), as_drawn(project))).collect();
    wait_until_ok("the rows on screen to equal `muster list`", || {
        compare(&drawn_rows(window), &expected)
    });
    println!("all {} rows equal the disk", disk.len());
}

fn as_drawn(project: &Value) -> Value {
    json!({
        "root": project["root"],
        "name": project["name"],
        "phase": project["phase"],
        "next_action": project["next_action"],
        "fails": project["finding_counts"]["fails"],
    })
}

fn drawn_rows(window: &Window<'_>) -> ByRoot {
    let (size, mut rows) = (list_size(window) as u64, ByRoot::new());
    let (mut read, mut idle) = (0, 0);
    while read < size && idle < IDLE_READINGS {
        let mut seen = window.execute(READ_ON, &[json!(read + 1)]);
        rows.extend(by_root(seen["rows"].take()));
        let reached = seen["reached"].as_u64().expect("a place in the list");
        (read, idle) = if reached > read { (reached, 0) } else { (read, idle + 1) };
    }
    window.execute("document.querySelector('[data-list=projects]').scrollTop = 0", &[]);
    rows
}

fn by_root(rows: Value) -> ByRoot {
    let Value::Array(rows) = rows else { panic!("{rows} is not a list of rows") };
    rows.into_iter().map(|row| (row["root"].as_str().expect("a root").to_owned(), row)).collect()
}

/// The error counts the projects that differ, and shows the first.
fn compare(window: &ByRoot, disk: &ByRoot) -> Result<(), String> {
    let roots: BTreeSet<_> = window.keys().chain(disk.keys()).collect();
    let differing: Vec<_> =
        roots.into_iter().filter(|root| window.get(*root) != disk.get(*root)).collect();
    let Some(first) = differing.first() else { return Ok(()) };
    let [window, disk] = [window, disk].map(|rows| json!(rows.get(*first)));
    Err(format!("{} differ, such as\nwindow: {window}\ndisk:   {disk}", differing.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stale_missing_or_extra_row_is_a_difference() {
        let row = |root, phase| json!({"root": root, "phase": phase});
        let disk = by_root(json!([row("/a", "PLAN"), row("/b", "DONE")]));
        let with = |rows| compare(&by_root(rows), &disk);
        assert_eq!(with(json!([row("/b", "DONE"), row("/a", "PLAN")])), Ok(()));
        for rows in [
            json!([row("/a", "PLAN"), row("/b", "SHIP")]),
            json!([row("/a", "PLAN")]),
            json!([row("/a", "PLAN"), row("/b", "DONE"), row("/c", "DONE")]),
        ] {
            assert!(with(rows).unwrap_err().starts_with("1 differ"));
        }
    }
}
