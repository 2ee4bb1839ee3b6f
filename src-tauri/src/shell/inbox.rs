//! What can happen to the shell, and how other threads and processes tell it.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};

use muster_app::instance::{Reply, Request};
use muster_app::{App, Event};
use tauri::{AppHandle, Emitter};

use super::report;
use crate::alert;

pub enum Message {
    /// From another process, which waits for the reply.
    Awaited(Box<Message>, Sender<Reply>),
    Show,
    Toggle,
    ShowNeedsYou,
    ShowRun(String),
    Launch(PathBuf),
    StopAll,
    Snap,
    Close,
    Quit,
    WindowMoved,
    FocusChanged,
    SettingsChanged,
    TrayFactsChanged,
    TrayHostChanged,
}

#[derive(Clone)]
pub struct Inbox(Sender<Message>);

pub fn inbox() -> (Inbox, Receiver<Message>) {
    let (sender, messages) = mpsc::channel();
    (Inbox(sender), messages)
}

impl Inbox {
    pub fn post(&self, message: Message) {
        // It fails only while quitting.
        let _ = self.0.send(message);
    }

    fn post_and_wait(&self, message: Message) -> Reply {
        let (sender, reply) = mpsc::channel();
        self.post(Message::Awaited(message.into(), sender));
        reply.recv().map_err(|_| "Muster is quitting; try again".to_owned())?
    }

    /// Paths are opened on the caller's thread, so that a dead mount cannot stop the hotkeys.
    pub fn request_handler(&self, app: App) -> impl Fn(Request) -> Reply + use<> {
        let inbox = self.clone();
        move |request| match request {
            Request::RunChanged { id } => app.track_run(&id).map_err(|error| error.message),
            Request::Toggle => inbox.post_and_wait(Message::Toggle),
            Request::Show { paths } => {
                inbox.post_and_wait(Message::Show)?;
                app.open_paths(&paths).map_err(|error| error.message)
            }
        }
    }
}

pub fn forward_events(app: &App, handle: AppHandle, inbox: Inbox) {
    app.subscribe(move |event: &Event| {
        report(handle.emit("muster", event).map_err(Into::into));
        match event {
            Event::Settings { .. } => inbox.post(Message::SettingsChanged),
            Event::Inbox { .. } | Event::Runs { .. } | Event::Pilots { .. } => {
                inbox.post(Message::TrayFactsChanged)
            }
            // Pinned projects are offered once they have been found.
            Event::Scan { status } if !status.running => inbox.post(Message::TrayFactsChanged),
            Event::Alert { title, body } => {
                report(alert::show(&handle, title, body).map_err(Into::into))
            }
            _ => {}
        }
    });
}
