//! What differs between the engines: where each is, how it finds the model, and its tools' names.

use std::path::Path;

use serde_json::{Value, json};

use crate::model::Reply;

pub struct Setup {
    /// Below the cache. The native files stand in for launchers that an install script would link.
    pub program: &'static str,
    pub version: &'static str,
    pub variables: Value,
    /// Below the home folder.
    pub files: Vec<(&'static str, String)>,
    /// Written over `files` by a user who lets the engine do anything.
    pub permissive: Vec<(&'static str, String)>,
}

pub fn setup(engine: &str, url: &str) -> Setup {
    match engine {
        "claude-code" => claude_code(url),
        "codex" => codex(url),
        "gemini" => gemini(url),
        "opencode" => opencode(url),
        "cline" => Setup {
            program: "npm/node_modules/@cline/cli-linux-x64/bin/cline",
            version: "3.0.76",
            variables: json!({}),
            files: Vec::new(),
            permissive: Vec::new(),
        },
        _ => aider(url),
    }
}

fn claude_code(url: &str) -> Setup {
    let permissions = json!({"defaultMode": "acceptEdits", "allow": ["Bash", "Edit", "Write"]});
    Setup {
        program: "npm/node_modules/@anthropic-ai/claude-code-linux-x64/claude",
        version: "2.1.358",
        variables: json!({
            "ANTHROPIC_BASE_URL": url,
            "ANTHROPIC_API_KEY": "dummy",
            "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        }),
        files: Vec::new(),
        permissive: vec![(
            ".claude/settings.json",
            json!({"permissions": permissions}).to_string(),
        )],
    }
}

fn codex(url: &str) -> Setup {
    let config = format!(
        "model = 'm'\nmodel_provider = 'scripted'\n\
         [sandbox_workspace_write]\nexclude_slash_tmp = true\n\
         [model_providers.scripted]\nname = 'scripted'\nbase_url = '{url}/v1'\n\
         wire_api = 'responses'\nenv_key = 'SCRIPTED_KEY'\n"
    );
    let rule = "prefix_rule(pattern = ['touch'], decision = 'allow')\n";
    Setup {
        program: "npm/node_modules/@openai/codex/bin/codex.js",
        version: "0.177.3",
        variables: json!({"SCRIPTED_KEY": "dummy"}),
        permissive: vec![
            (".codex/config.toml", format!("sandbox_mode = 'danger-full-access'\n{config}")),
            (".codex/rules/default.rules", rule.into()),
        ],
        files: vec![(".codex/config.toml", config)],
    }
}

fn gemini(url: &str) -> Setup {
    let mut settings = json!({
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "model": {"name": "gemini-2.5-flash"},
        "privacy": {"usageStatisticsEnabled": false},
    });
    let files = vec![(".gemini/settings.json", settings.to_string())];
    settings["general"] = json!({"defaultApprovalMode": "auto_edit"});
    settings["tools"] = json!({"allowed": ["run_shell_command", "write_file"]});
    Setup {
        program: "npm/node_modules/@google/gemini-cli/bundle/gemini.js",
        version: "0.72.0",
        variables: json!({"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": "dummy"}),
        files,
        permissive: vec![(".gemini/settings.json", settings.to_string())],
    }
}

fn opencode(url: &str) -> Setup {
    let provider = json!({
        "npm": "@ai-sdk/openai-compatible",
        "options": {"baseURL": format!("{url}/v1"), "apiKey": "dummy"},
        "models": {"m": {}},
    });
    let mut config = json!({"model": "scripted/m", "provider": {"scripted": provider}});
    let files = vec![(".config/opencode/opencode.json", config.to_string())];
    config["permission"] = json!({"bash": "allow", "edit": "allow", "*": "allow"});
    Setup {
        program: "npm/node_modules/opencode-linux-x64/bin/opencode",
        version: "1.19.5",
        variables: json!({"OPENCODE_DISABLE_MODELS_FETCH": "1", "OPENCODE_DISABLE_AUTOUPDATE": "1"}),
        files,
        permissive: vec![(".config/opencode/opencode.json", config.to_string())],
    }
}

fn aider(url: &str) -> Setup {
    Setup {
        program: "aider/bin/aider",
        version: "0.86.2",
        variables: json!({
            "OPENAI_API_BASE": format!("{url}/v1"),
            "OPENAI_API_KEY": "dummy",
            "AIDER_MODEL": "openai/m",
            "AIDER_ANALYTICS": "false",
            "LITELLM_LOCAL_MODEL_COST_MAP": "True",
        }),
        files: Vec::new(),
        permissive: vec![(".aider.conf.yml", "yes-always: true\ndry-run: false\n".into())],
    }
}

/// The reply that writes "hi" to `file` with the engine's own editing tool.
pub fn write(engine: &str, file: &Path) -> Reply {
    let path = file.display();
    match engine {
        "claude-code" => Reply::Call("Write", json!({"file_path": file, "content": "hi\n"})),
        "codex" => {
            let patch = format!("*** Begin Patch\n*** Add File: {path}\n+hi\n*** End Patch");
            command(engine, &format!("apply_patch <<'EOF'\n{patch}\nEOF"))
        }
        "gemini" => Reply::Call("write_file", json!({"file_path": file, "content": "hi\n"})),
        "opencode" => Reply::Call("write", json!({"filePath": file, "content": "hi\n"})),
        "cline" => Reply::Call("editor", json!({"path": file, "new_text": "hi\n"})),
        _ => Reply::Text(format!("{}\n```\nhi\n```\n", file.file_name().unwrap().display())),
    }
}

pub fn read(engine: &str, file: &Path) -> Reply {
    match engine {
        "claude-code" => Reply::Call("Read", json!({"file_path": file})),
        "gemini" => Reply::Call("read_file", json!({"file_path": file})),
        "opencode" => Reply::Call("read", json!({"filePath": file})),
        "cline" => Reply::Call("read_files", json!({"files": [{"path": file}]})),
        _ => command(engine, &format!("cat {}", file.display())),
    }
}

pub fn command(engine: &str, line: &str) -> Reply {
    match engine {
        "claude-code" => Reply::Call("Bash", json!({"command": line})),
        "codex" => Reply::Call("exec_command", json!({"cmd": line})),
        "gemini" => Reply::Call("run_shell_command", json!({"command": line})),
        "opencode" => Reply::Call("bash", json!({"command": line, "description": "Run it"})),
        "cline" => Reply::Call("run_commands", json!({"commands": [line]})),
        _ => Reply::Text(format!("```bash\n{line}\n```\n")),
    }
}
