use std::fs;

use serde_json::json;

use super::*;

#[track_caller]
pub fn wait_for_token(window: &Window<'_>, token: &str, colour: &str) {
    window.wait_for_script(&format!(
        "return document.documentElement.style.getPropertyValue('--{token}').toUpperCase() === '{colour}'"
    ));
}

/// Light, with a white bevel where Muster draws headings.
fn their_theme(slug: &str) -> Value {
    let mut theme: Value =
        serde_json::from_str(include_str!("../../../themes/vintageclassic.json")).unwrap();
    (theme["slug"], theme["label"]) = (slug.into(), "Paper".into());
    theme["tokens"]["background"] = "#E0E0E1".into();
    theme["tokens"]["borderHighlight"] = "#FFFFFF".into();
    theme
}

#[test]
fn a_theme_is_chosen_edited_and_kept() {
    let sandbox = Sandbox::new();
    sandbox.configure(json!({"theme": "no-such-theme"}));
    let mut desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    wait_for_token(&window, "background", "#1A1810");
    go_to(&window, "settings");
    assert_eq!(window.count("[data-theme]"), 17);
    window.click("[data-theme=dracula]");
    wait_for_token(&window, "background", "#282A36");
    window.press("Right");
    wait_for_token(&window, "background", "#2E3440");
    wait_until_saved(&sandbox, "theme", json!("nord"));

    let window = window.restart();
    wait_for_token(&window, "background", "#2E3440");
    go_to(&window, "settings");
    window.click("[data-theme=custom]");
    window.fill("[name=colour-background]", "#10");
    window.wait_for_text("[data-section=appearance] [role=alert]", "six hexadecimal digits");
    window.type_text("1020");
    wait_for_token(&window, "background", "#101020");
    window.click("[data-choice=copy] [aria-haspopup]");
    choose(&window, "Dark 2 (OLED)");
    wait_for_token(&window, "background", "#000000");
    window.click("[data-action=theme-undo]");
    wait_for_token(&window, "background", "#101020");
    window.click("[data-action=theme-back]");
    wait_for_token(&window, "background", "#2E3440");

    window.click("[data-theme=system]");
    wait_for_token(&window, "background", "#F6EEDA");
    window.click("[data-choice=theme_light] button");
    choose(&window, "Default");
    wait_for_token(&window, "background", "#FAFAF8");
    window.click("[data-choice=theme_dark] button");
    choose(&window, "Custom");
    window.fill("[name=font_family]", "DejaVu Serif");
    window.press("Return");
    wait_until_saved(&sandbox, "font_family", json!("DejaVu Serif"));

    drop(window);
    desktop.wait_until_hidden();
    desktop.set_variable("GTK_THEME", "Adwaita:dark");
    let window = open(&desktop);
    wait_for_token(&window, "background", "#101020");
    window.wait_for_script(
        "return /^.?DejaVu Serif/.test(getComputedStyle(document.body).fontFamily)",
    );
}

#[test]
fn saipenviews_theme_and_settings_are_taken_over_and_a_broken_theme_is_set_aside() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let folder = sandbox.data_dir().join("themes");
    fs::create_dir(&folder).unwrap();
    let mut lacking = their_theme("lacking");
    lacking["tokens"]["selection"] = "red".into();
    fs::write(folder.join("lacking.json"), lacking.to_string()).unwrap();
    sandbox.configure(json!({"theme": "lacking"}));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.wait_for_text(".notice", "has no #rrggbb colour for selection. It is kept as");
    wait_for_token(&window, "background", "#1A1810");
    window.click(&button("Dismiss"));
    let kept = fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path();
    assert_eq!(fs::read_to_string(kept).unwrap(), lacking.to_string());

    go_to(&window, "settings");
    let pick = |action: &str, content: Value| {
        let file = sandbox.home().join(format!("{action}.json"));
        fs::write(&file, format!("\u{feff}{content:#}").replace('\n', "\r\n")).unwrap();
        window.click(&format!("[data-action={action}]"));
        pick_file(&desktop, &file);
    };
    pick("theme-load", their_theme("paper"));
    wait_for_token(&window, "background", "#E0E0E1");
    window.wait_for_text(".shaded", "stronger: borderHighlight");
    window.click("[data-action=theme-remove]");
    window.wait_until_gone("[data-theme=paper]");

    let theirs = json!({"theme": "nord", "pinned_roots": [shop.root()], "snap_hotkey": "ctrl+e",
        "zoom_level": 9, "scan_delay_ms": 10});
    pick("import", theirs);
    window.wait_for_text("[data-section=import]", "3 settings changed");
    window.wait_for_text("[data-section=import] .bad", "zoom_level cannot be 9");
    wait_for_token(&window, "background", "#2E3440");
    window.wait_for_text("[data-value='ctrl+e']", "Active");
}
