//! Muster's window, tray and hotkeys. Everything else is in `muster-app`.

// No console window beside the real one.
#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod alert;
mod badge;
mod commands;
mod graphics;
mod hotkeys;
mod placement;
mod shell;
mod tray;
mod window;

use std::error::Error;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;
use clap::builder::{PathBufValueParser, TypedValueParser};
use muster_app::desktop_support::{Session, TrayProblem};
use muster_app::instance::{self, Request, SendError};
use muster_app::{App, Surroundings};

const NO_MEMORY_POLLING: &str = "WEBKIT_DISABLE_MEMORY_PRESSURE_MONITOR";
const LONGEST_FIRST_DRAW: Duration = Duration::from_secs(2);

/// Opens Muster's window, or brings the open one forward.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Folders to add as scan roots
    #[arg(value_name = "PATH", value_parser = PathBufValueParser::new().try_map(existing))]
    paths: Vec<PathBuf>,
    /// Draw without WebKit's DMA-BUF renderer. Try this if the window stays blank on Linux
    #[arg(long)]
    safe_graphics: bool,
    /// Start in the tray, and leave a window that is already open alone
    #[arg(long)]
    hidden: bool,
    /// Keep settings and history in this folder, as MUSTER_HOME does
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

/// Absolute, because the instance that opens it has another working folder.
fn existing(path: PathBuf) -> io::Result<PathBuf> {
    path.metadata().and_then(|_| std::path::absolute(path))
}

fn main() -> ExitCode {
    let arguments = Arguments::parse();
    if let Some(folder) = &arguments.data_dir {
        // SAFETY: no thread has been started yet. As a variable it reaches the built-in agent too.
        #[allow(unsafe_code)]
        unsafe {
            std::env::set_var("MUSTER_HOME", std::path::absolute(folder).unwrap_or(folder.clone()))
        };
    }
    // Taken first, so that it holds the user's environment without the graphics workaround.
    let surroundings = Surroundings::of_this_process();
    let session = Session::from_environment(|name| std::env::var(name).ok());
    // SAFETY: no thread has been started yet.
    #[allow(unsafe_code)]
    unsafe {
        graphics::avoid_blank_window(arguments.safe_graphics);
        // WebKit would read the system's memory figures every few seconds, even in the tray, to
        // know when to drop caches that this page hardly has.
        if cfg!(target_os = "linux") && std::env::var_os(NO_MEMORY_POLLING).is_none() {
            std::env::set_var(NO_MEMORY_POLLING, "1");
        }
    };

    let Err(error) = start(surroundings, &session, arguments) else {
        return ExitCode::SUCCESS;
    };
    eprintln!("muster-desktop: {error}");
    // Started from a launcher, the line above goes nowhere. A refusal comes with the window shown.
    let is_refusal = matches!(error.downcast_ref(), Some(SendError::Refused(_)));
    if !io::stderr().is_terminal() && !is_refusal && session.has_display() {
        let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
        dialog.set_title("Muster").set_description(error.to_string()).show();
    }
    ExitCode::FAILURE
}

fn start(
    surroundings: muster_app::Result<Surroundings>,
    session: &Session,
    Arguments { paths, hidden, .. }: Arguments,
) -> Result<(), Box<dyn Error>> {
    let surroundings = surroundings?;
    let data_dir = surroundings.data_dir.clone();
    if hidden && paths.is_empty() && instance::is_running(&data_dir).unwrap_or(false) {
        return Ok(());
    }
    let claim = instance::claim_or_send(&data_dir, &Request::Show { paths: paths.clone() });
    let primary = match claim {
        Ok(Some(primary)) => primary,
        Ok(None) => return Ok(()),
        Err(SendError::Io(error)) => return Err(format!("{}: {error}", data_dir.display()).into()),
        Err(error) => return Err(error.into()),
    };
    let app = App::open(surroundings);
    if !session.has_display() {
        return Err(TrayProblem::NoDisplay.explain(&app.strings()).into());
    }
    if app.settings().show_on_launch && !hidden {
        app.hold_first_scan(LONGEST_FIRST_DRAW);
    }

    let session = session.clone();
    let (inbox, messages) = shell::inbox();
    primary.serve(inbox.request_handler(app.clone()));
    let desktop = tauri::Builder::default()
        .plugin(tauri_plugin_dialog::init())
        .plugin(tauri_plugin_notification::init())
        .manage(app.clone())
        .manage(inbox.clone())
        .invoke_handler(commands::handler())
        .build(tauri::generate_context!())?;
    let window = window::MainWindow::create(desktop.handle(), &app, &data_dir, inbox.clone())?;
    // A logout or a `kill` must not leave agents behind.
    let signals = inbox.clone();
    muster_app::on_termination(move || signals.post(shell::Message::Quit))?;
    #[cfg(target_os = "macos")]
    let dock = inbox.clone();
    shell::spawn(
        shell::Parts {
            handle: desktop.handle().clone(),
            app: app.clone(),
            session,
            window,
            inbox,
            starts_hidden: hidden,
        },
        messages,
        paths,
    );
    desktop.run_return(move |_, _event| {
        #[cfg(target_os = "macos")]
        if let tauri::RunEvent::Reopen { .. } = _event {
            dock.post(shell::Message::Show);
        }
    });
    // The system can end the event loop without asking the shell.
    shell::stop_agents(&app);
    Ok(())
}
