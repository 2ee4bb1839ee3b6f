//! For any host file, inject refuses and changes nothing, or is current and can be undone.

use std::cell::Cell;
use std::fs;

use muster_context::{Action, Effect, Label, Request};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{END, Machine, START, effects};

const CASES: u32 = 200;

/// Lines that matter to the parser, and any bytes at all, with any ending or none.
fn text(more: &'static [&'static str]) -> impl Strategy<Value = Vec<u8>> {
    let lines = [
        "",
        " ",
        "# Rules",
        "текст",
        "---",
        "a: 1",
        "```",
        "````sh",
        "~~~",
        "- ```",
        "    ```",
        "`<!-- muster:start:Muster Context -->`",
        "    <!-- muster:end:Muster Context -->",
        "<!-- SAIPEN:BEGIN -->",
        "<!-- cursor:start:x -->",
        "<!--",
    ];
    let known = prop::sample::select([&lines, more].concat()).prop_map(|it| it.as_bytes().to_vec());
    let line = prop_oneof![5 => known, 1 => prop::collection::vec(any::<u8>(), 0..6)];
    let ending = prop::sample::select(&["\n", "\n", "\n", "\r\n", "\r\n", "\r", ""][..]);
    let ended = (line, ending).prop_map(|(line, ending)| [line, ending.into()].concat());
    prop::collection::vec(ended, 0..8).prop_map(|lines| lines.concat())
}

/// `check` gives whether the case was written. Each outcome has to be common.
fn run<S: Strategy>(strategy: S, check: impl Fn(S::Value) -> Result<bool, TestCaseError>) {
    let rng_seed = RngSeed::Fixed(6);
    let config = Config { cases: CASES, rng_seed, failure_persistence: None, ..Config::default() };
    let written = Cell::new(0);
    let count = |case| check(case).map(|it| written.set(written.get() + u32::from(it)));
    TestRunner::new(config).run(&strategy, count).unwrap();
    assert!((CASES / 5..CASES * 9 / 10).contains(&written.get()), "{written:?} were written");
}

#[test]
fn inject_refuses_or_is_current_and_undone_to_the_byte() {
    let mark = prop::sample::select(vec![
        &b""[..],
        b"",
        b"",
        b"",
        b"\xEF\xBB\xBF",
        b"\xEF\xBB\xBF",
        b"\xFF\xFE",
    ]);
    let host = prop::option::weighted(0.95, (mark, text(&[START])));
    let targets = [
        ("codex", "AGENTS.md"),
        ("copilot", ".github/copilot-instructions.md"),
        ("cursor", ".cursor/rules/muster.mdc"),
    ];
    let cases = (host, prop::sample::select(targets.to_vec()), any::<[bool; 3]>());
    run(cases, |(host, (tool, name), [starts_on_top, is_updated, moves_up])| {
        let machine = Machine::new();
        host.iter().for_each(|(mark, text)| machine.write(name, [mark, text.as_slice()].concat()));
        let before = machine.tree();
        let inject =
            |move_up| machine.apply(Request { move_up, consent: true, ..machine.request(tool) });
        if inject(starts_on_top).has_failed() {
            prop_assert_eq!(machine.tree(), before);
            return Ok(false);
        }
        prop_assert_eq!(machine.row(tool).label, Label::Current);
        if is_updated {
            machine.pack("a", "", "New words.");
            prop_assert_eq!(machine.row(tool).label, Label::Stale);
            prop_assert_eq!(effects(&inject(moves_up)), [Effect::Updated]);
            prop_assert_eq!(machine.row(tool).label, Label::Current);
        }
        let injected = machine.tree();
        prop_assert_eq!(effects(&inject(false)), [Effect::Unchanged]);
        prop_assert_eq!(machine.tree(), injected);
        machine.apply(Request { action: Action::Uninstall, ..machine.request(tool) });
        prop_assert_eq!(machine.tree(), before);
        Ok(true)
    });
}

#[test]
fn the_bytes_around_a_block_never_change() {
    run((text(&[END]), text(&[START]), text(&[])), |(mut above, below, pack)| {
        above.push(b'\n');
        let planted = format!("{START}\nold\n{END}\n");
        let (machine, host) = (Machine::new(), [&above, planted.as_bytes(), &below].concat());
        machine.write("AGENTS.md", &host);
        // A pack that cannot be loaded would have the block refused, whatever its host.
        let pack = if pack.contains(&0) { "".into() } else { String::from_utf8_lossy(&pack) };
        machine.write("user/packs/a/context.md", pack.as_bytes());
        let (was_found, plan) = (machine.row("codex").injected, machine.inject("codex"));
        let now = fs::read(machine.path("AGENTS.md")).unwrap();
        if effects(&plan) == [Effect::Refused] {
            prop_assert_eq!(now, host);
            return Ok(false);
        }
        prop_assert_eq!(machine.row("codex").label, Label::Current);
        let is_intact = if was_found {
            now.starts_with(&above) && now.ends_with(&below)
        } else {
            now.starts_with(&host)
        };
        prop_assert!(is_intact);
        machine.uninstall("codex");
        let left = if was_found { [above, below].concat() } else { host };
        prop_assert_eq!(fs::read(machine.path("AGENTS.md")).unwrap(), left);
        Ok(true)
    });
}
