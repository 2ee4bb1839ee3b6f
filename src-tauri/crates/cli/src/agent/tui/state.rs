//! Everything that is on screen, and the orders that are under way.

use std::collections::VecDeque;
use std::path::Path;
use std::time::{Duration, Instant};

use muster_agent::{Cancel, Decision, Keys, Question};
use tokio::sync::oneshot;

use super::dialog::Dialog;
use super::editor::Editor;
use super::history::History;
use super::item::Item;
use super::look::Look;
use super::slash::{Commands, Entry, Meaning};
use super::worker::{Facts, Order, Orders};

const HELP_KEYS: [&str; 8] =
    ["send", "new-line", "earlier", "complete", "scroll", "details", "stop", "exit"];

pub struct State {
    pub look: Look,
    pub facts: Facts,
    pub history: History,
    pub editor: Editor,
    pub dialog: Option<Dialog>,
    pub commands: Commands,
    /// The chosen completion. `None` once Esc has closed the list.
    pub completion: Option<usize>,
    pub work: Option<Work>,
    /// Sent while the agent was busy, each with its text as typed.
    pub queue: VecDeque<(String, Order)>,
    /// How far a page key scrolls.
    pub page: isize,
    pub wants_wipe: bool,
    pub wants_to_quit: bool,
    pub keys: Keys,
    orders: Orders,
}

pub struct Work {
    pub cancel: Cancel,
    pub began: Instant,
    pub activity: Activity,
}

pub enum Activity {
    Working,
    Compacting,
    Waiting { until: Instant, attempt: u32, max_attempts: u32, cause: String },
}

impl State {
    pub fn new(
        look: Look,
        facts: Facts,
        custom_commands: Vec<(String, String)>,
        keys: Keys,
        most_entries: usize,
        orders: Orders,
    ) -> Self {
        Self {
            commands: Commands::new(custom_commands, &look),
            look,
            facts,
            history: History::new(most_entries),
            editor: Editor::new(),
            dialog: None,
            completion: Some(0),
            work: None,
            queue: VecDeque::new(),
            page: 1,
            wants_wipe: false,
            wants_to_quit: false,
            keys,
            orders,
        }
    }

    pub fn greet(&mut self, root: &Path, warnings: Vec<String>, first_prompt: Option<String>) {
        let greeting = self.look.say_with("tui-greeting", &[("folder", &root.to_string_lossy())]);
        self.history.push(Item::Note(greeting));
        warnings.into_iter().for_each(|warning| self.history.push(Item::Warning(warning)));
        if self.facts.can_resume {
            self.begin("", Order::Replay);
        }
        if let Some(prompt) = first_prompt {
            self.editor.remember(prompt.clone(), &self.look);
            self.submit(prompt.trim());
        }
    }

    pub fn submit(&mut self, text: &str) {
        self.history.follow_end();
        let order = match self.commands.meaning(text, &self.look) {
            Meaning::Prompt(prompt) => Order::Run(prompt),
            Meaning::Clear => Order::Clear,
            Meaning::Compact => Order::Compact,
            Meaning::ListModels => Order::ListModels,
            Meaning::SetModel(model) => Order::SetModel(model),
            Meaning::Tokens => Order::CountTokens,
            Meaning::Help => return self.show_help(),
            Meaning::Commands => return self.show_custom_commands(),
            Meaning::Mistake(why) => return self.history.push(Item::Error(self.keys.redact(&why))),
            Meaning::Quit => return self.wants_to_quit = true,
        };
        self.queue.push_back((text.to_owned(), order));
        self.begin_next();
    }

    pub fn begin_next(&mut self) {
        if let Some((text, order)) = self.queue.pop_front_if(|_| self.work.is_none()) {
            self.begin(&text, order);
        }
    }

    fn begin(&mut self, text: &str, order: Order) {
        if !text.is_empty() {
            self.history.push(Item::User(self.keys.redact(text)));
        }
        self.history.settle();
        let cancel = Cancel::new();
        // If the agent is gone, a message that says so is on its way.
        self.orders.send((order, cancel.clone())).ok();
        self.work = Some(Work { cancel, began: Instant::now(), activity: Activity::Working });
    }

    pub fn stop(&mut self) {
        if let Some(work) = &self.work {
            work.cancel.cancel();
        }
        self.dialog = None;
        self.give_queue_back();
    }

    /// What was queued counted on a turn that did not end well.
    pub fn give_queue_back(&mut self) {
        while let Some((text, _)) = self.queue.pop_back() {
            self.editor.give_back(text, &self.look);
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.work.as_ref().is_some_and(|work| work.cancel.is_cancelled())
    }

    pub fn ask(&mut self, question: Question, answer: oneshot::Sender<Decision>) {
        if !self.is_stopping() {
            self.dialog = Some(Dialog::new(question, answer));
        }
    }

    pub fn completions(&self) -> Vec<&Entry> {
        match self.completion {
            Some(_) if self.dialog.is_none() && !self.editor.shows_recalled() => {
                self.commands.matching(&self.editor.text())
            }
            _ => Vec::new(),
        }
    }

    /// Call after drawing. Gives when the screen will change by itself.
    pub fn next_change(&mut self, now: Instant) -> Option<Instant> {
        if let Some(dialog) = &mut self.dialog {
            return dialog.was_shown(now, !self.editor.is_empty());
        }
        let began = self.work.as_ref()?.began;
        Some(began + Duration::from_secs(now.duration_since(began).as_secs() + 1))
    }

    pub fn leave(mut self) -> (Look, Facts) {
        self.stop();
        (self.look, self.facts)
    }

    pub fn show_help(&mut self) {
        let say = |id: String| self.look.say(&id);
        let keys =
            HELP_KEYS.map(|key| (say(format!("tui-key-{key}")), say(format!("tui-does-{key}"))));
        self.history.push(Item::List(self.look.say("tui-keys"), keys.into()));
        self.history.push(Item::List(self.look.say("tui-commands"), self.commands.listed(false)));
        self.history.follow_end();
    }

    fn show_custom_commands(&mut self) {
        self.history.push(match self.commands.listed(true) {
            none if none.is_empty() => Item::Note(self.look.say("tui-no-custom-commands")),
            listed => Item::List(self.look.say("tui-custom-commands"), listed),
        });
    }
}
