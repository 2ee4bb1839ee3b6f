//! Carrying out one reply's calls. Each gets a result, whatever happens.

use futures_util::future::join_all;
use serde_json::Value;

use super::gate::{Asking, Gate};
use crate::conversation::clipped;
use crate::model::{Block, Reply};
use crate::permissions::{Category, Verdict};
use crate::tools::{Call, Intent, Output, Terms};

const READS_AT_ONCE: usize = 8;
/// However many calls share a reply, each may say this much.
const LEAST_RESULT_CHARS: usize = 2000;
pub(super) const CANCELLED: &str = "Not run: the run was stopped first.";

#[derive(Clone, Copy)]
struct Wanted<'a> {
    index: usize,
    id: &'a str,
    name: &'a str,
    input: &'a Value,
}

pub(super) struct Calls<'a> {
    gate: &'a Gate<'a>,
    reply: &'a Reply,
    wanted: Vec<Wanted<'a>>,
    chars_each: usize,
    /// In plan mode: the calls that were asked about together, and the answer.
    plan: Option<(Vec<Asking<'a>>, Result<(), String>)>,
    results: Vec<Block>,
    pub denied: u32,
}

impl<'a> Calls<'a> {
    /// Together the results stay within about `result_chars`, so that one turn cannot fill the context.
    pub fn new(gate: &'a Gate<'a>, reply: &'a Reply, result_chars: usize) -> Self {
        let calls = reply.content.iter().filter_map(|block| match block {
            Block::ToolUse { id, name, input, .. } => Some((id, name, input)),
            _ => None,
        });
        let wanted: Vec<_> = calls
            .enumerate()
            .map(|(index, (id, name, input))| Wanted { index, id, name, input })
            .collect();
        let chars_each = (result_chars / wanted.len().max(1)).max(LEAST_RESULT_CHARS);
        Self { gate, reply, wanted, chars_each, plan: None, results: Vec::new(), denied: 0 }
    }

    /// Runs none of them, and tells the model `why`.
    pub fn refuse(&mut self, why: &str) -> Vec<Block> {
        for call in self.wanted.clone() {
            self.announce(call);
            self.settle(call, Err(why.to_owned()), false);
        }
        std::mem::take(&mut self.results)
    }

    /// Gives the results in the order of the calls. Only reads that follow each other run together.
    pub async fn run(&mut self) -> Vec<Block> {
        if self.gate.kit.policy.asks_once_per_reply() {
            self.ask_about_all().await;
        }
        let mut reads = Vec::new();
        for call in self.wanted.clone() {
            // Reads change nothing, so what is prepared before they end is still true after.
            match self.prepare(call) {
                Ok(prepared) if self.is_free_read(&prepared.intent) => {
                    self.announce(call);
                    reads.push((call, prepared));
                    if reads.len() == READS_AT_ONCE {
                        self.run_together(&mut reads).await;
                    }
                }
                prepared => {
                    self.run_together(&mut reads).await;
                    self.announce(call);
                    self.run_alone(call, prepared).await;
                }
            }
        }
        self.run_together(&mut reads).await;
        std::mem::take(&mut self.results)
    }

    fn prepare(&self, call: Wanted<'_>) -> Result<Call, String> {
        match self.reply.malformed.iter().find(|(id, _)| id == call.id) {
            _ if self.gate.cancel.is_cancelled() => Err(CANCELLED.into()),
            Some((_, cause)) => {
                Err(format!("Not run: the input is not a whole JSON object: {cause}"))
            }
            None => self.gate.kit.tools.prepare(call.name, call.input),
        }
    }

    fn is_free_read(&self, intent: &Intent) -> bool {
        intent.category == Category::Read
            && matches!(self.gate.kit.policy.judge(intent), Verdict::Allow)
    }

    async fn run_together(&mut self, reads: &mut Vec<(Wanted<'a>, Call)>) {
        let (calls, running): (Vec<_>, Vec<_>) = reads
            .drain(..)
            .map(|(call, prepared)| (call, (prepared.run)(self.gate.terms(false))))
            .unzip();
        for (call, output) in calls.into_iter().zip(join_all(running).await) {
            self.settle(call, output, false);
        }
    }

    async fn run_alone(&mut self, call: Wanted<'a>, prepared: Result<Call, String>) {
        let Call { intent, run } = match prepared {
            Ok(prepared) => prepared,
            Err(fault) => return self.settle(call, Err(fault), false),
        };
        match self.permit(call, &intent).await {
            _ if self.gate.cancel.is_cancelled() => self.settle(call, Err(CANCELLED.into()), false),
            Ok(terms) => {
                let output = run(terms).await;
                self.settle(call, output, false);
            }
            Err(why) => self.settle(call, Err(why), true),
        }
    }

    async fn permit(&self, call: Wanted<'a>, intent: &Intent) -> Result<Terms, String> {
        // An earlier call, or the user, may have changed what this one would do, and then it is asked anew.
        let is_as_asked = |asked: &Asking<'_>| asked.id == call.id && asked.intent == *intent;
        match &self.plan {
            Some((asked, answer)) if asked.iter().any(is_as_asked) => {
                answer.clone().map(|()| self.gate.terms(false))
            }
            _ => self.gate.permit(call.id, call.input, intent).await,
        }
    }

    async fn ask_about_all(&mut self) {
        let asking = self.wanted.iter().filter_map(|call| {
            let intent = self.prepare(*call).ok()?.intent;
            let Verdict::Ask { always } = self.gate.kit.policy.judge(&intent) else { return None };
            Some(Asking { id: call.id, input: call.input, intent, always })
        });
        let asking: Vec<_> = asking.collect();
        if !asking.is_empty() {
            let answer = self.gate.ask(&asking).await;
            self.plan = Some((asking, answer));
        }
    }

    fn announce(&self, Wanted { index, id, name, input }: Wanted<'_>) {
        self.gate.emitter.tool_call(index, id, name, input);
    }

    fn settle(&mut self, call: Wanted<'_>, output: Output, is_denied: bool) {
        let is_error = output.is_err();
        let whole = output.unwrap_or_else(|error| error);
        let keyless = self.gate.kit.keys.redact_own(&whole);
        if keyless != whole {
            self.gate.emitter.note_masking();
        }
        let content = if keyless.trim().is_empty() {
            "(no output)".into()
        } else {
            clipped(&keyless, self.chars_each)
        };
        self.gate
            .emitter
            .tool_result(call.index, call.id, call.name, &content, is_error, is_denied);
        self.denied += u32::from(is_denied);
        self.results.push(Block::ToolResult { tool_use_id: call.id.to_owned(), content, is_error });
    }
}
