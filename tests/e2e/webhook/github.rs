//! A stand-in for GitHub Enterprise: the REST calls that Muster makes, and real git over HTTP.

use std::collections::BTreeMap;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use muster_scripted_model::Received;
use muster_tests::{HttpStandIn, Reply, Sandbox};
use serde_json::{Value, json};

/// It looks like no token, so only knowing it can mask it.
pub const TOKEN: &str = "standin-4c1d9e07b2";
/// `x-access-token:` and the token, in base64.
pub const BASIC: &str = "eC1hY2Nlc3MtdG9rZW46c3RhbmRpbi00YzFkOWUwN2Iy";
const MAX_COMMENT_CHARS: usize = 65_536;

pub struct GitHub {
    server: HttpStandIn,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
pub struct State {
    pub comments: Vec<Comment>,
    pub pulls: BTreeMap<String, Value>,
    /// The API's requests.
    pub log: Vec<Received>,
    /// Each befalls the next request with its method.
    pub mishaps: Vec<(&'static str, Mishap)>,
    pub rejects_git: bool,
    last_id: u64,
}

#[derive(Clone, Debug)]
pub struct Comment {
    pub id: u64,
    /// Such as `issues/7`.
    pub thread: String,
    pub in_reply_to: Option<String>,
    pub body: String,
    pub is_edited: bool,
}

pub enum Mishap {
    Answer(Reply),
    /// It is carried out, and the connection closes.
    LostReply,
    /// It is carried out, and the reply says to wait for an hour.
    Stall,
}

impl GitHub {
    /// Serves the bare repositories in `folder`.
    pub fn start(sandbox: &Sandbox, folder: PathBuf) -> Self {
        let (state, git) = (Arc::<Mutex<State>>::default(), sandbox.command("git"));
        let shared = state.clone();
        let server = HttpStandIn::start(move |request, body| {
            let mut state = shared.lock().unwrap_or_else(PoisonError::into_inner);
            if let Some(path) = request.path.strip_prefix("/api/v3/repos/acme/shop/") {
                return state.api(request, path);
            }
            if state.rejects_git || !has(request, "authorization", &format!("Basic {BASIC}")) {
                return Some(refusal(401, "No").with_header("www-authenticate", "Basic realm=git"));
            }
            drop(state);
            let mut backend = Command::new(git.get_program());
            backend.env_clear().envs(git.get_envs().filter_map(|(name, it)| Some((name, it?))));
            Some(serve_git(backend.env("GIT_PROJECT_ROOT", &folder), request, body))
        });
        Self { server, state }
    }

    pub fn api_url(&self) -> String {
        format!("{}/api/v3", self.server.url())
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn api(&mut self, request: &Received, path: &str) -> Option<Reply> {
        self.log.push(request.clone());
        if !has(request, "authorization", &format!("Bearer {TOKEN}")) {
            return Some(refusal(401, "Bad credentials"));
        }
        let is_proper = has(request, "x-github-api-version", "2022-11-28")
            && request.headers.contains_key("user-agent");
        if !is_proper {
            return Some(refusal(400, "A header is missing"));
        }
        let mishap = self.mishaps.iter().position(|(method, _)| *method == request.method);
        match mishap.map(|at| self.mishaps.remove(at).1) {
            Some(Mishap::Answer(reply)) => Some(reply),
            Some(Mishap::LostReply) => Some(self.route(request, path)).filter(|_| false),
            Some(Mishap::Stall) => {
                self.route(request, path);
                Some(refusal(502, "Bad gateway").with_header("retry-after", 3600))
            }
            None => Some(self.route(request, path)),
        }
    }

    fn route(&mut self, request: &Received, path: &str) -> Reply {
        let parts: Vec<_> = path.split('?').next().unwrap().split('/').collect();
        let body = request.body["body"].as_str().unwrap_or_default().to_owned();
        if body.chars().count() > MAX_COMMENT_CHARS {
            return refusal(422, "Body is too long");
        }
        let shown = |comment: &Comment| json!({"id": comment.id, "body": comment.body});
        let mut post = |thread: String, in_reply_to: Option<&str>| {
            self.last_id += 1;
            let (id, in_reply_to) = (self.last_id, in_reply_to.map(String::from));
            self.comments.push(Comment {
                id,
                thread,
                in_reply_to,
                body: body.clone(),
                is_edited: false,
            });
            Reply::json(201, json!({"id": id, "body": body}))
        };
        match (request.method.as_str(), &parts[..]) {
            ("POST", ["issues", number, "comments"]) => post(format!("issues/{number}"), None),
            ("POST", ["pulls", number, "comments", id, "replies"]) => {
                post(format!("pulls/{number}"), Some(id))
            }
            ("GET", ["collaborators", user, "permission"]) => Reply::json(
                200,
                json!({"permission": if *user == "ann" { "write" } else { "read" }}),
            ),
            ("GET", ["pulls", _]) if has(request, "accept", "application/vnd.github.diff") => {
                Reply { body: b"+a line of the diff\n".into(), ..refusal(200, "") }
            }
            ("GET", ["pulls", number]) => Reply::json(200, self.pulls[*number].clone()),
            ("GET", [family, number, "comments"]) => {
                let thread = format!("{family}/{number}");
                let listed = self.comments.iter().filter(|comment| comment.thread == thread);
                Reply::json(200, listed.map(shown).collect())
            }
            ("PATCH", [family, "comments", id]) => {
                let is_it =
                    |it: &&mut Comment| it.id.to_string() == *id && it.thread.starts_with(family);
                let Some(comment) = self.comments.iter_mut().find(is_it) else {
                    return refusal(404, "Not Found");
                };
                (comment.body, comment.is_edited) = (body, true);
                Reply::json(200, shown(comment))
            }
            _ => refusal(404, "Not Found"),
        }
    }
}

pub fn refusal(status: u16, message: &str) -> Reply {
    Reply::json(status, json!({"message": message}))
}

fn has(request: &Received, header: &str, value: &str) -> bool {
    request.headers.get(header).is_some_and(|given| given == value)
}

/// As a CGI server would.
fn serve_git(git: &mut Command, request: &Received, body: &[u8]) -> Reply {
    let (path, query) = request.path.split_once('?').unwrap_or((&request.path, ""));
    git.arg("http-backend").env("GIT_HTTP_EXPORT_ALL", "1").env("REMOTE_USER", "x-access-token");
    git.env("REQUEST_METHOD", &request.method).env("PATH_INFO", path).env("QUERY_STRING", query);
    for (header, variable) in [
        ("content-type", "CONTENT_TYPE"),
        ("content-encoding", "HTTP_CONTENT_ENCODING"),
        ("git-protocol", "GIT_PROTOCOL"),
    ] {
        git.envs(request.headers.get(header).map(|value| (variable, value)));
    }
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(body).and_then(|()| input.rewind()).unwrap();
    let output = git.stdin(input).output().unwrap().stdout;
    let end = output.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap();
    let head = str::from_utf8(&output[..end]).unwrap().lines();
    let head = head.filter_map(|line| line.split_once(": "));
    let mut headers: BTreeMap<String, String> = head.map(|(a, b)| (a.into(), b.into())).collect();
    let status = headers.remove("Status").map_or(200, |status| status[..3].parse().unwrap());
    Reply { status, headers, body: output[end + 4..].to_vec() }
}
