use std::fs::{self, File};

use muster_app::{Code, Operation, Resolution, WriteOptions};
use serde_json::{Value, json};

use super::{BOARD, STATE, Shop};

fn records(shop: &Shop, folder: &str) -> Vec<Value> {
    let folders = fs::read_dir(shop.project.file("recovery").join(folder)).into_iter().flatten();
    let bytes = folders.map(|it| fs::read(it.unwrap().path().join("operation.json")).unwrap());
    bytes.map(|bytes| serde_json::from_slice(&bytes).unwrap()).collect()
}

#[test]
fn a_save_leaves_a_receipt_and_one_that_changes_nothing_leaves_no_trace() {
    let shop = Shop::new();
    shop.change(BOARD, "card", "card");
    assert!(!shop.project.file("locks").exists());

    assert_eq!(shop.change(BOARD, "card", "cash"), [""; 0]);

    let [record] = &records(&shop, "settled")[..] else { panic!("not one receipt") };
    assert_eq!([&record["status"], &record["verification_policy"]], ["COMMITTED", "none"]);
    assert_eq!([&record["targets"][0]["path"], &record["targets"][0]["role"]], [BOARD, "board"]);
    assert!(!shop.project.file("IDENTITY.md").exists());
}

#[test]
fn in_protocol_8_the_receipt_stays_out_of_the_engines_index() {
    let shop = Shop::new();
    shop.project.set_state(&[("saipen_version", "8")]);
    shop.change(BOARD, "card", "cash");
    assert_eq!((records(&shop, "ops").len(), records(&shop, "settled").len()), (1, 0));
}

#[test]
fn a_held_lock_refuses_the_save() {
    let shop = Shop::new();
    let lock = File::open(shop.put(".saipen/locks/core.lock", "")).unwrap();
    lock.lock().unwrap();
    assert_eq!(shop.refusal(BOARD, "card", "cash").0, Code::WriterBusy);
}

#[test]
fn broken_json_and_new_failures_are_saved_with_a_warning() {
    let shop = Shop::new();
    shop.put("data.json", "{\n\"a\": 1\n}");
    let [warning] = &shop.change("data.json", "1", "one")[..] else { panic!("not one warning") };
    assert!(warning.contains("not valid JSON") && warning.contains("line 2"), "{warning}");

    let warnings = shop.change(BOARD, "needs: T-1", "needs: T-9").join("\n");
    assert!(warnings.contains("BOARD.md:7") && warnings.contains("T-9"), "{warnings}");
    assert_eq!(shop.change(BOARD, "card", "cash"), [""; 0], "the failure is no longer new");
}

#[test]
fn the_edit_that_settles_a_journal_in_conflict_is_possible() {
    let shop = Shop::new();
    shop.change(BOARD, "card", "cash");
    let mut record = records(&shop, "settled").remove(0);
    for (key, value) in
        [("op_id", "stuck"), ("status", "CONFLICT"), ("verification_policy", "core_fast")]
    {
        record[key] = json!(value);
    }
    shop.put(".saipen/recovery/ops/stuck/operation.json", record.to_string());
    let staged = "0_cbb35987bf933369.staged";
    shop.put(&format!(".saipen/recovery/ops/stuck/{staged}"), shop.bytes(BOARD));
    shop.project.set_state(&[("last_event", "2")]);
    let resolve = || {
        let operation =
            Operation::Resolve { journal: "stuck".into(), resolution: Resolution::AcceptLive };
        let result = shop.app.perform(shop.root(), &operation, WriteOptions::default()).unwrap();
        (result.code, result.message)
    };
    assert_eq!(resolve().0, Code::NeedsRepair, "{:?}", resolve());

    let warnings = shop.change(STATE, "last_event: 2", "last_event: 3");

    assert!(warnings[0].contains("outside the journal"), "{warnings:?}");
    assert_eq!(resolve().0, Code::Resolved);
}

#[test]
fn in_protocol_8_an_edit_that_would_lock_the_engine_out_is_refused() {
    let shop = Shop::new();
    shop.project.set_state(&[("saipen_version", "8")]);
    let event = "to BUILD\n- 05.01.26 09:30 [E-4] [parent: E-3] RUN: by hand";
    let (_, message) = shop.refusal(".saipen/LOG.md", "to BUILD", event);
    assert!(message.contains("E-4 would have no receipt"), "{message}");
}
