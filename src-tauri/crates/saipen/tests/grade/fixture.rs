//! A healthy workspace on disk, and a small language of edits to it, joined by ` & `.
//!
//! `S key: value` and `U key` set and unset a state field. `TODO [ ] T-1 a` puts a ticket on top of
//! a section. `L` logs the next event and `RAW` any line. `F path=text`, `R path=old=new`, `X path`
//! and `HUGE path` write, change, remove and inflate a file. `SEAL` archives the log. `GIT` pretends there is a repository
//! with one unpushed commit. `@name` stands for several edits.

use std::fs;
use std::path::PathBuf;

use muster_saipen::Workspace;
use muster_saipen::grade::{self, Commit, Grading, Options, Report, Repository, RepositoryFacts};

pub const NOW: &str = "2026-03-14T12:00:00Z";
const STATE: &str = "---\nphase: PLAN\ntransition_from: INIT\ntask: none\nnext_action: saipen continue\n\
    blocker: none\nagent: claude\nsaipen_version: 7\nschema_version: 3\nlast_event: 1\n\
    style_contract: ded-4ae736e4\nmode: full\nupdated: 2026-03-14T09:00:00Z\n---\n";
const BOARD: &str = "# Board\n## DOING\n## TODO\n## DONE\n## BLOCKED\n";
const LOG: &str = "# Log\n- 14.03.26 09:00 [E-1] RUN: validate.py -> PASS\n";

fn shorthand(name: &str) -> &'static str {
    match name {
        "done" => "S phase: DONE & S transition_from: SHIP",
        "build" => "S phase: BUILD & S transition_from: SCOUT",
        "pick" => "S next_action: PHASE BUILD T-1",
        "active" => "@build & @pick & S task: T-1 & DOING [/] T-1 a",
        "goal" => "S execution_intent: goal & S goal_waves: 0 & S goal_tickets: 0",
        "tripped" => "@goal & S goal_waves: 3 & L DEC: goal_waves 2->3",
        "valve" => {
            "S next_action: WAIT: safety valve reached (3 waves / 0 tickets) -- run 'saipen goal' to continue"
        }
        "converge" => "S execution_intent: converge & S converge_target: done",
        "ship" => {
            "@converge & S converge_target: ship & L DEC: ccc converge target -> ship @aaaaaaa"
        }
        "proof" => "L [T-1] RUN: transition to VERIFY & L [T-1] RUN: tests PASS conf: high",
        "identity" => {
            "F IDENTITY.md=---\nproject_lineage: lineage-0123456789abcdef0123456789abcdef\n---\n"
        }
        "markhunt" => {
            "F kitchen/markhunt_progress.md=vectors: 1,2,3,4,5\nsurface: src\nfindings: 0\ncursor: done\nhead_start: no-git\nhead_end: no-git\n"
        }
        "sub" => {
            "F <sub>STATE.md=<state> & F <sub>BOARD.md=<board> & F <sub>LOG.md=# Log\n & R <sub>STATE.md=full=read-only\nrole_revision: a & F extensions/subs/MANIFEST.md=# SubSaipen Manifest\n- saiwiki -- .saipen/<sub>\n"
        }
        "package" => {
            "@sub & F <sub>kitchen/OUTBOX.md=# OUTBOX\n## W-1: a\n- **status:** ready\n- **legacy:** true\n- **source_head:** aaaaaaa\n"
        }
        _ => panic!("no shorthand {name}"),
    }
}

pub fn rules_of(report: &Report) -> String {
    report.findings.iter().map(|finding| finding.rule).collect::<Vec<_>>().join("+")
}

pub struct Fixture {
    pub folder: tempfile::TempDir,
    repository: Option<RepositoryFacts>,
    tail: u32,
}

impl Fixture {
    pub fn new(edits: &str) -> Self {
        let mut fixture = Self { folder: tempfile::tempdir().unwrap(), repository: None, tail: 1 };
        fixture
            .edit(&format!("F STATE.md={STATE} & F BOARD.md={BOARD} & F LOG.md={LOG} & {edits}"));
        fixture
    }

    pub fn edit(&mut self, edits: &str) {
        let edits = (edits.replace("\\n", "\n").replace("<0>", "\0").replace("<bom>", "\u{feff}"))
            .replace("<16k>", &"a".repeat(16_000))
            .replace("<sub>", "extensions/subs/saiwiki/")
            .replace("<finish>", "ticket finished via SAIOPS -- completion (from ")
            .replace("<state>", STATE)
            .replace("<board>", BOARD);
        let base = self.folder.path().join(".saipen");
        let read = |name: &str| fs::read_to_string(base.join(name)).unwrap();
        let write = |name: &str, text: &str| {
            fs::create_dir_all(base.join(name).parent().unwrap()).unwrap();
            fs::write(base.join(name), text).unwrap();
        };
        for edit in edits.split(" & ") {
            let (verb, rest) = edit.split_once(' ').unwrap_or((edit, ""));
            match (verb, &rest.splitn(3, '=').collect::<Vec<_>>()[..]) {
                ("S" | "U", _) => {
                    let (key, old) =
                        (format!("{}:", rest.split(':').next().unwrap()), read("STATE.md"));
                    let kept: String = old
                        .split_inclusive('\n')
                        .skip(1)
                        .filter(|line| !line.starts_with(&key))
                        .collect();
                    write(
                        "STATE.md",
                        &format!("---\n{}\n{kept}", if verb == "S" { rest } else { "" }),
                    );
                }
                ("L", _) => {
                    self.tail += 1;
                    self.edit(&format!(
                        "RAW - 14.03.26 09:00 [E-{0}] {rest} & S last_event: {0}",
                        self.tail
                    ));
                }
                ("RAW", _) => write("LOG.md", &format!("{}{rest}\n", read("LOG.md"))),
                ("F", [name, text]) => write(name, text),
                ("R", [name, old, new]) => {
                    assert!(read(name).contains(old), "{edit}");
                    write(name, &read(name).replacen(old, new, 1));
                }
                ("SEAL", _) => {
                    write("logs/LOG-1.md", &read("LOG.md"));
                    write("LOG.md", "");
                }
                ("X", _) => drop(fs::remove_file(base.join(rest))),
                ("HUGE", _) => {
                    fs::File::create(base.join(rest)).unwrap().set_len(65 << 20).unwrap()
                }
                ("GIT", _) => {
                    let gitlinks = rest.split_whitespace().map(str::to_owned).collect();
                    let head = Some("bbbbbbb".into());
                    self.repository = Some(RepositoryFacts {
                        head,
                        ahead: Some(1),
                        gitlinks,
                        ..Default::default()
                    });
                }
                _ if verb.starts_with('@') => self.edit(shorthand(&verb[1..])),
                _ => self.edit(&format!("R BOARD.md=## {verb}=## {verb}\n- {rest}")),
            }
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(".saipen").join(name)
    }

    pub fn read(&self) -> Workspace {
        Workspace::read(self.folder.path())
    }

    pub fn grade(&self, grading: Grading) -> Report {
        let workspace = self.read();
        let (now, repository) = (NOW.parse().unwrap(), &self.repository(&workspace));
        grade::grade(&workspace, &Options { now, grading, repository })
    }

    pub fn repository(&self, workspace: &Workspace) -> Repository {
        self.repository.clone().map_or(Repository::Unknown, |facts| {
            let answer = |id: String| {
                (id.clone(), (id != "ccccccc").then_some(Commit { id, on_remote_branch: false }))
            };
            let commits = grade::cited_commits(workspace).into_iter().map(answer).collect();
            Repository::Present(RepositoryFacts { commits, ..facts })
        })
    }
}
