//! The few WebDriver calls that [`Window`](crate::Window) is made of.

use std::net::{Ipv4Addr, TcpListener};

use serde_json::{Value, json};
use ureq::Agent;

use crate::wait::PATIENCE;
use crate::{Desktop, Process, wait_for};

pub(crate) struct Session {
    agent: Agent,
    url: String,
    /// The app is its child, and ends with it.
    pub driver: Process,
}

impl Session {
    pub fn start(desktop: &Desktop<'_>, arguments: &[&str]) -> Self {
        let config = Agent::config_builder().proxy(None).http_status_as_error(false);
        let agent: Agent = config.timeout_global(Some(PATIENCE * 2)).build().into();
        let (driver, address) =
            wait_for("WebKitWebDriver to get a port", || start_driver(desktop, &agent));
        let mut session = Self { agent, url: format!("{address}/session"), driver };

        let app = json!({"binary": desktop.sandbox().binaries().desktop, "args": arguments});
        // On a busy machine, axe needs more than the 30 s that a script has by default.
        let needs = json!({"webkitgtk:browserOptions": app, "timeouts": {"script": 85_000}});
        let wanted = json!({"capabilities": {"alwaysMatch": needs}});
        let reply =
            session.post("", &wanted).unwrap_or_else(|error| panic!("no window to drive: {error}"));
        session.url =
            format!("{}/{}", session.url, reply["sessionId"].as_str().expect("a session id"));
        session
    }

    pub fn post(&self, path: &str, body: &Value) -> Result<Value, String> {
        let response = self.agent.post(format!("{}{path}", self.url)).send_json(body);
        let mut response = response.map_err(|error| error.to_string())?;
        let mut reply: Value =
            response.body_mut().read_json().map_err(|error| error.to_string())?;
        let value = reply["value"].take();
        if response.status().is_success() {
            Ok(value)
        } else {
            Err(format!("{}: {}", value["error"], value["message"]))
        }
    }
}

/// `None` if something else took the port between choosing it and binding it.
fn start_driver(desktop: &Desktop<'_>, agent: &Agent) -> Option<(Process, String)> {
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    let mut command = desktop.command("WebKitWebDriver");
    command
        .args(["--host=127.0.0.1", &format!("--port={port}")])
        .env("TAURI_WEBVIEW_AUTOMATION", "true");
    let (mut driver, address) = (Process::start(&mut command), format!("http://127.0.0.1:{port}"));
    let is_listening = wait_for("WebKitWebDriver to listen", || match driver.is_running() {
        true => agent.get(format!("{address}/status")).call().ok().map(|_| true),
        false => Some(false),
    });
    is_listening.then_some((driver, address))
}
