//! The loop that follows one process tree from its start until all of it has ended.

use std::sync::mpsc::{Receiver, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use muster_process::{Exit, Started, Tree};

use super::{Message, Supervisor, pipes};
use crate::Load;
use crate::driver::{Driver, Event, Record};

/// From the polite signal to the forcible one.
const GRACE: Duration = Duration::from_secs(3);
/// For an agent that was told through its protocol to end by itself.
const COURTESY: Duration = Duration::from_millis(1500);
/// A daemon that outlives the run may hold its pipes open for good.
const PIPE_PATIENCE: Duration = Duration::from_secs(2);
const PUBLISH_EVERY: Duration = Duration::from_millis(25);
const SAMPLE_EVERY: Duration = Duration::from_secs(1);
const FIRST_QUIET: Duration = Duration::from_millis(20);
const LATER_QUIET: Duration = Duration::from_millis(100);
const QUIET_CALLS: u32 = 12;

pub(super) struct Watch<'a> {
    supervisor: &'a mut Supervisor,
    driver: Box<dyn Driver>,
    tree: Tree,
    messages: SyncSender<Message>,
    input: Option<SyncSender<Vec<u8>>>,
    events: Vec<Event>,
    open_pipes: usize,
    exit: Option<Exit>,
    is_ending: bool,
    due: Due,
    quiet_calls: u32,
    published: Instant,
}

#[derive(Default)]
struct Due {
    publish: Option<Instant>,
    sample: Option<Instant>,
    quiet: Option<Instant>,
    end_tree: Option<Instant>,
    /// Set once the tree is gone.
    leave: Option<Instant>,
}

impl<'a> Watch<'a> {
    pub fn new(
        supervisor: &'a mut Supervisor,
        Started { tree, exit, input, output, errors }: Started,
        driver: Box<dyn Driver>,
        messages: SyncSender<Message>,
    ) -> Self {
        let open_pipes = 1 + usize::from(errors.is_some());
        pipes::read(output, messages.clone(), Message::Output);
        errors
            .into_iter()
            .for_each(|errors| pipes::read(errors, messages.clone(), Message::Errors));
        let exits = messages.clone();
        thread::spawn(move || exits.send(Message::Exited(exit.wait())).ok());
        let now = Instant::now();
        Self {
            supervisor,
            driver,
            tree,
            messages,
            input: input.map(pipes::write),
            events: Vec::new(),
            open_pipes,
            exit: None,
            is_ending: false,
            due: Due { sample: Some(now + SAMPLE_EVERY), ..Due::default() },
            quiet_calls: 0,
            published: now.checked_sub(PUBLISH_EVERY).unwrap_or(now),
        }
    }

    pub fn run(mut self, inbox: &Receiver<Message>) -> Option<Exit> {
        self.driver.start(&mut self.events);
        self.carry_out();
        while !self.is_over() {
            let Due { publish, sample, quiet, end_tree, leave } = self.due;
            let next = [publish, sample, quiet, end_tree, leave].into_iter().flatten().min();
            let patience =
                next.map_or(SAMPLE_EVERY, |next| next.saturating_duration_since(Instant::now()));
            if let Ok(message) = inbox.recv_timeout(patience) {
                self.act_on(message);
            }
            self.do_what_is_due();
        }
        self.driver.end(&mut self.events);
        self.carry_out();
        self.exit
    }

    fn is_over(&self) -> bool {
        let is_drained = self.open_pipes == 0 && self.exit.is_some();
        self.due.leave.is_some_and(|leave| is_drained || Instant::now() >= leave)
    }

    fn act_on(&mut self, message: Message) {
        if matches!(message, Message::Output(_) | Message::Errors(_)) {
            (self.due.quiet, self.quiet_calls) = (Some(Instant::now() + FIRST_QUIET), 0);
        }
        match message {
            Message::Output(bytes) => self.driver.output(bytes, &mut self.events),
            Message::Errors(bytes) => self.driver.errors(bytes, &mut self.events),
            Message::PipeClosed => self.open_pipes -= 1,
            Message::Input(input, reply) => {
                reply.send(self.driver.input(input, &mut self.events)).ok();
            }
            Message::Stop(reason) => self.stop(reason),
            Message::Exited(exit) => {
                self.exit = Some(exit);
                self.end_tree();
            }
            Message::TreeEnded => self.due.leave = Some(Instant::now() + PIPE_PATIENCE),
        }
        self.carry_out();
    }

    /// A run that has already come to its end keeps its own outcome.
    fn stop(&mut self, reason: String) {
        let account = &mut self.supervisor.account;
        if self.exit.is_none() && !account.is_finished && account.stop_reason.is_none() {
            account.stop_reason = Some(reason);
            let courtesy =
                if self.driver.cancel(&mut self.events) { COURTESY } else { Duration::ZERO };
            self.due.end_tree = Some(Instant::now() + courtesy);
        }
    }

    fn end_tree(&mut self) {
        if std::mem::replace(&mut self.is_ending, true) {
            return;
        }
        let is_natural = self.exit.is_some() && self.supervisor.account.stop_reason.is_none();
        let (tree, messages) = (self.tree.clone(), self.messages.clone());
        thread::spawn(move || {
            if is_natural {
                tree.end_leftovers(GRACE)
            } else {
                tree.end(GRACE)
            }
            messages.send(Message::TreeEnded).ok();
        });
    }

    fn carry_out(&mut self) {
        if !self.events.is_empty() {
            self.due.publish.get_or_insert(self.published + PUBLISH_EVERY);
        }
        for event in self.events.drain(..) {
            match event {
                // A program that reads nothing must not make its input pile up here.
                Event::Send(bytes) => drop(self.input.as_ref().map(|input| input.try_send(bytes))),
                Event::CloseInput => self.input = None,
                event => {
                    if let Event::Record(Record::Resize { columns, rows }) = event {
                        self.tree.resize(columns, rows);
                    } else if event == Event::Finished {
                        self.input = None;
                        self.due.end_tree.get_or_insert(Instant::now() + COURTESY);
                    }
                    self.supervisor.account.take(event, &*self.supervisor.clock);
                }
            }
        }
        if self.supervisor.account.recorder.fault.is_some() {
            self.end_tree();
        }
    }

    fn do_what_is_due(&mut self) {
        let now = Instant::now();
        let is_due = |due: &mut Option<Instant>| due.take_if(|due| *due <= now).is_some();
        if is_due(&mut self.due.end_tree) {
            self.end_tree();
        }
        if is_due(&mut self.due.quiet) {
            self.quiet_calls += 1;
            self.due.quiet = (self.quiet_calls < QUIET_CALLS).then_some(now + LATER_QUIET);
            self.driver.quiet(&mut self.events);
            self.carry_out();
            self.supervisor.account.recorder.release();
            self.due.publish = Some(now);
        }
        if is_due(&mut self.due.sample) {
            let muster_process::Load { cpu_percent, memory_bytes, processes } = self.tree.sample();
            self.supervisor.pulse.load = Some(Load { cpu_percent, memory_bytes, processes });
            // Output that trickles without a newline is never quiet.
            self.supervisor.account.recorder.release();
            (self.due.sample, self.due.publish) = (Some(now + SAMPLE_EVERY), Some(now));
        }
        if is_due(&mut self.due.publish) {
            self.supervisor.publish();
            self.published = now;
        }
    }
}
