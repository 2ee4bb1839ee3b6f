use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::screen::{Area, Screen};
use crate::{Finished, Process, Sandbox, wait_for, wait_until};

const TITLE: &str = "Muster";
const TRAY_SELECTION: &str = "_NET_SYSTEM_TRAY_S0";

/// No service folders: the bus would start portals and daemons that outlive the test.
const BUS_CONFIG: &str = r#"<busconfig>
  <type>session</type>
  <listen>unix:tmpdir=/tmp</listen>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"#;

/// A private X server with a session bus, a window manager and, if wanted, a tray.
pub struct Desktop<'a> {
    sandbox: &'a Sandbox,
    environment: Vec<(String, String)>,
    bus_address: String,
    screen: Screen,
    // Dropped in this order, the server last.
    tray: RefCell<Option<Process>>,
    services: Vec<Process>,
    _server: Process,
}

impl<'a> Desktop<'a> {
    pub const SCREEN: Area = Area { x: 0, y: 0, width: 1920, height: 1200 };

    /// A desktop with a tray.
    pub fn start(sandbox: &'a Sandbox) -> Self {
        let desktop = Self::without_tray(sandbox);
        desktop.start_tray();
        desktop
    }

    pub fn without_tray(sandbox: &'a Sandbox) -> Self {
        let runtime = sandbox.path().join("runtime");
        fs::DirBuilder::new().recursive(true).mode(0o700).create(&runtime).unwrap();
        let bus_config = runtime.join("bus.conf");
        fs::write(&bus_config, BUS_CONFIG).unwrap();

        let size = format!("{}x{}x24", Self::SCREEN.width, Self::SCREEN.height);
        let options = ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", &size];
        let server = Process::start(sandbox.command("Xvfb").args(options));
        let options = ["--nofork", "--print-address", "--config-file"];
        let bus = Process::start(sandbox.command("dbus-daemon").args(options).arg(bus_config));
        let display = format!(":{}", first_line(&server, "Xvfb to name its display"));
        let bus_address = first_line(&bus, "the session bus to name its address");

        let mut desktop = Self {
            sandbox,
            environment: Vec::new(),
            bus_address: bus_address.clone(),
            screen: Screen::connect(&display),
            tray: RefCell::default(),
            services: vec![bus],
            _server: server,
        };
        desktop.set_variable("DISPLAY", &display);
        desktop.set_variable("DBUS_SESSION_BUS_ADDRESS", &bus_address);
        desktop.set_variable("XDG_RUNTIME_DIR", &runtime.to_string_lossy());
        desktop.set_variable("NO_AT_BRIDGE", "1");
        desktop.services.push(Process::start(desktop.command("openbox").arg("--sm-disable")));
        wait_until("openbox to manage the screen", || desktop.screen.has_window_manager());
        desktop
    }

