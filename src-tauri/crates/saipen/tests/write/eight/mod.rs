//! Protocol 8, on workspaces written here from its rules.

mod delegated;
mod native;
mod rules;

use muster_saipen::plan::delegation;
use muster_saipen::write::Code;
use serde_json::{Value, json};

use crate::{Project, op};

const STATE: &str = "---
phase: PLAN
task: none
next_action: \"PHASE SCOUT T-1\"
blocker: none
agent: builder
saipen_version: 8
schema_version: 3
style_contract: ded-069a4c52
mode: full
transition_from: INIT
last_event: 4
updated: \"2026-11-30T09:00:00Z\"
---
";

const BOARD: &str = "# Board

## DOING

## TODO
- [ ] T-1 [P2] Knead | verify: smooth
- [ ] T-2 [P2] Bake | verify: golden

## DONE

## BLOCKED
- [ ] T-3 [P2] Sell | verify: sold | blocker: no stall | blocker_scope: ticket
";

const LOG: &str = "# Log
- 30.11.26 08:00 [E-1] [T-1] [agent: builder] [op: ticket-a] DEC: ticket added via SAIOPS
- 30.11.26 08:01 [E-2] [parent: E-1] [T-2] [agent: builder] [op: ticket-b] DEC: ticket added via SAIOPS
- 30.11.26 08:02 [E-3] [parent: E-2] [T-3] [agent: builder] [op: ticket-c] DEC: ticket added via SAIOPS
- 30.11.26 08:03 [E-4] [parent: E-3] [T-3] [agent: builder] [op: ticket-d] DEC: ticket block via SAIOPS -- no stall
";

/// A fresh clone, with no receipts: T-1 and T-2 in TODO, and T-3 blocked.
fn bakery() -> Project {
    let project = Project::empty();
    project.write("STATE.md", STATE);
    project.write("BOARD.md", BOARD);
    project.write("LOG.md", LOG);
    project
}

fn on(name: &str, ticket: &str) -> Value {
    json!({"op": name, "ticket": ticket, "reason": "because", "before": null})
}

impl Project {
    fn row(&self, id: &str) -> String {
        let board = self.text("BOARD.md");
        board.lines().find(|line| line.contains(&format!("] {id} "))).unwrap().into()
    }

    fn last_event(&self) -> String {
        self.text("LOG.md").lines().last().unwrap().into()
    }

    fn add_fields(&self, id: &str, fields: &str) {
        self.replace("BOARD.md", &self.row(id), &format!("{} | {fields}", self.row(id)));
    }

    fn add_to_state(&self, lines: &str) {
        self.replace("STATE.md", "mode: full\n", &format!("mode: full\n{lines}\n"));
    }

    /// Moves T-2 to DONE, with these fields.
    fn close_t2(&self, fields: &str) {
        self.replace("BOARD.md", "- [ ] T-2 [P2] Bake | verify: golden\n", "");
        let done = format!("## DONE\n- [x] T-2 [P2] Bake | verify: golden | {fields}\n");
        self.replace("BOARD.md", "## DONE\n", &done);
    }

    /// The commands that the engine is asked, each with its arguments joined by `·`.
    #[track_caller]
    fn handed_over(&self, operation: Value) -> Vec<String> {
        let refusal = self.refuse(operation.clone());
        assert!(refusal.code.calls_for_engine(), "{refusal:?}");
        let delegation = delegation(&self.workspace(), &op(operation)).unwrap();
        delegation.into_iter().flat_map(|it| it.commands).map(|words| words.join("·")).collect()
    }

    #[track_caller]
    fn code(&self, operation: Value) -> Code {
        self.refuse(operation).code
    }
}
