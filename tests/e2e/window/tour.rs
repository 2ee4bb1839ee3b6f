//! Every view in other themes and languages, and under axe's accessibility rules.

use std::cell::RefCell;

use serde_json::json;

use super::agents::varied_turn;
use super::looks::{RECORD_FAULTS, audit, axe_findings};
use super::themes::wait_for_token;
use super::*;

const SMALL: (u32, u32) = (720, 450);
const LARGE: (u32, u32) = (1600, 1000);
const VIEWS: [&str; 6] = ["needs_you", "projects", "board", "runs", "context", "settings"];
/// By the place that has them: a name, and what is clicked in turn to open it.
const DIALOGS: [(&str, &str, &[&str]); 9] = [
    ("projects-overview", "write", &[".detail [aria-haspopup]", "[role=menu] button"]),
    ("projects-findings", "repair", &["[data-repair]"]),
    ("board", "ticket", &["[data-ticket]"]),
    ("runs-runs", "autopilot", &["[data-action=fleet-autopilot]"]),
    ("runs-runs", "stop-all", &["[data-action=stop-all]"]),
    ("context-hooks", "install-hooks", &["[data-action=install]"]),
    ("needs_you", "search", &["[data-opens=search]"]),
    ("needs_you", "palette", &["[data-opens=palette]"]),
    ("needs_you", "help", &["[data-opens=help]"]),
];

fn takes_pictures() -> bool {
    std::env::var_os("MUSTER_SCREENSHOTS").is_some()
}

/// Quicker than the pointer, with which other tests work each of these controls.
fn activate(window: &Window<'_>, selector: &str) {
    window.wait_for_script(&format!(
        "const it = document.querySelector('{selector}:not(:disabled)'); it?.click(); return !!it"
    ));
}

/// Calls `look` in each view, each of its tabs, and the main dialogs.
fn visit_everything(window: &Window<'_>, look: impl Fn(&str)) {
    let visit = |place: &str| {
        look(place);
        for (_, dialog, clicks) in DIALOGS.iter().filter(|(home, ..)| *home == place) {
            clicks.iter().for_each(|selector| activate(window, selector));
            window.wait_for(&format!("[data-dialog={dialog}]"));
            look(&format!("dialog-{dialog}"));
            activate(window, "dialog header button");
            window.wait_until_gone("dialog");
        }
    };
    let tabs = "return [...document.querySelectorAll('main [data-tab]')].map(it => it.dataset.tab)";
    for view in VIEWS {
        activate(window, &format!("nav [data-view={view}]"));
        window.wait_for(&format!("main[data-view={view}]"));
        window.wait_until_gone("[aria-busy=true]");
        let tabs: Vec<String> = serde_json::from_value(window.execute(tabs, &[])).unwrap();
        if tabs.is_empty() {
            visit(view);
        }
        for tab in tabs {
            activate(window, &format!("[data-tab={tab}]"));
            window.wait_for(&format!("[data-tab={tab}][aria-selected=true]"));
            visit(&format!("{view}-{tab}"));
        }
    }
}

/// The audit judges all of Settings at once, but a picture shows one screenful.
fn page_through_settings(window: &Window<'_>, name: &str) {
    let scroller = "document.querySelector('.sections').parentElement";
    let page_down = format!(
        "const it = {scroller}, before = it.scrollTop;
         it.scrollTop += it.clientHeight - 20; return it.scrollTop > before"
    );
    for page in (2..).take_while(|_| window.execute(&page_down, &[]) == true) {
        audit(window, &format!("{name}-settings-{page:02}"));
    }
    window.execute(&format!("{scroller}.scrollTop = 0"), &[]);
}

/// The small size is where things stop fitting. `MUSTER_SCREENSHOTS` adds the large one.
fn tour(window: &Window<'_>, name: &str, also: impl Fn(&str)) {
    for (width, height) in [SMALL].into_iter().chain(takes_pictures().then_some(LARGE)) {
        window.resize(width, height);
        visit_everything(window, |place| {
            let place = format!("{name}-{width}-{place}");
            audit(window, &place);
            also(&place);
        });
        if takes_pictures() {
            page_through_settings(window, &format!("{name}-{width}"));
        }
    }
}

/// With Muster's own title bar, which leaves the views the least room, and an agent at work.
fn open_busy_demo<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    desktop.sandbox().install_agent("claude", varied_turn());
    desktop.sandbox().configure(json!({"frameless": true}));
    let window = open_demo(desktop);
    window.execute(RECORD_FAULTS, &[]);
    window.click(&row("bakery-shop", "[data-action=launch][aria-label*='Claude Code']"));
    window.wait_for(".console .call");
    run_in_palette(&window, "home-sensors");
    window
}

#[test]
fn axe_finds_nothing_serious_and_a_light_theme_is_readable() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_busy_demo(&desktop);
    window.execute("document.body.append(window.nameless = document.createElement('button'))", &[]);
    assert!(axe_findings(&window).concat().contains("button-name"), "axe can fail");
    window.execute("nameless.remove()", &[]);

    let found = RefCell::new(Vec::new());
    tour(&window, "dark", |place| {
        let findings = axe_findings(&window).into_iter();
        found.borrow_mut().extend(findings.map(|finding| format!("{place}: {finding}")));
    });
    assert_eq!(found.take(), [""; 0]);

    window.click("[data-theme=vintageclassic]");
    wait_for_token(&window, "background", "#E4E2DC");
    // Only contrast differs here, and the audit judges that.
    tour(&window, "light", |_| ());
}

#[test]
fn the_language_changes_at_once_everywhere_and_is_kept() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_busy_demo(&desktop);
    let settings_are_called = |window: &Window<'_>, name: &str| {
        window.wait_for_exactly("nav [data-view=settings]", &[name]);
    };
    for (code, language, settings) in [
        ("de", "Deutsch", "Einstellungen"),
        ("ja", "日本語", "設定"),
        ("ar", "العربية", "الإعدادات"),
    ] {
        go_to(&window, "settings");
        window.click("[data-choice=locale] button");
        choose(&window, language);
        settings_are_called(&window, settings);
        window.wait_for("[data-choice=locale] button:focus");
        tour(&window, code, |_| ());
    }

    let window = window.restart();
    settings_are_called(&window, "الإعدادات");
    window.wait_for_script(
        "return document.querySelector('nav').getBoundingClientRect().right === innerWidth",
    );
    window.invoke("change_settings", json!({"patch": {"locale": "en"}})).unwrap();
    settings_are_called(&window, "Settings");
    window.wait_for_script("return document.dir === 'ltr'");
}
