use muster_tests::Sandbox;
use serde_json::json;

use super::column;

#[test]
fn the_inbox_lists_every_kind_of_matter_oldest_first() {
    let sandbox = Sandbox::new();
    let [waits, blocked, ticket, outbox, journal, _] =
        ["waits", "blocked", "ticket", "outbox", "journal", "busy"]
            .map(|name| sandbox.workspace(name));
    waits.set_state(&[
        ("next_action", "\"WAIT: manual-verify -- try the till\""),
        ("updated", "2026-02-01T00:00:00Z"),
    ]);
    blocked.set_state(&[
        ("phase", "BLOCKED"),
        ("blocker", "no key"),
        ("updated", "2026-01-01T00:00:00Z"),
    ]);
    ticket.replace("BOARD.md", "## BLOCKED\n", "## BLOCKED\n- [ ] T-3 a | blocker: WAIT_USER_DECISION -- red or blue\n- [ ] T-4 b | blocker: HELD -- later\n");
    ticket.replace("LOG.md", "[E-1]", "[E-1] [T-3]");
    outbox.write("saitranslate/kitchen/OUTBOX.md", "# OUTBOX\n## SAIT-1: Old\n- **status:** reviewed\n## SAIT-2: French\n- **status:** ready\n");
    let record = |status| {
        json!({"operation": "claim", "status": status, "created_at": "2026-03-01T00:00:00Z"})
            .to_string()
    };
    journal.write("recovery/ops/claim-1/operation.json", record("APPLYING"));
    journal.write("recovery/ops/claim-2/operation.json", record("COMMITTED"));

    let items = sandbox.muster(&["inbox", "--json"]).expect_success().json();

    assert_eq!(column(&items, "kind"), ["blocked", "ticket", "wait", "journal", "outbox"]);
    assert_eq!(
        column(&items, "text"),
        ["no key", "red or blue", "try the till", "claim: APPLYING", "SAIT-2: French"]
    );
    assert!(sandbox.muster(&["inbox"]).stdout.contains("waits manual-verify"));
}

#[test]
fn search_reaches_fields_sealed_logs_and_outboxes_in_any_case() {
    let sandbox = Sandbox::new();
    let [shop, _] = ["shop", "other"].map(|name| sandbox.workspace(name));
    shop.replace("BOARD.md", "a test card is charged", "the ЁЖИК (a\\|b) is fed");
    shop.write("logs/LOG-001.md", "- [E-0] RUN: fed the ёжик (a|b)\n");
    shop.write("extensions/subs/saiui/STATE.md", "---\nphase: DONE\n---\n");
    shop.write("extensions/subs/saiui/BOARD.md", "## TODO\n- [ ] UI-1 Draw the Ёжик (a|b)\n");
    shop.write(
        "extensions/subs/saiui/kitchen/OUTBOX.md",
        "# OUTBOX\n## UI-2: Art\n- **summary:** ёжик (A|B)\n",
    );

    let found = sandbox.muster(&["search", "ёжик (a|b)", "--json"]).expect_success().json();

    assert_eq!(column(&found, "name"), ["shop"]);
    assert_eq!(column(&found[0]["hits"], "kind"), ["ticket", "ticket", "outbox", "log"]);
    assert_eq!(column(&found[0]["hits"], "id"), ["T-2", "UI-1", "UI-2", "E-0"]);
    assert_eq!(found[0]["hits"][3]["highlight"], json!([21, 31]));
    assert!(sandbox.muster(&["search", "ёжик"]).stdout.contains(".saipen/logs/LOG-001.md:1"));
}

#[test]
fn a_search_may_find_nothing_but_not_be_blank() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    assert_eq!(sandbox.muster(&["search", ".*", "--json"]).expect_success().json(), json!([]));
    assert_eq!(
        sandbox.muster(&["search", " ", "--json"]).expect_code(1).json()["code"],
        "INVALID_QUERY"
    );
}
