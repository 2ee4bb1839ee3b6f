use muster_scripted_model::{Gate, ScriptedModel, Turn};
use muster_tests::wait_until;
use serde_json::{Value, json};

use super::{Desk, assert_mentions, events, kinds, of_kind};

fn read(path: &str) -> Turn {
    Turn::call("read_file", json!({"path": path}))
}

#[test]
fn a_task_gives_typed_events_and_a_history_that_only_grows() {
    let edit = json!({"path": "notes.txt", "old_string": "blue", "new_string": "green"});
    let desk = Desk::new([
        read("notes.txt").after_text("Looking.").after_thinking("Which file?").usage(100, 7),
        Turn::call("edit_file", edit.clone()).after_redacted_thinking().usage(200, 9),
        Turn::pieces(["It is ", "green now."]).usage(300, 4),
    ]);
    desk.write("notes.txt", "The door is blue.\r\n");
    desk.write("CLAUDE.md", "Doors matter.");
    let events = desk.events(&["--preset", "full"], 0);
    assert_eq!(desk.read("notes.txt"), "The door is green.\r\n");

    let expected =
        "thinking text usage tool_call tool_result usage tool_call tool_result text usage complete";
    assert_eq!(kinds(&events).join(" "), expected);
    assert!(events.iter().zip(1..).all(|(event, seq)| event["seq"] == seq));
    assert!(
        events.iter().all(|event| event["ts"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok())
    );
    let (call, result) = (of_kind(&events, "tool_call")[1], of_kind(&events, "tool_result")[1]);
    assert_eq!(
        [&call["name"], &call["input"], &call["input_summary"], &call["call_index"]],
        [&json!("edit_file"), &edit, &json!("notes.txt"), &json!(0)]
    );
    assert_eq!((&result["id"], &result["is_error"]), (&call["id"], &json!(false)));
    assert_mentions(&result["output"], &["+The door is green."]);
    let usage = of_kind(&events, "usage")[2];
    assert_eq!(
        ["input_tokens", "total_input_tokens", "total_output_tokens"].map(|key| &usage[key]),
        [300, 600, 20]
    );

    let requests = desk.model.requests();
    assert_mentions(&requests[0]["system"], &["Doors matter.", "saipen_ticket"]);
    assert_mentions(&desk.last_blocks(1)[0]["content"], &["The door is blue."]);
    for pair in requests.windows(2) {
        let [before, after] = [0, 1].map(|at| pair[at]["messages"].as_array().unwrap());
        assert_eq!((&after[..before.len()], after.len()), (&before[..], before.len() + 2));
        assert_eq!(
            (&pair[0]["system"], &pair[0]["tools"]),
            (&pair[1]["system"], &pair[1]["tools"])
        );
    }
    assert_mentions(&requests[2]["messages"], &["Which file?", "redacted_thinking"]);
}

#[test]
fn the_same_task_goes_through_an_openai_compatible_server() {
    let desk = Desk::new([read("notes.txt"), Turn::text("Blue.")]);
    let url = desk.model.url();
    let desk = desk
        .with("MUSTER_PROVIDER", "openai")
        .with("OPENAI_BASE_URL", url)
        .with("OPENAI_MODEL", "small");
    let desk = desk.with("OPENAI_API_KEY", ScriptedModel::KEY);
    desk.write("notes.txt", "blue");
    assert_eq!(desk.agent(&["-p", "Which colour?"]).expect_success().stdout, "Blue.\n");
    let messages = desk.model.requests()[1]["messages"].as_array().unwrap().clone();
    assert_eq!(
        Vec::from_iter(messages.iter().map(|message| &message["role"])),
        ["system", "user", "assistant", "tool"]
    );
}

#[test]
fn only_reads_run_together_and_results_keep_the_order_of_the_calls() {
    let write = |text: &str| json!({"path": "a", "content": text});
    let calls =
        read("a").and_call("read_file", json!({"path": "b"})).and_call("write_file", write("new"));
    let calls = calls
        .and_call("edit_file", json!({"path": "a", "old_string": "new", "new_string": "newer"}));
    let desk = Desk::new([calls.and_call("read_file", json!({"path": "a"})), Turn::text("Done.")]);
    desk.write("a", "old");
    desk.write("b", "other");
    let events = desk.events(&["--preset", "full"], 0);

    let steps = events.iter().filter(|event| event["call_index"].is_number());
    let steps: Vec<_> = steps
        .map(|event| format!("{}{}", &event["type"].as_str().unwrap()[5..6], event["call_index"]))
        .collect();
    assert_eq!(steps.join(" "), "c0 c1 r0 r1 c2 r2 c3 r3 c4 r4");
    let results = desk.last_blocks(1);
    assert!(results.iter().all(|result| result["is_error"] == false));
    for (at, text) in [(0, "old"), (1, "other"), (4, "newer")] {
        assert_mentions(&results[at]["content"], &[text]);
    }
}

#[test]
fn a_paused_turn_and_an_unknown_block_are_sent_back_unchanged() {
    let block = json!({"type": "weather_report", "sky": {"clouds": 3}});
    let desk = Desk::new([
        Turn::block(block.clone()).after_text("One moment.").stop("pause_turn"),
        Turn::text("Fine."),
    ]);
    assert_eq!(desk.agent(&["-p", "Go"]).expect_success().stdout, "One moment.\nFine.\n");
    assert_eq!(desk.last_blocks(1), [json!({"type": "text", "text": "One moment."}), block]);
}

#[test]
fn each_cap_ends_the_run_with_its_own_words_and_code() {
    let endless = || {
        ScriptedModel::answering(|_| {
            Turn::call("write_file", json!({"path": "made", "content": "x"})).usage(50, 40)
        })
    };
    let ending = |desk: &Desk, flags: &[&str]| {
        desk.events(&[&["--preset", "full"], flags].concat(), 4).pop().unwrap()["message"].clone()
    };

    let desk = Desk::with_model(endless());
    assert_mentions(&ending(&desk, &["--max-turns", "3"]), &["cap of 3 turns"]);
    assert_eq!(desk.model.requests().len(), 3);

    let desk = Desk::with_model(endless()).with("DROVER_CODE_MAX_TOKENS", 30);
    assert_mentions(&ending(&desk, &[]), &["40 output tokens", "cap is 30"]);
    assert_eq!(desk.model.requests()[0]["max_tokens"], 30);
    assert!(!desk.path("made").exists());

    let gate = Gate::new();
    let desk = Desk::new([Turn::text("Slowly").held(&gate)]).with("MUSTER_TIMEOUT_SECS", 1);
    assert_mentions(&ending(&desk, &[]), &["cap of 1 s"]);
}

#[test]
fn text_streams_as_it_comes_and_a_long_wait_has_a_heartbeat() {
    let gate = Gate::new();
    let desk = Desk::new([Turn::text("So far so good").held(&gate)])
        .with("MUSTER_HEARTBEAT_INTERVAL_SECS", 1);
    let run = desk.start(&["--jsonl", "-p", "Go"]);
    wait_until("text and a heartbeat", || {
        run.stdout().contains("So far so good") && run.stdout().contains("heartbeat")
    });
    gate.open();
    let events = events(&run.finish().expect_success().stdout);
    assert_eq!(of_kind(&events, "heartbeat")[0]["turn"], 1);
}

#[test]
fn no_event_is_dropped_when_the_reader_is_slow() {
    let words: Vec<_> = (0..5000).map(|number| format!("word{number} ")).collect();
    let desk = Desk::new([Turn::pieces(words.clone())]);
    let run = desk
        .command(&["agent", "--jsonl", "-p", "Go"])
        .stdout(std::process::Stdio::piped())
        .spawn()
        .unwrap();
    // Far more than a pipe holds has been sent by now, and none of it read.
    wait_until("the request", || !desk.model.requests().is_empty());
    let events = events(&String::from_utf8(run.wait_with_output().unwrap().stdout).unwrap());
    let text: String =
        of_kind(&events, "text").iter().map(|event| event["text"].as_str().unwrap()).collect();
    assert!(text == words.concat());
    assert_eq!(
        (&events.last().unwrap()["type"], &events.last().unwrap()["seq"]),
        (&json!("complete"), &json!(events.len()))
    );
}

#[test]
fn secrets_and_escapes_reach_no_output_and_the_model_still_sees_the_code() {
    let token = "ghp_abcdefghijklmnopqrstuvwx";
    let desk = Desk::new([
        read("config.py"),
        Turn::pieces([
            "The token is gh",
            "p_abcdefghij",
            "klmnopqrstuvwx and \x1b[3",
            "1mred\x1b]0;title\x07.",
        ]),
    ]);
    desk.write(
        "config.py",
        format!("token = fetch_token(7)\nGH = '{token}'\nMINE = '{}'\n\x1b[2J", ScriptedModel::KEY),
    );
    let finished =
        desk.agent(&["--jsonl", "-v", "-p", "Go", "--result-json", "result.json"]).expect_success();
    let events = events(&finished.stdout);
    let text: String =
        of_kind(&events, "text").iter().map(|event| event["text"].as_str().unwrap()).collect();
    assert!(text.ends_with("[REDACTED:api_key] and red."), "{text:?}");
    assert_eq!(of_kind(&events, "warning").len(), 1);

    let files = walkdir::WalkDir::new(desk.sandbox.data_dir())
        .into_iter()
        .filter_map(|file| std::fs::read(file.ok()?.path()).ok());
    let stored: String = files.map(|bytes| String::from_utf8_lossy(&bytes).into_owned()).collect();
    let everything =
        [finished.stdout.as_str(), &finished.stderr, &stored, &desk.read("result.json")].concat();
    assert!(
        !everything.contains("abcdefghij") && !everything.contains(ScriptedModel::KEY),
        "{everything}"
    );
    assert!(!finished.stdout.contains("\\u001b"));
    let sent: Value = desk.last_blocks(1).remove(0);
    assert_mentions(
        &sent["content"],
        &["token = fetch_token(7)", "MINE = '[REDACTED:configured_key]'"],
    );
}
