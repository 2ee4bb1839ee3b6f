//! Making an instance that works, or leaving none.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken as Cancel;
use uuid::Uuid;

use super::api::{Api, Fault, Instance};
use super::records::FORMAT_VERSION;
use super::{Cloud, Record, Result};
use crate::Worker;

const MAX_NAME_CHARS: usize = 40;
/// After a cancel. An answer says what there is to delete; a dropped request leaves that open.
const REPLY_PATIENCE: Duration = Duration::from_secs(10);
const HEALTH_PATIENCE: Duration = Duration::from_secs(5);
const FIRST_PAUSE: Duration = Duration::from_millis(100);
const LONGEST_PAUSE: Duration = Duration::from_secs(2);

pub struct Wish {
    name: String,
    image: String,
    memory_mb: Option<u32>,
}

impl Wish {
    pub fn new(name: String, image: String, memory_mb: Option<u32>) -> Result<Self> {
        let is_fit = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
        let starts_well = name.starts_with(|c: char| c.is_ascii_lowercase());
        if !starts_well || name.len() > MAX_NAME_CHARS || !name.chars().all(is_fit) {
            return Err(format!(
                "A name starts with a letter, and has at most {MAX_NAME_CHARS} of a-z, 0-9 and `-`."
            ));
        }
        Ok(Self { name, image, memory_mb })
    }
}

impl Cloud {
    /// Returns once the instance's worker answers. After any failure, or a cancel, it is deleted.
    pub async fn create(&self, wish: &Wish, cancel: &Cancel) -> Result<Record> {
        let api = Api::of(&self.setup)?;
        let random = || Uuid::new_v4().simple().to_string();
        let mut record = Record {
            // With an ending of its own, the name can find no instance but this one.
            name: format!("{}-{}", wish.name.trim_end_matches('-'), &random()[..8]),
            token: random() + &random(),
            created_at: (self.setup.clock)(),
            format_version: FORMAT_VERSION,
            api: Some(api.address().to_owned()),
            account: Some(api.account()),
            owner: Some(self.owners.own.clone()),
            ..Record::default()
        };
        self.owners.show_life().map_err(|error| format!("No record can be kept: {error}."))?;
        self.records.save(&record)?;

        let (instance, is_settled) = match ask_for(&api, &record, wish, cancel).await {
            Ok(instance) => (Ok(instance), true),
            Err(fault @ Fault::Barred(_)) => {
                return self.records.remove(&record).and(Err(fault.to_string()));
            }
            Err(fault @ Fault::Refused(_)) => (Err(fault.to_string()), true),
            Err(fault @ Fault::Lost(_)) => {
                (api.find(&record).await.ok().flatten().ok_or_else(|| fault.to_string()), false)
            }
        };
        let started = match instance {
            Ok(instance) => self.see_started(&api, &mut record, &instance, cancel).await,
            Err(cause) => Err(cause),
        };
        let Err(cause) = started else { return Ok(record) };
        Err(match self.remove(&api, &record, is_settled).await {
            Ok(()) => format!("{cause} No instance is left."),
            Err(more) => format!("{cause} {} stays recorded, for deletion. {more}", record.name),
        })
    }

    async fn see_started(
        &self,
        api: &Api,
        record: &mut Record,
        instance: &Instance,
        cancel: &Cancel,
    ) -> Result<()> {
        let confirmed = Record {
            id: instance.uuid.clone().unwrap_or_default(),
            url: api.url_of(instance).unwrap_or_default(),
            ..record.clone()
        };
        self.records.save(&confirmed)?;
        *record = confirmed;
        if record.url.is_empty() {
            return Err("The instance has no public address.".into());
        }
        let healthy = cancel.run_until_cancelled(self.wait_for_health(api, record)).await;
        healthy.ok_or("The call was cancelled.")??;
        if self.setup.keeps {
            self.records.save(&Record { owner: None, ..record.clone() })?;
        }
        Ok(())
    }

    async fn wait_for_health(&self, api: &Api, record: &Record) -> Result<()> {
        let worker = Worker::new(&record.url, &record.token).map_err(|error| error.to_string())?;
        let (mut last, mut pause) = (String::new(), FIRST_PAUSE);
        let polling = async {
            loop {
                match timeout(HEALTH_PATIENCE, worker.health()).await {
                    Ok(Ok(())) => return Ok(()),
                    Ok(Err(error)) => last = format!(" {error}"),
                    Err(_) => {}
                }
                // A new instance may count as stopped until it is started, so not at once.
                if pause == LONGEST_PAUSE
                    && api.find(record).await.is_ok_and(|it| it.is_none_or(|it| it.has_stopped()))
                {
                    return Err("The instance stopped. Its image must run `muster worker`.".into());
                }
                sleep(pause).await;
                pause = (pause * 4).min(LONGEST_PAUSE);
            }
        };
        let (limit, polled) =
            (self.setup.start_time, timeout(self.setup.start_time, polling).await);
        polled.unwrap_or_else(|_| {
            Err(format!("The instance did not answer within {} s.{last}", limit.as_secs()))
        })
    }
}

async fn ask_for(
    api: &Api,
    record: &Record,
    wish: &Wish,
    cancel: &Cancel,
) -> std::result::Result<Instance, Fault> {
    let mut asking = pin!(api.create(record, &wish.image, wish.memory_mb));
    match cancel.run_until_cancelled(asking.as_mut()).await {
        Some(reply) => reply,
        None => (timeout(REPLY_PATIENCE, asking).await)
            .unwrap_or_else(|_| Err(Fault::Lost("the call was cancelled".into()))),
    }
}
