use muster_scripted_model::{Gate, Turn};
use muster_tests::{ROSY_SUMMARY, crew_model};

use super::*;
use crate::window::looks::RECORD_FAULTS;

const AUDIT: &str = include_str!("../audit.js");

fn lane(number: u32, part: &str) -> String {
    format!("[data-lane='{number}'] {part}")
}

pub(super) fn look(window: &Window<'_>, place: &str) {
    for (width, height) in [(720, 450), (1280, 800)] {
        window.resize(width, height);
        // The layout follows a new size a few frames later.
        window.wait_for_script(&format!(
            "const faults = (() => {{ {AUDIT} }})();
             if (faults.length > 0) throw new Error('{place} at {width}: ' + faults);
             return !document.querySelector('[aria-busy=true]');"
        ));
        if let Some(folder) = std::env::var_os("MUSTER_SCREENSHOTS") {
            window.screenshot(&std::path::Path::new(&folder).join(format!("{place}-{width}.png")));
        }
    }
}

#[test]
fn a_coordinator_has_a_lane_for_each_worker_and_its_kept_work_is_merged_or_removed_later() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let read = |file: &str| fs::read_to_string(shop.root().join(file)).ok();
    fs::write(shop.root().join("menu.txt"), "soup\nbread\n").unwrap();
    sandbox.commit_all(shop.root());
    let write =
        |path: &str, text: &str| Turn::call("write_file", json!({"path": path, "content": text}));
    let (gate, done) = (Gate::new(), || Turn::text("Done."));
    let token = format!("ghp_{}", "aB3dE6gH9".repeat(4));
    let asking =
        Turn::call("bash", json!({"command": "paint sign"})).after_text("I need **paint**.");
    let fault = Turn::error(400, "invalid_request_error").with_message("The oven is on fire");
    let model = crew_model([
        ("Paint the sign", vec![write("sign.txt", "Open\n"), asking, done().held(&gate)]),
        ("Mend the oven", vec![write("oven.txt", &format!("{token}\n")), fault]),
        ("Serve stew", vec![write("menu.txt", "stew\nbread\n"), done()]),
        (
            "Serve broth",
            vec![write("menu.txt", "broth\nbread\n"), write("pot.txt", "boil\n"), done()],
        ),
    ]);
    let mut desktop = Desktop::start(&sandbox);
    desktop.set_variable("ANTHROPIC_BASE_URL", &model.url());
    desktop.set_variable("ANTHROPIC_API_KEY", muster_scripted_model::ScriptedModel::KEY);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    window.resize(1280, 800);

    run_in_palette(&window, "shop");
    window.click("[data-tab=agent]");
    window.type_into("[name=instruction]", "Refit the shop");
    window.click("[name=coordinator]");
    window.wait_for("[data-action=autopilot-on]:disabled");
    look(&window, "coordinator-form");
    window.click("footer [data-action=launch]:enabled");

    let tasks = ["Paint the sign", "Mend the oven", "Serve stew", "Serve broth"];
    window.wait_for_exactly("[data-lane] .task", &tasks);
    window.wait_for_exactly(
        "[data-lane] > .head .status",
        &["Working", "Failed", "Ready to merge", "Ready to merge"],
    );
    window.wait_for_exactly(&lane(1, ".steps strong"), &["paint"]);
    window.wait_for_text(".question", "Worker 1: paint sign");
    look(&window, "lanes-live");
    window.click(".question [data-answer=reject_once]");
    window.wait_for(&lane(1, ".call[data-status=denied]"));
    gate.open();
    window.wait_for("[data-run-pane][data-outcome=failed]");
    window.wait_for_text(CONSOLE, ROSY_SUMMARY);
    assert_eq!((read("menu.txt").unwrap(), read("pot.txt")), ("stew\nbread\n".into(), None));

    let window = window.restart();
    window.execute(RECORD_FAULTS, &[]);
    window.wait_for("[data-scanning=false]");
    window.resize(1280, 800);
    run_in_palette(&window, "shop");
    window.click("[data-tab=agent]");
    window.wait_for_exactly(
        "[data-lane] > .head .status",
        &["Merged", "Failed", "Merged", "Conflict"],
    );
    window.wait_for_exactly(&lane(4, ".call .quiet"), &["menu.txt", "pot.txt"]);
    window.wait_for_text(&lane(2, ".detail"), "The oven is on fire");
    look(&window, "lanes-past");
    window.click(&in_pane("find"));
    window.wait_for("[data-run-pane] input:focus");
    window.type_text("boil");
    window.press("Return");
    window.wait_for_text(&lane(4, ".found [data-part=input]"), "boil");

    window.click(&lane(4, "[data-action=kept-work]"));
    let (conflict, failed) = ("[data-kept][data-state=conflict]", "[data-kept][data-state=failed]");
    window.click(&format!("{conflict} [data-file='menu.txt']"));
    window.wait_for_exactly(&format!("{conflict} [data-sign='+'] .code"), &["broth"]);
    look(&window, "kept");
    window.click(&format!("{conflict} [data-action=merge-kept]"));
    window.wait_for_exactly(&format!("{conflict} [data-file] .mono"), &["menu.txt"]);
    assert_eq!([read("menu.txt").unwrap(), read("pot.txt").unwrap()], ["stew\nbread\n", "boil\n"]);

    window.click(&format!("{conflict} [data-action=remove-kept]"));
    window.wait_for_exactly("dialog li", &["menu.txt"]);
    look(&window, "kept-remove");
    window.click("dialog [data-action=confirm]");
    window.wait_until_gone(conflict);

    window.click(&format!("{failed} [data-file]"));
    window.wait_for_text(&format!("{failed} .code"), "[REDACTED:");
    window.click(&format!("{failed} [data-action=reveal]"));
    window.wait_for_text(&format!("{failed} .code"), &token);
    window.click(&format!("{failed} [data-action=merge-kept]"));
    window.wait_until_gone("[data-kept]");
    window.wait_for_text(".merged", "Merged 1 file");
    assert_eq!(read("oven.txt"), Some(format!("{token}\n")));
}
