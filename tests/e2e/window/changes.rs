//! The Changes tab.

use std::fs;

use super::looks::{RECORD_FAULTS, audit};
use super::*;

const MESSAGE: &str = "[name=commit-message]";
const LISTED: &str = "[data-change] .name";
const ADDED: &str = "[data-diff] [data-sign='+'] .code";
const BASKET: &str = "// The basket.\nfn total(prices: &[u32]) -> u32 {\n    0\n}\n";

/// Has `src/basket.rs` modified, `old.txt` deleted and `notes.txt` untracked.
fn shop(sandbox: &Sandbox) -> Workspace {
    let shop = sandbox.workspace("shop");
    write(&shop, "src/basket.rs", BASKET);
    write(&shop, "old.txt", "old\n");
    sandbox.commit_all(shop.root());
    sandbox.set_git_identity();
    write(
        &shop,
        "src/basket.rs",
        &BASKET.replace("0\n", "let sum = prices.iter().sum();\n    sum\n"),
    );
    write(&shop, "notes.txt", "first\n");
    fs::remove_file(shop.root().join("old.txt")).unwrap();
    shop
}

fn write(project: &Workspace, path: &str, text: &str) {
    let file = project.root().join(path);
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(file, text).unwrap();
}

fn status(sandbox: &Sandbox, project: &Workspace) -> String {
    sandbox.git(project.root(), &["--no-optional-locks", "status", "--porcelain"])
}

fn open_tab<'a>(desktop: &'a Desktop<'a>) -> Window<'a> {
    let window = open(desktop);
    window.click("[data-tab=changes]");
    window
}

fn part(path: &str, part: &str) -> String {
    format!("[data-change='{path}'] {part}")
}

#[track_caller]
fn press(window: &Window<'_>, action: &str) {
    window.click(&format!("[data-action={action}]:enabled"));
}

#[test]
fn only_what_was_seen_and_ticked_is_committed() {
    let sandbox = Sandbox::new();
    let shop = shop(&sandbox);
    let hook = shop.root().join(".git/hooks/pre-commit");
    sandbox.script(&hook, "echo 'the linter objects'; exit 1");
    let desktop = Desktop::start(&sandbox);
    let window = open_tab(&desktop);
    window.wait_for_exactly(LISTED, &["old.txt", "basket.rs", "notes.txt"]);
    window.click(&part("src/basket.rs", ".name"));
    window.wait_for_exactly("[data-sign='+'] [data-token=keyword]", &["let"]);
    window.press("space");
    window.fill(MESSAGE, "Add up the basket");
    window.click(&part("src/basket.rs", "input"));
    window.wait_for_exactly(".unticked", &["Tick the files to commit."]);
    window.click(&part("src/basket.rs", "input"));
    window.click(&part("notes.txt", "input"));

    write(&shop, "notes.txt", "second\n");
    write(&shop, "zebra.txt", "late\n");
    shop.set_state(&[("task", "T-2")]);
    window.wait_for_exactly(&part("notes.txt", ".tag"), &["Changed"]);
    window.click("[data-tab=overview]");
    window.click("[data-tab=changes]");
    window.wait_for_exactly(".count", &["2 of 5 ticked"]);
    press(&window, "commit");
    window.wait_for_text("[data-outcome=bad]", "notes.txt changed since it was shown");
    window.click(&part("notes.txt", ".name"));
    window.wait_for_exactly(ADDED, &["second"]);
    window.wait_until_gone(&part("notes.txt", ".tag"));

    press(&window, "commit");
    window.wait_for_text("[data-outcome=bad]", "the linter objects");
    fs::remove_file(hook).unwrap();
    window.click(MESSAGE);
    window.press("ctrl+Return");
    window.wait_for_text("[data-outcome=good]", "Committed 2 files");
    assert_eq!(
        sandbox.git(shop.root(), &["show", "--format=%s", "--name-only"]),
        "Add up the basket\n\nnotes.txt\nsrc/basket.rs\n"
    );
    window.wait_for_exactly(LISTED, &["STATE.md", "old.txt", "zebra.txt"]);
    window.wait_for(&format!("{MESSAGE}:placeholder-shown"));
    window.click("[data-outcome] button");
    window.wait_until_gone("[data-outcome]");
}

