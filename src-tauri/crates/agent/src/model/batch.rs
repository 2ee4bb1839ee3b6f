//! Anthropic's Batch API: replies at a lower price, within a day.

use std::time::Duration;

use reqwest::Url;
use serde_json::{Value, json};

use super::anthropic::{Body, Stream};
use super::draft::Assembly;
use super::error::Complaint;
use super::{Client, ErrorKind, ModelError, Provider, Reply, Request};

const LIMIT: Duration = Duration::from_secs(60);

/// A request's custom id, with its reply or the reason why it has none.
type Outcome = (String, Result<Reply, String>);

impl Client {
    /// Gives the batch's id. One attempt, since a second could be paid for twice.
    pub async fn create_batch(
        &self,
        requests: &[(String, Request<'_>)],
    ) -> Result<String, ModelError> {
        self.require_batches()?;
        let item = |(id, request): &(String, Request<'_>)| {
            let params = Body::new(request, false);
            json!({"custom_id": id, "params": params})
        };
        let body = json!({"requests": requests.iter().map(item).collect::<Value>()});
        let batch =
            self.server.json(self.server.post(&["messages", "batches"], &body), LIMIT).await?;
        let id = batch["id"].as_str().map(str::to_owned);
        id.ok_or_else(|| ModelError::malformed("the batch has no id"))
    }

    /// `None` while it is in progress. The results come in any order.
    pub async fn batch_results(&self, id: &str) -> Result<Option<Vec<Outcome>>, ModelError> {
        self.require_batches()?;
        let server = &self.server;
        let batch =
            server.json(server.get(server.url(&["messages", "batches", id])), LIMIT).await?;
        match batch["processing_status"].as_str() {
            Some("ended") => {}
            Some(_) => return Ok(None),
            None => return Err(ModelError::malformed("the batch has no status")),
        }
        // A gateway passes on the address of the server behind it, where our key must not go.
        let named = batch["results_url"].as_str().and_then(|url| Url::parse(url).ok());
        let url = named.filter(|url| url.origin() == server.base.origin());
        let url = url.unwrap_or_else(|| server.url(&["messages", "batches", id, "results"]));
        let lines = async { server.send(server.get(url)).await?.bytes().await };
        let lines = lines.await.map_err(|error| server.fit_to_show(error))?;
        let lines = serde_json::Deserializer::from_slice(&lines).into_iter();
        lines.map(|line| self.outcome(line)).collect::<Result<_, _>>().map(Some)
    }

    fn outcome(&self, line: serde_json::Result<Value>) -> Result<Outcome, ModelError> {
        let line = line.map_err(|error| ModelError::malformed(format!("a result: {error}")))?;
        let id = line["custom_id"].as_str();
        let id = id.ok_or_else(|| ModelError::malformed("a result has no custom_id"))?;
        let failed = |why: String| Err(ModelError::new(ErrorKind::Rejected, why));
        let result = &line["result"];
        let reply = match result["type"].as_str().unwrap_or("unanswered") {
            "succeeded" => Stream::whole(result["message"].clone(), &mut |_| {})
                .and_then(|draft| draft.into_reply("", &[])),
            "errored" => {
                failed(format!("The request failed: {}", Complaint::read(&result["error"]).text))
            }
            other => failed(format!("The request ended as {other}.")),
        };
        Ok((id.to_owned(), reply.map_err(|error| self.server.fit_to_show(error).message)))
    }

    fn require_batches(&self) -> Result<(), ModelError> {
        let message = "Only the Anthropic provider has batches. Turn them off for this one.";
        match self.endpoint().provider {
            Provider::Anthropic => Ok(()),
            Provider::OpenAi => Err(ModelError::new(ErrorKind::Rejected, message)),
        }
    }
}
