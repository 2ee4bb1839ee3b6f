//! Twenty runs at once, of every owner and wiring, ended in every way.

use std::fs;
use std::path::{Path, PathBuf};

use muster_tests::{Desktop, Process, Sandbox, Window};
use serde_json::{Value, json};

use super::{wait_until, wait_until_ok};

pub const AT_ONCE: usize = 20;
/// The last few belong to `muster run`, and the window follows them over their sockets.
const OF_THE_WINDOW: usize = AT_ONCE - 2;
/// A file in the project that tells its agent to exit, and with which code.
const EXIT: &str = "exit-code";

/// It has a child, and both outlive their owner unless they are ended, or the sandbox is removed.
/// It stops printing after a while, so that a slow round stores little more than a quick one.
const AGENT: &str = r#"exec /usr/bin/perl -e '
    $SIG{PIPE} = $SIG{HUP} = "IGNORE"; $| = 1;
    if (!fork) { sleep 1 while -e ".saipen"; exit }
    while (-e ".saipen" && !-s "exit-code") {
        $text = "compiled src/module_" . $n++ . ".rs without warnings";
        $json = qq({"type":"assistant","message":{"content":[{"type":"text","text":"$text"}]}});
        print $ARGV[0] eq "plain" ? $text : $json, "\n" if $n <= 200;
        select undef, undef, undef, 0.5;
    }
    print qq({"type":"result","subtype":"success","is_error":false,"result":"Done."}\n);
    open CODE, "exit-code"; exit <CODE>' -- "$@""#;

pub struct Agents {
    roots: Vec<PathBuf>,
    commands: Vec<Process>,
    pub started: usize,
}

impl Agents {
    /// Their projects become repositories, and stay dirty.
    pub fn install(sandbox: &Sandbox, roots: &[PathBuf]) -> Self {
        sandbox.script(&sandbox.path().join("bin/claude"), AGENT);
        for root in roots {
            sandbox.commit_all(root);
            fs::write(root.join(EXIT), "").unwrap();
        }
        Self { roots: roots.to_vec(), commands: Vec::new(), started: 0 }
    }

    pub fn start(&mut self, desktop: &Desktop<'_>, window: &Window<'_>) {
        const KINDS: [[&str; 4]; 3] = [
            ["claude-code", "headless", "edit", "Go on"],
            ["generic-cli", "headless", "all", "exec claude plain"],
            ["generic-cli", "terminal", "all", "exec claude plain"],
        ];
        self.roots.iter().for_each(|root| fs::write(root.join(EXIT), "").unwrap());
        let launches = self.roots[..OF_THE_WINDOW].iter().zip(KINDS.iter().cycle());
        invoke_each(window, "launch", launches.map(|(root, [engine, mode, access, instruction])| {
            let launch = json!({"engine": engine, "mode": mode, "access": access, "instruction": instruction});
            json!({"root": root, "launch": launch})
        }));
        let run = |root: &PathBuf| {
            let mut muster = desktop.command(&desktop.sandbox().binaries().cli);
            Process::start(muster.args(["run", "claude-code", "Go on"]).current_dir(root))
        };
        self.commands = self.roots[OF_THE_WINDOW..].iter().map(run).collect();
        wait_for_count(window, &[&AT_ONCE.to_string()]);
        wait_until("each agent to start its child", || {
            let found = processes_in(&self.roots);
            self.roots.iter().all(|root| found.iter().filter(|it| it.1 == *root).count() >= 2)
        });
        self.started += AT_ONCE;
    }

    pub fn end_each_way(&mut self, window: &Window<'_>) {
        let way = |index: usize| (index + self.started / AT_ONCE) % 4;
        let mut stops = Vec::new();
        for (index, (root, run)) in self.roots.iter().zip(self.latest(window)).enumerate() {
            match way(index) {
                0 => fs::write(root.join(EXIT), "0").unwrap(),
                1 => fs::write(root.join(EXIT), "3").unwrap(),
                2 => stops.push(json!({"id": run["id"]})),
                _ => {}
            }
        }
        invoke_each(window, "stop_run", stops);
        self.wait_for_outcomes(window, |index| ["done", "failed", "killed", "running"][way(index)]);
        self.stop_all(window);
    }

    /// The restarted window must tidy up after its own runs unasked, and leave the others alone.
    pub fn check_recovery(&mut self, window: &Window<'_>) {
        wait_until_none_in(&self.roots[..OF_THE_WINDOW]);
        let expected = |index| if index < OF_THE_WINDOW { "interrupted" } else { "running" };
        self.wait_for_outcomes(window, expected);
        self.stop_all(window);
    }

    fn stop_all(&mut self, window: &Window<'_>) {
        invoke_each(window, "stop_all_runs", [json!({})]);
        wait_until_none_in(&self.roots);
        wait_for_count(window, &[]);
        self.commands.clear();
    }

    #[track_caller]
    fn wait_for_outcomes(&self, window: &Window<'_>, expected: impl Fn(usize) -> &'static str) {
        wait_until_ok("the runs' outcomes", || {
            let mut runs = self.latest(window).into_iter().enumerate();
            let wrong = runs.find(|(index, run)| run["outcome"] != expected(*index));
            wrong.map_or(Ok(()), |(index, run)| Err(format!("not {}: {run:#}", expected(index))))
        });
    }

    /// The newest run in each of `roots`.
    fn latest(&self, window: &Window<'_>) -> Vec<Value> {
        let list = window.invoke("runs", json!({"query": {"text": "", "count": AT_ONCE}})).unwrap();
        let run_in = |root: &PathBuf| {
            let run =
                list["runs"].as_array().unwrap().iter().find(|run| run["root"] == json!(root));
            run.expect("a run in each project").clone()
        };
        self.roots.iter().map(run_in).collect()
    }
}

/// The page goes through them by itself, since one script may not take as long as they can.
fn invoke_each(window: &Window<'_>, command: &str, arguments: impl IntoIterator<Item = Value>) {
    let script = "
        window.invoked = null;
        (async () => {
            for (const each of arguments[1]) await __TAURI_INTERNALS__.invoke(arguments[0], each);
        })().then(() => (invoked = 'all'), (error) => (invoked = error));";
    window.execute(script, &[command.into(), arguments.into_iter().collect()]);
    let mut outcome = Value::Null;
    wait_until(command, || {
        outcome = window.execute("return invoked", &[]);
        !outcome.is_null()
    });
    assert_eq!(outcome, "all", "{command} failed");
}

#[track_caller]
fn wait_for_count(window: &Window<'_>, expected: &[&str]) {
    wait_until_ok(&format!("the rail to count {expected:?} runs"), || {
        let shown = window.texts("nav [data-view=runs] .count");
        if shown == expected { Ok(()) } else { Err(format!("it says {shown:?}")) }
    });
}

#[track_caller]
fn wait_until_none_in(roots: &[PathBuf]) {
    wait_until_ok("the agents' processes to end", || match processes_in(roots) {
        left if left.is_empty() => Ok(()),
        left => Err(format!("these are left: {left:?}")),
    });
}

/// Found by their working folder, which owes nothing to Muster's own way of finding them.
fn processes_in(roots: &[PathBuf]) -> Vec<(PathBuf, PathBuf)> {
    let with_folder = |process: &Path| {
        let folder = fs::read_link(process.join("cwd")).ok()?;
        roots.contains(&folder).then(|| (process.to_owned(), folder))
    };
    let entries = fs::read_dir("/proc").unwrap().flatten();
    entries.filter_map(|entry| with_folder(&entry.path())).collect()
}
