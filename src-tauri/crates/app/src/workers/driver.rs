//! The supervisor's end of the relay. The engine's own driver sits behind it, and cannot tell.

use muster_engines::driver::{Driver, Event, Input, Level, Record};

use super::relay::{Down, Order, Up};

const UNCONFIRMED: &str = "The worker has not confirmed that the job ended. It ends one that nobody has followed for ten minutes.";

pub(super) struct Relayed {
    order: Option<Order>,
    inner: Box<dyn Driver>,
    unread: Vec<u8>,
    is_on_worker: bool,
    has_ended: bool,
    /// Told to the supervisor only at the end, or it would not wait for the changes to come back.
    is_finished: bool,
}

impl Relayed {
    pub fn new(order: Order, inner: Box<dyn Driver>) -> Self {
        Self {
            order: Some(order),
            inner,
            unread: Vec::new(),
            is_on_worker: false,
            has_ended: false,
            is_finished: false,
        }
    }

    fn inside<T>(
        &mut self,
        events: &mut Vec<Event>,
        call: impl FnOnce(&mut dyn Driver, &mut Vec<Event>) -> T,
    ) -> T {
        let mut own = Vec::new();
        let outcome = call(&mut *self.inner, &mut own);
        for event in own {
            self.is_finished |= event == Event::Finished;
            events.push(match event {
                Event::Send(bytes) => send(&Down::Input(bytes)),
                Event::CloseInput => send(&Down::CloseInput),
                Event::Finished => send(&Down::Finish),
                other => other,
            });
        }
        outcome
    }

    fn hear(&mut self, up: Up, events: &mut Vec<Event>) {
        match up {
            Up::Starting => self.is_on_worker = true,
            Up::Line(line) => self.inside(events, |inner, events| match line.stream {
                muster_remote::wire::Stream::Stdout => inner.output(line.into_printed(), events),
                muster_remote::wire::Stream::Stderr => inner.errors(line.into_printed(), events),
            }),
            Up::Notice(level, text) => events.push(Event::Record(Record::Notice { level, text })),
            Up::Failed(why) => events.push(Event::Failed(why)),
            Up::Ended => {
                self.is_on_worker = false;
                self.end_inner(events);
            }
        }
    }

    fn end_inner(&mut self, events: &mut Vec<Event>) {
        if !std::mem::replace(&mut self.has_ended, true) {
            self.inside(events, |inner, events| inner.end(events));
        }
    }
}

fn send(down: &Down) -> Event {
    let mut line = serde_json::to_vec(down).unwrap_or_default();
    line.push(b'\n');
    Event::Send(line)
}

impl Driver for Relayed {
    fn start(&mut self, events: &mut Vec<Event>) {
        events.extend(self.order.take().map(|order| send(&Down::Order(order.into()))));
        self.inside(events, |inner, events| inner.start(events));
    }

    fn output(&mut self, bytes: Vec<u8>, events: &mut Vec<Event>) {
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.unread.extend_from_slice(piece);
            if piece.ends_with(b"\n") {
                match serde_json::from_slice(&std::mem::take(&mut self.unread)) {
                    Ok(up) => self.hear(up, events),
                    Err(_) => events.push(Event::Failed(
                        "`muster` is of another version than this program.".into(),
                    )),
                }
            }
        }
    }

    fn quiet(&mut self, events: &mut Vec<Event>) {
        self.inside(events, |inner, events| inner.quiet(events));
    }

    fn input(&mut self, input: Input, events: &mut Vec<Event>) -> Result<(), String> {
        self.inside(events, |inner, events| inner.input(input, events))
    }

    fn cancel(&mut self, events: &mut Vec<Event>) -> bool {
        self.inside(events, |inner, events| inner.cancel(events))
    }

    fn end(&mut self, events: &mut Vec<Event>) {
        self.end_inner(events);
        if self.is_on_worker {
            events.push(Event::Record(Record::Notice {
                level: Level::Warning,
                text: UNCONFIRMED.into(),
            }));
        }
        events.extend(self.is_finished.then_some(Event::Finished));
    }
}
