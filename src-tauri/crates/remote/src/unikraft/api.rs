//! The instances of Unikraft Cloud's REST API.

use std::time::Duration;

use muster_net::{address_for_tokens, http_client, root_cause};
use reqwest::{Client, Method, Url};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{Record, Setup};

const PATIENCE: Duration = Duration::from_secs(30);
const MESSAGE_CHARS: usize = 400;
/// As in Unikraft's SDKs, for which a shorter page is the last.
const PAGE: usize = 100;
const MAX_PAGES: usize = 1000;
const DETAILS: (&str, &str) = ("details", "true");

pub struct Api {
    client: Client,
    url: Url,
    token: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    /// The request certainly did nothing.
    #[error("Unikraft Cloud {0}.")]
    Barred(String),
    /// The cloud has said how it ended, though it may have done a part.
    #[error("Unikraft Cloud refused: {0}.")]
    Refused(String),
    /// It may have been carried out, or may yet be.
    #[error("Unikraft Cloud's reply was lost: {0}.")]
    Lost(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Instance {
    pub uuid: Option<String>,
    name: Option<String>,
    state: Option<String>,
    status: Option<String>,
    message: Option<String>,
    service_group: Value,
}

#[derive(Deserialize)]
struct Reply {
    status: String,
    message: Option<String>,
    data: Option<Data>,
}

#[derive(Deserialize)]
struct Data {
    instances: Option<Vec<Instance>>,
}

impl Instance {
    pub fn has_stopped(&self) -> bool {
        self.state.as_deref() == Some("stopped")
    }
}

impl Api {
    pub fn of(setup: &Setup) -> Result<Self, String> {
        let metro = setup.metro.trim();
        let is_name = metro.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-');
        match is_name {
            true => Self::at(&format!("https://api.{metro}.unikraft.cloud"), setup),
            false => Self::at(metro, setup),
        }
    }

    pub fn at(address: &str, setup: &Setup) -> Result<Self, String> {
        let token = setup.token.clone().ok_or("UKC_TOKEN is not set.")?;
        if !token.bytes().all(|byte| byte.is_ascii_graphic()) {
            return Err("UKC_TOKEN holds a space or a character outside ASCII.".into());
        }
        let mut url = address_for_tokens(address)
            .map_err(|cause| format!("UKC_METRO is a name such as fra, or it {cause}."))?;
        // Unikraft's own tools spell the address with its version.
        let path = url.path().trim_end_matches('/').trim_end_matches("/v1").to_owned();
        url.set_path(&path);
        let client = http_client(url.as_str()).timeout(PATIENCE).build();
        Ok(Self { client: client.map_err(|error| root_cause(&error))?, url, token })
    }

    pub fn address(&self) -> &str {
        self.url.as_str().trim_end_matches('/')
    }

    /// Tells one token from another, and gives nothing of it away.
    pub fn account(&self) -> String {
        format!("{:x}", Sha256::digest(&self.token))[..16].to_owned()
    }

    /// Over TLS, unless the API itself is on loopback without it.
    pub fn url_of(&self, instance: &Instance) -> Option<String> {
        let host = instance.service_group["domains"][0]["fqdn"].as_str()?.trim_end_matches('.');
        let url = address_for_tokens(&format!("{}://{host}", self.url.scheme())).ok()?;
        Some(url.origin().ascii_serialization())
    }

    pub async fn create(
        &self,
        record: &Record,
        image: &str,
        memory_mb: Option<u32>,
    ) -> Result<Instance, Fault> {
        let service = json!({"port": 443, "destination_port": 8080, "handlers": ["tls", "http"]});
        let mut body = json!({
            "name": record.name,
            "image": image,
            "env": {"AGENT_TOKEN": record.token},
            "autostart": true,
            "service_group": {"services": [service]},
        });
        if let Some(memory_mb) = memory_mb {
            body["memory_mb"] = memory_mb.into();
        }
        let made = self.call(Method::POST, &[], Some(body), record).await?.pop();
        made.filter(|made| made.uuid.is_some())
            .ok_or_else(|| Fault::Lost("it names no instance".into()))
    }

    /// By its id, or by its name while the record has none. `None` is proof that there is none.
    pub async fn find(&self, record: &Record) -> Result<Option<Instance>, Fault> {
        let is_named = record.id.is_empty();
        let filter = if is_named { ("name", &*record.name) } else { ("uuid", &*record.id) };
        let is_it = |instance: &Instance| {
            let key = if is_named { &instance.name } else { &instance.uuid };
            key.as_deref() == Some(filter.1)
        };
        let listed = match self.call(Method::GET, &[filter, DETAILS], None, record).await {
            Ok(listed) if listed.iter().any(is_it) => listed,
            // An unknown instance is refused like any other fault. Only the whole list tells them apart.
            Ok(_) | Err(Fault::Refused(_)) => self.list_all(record).await?,
            Err(fault) => return Err(fault),
        };
        Ok(listed.into_iter().find(|it| is_it(it) && it.state.as_deref() != Some("deleted")))
    }

    /// Unikraft's SDKs disagree on whether a page includes the instance that it starts from, and
    /// one that starts from a deleted instance is empty. So the pages are made to overlap, which
    /// shows that none was skipped.
    async fn list_all(&self, about: &Record) -> Result<Vec<Instance>, Fault> {
        let broken = || Fault::Lost("the list of instances could not be read to its end".into());
        let (mut all, count) = (Vec::<Instance>::new(), PAGE.to_string());
        for _ in 0..MAX_PAGES {
            let mut query = vec![DETAILS, ("count", &count)];
            if let [.., from, _] = &all[..] {
                query.push(("from", from.uuid.as_deref().ok_or_else(broken)?));
            }
            let mut page = self.call(Method::GET, &query, None, about).await?;
            let is_last = page.len() < PAGE;
            if let Some(last) = all.last() {
                let overlap = page.iter().take(2).position(|it| it.uuid == last.uuid);
                page.drain(..=overlap.ok_or_else(broken)?);
            }
            all.extend(page);
            if is_last {
                return Ok(all);
            }
        }
        Err(broken())
    }

    pub async fn delete(&self, uuid: &str, record: &Record) -> Result<(), Fault> {
        let deleted = self.call(Method::DELETE, &[], Some(json!([{"uuid": uuid}])), record).await?;
        if deleted.is_empty() { Err(Fault::Lost("it names no instance".into())) } else { Ok(()) }
    }

    /// Succeeds only if the HTTP status, the reply's and each item's all say so.
    async fn call(
        &self,
        method: Method,
        query: &[(&str, &str)],
        body: Option<Value>,
        about: &Record,
    ) -> Result<Vec<Instance>, Fault> {
        let mut url = self.url.clone();
        url.set_path(&format!("{}/v1/instances", self.url.path().trim_end_matches('/')));
        if !query.is_empty() {
            url.query_pairs_mut().extend_pairs(query);
        }
        let request = self.client.request(method, url).bearer_auth(&self.token);
        let request = body.iter().fold(request, |request, body| request.json(body));
        let failed = |error: reqwest::Error| match error.is_connect() {
            true => Fault::Barred(format!("cannot be reached: {}", root_cause(&error))),
            false => Fault::Lost(root_cause(&error)),
        };
        let response = request.send().await.map_err(failed)?;
        let (code, http) = (response.status(), format!("HTTP {}", response.status()));
        if code.as_u16() == 401 {
            return Err(Fault::Barred("does not accept UKC_TOKEN".into()));
        }
        let Ok(reply) = serde_json::from_slice::<Reply>(&response.bytes().await.map_err(failed)?)
        else {
            return Err(match code.is_client_error() {
                true => Fault::Refused(http),
                false => Fault::Lost(format!("{http}, in no form that Muster knows")),
            });
        };
        let items = reply.data.and_then(|data| data.instances).unwrap_or_default();
        let failed = items.iter().find(|it| it.status.as_ref().is_some_and(|it| it != "success"));
        if code.is_success() && reply.status == "success" && failed.is_none() {
            return Ok(items);
        }
        let message = failed.and_then(|item| item.message.clone()).or(reply.message);
        let message = self.masked(message.unwrap_or(http), about);
        Err(if code.is_server_error() { Fault::Lost(message) } else { Fault::Refused(message) })
    }

    /// A complaint may quote the request.
    fn masked(&self, message: String, about: &Record) -> String {
        let message = muster_secrets::redact_with_keys(&message, &[&self.token, &about.token]);
        let message = message.trim_end_matches('.').replace(char::is_control, " ");
        message.chars().take(MESSAGE_CHARS).collect()
    }
}
