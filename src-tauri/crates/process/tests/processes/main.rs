//! Real processes, in temporary folders and with no variable of the machine's.
#![cfg(unix)]

mod ending;
mod environment;
mod socket;
mod starting;

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use muster_process::{Environment, Program, Wiring};

const SYSTEM_PATH: &str = "/usr/bin:/bin";
const TERMINAL: Wiring = Wiring::Terminal { columns: 80, rows: 24 };

fn variables(pairs: &[(&str, &str)]) -> HashMap<String, String> {
    pairs.iter().map(|(name, value)| (name.to_string(), value.to_string())).collect()
}

fn shell(script: &str, wiring: Wiring) -> Program {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    Program {
        path: "/bin/sh".into(),
        arguments: vec!["-c".into(), script.into()],
        folder: "/".into(),
        environment: Environment::inherited(&variables(&[("PATH", SYSTEM_PATH)])),
        wiring,
        mark: format!("test-{}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed)),
        spared: &["--hub-daemon"],
    }
}

fn executable(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
    let path = folder.join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, content).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

fn all_of(mut output: impl Read) -> String {
    let mut text = String::new();
    output.read_to_string(&mut text).unwrap();
    text
}

fn line_of(output: &mut impl Read) -> String {
    let mut line = String::new();
    BufReader::with_capacity(1, output).read_line(&mut line).unwrap();
    line.trim().to_owned()
}

/// A zombie is not alive: in a container, nobody may ever collect it.
fn is_alive(id: &str) -> bool {
    use sysinfo::{ProcessStatus, ProcessesToUpdate, System};

    let (id, mut system) = (id.parse().unwrap(), System::new().unwrap());
    system.refresh_processes(ProcessesToUpdate::Some(&[id]), true);
    system.process(id).is_some_and(|process| process.status() != ProcessStatus::Zombie)
}

#[track_caller]
fn eventually(mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !holds() {
        assert!(Instant::now() < deadline, "it never happened");
        std::thread::sleep(Duration::from_millis(20));
    }
}
