//! One open conversation, and its turns.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use muster_agent::{Agent, Cancel, Failure, FailureKind};
use muster_files::lock;
use serde_json::{Value, json};
use tokio::sync::{OwnedMappedMutexGuard, OwnedMutexGuard};

use super::choices::{self, Choices};
use super::client::Client;
use super::face::Editor;
use super::{Options, prompt};
use crate::rpc::{self, Fault, Peer, Reply, Work};

const COMPACT: &str = "compact";

pub struct Session {
    pub id: String,
    pub root: PathBuf,
    peer: Arc<Peer>,
    client: Client,
    is_unattended: bool,
    /// Locked for the length of a turn, and `None` once closed.
    agent: Arc<tokio::sync::Mutex<Option<Agent>>>,
    turn: Mutex<Cancel>,
    choices: Mutex<Choices>,
}

impl Session {
    pub async fn new(agent: Agent, peer: Arc<Peer>, client: Client, options: &Options) -> Self {
        Self {
            id: agent.session_id().to_owned(),
            root: agent.root().to_owned(),
            choices: Choices::of(&agent, client, options).await.into(),
            agent: Arc::new(Some(agent).into()),
            turn: Mutex::default(),
            is_unattended: options.is_unattended,
            peer,
            client,
        }
    }

    /// The answer to the request that opened it.
    pub fn introduce(&self, replays: bool) -> Result<Reply, Fault> {
        let (agent, editor) = (self.idle_agent()?, self.editor());
        if replays {
            agent.replay(&editor);
        }
        let compact =
            json!({"name": COMPACT, "description": "Summarise all but the last messages"});
        let custom = agent.commands().iter().map(|command| {
            json!({"name": command.name, "description": command.description, "input": {"hint": "arguments"}})
        });
        let commands: Value = [compact].into_iter().chain(custom).collect();
        let (warnings, choices) = (agent.warnings(), lock(&self.choices));
        let result = json!({"sessionId": self.id, "modes": choices.modes(), "configOptions": choices.options()});
        // A client drops what is said of a session whose id it has yet to learn.
        let afterwards = move || {
            editor.update("available_commands_update", json!({"availableCommands": commands}));
            warnings.iter().for_each(|warning| editor.notice("warning", warning));
        };
        Ok(Reply { result, afterwards: Some(Box::new(afterwards)) })
    }

    pub fn prompt(&self, blocks: &Value, cancel: Cancel) -> Result<Work, Fault> {
        let (prompt, mut agent) = (prompt::as_text(blocks, &self.root)?, self.idle_agent()?);
        *lock(&self.turn) = cancel.clone();
        agent.set_model(&lock(&self.choices).model);
        let (editor, client) = (self.editor(), self.client);
        Ok(Box::pin(async move {
            let outcome = match prompt.trim().strip_prefix('/') {
                Some(COMPACT) => agent.compact(&cancel, &editor).await,
                _ => agent.run(&prompt, &cancel, &editor).await,
            };
            let tokens = agent.tokens();
            editor.update("usage_update", json!({"used": tokens.total, "size": tokens.limit}));
            let reason = stop_reason(outcome, client, &editor)?;
            Ok(json!({"stopReason": reason, "usage": editor.usage()}).into())
        }))
    }

    /// A mode holds from the next call on, and a model from the next turn.
    pub fn choose(&self, choice: &str, value: &str) -> Result<Value, Fault> {
        let (mut choices, editor) = (lock(&self.choices), self.editor());
        choices.choose(choice, value)?;
        let options = json!({"configOptions": choices.options()});
        // The mode is offered in two ways, and a client may show either.
        if choice == choices::MODE {
            editor.update("current_mode_update", json!({"currentModeId": value}));
            editor.update("config_option_update", options.clone());
        }
        Ok(options)
    }

    pub fn cancel(&self) {
        lock(&self.turn).cancel();
    }

    pub async fn close(&self) {
        self.cancel();
        let agent = self.agent.lock().await.take();
        if let Some(agent) = agent {
            rpc::close(agent).await;
        }
    }

    fn idle_agent(&self) -> Result<OwnedMappedMutexGuard<Option<Agent>, Agent>, Fault> {
        let place = self.agent.clone().try_lock_owned().ok();
        place.and_then(|place| OwnedMutexGuard::try_map(place, Option::as_mut).ok()).ok_or_else(
            || Fault::new(Fault::INVALID_REQUEST, "This session is in the middle of a turn."),
        )
    }

    fn editor(&self) -> Editor {
        let (peer, id, root) = (self.peer.clone(), self.id.clone(), self.root.clone());
        Editor::new(peer, id, root, self.client, self.is_unattended)
    }
}

fn stop_reason(
    outcome: Result<(), Failure>,
    client: Client,
    editor: &Editor,
) -> Result<&'static str, Fault> {
    let Err(failure) = outcome else { return Ok("end_turn") };
    if failure.kind == FailureKind::Cancelled {
        return Ok("cancelled");
    }
    let Some(reason) = client.stop_reason(&failure) else { return Err(client.fault(failure)) };
    editor.notice("warning", &failure.message);
    Ok(reason)
}
