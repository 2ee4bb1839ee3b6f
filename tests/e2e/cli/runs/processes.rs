use std::fs;
use std::os::unix::fs::PermissionsExt;

use muster_tests::{Process, is_alive, wait_until};
use serde_json::json;

use super::{Shop, assert_has, text};

/// A grandchild that ignores the polite signals and has cleared its environment, and a process that has left the family.
const STUBBORN: &str = r#"
    ( /usr/bin/env -i /bin/sh -c 'trap "" TERM INT HUP; echo $$ > deaf; while :; do /bin/sleep 1; done' & wait ) &
    ( /usr/bin/setsid /bin/sh -c 'echo $$ > detached; exec /bin/sleep 600' & )
    trap 'echo asked politely; exit 0' TERM
    echo $$ > leader; echo started; wait"#;

fn start_stubborn(shop: &Shop) -> (Process, [u32; 3]) {
    // The tests may themselves be run under nohup.
    let mut command = shop.sandbox.command("env");
    command.arg("--default-signal=HUP");
    command.arg(&shop.sandbox.binaries().cli).args(["run", "generic-cli", STUBBORN]);
    let run = Process::start(command.current_dir(shop.project.root()));
    wait_until("output", || run.stdout().contains("started"));
    (run, ["leader", "deaf", "detached"].map(|file| shop.id_in(file)))
}

#[test]
fn each_way_of_stopping_ends_the_whole_tree() {
    std::thread::scope(|scope| {
        for way in ["INT", "TERM", "HUP", "stop", "stop --all"] {
            scope.spawn(move || {
                let shop = Shop::new();
                let (run, family) = start_stubborn(&shop);
                match way {
                    "stop" => drop(
                        shop.muster(&["runs", "stop", text(&shop.latest()["id"])]).expect_success(),
                    ),
                    "stop --all" => drop(shop.muster(&["runs", "stop", "--all"]).expect_success()),
                    signal => run.signal(signal),
                }
                assert_has(&run.finish().expect_code(1).stdout, &["asked politely"]);
                assert_eq!(family.map(is_alive), [false; 3], "{way}");
                assert_eq!(crate::cli::column(&json!(shop.runs()), "outcome"), ["killed"]);
            });
        }
    });
}

#[test]
fn under_nohup_a_hang_up_is_ignored() {
    let shop = Shop::new();
    shop.sandbox.install_agent("worker", json!([{"out": "ready\n"}, {"await": "go"}]));
    let mut command = shop.sandbox.command("nohup");
    command.arg(&shop.sandbox.binaries().cli).args(["run", "generic-cli", "worker"]);
    let run = Process::start(command.current_dir(shop.project.root()));
    wait_until("output", || run.stdout().contains("ready"));
    run.signal("HUP");
    assert_eq!(shop.latest()["outcome"], "running");
    fs::write(shop.project.root().join("go"), "").unwrap();
    run.finish().expect_success();
}

#[test]
fn after_a_crash_the_run_is_interrupted_and_only_its_own_processes_are_ended() {
    let shop = Shop::new();
    let (run, family) = start_stubborn(&shop);
    let mut bystander =
        Process::start(shop.sandbox.command("sleep").arg("600").current_dir(shop.project.root()));
    run.signal("KILL");
    run.finish();

    assert_eq!(shop.latest()["outcome"], "interrupted");
    assert_eq!(family.map(is_alive), [false; 3]);
    assert!(bystander.is_running());
    assert_has(&shop.transcript(), &["\nstarted\n", "Interrupted."]);
    shop.shell("true").expect_success();
}

#[test]
fn what_an_agent_leaves_in_the_background_does_not_hold_its_run_open() {
    let shop = Shop::new();
    shop.shell("/bin/sleep 600 & echo $! > left").expect_success();
    assert!(!is_alive(shop.id_in("left")));
    // `timeout` takes a process group of its own, as a job does.
    let job = "/usr/bin/timeout 600 /bin/sh -c 'echo $$ > job; exec /bin/sleep 600' & until [ -s job ]; do :; done";
    shop.shell(job).expect_success();
    assert!(!is_alive(shop.id_in("job")));
    shop.shell("kill -s SEGV $$").expect_code(1);
    assert_has(text(&shop.latest()["reason"]), &["signal"]);
}

