//! Time grows in step with size. The other targets' inputs are too short to show a quadratic parser.

use std::time::{Duration, Instant};

use muster_agent::commands::{self, Arguments};
use muster_context::hooks::Template;
use muster_saipen::grade::Grading;
use muster_saipen::{Workspace, core_fast};
use muster_serve::{Framing, asks_for_push, request_in};

use crate::workspace::{self, BOARD, LOG, STATE};
use crate::{framing, parts, sse, typed};

const STATE_8: &[u8] = include_bytes!("../seeds/state/protocol-8");

const SMALL_BYTES: usize = 4 << 10;
const FACTOR: usize = 32;
/// A linear reader takes as long for one large input as for `FACTOR` small ones.
const MOST_SLOWDOWN: u32 = 5;
const NOISE: Duration = Duration::from_millis(100);

/// The parts are a reader's name, a start, a piece to repeat and an end. In the piece, `%` stands
/// for its number and `^` for the next.
pub fn check(input: &[u8]) -> bool {
    let [name, start, piece, end] = parts(input).map(typed);
    let Some(read) = reader(&name).filter(|_| !piece.is_empty()) else { return false };
    let grown = |count: usize| {
        let numbered = |at: usize| {
            piece.replace('%', &format!("{at:05}")).replace('^', &format!("{:05}", at + 1))
        };
        format!("{start}{}{end}", (1..=count).map(numbered).collect::<String>())
    };
    let count = SMALL_BYTES.div_ceil(grown(1).len() - start.len() - end.len());
    let small = grown(count);
    // The ordinary tests measure no time.
    if !cfg!(feature = "libfuzzer") {
        read(&small);
        return true;
    }
    let time = |text: &str, runs: usize| {
        let begun = Instant::now();
        (0..runs).for_each(|_| read(text));
        begun.elapsed()
    };
    let large = grown(count * FACTOR);
    let is_slow = |_| {
        let taken = time(&large, 1);
        taken > NOISE && taken > time(&small, FACTOR) * MOST_SLOWDOWN
    };
    assert!(!(0..3).all(is_slow), "{name} takes more than linear time");
    true
}

fn reader(name: &str) -> Option<fn(&str)> {
    fn grade(workspace: Workspace) {
        core_fast::check(&workspace).ok();
        workspace::report(&workspace, Grading::OwnVersion);
    }
    fn grade_sub_agent(index: usize, text: &str) {
        let mut files = parts(include_bytes!("../seeds/outbox/bakery-shop"));
        files[index] = text.as_bytes();
        grade(workspace::with_sub_agent(files));
    }
    Some(match name {
        "state" => |text| grade(workspace::of([text.as_bytes(), BOARD, LOG])),
        "board" => |text| grade(workspace::of([STATE, text.as_bytes(), LOG])),
        "log" => |text| grade(workspace::of([STATE, BOARD, text.as_bytes()])),
        "log-8" => |text| grade(workspace::of([STATE_8, BOARD, text.as_bytes()])),
        "outbox" => |text| grade_sub_agent(0, text),
        "manifest" => |text| grade_sub_agent(1, text),
        "sub-board" => |text| grade_sub_agent(3, text),
        "sse" => |text| drop(sse::decode(text.as_bytes().chunks(16), usize::MAX)),
        "framing" => |text| drop(framing::read(Framing::Headers, text.as_bytes(), 16)),
        "mentions" => |text| drop((request_in(text), asks_for_push(text))),
        "templates" => |text| drop(Template::parse(text).map(|template| template.render(&[]))),
        "commands" => |text| drop(commands::plan(text, &Arguments::of("a b=c"))),
        _ => return None,
    })
}
