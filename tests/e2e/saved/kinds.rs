//! Each kind of file that people type, and what Muster has to show of it.

use serde_json::json;

use super::Desk;
use super::forms::Form::{self, *};
use crate::app::Running;

/// What `WORDS` stands for in the table.
pub const WORDS: &str = "Café Привет 世界";
pub const MANIFEST: &str =
    "# SubSaipen Manifest\n\n- saihunt -- .saipen/extensions/subs/saihunt/\n";

type Action = fn(&Desk) -> String;
type Causes = &'static [(&'static [Form], &'static str)];

pub struct Kind {
    pub file: &'static str,
    pub text: String,
    pub read: Action,
    /// Parts of what `read` gives, with `…` between them.
    pub shows: &'static str,
    /// What these forms give instead.
    pub causes: Causes,
    pub write: Option<Action>,
}

const NOT_UTF8: (&[Form], &str) = (&[Windows1252], "is not valid UTF-8");
const NUL: (&[Form], &str) = (&[Mixed], "holds a NUL, so it is UTF-16");
const GUESSED: (&[Form], &str) = (&[Windows1252], "is Windows-1251");
const WIDE: &[Form] = &[PowerShell, UnmarkedUtf16Le, UnmarkedUtf16Be];

fn kind(file: &'static str, text: &str, read: Action, shows: &'static str) -> Kind {
    let text = text.replace("WORDS", WORDS);
    Kind { file, text, read, shows, causes: &[NOT_UTF8, NUL], write: None }
}

impl Kind {
    fn unless(self, causes: Causes) -> Self {
        Self { causes, ..self }
    }

    fn written_by(self, write: Action) -> Self {
        Self { write: Some(write), ..self }
    }
}

pub fn kinds() -> impl Iterator<Item = Kind> {
    [protocol(), settings(), context(), agent()].into_iter().flatten()
}

