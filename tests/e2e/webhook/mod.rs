//! `muster webhook`, against a stand-in for GitHub, real git and the scripted model.

mod answers;
mod confinement;
mod deliveries;
mod github;
mod queue;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use github::{Comment, GitHub, TOKEN};
use hmac::{Hmac, Mac};
use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Process, Sandbox, wait_for, wait_until};
use serde_json::{Value, json};
use sha2::Sha256;

use crate::agent::assert_mentions;

pub const SECRET: &str = "hook-71b0aa52c9";

/// The repository acme/shop, where `ann` has write access, and a model.
struct Site {
    github: GitHub,
    model: ScriptedModel,
    sandbox: Sandbox,
}

pub struct Server {
    process: Process,
    url: String,
}

impl Site {
    fn new(script: impl IntoIterator<Item = Turn>) -> Self {
        let sandbox = Sandbox::new();
        for name in ["bash", "bwrap", "cat", "env"] {
            let link = sandbox.path().join("bin").join(name);
            std::os::unix::fs::symlink(which::which(name).unwrap(), link).unwrap();
        }
        sandbox.git(sandbox.path(), &["init", "--bare", "github/acme/shop.git"]);
        let github = GitHub::start(&sandbox, sandbox.path().join("github"));
        let site = Self { github, model: ScriptedModel::start(script), sandbox };
        site.push("refs/heads/main", &[("price.txt", "three coins\n")]);
        site
    }

    /// Commits these files on top of the last ones, as a person would, and gives the commit.
    fn push(&self, reference: &str, files: &[(&str, &str)]) -> String {
        let folder = self.sandbox.path().join("desk");
        for (name, text) in files {
            fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
            fs::write(folder.join(name), text).unwrap();
        }
        self.sandbox.commit_all(&folder);
        self.sandbox
            .git(&folder, &["push", "../github/acme/shop.git", &format!("HEAD:{reference}")]);
        self.git(&["rev-parse", reference])
    }

    /// In the repository as GitHub has it.
    fn git(&self, arguments: &[&str]) -> String {
        let folder = self.sandbox.path().join("github/acme/shop.git");
        self.sandbox.git(&folder, arguments).trim().to_owned()
    }

    fn open_pull_request(&self, number: u64, repository: &str, branch: &str) {
        let pull =
            json!({"state": "open", "head": {"ref": branch, "repo": {"full_name": repository}}});
        self.github.state().pulls.insert(number.to_string(), pull);
    }

    fn folder(&self) -> PathBuf {
        self.sandbox.path().join("work/.muster-webhook")
    }

    fn command(&self) -> Command {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command
            .args(["webhook", "--port", "0", "--work-dir"])
            .arg(self.sandbox.path().join("work"));
        command.env("GITHUB_API_URL", self.github.api_url());
        command.env("GITHUB_TOKEN", TOKEN).env("GITHUB_WEBHOOK_SECRET", SECRET);
        command.env("ANTHROPIC_BASE_URL", self.model.url());
        command.env("ANTHROPIC_API_KEY", ScriptedModel::KEY);
        command
    }

    /// With no pause between comments.
    fn serve(&self, flags: &[&str]) -> Server {
        Server::start(self.command().args(["--comment-spacing", "0"]).args(flags))
    }

    fn comments(&self) -> Vec<Comment> {
        self.github.state().comments.clone()
    }

    /// Delivers a comment, and gives the text of the answer.
    #[track_caller]
    fn ask(&self, server: &Server, payload: &Value) -> String {
        assert_eq!(server.mention(payload), "queued");
        server.wait_until_idle();
        self.comments().pop().expect("a comment").body
    }

    /// Everything in the model's last request.
    fn told(&self) -> String {
        self.model.requests().last().unwrap().to_string()
    }

    fn tools_offered(&self) -> Vec<String> {
        let request = self.model.requests().pop().unwrap();
        let tools = request["tools"].as_array().unwrap().iter();
        tools.map(|tool| tool["name"].as_str().unwrap().to_owned()).collect()
    }
}

impl Server {
    #[track_caller]
    pub fn start(command: &mut Command) -> Self {
        let process = Process::start(command);
        let url = wait_for("the server's address", || {
            Some(process.stdout().strip_prefix("Listening on ")?.strip_suffix('\n')?.to_owned())
        });
        Self { process, url }
    }

    fn request(
        &self,
        method: &str,
        path: &str,
        headers: &[(&str, &str)],
        body: &[u8],
    ) -> (u16, Value) {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
        let request =
            ureq::http::Request::builder().method(method).uri(format!("{}{path}", self.url));
        let request =
            headers.iter().fold(request, |request, (name, it)| request.header(*name, *it));
        let mut response = config.new_agent().run(request.body(body).unwrap()).unwrap();
        (response.status().as_u16(), response.body_mut().read_json().unwrap())
    }

    fn deliver(&self, event: &str, id: &str, body: impl ToString) -> (u16, Value) {
        let body = body.to_string();
        let signature = signature(SECRET, body.as_bytes());
        let headers = [
            ("x-github-event", event),
            ("x-github-delivery", id),
            ("x-hub-signature-256", &signature),
        ];
        self.request("POST", "/webhooks/github", &headers, body.as_bytes())
    }

    /// Gives the outcome of a delivery that is accepted.
    #[track_caller]
    pub fn mention(&self, payload: &Value) -> String {
        let is_review = payload["pull_request"].is_object();
        let event = if is_review { "pull_request_review_comment" } else { "issue_comment" };
        let id = format!("delivery-{}", payload["comment"]["id"]);
        let (status, reply) = self.deliver(event, &id, payload);
        assert_eq!(
            (status, &reply["status"], &reply["delivery"]),
            (202, &json!("accepted"), &json!(id))
        );
        reply["outcome"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    fn wait_until_idle(&self) {
        wait_until("the jobs to end", || self.request("GET", "/health", &[], b"").1["jobs"] == 0);
    }

    #[track_caller]
    fn wait_for_log(&self, text: &str) {
        wait_until(text, || self.process.stderr().contains(text));
    }

    /// Gives the log.
    #[track_caller]
    fn stop(self) -> String {
        self.process.signal("TERM");
        self.process.finish().expect_success().stderr
    }

    pub fn kill(self) {
        self.process.signal("KILL");
        self.process.finish();
    }
}

fn signature(secret: &str, body: &[u8]) -> String {
    let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap();
    format!("sha256={:x}", mac.chain_update(body).finalize().into_bytes())
}

/// By `ann`.
pub fn on_issue(number: u64, id: u64, body: &str) -> Value {
    json!({
        "action": "created",
        "repository": {"full_name": "acme/shop", "default_branch": "main"},
        "issue": {"number": number, "title": "Prices are off", "body": null},
        "comment": {
            "id": id, "body": body, "author_association": "MEMBER",
            "user": {"login": "ann", "type": "User"},
            "created_at": format!("{:.0}", jiff::Timestamp::now()),
        },
    })
}

fn on_pull_request(number: u64, id: u64, body: &str) -> Value {
    let mut payload = on_issue(number, id, body);
    payload["issue"]["pull_request"] = json!({"merged_at": null});
    payload
}

fn write(path: &str, content: &str) -> Turn {
    Turn::call("write_file", json!({"path": path, "content": content}))
}

fn and_commit(turn: Turn) -> Turn {
    turn.and_call("git_add", json!({})).and_call("git_commit", json!({"message": "Set the price"}))
}

#[track_caller]
fn assert_lacks(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(!text.contains(part), "{part:?} is in:\n{text}"));
}
