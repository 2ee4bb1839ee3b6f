//! A real Secret Service on a bus of its own. The bus is named in the process's environment, so each
//! test runs itself again as a child.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use muster_agent::config::{forget_key, store_key};
use muster_agent::model::Provider;

use crate::place::Place;

const BUS: &str = "DBUS_SESSION_BUS_ADDRESS";
const IS_CHILD: &str = "MUSTER_TEST_PRIVATE_BUS";

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Gives a place in the child, and `None` in the parent once the child has passed.
fn on_private_bus(has_keyring: bool) -> Option<Place> {
    let mut place = Place::new();
    if env::var_os(IS_CHILD).is_some() {
        place.set(BUS, &env::var(BUS).unwrap());
        return Some(place);
    }
    // With no service folders, the bus starts nothing that is installed.
    let rules = r#"<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>"#;
    let address = format!("unix:path={}", place.path("bus").display());
    place.write("bus.conf", format!("<busconfig><listen>{address}</listen>{rules}</busconfig>"));
    let command = |program: &std::ffi::OsStr| {
        let mut command = Command::new(program);
        command.env_clear().env("PATH", env::var_os("PATH").unwrap()).env(BUS, &address);
        command.env("HOME", place.path("home")).env("XDG_RUNTIME_DIR", place.path("home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    };
    let mut bus = command("dbus-daemon".as_ref());
    bus.arg("--print-address").arg("--config-file").arg(place.path("bus.conf"));
    let mut bus = Running(bus.spawn().expect("dbus-daemon is missing; run `cargo xtask setup`"));
    BufReader::new(bus.0.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();

    let _keyring = has_keyring.then(|| {
        let mut daemon = command("gnome-keyring-daemon".as_ref());
        daemon.args(["--foreground", "--unlock", "--components=secrets"]);
        let mut daemon =
            Running(daemon.spawn().expect("gnome-keyring is missing; run `cargo xtask setup`"));
        daemon.0.stdin.take().unwrap().write_all(b"password").unwrap();
        let mut ask = command("dbus-send".as_ref());
        ask.args(["--session", "--print-reply", "--dest=org.freedesktop.secrets"]);
        ask.args([
            "/org/freedesktop/secrets",
            "org.freedesktop.Secret.Service.ReadAlias",
            "string:default",
        ]);
        let is_ready = (0..1200).any(|_| {
            thread::sleep(Duration::from_millis(50));
            String::from_utf8_lossy(&ask.output().unwrap().stdout).contains("/collection/")
        });
        assert!(is_ready, "the keyring did not start");
        daemon
    });
    let mut child = command(env::current_exe().unwrap().as_os_str());
    child.env(IS_CHILD, "1").args(["--exact", thread::current().name().unwrap()]);
    let report = String::from_utf8(child.output().unwrap().stdout).unwrap();
    assert!(report.contains("test result: ok. 1 passed"), "{report}");
    None
}

fn key(place: &Place) -> Option<String> {
    let key = place.config().endpoint(&place.host).ok()?.key?;
    Some(format!("{} from {}", key.value, key.source))
}

#[test]
fn a_stored_key_is_found_for_its_own_server_only() {
    let Some(mut place) = on_private_bus(true) else { return };
    assert_eq!(key(&place), None);
    store_key(Provider::Anthropic, None, "old").unwrap();
    store_key(Provider::Anthropic, None, " new\n").unwrap();
    store_key(Provider::OpenAi, Some("http://localhost:8080/v1"), "local").unwrap();
    assert_eq!(key(&place).unwrap(), "new from the keychain");

    place.chosen.base_url = Some("http://localhost:8080".into());
    assert_eq!(key(&place), None);
    place.chosen.provider = Provider::OpenAi;
    assert_eq!(key(&place).unwrap(), "local from the keychain");
    place.chosen.base_url = Some("http://localhost:8081".into());
    assert_eq!(key(&place), None);

    place.chosen = Default::default();
    assert_eq!(key(place.set("ANTHROPIC_API_KEY", "set")).unwrap(), "set from ANTHROPIC_API_KEY");
    assert_eq!(place.config().server.key_status(&place.host).is_stored, Ok(true));
    assert_eq!(forget_key(Provider::Anthropic, None), Ok(true));
    assert_eq!(forget_key(Provider::Anthropic, None), Ok(false));
    assert_eq!(key(place.set("ANTHROPIC_API_KEY", "")), None);
}

#[test]
fn a_session_without_a_keychain_says_so_and_a_local_model_still_works() {
    let Some(mut place) = on_private_bus(false) else { return };
    let error = store_key(Provider::Anthropic, None, "value").unwrap_err().to_string();
    assert!(error.starts_with("there is no keychain here"), "{error}");
    let error = place.config().endpoint(&place.host).unwrap_err().to_string();
    assert!(
        error.contains("Set ANTHROPIC_API_KEY") && error.contains("no keychain here"),
        "{error}"
    );
    place.chosen.base_url = Some("http://localhost:8080".into());
    assert_eq!(place.config().endpoint(&place.host).unwrap().key, None);
}
