//! Runs that are sent to a worker.

use std::fs;
use std::process::Command;

use muster_scripted_model::{ScriptedModel, Turn};
use muster_tests::{Finished, Process, Sandbox, Workspace, is_alive, ticket_turns, wait_for};
use serde_json::{Value, json};

use super::proxy::Proxy;
use super::{Machine, TOKEN};

/// The machine that a run is sent from.
pub struct Home {
    pub sandbox: Sandbox,
    pub project: Workspace,
}

impl Home {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let sandbox = Sandbox::new();
        let home = Self { project: sandbox.workspace("shop"), sandbox };
        files.iter().for_each(|(name, text)| home.write(name, text));
        home
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.project.root().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> Option<String> {
        fs::read_to_string(self.project.root().join(name)).ok()
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command(&self.sandbox.binaries().cli);
        command.current_dir(self.project.root()).args(arguments).env("MUSTER_WORKER_TOKEN", TOKEN);
        command
    }

    #[track_caller]
    pub fn muster(&self, arguments: &[&str]) -> Finished {
        Process::start(&mut self.command(arguments)).finish()
    }

    /// Runs a shell command on the worker, and gives the run.
    #[track_caller]
    pub fn send(&self, worker: &Machine, command: &str) -> Value {
        self.muster(&["run", "generic-cli", command, "--worker", &worker.url, "--json"]).json()
    }

    /// Each returned file's path and standing.
    #[track_caller]
    pub fn standings(&self, id: &str) -> Vec<String> {
        let changes = self.muster(&["runs", "diff", id, "--json"]).expect_success().json();
        let line = |file: &Value| {
            format!("{} {}", file["path"].as_str().unwrap(), file["standing"].as_str().unwrap())
        };
        changes["files"].as_array().unwrap().iter().map(line).collect()
    }
}

pub fn id_of(run: &Value) -> &str {
    run["id"].as_str().unwrap()
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}

#[test]
fn a_scripted_agent_goes_through_a_worker_and_back_though_the_stream_keeps_dropping() {
    let sandbox = Sandbox::new();
    let home = Home { project: Workspace::at(sandbox.scan_root().join("shop")), sandbox };
    home.write("door.txt", "The door is blue.\n");
    home.muster(&["init"]).expect_success();
    home.muster(&["ticket", "add", "Paint the door", "--verify", "it is green"]).expect_success();
    let words: Vec<_> = (1..=40).map(|number| format!("word{number} ")).collect();
    let edit = json!({"path": "door.txt", "old_string": "blue", "new_string": "green"});
    let work = Turn::call("edit_file", edit).after_text(words.concat());
    let model = ScriptedModel::start(ticket_turns("T-1", "TODO", [work]));
    let worker = Machine::start();
    let proxy = Proxy::to(&worker.url);

    let mut launch =
        home.command(&["run", "muster", "--worker", &proxy.url, "--send-key", "--json"]);
    launch.env("ANTHROPIC_BASE_URL", model.url()).env("ANTHROPIC_API_KEY", ScriptedModel::KEY);
    let run = Process::start(&mut launch).finish().expect_success().json();

    let id = id_of(&run);
    assert_eq!(
        (&run["outcome"], &run["worker"], &run["is_resumable"]),
        (&json!("done"), &json!(proxy.url), &json!(false))
    );
    assert!(proxy.streams() > 3, "only {} streams", proxy.streams());
    let transcript = home.muster(&["runs", "show", id]).stdout;
    assert_holds(&transcript, &["Trying again", "Nothing was lost", "wait for review"]);
    // A notice may fall in the middle of a word.
    let is_notice =
        |line: &&str| line.contains("Trying again") || line.contains("Nothing was lost");
    let said =
        transcript.lines().filter(|line| !is_notice(line)).collect::<String>().replace(' ', "");
    for once in [&words.concat(), "[edit_file] door.txt", "**T-1** is done."] {
        assert_eq!(said.matches(&once.replace(' ', "")).count(), 1, "{once} in:\n{transcript}");
    }
    assert!(!transcript.contains(TOKEN) && !transcript.contains(ScriptedModel::KEY));
    assert_eq!(model.rejections(), [""; 0]);

    assert_eq!(home.read("door.txt").unwrap(), "The door is blue.\n");
    assert_holds(
        &home.muster(&["runs", "diff", id]).stdout,
        &["-The door is blue.", "+The door is green."],
    );
    home.muster(&["runs", "apply", id]).expect_success();
    assert_eq!(home.read("door.txt").unwrap(), "The door is green.\n");
    let checked = home.muster(&["check", "--json"]).expect_success().json();
    assert_eq!(
        (&checked["tickets"]["DONE"], &checked["finding_counts"]["fails"]),
        (&json!(1), &json!(0))
    );

    // Line by line, so that a single one lost or repeated shows.
    let proxy = Proxy::to(&worker.url);
    let counted = home
        .muster(&["run", "generic-cli", "echo ran >>runs; seq 60", "--worker", &proxy.url])
        .expect_success();
    assert_eq!(counted.stdout, (1..=60).map(|number| format!("{number}\n")).collect::<String>());
    assert_eq!((worker.read("runs"), proxy.streams() > 3), ("ran\n".into(), true));
}

