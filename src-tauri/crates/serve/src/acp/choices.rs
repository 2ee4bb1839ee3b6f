//! What an editor lets the user pick in a session: the access level and the model.

use std::time::Duration;

use muster_agent::Agent;
use muster_agent::config::Level;
use muster_agent::permissions::AccessSwitch;
use serde_json::{Value, json};

use super::Options;
use super::client::Client;
use crate::rpc::Fault;

pub const MODE: &str = "mode";
const MODEL: &str = "model";
/// A server that is slow to list its models must not hold the session up.
const PATIENCE: Duration = Duration::from_secs(3);

/// Each level with its id, name and description.
const MODES: [(Option<Level>, &str, &str, &str); 4] = [
    (None, "default", "Default", "Asks as your settings say"),
    (Some(Level::Read), "read", "Read", "Asks before anything but reading"),
    (Some(Level::Edit), "edit", "Edit", "Edits files without asking, and asks before commands"),
    (Some(Level::All), "all", "Full access", "Does anything that your settings do not deny"),
];

pub struct Choices {
    /// `None` if the command line has decided it.
    access: Option<AccessSwitch>,
    /// For the next turn.
    pub model: String,
    /// Ids and names.
    models: Vec<(String, String)>,
}

impl Choices {
    pub async fn of(agent: &Agent, client: Client, options: &Options) -> Self {
        let (flags, model) = (&options.flags, agent.model().to_owned());
        let is_fixed = options.is_unattended || flags.access.is_some() || flags.preset.is_some();
        let mut models = Vec::new();
        if !client.is_muster
            && let Ok(Ok(listed)) = tokio::time::timeout(PATIENCE, agent.models()).await
        {
            models.extend(listed.into_iter().map(|model| (model.id, model.name)));
        }
        if models.iter().all(|(id, _)| *id != model) {
            models.insert(0, (model.clone(), model.clone()));
        }
        Self { access: (!is_fixed).then(|| agent.access()), model, models }
    }

    pub fn choose(&mut self, choice: &str, value: &str) -> Result<(), Fault> {
        let unknown = || Fault::bad_params(format!("There is no {choice} {value:.100}."));
        match (choice, &self.access) {
            (MODE, Some(access)) => {
                access.set(MODES.iter().find(|(_, id, ..)| *id == value).ok_or_else(unknown)?.0);
            }
            (MODE, None) => {
                return Err(Fault::bad_params(
                    "The mode is fixed by --access, --preset or --unattended.",
                ));
            }
            (MODEL, _) if self.models.iter().any(|(id, _)| id == value) => {
                self.model = value.into()
            }
            (MODEL, _) => return Err(unknown()),
            _ => return Err(Fault::bad_params(format!("There is no option {choice:.100}."))),
        }
        Ok(())
    }

    pub fn mode(&self) -> Option<&'static str> {
        let level = self.access.as_ref()?.get();
        MODES.iter().find(|(of_mode, ..)| *of_mode == level).map(|(_, id, ..)| *id)
    }

    /// For clients that do not know options.
    pub fn modes(&self) -> Option<Value> {
        self.mode().map(|mode| json!({"currentModeId": mode, "availableModes": listed_modes("id")}))
    }

    pub fn options(&self) -> Value {
        let select = |id: &str, name: &str, current: &str, options: Value| json!({"type": "select", "id": id, "category": id, "name": name, "currentValue": current, "options": options});
        let models = self.models.iter().map(|(id, name)| json!({"value": id, "name": name}));
        let mode = self.mode().map(|mode| select(MODE, "Access", mode, listed_modes("value")));
        mode.into_iter().chain([select(MODEL, "Model", &self.model, models.collect())]).collect()
    }
}

fn listed_modes(id_field: &str) -> Value {
    let listed = MODES.iter().map(
        |(_, id, name, description)| json!({id_field: id, "name": name, "description": description}),
    );
    listed.collect()
}
