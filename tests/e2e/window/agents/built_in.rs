use muster_scripted_model::{Gate, ScriptedModel, Turn};
use muster_tests::ticket_turns;

use super::*;

#[test]
fn one_click_takes_a_ticket_to_done_with_an_approved_edit_and_a_follow_up() {
    let sandbox = Sandbox::new();
    let shop = Workspace::at(sandbox.scan_root().join("shop"));
    fs::create_dir(shop.root()).unwrap();
    let muster =
        |arguments: &[&str]| sandbox.muster(&[&["-C", shop.root_str()], arguments].concat());
    muster(&["init"]).expect_success();
    muster(&["ticket", "add", "Paint the door green", "--verify", "door.txt says green"])
        .expect_success();
    let door = shop.root().join("door.txt");
    fs::write(&door, "A house.\nThe door is blue.\n").unwrap();

    let (streaming, edit) =
        (Gate::new(), json!({"path": "door.txt", "old_string": "blue", "new_string": "green"}));
    let work =
        [Turn::call("edit_file", edit).after_text("I will paint the **door**.").held(&streaming)];
    let script = ticket_turns("T-1", "TODO", work).into_iter().chain([Turn::text("It was blue.")]);
    let model = ScriptedModel::start(script.map(|turn| turn.usage(1000, 20)));
    // With read access, the agent asks before every change.
    sandbox.configure(json!({"default_access": "read"}));
    let mut desktop = Desktop::start(&sandbox);
    desktop.set_variable("ANTHROPIC_BASE_URL", &model.url());
    desktop.set_variable("ANTHROPIC_API_KEY", ScriptedModel::KEY);
    let window = open(&desktop);

    window.click(&row("shop", "[data-action=launch][aria-label*=Muster]"));
    window.click("[data-run-pane] [data-answer=allow_always]");
    window.wait_for_exactly(".console strong", &["door"]);
    window.wait_for_text("[data-run-pane] header", "2K");
    streaming.open();

    window.wait_for_exactly(".question .added", &["+The door is green."]);
    go_to(&window, "needs_you");
    window.wait_for_exactly("[data-kind=permission] .removed", &["-The door is blue."]);
    assert_eq!(fs::read_to_string(&door).unwrap(), "A house.\nThe door is blue.\n");
    window.click("[data-kind=permission] [data-answer=allow_once]");
    window.wait_for_text("[data-kind=run]", "Done.");
    assert_eq!(fs::read_to_string(&door).unwrap(), "A house.\nThe door is green.\n");
    let checked = muster(&["check", "--json"]).expect_success().json();
    assert_eq!(
        (&checked["tickets"]["DONE"], &checked["finding_counts"]["fails"]),
        (&json!(1), &json!(0))
    );

    window.click(&button("See run"));
    window.wait_for_text(CONSOLE, "T-1 is done.");
    window.click(&format!("{}:enabled", in_pane("resume")));
    window.wait_for("[name=follow-up]:focus");
    window.type_text("What colour was it?");
    window.press("Return");
    window.wait_for_text(CONSOLE, "It was blue.");
    let history = model.requests().pop().unwrap()["messages"].to_string();
    assert!(history.contains("Paint the door green") && history.contains("What colour was it?"));
}
