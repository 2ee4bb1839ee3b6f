//! `--help`, and the commands, flags and values that it names.

use std::collections::BTreeSet;
use std::path::Path;

use muster_tests::{Process, Sandbox};

use super::{assert_promised, assert_snapshot};

/// No help names these, and no script is promised them.
const HIDDEN: [&str; 2] = ["manual", "relay"];

#[derive(Default)]
pub struct Help {
    text: String,
    /// Such as `muster run`, `muster run --mode VALUE` and `muster run --mode VALUE = acp`.
    pub offers: BTreeSet<String>,
}

impl Help {
    pub fn of_both_programs() -> Self {
        let (sandbox, mut help) = (Sandbox::new(), Self::default());
        let binaries = sandbox.binaries();
        help.walk(&sandbox, &binaries.cli, "muster");
        help.walk(&sandbox, &binaries.desktop, "muster-desktop");
        for name in HIDDEN {
            help.page(&sandbox, &binaries.cli, &format!("muster {name}"));
        }
        help
    }

    fn page(&mut self, sandbox: &Sandbox, program: &Path, command: &str) -> String {
        let mut asking = sandbox.command(program);
        asking.args(command.split(' ').skip(1)).arg("--help");
        let page = Process::start(&mut asking).finish().expect_success().stdout;
        self.text += &format!("$ {command} --help\n");
        self.text.extend(page.lines().chain([""]).flat_map(|line| [line.trim_end(), "\n"]));
        page
    }

    fn walk(&mut self, sandbox: &Sandbox, program: &Path, command: &str) {
        let page = self.page(sandbox, program, command);
        let (mut section, mut subject, mut position) = ("", String::new(), 0);
        self.offers.insert(command.into());
        for line in page.lines().filter(|line| !line.trim().is_empty()) {
            let (entry, indent) = (line.trim(), line.len() - line.trim_start().len());
            let name = entry.split("  ").next().unwrap();
            match (section, indent) {
                (_, 0) => section = line,
                ("Commands:", 2) if name != "help" => {
                    self.walk(sandbox, program, &format!("{command} {name}"));
                }
                ("Arguments:", 2) => {
                    position += 1;
                    subject = format!("{command} ARGUMENT-{position}");
                    self.offers.insert(subject.clone());
                    self.offers
                        .extend(name.starts_with('[').then(|| format!("{subject} optional")));
                    self.offers
                        .extend(name.ends_with("...").then(|| format!("{subject} repeated")));
                }
                (_, 2 | 6) if name.starts_with('-') => {
                    let value = if name.contains('<') { " VALUE" } else { "" };
                    for flag in name.split([',', ' ']).filter(|word| word.starts_with('-')) {
                        subject = format!("{command} {flag}{value}");
                        self.offers.insert(subject.clone());
                    }
                }
                _ => {}
            }
            self.offers.extend(values(entry).iter().map(|value| format!("{subject} = {value}")));
        }
    }
}

/// clap lists them in brackets, or one to a line if they have descriptions.
fn values(entry: &str) -> Vec<&str> {
    match (entry.split_once("[possible values: "), entry.strip_prefix("- ")) {
        (Some((_, list)), _) => list.split(']').next().unwrap().split(", ").collect(),
        (_, Some(item)) => item.split(':').take(1).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn every_released_command_and_flag_is_still_offered() {
    let help = Help::of_both_programs();
    assert_promised("commands.txt", |offer| help.offers.contains(offer));
    assert_snapshot("help.txt", &help.text);
}
