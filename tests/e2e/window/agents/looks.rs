use super::*;
use crate::window::looks::{RECORD_FAULTS, audit, axe_findings};

#[test]
fn every_view_of_a_busy_fleet_is_readable_and_fits() {
    let sandbox = Sandbox::new();
    let [shop, sensors, wiki, mill] =
        ["bakery-shop", "home-sensors", "recipe-wiki", "mill"].map(|name| sandbox.workspace(name));
    sandbox.workspace("tide-tables");
    sandbox.install_agent("claude", varied_turn());
    sandbox.install_agent("gemini", json!([{"ask": "npm install left-pad", "then": []}]));
    let screen = "\x1b[1;33m╭─ Codex ─╮\x1b[0m\n\x1b[32m+ added\x1b[0m \x1b[31m- removed\x1b[0m \x1b[44m blue \x1b[0m\n> ";
    sandbox.install_agent("codex", json!([{"out": screen}, "hang"]));
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    release(&shop, "go");
    launch_behind(&window, &shop, "claude-code", "headless");
    launch_behind(&window, &sensors, "gemini", "acp");
    launch_behind(&window, &wiki, "codex", "terminal");
    let launch =
        json!({"engine": "claude-code", "mode": "headless", "access": "all", "instruction": ""});
    let request = json!({"launch": launch, "caps": {"runs": 20, "minutes": 240, "cost_usd": 5}});
    window.invoke("start_autopilot", json!({"roots": [mill.root()], "request": request})).unwrap();

    for (width, height) in [(720, 450), (1100, 700)] {
        window.resize(width, height);
        let look = |place: &str, sign: &str| {
            window.wait_for(sign);
            audit(&window, &format!("{place} at {width}"));
            if width > 720 {
                assert_eq!(axe_findings(&window), [""; 0], "{place}");
            }
        };
        go_to(&window, "needs_you");
        look("needs-you", "[data-answer]");
        go_to(&window, "runs");
        window.click(".lists [data-tab=runs]");
        for (project, sign) in
            [("bakery-shop", ".console h2"), ("home-sensors", ".question"), ("recipe-wiki", SCREEN)]
        {
            window.click(&format!("//*[@data-run]//*[.='{project}']"));
            look(&format!("runs-{project}"), sign);
        }
        window.click("[data-tab=pilots]");
        window.click("[data-pilot] .name");
        look("pilots", ".console .call");
        for (dialog, sign) in
            [("fleet-autopilot", "dialog .projects .name"), ("stop-all", "dialog li")]
        {
            window.click(&format!("[data-action={dialog}]"));
            look(dialog, sign);
            close_dialog(&window);
        }
        run_in_palette(&window, "mill");
        window.click("[data-tab=agent]");
        look("agent-pilot", ".console .call");
        run_in_palette(&window, "bakery-shop");
        for (part, sign) in [("run", ".console h2"), ("form", ".preview"), ("history", LISTED)] {
            pick(&window, "part", part);
            look(&format!("agent-{part}"), sign);
        }
        run_in_palette(&window, "compact");
        look("compact", ".compact .status");
        run_in_palette(&window, "compact");
        go_to(&window, "settings");
        window.click("[data-engine=aider] [aria-expanded]");
        window.hover("[data-field=fallback] button");
        look("settings", "[name=args]");
    }
}
