use muster_tests::{Desktop, Sandbox};

use super::*;

const ACTIVE: &str = "[data-dialog=search] [aria-selected=true]";

#[test]
fn search_and_the_palette_open_the_right_place() {
    let sandbox = Sandbox::new();
    let [mill, shop] = ["mill", "shop"].map(|name| sandbox.workspace(name));
    shop.replace("BOARD.md", "a test card is charged", "no Leaking money");
    shop.replace("LOG.md", "transition to SCOUT", "found a leaking pipe");
    add_sub_agent(&mill, "saihunt");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);

    window.click("[data-opens=search]");
    window.type_text("LEAKING");
    window.wait_for_exactly("dialog .name", &["shop", "mill"]);
    window.wait_for_exactly("dialog mark", &["Leaking", "leaking", "leaking"]);
    window.wait_for_text("dialog [role=status]", "3 hits in 2 projects");
    window.press("Return");
    window.wait_for_exactly(SELECTED, &["shop"]);
    window.wait_for("[data-ticket=T-2][aria-selected=true]");

    window.press("ctrl+f");
    window.wait_for_text(ACTIVE, "Leaking money");
    window.press("F3");
    window.wait_for_text(ACTIVE, "leaking pipe");
    window.press("Return");
    window.wait_for_text("[data-list=timeline] [aria-selected=true]", "leaking pipe");

    window.press("F3");
    window.wait_for_text(ACTIVE, "leaking pipe");
    for (key, text) in [("Home", "shop"), ("shift+F3", "leaking tap"), ("Page_Up", "shop")] {
        window.press(key);
        window.wait_for_text(ACTIVE, text);
    }
    window.click("//*[@role='option'][contains(., 'leaking tap')]");
    window.wait_for_text(SHOWN_LINE, "A leaking tap");
    window.wait_for_exactly(SELECTED, &["mill"]);

    // Enter pressed before the answer has come opens its first hit.
    window.press("F3");
    window.wait_for("[data-dialog=search] input:focus");
    desktop.xdotool(&["key", "s", "h", "o", "p", "Return"]);
    window.wait_for_exactly(SELECTED, &["shop"]);
    window.press("ctrl+f");
    window.type_text("no such words");
    window.wait_for_text("dialog", "Nothing found");
    close_dialog(&window);

    run_in_palette(&window, "go sett");
    window.wait_for("main[data-view=settings]");
    run_in_palette(&window, "mill");
    window.wait_for_exactly(SELECTED, &["mill"]);
    run_in_palette(&window, "z to a");
    window.wait_for_exactly(NAMES, &["shop", "mill"]);
    window.click("[data-opens=palette]");
    window.type_text("hide");
    window.wait_for_exactly("dialog [role=option][aria-selected=true] .label", &["Hide"]);
    window.click("dialog [role=option][aria-selected=true]");
    window.wait_for_exactly(NAMES, &["shop"]);
    window.click(&row("shop", ".name"));
    window.click(".detail [title=Hide]");
    window.click(&button("Show hidden projects"));
    window.wait_for_exactly(NAMES, &["shop", "mill"]);
    window.press("ctrl+1");
    window.wait_for("main[data-view=needs_you]");
}
