use muster_app::{TimelineQuery, Verdict};
use muster_tests::{Sandbox, wait_for};
use serde_json::json;

use super::Running;

#[test]
fn the_timeline_spans_sealed_segments_and_keeps_malformed_lines() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.write("logs/LOG-10.md", "- 02.01.26 09:00 [E-2] [T-12] RUN: second\n");
    shop.write("logs/LOG-9.md", "# Log\n- 01.01.26 09:00 [E-1] [T-1] RUN: first\n");
    shop.write("LOG.md", "- by hand, about T-1\n- 03.01.26 09:00 [E-3] DEC: Third\n");
    let running = Running::start(&sandbox);
    let texts = |query: TimelineQuery| {
        let page = running.app.timeline(shop.root(), &query).unwrap();
        (
            page.total,
            page.entries.into_iter().map(|entry| entry.text).collect::<Vec<_>>().join("; "),
        )
    };
    let all = TimelineQuery { limit: 10, ..Default::default() };

    assert_eq!(texts(all.clone()), (4, "Third; - by hand, about T-1; second; first".into()));
    assert_eq!(texts(TimelineQuery { offset: 2, limit: 1, ..all.clone() }), (4, "second".into()));
    assert_eq!(
        texts(TimelineQuery { ticket: Some("T-1".into()), ..all.clone() }),
        (2, "- by hand, about T-1; first".into())
    );
    assert_eq!(texts(TimelineQuery { text: Some("THIRD".into()), ..all }), (1, "Third".into()));
}

#[test]
fn a_hidden_project_leaves_needs_you_and_search() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[("next_action", "\"WAIT: user brake -- say when\"")]);
    let app = Running::start(&sandbox).app;
    let presence = || (app.needs_you_count(), app.search("basket").projects.len());

    assert_eq!(presence(), (1, 1));
    app.set_hidden(shop.root(), true).unwrap();
    assert_eq!(presence(), (0, 0));
}

#[test]
fn a_search_lists_fewer_hits_in_each_project_when_many_match() {
    let sandbox = Sandbox::new();
    for number in 0..50 {
        let line = if number < 25 { "- rye and wheat\n" } else { "- wheat\n" };
        sandbox.workspace(&format!("mill-{number}")).write("LOG.md", line.repeat(30));
    }
    let app = Running::start(&sandbox).app;
    let listed = |text| -> Vec<_> {
        app.search(text).projects.iter().map(|it| (it.hits.len(), it.truncated)).collect()
    };

    assert_eq!(listed("rye and"), [(20, true); 25]);
    assert_eq!(listed("wheat"), [(10, true); 50]);
}

#[test]
fn the_demo_has_healthy_drifting_waiting_and_failing_projects() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"scan_roots": []}));
    let running = Running::start(&sandbox);

    running.app.open_demo().unwrap();

    running.wait_for_names(&[
        "bakery-shop",
        "field-notes",
        "home-sensors",
        "invoice-api",
        "recipe-wiki",
        "trail-maps",
    ]);
    let rows: Vec<_> = running
        .app
        .snapshot()
        .projects
        .iter()
        .map(|row| (row.verdict, row.needs_you.len()))
        .collect();
    use Verdict::*;
    assert_eq!(rows, [(Ok, 0), (Ok, 0), (Fail, 0), (Ok, 2), (Warn, 1), (Ok, 1)]);
}

#[test]
fn an_edit_by_hand_is_told_from_a_write_and_from_a_run_until_it_is_recorded() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let running = Running::start(&sandbox);
    let muster = |arguments: &[&str]| {
        sandbox.muster(&[&["-C", shop.root_str()], arguments].concat()).expect_success();
    };
    let outside_once_it_shows = |text: &str| {
        let detail = wait_for(text, || {
            let detail = running.app.project_detail(shop.root()).ok()?;
            json!(detail).to_string().contains(text).then_some(detail)
        });
        detail.outside_changes.into_iter().map(|change| change.file).collect::<Vec<_>>()
    };

    muster(&["note", "Mind the oven"]);
    assert_eq!(outside_once_it_shows("Mind the oven"), [""; 0]);
    shop.replace("STATE.md", "the oven", "the till");
    assert_eq!(outside_once_it_shows("Mind the till"), [".saipen/STATE.md"]);
    muster(&["note", "Mind the door"]);
    assert_eq!(outside_once_it_shows("Mind the door"), [".saipen/STATE.md"]);
    muster(&["record", "Moved the till"]);
    assert_eq!(outside_once_it_shows("Manual: Moved the till"), [""; 0]);

    let edited = shop.read("STATE.md").replace("the door", "the cat");
    let write = json!([{"write": [".saipen/STATE.md", edited]}]);
    sandbox.install_agent("claude", write);
    sandbox.muster(&["-C", shop.root_str(), "run", "claude-code"]);
    assert_eq!(outside_once_it_shows("Mind the cat"), [""; 0]);
}
