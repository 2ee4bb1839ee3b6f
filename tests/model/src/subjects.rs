//! Conversations that run at once, whose requests arrive in no fixed order.

use std::collections::VecDeque;

use serde_json::Value;

use crate::rules::{blocks, list};
use crate::{ScriptedModel, Turn};

impl ScriptedModel {
    /// A request takes the next turn of the first script whose words are in its system prompt or
    /// in the text of its messages. One that finds none is rejected.
    pub fn by_subject(scripts: impl IntoIterator<Item = (String, Vec<Turn>)>) -> Self {
        let mut scripts: Vec<(String, VecDeque<Turn>)> =
            scripts.into_iter().map(|(words, turns)| (words, turns.into())).collect();
        Self::answering(move |request| {
            let said = text_of(request);
            let mut fitting = scripts.iter_mut().filter(|(words, _)| said.contains(words.as_str()));
            fitting.find_map(|(_, turns)| turns.pop_front()).expect("a turn for this request")
        })
    }
}

fn text_of(request: &Value) -> String {
    let contents = list(&request["messages"]).iter().map(|message| &message["content"]);
    let mut text = String::new();
    for content in contents.chain([&request["system"]]) {
        text.extend(blocks(content).iter().filter_map(|block| block["text"].as_str()));
    }
    text
}
