//! What a model says to take a ticket to DONE with the built-in agent's tools.

use muster_scripted_model::Turn;
use serde_json::json;

/// `from` is `TODO`, or `BUILD` for a ticket that is that far. `work` is done in BUILD.
pub fn ticket_turns(id: &str, from: &str, work: impl IntoIterator<Item = Turn>) -> Vec<Turn> {
    let ticket = |action| Turn::call("saipen_ticket", json!({"action": action, "id": id}));
    let phase = |phase| Turn::call("saipen_phase", json!({"phase": phase}));
    let evidence = json!({"kind": "RUN", "text": "the tests -> PASS conf: high", "ticket": id});
    let opening = [ticket("start"), phase("BUILD")].into_iter().filter(|_| from == "TODO");
    let closing = [
        phase("VERIFY"),
        Turn::call("saipen_checkpoint", evidence),
        phase("REVIEW"),
        phase("SHIP"),
        ticket("done"),
        Turn::text(format!("**{id}** is done.")),
    ];
    opening.chain(work).chain(closing).collect()
}
