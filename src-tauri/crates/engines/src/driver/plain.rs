//! Drivers that do not interpret what they are given.

use super::{Channel, Driver, Event};

/// For a program that prints text.
pub(crate) struct Plain;

impl Driver for Plain {
    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        events.push(Event::Text(Channel::Stdout, bytes));
    }
}

/// Sends the prompt on stdin and closes it. The rest is left to another headless driver.
pub(crate) struct Piped {
    prompt: Vec<u8>,
    inner: Box<dyn Driver>,
}

impl Piped {
    pub fn new(prompt: &str, inner: Box<dyn Driver>) -> Self {
        Self { prompt: prompt.into(), inner }
    }
}

impl Driver for Piped {
    fn start(&mut self, events: &mut Vec<Event>) {
        events.extend([Event::Send(std::mem::take(&mut self.prompt)), Event::CloseInput]);
        self.inner.start(events);
    }

    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        self.inner.output(bytes, events);
    }

    fn errors(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        self.inner.errors(bytes, events);
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.inner.end(events);
    }
}
