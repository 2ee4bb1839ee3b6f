//! Decides what the window, tray and hotkeys do.
//!
//! Everything that happens becomes a [`Message`] for one thread. So the main thread never waits
//! for the disk or the session bus, and a hotkey cannot race a tray click.

mod inbox;
mod quitting;

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use muster_app::desktop_support::{self, Session, TrayProblem};
use muster_app::{App, DesktopStatus, FeatureStatus, View};
use tauri::AppHandle;

pub use self::inbox::{Inbox, Message, inbox};
pub use self::quitting::stop_agents;
use crate::hotkeys::{self, Hotkeys};
use crate::tray::{Facts, Tray};
use crate::window::MainWindow;

/// How long the window must stand still before its place is saved.
const SAVE_DELAY: Duration = Duration::from_millis(400);

type Outcome = Result<(), Box<dyn Error>>;

pub struct Parts {
    pub handle: AppHandle,
    pub app: App,
    pub session: Session,
    pub window: MainWindow,
    pub inbox: Inbox,
    pub starts_hidden: bool,
}

/// Call on the main thread, where Windows and macOS need the hotkeys to be set up.
pub fn spawn(parts: Parts, messages: Receiver<Message>, paths: Vec<PathBuf>) {
    let support = hotkeys::install(&parts.handle, &parts.session);
    std::thread::spawn(move || {
        let Parts { handle, app, session, window, inbox, starts_hidden } = parts;
        inbox::forward_events(&app, handle.clone(), inbox.clone());
        let (toggling, quitting) = (inbox.clone(), app.clone());
        let mut shell = Shell {
            locale: app.settings().locale,
            tray: Err(TrayProblem::NoLibrary),
            tray_status: Ok(()),
            toggle_keys: Hotkeys::new(&support, move || toggling.post(Message::Toggle)),
            // Not by a message, since a shell that is stuck is the reason to press it.
            force_quit_keys: Hotkeys::new(&support, move || quitting::force(&quitting)),
            save_at: None,
            handle,
            app,
            session,
            window,
            inbox,
        };
        shell.start(paths, starts_hidden);
        while let Some(message) = shell.next(&messages) {
            report(shell.act_on(message));
            report(shell.update_tray());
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
    tray: Result<Tray, TrayProblem>,
    /// Whether the icon can be seen. It is kept while there is no host, in case one arrives.
    tray_status: Result<(), TrayProblem>,
    inbox: Inbox,
    toggle_keys: Hotkeys,
    force_quit_keys: Hotkeys,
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
    fn start(&mut self, paths: Vec<PathBuf>, starts_hidden: bool) {
        // The keys work by the time the window can be seen.
        self.apply_settings();
        if (self.app.settings().show_on_launch && !starts_hidden) || !paths.is_empty() {
            report(self.show());
        }
        let app = self.app.clone();
        std::thread::spawn(move || {
            app.start_fleet();
            report(app.open_paths(&paths).map_err(Into::into));
            app.mend_start_at_login();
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
            Message::ShowRun(id) => {
                self.app.show_run(id);
                self.show()?;
            }
            Message::Snap => self.window.snap()?,
            Message::Launch(root) => self.in_background(move |app| app.launch_from_tray(&root)),
            Message::StopAll => self.in_background(App::stop_all_from_tray),
            Message::Close => {
                self.check_tray()?;
                if self.tray_status.is_ok() && self.app.settings().close_to_tray {
                    self.hide()?;
                } else if self.app.ask_before_quitting() {
                    // It may have been closed from the task bar while minimised.
                    self.show()?;
                } else {
                    self.quit();
                }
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

    fn quit(&mut self) -> ! {
        self.save_geometry();
        quitting::in_order(&self.app, &self.handle)
    }

    fn save_geometry(&mut self) {
        if self.save_at.take().is_some() {
            report(self.window.remember_geometry());
        }
    }

    /// Returns whether any setting that matters here has changed.
    fn apply_settings(&mut self) -> bool {
        let settings = self.app.settings();
        report(self.window.apply(&settings).map_err(Into::into));
        let has_new_locale = settings.locale != self.locale;
        self.locale.clone_from(&settings.locale);
        let has_new_keys = self.toggle_keys.bind(&settings.hotkeys)
            | self.force_quit_keys.bind(&settings.force_quit_hotkeys);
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
            tray.update(&self.app.strings(), facts)?;
        }
        Ok(())
    }

    fn publish_status(&self) {
        let strings = self.app.strings();
        let problem = self.tray_status.as_ref().err().map(|problem| problem.explain(&strings));
        self.app.set_desktop_status(DesktopStatus {
            tray: FeatureStatus { problem },
            hotkeys: self.toggle_keys.status(&strings),
            force_quit_hotkeys: self.force_quit_keys.status(&strings),
        });
    }
}
