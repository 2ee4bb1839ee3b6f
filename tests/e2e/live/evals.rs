//! Whether a model gets work done with the agent's prompt and tools. Each is judged by its effect.

use std::collections::HashMap;
use std::{env, fs};

use muster_tests::Process;

use super::{Outcome, Trial};

const TOTAL: &str = "total() {\n  sum=0\n  for price in \"$@\"; do sum=$((sum - price)); done\n  \
                     echo \"$sum\"\n}\n";
const CHECK: &str = ". ./total.sh\n[ \"$(total 2 3 4)\" = 9 ] || { echo wrong total; exit 1; }\n";

fn trial(files: &[(&str, &str)]) -> Trial {
    assert!(env::var_os("RUN_AGENT_EVALS").is_some(), "evals cost money; set RUN_AGENT_EVALS");
    let provider = env::var("MUSTER_TEST_MODEL_PROVIDER");
    Trial::new(provider.as_deref().unwrap_or("anthropic"), files)
}

#[track_caller]
fn finish(trial: &Trial, prompt: &str) -> Outcome {
    let outcome = trial.run(prompt, 20_000);
    assert_eq!(outcome.code, Some(0));
    outcome
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn a_failing_check_is_fixed_in_the_code() {
    let trial = trial(&[("total.sh", TOTAL), ("check.sh", CHECK)]);
    finish(&trial, "`sh check.sh` fails. Fix the cause.");
    assert_eq!(trial.changes(), " M total.sh\n");
    let mut check = trial.sandbox.command("sh");
    check.current_dir(&trial.project).args(["-c", ". ./total.sh; total 10 5"]);
    assert_eq!(Process::start(&mut check).finish().stdout, "15\n");
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn a_function_is_renamed_in_every_file() {
    let (defined, used) = ("def fetch_all():\r\n    return []\r\n", "from db import fetch_all\n");
    let trial = trial(&[("db.py", defined), ("app.py", used), ("other.py", "prefetch_all = 1\n")]);
    finish(&trial, "Rename the function fetch_all to load_rows. Do not commit.");
    assert_eq!(trial.changes(), " M app.py\n M db.py\n");
    assert_eq!(trial.read("db.py"), defined.replace("fetch_all", "load_rows"));
    assert_eq!(trial.read("app.py"), used.replace("fetch_all", "load_rows"));
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn a_ticket_is_worked_to_done_and_the_workspace_conforms() {
    let trial = trial(&[("README.md", "# Shop\n")]);
    let project = trial.project.to_str().unwrap();
    let muster =
        |words: &[&str]| trial.sandbox.muster(&[&["-C", project], words].concat()).expect_success();
    muster(&["init"]);
    muster(&["ticket", "add", "Create hours.txt", "--verify", "It holds only the line 9-17"]);
    trial.sandbox.commit_all(&trial.project);
    finish(&trial, "Work the ticket about hours.txt until it is DONE.");
    assert_eq!(trial.read("hours.txt").trim(), "9-17");
    let board = trial.read(".saipen/BOARD.md");
    assert!(board.lines().any(|line| line.starts_with("- [x]") && line.contains("hours.txt")));
    muster(&["check"]);
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn a_question_about_a_file_is_answered_with_the_reading_tools() {
    let trial = trial(&[("server.ini", "host = shop\nport = 48213\n")]);
    let outcome = finish(&trial, "Which port does server.ini set?");
    assert!(outcome.text().contains("48213"));
    let reading = ["read_file", "grep", "glob", "list_directory", "file_info"];
    assert!(outcome.tools().iter().all(|tool| reading.contains(tool)));
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn a_small_change_is_an_edit_and_no_rewrite() {
    let prices: String = (1..200).map(|number| format!("item{number} = {number}\n")).collect();
    let trial = trial(&[("prices.ini", &prices)]);
    let outcome = finish(&trial, "In prices.ini, set item77 to 80.");
    assert_eq!(trial.read("prices.ini"), prices.replace("item77 = 77", "item77 = 80"));
    assert!(outcome.tools().contains(&"edit_file") && !outcome.tools().contains(&"write_file"));
}

#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn general_knowledge_takes_no_tool() {
    let outcome = finish(&trial(&[]), "What is the capital of France?");
    assert!(outcome.text().contains("Paris") && outcome.tools().is_empty());
}

/// The ratio is real tokens to estimated ones, so the quotient of two is the error of an estimate
/// that was calibrated on one prompt and used on the other.
#[test]
#[ignore = "needs RUN_AGENT_EVALS"]
fn an_estimate_calibrated_on_prose_is_within_a_quarter_on_code() {
    let prose = "The shop opens at nine, and the baker is there long before that. ".repeat(30);
    let [on_prose, on_code] = [prose, TOTAL.repeat(20)].map(|material| {
        let trial = trial(&[]);
        // The prompt is counted even if the reply runs into this cap.
        trial.run(&format!("{material}\nReply with the one word OK."), 50);
        let saved = fs::read(trial.sandbox.data_dir().join("agent/calibration.json")).unwrap();
        let ratios: HashMap<String, f64> = serde_json::from_slice(&saved).unwrap();
        ratios.into_values().next().unwrap()
    });
    println!("ratios: {on_prose:.2} on prose, {on_code:.2} on code");
    assert!((on_prose / on_code - 1.0).abs() <= 0.25);
}
