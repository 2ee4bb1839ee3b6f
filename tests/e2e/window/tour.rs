//! Every view in other themes and languages, and under axe's accessibility rules.

use std::path::Path;

use serde_json::json;

use super::looks::{RECORD_FAULTS, audit};
use super::themes::wait_for_token;
use super::*;

const SMALL: (u32, u32) = (720, 450);
const LARGE: (u32, u32) = (1600, 1000);
const VIEWS: [&str; 6] = ["needs_you", "projects", "board", "runs", "context", "settings"];

/// Calls `look` in each view, each of its tabs, and each dialog of the rail.
fn visit_everything(window: &Window<'_>, look: impl Fn(&str)) {
    let tabs = "return [...document.querySelectorAll('main [data-tab]')].map(it => it.dataset.tab)";
    for view in VIEWS {
        go_to(window, view);
        window.wait_until_gone("[aria-busy=true]");
        let tabs: Vec<String> = serde_json::from_value(window.execute(tabs, &[])).unwrap();
        if tabs.is_empty() {
            look(view);
        }
        for tab in tabs {
            window.execute(&format!("document.querySelector('[data-tab={tab}]').click()"), &[]);
            window.wait_for(&format!("[data-tab={tab}][aria-selected=true]"));
            look(&format!("{view}-{tab}"));
        }
    }
    for dialog in ["search", "palette", "help"] {
        window.click(&format!("[data-opens={dialog}]"));
        window.wait_for(&format!("[data-dialog={dialog}]"));
        look(dialog);
        close_dialog(window);
    }
}

/// The small size is where things stop fitting. `MUSTER_SCREENSHOTS` adds the large one.
fn tour(window: &Window<'_>, name: &str, also: impl Fn(&str)) {
    let folder = std::env::var_os("MUSTER_SCREENSHOTS");
    for (width, height) in [SMALL].into_iter().chain(folder.is_some().then_some(LARGE)) {
        window.resize(width, height);
        visit_everything(window, |place| {
            let place = format!("{name}-{width}-{place}");
            window.wait_until_gone("[aria-busy=true]");
            if let Some(folder) = &folder {
                window.screenshot(&Path::new(folder).join(format!("{place}.png")));
            }
            audit(window, &place);
            also(&place);
        });
    }
}

fn open_busy_demo<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open_demo(desktop);
    window.execute(RECORD_FAULTS, &[]);
    run_in_palette(&window, "home-sensors");
    window
}

#[test]
fn axe_finds_nothing_serious_and_a_light_theme_is_readable() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::start(&sandbox);
    let window = open_busy_demo(&desktop);
    let axe = Path::new(env!("CARGO_MANIFEST_DIR")).join("../ui/node_modules/axe-core/axe.min.js");
    window.execute(&std::fs::read_to_string(axe).unwrap(), &[]);
    let serious = || {
        let script = "return axe.run(document, {resultTypes: ['violations'], preload: false})
            .then(({violations}) => violations
                .filter(({impact}) => ['serious', 'critical'].includes(impact))
                .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html.slice(0, 160)}`)))";
        window.execute(script, &[])
    };
    window.execute("document.body.append(window.nameless = document.createElement('button'))", &[]);
    assert!(serious().to_string().contains("button-name"), "axe can fail");
    window.execute("nameless.remove()", &[]);

    let found = std::cell::RefCell::new(Vec::new());
    tour(&window, "dark", |place| {
        let faults = serious();
        found.borrow_mut().extend((faults != json!([])).then(|| format!("{place}: {faults}")));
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