#[test]
fn secrets_and_ignored_files_stay_at_home_and_the_user_is_told() {
    let kept = [
        ".env.local",
        "id.PEM",
        "node_modules/a",
        "py/pyvenv.cfg",
        "out.log",
        "private/a",
        ".git/config",
    ];
    let home = Home::with(&kept.map(|name| (name, "x")));
    home.write(".gitignore", "\u{feff}*.log\r\n.saipen/\r\n!.env.local\r\n");
    let in_utf16 =
        "\u{feff}private/\r\n!credentials.rs\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    home.write(".droverignore", in_utf16.collect::<Vec<_>>());
    home.write("credentials.rs", "x");
    home.write("big", vec![0; (10 << 20) + 1]);
    std::os::unix::fs::symlink(home.sandbox.home(), home.project.root().join("out")).unwrap();
    let worker = Machine::start();

    let run = home.send(&worker, &format!("echo {TOKEN}; echo oops >&2; exit 7"));

    assert_eq!(
        (&run["outcome"], &run["reason"]),
        (&json!("failed"), &json!("It exited with code 7: oops"))
    );
    for name in kept.iter().chain(&["big", "out"]) {
        assert!(worker.path(name).symlink_metadata().is_err(), "{name} was sent");
    }
    assert!(worker.path(".saipen/BOARD.md").exists() && worker.path("credentials.rs").exists());
    let transcript = home.muster(&["runs", "show", id_of(&run)]).stdout;
    assert_holds(
        &transcript,
        &[
            "private: .env.local, id.PEM",
            "over 10 MiB: big",
            "outside: out",
            "node_modules/, py/",
            "ignored: out.log, private/",
            "No changes came back",
        ],
    );
    assert!(!transcript.contains(TOKEN));

    home.write(".musterignore", "a/[z-a]\n");
    assert_holds(
        home.send(&worker, "true")["reason"].as_str().unwrap(),
        &[".musterignore", "line 1"],
    );
}

#[test]
fn a_data_folder_in_the_project_is_neither_sent_nor_changed() {
    let (home, worker) = (Home::with(&[("own/private", "x")]), Machine::start());
    let muster = |arguments: &[&str]| {
        let mut command = home.command(arguments);
        Process::start(command.env("MUSTER_HOME", home.project.root().join("own"))).finish()
    };
    let planting = "mkdir own; echo x >own/planted";
    let run = muster(&["run", "generic-cli", planting, "--worker", &worker.url, "--json"]).json();

    assert!(!worker.path("own/private").exists());
    assert_holds(&muster(&["runs", "apply", id_of(&run)]).expect_code(1).stderr, &["data folder"]);
    assert_eq!(home.read("own/planted"), None);
}

