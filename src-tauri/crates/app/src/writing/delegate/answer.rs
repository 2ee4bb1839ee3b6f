//! Reading what the engine printed.

use muster_process::Ended;
use muster_saipen::write::Refusal;
use serde_json::Value;

use crate::{Code, ResultCode};

const MAX_SHOWN_CHARACTERS: usize = 2000;

pub(super) struct Answer {
    pub ok: bool,
    pub code: ResultCode,
    pub message: String,
    pub ticket: Option<String>,
    pub event_id: Option<String>,
    pub changed_files: Vec<String>,
}

impl From<Refusal> for Answer {
    fn from(Refusal { code, message, .. }: Refusal) -> Self {
        let code = ResultCode::Known(code);
        Self { ok: false, code, message, ticket: None, event_id: None, changed_files: Vec::new() }
    }
}

impl Answer {
    /// The engine ran, and what it did is not known.
    pub fn lost(cause: &str) -> Self {
        Code::EngineFailed
            .because(format!(
                "The project's engine {cause}. It may have changed files, so look before you try again."
            ))
            .into()
    }

    pub fn read(Ended { status, stdout, stderr }: &Ended) -> Self {
        let json: Value = serde_json::from_slice(stdout).unwrap_or_default();
        let text = |key: &str| json[key].as_str().filter(|text| !text.is_empty());
        // An engine that says `ok` and then fails has not finished.
        let ok = json["ok"].as_bool().filter(|ok| !ok || status.success());
        let (Some(ok), Some(code)) = (ok, text("code")) else {
            let stderr = String::from_utf8_lossy(stderr);
            let last = stderr.lines().rfind(|line| !line.trim().is_empty());
            let said = last.map(|line| format!(", saying: {}", shown(line))).unwrap_or_default();
            return Self::lost(&format!("gave no usable answer ({status}){said}"));
        };
        let mut message = match text("message").or(text("detail")).map(shown) {
            Some(why) if !ok => format!("The project's engine refused: {why}."),
            None if !ok => format!("The project's engine refused with {}.", shown(code)),
            said => said.unwrap_or_default(),
        };
        if let Some(next) = text("canonical_next_command").map(shown) {
            message += &format!(" It suggests `{next}`, which Muster has not run.");
        }
        let files = json["changed_files"].as_array().into_iter().flatten();
        Self {
            ok,
            code: serde_json::from_value(code.into()).unwrap_or(ResultCode::Other(code.into())),
            message: message.trim_start().into(),
            ticket: text("ticket").map(Into::into),
            event_id: text("event_id").map(Into::into),
            changed_files: files.filter_map(Value::as_str).map(Into::into).collect(),
        }
    }
}

fn shown(text: &str) -> String {
    let text = muster_secrets::redact(text.trim());
    let text = text.strip_suffix('.').filter(|rest| !rest.ends_with([' ', '.'])).unwrap_or(&text);
    text.chars().take(MAX_SHOWN_CHARACTERS).collect()
}