    pub fn sandbox(&self) -> &'a Sandbox {
        self.sandbox
    }

    pub fn bus_address(&self) -> &str {
        &self.bus_address
    }

    /// Adds to the environment of everything started from now on.
    pub fn set_variable(&mut self, name: &str, value: &str) {
        self.environment.push((name.into(), value.into()));
    }

    /// `program` in the sandbox, on this desktop.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = self.sandbox.command(program);
        command.envs(self.environment.iter().cloned());
        command
    }

    /// Starts `muster-desktop` as a user would. [`Window`](crate::Window) can also see the page.
    pub fn launch(&self, arguments: &[&str]) -> Process {
        Process::start(self.command(&self.sandbox.binaries().desktop).args(arguments))
    }

    /// Runs `muster` on this desktop to its end.
    #[track_caller]
    pub fn muster(&self, arguments: &[&str]) -> Finished {
        Process::start(self.command(&self.sandbox.binaries().cli).args(arguments)).finish()
    }

    #[track_caller]
    pub fn xdotool(&self, arguments: &[&str]) -> String {
        Process::start(self.command("xdotool").args(arguments)).finish().expect_success().stdout
    }

    /// Presses a chord such as `ctrl+alt+x` on the real keyboard.
    #[track_caller]
    pub fn press(&self, chord: &str) {
        self.xdotool(&["key", chord]);
    }

    /// Muster's windows that are neither hidden nor minimised, without their frames.
    pub fn visible_windows(&self) -> Vec<Area> {
        self.screen
            .visible(TITLE)
            .into_iter()
            .filter_map(|window| self.screen.area(window))
            .collect()
    }

    pub fn shows(&self, title: &str) -> bool {
        !self.screen.visible(title).is_empty()
    }

    /// The window manager's states of Muster's window, such as `_NET_WM_STATE_ABOVE`.
    pub fn window_states(&self) -> Vec<String> {
        self.screen.visible(TITLE).pop().map(|it| self.screen.states(it)).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_until_shown(&self) -> Area {
        wait_for("the window to show", || self.visible_windows().pop())
    }

    #[track_caller]
    pub fn wait_until_hidden(&self) {
        wait_until("the window to hide", || self.visible_windows().is_empty());
    }

    #[track_caller]
    pub fn wait_until_focused(&self) {
        self.wait_until_title_focused(TITLE);
    }

    /// Runs an xdotool command such as `windowmove` or `windowminimize` on Muster's window.
    #[track_caller]
    pub fn manage_window(&self, action: &str, arguments: &[&str]) {
        let window =
            wait_for("the window to show", || self.screen.visible(TITLE).pop()).to_string();
        self.xdotool(&[&[action, &window], arguments].concat());
    }

    /// Waits until some window with this title, such as a dialog, has the focus.
    #[track_caller]
    pub fn wait_until_title_focused(&self, title: &str) {
        wait_until(&format!("the window {title:?} to show and take the focus"), || {
            self.screen.focused().is_some_and(|window| self.screen.visible(title).contains(&window))
        });
    }

    /// Asks the window manager to close the window, as its close button does.
    #[track_caller]
    pub fn close_window(&self) {
        self.wait_until_focused();
        self.press("alt+F4");
    }

    pub fn start_tray(&self) {
        let options = "--edge bottom --align right --widthtype pixel --width 64 --height 32";
        self.tray.replace(Some(Process::start(self.command("trayer").args(options.split(' ')))));
        wait_until("trayer to offer a tray", || self.screen.has_owner(TRAY_SELECTION));
    }

    pub fn stop_tray(&self) {
        self.tray.take();
        wait_until("the tray to go", || !self.screen.has_owner(TRAY_SELECTION));
    }

    #[track_caller]
    pub fn wait_for_tray_icon(&self) -> Area {
        wait_for("an icon in the tray", || self.screen.tray_icon())
    }

    /// Clicks the tray icon, which on Linux opens its menu.
    #[track_caller]
    pub fn open_tray_menu(&self) -> Area {
        let icon = self.wait_for_tray_icon();
        let (x, y) =
            ((icon.x + icon.width / 2).to_string(), (icon.y + icon.height / 2).to_string());
        self.xdotool(&["mousemove", &x, &y, "click", "1"]);
        wait_for("the tray menu to open", || self.screen.open_menu())
    }

    /// Chooses an entry of the tray menu, counting from 0 and leaving out separators.
    #[track_caller]
    pub fn choose_from_tray(&self, entry: usize) {
        self.open_tray_menu();
        self.xdotool(&[vec!["key", "Home"], vec!["Down"; entry], vec!["Return"]].concat());
        wait_until("the tray menu to close", || self.screen.open_menu().is_none());
    }

    /// Red, green and blue of each pixel in `area`, row by row.
    pub fn pixels(&self, area: Area) -> Vec<[u8; 3]> {
        self.screen.pixels(area)
    }

    /// Saves `area` of the screen as a PNG file.
    #[track_caller]
    pub fn screenshot(&self, Area { x, y, width, height }: Area, file: &Path) {
        let crop = format!("{width}x{height}+{x}+{y}");
        let mut import = self.command("import");
        import
            .args(["-window", "root", "-crop", &crop, "+repage"])
            .arg(std::path::absolute(file).unwrap());
        Process::start(&mut import).finish().expect_success();
    }

    /// Keeps a picture of the screen for whoever reads a failure. It must not panic.
    pub(crate) fn report_failure(&self) {
        let name = std::thread::current().name().unwrap_or("test").replace(':', "-");
        let file: PathBuf = std::env::temp_dir().join(format!("muster-failure-{name}.png"));
        let saved = self.command("import").args(["-window", "root"]).arg(&file).output();
        if saved.is_ok_and(|output| output.status.success()) {
            eprintln!("the screen at the failure: {}", file.display());
        }
    }
}

fn first_line(process: &Process, what: &str) -> String {
    wait_for(what, || process.stdout().split_once('\n').map(|(line, _)| line.to_owned()))
}