fn protocol() -> Vec<Kind> {
    let check: Action = |desk| desk.muster("check --json") + &desk.muster("search Caf");
    let check_manifest: Action = |desk| {
        let checked = desk.muster("check --json");
        format!("is sound: {}\n{checked}", !checked.contains("sub.manifest"))
    };
    let add: Action = |desk| desk.muster("ticket add Sweep --verify clean");
    let state = "---\nphase: BUILD\ntask: T-1\nnext_action: \"PHASE BUILD T-1\"\nblocker: WORDS\n\
        transition_from: SCOUT\nsaipen_version: 7\nschema_version: 3\nlast_event: 3\nagent: builder\n\
        mode: full\nrequires:\n  - git\nupdated: 2026-01-05T09:20:00Z\n---\n";
    let board = "# Board\n\n## DOING\n- [/] T-1 WORDS | verify: it opens\n\n## TODO\n\n## BLOCKED\n\n\
        ## DONE\n- [x] T-2 Pay | verify: paid\n";
    let log = "# Log\n\n- 05.01.26 09:00 [E-1] RUN: WORDS\n- 05.01.26 09:20 [E-3] [parent: E-1] DEC: go\n";
    let outbox = "# OUTBOX\n\n## HUNT-1: WORDS\n- **legacy:** true\n- **status:** ready\n";
    vec![
        kind(".saipen/STATE.md", state, check, r#""phase":"BUILD"…"task":"T-1"…"blocker":"WORDS""#)
            .unless(&[GUESSED])
            .written_by(add),
        kind(".saipen/BOARD.md", board, check, r#""DOING":1,"TODO":0,"DONE":1…T-1 WORDS | verify"#)
            .unless(&[GUESSED])
            .written_by(add),
        kind(".saipen/LOG.md", log, check, r#""log_events":2,…RUN: WORDS"#)
            .unless(&[GUESSED, (&[Mixed], r#""log_events":2,…`<NUL>`"#)])
            .written_by(add),
        kind(
            ".saipen/extensions/subs/saihunt/kitchen/OUTBOX.md",
            outbox,
            check,
            r#""ready":1…1: WORDS"#,
        )
        .unless(&[
            GUESSED,
            (&[Mixed], r#""ready":1…`<NUL>`"#),
            (&[TrailingBlanks], r#""ready":1…has spaces around `# OUTBOX`"#),
        ]),
        kind(".saipen/extensions/subs/MANIFEST.md", MANIFEST, check_manifest, "is sound: true")
            .unless(&[(&[Mixed], "is sound: false…`<NUL>`")]),
    ]
}

fn settings() -> Vec<Kind> {
    let config = "{\n  \"search_query\": \"WORDS\",\n  \"unknown\": [\n    1\n  ],\n  \"scan_depth\": 3\n}\n";
    fn in_use(desk: &Desk) -> String {
        let app = Running::open(&desk.sandbox).app;
        json!([app.settings(), app.settings_problems()]).to_string()
    }
    let import: Action = |desk| desk.muster("import-settings view.json") + &in_use(desk);
    let save: Action = |desk| {
        desk.write("view.json", r#"{"runs_kept": 9}"#);
        desk.muster("import-settings view.json")
    };
    let theme = include_str!("../../../themes/nord.json").replace("\"Nord\"", "\"WORDS\"");
    let load: Action = |desk| {
        format!("{:?}", Running::open(&desk.sandbox).app.import_theme(&desk.path("theme.json")))
    };
    let servers = "{\n  \"mcpServers\": {\n    \"one\": {\"command\": \"WORDS\"}\n  }\n}\n";
    let toml = "# WORDS\nmodel = \"small\"\n\n[mcp_servers.other]\n  command = \"x\"\n";
    let both = r#""scan_depth":3,…"search_query":"WORDS""#;
    vec![
        kind("data/config.json", config, in_use, both).written_by(save),
        kind("view.json", config, import, both),
        kind("theme.json", &theme, load, r#"label: "WORDS""#),
        kind(
            ".musterignore",
            "diary.txt\nWORDS\n",
            Desk::send_to_a_worker,
            "ignored: WORDS, diary.txt)",
        ),
        kind(
            "~/.claude.json",
            servers,
            |desk| desk.muster("mcp install --tool claude-code --dry-run"),
            "+…\"muster\"",
        )
        .unless(&[
            NOT_UTF8,
            (&[UnmarkedUtf16Le, UnmarkedUtf16Be], "is saved as UTF-16"),
            (&[Mixed], "is not valid JSON"),
        ])
        .written_by(|desk| desk.muster("mcp install --tool claude-code")),
        kind(
            "~/.codex/config.toml",
            toml,
            |desk| desk.muster("mcp install --tool codex --dry-run"),
            "+[mcp_servers.muster]",
        )
        .unless(&[
            (WIDE, "is not UTF-8"),
            (&[Windows1252], "is not UTF-8"),
            (&[Mixed], "is not valid TOML"),
        ])
        .written_by(|desk| desk.muster("mcp install --tool codex")),
    ]
}

fn context() -> Vec<Kind> {
    const TAB: (&[Form], &str) = (&[Tabs], "tab character");
    let preview: Action = |desk| desk.muster("inject --project --tool codex --dry-run");
    let with_text: Action = |desk| {
        desk.write(".muster/packs/own/context.md", "Be brief.");
        desk.muster("inject --project --tool codex --dry-run")
    };
    let with_profile: Action = |desk| {
        desk.sandbox.configure(json!({"context_profile": "mine"}));
        desk.muster("inject --project --tool codex --dry-run")
    };
    let adapter = "id: own\nname: WORDS\ntargets:\n- scope: project\n  path: OWN.md\n";
    let template = ".context/hooks/messages/check-persistence/nudge.txt";
    vec![
        kind(
            ".muster/packs/own/context.md",
            "Say WORDS\nand stop.\n",
            preview,
            "\n+Say WORDS\n+and stop.\n",
        ),
        kind(
            ".muster/packs/own/pack.yaml",
            "weight: 5\nid: WORDS\n",
            with_text,
            "WORDS.\n…+Be brief.",
        ),
        kind(
            "data/context/profiles/mine.yaml",
            "id: mine\nname: WORDS\n",
            with_profile,
            "Profile: WORDS.\n",
        ),
        kind(
            "data/context/adapters/own.yaml",
            adapter,
            |desk| desk.muster("inject --project --tool own --dry-run"),
            "] WORDS: OWN.md: ",
        )
        .unless(&[NOT_UTF8, NUL, TAB]),
        kind(
            template,
            "WORDS {{.PromptsSinceNudge}}\nSave.\n",
            |desk| desk.muster("hook message show check-persistence nudge --preview"),
            "│ WORDS 15\n│ Save.\n",
        ),
        kind(
            "GEMINI.md",
            "# Rules\n\nSay WORDS\n",
            |desk| desk.muster("inject --project --tool gemini --dry-run"),
            "+<!-- muster:start",
        )
        .unless(&[(WIDE, "is in UTF-16"), (&[Mixed], "holds NUL bytes")])
        .written_by(|desk| desk.muster("inject --project --tool gemini")),
    ]
}

fn agent() -> Vec<Kind> {
    let go: Action = |desk| desk.muster("agent -p Go");
    let remembering: Action = |desk| {
        desk.write(".claude/settings.json", r#"{"dreamEnabled": true}"#);
        let said = desk.muster("agent --trust -p Go");
        said + &json!(desk.model.requests()).to_string()
    };
    let memory = "[\n  {\"id\": \"1\", \"timestamp\": \"2026-01-05T09:00:00Z\", \"tags\": [],\n  \
        \"content\": \"- WORDS\", \"session_id\": \"s\"}\n]\n";
    let command = "---\nmodel: small\nsubtask: false\n---\nSay WORDS\nand stop.\n";
    let servers = "{\n  \"mcpServers\": {\n    \"one\": {\"command\": \"WORDS\"}\n  }\n}\n";
    let list_servers: Action = |desk| {
        desk.sandbox.configure(json!({"trusted_roots": [desk.sandbox.scan_root().join("shop")]}));
        desk.muster("mcp servers --json")
    };
    vec![
        kind(
            "~/.claude/settings.json",
            "{\n  \"maxTokens\": 99,\n  \"model\": \"WORDS\"\n}\n",
            go,
            r#""model":"WORDS"…"max_tokens":99,"#,
        ),
        kind("AGENTS.md", "Say WORDS\nand stop.\n", go, "## AGENTS.md\n\nSay WORDS\nand stop."),
        kind(
            "prompt.txt",
            "Say WORDS\nand stop.\n",
            |desk| desk.muster("agent --prompt-file prompt.txt"),
            "\"Say WORDS\nand stop.",
        ),
        kind(
            "~/.drover/commands/hi.md",
            command,
            |desk| desk.muster("agent -p /hi"),
            "\"model\":\"small\"…\"Say WORDS\nand stop.\"",
        ),
        kind(".mcp.json", servers, list_servers, r#""target":"WORDS""#),
        kind(".claude/memory.json", memory, remembering, "- WORDS"),
    ]
}
