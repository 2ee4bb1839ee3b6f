use muster_scripted_model::{ScriptedModel, Turn};

use super::coordinator::look;
use super::*;
use crate::window::built_in_settings::start_keyring;
use crate::window::looks::RECORD_FAULTS;
use crate::worker::{Machine, TOKEN};

const SECTION: &str = "[data-section=workers]";
const RETURNED: &str = "[data-returned]";

#[track_caller]
fn add(window: &Window<'_>, url: &str, token: &str) {
    window.fill("[name=worker_url]", url);
    window.fill("[name=worker_token]", token);
    window.click(&format!("{SECTION} [type=submit]"));
}

#[test]
fn a_run_is_sent_to_a_worker_and_its_changes_are_reviewed_after_a_restart() {
    let (sandbox, worker) = (Sandbox::new(), Machine::start());
    let shop = sandbox.workspace("shop");
    let read = |file: &str| fs::read_to_string(shop.root().join(file)).ok();
    fs::write(shop.root().join("door.txt"), "A house.\nThe door is blue.\n").unwrap();
    let edit = json!({"path": "door.txt", "old_string": "blue", "new_string": "green"});
    let model = ScriptedModel::start([
        Turn::call("edit_file", edit)
            .and_call("write_file", json!({"path": "note.txt", "content": "Wet paint\n"})),
        Turn::call("bash", json!({"command": "echo dry >status.txt"})),
        Turn::text("It is painted."),
    ]);
    let mut desktop = Desktop::start(&sandbox);
    desktop.set_variable("ANTHROPIC_BASE_URL", &model.url());
    desktop.set_variable("ANTHROPIC_API_KEY", ScriptedModel::KEY);
    let _keyring = start_keyring(&desktop);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);

    go_to(&window, "settings");
    add(&window, &worker.url, "wrong");
    window.wait_for_text(SECTION, "Its token is in the keychain.");
    window.click("[data-action=test-worker]");
    window.wait_for_text(SECTION, "The token is wrong.");
    add(&window, &worker.url, TOKEN);
    window.wait_for(&format!("{SECTION} [type=submit]:disabled"));
    window.click("[data-action=test-worker]");
    window.wait_for_text(SECTION, "It works");
    assert_eq!(sandbox.settings()["workers"], json!([worker.url]));
    assert!(!sandbox.settings().to_string().contains(TOKEN));

    look(&window, "worker-settings");
    run_in_palette(&window, "shop");
    window.click("[data-tab=agent]");
    window.click("[data-field=worker] [aria-haspopup]");
    choose(&window, &worker.url);
    window.click("[name=send-key]");
    look(&window, "worker-launch");
    window.click("footer [data-action=launch]:enabled");
    window.click("[data-run-pane] [data-answer=allow_once]");
    window.wait_for_text(RETURNED, "3 changed files wait for review.");
    window.wait_for_text(CONSOLE, "It is painted.");
    window.wait_for_text(ABOUT, &format!("on {}", worker.url));
    look(&window, "worker-run");
    assert_eq!((read("note.txt"), worker.path("status.txt").exists()), (None, true));

    fs::write(shop.root().join("door.txt"), "A house.\nThe door is red.\n").unwrap();
    let window = window.restart();
    window.execute(RECORD_FAULTS, &[]);
    go_to(&window, "runs");
    window.click(LISTED);
    window.click(&in_pane("review-returned"));
    window.wait_for_text("[data-diff='door.txt']", "The same lines have changed here.");
    window.wait_for_exactly("[data-diff] [data-sign='+'] .code", &["The door is green."]);
    look(&window, "worker-review");
    window.click("[data-change='status.txt'] input");
    window.click(&button("Apply one file"));
    window.wait_for_text("[data-change='note.txt']", "applied");
    assert_eq!((read("note.txt").as_deref(), read("status.txt")), (Some("Wet paint\n"), None));
    assert_eq!(read("door.txt").unwrap(), "A house.\nThe door is red.\n");
    window.click("[data-change='door.txt'] input");
    window.click(&format!("{}[not(@disabled)]", button("Apply one file")));
    window.wait_for_text("dialog [role=status]", "These now hold conflict markers: door.txt");
    close_dialog(&window);

    window.click(&in_pane("discard"));
    window.wait_for_text("[data-dialog=discard-returned]", "status.txt");
    window.click("dialog [data-action=confirm]");
    window.wait_until_gone(RETURNED);
    window.click(&in_pane("again"));
    window.wait_for_text("[data-field=worker]", &worker.url);
    window.wait_for("[name=send-key]:not(:checked)");

    // The files are sparse, and together too large to send back.
    window.click("[data-field=engine] [aria-haspopup]");
    choose(&window, "Shell command (generic-cli)");
    pick(&window, "mode", "headless");
    pick(&window, "access", "all");
    let work = "PATH=/usr/bin:/bin; echo >late.txt; mkdir big; cd big; truncate -s 9M $(seq 60)";
    window.fill("[name=instruction]", work);
    window.click("footer [data-action=launch]:enabled");
    window.wait_for_text("[data-outcome=failed] .ending", "Its changes have not been fetched.");
    window.wait_for_text(RETURNED, "still on the worker");
    fs::remove_dir_all(worker.path("big")).unwrap();
    window.click(&in_pane("fetch"));
    window.wait_for_text(RETURNED, "One changed file waits for review.");

    go_to(&window, "settings");
    window.click(&format!("{SECTION} li [aria-label^=Remove]"));
    wait_until_saved(&sandbox, "workers", json!([]));
}
