use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Map, json};

use super::compaction::{KEPT_MESSAGES, LABEL, as_text, compacted, cut};
use super::estimate::{Estimator, message_chars};
use super::*;

fn call(id: &str) -> Block {
    Block::ToolUse { id: id.into(), name: "bash".into(), input: json!({}), extra: Map::new() }
}

fn result(id: &str, content: &str) -> Block {
    Block::ToolResult { tool_use_id: id.into(), content: content.into(), is_error: false }
}

#[test]
fn a_message_that_the_api_would_reject_is_refused_and_changes_nothing() {
    let mut conversation = Conversation::default();
    assert!(conversation.append(Message::assistant(vec![Block::text("hi")])).is_err());
    conversation.append(Message::user("go")).unwrap();
    let asked = conversation.snapshot();
    for bad in [
        Message::user(" \n"),
        Message::assistant(vec![]),
        Message::assistant(vec![call("a"), call("a")]),
        Message::results(vec![call("a")]),
        Message::results(vec![result("a", "")]),
    ] {
        assert!(conversation.append(bad.clone()).is_err(), "{bad:?}");
    }
    conversation.append(Message::assistant(vec![call("a"), call("b")])).unwrap();
    for bad in [
        Message::user("never mind"),
        Message::assistant(vec![Block::text("more")]),
        Message::results(vec![result("a", "")]),
        Message::results(vec![Block::text("first"), result("a", ""), result("b", "")]),
    ] {
        assert!(conversation.append(bad.clone()).is_err(), "{bad:?}");
    }
    assert_eq!(
        (asked.len(), conversation.messages().len(), conversation.open_calls()),
        (1, 2, vec!["a", "b"])
    );
}

#[test]
fn the_estimate_is_the_last_real_count_and_a_calibrated_guess_at_the_rest() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::create_dir(folder.path().join("agent")).unwrap();
    let mut estimator = Estimator::load(folder.path(), 4);
    let mut messages = vec![Message::user("é".repeat(4000))];
    let total = |estimator: &Estimator, model, messages: &[Message]| {
        estimator.estimate(model, "", &[], messages).total
    };
    assert_eq!(total(&estimator, "m", &messages), 1000);

    for implausible in [0, 31, 49, 20_001] {
        estimator.observe("m", "", &[], &messages, implausible);
        assert_eq!(total(&estimator, "m", &messages), 1000);
    }
    estimator.observe("m", "", &[], &messages, 2000);
    estimator.observe("m", "", &[], &messages, 4000);
    messages.push(Message::assistant(vec![Block::text("x".repeat(400))]));
    assert_eq!(total(&estimator, "m", &messages), 4000 + 250);

    estimator.save(folder.path());
    let later = Estimator::load(folder.path(), 4);
    assert_eq!([total(&later, "m", &messages), total(&later, "other", &messages)], [2750, 1100]);
}

/// Each turn is some calls, or with none an answer and the user's next words.
fn history(turns: &[(usize, usize, bool)]) -> Conversation {
    let mut conversation = Conversation::default();
    conversation.append(Message::user("the task")).unwrap();
    for (turn, &(calls, size, thinks)) in turns.iter().enumerate() {
        let ids: Vec<_> = (0..calls).map(|call| format!("{turn}-{call}")).collect();
        let thought = thinks
            .then(|| Block::Raw(json!({"type": "thinking", "thinking": "hm", "signature": "s"})));
        let said =
            thought.into_iter().chain([Block::text("so")]).chain(ids.iter().map(|id| call(id)));
        conversation.append(Message::assistant(said.collect())).unwrap();
        let results =
            Message::results(ids.iter().map(|id| result(id, &"r".repeat(size))).collect());
        conversation.append(if calls == 0 { Message::user("go on") } else { results }).unwrap();
    }
    conversation
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn compaction_keeps_the_end_whole_and_parts_no_call_from_its_result(
        turns in prop::collection::vec((0..4usize, 0..5000usize, any::<bool>()), 0..25),
        wanted in 0..60_000usize,
    ) {
        let before = history(&turns);
        let messages = before.messages();
        let Some(at) = cut(messages, KEPT_MESSAGES, wanted) else {
            prop_assert!(messages.len() < KEPT_MESSAGES + 3);
            return Ok(());
        };
        prop_assert!(messages.len() - at >= KEPT_MESSAGES);
        prop_assert!(message_chars(&messages[at..]) <= wanted || Some(at) == cut(messages, KEPT_MESSAGES, 0));

        let after = compacted(messages, at, "what happened").unwrap();
        let blocks = |messages: &[Message]| -> Vec<Block> {
            messages.iter().flat_map(|message| message.content.clone()).collect()
        };
        let mut expected = vec![Block::text(format!("{LABEL}\nwhat happened"))];
        expected.extend(blocks(&messages[at..]).into_iter().filter(|block| !block.is_thinking()));
        prop_assert_eq!(blocks(after.messages()), expected);
        for pair in after.messages().windows(2) {
            let results: Vec<_> = pair[1].content.iter().filter_map(result_id).collect();
            prop_assert!(pair[0].role != pair[1].role && call_ids(&pair[0]) == results);
        }

        let text = as_text(&messages[..at], 3000);
        prop_assert!(text.starts_with("User: the task") && text.chars().count() <= 3000);
        prop_assert!(compacted(messages, at, " \n").is_err());
    }
}
