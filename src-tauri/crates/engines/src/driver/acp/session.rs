//! From the handshake to a session that is held to its access level.

use serde_json::{Value, json};

use super::{Acp, Stage};
use crate::driver::fields::{items, text};

const VERSION: u64 = 1;

impl Acp {
    pub(super) fn initialize(&mut self) {
        let files = json!({"readTextFile": false, "writeTextFile": false});
        let params = json!({
            "protocolVersion": VERSION,
            "clientCapabilities": {"fs": files, "terminal": false},
            "clientInfo": {"name": "muster", "version": env!("CARGO_PKG_VERSION")},
        });
        self.request(Stage::Initializing, "initialize", params);
    }

    pub(super) fn initialized(&mut self, result: &Value) {
        let version = &result["protocolVersion"];
        if *version != VERSION {
            return self.fail(&format!("speaks ACP version {version}, and Muster only {VERSION}"));
        }
        let ways = items(&result["authMethods"]).iter();
        self.sign_ins = ways.filter_map(|way| Some(way["name"].as_str()?.into())).collect();

        let mut params = json!({"cwd": self.conversation.root.to_string_lossy(), "mcpServers": []});
        let can = &result["agentCapabilities"];
        let method = match &self.conversation.resume {
            None => "session/new",
            Some(_) if can["sessionCapabilities"]["resume"].is_object() => "session/resume",
            Some(_) if can["loadSession"] == true => "session/load",
            Some(_) => return self.fail("cannot resume a session over ACP"),
        };
        if let Some(id) = &self.conversation.resume {
            params["sessionId"] = json!(id);
        }
        if let Some(meta) = self.conversation.meta.take() {
            params["_meta"] = meta;
        }
        self.request(Stage::Opening, method, params);
    }

    pub(super) fn opened(&mut self, result: &Value) {
        let id = result["sessionId"].as_str().or(self.conversation.resume.as_deref());
        let Some(id) = id.filter(|id| !id.is_empty()) else {
            return self.fail("opened a session and gave no id for it");
        };
        self.session = id.into();
        self.report.session(id);
        match self.conversation.mode {
            Some(mode) => self.set_mode(mode, result),
            None => self.next_turn(),
        }
    }

    /// An agent lists its modes by themselves, or as one of its settings.
    fn set_mode(&mut self, mode: &str, session: &Value) {
        let modes = &session["modes"];
        let setting = items(&session["configOptions"]).iter().find(|it| it["category"] == "mode");
        let setting = setting.unwrap_or(&Value::Null);
        let offers = |list: &Value, key: &str| items(list).iter().any(|it| it[key] == mode);

        if modes.get("currentModeId").unwrap_or(&setting["currentValue"]) == mode {
            self.next_turn();
        } else if offers(&modes["availableModes"], "id") {
            let params = json!({"sessionId": self.session, "modeId": mode});
            self.request(Stage::SettingMode, "session/set_mode", params);
        } else if offers(&setting["options"], "value") {
            let id = text(&setting["id"]);
            let params = json!({"sessionId": self.session, "configId": id, "value": mode});
            self.request(Stage::SettingMode, "session/set_config_option", params);
        } else {
            let access = self.conversation.access.name();
            self.fail(&format!(
                "does not offer the mode {mode}, which access level {access} needs"
            ));
        }
    }
}
