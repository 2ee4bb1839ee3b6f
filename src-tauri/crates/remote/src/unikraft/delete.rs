//! Deleting recorded instances, and no other.

use std::fmt;

use futures_util::future::join_all;
use jiff::SignedDuration;

use super::api::Api;
use super::{Cloud, Record, Result, Standing};

/// For this long, a request whose reply was lost may still bear an instance.
const DOUBT: SignedDuration = SignedDuration::from_mins(10);

pub struct Deletion {
    pub name: String,
    /// After an error the record is still there.
    pub outcome: Result<()>,
}

impl fmt::Display for Deletion {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.outcome {
            Ok(()) => write!(formatter, "The instance {} is deleted.", self.name),
            Err(cause) => write!(formatter, "The instance {} was not deleted. {cause}", self.name),
        }
    }
}

impl Cloud {
    async fn delete(&self, record: &Record) -> Result<()> {
        let mut api = Api::of(&self.setup)?;
        if let Some(address) = record.api.as_ref().filter(|address| *address != api.address()) {
            // A token goes only where it has been before.
            if record.account != Some(api.account()) {
                return Err(format!("It is at {address}, so set UKC_METRO to that."));
            }
            api = Api::at(address, &self.setup)?;
        }
        let is_old = (self.setup.clock)().duration_since(record.created_at) > DOUBT;
        self.remove(&api, record, is_old).await
    }

    /// Those of sessions that have ended.
    pub async fn delete_left_behind(&self) -> Result<Vec<Deletion>> {
        let mut records = self.records.all()?;
        records.retain(|record| self.standing(record) == Standing::LeftBehind);
        records.iter().flat_map(|record| &record.owner).for_each(|it| self.owners.remove(it));
        Ok(self.delete_each(records).await)
    }

    /// At the end of this session.
    pub async fn delete_own(&self) -> Result<Vec<Deletion>> {
        let mut records = if self.owners.has_shown_life() { self.records.all()? } else { vec![] };
        records.retain(|record| record.owner.as_ref() == Some(&self.owners.own));
        Ok(self.delete_each(records).await)
    }

    pub async fn delete_each(&self, records: Vec<Record>) -> Vec<Deletion> {
        let delete = |record: Record| async move {
            Deletion { outcome: self.delete(&record).await, name: record.name }
        };
        join_all(records.into_iter().map(delete)).await
    }

    /// `is_settled` says that an unconfirmed instance that is not there now will never be.
    pub(super) async fn remove(&self, api: &Api, record: &Record, is_settled: bool) -> Result<()> {
        let find = || async { api.find(record).await.map_err(|fault| fault.to_string()) };
        let uuid = match record.id.is_empty() {
            true => find().await?.and_then(|instance| instance.uuid),
            false => Some(record.id.clone()),
        };
        match uuid {
            None if !is_settled => return Err("It is not there, but may yet appear.".into()),
            None => {}
            Some(uuid) => match api.delete(&uuid, record).await {
                Ok(()) => return self.records.remove(record),
                Err(_) if find().await.is_ok_and(|instance| instance.is_none()) => {}
                Err(fault) => return Err(fault.to_string()),
            },
        }
        // To another account, a running instance looks just like a deleted one.
        if record.account.as_ref().is_some_and(|account| *account != api.account()) {
            return Err(format!(
                "It was made with another UKC_TOKEN, and this one finds no such instance. If it is gone, run `muster instances forget {}`.",
                record.key()
            ));
        }
        self.records.remove(record)
    }
}
