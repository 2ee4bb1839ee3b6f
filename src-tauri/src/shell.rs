//! Decides what the window, tray and hotkeys do.
//!
//! Everything that happens becomes a [`Message`] for one thread. So the main thread never waits
//! for the disk or the session bus, and a hotkey cannot race a tray click.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use muster_app::desktop_support::{self, Session, TrayProblem};
use muster_app::instance::{Reply, Request};
use muster_app::{App, DesktopStatus, Event, FeatureStatus, HotkeyStatus, Strings, View};
use tauri::{AppHandle, Emitter};

use crate::alert;
use crate::hotkeys::{Binding, Hotkeys};
use crate::tray::{Facts, Tray};
use crate::window::MainWindow;

/// How long the window must stand still before its place is saved.
const SAVE_DELAY: Duration = Duration::from_millis(400);
const QUIT_GRACE: Duration = Duration::from_secs(10);

type Outcome = Result<(), Box<dyn Error>>;

pub enum Message {
    /// From another process, which waits for the reply.
    Awaited(Box<Message>, Sender<Reply>),
    Show,
    Toggle,
    ShowNeedsYou,
    Launch(PathBuf),
    StopAll,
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

pub struct Parts {
    pub handle: AppHandle,
    pub app: App,
    pub session: Session,
    pub window: MainWindow,
    pub inbox: Inbox,
}

/// Call on the main thread, where Windows and macOS need the hotkeys to be set up.
pub fn spawn(parts: Parts, messages: Receiver<Message>, paths: Vec<PathBuf>) {
    let hotkeys = Hotkeys::new(&parts.handle, &parts.session, parts.inbox.clone());
    std::thread::spawn(move || {
        let Parts { handle, app, session, window, inbox } = parts;
        forward_events(&app, handle.clone(), inbox.clone());
        let settings = app.settings();
        let mut shell = Shell {
            strings: Strings::for_locale(&settings.locale),
            locale: settings.locale.clone(),
            tray: Err(TrayProblem::NoLibrary),
            tray_status: Ok(()),
            wanted_keys: Vec::new(),
            bindings: Vec::new(),
            save_at: None,
            handle,
            app,
            session,
            window,
            hotkeys,
            inbox,
        };
        shell.start(paths);
        while let Some(message) = shell.next(&messages) {
            report(shell.act_on(message));
            report(shell.update_tray());
        }
    });
}

fn forward_events(app: &App, handle: AppHandle, inbox: Inbox) {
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

fn report(outcome: Outcome) {
    if let Err(error) = outcome {
        eprintln!("muster-desktop: {error}");
    }
}

struct Shell {
    handle: AppHandle,
    app: App,
    session: Session,
    window: MainWindow,
    locale: String,
    strings: Strings,
    tray: Result<Tray, TrayProblem>,
    /// Whether the icon can be seen. It is kept while there is no host, in case one arrives.
    tray_status: Result<(), TrayProblem>,
    inbox: Inbox,
    hotkeys: Hotkeys,
    wanted_keys: Vec<String>,
    bindings: Vec<Binding>,
    save_at: Option<Instant>,
}

/// Without this thread the window could be neither closed nor shown, so a panic ends the process.
impl Drop for Shell {
    fn drop(&mut self) {
        if std::thread::panicking() {
            std::process::exit(101);
        }
    }
}

impl Shell {
    fn start(&mut self, paths: Vec<PathBuf>) {
        // The keys work by the time the window can be seen.
        self.apply_settings();
        if self.app.settings().show_on_launch || !paths.is_empty() {
            report(self.show());
        }
        let app = self.app.clone();
        std::thread::spawn(move || {
            app.start_fleet();
            report(app.open_paths(&paths).map_err(Into::into));
        });

        if desktop_support::has_tray_library() {
            self.tray = Tray::create(&self.handle, &self.inbox)
                .map_err(|error| TrayProblem::Failed(error.to_string()));
            let inbox = self.inbox.clone();
            self.session.watch_tray(move || inbox.post(Message::TrayHostChanged));
        }
        report(self.update_tray());
        report(self.check_tray());
        self.publish_status();
    }

    /// Waits for a message, and meanwhile saves the window's place when that is due.
    fn next(&mut self, messages: &Receiver<Message>) -> Option<Message> {
        if let Some(due) = self.save_at {
            match messages.recv_timeout(due.saturating_duration_since(Instant::now())) {
                Err(RecvTimeoutError::Timeout) => self.save_geometry(),
                received => return received.ok(),
            }
        }
        messages.recv().ok()
    }

    fn act_on(&mut self, message: Message) -> Outcome {
        match message {
            Message::Awaited(message, reply) => {
                let _ = reply.send(self.act_on(*message).map_err(|error| error.to_string()));
            }
            Message::Show => self.show()?,
            Message::Toggle => self.toggle()?,
            Message::ShowNeedsYou => {
                self.app.show_view(View::NeedsYou);
                self.show()?;
            }
            Message::Launch(root) => self.in_background(move |app| app.launch_from_tray(&root)),
            Message::StopAll => self.in_background(App::stop_all_from_tray),
            Message::Close => {
                self.check_tray()?;
                let hides = self.tray_status.is_ok() && self.app.settings().close_to_tray;
                if hides { self.hide()? } else { self.quit() }
            }
            Message::Quit => self.quit(),
            Message::WindowMoved => self.save_at = Some(Instant::now() + SAVE_DELAY),
            Message::SettingsChanged => {
                if self.apply_settings() {
                    self.publish_status();
                }
            }
            Message::TrayHostChanged => self.check_tray()?,
            // The tray is brought up to date after every message.
            Message::FocusChanged | Message::TrayFactsChanged => {}
        }
        Ok(())
    }

    /// The app makes a notice of a refusal, and the window comes up to show it.
    fn in_background(&self, work: impl FnOnce(&App) -> muster_app::Result<()> + Send + 'static) {
        let (app, inbox) = (self.app.clone(), self.inbox.clone());
        std::thread::spawn(move || work(&app).unwrap_or_else(|_| inbox.post(Message::Show)));
    }

    fn toggle(&mut self) -> Outcome {
        if self.window.is_showing() { self.hide() } else { self.show() }
    }

    fn show(&self) -> Outcome {
        Ok(self.window.show()?)
    }

    fn hide(&mut self) -> Outcome {
        self.save_geometry();
        Ok(self.window.hide()?)
    }

    /// Never returns, because the tray and window must not be touched while Tauri takes them down.
    fn quit(&mut self) -> ! {
        self.save_geometry();
        self.app.stop_own_runs(&self.strings.get("stopped-by-quitting"));
        self.handle.exit(0);
        // A process that stalls here would hold the instance lock with no window to show.
        std::thread::sleep(QUIT_GRACE);
        eprintln!("muster-desktop: the window did not close in time; quitting anyway");
        std::process::exit(1)
    }

    fn save_geometry(&mut self) {
        if self.save_at.take().is_some() {
            report(self.window.remember_geometry());
        }
    }

    /// Returns whether any setting that matters here has changed.
    fn apply_settings(&mut self) -> bool {
        let settings = self.app.settings();
        report(self.window.set_zoom(settings.zoom_level).map_err(Into::into));
        let (has_new_locale, has_new_keys) =
            (settings.locale != self.locale, settings.hotkeys != self.wanted_keys);
        if has_new_locale {
            self.locale = settings.locale.clone();
            self.strings = Strings::for_locale(&self.locale);
        }
        if has_new_keys {
            self.bindings = self.hotkeys.bind(&settings.hotkeys, &self.wanted_keys);
            self.wanted_keys = settings.hotkeys.clone();
        }
        has_new_locale || has_new_keys
    }

    /// A window that was hidden in a tray comes back when that tray is lost.
    fn check_tray(&mut self) -> Outcome {
        let status =
            self.tray.as_ref().map_err(Clone::clone).and_then(|_| self.session.check_tray());
        if status == self.tray_status {
            return Ok(());
        }
        self.tray_status = status;
        self.publish_status();
        if self.tray_status.is_err() && self.window.is_hidden() {
            self.show()?;
        }
        Ok(())
    }

    fn update_tray(&mut self) -> Outcome {
        if let Ok(tray) = &mut self.tray {
            let facts = Facts {
                is_window_showing: self.window.is_showing(),
                needs_you: self.app.needs_you_count(),
                launches: self.app.tray_launches(),
            };
            tray.update(&self.strings, facts)?;
        }
        Ok(())
    }

    fn publish_status(&self) {
        let problem = self.tray_status.as_ref().err().map(|problem| problem.explain(&self.strings));
        let hotkeys = self.bindings.iter().map(|(keys, outcome)| HotkeyStatus {
            keys: keys.clone(),
            problem: outcome.as_ref().err().map(|problem| problem.explain(&self.strings)),
        });
        self.app.set_desktop_status(DesktopStatus {
            tray: FeatureStatus { problem },
            hotkeys: hotkeys.collect(),
        });
    }
}
