//! The terminal UI.
//!
//! One thread reads keys and one drives the agent. Both send messages to this one, which sleeps
//! until there is something new to draw.

mod dialog;
mod editor;
mod hearing;
mod history;
mod item;
mod keys;
mod look;
mod markdown;
mod slash;
mod state;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod worker;
mod wrap;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use muster_agent::events::EventKind;
use muster_agent::{Agent, Decision, Host, Question};
use muster_app::Strings;
use tokio::sync::oneshot;

use crate::output::printable;
use look::Look;
use state::State;
use terminal::Screen;
use worker::{Facts, Report};

const DEFAULT_HISTORY_ENTRIES: usize = 2000;
/// A fast stream is drawn no more often than this.
const FRAME: Duration = Duration::from_millis(16);
/// A terminal that is closed sends several signals, which do not mean impatience.
const ECHO: Duration = Duration::from_secs(1);

enum Message {
    Terminal(io::Result<crossterm::event::Event>),
    Heard(EventKind),
    Asked(Question, oneshot::Sender<Decision>),
    /// An order is carried out.
    Done(Report, Facts),
    Signal,
    /// Nothing runs any more, and the session is being put away.
    Closing(Facts),
    /// The agent's thread is gone, and these are its last warnings.
    Closed(Vec<String>),
}

pub fn run(agent: Agent, first_prompt: Option<String>, host: &Host, strings: Strings) -> ExitCode {
    let look = Look::of(host, strings);
    let (sender, messages) = mpsc::channel();
    let signals = sender.clone();
    let watched = muster_app::on_termination(move || drop(signals.send(Message::Signal)));

    let most_entries = most_entries(host, &look);
    let commands = agent.commands().iter().map(|one| (one.name.clone(), one.description.clone()));
    let (commands, facts, keys) = (commands.collect(), Facts::of(&agent), agent.keys());
    let mut warnings = agent.warnings();
    warnings.extend(watched.err().map(|error| error.to_string()));
    warnings.extend(most_entries.clone().err());
    let orders = worker::start(agent, sender.clone());
    let most_entries = most_entries.unwrap_or(DEFAULT_HISTORY_ENTRIES);
    let mut state = State::new(look, facts, commands, keys, most_entries, orders);
    state.greet(&host.root, warnings, first_prompt);

    // A panic's message would vanish with the alternate screen, so it is printed afterwards.
    let (panic_sender, panics) = mpsc::channel();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| drop(panic_sender.send(panic.to_string()))));
    let shown = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut screen = Screen::open()?;
        terminal::read_keys(sender);
        show(&mut state, &mut screen, &messages)
    }));
    panic::set_hook(usual_hook);
    panics.try_iter().for_each(|panic| tell(&panic));
    if let Ok(Err(error)) = &shown {
        tell(&state.look.say_with("tui-terminal-failed", &[("cause", &error.to_string())]));
    }

    let has_closed = matches!(shown, Ok(Ok(Ending::AgentGone)));
    close(state, &messages, has_closed);
    if matches!(shown, Ok(Ok(Ending::Quit))) { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Ending {
    Quit,
    Signal,
    AgentGone,
}

fn show(
    state: &mut State,
    screen: &mut Screen,
    messages: &Receiver<Message>,
) -> io::Result<Ending> {
    loop {
        if std::mem::take(&mut state.wants_wipe) {
            screen.wipe()?;
        }
        screen.draw(|frame| view::draw(state, frame))?;
        let drawn = Instant::now();
        let (mut until, mut is_stale) = (state.next_change(drawn), false);
        loop {
            let received = match until {
                Some(until) => messages.recv_timeout(until.duration_since(Instant::now())),
                None => messages.recv().map_err(Into::into),
            };
            match received {
                Ok(Message::Terminal(event)) => state.take_input(event?),
                Ok(Message::Heard(event)) => state.hear(event),
                Ok(Message::Asked(question, answer)) => state.ask(question, answer),
                Ok(Message::Done(report, facts)) => state.finish(report, facts),
                Ok(Message::Signal) => return Ok(Ending::Signal),
                Ok(Message::Closing(_) | Message::Closed(_))
                | Err(RecvTimeoutError::Disconnected) => return Ok(Ending::AgentGone),
                Err(RecvTimeoutError::Timeout) => break,
            }
            if state.wants_to_quit {
                return Ok(Ending::Quit);
            }
            (until, is_stale) = (Some(drawn + FRAME), true);
        }
        if let Some(dialog) = state.dialog.as_mut().filter(|_| !is_stale) {
            dialog.pass_time(Instant::now());
        }
    }
}

/// Waits for the agent, so that no command outlives it. A further signal ends the wait.
fn close(state: State, messages: &Receiver<Message>, has_closed: bool) {
    let (look, mut facts) = state.leave();
    let began = Instant::now();
    for message in messages.iter().take(if has_closed { 0 } else { usize::MAX }) {
        match message {
            Message::Closing(last) => {
                facts = last;
                if facts.has_memory_to_save {
                    tell(&look.say("tui-saving-memory"));
                }
            }
            Message::Closed(warnings) => {
                warnings.iter().for_each(|warning| tell(warning));
                break;
            }
            Message::Signal if began.elapsed() > ECHO => break,
            _ => {}
        }
    }
    if facts.can_resume {
        tell(&look.say_with("tui-resume", &[("session", &facts.session_id)]));
    }
}

/// The terminal may be gone, and `eprintln!` would panic.
fn tell(message: &str) {
    writeln!(io::stderr(), "{}", printable(message)).ok();
}

fn most_entries(host: &Host, look: &Look) -> Result<usize, String> {
    let Some((name, value)) = host.own_variable("TUI_MAX_HISTORY_DISPLAY") else {
        return Ok(DEFAULT_HISTORY_ENTRIES);
    };
    value
        .parse()
        .map_err(|_| look.say_with("tui-not-a-count", &[("name", &name), ("value", value)]))
}
