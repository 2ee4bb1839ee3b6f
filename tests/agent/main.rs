//! Follows the script beside it. `muster_tests::Agent` lists the steps.

mod acp;

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use serde_json::{Value, json};

fn main() {
    let mut arguments = env::args();
    let (program, arguments) =
        (which::which(arguments.next().unwrap()).unwrap(), Vec::from_iter(arguments));
    if arguments == ["--version"] {
        let name = program.file_stem().unwrap().display();
        return println!("{name} 1.2.3 (Claude Code, codex-cli)");
    }
    let (calls, folder) = (program.with_extension("calls"), json!(env::current_dir().unwrap()));
    let earlier = fs::read_to_string(&calls).unwrap_or_default();
    let earlier = earlier.lines().filter_map(|line| serde_json::from_str::<Value>(line).ok());
    let number = earlier.filter(|call| call["folder"] == folder).count();
    let variables = BTreeMap::from_iter(env::vars());
    let call = json!({"arguments": arguments, "folder": folder, "variables": variables, "id": process::id()});
    append(&calls, &format!("{call}\n"));

    let scripts: Vec<Value> =
        serde_json::from_slice(&fs::read(program.with_extension("script")).unwrap()).unwrap();
    follow(&scripts[number.min(scripts.len() - 1)]);
}

fn follow(script: &Value) {
    for step in script.as_array().expect("an array of steps") {
        let first = step.as_object().and_then(|step| step.iter().next());
        let (name, value) =
            first.map_or_else(|| (text(step), step), |(name, value)| (name.as_str(), value));
        match name {
            "out" => print!("{}", text(value)),
            "err" => eprint!("{}", text(value)),
            "json" => println!("{value}"),
            "flood" => {
                let mut out = BufWriter::new(io::stdout().lock());
                (1..=value.as_u64().unwrap()).for_each(|n| writeln!(out, "line {n}").unwrap());
            }
            "repeat" => print!("{}", text(&value[0]).repeat(value[1].as_u64().unwrap() as usize)),
            "write" => fs::write(text(&value[0]), text(&value[1])).unwrap(),
            "append" => append(text(&value[0]).as_ref(), text(&value[1])),
            "await" => {
                while !Path::new(text(value)).exists() {
                    thread::sleep(Duration::from_millis(10));
                }
            }
            "run" => run(&Vec::from_iter(value.as_array().unwrap().iter().map(text))),
            "ask" => acp::serve(text(value), || follow(&step["then"])),
            "exit" => process::exit(value.as_i64().unwrap() as i32),
            "echo" => println!("heard {}", io::stdin().lines().next().unwrap().unwrap()),
            "save_input" => {
                io::copy(&mut io::stdin(), &mut fs::File::create(text(value)).unwrap()).unwrap();
            }
            "start" => start(&Vec::from_iter(value.as_array().unwrap().iter().map(text))),
            "ticket" => work_a_ticket(),
            "hang" => loop {
                thread::park();
            },
            _ => panic!("no such step: {step}"),
        }
        io::stdout().flush().unwrap();
    }
}

fn work_a_ticket() {
    let checked = Command::new("muster").args(["check", "--json"]).output().unwrap();
    let project: Value = serde_json::from_slice(&checked.stdout).unwrap();
    let ticket = text(&project["next_action"]).rsplit(' ').next().unwrap();
    if project["tickets"]["DOING"] == 0 {
        run(&["muster", "ticket", "start", ticket]);
    }
    let phases = ["BUILD", "VERIFY", "REVIEW", "SHIP"];
    let reached = phases.iter().position(|phase| project["phase"] == *phase);
    for phase in &phases[reached.map_or(0, |at| at + 1)..] {
        run(&["muster", "phase", phase]);
        if *phase == "VERIFY" {
            run(&["muster", "log", "RUN", "the tests -> PASS conf: high", "--ticket", ticket]);
        }
    }
    run(&["muster", "ticket", "done", ticket]);
}

fn run(words: &[&str]) {
    let status = Command::new(words[0]).args(&words[1..]).status().unwrap();
    if !status.success() {
        process::exit(status.code().unwrap_or(1));
    }
}

#[expect(clippy::zombie_processes, reason = "it is meant to be left behind")]
fn start(words: &[&str]) {
    let system = env::var_os("SystemRoot").map(|root| ("SystemRoot", root));
    Command::new(words[0]).args(&words[1..]).env_clear().envs(system).spawn().unwrap();
}

fn append(path: &Path, text: &str) {
    let file = fs::File::options().create(true).append(true).open(path);
    file.unwrap().write_all(text.as_bytes()).unwrap();
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text"))
}
