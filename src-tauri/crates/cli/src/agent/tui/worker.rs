//! The thread that owns the agent, so that the screen never waits for it.

use std::sync::mpsc::Sender;
use std::thread;

use muster_agent::events::Event;
use muster_agent::model::ModelInfo;
use muster_agent::{Agent, BoxFuture, Cancel, Decision, Estimate, Face, Question};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::oneshot;

use super::Message;

/// Dropping it closes the agent.
pub type Orders = UnboundedSender<(Order, Cancel)>;

#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    Replay,
    Run(String),
    Compact,
    Clear,
    ListModels,
    SetModel(String),
    CountTokens,
}

/// What there is to say about an order, besides its events.
pub enum Report {
    Nothing,
    Failed(String),
    Cleared,
    /// Each id, with its name.
    Models(Result<Vec<(String, String)>, String>),
    ModelSet,
    Tokens(Estimate),
}

#[derive(Clone, Default)]
pub struct Facts {
    pub session_id: String,
    pub mode: String,
    pub model: String,
    pub context_tokens: u64,
    pub context_limit: u64,
    pub input_tokens: u64,
    pub output_tokens: u64,
    pub can_resume: bool,
    pub has_memory_to_save: bool,
}

impl Facts {
    pub fn of(agent: &Agent) -> Self {
        let (estimate, totals) = (agent.tokens(), agent.totals());
        Self {
            session_id: agent.session_id().to_owned(),
            mode: agent.mode().to_owned(),
            model: agent.model().to_owned(),
            context_tokens: estimate.total,
            context_limit: estimate.limit,
            input_tokens: totals.input_tokens,
            output_tokens: totals.output_tokens,
            can_resume: agent.is_saved(),
            has_memory_to_save: agent.has_memory_to_save(),
        }
    }
}

pub fn start(agent: Agent, messages: Sender<Message>) -> Orders {
    let (orders, received) = unbounded_channel();
    thread::spawn(move || {
        let mut relay = Relay { messages, last_warnings: Vec::new() };
        relay.last_warnings =
            match tokio::runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(serve(agent, received, &relay)),
                Err(error) => vec![error.to_string()],
            };
    });
    orders
}

async fn serve(
    mut agent: Agent,
    mut orders: UnboundedReceiver<(Order, Cancel)>,
    relay: &Relay,
) -> Vec<String> {
    while let Some((order, cancel)) = orders.recv().await {
        let report = carry_out(&mut agent, order, &cancel, relay).await;
        relay.send(Message::Done(report, Facts::of(&agent)));
    }
    relay.send(Message::Closing(Facts::of(&agent)));
    agent.close().await
}

async fn carry_out(agent: &mut Agent, order: Order, cancel: &Cancel, face: &Relay) -> Report {
    match order {
        Order::Replay => agent.replay(face),
        // A failure has been told as an event.
        Order::Run(input) => drop(agent.run(&input, cancel, face).await),
        Order::Compact => {
            if let Err(failure) = agent.compact(cancel, face).await {
                return Report::Failed(failure.message);
            }
        }
        Order::Clear => {
            agent.clear();
            return Report::Cleared;
        }
        Order::ListModels => {
            if let Some(models) = cancel.run_until_cancelled(agent.models()).await {
                let named = |models: Vec<ModelInfo>| {
                    models.into_iter().map(|model| (model.id, model.name)).collect()
                };
                return Report::Models(models.map(named).map_err(|failure| failure.message));
            }
        }
        Order::SetModel(model) => {
            agent.set_model(&model);
            return Report::ModelSet;
        }
        Order::CountTokens => return Report::Tokens(agent.tokens()),
    }
    Report::Nothing
}

struct Relay {
    messages: Sender<Message>,
    last_warnings: Vec<String>,
}

impl Relay {
    fn send(&self, message: Message) {
        self.messages.send(message).ok();
    }
}

impl Face for Relay {
    fn hear(&self, event: &Event) {
        self.send(Message::Heard(event.kind.clone()));
    }

    fn ask(&self, question: Question) -> Option<BoxFuture<'static, Decision>> {
        let (answer, answered) = oneshot::channel();
        self.send(Message::Asked(question, answer));
        Some(Box::pin(async { answered.await.unwrap_or(Decision::Deny) }))
    }
}

/// The screen hears of the end even if a panic caused it.
impl Drop for Relay {
    fn drop(&mut self) {
        let warnings = std::mem::take(&mut self.last_warnings);
        self.send(Message::Closed(warnings));
    }
}
