use std::fs;

use muster_tests::Sandbox;
use serde_json::json;

use super::{assert_says, client, codes, exchange, results, text};

#[cfg(unix)]
#[test]
fn the_sdk_lists_the_tools_and_reads_the_fleet_and_a_project() {
    let sandbox = Sandbox::new();
    let (shop, farm) = (sandbox.workspace("shop"), sandbox.workspace("farm"));
    farm.set_state(&[("next_action", "\"WAIT: blocked -- Which seed?\"")]);
    farm.replace("BOARD.md", "needs: T-1", "needs: T-9");
    let calls = json!([
        ["fleet_status", {}],
        ["fleet_status", {"filter": "FARM"}],
        ["fleet_inbox", {}],
        ["fleet_search", {"text": "card PAY", "project": "shop"}],
        ["saipen_status", {}],
        ["saipen_board", {"section": "todo", "project": "farm"}],
        ["saipen_findings", {"project": farm.file("BOARD.md")}],
    ]);
    let exchange = exchange(&mut client(&sandbox, &shop.root().join(".saipen"), calls));
    assert_eq!(exchange["server"]["name"], "muster");
    assert!(exchange["instructions"].as_str().unwrap().contains("saipen_status"));
    for tool in exchange["tools"].as_array().unwrap() {
        let takes_dry_run = tool["inputSchema"]["properties"]["dry_run"]["type"] == "boolean";
        assert_eq!(tool["annotations"]["readOnlyHint"], !takes_dry_run, "{tool}");
    }

    let results = &exchange["results"];
    let row = format!("- shop ({}) | phase: BUILD | task: T-1", shop.root_str());
    assert_says(&results[0], &["Projects: 2", &row, "1 doing, 1 to do", "verdict: fail"]);
    assert_says(&results[1], &["Projects: 1\n- farm"]);
    assert_says(&results[2], &["Waiting for the user: 1\n- farm", "Which seed?"]);
    assert_says(&results[3], &["Matches: 1\n", "shop/.saipen/BOARD.md:7", "Take card payments"]);
    assert_says(&results[4], &[shop.root_str(), "phase: BUILD", "E-3 [T-1]"]);
    assert_says(&results[5], &["Tickets: 1.", "TODO - T-2 Take card payments | needs: T-9"]);
    assert_says(&results[6], &["FAIL .saipen/BOARD.md:7", "(board.needs-dangling) [decision]"]);
    assert!(!shop.file("locks").exists(), "reading writes nothing");
}

#[cfg(unix)]
#[test]
fn long_answers_come_in_pages_and_hold_no_secret_and_no_outside_file() {
    let sandbox = Sandbox::new();
    let (shop, clone) = (sandbox.workspace("shop"), sandbox.workspace("clone"));
    let key = "a-key-of-no-known-shape-1";
    let ticket = |n| format!("- [ ] T-{n} Use {key} {} | verify: it works\n", "word ".repeat(999));
    let tickets: String = (3..=300).map(ticket).collect();
    shop.replace("BOARD.md", "## TODO\n", &format!("## TODO\n{tickets}"));
    let private = sandbox.home().join("private");
    fs::write(&private, "- 05.01.26 09:00 [E-1] DEC: the safe opens with a word\n").unwrap();
    fs::remove_file(clone.file("LOG.md")).unwrap();
    std::os::unix::fs::symlink(private, clone.file("LOG.md")).unwrap();

    let calls = json!([
        ["saipen_board", {"limit": 100_000}],
        ["saipen_board", {"offset": 299}],
        ["saipen_status", {}],
        ["fleet_search", {"text": "the safe"}],
        ["saipen_status", {"project": "clone"}],
        ["saipen_findings", {"project": "clone"}],
        ["saipen_checkpoint", {"project": "clone", "kind": "DEC", "text": "x", "dry_run": true}],
    ]);
    let results = results(client(&sandbox, shop.root(), calls).env("SHOP_TOKEN", key));
    assert_says(
        &results[0],
        &["Tickets: 300.", "[REDACTED:", "270 more. Call again with offset 30."],
    );
    assert_says(&results[1], &["\nTODO - T-2 Take card payments"]);
    assert_says(&results[3], &["Matches: 0"]);
    assert_eq!(codes(&results[4..]), json!(vec!["!FILE_REFUSED"; 3]));
    for result in &results {
        assert!(text(result).len() < 41_000 && !text(result).contains(key));
    }
}
