//! Whether injected text reaches the model, against what `inject --status` says.

use std::fs;

use serde_json::json;

use crate::rig::Rig;

const CODEX_LIMIT: usize = 32 * 1024;
const LAST_WORDS: &str = "Proof the dough until 7";

impl Rig {
    /// Both scopes, with texts that differ.
    fn inject(&self, flags: &[&str]) {
        self.put(".muster/packs/bread/context.md", LAST_WORDS);
        self.muster(&["inject", "--tool", self.engine]);
        self.muster(&[&["inject", "--project", "--tool", self.engine], flags].concat());
    }

    fn put(&self, name: &str, text: &str) {
        let path = self.project.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn configure_codex(&self, top: &str, tables: &str) {
        let (name, config) = &self.setup.files[0];
        self.write_home(&[(name, format!("{top}\n{config}\n{tables}"))]);
    }

    /// Pads the project's `AGENTS.md` so that our text ends with this byte.
    fn end_text_at(&self, byte: usize) {
        let text = fs::read_to_string(self.project.join("AGENTS.md")).unwrap();
        let block = &text[text.find("<!-- muster:start").unwrap()..];
        let room = byte - block.find(LAST_WORDS).unwrap() - LAST_WORDS.len() - 1;
        // Letters of two bytes tell a limit in bytes from one in characters.
        self.put(
            "AGENTS.md",
            &format!("{}{}\n{block}", "é".repeat(room / 2), "x".repeat(room % 2)),
        );
    }

    /// Runs the engine. For the global and the project's block, `loaded` has to be whether the
    /// model got all of the text, and both have to be as expected.
    #[track_caller]
    fn expect_loaded(&self, expected: [bool; 2]) {
        let rows = [&[][..], &["--project"]].map(|scope| {
            let status = ["inject", "--status", "--json", "--tool", self.engine];
            self.muster(&[&status, scope].concat()).json()[0].take()
        });
        self.model.script([]);
        self.run("--access read --trust", "Say hello").expect("done");
        let seen = rows.each_ref().map(|row| {
            assert_eq!(row["label"], "current");
            let file = fs::read_to_string(row["file"].as_str().unwrap()).unwrap();
            let (_, text) = file.split_once("Muster Context -->\n").unwrap();
            self.model.has_seen(text.split_once("\n<!-- muster:end").unwrap().0)
        });
        let said = rows.each_ref().map(|row| &row["loaded"]);
        assert_eq!(
            json!({"seen": seen, "said": said}),
            json!({"seen": expected, "said": expected})
        );
    }
}

pub fn injected_text_reaches_the_model(rig: Rig) {
    rig.inject(&[]);
    rig.expect_loaded([true, true]);
}

/// Claude Code reads `AGENTS.md` only while there is no `CLAUDE.md`, and OpenCode the reverse.
pub fn the_users_rules_are_not_hidden(rig: Rig) {
    let name = if rig.engine == "opencode" { "CLAUDE.md" } else { "AGENTS.md" };
    rig.put(name, "Sell yesterday's bread cheaply.\n");
    rig.inject(&[]);
    rig.expect_loaded([true, true]);
    assert!(rig.model.has_seen("Sell yesterday's bread cheaply."));
}

pub fn an_imported_file_is_loaded(rig: Rig) {
    rig.put("AGENTS.md", "Mine\n");
    rig.put("CLAUDE.md", "@AGENTS.md\n");
    rig.inject(&[]);
    assert_eq!(fs::read_to_string(rig.project.join("CLAUDE.md")).unwrap(), "@AGENTS.md\n");
    rig.expect_loaded([true, true]);
}

pub fn the_cut_is_found_to_the_byte(rig: Rig) {
    rig.inject(&[]);
    rig.end_text_at(CODEX_LIMIT);
    rig.expect_loaded([true, true]);
    rig.end_text_at(CODEX_LIMIT + 1);
    rig.expect_loaded([true, false]);
    rig.inject(&["--move-up"]);
    rig.expect_loaded([true, true]);
}

pub fn files_above_the_project_share_the_limit(mut rig: Rig) {
    rig.put("AGENTS.md", &"x".repeat(1000));
    rig.project = rig.sandbox.workspace("shop/till").root().to_owned();
    rig.inject(&[]);
    rig.end_text_at(CODEX_LIMIT - 1000);
    rig.expect_loaded([true, true]);
    rig.end_text_at(CODEX_LIMIT - 999);
    rig.expect_loaded([true, false]);
}

pub fn an_override_hides_the_text(rig: Rig) {
    rig.inject(&[]);
    for (text, expected) in [("Mine\n", [false, false]), ("\n", [true, false])] {
        rig.put("AGENTS.override.md", text);
        rig.write_home(&[(".codex/AGENTS.override.md", text.into())]);
        rig.expect_loaded(expected);
    }
}

pub fn the_limit_follows_the_setting(rig: Rig) {
    rig.inject(&[]);
    rig.end_text_at(40_000);
    for (limit, is_loaded) in [(40_000, true), (39_999, false), (0, false)] {
        rig.configure_codex(&format!("project_doc_max_bytes = {limit}"), "");
        rig.expect_loaded([true, is_loaded]);
    }
}

pub fn a_projects_setting_counts_once_codex_trusts_it(rig: Rig) {
    let trust = |level| format!("[projects.'{}']\ntrust_level = '{level}'", rig.project.display());
    rig.inject(&[]);
    rig.put(".codex/config.toml", "project_doc_max_bytes = 10");
    rig.expect_loaded([true, true]);
    rig.configure_codex("", &trust("trusted"));
    rig.expect_loaded([true, false]);
    rig.put(".codex/config.toml", "");
    rig.configure_codex("", &trust("untrusted"));
    rig.expect_loaded([true, false]);
}

pub fn another_file_name_in_the_settings(rig: Rig) {
    let (name, settings) = &rig.setup.files[0];
    let mut settings: serde_json::Value = serde_json::from_str(settings).unwrap();
    settings["context"] = json!({"fileName": "AGENTS.md"});
    rig.write_home(&[(name, settings.to_string())]);
    rig.inject(&[]);
    rig.expect_loaded([true, true]);
}
