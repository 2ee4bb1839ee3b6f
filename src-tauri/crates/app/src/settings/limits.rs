//! Which values each setting takes.

use muster_engines::table;
use muster_saipen::format::phase::Phase;
use serde_json::Value;

use super::{Settings, SettingsPatch};
use crate::quick_actions::split_setting;

impl Settings {
    /// Why `value` will not do for `key`. Keys that this version does not know pass.
    pub(super) fn fault(key: &str, value: &Value) -> Option<String> {
        let alone = Value::Object(SettingsPatch::from_iter([(key.to_owned(), value.clone())]));
        let cause = match serde_json::from_value::<Self>(alone) {
            Ok(settings) => settings.out_of_range()?.to_owned(),
            Err(error) => error.to_string(),
        };
        // An override's variables may hold a key.
        Some(muster_secrets::redact(&format!("{key} cannot be {value}: {cause}")))
    }

    fn out_of_range(&self) -> Option<&'static str> {
        let filter = self.filter_phase.as_str();
        let limits = [
            ((1..=32).contains(&self.scan_depth), "it must be from 1 to 32"),
            (self.rescan_interval >= 10, "it must be 10 seconds or more"),
            ((0.5..=3.0).contains(&self.zoom_level), "it must be from 0.5 to 3"),
            (self.agent_output_buffer_size >= 100, "it must be 100 or more"),
            (
                ![
                    self.transcript_limit_mib,
                    self.runs_kept,
                    self.autopilot_parallel,
                    self.autopilot_max_runs,
                ]
                .contains(&0),
                "it must be 1 or more",
            ),
            (
                self.autopilot_max_minutes > 0.0
                    && self.autopilot_max_cost_usd.is_none_or(|cap| cap > 0.0),
                "it must be above 0",
            ),
            (
                self.autopilot_fallback_engine
                    .iter()
                    .chain([&self.default_engine])
                    .all(|id| table::engine(id).is_some()),
                "it must be an id that `muster engines` lists",
            ),
            (
                muster_context::is_valid_prefix(&self.context_prefix),
                "it must be letters, digits, dots, underscores and single dashes",
            ),
            (
                self.workers.iter().all(|url| muster_remote::address_of(url).is_ok()),
                "each must be an http:// or https:// address with no name, password, ? or #",
            ),
            (self.sidebar_width >= 88, "it must be 88 pixels or more"),
            (
                (self.terminal_command.iter().chain(&self.editor_command))
                    .all(|line| split_setting(line).is_some()),
                "it must name a program, and close every quote",
            ),
            (
                ["ALL", "ACTIVE"].contains(&filter) || Phase::parse(filter).is_some(),
                "it must be ALL, ACTIVE or a phase",
            ),
        ];
        limits.into_iter().find(|(holds, _)| !holds).map(|(_, limit)| limit)
    }
}
