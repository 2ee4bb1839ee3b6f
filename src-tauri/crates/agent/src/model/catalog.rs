//! The models that a server offers.

use std::collections::HashSet;
use std::time::Duration;

use serde::Serialize;
use serde_json::Value;
use ts_rs::TS;

use super::{Client, ModelError, Provider};

const LISTING_LIMIT: Duration = Duration::from_secs(20);
/// A run waits for this, and can do without it.
const LOOKUP_LIMIT: Duration = Duration::from_secs(3);
const MAX_PAGES: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct ModelInfo {
    pub id: String,
    pub name: String,
    pub max_input_tokens: Option<u64>,
    pub max_tokens: Option<u32>,
}

impl Client {
    /// One attempt, since somebody is waiting to hear whether the settings work.
    pub async fn models(&self) -> Result<Vec<ModelInfo>, ModelError> {
        Ok(self.listed().await?.iter().filter_map(ModelInfo::read).collect())
    }

    pub async fn model_info(&self, id: &str) -> Option<ModelInfo> {
        tokio::time::timeout(LOOKUP_LIMIT, self.look_up(id)).await.ok()?
    }

    async fn look_up(&self, id: &str) -> Option<ModelInfo> {
        if self.endpoint().provider == Provider::Anthropic {
            let get = self.server.get(self.server.url(&["models", id]));
            match self.server.json(get, LOOKUP_LIMIT).await {
                Ok(item) => return ModelInfo::read(&item),
                // Local servers have only the list.
                Err(error) if error.status == Some(404) => {}
                Err(_) => return None,
            }
        }
        match self.listed().await.ok()?.as_slice() {
            // llama.cpp answers with its one model, whatever name is asked for.
            [only] if only["owned_by"] == "llamacpp" => ModelInfo::read(only),
            items => items.iter().find(|item| item["id"] == id).and_then(ModelInfo::read),
        }
    }

    async fn listed(&self) -> Result<Vec<Value>, ModelError> {
        let (mut items, mut seen, mut after) = (Vec::new(), HashSet::new(), None::<String>);
        for _ in 0..MAX_PAGES {
            let mut url = self.server.url(&["models"]);
            if self.endpoint().provider == Provider::Anthropic {
                url.query_pairs_mut().append_pair("limit", "100");
            }
            if let Some(after) = &after {
                url.query_pairs_mut().append_pair("after_id", after);
            }
            let page = self.server.json(self.server.get(url), LISTING_LIMIT).await?;
            let data = match page.get("data") {
                Some(Value::Array(data)) => data.as_slice(),
                // Ollama, before any model is pulled.
                Some(Value::Null) => &[],
                _ => return Err(ModelError::malformed("it is not a list of models")),
            };
            let count = items.len();
            items.extend(data.iter().filter(|item| seen.insert(item["id"].to_string())).cloned());
            after = page["last_id"].as_str().map(str::to_owned);
            // A server that ignores the cursor gives the same page again.
            if page["has_more"] != true || after.is_none() || items.len() == count {
                return Ok(items);
            }
        }
        Err(ModelError::malformed(format!("its list of models goes on past {MAX_PAGES} pages")))
    }
}

impl ModelInfo {
    /// The limits are named as by Anthropic, OpenRouter, vLLM and llama.cpp.
    fn read(item: &Value) -> Option<Self> {
        let id = item["id"].as_str()?;
        let name = item["display_name"].as_str().or(item["name"].as_str()).unwrap_or(id);
        let first = |pointers: &[&str]| {
            pointers.iter().find_map(|at| item.pointer(at)?.as_u64().filter(|&limit| limit > 0))
        };
        let input = ["/max_input_tokens", "/context_length", "/max_model_len", "/meta/n_ctx"];
        let output = first(&["/max_tokens", "/top_provider/max_completion_tokens"]);
        Some(Self {
            id: id.to_owned(),
            name: name.to_owned(),
            max_input_tokens: first(&input),
            max_tokens: output.and_then(|limit| limit.try_into().ok()),
        })
    }
}
