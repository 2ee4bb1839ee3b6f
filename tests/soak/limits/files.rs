//! Protocol and instruction files, of 64 MiB at most.

use std::fs::{self, File};

use muster_tests::Sandbox;

use super::capped::Capped;
use super::shape::{Input, Shape, crowded, shape};
use super::{Attempt, MIB, Subject, expect};

const LIMIT: u64 = 64 * MIB;
/// The files that are too large are sparse, and take no room.
const SIZES: [u64; 3] = [LIMIT, LIMIT + 1, 100 << 30];
const TOO_LARGE: &str = "over the limit of 64 MiB";
const TOO_MANY: &str = "more than 2,000,000 lines and fields";

const STATE: [Shape; 3] = [
    shape(
        "---\nphase: PLAN\n",
        "note_%: read the importer and its tests, then the export\n",
        "\n---\n",
    ),
    shape("---\nphase: PLAN\nnext_action: WAIT: ", "x", "\n---\n"),
    crowded("---\n", "a:\n", "\n---\n"),
];
const BOARD: [Shape; 3] = [
    shape(
        "## DOING\n## TODO\n",
        "- [ ] T-% [P2] Import the supplier's price list, and check each row of it | needs: T-1 | verify: the import test passes\n",
        "\n## DONE\n## BLOCKED\n",
    ),
    shape("## DOING\n- [/] T-1 ", "x", "\n## TODO\n## DONE\n## BLOCKED\n"),
    crowded("## TODO\n", "- [\n", "\n"),
];
/// As many broken tickets as are parsed; a long id for findings to quote; millions of needs.
const BROKEN_BOARD: [Shape; 3] = [
    shape("## DOING\n## TODO\n", "- [?] T-% is not a ticket, either\n", "\n## DONE\n## BLOCKED\n"),
    shape(
        "## DOING\n## TODO\n- [x] T-",
        "1",
        " a | b | c: | d: | e: | needs: T-2, T-3, T-4, T-5, T-6\n",
    ),
    shape("## DOING\n## TODO\n- [ ] T-1 a | needs: ", "T-%,", "\n## DONE\n## BLOCKED\n"),
];
const LOG: [Shape; 3] = [
    shape(
        "# Log\n",
        "- 05.01.26 10:00 [E-%] [T-1] [agent: builder] RUN: cargo test --workspace -> PASS, conf: high\n",
        "\n",
    ),
    shape("# Log\n- 05.01.26 10:00 [E-1] RUN: ", "x", "\n"),
    shape("# Log\n", "x\n", "\n"),
];
const OUTBOX: [Shape; 3] = [
    shape(
        "# OUTBOX\n",
        "## HUNT-%: The importer drops the last row when the file has no final newline\n- **status:** ready\n- **producer:** saihunt\n",
        "\n",
    ),
    shape("# OUTBOX\n## HUNT-1: ", "x", "\n- **status:** ready\n"),
    crowded("# OUTBOX\n", "## A-1:\n", "\n"),
];
const MANIFEST: [Shape; 3] = [
    shape("# SubSaipen Manifest\n", "- sub% -- .saipen/extensions/subs/sub%/\n", "\n"),
    shape("# SubSaipen Manifest\n- ", "x", " -- x\n"),
    crowded("# SubSaipen Manifest\n", "- a -- b\n", "\n"),
];
const PROSE: [Shape; 3] = [
    shape("# Notes\n", "The importer reads the supplier's price list, row % of it.\n", "\n"),
    shape("", "x", "\n"),
    shape("", "@\n", "\n"),
];
const JSON: [Shape; 3] = [
    shape(
        r#"{"a":["#,
        r#"{"path":"src/import/reader-%.rs","note":"the parser drops the last row when the file has no final newline"},"#,
        "0]}",
    ),
    shape(r#"{"operation":""#, "x", r#""}"#),
    shape(r#"{"a":["#, "0,", "0]}"),
];

/// A command, and what it prints of a file that it has read.
type Use = (&'static str, &'static str);
const CHECK: Use = ("check --json", r#""findings""#);
const ADD: Use = ("ticket add Export --verify tested --json", r#""code""#);
const FIX: Use = ("fix --json", r#""code""#);
const STATUS: Use = ("inject --status --project --json", r#""codex""#);
const INJECT: Use = ("inject --project --tool codex", "AGENTS.md");

pub fn subjects() -> Vec<Subject> {
    let subjects = [
        ("STATE.md", ".saipen/STATE.md", STATE, CHECK),
        ("BOARD.md", ".saipen/BOARD.md", BOARD, CHECK),
        ("BOARD.md, broken", ".saipen/BOARD.md", BROKEN_BOARD, CHECK),
        ("BOARD.md, adding a ticket", ".saipen/BOARD.md", BOARD, ADD),
        ("BOARD.md, fixing", ".saipen/BOARD.md", BOARD, FIX),
        ("LOG.md", ".saipen/LOG.md", LOG, CHECK),
        ("LOG.md, sealed", ".saipen/logs/LOG-001.md", LOG, CHECK),
        ("LOG.md, sealed, adding a ticket", ".saipen/logs/LOG-001.md", LOG, ADD),
        ("A sub-agent's BOARD.md", ".saipen/extensions/subs/saihunt/BOARD.md", BOARD, CHECK),
        ("OUTBOX.md", ".saipen/extensions/subs/saihunt/kitchen/OUTBOX.md", OUTBOX, CHECK),
        ("MANIFEST.md", ".saipen/extensions/subs/MANIFEST.md", MANIFEST, CHECK),
        ("MANIFEST.json", ".saipen/MANIFEST.json", JSON, CHECK),
        ("A note in KNOWLEDGE", ".saipen/KNOWLEDGE/notes.md", PROSE, CHECK),
        ("CLAUDE.md, its status", "CLAUDE.md", PROSE, STATUS),
        ("AGENTS.md, injecting", "AGENTS.md", PROSE, INJECT),
    ];
    let subject = |(name, file, shapes, command)| {
        let attempt =
            move |sandbox: &Sandbox, input: &Input| attempt(sandbox, input, file, command);
        Subject { name, sizes: SIZES, shapes, attempt: Box::new(attempt) }
    };
    subjects.into_iter().map(subject).collect()
}

fn attempt(sandbox: &Sandbox, input: &Input, file: &str, (words, sign): Use) -> Attempt {
    let project = sandbox.workspace("large");
    let path = project.root().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = File::create(path).unwrap();
    if input.is_over { file.set_len(input.size) } else { input.write_to(file) }.unwrap();

    let mut muster = Capped::start(Capped::command(sandbox, project.root(), words));
    let output = muster.finish();
    fs::remove_dir_all(project.root()).unwrap();
    let output = output?;
    if output.contains("did not answer within") {
        let cost = muster.cost();
        return Err(format!(
            "it gave the folder up at {cost}; if that is little, the machine is too busy"
        ));
    }
    // A write may refuse to take a file over the limit, but not call it too large as it is.
    let is_refused = output.contains(&format!("({} bytes), {TOO_LARGE}", input.size));
    match (input.is_over, input.shape.is_crowded) {
        (true, _) => expect(is_refused, "its size to be named", &output),
        (_, true) => expect(output.contains(TOO_MANY), TOO_MANY, &output),
        _ => {
            let is_read = output.contains(sign) && !is_refused && !output.contains(TOO_MANY);
            expect(is_read, "it to be read", &output)
        }
    }?;
    Ok(muster.cost())
}
