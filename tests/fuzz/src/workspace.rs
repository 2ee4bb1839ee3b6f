//! Workspaces in memory, and what holds of grading any of them.

use jiff::Timestamp;
use muster_files::{Text, lines};
use muster_saipen::format::board::Board;
use muster_saipen::format::manifest::Manifest;
use muster_saipen::format::outbox::Outbox;
use muster_saipen::format::state::State;
use muster_saipen::format::sub_board::SubBoard;
use muster_saipen::grade::{self, Grading, Options, Report, Repository};
use muster_saipen::journal::Transaction;
use muster_saipen::plan::Context;
use muster_saipen::workspace::{BOARD_PATH, Document, LOG_PATH, STATE_PATH, SubAgent, SubKind};
use muster_saipen::{Workspace, core_fast};

/// A conformant project in the middle of a ticket.
pub const STATE: &[u8] = include_bytes!("../seeds/state/bakery-shop");
pub const BOARD: &[u8] = include_bytes!("../seeds/board/bakery-shop");
pub const LOG: &[u8] = include_bytes!("../seeds/log/bakery-shop");

pub const SUB: &str = "saitest";

/// The seeds' times lie shortly before this.
pub fn now() -> Timestamp {
    "2026-03-14T12:00:00Z".parse().unwrap()
}

pub fn context() -> Context {
    Context {
        now: now(),
        nonce: "0123456789abcdef".repeat(2),
        fresh_lineage: format!("lineage-{}", "f".repeat(32)),
        lineage_is_lost: false,
        agent: None,
        logs_token: "tree-missing-v1".into(),
        git_position: None,
    }
}

fn document<T>(path: &str, bytes: &[u8], parse: impl FnOnce(&str) -> T) -> Option<Document<T>> {
    Some(Document::new(path, Text::decode(bytes.into()), parse))
}

pub fn of([state, board, log]: [&[u8]; 3]) -> Workspace {
    Workspace {
        state: document(STATE_PATH, state, State::parse),
        board: document(BOARD_PATH, board, Board::parse),
        log: document(LOG_PATH, log, |_| ()),
        entries: ["BOARD.md", "LOG.md", "STATE.md"].map(String::from).into(),
        ..Workspace::default()
    }
}

pub fn with_sub_agent([outbox, manifest, state, board, log]: [&[u8]; 5]) -> Workspace {
    let folder = format!(".saipen/extensions/subs/{SUB}");
    let path = |name: &str| format!("{folder}/{name}");
    let sub = SubAgent {
        name: SUB.into(),
        kind: SubKind::Member,
        state: document(&path("STATE.md"), state, State::parse),
        board: document(&path("BOARD.md"), board, SubBoard::parse),
        log: document(&path("LOG.md"), log, |_| ()),
        outbox: document(&path("kitchen/OUTBOX.md"), outbox, |text| Outbox::parse(text, SUB)),
        folder,
    };
    let manifest = document(".saipen/extensions/subs/MANIFEST.md", manifest, Manifest::parse);
    Workspace { manifest, subs: vec![sub], ..of([STATE, BOARD, LOG]) }
}

/// The three files as they would be read after `transaction`. `None` if it writes any other.
pub fn after(files: [&[u8]; 3], transaction: &Transaction) -> Option<Workspace> {
    let mut written = [None; 3];
    for target in &transaction.targets {
        let index = [STATE_PATH, BOARD_PATH, LOG_PATH].iter().position(|it| *it == target.path)?;
        assert_eq!(target.before.as_deref(), Some(files[index]), "{} as it was read", target.path);
        written[index] = Some(target.after.as_deref().expect("a core file is never deleted"));
    }
    Some(of(std::array::from_fn(|index| written[index].unwrap_or(files[index]))))
}

pub fn report(workspace: &Workspace, grading: Grading) -> Report {
    grade::grade(workspace, &Options { now: now(), grading, repository: &Repository::Absent })
}

/// Grades in both ways. Each finding must point into its file, and come again the next time.
pub fn check_grading(workspace: &Workspace) {
    core_fast::check(workspace).ok();
    let own = report(workspace, Grading::OwnVersion);
    assert_eq!(own, report(workspace, Grading::OwnVersion), "grading is repeatable");
    for finding in own.findings.iter().chain(&report(workspace, Grading::As7_225).findings) {
        assert!(!finding.message.trim().is_empty(), "{finding:?}");
        if let Some(line) = finding.line {
            let (_, text) = (workspace.texts().find(|(path, _)| *path == finding.file))
                .unwrap_or_else(|| panic!("a line of a file that was not read: {finding:?}"));
            assert!(has_line(text, line), "{finding:?}");
        }
    }
}

/// Going on from the grading of `earlier` must give what starting afresh gives.
pub fn check_resuming(earlier: &Workspace, later: &Workspace) {
    let options =
        Options { now: now(), grading: Grading::OwnVersion, repository: &Repository::Absent };
    let (_, bookmark) = grade::grade_from(earlier, &options, None);
    assert_eq!(
        grade::grade_from(later, &options, Some(&bookmark)).0,
        grade::grade(later, &options)
    );
}

/// An empty file has a line 1, as it does in an editor.
pub fn has_line(text: &str, line: u32) -> bool {
    line == 1 || line > 1 && lines(text).nth(line as usize - 1).is_some()
}