#[test]
fn a_revert_and_a_deletion_are_confirmed_and_undone_after_a_restart() {
    let sandbox = Sandbox::new();
    let shop = shop(&sandbox);
    (10..44).for_each(|number| write(&shop, &format!("out/{number}"), "made"));
    let before = status(&sandbox, &shop);
    let desktop = Desktop::start(&sandbox);
    let window = open_tab(&desktop);
    window.click("[name=tick-all]:enabled");
    press(&window, "revert");
    window.wait_for_exactly("dialog li", &["old.txt", "src/basket.rs"]);
    window.click(&button("Cancel"));
    window.wait_until_gone("dialog");
    assert_eq!(status(&sandbox, &shop), before);
    press(&window, "revert");
    press(&window, "confirm");
    window.wait_for_text("[data-outcome=good]", "Reverted 2 files");
    assert_eq!(status(&sandbox, &shop), "?? notes.txt\n?? out/\n");

    press(&window, "delete");
    let named = window.wait_for_texts("dialog li", "to name 30", |names| names.len() == 31);
    assert_eq!([&named[0], &named[30]], ["notes.txt", "and 5 more"]);
    press(&window, "confirm");
    window.wait_for_text(".changes .empty", "No uncommitted changes");

    let window = window.restart();
    window.click("[data-tab=changes]");
    for (item, outcome) in [("revert of 2", "back 2 files"), ("deletion of 35", "back 35 files")] {
        press(&window, "undo");
        window.click(&format!("//*[@role='menu']/button[contains(., '{item}')]"));
        window.wait_for_text("[data-outcome=good]", outcome);
    }
    assert_eq!(status(&sandbox, &shop), before);
}

#[test]
fn secrets_and_long_diffs_are_handled_at_every_size() {
    let sandbox = Sandbox::new();
    let shop = shop(&sandbox);
    write(&shop, ".env", "DB_PASSWORD=hunter2\n");
    write(&shop, "long.py", &String::from_iter((1..=30_000).map(|n| format!("x = {n}\n"))));
    sandbox.git(shop.root(), &["add", "src"]);
    let desktop = Desktop::start(&sandbox);
    let window = open_tab(&desktop);
    window.execute(RECORD_FAULTS, &[]);

    window.click(&part("long.py", ".name"));
    window.wait_for_text(ADDED, "x = 1");
    window.wait_for_script(
        "const lines = document.querySelector('.lines');
         lines.scrollTop = lines.scrollHeight;
         return lines.innerText.includes('x = 30000')",
    );
    assert!(window.count(ADDED) < 200);
    window.click(&part("src/basket.rs", ".name"));
    window.wait_for("[data-token=comment]");
    audit(&window, "a diff beside the list");

    window.resize(720, 450);
    window.wait_for_script(
        "return [...document.querySelectorAll('[data-tab] .clip')]
            .every(name => name.scrollWidth <= name.clientWidth)",
    );
    press(&window, "back");
    window.wait_for_exactly(&part(".env", ".tag"), &["Secret"]);
    audit(&window, "the list alone");
    window.click(&part(".env", ".name"));
    window.wait_for_exactly(ADDED, &["DB_PASSWORD=[REDACTED:password]"]);
    press(&window, "reveal");
    window.wait_for_exactly(ADDED, &["DB_PASSWORD=hunter2"]);
    press(&window, "reveal");
    window.wait_for("[data-token=mark]");
    window.click("[data-diff] header input");
    window.fill(MESSAGE, "Configure");
    audit(&window, "a diff alone");
    press(&window, "commit");
    window.wait_for_exactly("[data-dialog=confirm-commit] li", &[".env"]);
    audit(&window, "the warning");
    press(&window, "confirm");
    window.wait_for_text("[data-outcome=good]", "Committed 1 file");
}

#[test]
fn the_list_is_read_again_on_focus_on_request_and_after_a_run() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let desktop = Desktop::start(&sandbox);
    let window = open_tab(&desktop);
    let regain_focus = || window.execute("dispatchEvent(new Event('focus'))", &[]);
    window.wait_for_text(".changes .empty", "in no git repository");
    sandbox.commit_all(shop.root());
    regain_focus();
    window.wait_for_text(".changes .empty", "No uncommitted changes");
    write(&shop, "one.txt", "1");
    press(&window, "refresh");
    window.wait_for_exactly(LISTED, &["one.txt"]);
    window.wait_for_text("[data-diff] .notes", "No newline at the end");
    write(&shop, "two.txt", "2");
    regain_focus();
    window.wait_for_exactly(LISTED, &["one.txt", "two.txt"]);
    let work = ["-C", shop.root_str(), "run", "generic-cli", "echo 3 > work.txt"];
    sandbox.muster(&work).expect_success();
    window.wait_for_exactly(LISTED, &["one.txt", "two.txt", "work.txt"]);
}
