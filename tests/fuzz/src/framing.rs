//! JSON-RPC framing: the same however the bytes are split, and no bad message costs the next one.

use std::io::BufReader;

use muster_serve::{Framing, Reader};
use serde_json::{Value, json};

pub fn check(input: &[u8]) -> bool {
    let message = json!({"method": "echo", "params": [String::from_utf8_lossy(input)]});
    let mut found_any = false;
    for framing in [Framing::Lines, Framing::Headers] {
        let stream = [input, b"\r\n", framing.frame(&message).as_bytes()].concat();
        let at_once = read(framing, &stream, stream.len());
        assert_eq!(at_once.last(), Some(&Ok(message.clone())), "the message after the input");
        for size in [1, 7] {
            assert_eq!(read(framing, &stream, size), at_once, "in pieces of {size}");
        }
        found_any |= read(framing, input, 64).iter().any(Result::is_ok);
    }
    found_any
}

pub fn read(framing: Framing, stream: &[u8], piece: usize) -> Vec<Result<Value, String>> {
    let mut reader = Reader::new(framing, BufReader::with_capacity(piece, stream));
    let mut messages = Vec::new();
    while let Some(message) = reader.read().unwrap() {
        messages.push(message.map_err(|fault| fault.message));
        assert!(messages.len() <= stream.len(), "the reader does not advance");
    }
    messages
}