#[test]
fn a_launch_that_cannot_work_is_refused_before_anything_is_sent() {
    let (home, worker) = (Home::with(&[]), Machine::start());
    let refusal = |arguments: &[&str], token: &str| {
        let mut command = home.command(&[&["run"], arguments].concat());
        Process::start(command.env("MUSTER_WORKER_TOKEN", token)).finish().expect_code(1).stderr
    };
    let there = ["muster", "--worker", &worker.url];
    let wrong = refusal(&there, "not-the-token-1");
    assert!(wrong.contains("The token is wrong") && !wrong.contains("not-the-token"), "{wrong}");
    assert_holds(&refusal(&there, ""), &["MUSTER_WORKER_TOKEN"]);
    assert_holds(
        &refusal(&[&there[..], &["--mode", "terminal"]].concat(), TOKEN),
        &["no terminal"],
    );
    assert_holds(
        &refusal(&["codex", "--worker", &worker.url, "--send-key"], TOKEN),
        &["only the built-in"],
    );
    assert!(
        !refusal(&["muster", "--worker", &format!("{}/?token={TOKEN}", worker.url)], TOKEN)
            .contains(TOKEN)
    );
    // A dry run makes no request.
    let in_clear = ["muster", "--dry-run", "--send-key", "--worker", "http://worker.invalid"];
    assert_holds(&refusal(&in_clear, TOKEN), &["plain HTTP", "--in-clear"]);
    let job = worker.exec(json!({"command": "sleep 600"}));
    assert_holds(&refusal(&there, TOKEN), &["busy", &job]);
    assert_eq!(home.muster(&["runs", "--json"]).json(), json!([]));

    home.muster(&["workers", "add", &format!("{}/", worker.url)]).expect_success();
    let known = json!([{"url": worker.url, "token": "variable", "is_in_clear": false}]);
    assert_eq!(home.muster(&["workers", "--json"]).json(), known);
    assert_holds(&home.muster(&["workers", "test", &worker.url]).stdout, &["It works", &job]);
    assert_eq!(home.muster(&["workers", "remove", &worker.url, "--json"]).json(), json!([]));
}

#[test]
fn a_worker_uses_its_own_engines_and_keys_at_the_level_that_was_chosen() {
    let write = Turn::call("write_file", json!({"path": "made", "content": "x"}));
    let model = ScriptedModel::start([write, Turn::text("Refused.")]);
    let worker = Machine::with(&[
        ("ANTHROPIC_BASE_URL", &model.url()),
        ("ANTHROPIC_API_KEY", ScriptedModel::KEY),
    ]);
    let gemini = worker.sandbox.install_agent("gemini", json!([{"exit": 0}]));
    let home = Home::with(&[]);
    let run = |engine| {
        let mut command = home.command(&[
            "run",
            engine,
            "Go on",
            "--access",
            "read",
            "--json",
            "--worker",
            &worker.url,
        ]);
        Process::start(command.env("ANTHROPIC_API_KEY", "the-key-of-home-1")).finish().json()
    };

    assert_eq!(run("muster")["outcome"], "denied");
    assert!(!worker.path("made").exists());
    assert_holds(run("codex")["reason"].as_str().unwrap(), &["codex was not found"]);
    run("gemini");
    let call = gemini.calls().remove(0);
    assert!(!call.to_string().contains("the-key-of-home"));
    let mut words = call["arguments"].as_array().unwrap().iter().filter_map(Value::as_str);
    let rules = words.find(|word| word.ends_with("no-changes.toml")).unwrap();
    assert!(rules.starts_with(worker.sandbox.home().to_str().unwrap()));
    assert_holds(&fs::read_to_string(rules).unwrap(), &["[[rule]]"]);
}

#[test]
fn a_stop_ends_the_remote_job_and_its_work_can_be_fetched_even_after_a_crash() {
    let (home, worker) = (Home::with(&[]), Machine::start());
    home.sandbox.configure(json!({"runs_kept": 1}));
    let start = |name: &str| {
        let command = format!("sleep 600 & echo $! >{name}; wait");
        let owner = Process::start(&mut home.command(&[
            "run",
            "generic-cli",
            &command,
            "--json",
            "--worker",
            &worker.url,
        ]));
        (worker.process_in(name), owner)
    };
    let (job, owner) = start("stopped");
    home.muster(&["runs", "stop", "--all"]).expect_success();
    let stopped = owner.finish().json();
    assert_eq!(stopped["outcome"], "killed");
    muster_tests::wait_until("the job to end", || !is_alive(job));
    // On a busy machine, the stop's grace may have run out before the changes came.
    home.muster(&["runs", "fetch", id_of(&stopped)]).expect_success();

    let (job, owner) = start("crashed");
    let relay = owner.tree().pop().unwrap().to_string();
    for (signal, id) in [("STOP", &relay), ("KILL", &owner.id().to_string()), ("KILL", &relay)] {
        assert!(Command::new("kill").args(["-s", signal, id]).status().unwrap().success());
    }
    let crashed = wait_for("the crash to be noticed", || {
        Some(home.muster(&["runs", "--json"]).json()[0].take())
            .filter(|run| run["outcome"] == "interrupted")
    });
    assert!(is_alive(job));
    assert_holds(
        &home.muster(&["runs", "apply", id_of(&crashed)]).stderr,
        &["still on the worker"],
    );
    home.muster(&["runs", "fetch", id_of(&crashed)]).expect_success();

    assert!(!is_alive(job));
    assert_eq!(home.standings(id_of(&crashed)), ["crashed ready"]);
    assert_eq!(home.standings(id_of(&stopped)), ["stopped ready"]);
    home.muster(&["runs", "discard", id_of(&stopped)]).expect_success();
    home.send(&worker, "true");
    assert_eq!(home.muster(&["runs", "--json"]).json().as_array().unwrap().len(), 2);
}

