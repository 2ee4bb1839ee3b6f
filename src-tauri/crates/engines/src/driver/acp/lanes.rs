//! The workers of the built-in agent's coordinator, which it names in `_meta`.

use serde::Deserialize;
use serde_json::Value;

use super::tools;
use crate::driver::fields::text;
use crate::driver::{Lane, Record};

/// Whose call or update this is, if it is a worker's.
pub fn of(update: &Value) -> Option<Lane> {
    Lane::deserialize(&update["_meta"]["muster"]["worker"]).ok()
}

/// For an update about a worker itself, and not about one of its calls.
pub fn record(update: &Value) -> Option<Record> {
    let lane = of(update).filter(|lane| update["toolCallId"] == *lane.id)?;
    let (own, said) = (&update["_meta"]["muster"], tools::describe(update));
    let record = match (text(&own["voice"]), Deserialize::deserialize(&own["voice"])) {
        ("", _) => Record::Worker {
            task: text(&own["worker"]["task"]).into(),
            status: Deserialize::deserialize(&own["worker"]["status"]).ok()?,
            detail: said,
            is_kept: own["worker"]["is_kept"] == true,
        },
        (_, Ok(level)) => Record::Notice { level, text: said },
        (voice, Err(_)) => Record::Message { text: said, is_thought: voice == "thought" },
    };
    Some(lane.holding(record))
}

/// What the title of a worker's call starts with.
pub fn prefix(call: &Value) -> String {
    of(call).map_or_else(String::new, |lane| format!("{}: ", lane.name()))
}
