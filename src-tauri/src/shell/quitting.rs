//! The two ways out. Both stop the agents that this window started.

use std::time::Duration;
use std::{fs, process, thread};

use muster_app::App;
use tauri::AppHandle;

const WINDOW_GRACE: Duration = Duration::from_secs(10);
/// Long enough for an agent that ignores the polite signal to be killed.
const FORCED_GRACE: Duration = Duration::from_secs(6);

/// Never returns, because the tray and window must not be touched while Tauri takes them down.
pub fn in_order(app: &App, handle: &AppHandle) -> ! {
    stop_agents(app);
    handle.exit(0);
    // A process that stalls here would hold the instance lock with no window to show.
    thread::sleep(WINDOW_GRACE);
    eprintln!("muster-desktop: the window did not close in time; quitting anyway");
    process::exit(1)
}

/// Asks nothing of the window or the tray, and waits for nothing that may be stuck.
pub fn force(app: &App) {
    let app = app.clone();
    thread::spawn(move || {
        let surroundings = app.surroundings();
        let line = format!("{} Muster was ended with its force-quit key\n", (surroundings.clock)());
        let _ = fs::write(surroundings.data_dir.join("force_exit.log"), line);
        stop_agents(&app);
        process::exit(0)
    });
    thread::spawn(|| {
        thread::sleep(FORCED_GRACE);
        process::exit(1)
    });
}

pub fn stop_agents(app: &App) {
    app.stop_own_runs(&app.strings().get("stopped-by-quitting"));
}
