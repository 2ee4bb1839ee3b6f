//! Someone who looks at everything.
//!
//! Clicks are made by script. The edits keep the rows moving, and a real pointer takes so many
//! steps to aim that a busy machine would do few rounds.

use std::thread::sleep;
use std::time::Duration;

use muster_tests::Window;

use super::wait_until;

const GLANCE: Duration = Duration::from_millis(800);
const VIEWS: [&str; 5] = ["needs_you", "board", "context", "settings", "runs"];
const TABS: [&str; 7] = ["board", "findings", "timeline", "files", "changes", "agent", "overview"];

const CLICK: &str = "
    const found = document.querySelectorAll(arguments[0]);
    found[arguments[1] % found.length]?.click();
    return found.length > 0";
const TYPE: &str = "
    const field = document.querySelector('dialog input');
    if (field) field.value = arguments[0];
    return field?.dispatchEvent(new InputEvent('input', { bubbles: true }))";

/// Ends where it began, so that each rest finds the same page.
pub fn tour(window: &Window<'_>, round: usize) {
    let click = |selector: &str, place: usize| {
        wait_until(selector, || window.execute(CLICK, &[selector.into(), place.into()]) == true);
        sleep(GLANCE);
    };
    for view in VIEWS {
        click(&format!("nav [data-view={view}]"), 0);
    }
    for place in 0..3 {
        click("[data-list=runs] [data-run]", 3 * round + place);
    }
    click("nav [data-view=projects]", 0);
    for (place, tab) in TABS.iter().enumerate() {
        click(&format!(".detail [data-tab={tab}]"), 0);
        click("[data-list=projects] [data-root]", round + place);
    }
    click(&format!("nav [data-opens={}]", ["search", "palette"][round % 2]), 0);
    wait_until("the dialog's field", || window.execute(TYPE, &["export".into()]) == true);
    sleep(GLANCE);
    window.press("Escape");
    window.wait_until_gone("dialog input");
}