#[test]
fn a_project_has_one_run_at_a_time_and_still_takes_tickets_and_notes() {
    let shop = Shop::new();
    let worker = shop.sandbox.install_agent("worker", json!([{"await": "go"}]));
    let mut rivals: Vec<_> =
        (0..4).map(|_| shop.start(&["run", "generic-cli", "worker"])).collect();
    wait_until("all but one to give up", || {
        rivals.iter_mut().filter_map(|run| run.is_running().then_some(())).count() == 1
    });
    let refused = shop.muster(&["run", "generic-cli", "worker", "--json"]).expect_code(1).json();
    assert_eq!(refused["code"], "RUN_IN_PROGRESS");

    shop.muster(&["ticket", "add", "Wrap gifts", "--verify", "a bow is shown"]).expect_success();
    shop.muster(&["ticket", "move", "T-3"]).expect_success();
    shop.muster(&["note", "Mind the bow"]).expect_success();
    let other = shop.sandbox.workspace("mill");
    shop.sandbox.muster(&["-C", other.root_str(), "run", "generic-cli", "true"]).expect_success();

    fs::write(shop.project.root().join("go"), "").unwrap();
    let mut codes: Vec<_> = rivals.into_iter().map(|run| run.finish().code.unwrap()).collect();
    codes.sort_unstable();
    assert_eq!((codes, worker.calls().len(), shop.runs().len()), (vec![0, 1, 1, 1], 1, 1));
}

#[test]
fn an_agent_that_only_the_login_shell_knows_is_found_and_so_is_its_interpreter() {
    let shop = Shop::new();
    let tools = shop.sandbox.home().join("tools");
    fs::create_dir(&tools).unwrap();
    std::os::unix::fs::symlink("/bin/sh", tools.join("odd-interpreter")).unwrap();
    fs::write(tools.join("claude"), "#!/usr/bin/env odd-interpreter\necho it ran\n").unwrap();
    fs::set_permissions(tools.join("claude"), fs::Permissions::from_mode(0o755)).unwrap();
    // A PATH of its own, so that no agent of this machine can be found.
    let rc = format!("echo 'Welcome! PATH=/nowhere'\nexport PATH={}\n", tools.display());
    fs::write(shop.sandbox.home().join(".profile"), rc).unwrap();

    let run = Process::start(shop.command(&["run", "claude-code"]).env("SHELL", "/bin/sh"));
    assert_eq!(run.finish().expect_success().stdout, "it ran\n");
}

#[test]
fn an_agent_gets_the_users_environment_without_the_bundles() {
    let shop = Shop::new();
    let claude = shop.sandbox.install_agent("claude", json!([]));
    let mut command = shop.command(&["run", "claude-code"]);
    command.env("APPDIR", "/mnt/app").env("PYTHONHOME", "/mnt/app/usr").env("MINE", "kept");
    command.env("LD_LIBRARY_PATH", "/mnt/app/usr/lib:/opt/mine");
    command.env("PATH", format!("/mnt/app/usr/bin:{}", shop.sandbox.path().join("bin").display()));
    Process::start(&mut command).finish().expect_success();

    let variables = &claude.calls()[0]["variables"];
    assert_eq!(
        (&variables["MINE"], &variables["LD_LIBRARY_PATH"]),
        (&json!("kept"), &json!("/opt/mine"))
    );
    assert!(!variables.to_string().contains("/mnt/app"), "{variables}");
}

#[test]
fn a_terminal_query_gets_one_reply_with_no_pane_attached() {
    let shop = Shop::new();
    let script = r"/bin/stty raw -echo; printf 'ab\033['; /bin/sleep 0.2; printf '6n'
        /usr/bin/head -c 6 > reply; /bin/stty min 0 time 5; /bin/cat > extra; printf 'went on'";
    let finished =
        shop.muster(&["run", "generic-cli", "--mode", "terminal", script]).expect_success();
    let read = |file| fs::read_to_string(shop.project.root().join(file)).unwrap();
    assert_eq!([read("reply"), read("extra")], ["\x1b[1;3R", ""]);
    assert_has(&finished.stdout, &["abwent on"]);
}

#[test]
fn a_terminal_run_reads_the_keys_of_the_command_line() {
    let shop = Shop::new();
    shop.sandbox.install_agent("worker", json!(["echo"]));
    let mut piped = shop.sandbox.command("/bin/sh");
    piped
        .args(["-c", "echo héllo | \"$0\" run generic-cli --mode terminal worker"])
        .arg(&shop.sandbox.binaries().cli);
    let finished = Process::start(piped.current_dir(shop.project.root())).finish().expect_success();
    assert_has(&finished.stdout, &["heard héllo"]);
}
