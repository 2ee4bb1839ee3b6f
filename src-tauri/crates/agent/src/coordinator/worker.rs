//! One worker: an agent of its own, under the coordinator's permissions and caps.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64};

use muster_git::changes::ChangeError;
use muster_git::worktrees::{Assignment, Claim, Worktrees};
use tokio::sync::Semaphore;

use super::lane::{Lane, Spending};
use super::{Label, Part, Status, WorkerReport, blocking};
use crate::agent::Kit;
use crate::commands::Commands;
use crate::conversation::estimate::Estimator;
use crate::conversation::{Conversation, Header, Session};
use crate::memory::Memory;
use crate::model::{Message, Role};
use crate::prompt::system_prompt;
use crate::run::Emitter;
use crate::{Agent, Cancel, Failure, FailureKind, Host, Totals};

const ROLE: &str = "\
# Your role

You are one of several workers, and the project above is your own copy. Use paths within it, also \
where the conversation names the original. Ignored files, such as installed packages, are not in it.

- Do your subtask and nothing else. Another worker's changes are not visible here, and if you both \
edit the same lines, none of your work is merged.
- Leave your changes in the working files. Muster merges them into the user's project when you have \
finished. Do not commit, branch or push.
- The project's plan in `.saipen` is not yours to change, and is not in your copy. Say in your answer \
what should be recorded there.";

/// What the workers of one run share.
pub(super) struct Crew<'a> {
    pub coordinator: &'a Agent,
    pub history: &'a [Message],
    pub task: &'a str,
    pub labels: &'a [Label],
    pub seats: &'a Semaphore,
    pub spending: &'a Arc<Spending>,
    pub turn: &'a AtomicU32,
    pub cancel: &'a Cancel,
    pub emitter: &'a Emitter<'a>,
}

pub(super) struct Ended {
    pub report: WorkerReport,
    /// `None` if it never got a worktree.
    pub claim: Option<Claim>,
    pub totals: Totals,
}

impl Crew<'_> {
    pub async fn work(&self, label: &Label) -> Ended {
        let report = WorkerReport::new(label.clone(), Status::Working);
        let mut ended = Ended { report, claim: None, totals: Totals::default() };
        let _seat = self.seats.acquire().await;
        let outcome = self.attempt(label, &mut ended).await;
        ended.report.denied_calls = ended.totals.denied_calls;
        match outcome {
            Ok(answer) => {
                ended.report.output = self.emitter.clean(&answer);
                ended.report.status = Status::Finished;
            }
            Err(_) if self.cancel.is_cancelled() => ended.report.status = Status::Stopped,
            Err(failure) => ended.report.fail(failure, self.emitter),
        }
        self.emitter.emit(ended.report.as_event());
        ended
    }

    async fn attempt(&self, label: &Label, ended: &mut Ended) -> Result<String, Failure> {
        let Kit { host, config, .. } = &*self.coordinator.kit;
        if self.cancel.is_cancelled() {
            return Err(Failure::cancelled());
        } else if config.max_output_tokens.is_some_and(|cap| self.spending.output_tokens() > cap) {
            return Err(FailureKind::Budget.because("The run had used up its tokens."));
        }
        self.emitter.emit(ended.report.as_event());
        let (worktrees, root) = (Worktrees::in_data_folder(&host.data_dir), host.root.clone());
        let (Label { worker, id, task }, created) = (label.clone(), host.now().as_second());
        let made = blocking(move || {
            let claim = worktrees.create(&root, &id, Assignment { worker, task, created })?;
            Ok::<_, ChangeError>((claim.root()?, claim))
        });
        let unmade = |cause| FailureKind::Task.because(format!("It got no worktree: {cause}."));
        let (root, claim) = made.await.map_err(unmade)?;
        ended.claim = Some(claim);

        let mut agent = self.hire(root).map_err(unmade)?;
        let (lane, prompt) = (Lane::new(label, self.spending, self.emitter), self.brief(label));
        let emitter =
            Emitter::traced(&lane, &agent.kit, self.coordinator.session_id(), &label.task);
        let outcome = agent.answer(Message::user(prompt), self.turn, self.cancel, &emitter).await;
        emitter.end_fragments();
        lane.end_messages();
        ended.totals = agent.totals;
        let last = agent.conversation.messages().last().filter(|last| last.role == Role::Assistant);
        outcome.map(|()| last.map(Message::text).unwrap_or_default())
    }

    /// The settings and the trust are the project's. A worker's copy of them is never read.
    fn hire(&self, root: PathBuf) -> Result<Agent, String> {
        let (coordinator, theirs) = (self.coordinator, &*self.coordinator.kit);
        let host = Host { root, ..theirs.host.clone() };
        let tools = theirs.tools.for_worker(&host, &theirs.config.env);
        let kit = Kit {
            tools: tools.map_err(|error| error.to_string())?,
            host,
            config: theirs.config.clone(),
            client: theirs.client.clone(),
            mcp: theirs.mcp.clone(),
            policy: theirs.policy.clone(),
            lease: Default::default(),
            commands: Commands::default(),
            keys: theirs.keys.clone(),
            memory: Memory::default(),
            telemetry: theirs.telemetry.clone(),
            last_seq: AtomicU64::default(),
        };
        let parts = [
            ROLE.to_owned(),
            kit.config.instructions(&theirs.host, &mut Vec::new()),
            theirs.memory.recall(),
        ];
        let mut tools = kit.tools.definitions();
        tools.retain(|tool| kit.policy.is_allowed(&tool.name));
        tools.extend(kit.tools.server_definitions());
        let system = kit.keys.redact_own(&system_prompt(&kit.host, &parts));
        let header = Header { root: kit.host.root.clone(), system, tools };
        let id = uuid::Uuid::new_v4().to_string();
        Ok(Agent {
            model: coordinator.model.clone(),
            nudging: None,
            model_info: coordinator.model_info.clone(),
            session: Session::new(&kit.host.data_dir, id, header, kit.keys.clone())?,
            // The system prompt differs, so no signature holds.
            conversation: Conversation::without_thinking(self.history.to_vec())?,
            is_aside: true,
            has_news: false,
            estimator: Estimator::load(&kit.host.data_dir, kit.config.chars_per_token),
            totals: Totals::default(),
            part: Part { spending: Some(self.spending.clone()), report: None },
            kit: kit.into(),
        })
    }

    fn brief(&self, own: &Label) -> String {
        let others = self.labels.iter().filter(|label| *label != own);
        let others: String = others.map(|label| format!("- {}\n", label.task)).collect();
        let others = match others.is_empty() {
            true => others,
            false => format!("# What other workers are doing\n\n{others}\n"),
        };
        format!("# The whole task\n\n{}\n\n{others}# Your subtask\n\n{}", self.task, own.task)
    }
}
