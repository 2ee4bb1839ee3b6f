//! What answering Always does.

use std::{fs, thread};

use muster_agent::config::Level;
use muster_agent::permissions::{Category, Verdict};
use muster_agent::tools::Intent;

use crate::place::{Place, intent, word};

const FILE: &str = "data/agent/approvals.json";

fn bash(command: &str) -> Intent {
    intent("bash", Category::System, command)
}

#[test]
fn always_covers_one_command_in_one_project_until_it_is_forgotten() {
    let mut place = Place::new();
    let offer = "exactly this command in this project: cargo test";
    assert_eq!(
        place.policy().judge(&bash("cargo test")),
        Verdict::Ask { always: Some(offer.into()) }
    );
    let first = place.policy();
    first.remember(&bash("cargo test")).unwrap();
    first.remember(&bash("cargo test")).unwrap();

    let policy = place.policy();
    assert_eq!(
        (policy.judge(&bash("cargo test")), policy.saved()),
        (Verdict::Allow, vec![offer.into()])
    );
    let others = [
        bash("cargo test; rm -r src"),
        bash("cargo"),
        bash(""),
        intent("git_push", Category::System, "cargo test"),
        intent("bash", Category::Web, "cargo test"),
    ];
    assert_eq!(others.map(|other| word(&policy.judge(&other))), ["ask"; 5]);
    assert_eq!(fs::read_dir(place.path("shop")).unwrap().count(), 1, "only .git is in the project");

    place.host.root = place.path("home");
    assert_eq!(word(&place.policy().judge(&bash("cargo test"))), "ask");
    place.policy().remember(&bash("ls")).unwrap();
    policy.forget_all().unwrap();
    assert_eq!(word(&first.judge(&bash("cargo test"))), "ask");
    assert_eq!(place.policy().saved().len(), 1);
}

#[test]
fn nothing_dangerous_is_ever_remembered() {
    let policy = Place::new().policy();
    let force = intent("git_push", Category::Dangerous, "origin");
    policy.remember(&force).unwrap();
    assert_eq!((policy.judge(&force), policy.saved()), (Verdict::Ask { always: None }, vec![]));
}

#[test]
fn an_approval_lifts_no_denial_and_no_sandbox() {
    let mut place = Place::new();
    place.policy().remember(&bash("ls")).unwrap();
    for (preset, verdict) in [("readonly", "deny"), ("unikernel", "confine")] {
        place.flags.preset = Some(preset.into());
        assert_eq!(word(&place.policy().judge(&bash("ls"))), verdict);
    }
}

#[test]
fn with_read_access_approvals_are_neither_loaded_nor_saved() {
    let mut place = Place::new();
    place.policy().remember(&bash("make")).unwrap();
    place.flags.access = Some(Level::Read);
    let policy = place.policy();
    policy.remember(&bash("ls")).unwrap();
    assert_eq!(["make", "ls"].map(|command| word(&policy.judge(&bash(command)))), ["ask", "allow"]);
    place.flags.access = Some(Level::Edit);
    let policy = place.policy();
    assert_eq!(["make", "ls"].map(|command| word(&policy.judge(&bash(command)))), ["allow", "ask"]);
}

#[test]
fn a_secret_in_a_command_is_not_saved() {
    let place = Place::new();
    let command = |token: &str| bash(&format!("GH_TOKEN=ghp_{} gh pr list", token.repeat(12)));
    place.policy().remember(&command("aB3")).unwrap();
    assert!(!fs::read_to_string(place.path(FILE)).unwrap().contains("aB3aB3"));
    assert_eq!(
        ["aB3", "cD4"].map(|token| word(&place.policy().judge(&command(token)))),
        ["allow", "ask"]
    );
}

#[test]
fn sessions_that_save_at_once_lose_nothing() {
    let place = Place::new();
    thread::scope(|scope| {
        for number in 0..8 {
            let policy = place.policy();
            scope.spawn(move || policy.remember(&bash(&format!("make {number}"))).unwrap());
        }
    });
    assert_eq!(place.policy().saved().len(), 8);
}

#[test]
fn a_file_that_cannot_be_read_is_kept_and_the_answer_holds_for_this_run() {
    for (text, cause) in
        [("{\"format_ver", "damaged"), ("{\"format_version\": 2}", "a newer Muster")]
    {
        let place = Place::new();
        let policy = place.write(FILE, text).policy();
        let error = place.plain(&policy.remember(&bash("ls")).unwrap_err().to_string());
        assert!(error.contains(FILE) && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(place.path(FILE)).unwrap(), text);
        assert_eq!(policy.judge(&bash("ls")), Verdict::Allow);
        assert_eq!(word(&place.policy().judge(&bash("ls"))), "ask");
    }
}
