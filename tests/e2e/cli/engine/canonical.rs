use std::fs;

use muster_tests::{Process, python};
use serde_json::Value;

use super::{LOG, Shop, assert_says};

/// Release 7.225.0 refuses protocol 8. A project marked 7 with a `settled-index` reaches it
/// whenever the last event lacks its receipt, so that receipt is set aside for each command.
#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_engine_takes_the_commands_that_are_handed_over() {
    let home = std::env::var_os("SAIPEN_HOME").expect("this test needs SAIPEN_HOME");
    let shop = Shop::with_home(|_| dunce::canonicalize(home).unwrap());
    shop.project.write("recovery/settled-index/index.json", "{}");
    shop.run(&["engine", "approve"]).expect_success();
    let hand_over = |arguments: &[&str]| -> Value {
        let log = shop.project.read("LOG.md");
        let id = log.rsplit("[op: ").next().unwrap().split(']').next().unwrap();
        let receipt = shop.project.file("recovery/settled").join(id);
        let aside = shop.sandbox.path().join("receipt");
        fs::rename(&receipt, &aside).unwrap();
        let result = shop.run(arguments).expect_success().json();
        fs::rename(aside, receipt).unwrap();
        assert!(result["engine_commands"].is_array(), "{result}");
        result
    };
    let steps: [(&[&str], &str); 9] = [
        (
            &["ticket", "add", "Sell a | б", "--verify", "sold", "--needs", "T-1,T-2"],
            "TICKET_ADDED",
        ),
        (&["ticket", "block", "T-1", "no flour"], "BLOCK"),
        (&["ticket", "unblock", "T-1", "flour came"], "UNBLOCK"),
        (&["ticket", "done", "T-1", "--verified", "I poked it"], "FINISHED"),
        (&["ticket", "start", "T-2"], "CLAIMED"),
        (&["phase", "BUILD", "--reason", "the oven is hot"], "TRANSITIONED"),
        (&LOG, "CHECKPOINTED"),
        (&["ticket", "done", "T-2", "--verified", "I ate it"], "FINISHED"),
        (&["record", "swept the floor"], "CHECKPOINTED"),
    ];
    for (arguments, code) in steps {
        assert_eq!(hand_over(arguments)["code"], code);
    }
    assert!(
        shop.project.read("BOARD.md").contains(r"Sell a \| б | needs: T-1, T-2 | verify: sold")
    );
    assert_eq!(shop.run(&["engine", "recover"]).expect_success().json()["code"], "CLEAN");

    // The engine goes on from a receipt that Muster left in `ops/`.
    shop.run(&["ticket", "block", "T-4", "no broom"]).expect_success();
    for arguments in [&["saipen.py", "checkpoint", "DEC", "closing"][..], &["validate.py"]] {
        let mut command = shop.sandbox.command(python());
        command.arg("-B").arg(shop.home.join("tools").join(arguments[0])).args(&arguments[1..]);
        Process::start(command.args(["--project-root", shop.project.root_str()]))
            .finish()
            .expect_success();
    }

    shop.project.set_state(&[("saipen_version", "8")]);
    assert_says(&shop.refusal(&LOG), "VALIDATION_FAILED", "The project's engine refused: ");
}
