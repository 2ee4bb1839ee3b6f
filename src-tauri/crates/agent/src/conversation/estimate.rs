//! How many tokens a request will take.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::result_id;
use crate::model::{Block, Message, Role, ToolDefinition};

const NEW_SAMPLE_WEIGHT: f64 = 0.25;
const FILE: &str = "agent/calibration.json";

/// In tokens. The parts are calibrated estimates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Estimate {
    pub system: u64,
    pub tools: u64,
    pub messages: u64,
    /// The part of `messages` from the user's last words on.
    pub last_turn: u64,
    /// What the server last counted, and an estimate of what has followed.
    pub total: u64,
    /// Beyond this, the history is compacted.
    pub limit: u64,
}

pub(crate) struct Estimator {
    chars_per_token: u32,
    ratios: Ratios,
    /// A request's size as estimated without calibration, and as the server counted it.
    anchor: Option<(u64, u64)>,
}

/// Real tokens for each estimated one, by model.
#[derive(Default, Serialize, Deserialize)]
struct Ratios(BTreeMap<String, f64>);

impl Estimator {
    /// The saved ratios only save some guessing, so any fault with them is passed over.
    pub fn load(data_dir: &Path, chars_per_token: u32) -> Self {
        let saved = std::fs::read(data_dir.join(FILE)).ok();
        let mut ratios: Ratios =
            saved.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default();
        ratios.0.retain(|_, ratio| is_plausible(*ratio));
        Self { chars_per_token, ratios, anchor: None }
    }

    pub fn save(&self, data_dir: &Path) {
        if let Some(json) = serde_json::to_vec(&self.ratios).ok().filter(|_| self.anchor.is_some())
        {
            std::fs::write(data_dir.join(FILE), json).ok();
        }
    }

    pub fn estimate(
        &self,
        model: &str,
        system: &str,
        tools: &[ToolDefinition],
        messages: &[Message],
    ) -> Estimate {
        let tokens = |chars: usize| self.tokens(model, chars);
        let is_users = |message: &Message| {
            message.role == Role::User
                && message.content.iter().any(|block| result_id(block).is_none())
        };
        let last_turn = &messages[messages.iter().rposition(is_users).unwrap_or(0)..];
        let [system, tools, messages, last_turn] = [
            system.chars().count(),
            tool_chars(tools),
            message_chars(messages),
            message_chars(last_turn),
        ];
        let plain = self.plain(system + tools + messages);
        let total = match self.anchor {
            Some((then, counted)) if plain >= then => {
                counted + (self.ratio(model) * (plain - then) as f64) as u64
            }
            _ => tokens(system + tools + messages),
        };
        let [system, tools, messages, last_turn] = [system, tools, messages, last_turn].map(tokens);
        Estimate { system, tools, messages, last_turn, total, limit: 0 }
    }

    /// Learns from what the server counted for this request.
    pub fn observe(
        &mut self,
        model: &str,
        system: &str,
        tools: &[ToolDefinition],
        messages: &[Message],
        counted: u64,
    ) {
        let plain =
            self.plain(system.chars().count() + tool_chars(tools) + message_chars(messages));
        let sample = counted as f64 / plain as f64;
        if plain >= 64 && counted >= 32 && is_plausible(sample) {
            let ratio = self.ratios.0.entry(model.to_owned()).or_insert(sample);
            *ratio += NEW_SAMPLE_WEIGHT * (sample - *ratio);
            self.anchor = Some((plain, counted));
        }
    }

    /// For when the history or the model is no longer the one that was counted.
    pub fn forget_count(&mut self) {
        self.anchor = None;
    }

    pub fn tokens(&self, model: &str, chars: usize) -> u64 {
        (self.plain(chars) as f64 * self.ratio(model)).round() as u64
    }

    pub fn chars(&self, model: &str, tokens: u64) -> usize {
        (tokens as f64 * f64::from(self.chars_per_token) / self.ratio(model)) as usize
    }

    fn plain(&self, chars: usize) -> u64 {
        chars as u64 / u64::from(self.chars_per_token)
    }

    fn ratio(&self, model: &str) -> f64 {
        self.ratios.0.get(model).copied().unwrap_or(1.0)
    }
}

fn is_plausible(ratio: f64) -> bool {
    (0.05..=20.0).contains(&ratio)
}

fn tool_chars(tools: &[ToolDefinition]) -> usize {
    let chars = |tool: &ToolDefinition| {
        tool.name.len() + tool.description.len() + tool.input_schema.to_string().len()
    };
    tools.iter().map(chars).sum()
}

pub(crate) fn message_chars(messages: &[Message]) -> usize {
    let chars = |block: &Block| match block {
        Block::Text { text, .. } | Block::ToolResult { content: text, .. } => text.chars().count(),
        Block::ToolUse { name, input, .. } => name.len() + input.to_string().chars().count(),
        Block::Raw(raw) => raw["thinking"]
            .as_str()
            .map_or_else(|| raw.to_string().len(), |text| text.chars().count()),
    };
    messages.iter().flat_map(|message| &message.content).map(chars).sum()
}
