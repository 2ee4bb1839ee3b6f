use muster_saipen::grade::Class;
use muster_saipen::repair::Request;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{BOARD, Project, STATE};

const STATE_LINES: &[&str] = &[
    "",
    "---\n",
    "# я\n",
    "mode: full\n",
    "task: none\n",
    "phase: INIT\n",
    "goal_waves: 4\n",
    "goal_mode: true\n",
    "colour: é\r\n",
    "  - git\n",
    "requires:\n",
    "next_action: PHASE SCOUT T-3\n",
];
const BOARD_LINES: &[&str] = &[
    "",
    "## TODO\n",
    "## DONE",
    "## Later\r\n",
    "- [x] T-2 я\n",
    "- [é] é\n",
    "- [",
    "- [/] T-5 a | owner: b\n",
    "- [ ] T-6 a | needs: T-9 | b\n",
    "- [ ] T-7 a - [x] T-8 b\n",
    "\u{feff}",
    "\n",
];

/// `text` with some of its lines replaced.
fn damaged(text: &'static str, lines: &'static [&'static str]) -> impl Strategy<Value = String> {
    let own: Vec<_> = text.split_inclusive('\n').collect();
    prop::collection::vec((0..own.len(), select(lines)), 0..4).prop_map(move |changes| {
        let mut own = own.clone();
        changes.into_iter().for_each(|(index, line)| own[index] = line);
        own.concat()
    })
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn fixes_settle_and_every_ready_answer_is_accepted(
        state in damaged(STATE, STATE_LINES),
        board in damaged(BOARD, BOARD_LINES),
    ) {
        let project = Project::with(&[("STATE.md", STATE, &state), ("BOARD.md", BOARD, &board)]);
        let notes = project.repair(&Request::All).unwrap().outcome.notes.concat();
        prop_assert!(project.repair(&Request::All).unwrap().changes.is_empty());
        let fixed = project.files();
        for finding in project.findings() {
            prop_assert!(finding.class != Class::Fixable || notes.contains(finding.rule));
            let ways = project.form(&finding).map(|form| form.ways).unwrap_or_default();
            let is_ready = |way: &&muster_saipen::repair::Way| match &way.fields[..] {
                [field] => !field.options.is_empty(),
                fields => fields.is_empty(),
            };
            let Some(way) = ways.iter().find(is_ready) else { continue };
            let mut answers = vec![("do", way.id.as_str())];
            answers.extend(way.fields.iter().map(|it| (it.key.as_str(), it.value.as_str())));
            let written = project.decide(&finding, &answers).unwrap();
            project.undo(&written).unwrap();
            prop_assert_eq!(&project.files(), &fixed);
        }
    }
}