#[test]
fn a_linked_worktree_keeps_back_what_git_excludes() {
    let main = Home::with(&[("sent.txt", "")]);
    main.sandbox.commit_all(main.project.root());
    main.sandbox.git(main.project.root(), &["worktree", "add", "--quiet", "../linked"]);
    main.write(".git/info/exclude", "/excluded.txt\n");
    let config = main.sandbox.home().join(".config/git");
    fs::create_dir_all(&config).unwrap();
    fs::write(config.join("ignore"), "/global.txt\n").unwrap();
    let project = Workspace::at(main.project.root().with_file_name("linked"));
    let (home, worker) = (Home { project, ..main }, Machine::start());
    home.write("excluded.txt", "");
    home.write("global.txt", "");

    let run = home.send(&worker, "echo *.txt > seen");
    home.muster(&["runs", "apply", id_of(&run)]).expect_success();
    assert_eq!(home.read("seen").as_deref(), Some("sent.txt\n"));
}

#[test]
fn what_gits_settings_exclude_stays_at_home() {
    let names = ["sent.txt", "diary.txt", "draft.txt"];
    let (home, worker) = (Home::with(&names.map(|name| (name, ""))), Machine::start());
    let sent = || {
        assert_eq!(home.send(&worker, "true")["outcome"], "done");
        names.into_iter().filter(|name| worker.path(name).exists()).collect::<Vec<_>>()
    };
    let at_home = |name, text| fs::write(home.sandbox.home().join(name), text).unwrap();
    at_home(".gitconfig", "[include]\npath = shared.gitconfig\n");
    at_home("shared.gitconfig", "[core]\nexcludesFile = ~/never send\n");
    at_home("never send", "diary.*\n");
    assert_eq!(sent(), ["sent.txt", "draft.txt"], "outside a repository");

    home.sandbox.git(home.project.root(), &["init"]);
    assert_eq!(sent(), ["sent.txt", "draft.txt"]);
    home.write("own-rules", "draft.*\n");
    home.sandbox.git(home.project.root(), &["config", "core.excludesFile", "own-rules"]);
    assert_eq!(sent(), ["sent.txt", "diary.txt"]);

    at_home("shared.gitconfig", "[core\n");
    let refused = home.send(&worker, "true");
    assert_holds(refused["reason"].as_str().unwrap(), &["what to leave out", "shared.gitconfig"]);
}

#[test]
fn a_bad_ignore_file_on_the_worker_keeps_no_change_from_coming_back() {
    let (home, worker) = (Home::with(&[]), Machine::start());
    let work = r"printf 'a/[z-a]\n*.tmp\n' >.musterignore; : >work.txt; : >scratch.tmp
        mkdir in; ln -s .gitignore in/.gitignore";
    let run = home.send(&worker, work);
    assert_eq!(run["outcome"], "done", "{run}");
    let returned = home.standings(id_of(&run));
    assert_eq!(returned, [".musterignore ready", "in/.gitignore ready", "work.txt ready"]);
}

#[test]
fn a_relative_data_folder_is_also_the_relays() {
    let (home, worker) = (Home::with(&[("in/a.txt", "")]), Machine::start());
    let from_below = |arguments: &[&str]| {
        let mut command = home.command(arguments);
        command.current_dir(home.project.root().join("in")).env("MUSTER_HOME", "data");
        Process::start(command.arg("--json")).finish().expect_success().json()
    };
    let run = from_below(&["run", "generic-cli", "echo > new.txt", "--worker", &worker.url]);
    assert_eq!(from_below(&["runs", "diff", id_of(&run)])["files"][0]["path"], "new.txt");
}
