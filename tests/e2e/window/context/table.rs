use super::*;

const SCOPES: &str = "[data-scope] .scope-label";
const PROJECTS: usize = 1000;

#[test]
fn a_thousand_projects_are_virtual_filtered_and_updated_by_keyboard() {
    let sandbox = Sandbox::new();
    let stale = "<!-- muster:start:Muster Context -->\nOld\n<!-- muster:end:Muster Context -->\n";
    for number in 0..PROJECTS {
        let project = sandbox.workspace(&format!("p{number:03}"));
        if number % 40 == 0 {
            put(&project.root().join("GEMINI.md"), stale);
        }
    }
    fs::create_dir_all(sandbox.home().join(".codeium/windsurf")).unwrap();
    let desktop = Desktop::start(&sandbox);
    let window = open_context(&desktop);

    window.wait_for_exactly("[data-action=update-all]", &["Update all (25)"]);
    assert!(window.count(SCOPES) < 100);
    window.click("[data-action=all-tools]");
    let tools = window.wait_for_texts("[data-head]", "to be all", |heads| heads.len() > 10);
    let place = |name: &str| tools.iter().position(|tool| tool == name).unwrap();
    assert!(place("Windsurf") < place("Gemini CLI") && place("Gemini CLI") < place("Cursor"));
    look(&window, "table");
    window.resize(720, 450);
    window.wait_until_gone(".scope-pane");
    look(&window, "table-720");

    window.fill("[name=scope-filter]", "/p99");
    window.wait_for_texts(SCOPES, "to be ten", |names| names.len() == 10);
    for key in ["Down", "End", "Right", "Right", "Left", "Return"] {
        window.press(key);
    }
    window.wait_for_exactly(".scope-name", &["p999"]);
    window.wait_for_exactly("[data-target].chosen h3", &[&tools[0]]);
    window.press("Escape");
    window.wait_for("[data-list=scopes]:focus");

    window.click("[data-action=troubled]");
    window.click(&button("Clear filters"));
    window.click("[data-action=troubled]");
    window.wait_for_texts(SCOPES, "to be the stale", |it| {
        it.starts_with(&["p000".into(), "p040".into()])
    });
    window.click("[data-action=update-all]");
    window.wait_for_exactly(CONFIRM, &["Update (25 files)"]);
    look(&window, "update-all-720");
    window.click(&button("Show more (5 left)"));
    window.wait_for_texts(&format!("{PREVIEW} .change"), "to be all", |all| all.len() == 25);
    confirm(&window);
    park_pointer(&window);
    window.wait_for_text(".empty", "No problems");
    assert!(read(&sandbox.scan_root().join("p960/GEMINI.md")).contains("SAIPEN"));
}
