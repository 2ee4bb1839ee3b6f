use std::io::{self, Read};
use std::sync::mpsc;
use std::time::Duration;

use muster_context::hooks::claude::{Event, context_tokens, unfailing};
use muster_context::hooks::{ContextSize, Moment};
use serde_json::json;

use super::*;

fn reply(input: u64, is_sidechain: bool) -> String {
    let usage = json!({"input_tokens": input, "cache_read_input_tokens": input * 10, "cache_creation_input_tokens": null});
    json!({"type": "assistant", "isSidechain": is_sidechain, "message": {"usage": usage}})
        .to_string()
        + "\n"
}

#[test]
fn the_context_is_the_main_conversations_last_reply() {
    let (_folder, top) = folder();
    let path = top.join("transcript.jsonl");
    let result = json!({"type": "user", "message": {"content": "\"usage\" ".repeat(20_000)}});
    let boundary = "{\"type\":\"system\",\"subtype\":\"compact_boundary\"}\n";
    assert_eq!((context_tokens(&path), context_tokens(&top)), (None, None));
    for (text, expected) in [
        (String::new(), None),
        (reply(1, false) + &reply(2, false) + &reply(3, true) + &reply(0, false), Some(22)),
        (format!("{}{result}\n{{\"message\":{{\"usage\":{{\"inp", reply(4, false)), Some(44)),
        (reply(5, false) + boundary, Some(0)),
        (reply(6, false) + &"x".repeat(3_000_000), None),
    ] {
        write(&path, text);
        assert_eq!(context_tokens(&path), expected);
    }

    write(&path, reply(30_000, false));
    let event = json!({"hook_event_name": "UserPromptSubmit", "transcript_path": path}).to_string();
    let size = |window| Event::read(event.as_bytes()).unwrap().context_size(window);
    assert_eq!(size(None), Some(ContextSize { tokens: 330_000, window: 1_000_000 }));
    assert_eq!(size(Some(400_000)).unwrap().window, 400_000);
}

#[test]
fn an_event_is_read_without_waiting_for_the_end_of_the_input() {
    struct Untouchable;
    impl Read for Untouchable {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("read past the object")
        }
    }
    let input = b"\xEF\xBB\xBF{\"hook_event_name\":\"PostToolUse\",\"tool_name\":\"Edit\",\"cwd\":7,\"tool_response\":\"\\ud83d \xFF\"}";
    let event = Event::read(input.chain(Untouchable)).unwrap();
    assert_eq!((event.moment, event.folder), (Some(Moment::AfterTools { edits: 1 }), None));
}

#[test]
fn a_panic_or_a_hang_becomes_an_error() {
    let panicked = unfailing::<()>(Duration::from_secs(60), || panic!("on purpose"));
    assert_eq!(panicked, Err("stopped on an internal error".into()));
    let (_sender, never) = mpsc::channel::<()>();
    let hung = unfailing(Duration::from_millis(10), move || Ok(never.recv()));
    assert_eq!(hung, Err("gave up after 10ms".into()));
}
