//! Running the built-in agent in a checkout, with nobody to ask.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use muster_agent::config::{Config, Confinement};
use muster_agent::events::{Event, EventKind};
use muster_agent::tools::sandbox_problem;
use muster_agent::{Cancel, Face, Failure, Host};
use muster_files::lock;

use super::Hub;
use super::setup::{SECRET_VARIABLE, TOKEN_VARIABLE};

/// The preset refuses these anyway. Denied by name, they are not even offered.
const NEVER: [&str; 3] = ["git_push", "git_create_branch", "web_fetch"];
const COMMITTING: [&str; 2] = ["git_add", "git_commit"];
const CHANGING: [&str; 3] = ["bash", "write_file", "edit_file"];
/// A checkout's `.saipen` may be a link to one of the server's own projects.
const PROTOCOL: [&str; 6] = [
    "saipen_status",
    "saipen_findings",
    "saipen_ticket",
    "saipen_phase",
    "saipen_checkpoint",
    "saipen_wait",
];

#[derive(Clone, Copy)]
pub struct Terms {
    pub is_fork: bool,
    pub may_commit: bool,
}

/// What will go wrong in a job, as far as can be told beforehand.
pub fn problems(hub: &Hub) -> Vec<String> {
    let Ok(host) = host(hub, &hub.folder) else { return Vec::new() };
    let config = Config::without_project(&host, &hub.app.agent_choices(&host.root));
    let model = config.and_then(|config| config.endpoint(&host)).err();
    let shell = sandbox_problem(&host).map(|cause| format!("{cause} The agent runs no command."));
    model.map(|error| error.to_string()).into_iter().chain(shell).collect()
}

/// Gives the agent's last message.
pub async fn run(
    hub: &Arc<Hub>,
    root: &Path,
    terms: Terms,
    prompt: String,
    cancel: &Cancel,
) -> Result<String, String> {
    let (hub, root, cancel) = (hub.clone(), root.to_owned(), cancel.clone());
    // On a thread of its own, since a sandbox dies with the thread that started it.
    let running = tokio::task::spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|error| error.to_string())?;
        let reply = runtime.block_on(converse(&hub, &root, terms, &prompt, &cancel));
        reply.map_err(|failure| failure.message)
    });
    running.await.map_err(|panic| panic.to_string())?
}

async fn converse(
    hub: &Hub,
    root: &Path,
    Terms { is_fork, may_commit }: Terms,
    prompt: &str,
    cancel: &Cancel,
) -> Result<String, Failure> {
    let has_own_board = muster_files::canonical(&root.join(".saipen"))
        .is_ok_and(|folder| folder == root.join(".saipen"));
    let denials: [(&[&str], bool); 4] = [
        (&NEVER, true),
        (&COMMITTING, !may_commit),
        (&CHANGING, is_fork),
        (&PROTOCOL, is_fork || !has_own_board),
    ];
    let denied = denials.into_iter().filter(|(_, holds)| *holds).flat_map(|(tools, _)| tools);
    let confinement =
        Confinement { is_foreign: is_fork, denied: denied.map(|tool| tool.to_string()).collect() };
    let mut agent = hub.app.open_confined_agent(host(hub, root)?, confinement)?;
    let message = LastMessage::default();
    let outcome = agent.run(prompt, cancel, &message).await;
    agent.close().await.iter().for_each(|warning| hub.log.say(format!("warning: {warning}")));
    outcome.map(|()| message.0.into_inner().unwrap_or_else(PoisonError::into_inner))
}

fn host(hub: &Hub, root: &Path) -> Result<Host, Failure> {
    let mut host = hub.app.agent_host(root)?;
    let credentials = &hub.credentials;
    let variables = &mut host.variables;
    variables.retain(|name, _| ![TOKEN_VARIABLE, SECRET_VARIABLE, "UKC_TOKEN"].contains(&&**name));
    // Under such names they are masked in whatever the agent reads, and no program inherits them.
    variables.insert(format!("MUSTER_{TOKEN_VARIABLE}"), credentials.token.clone());
    variables.insert(format!("MUSTER_{SECRET_VARIABLE}"), credentials.secret.clone());
    // The work folder may lie where a sandbox can read, and holds other repositories.
    variables.insert("MUSTER_SANDBOX_HIDES".into(), hub.folder.to_string_lossy().into());
    Ok(host)
}

#[derive(Default)]
struct LastMessage(Mutex<String>);

impl Face for LastMessage {
    fn hear(&self, event: &Event) {
        let mut message = lock(&self.0);
        match &event.kind {
            EventKind::Text { text } => message.push_str(text),
            EventKind::ToolResult { .. } | EventKind::Retry { .. } => message.clear(),
            _ => {}
        }
    }
}
