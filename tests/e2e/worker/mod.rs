//! `muster worker` as a real process, and runs that are sent to one.

mod applying;
mod archives;
mod jobs;
mod proxy;
mod runs;

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::PathBuf;
use std::process::Command;

use muster_tests::{Process, Sandbox, wait_for};
use serde_json::{Value, json};
use ureq::http::{Request, Response};

pub const TOKEN: &str = "w0rker-t0ken-5f1c9a7e";

/// A worker with a home folder of its own.
pub struct Machine {
    pub process: Process,
    pub url: String,
    pub sandbox: Sandbox,
}

impl Machine {
    pub fn start() -> Self {
        Self::with(&[])
    }

    pub fn with(variables: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        for program in
            ["bash", "cat", "chmod", "env", "head", "ln", "mkdir", "rm", "seq", "sleep", "tr"]
        {
            let link = sandbox.path().join("bin").join(program);
            std::os::unix::fs::symlink(which::which(program).unwrap(), link).unwrap();
        }
        let (process, url) = listen(Self::command(&sandbox).envs(variables.iter().copied()));
        Self { process, url, sandbox }
    }

    fn command(sandbox: &Sandbox) -> Command {
        let mut command = sandbox.command(&sandbox.binaries().cli);
        command.args(["worker", "--port", "0", "--work-dir", "work"]).env("AGENT_TOKEN", TOKEN);
        command
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.sandbox.home().join("work/workspace").join(file)
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).unwrap()
    }

    /// The process id that a job has written to `file`.
    pub fn process_in(&self, file: &str) -> u32 {
        wait_for(file, || {
            fs::read_to_string(self.path(file)).ok()?.strip_suffix('\n')?.parse().ok()
        })
    }

    /// `route` is a method and a path.
    fn send(&self, route: &str, headers: &[(&str, &str)], body: &[u8]) -> Response<ureq::Body> {
        let (method, path) = route.split_once(' ').unwrap();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        if headers.iter().all(|(name, _)| *name != "authorization") {
            request = request.header("authorization", format!("Bearer {TOKEN}"));
        }
        for (name, value) in headers.iter().filter(|(_, value)| !value.is_empty()) {
            request = request.header(*name, *value);
        }
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        match method {
            "POST" => agent.run(request.body(body).unwrap()),
            _ => agent.run(request.body(()).unwrap()),
        }
        .unwrap()
    }

    fn ask(&self, route: &str, headers: &[(&str, &str)], body: &[u8]) -> (u16, Value) {
        let mut response = self.send(route, headers, body);
        (response.status().as_u16(), response.body_mut().read_json().unwrap())
    }

    #[track_caller]
    fn upload(&self, archive: &[u8]) {
        assert_eq!(
            self.ask("POST /workspace/upload", &[], archive),
            (200, json!({"status": "success"}))
        );
    }

    #[track_caller]
    fn exec(&self, request: Value) -> String {
        let (status, answer) = self.ask("POST /exec", &[], request.to_string().as_bytes());
        assert_eq!(status, 200, "{answer}");
        answer["job_id"].as_str().unwrap().to_owned()
    }

    /// Each event after the one with the id `after`, with its own id.
    fn events(&self, job: &str, after: &str) -> impl Iterator<Item = (u64, Value)> + use<> {
        let response = self.send(&format!("GET /exec/{job}"), &[("last-event-id", after)], b"");
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        let lines = BufReader::new(response.into_body().into_reader()).lines().map(Result::unwrap);
        let mut id = 0;
        lines.filter_map(move |line| {
            id = line.strip_prefix("id: ").map_or(id, |number| number.parse().unwrap());
            Some((id, serde_json::from_str(line.strip_prefix("data: ")?).unwrap()))
        })
    }

    fn run(&self, request: Value) -> Vec<Value> {
        self.events(&self.exec(request), "").map(|(_, event)| event).collect()
    }

    /// The files of a tar.gz that a route gives, with their text.
    fn fetch(&self, route: &str) -> Vec<(String, String)> {
        let body = self.send(route, &[], b"").into_body().into_reader();
        let mut archive = tar::Archive::new(flate2::read::GzDecoder::new(body));
        let entries = archive.entries().unwrap().map(Result::unwrap);
        let mut files: Vec<_> = (entries.filter(|entry| !entry.header().entry_type().is_dir()))
            .map(|mut entry| {
                let mut text = String::new();
                entry.read_to_string(&mut text).unwrap();
                (entry.path().unwrap().display().to_string(), text)
            })
            .collect();
        files.sort();
        files
    }
}

fn listen(command: &mut Command) -> (Process, String) {
    let process = Process::start(command);
    let url = wait_for("the worker to listen", || {
        Some(process.stdout().strip_prefix("Listening on ")?.strip_suffix('\n')?.to_owned())
    });
    (process, url)
}

#[track_caller]
fn assert_refused((status, answer): (u16, Value), expected: (u16, &str, &str)) {
    assert_eq!(
        (status, answer["code"].as_str().unwrap_or_default()),
        (expected.0, expected.1),
        "{answer}"
    );
    assert!(answer["message"].as_str().unwrap().contains(expected.2), "{answer}");
}
