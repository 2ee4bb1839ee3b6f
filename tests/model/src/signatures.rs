//! Signatures that bind a thinking block to its text and to everything before it.
//!
//! One is three digests: of the text, of the prefix without its thinking blocks, and of the thinking
//! block before. So thinking may be removed from the start but not from the middle, and a server
//! can check what another one signed.

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::rules::{blocks, list};

pub struct Chain {
    prefix: Sha256,
    /// The digest of the last thinking block's signature.
    previous: Option<String>,
}

impl Chain {
    fn new(request: &Value) -> Self {
        let mut chain = Self { prefix: Sha256::new(), previous: None };
        for block in blocks(&request["system"]).iter() {
            chain.add(&json!("system"), block);
        }
        for tool in list(&request["tools"]) {
            chain.add(&json!("tool"), tool);
        }
        chain
    }

    pub fn after(request: &Value) -> Self {
        let mut chain = Self::new(request);
        for message in list(&request["messages"]) {
            for block in blocks(&message["content"]).iter() {
                chain.add(&message["role"], block);
            }
        }
        chain
    }

    pub fn add(&mut self, role: &Value, block: &Value) {
        if is_thinking(block) {
            self.previous = Some(digest(signature(block)));
            return;
        }
        let mut block = block.clone();
        // The cache's marker moves with every request, and is no part of the prompt.
        if let Some(fields) = block.as_object_mut() {
            fields.remove("cache_control");
        }
        block.sort_all_objects();
        self.prefix.update(format!("{role}{block}"));
    }

    pub fn sign(&self, thought: &str) -> String {
        let previous = self.previous.as_deref().unwrap_or("first");
        format!("{}.{}.{previous}", digest(thought), hex(self.prefix.clone()))
    }

    fn verify(&self, block: &Value) -> Result<(), &'static str> {
        let expected = self.sign(block["thinking"].as_str().unwrap_or_default());
        let expected: Vec<_> = expected.split('.').collect();
        match signature(block).split('.').collect::<Vec<_>>()[..] {
            [text, _, _] if text != expected[0] => Err("blocks cannot be modified"),
            [_, prefix, _] if prefix != expected[1] => {
                Err("the system prompt, the tools or an earlier message has changed")
            }
            [_, _, previous] if self.previous.is_some() && previous != expected[2] => {
                Err("blocks were reordered, or removed from the middle")
            }
            [_, _, _] => Ok(()),
            _ => Err("it was not issued by this API"),
        }
    }
}

/// `unsigned` are the blocks that a script supplied whole.
pub fn check(request: &Value, unsigned: &[Value]) -> Result<(), String> {
    let messages = list(&request["messages"]);
    if !messages.iter().any(|message| list(&message["content"]).iter().any(is_thinking)) {
        return Ok(());
    }
    let mut chain = Chain::new(request);
    for (at, message) in messages.iter().enumerate() {
        for (place, block) in blocks(&message["content"]).iter().enumerate() {
            if is_thinking(block) && !unsigned.contains(block) {
                chain.verify(block).map_err(|why| {
                    let fault = "Invalid `signature` in `thinking` block";
                    format!("messages.{at}.content.{place}: {fault}: {why}")
                })?;
            }
            chain.add(&message["role"], block);
        }
    }
    Ok(())
}

pub fn is_thinking(block: &Value) -> bool {
    block["type"] == "thinking" || block["type"] == "redacted_thinking"
}

fn signature(block: &Value) -> &str {
    block["signature"].as_str().or(block["data"].as_str()).unwrap_or_default()
}

fn digest(text: &str) -> String {
    hex(Sha256::new_with_prefix(text))
}

fn hex(hash: Sha256) -> String {
    hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect()
}
