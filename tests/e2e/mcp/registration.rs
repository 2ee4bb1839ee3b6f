use std::fs;
#[cfg(unix)]
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::PathBuf;

use muster_tests::{Finished, Process, Sandbox};
use serde_json::{Value, json};

fn put(sandbox: &Sandbox, file: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    let path = sandbox.home().join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, bytes).unwrap();
    path
}

fn mcp(sandbox: &Sandbox, words: &str) -> Finished {
    sandbox.muster(&["mcp"].into_iter().chain(words.split(' ')).collect::<Vec<_>>())
}

fn state(sandbox: &Sandbox, tool: &str) -> Value {
    mcp(sandbox, &format!("status --json --tool {tool}")).expect_success().json()[0]["state"]
        .clone()
}

#[test]
fn only_our_entry_is_added_a_second_run_changes_nothing_and_removal_restores_the_bytes() {
    let cursor = |text| ("cursor", ".cursor/mcp.json", text);
    let codex = |text| ("codex", ".codex/config.toml", text);
    for (tool, file, old) in [
        ("claude-code", ".claude.json", "{\n  \"numStartups\": 1e3,\n  \"mcpServers\": {}\n}"),
        (
            "opencode",
            ".config/opencode/opencode.jsonc",
            "// Mine\n{\n\t\"theme\": \"é\", // too\n}\n",
        ),
        cursor(
            "\u{feff}{\r\n    \"mcpServers\": {\r\n        \"a\": {\"url\": \"b\"}\r\n    }\r\n}\r\n",
        ),
        cursor(r#"{"mcpServers":{"a":{"command":"b"}},"z":[]}"#),
        cursor(""),
        codex("model = 'm' # mine\r\n\r\n[mcp_servers.a]\r\ncommand = 'b'\r\n[x]\r\n# the end\r\n"),
        codex("\u{feff}model = 'm'"),
        codex("mcp_servers = { a = { command = 'b' } }\n"),
        codex("mcp_servers.a.command = 'b'\n[x]\n\n\n"),
        codex("[mcp_servers]\n"),
        codex(""),
    ] {
        let sandbox = Sandbox::new();
        let path = put(&sandbox, file, old);
        let (read, run) = (|| fs::read_to_string(&path).unwrap(), |words| mcp(&sandbox, words));
        let preview = run("install --dry-run").expect_success().stdout;
        assert!(preview.lines().any(|line| line.starts_with('+') && line.contains("MUSTER_HOME")));
        assert_eq!((read(), state(&sandbox, tool)), (old.to_owned(), json!("absent")));

        run("install").expect_success();
        let new = read();
        assert_eq!(state(&sandbox, tool), "registered", "{new}");
        let mut rest = new.chars();
        assert!(old.chars().all(|old| rest.any(|new| new == old)), "{old:?} became {new:?}");
        assert!(!old.contains('\r') || !new.replace("\r\n", "").contains('\n'), "{new:?}");
        assert_eq!(run("install --json").json()["tools"][0]["is_changed"], false);
        assert_eq!(read(), new);

        run("uninstall").expect_success();
        assert_eq!(read(), old);
    }
}

#[test]
fn every_tool_gets_an_entry_that_starts_this_muster_and_a_made_file_goes_again() {
    let sandbox = Sandbox::new();
    assert!(mcp(&sandbox, "install").expect_success().stdout.contains("No AI tool"));
    let tools = mcp(&sandbox, "status --json").json();
    for tool in tools.as_array().unwrap() {
        let (id, path) = (tool["id"].as_str().unwrap(), tool["path"].as_str().unwrap());
        assert_eq!(tool["is_detected"], false, "{id}");
        mcp(&sandbox, &format!("install --tool {id}")).expect_success();
        // JSON doubles the backslashes of a Windows path.
        let text = fs::read_to_string(path).unwrap().replace(r"\\", r"\");
        assert!(text.contains(sandbox.binaries().cli.to_str().unwrap()), "{text}");
        assert_eq!(state(&sandbox, id), "registered");
    }
    mcp(&sandbox, "uninstall").expect_success();
    let mut paths = tools.as_array().unwrap().iter().map(|tool| tool["path"].as_str().unwrap());
    assert_eq!(paths.find(|path| fs::exists(path).unwrap()), None);
    assert!(
        mcp(&sandbox, "install --tool vim").expect_code(1).stderr.contains("claude-code, codex")
    );

    let moved = sandbox.path().join("elsewhere");
    let mut command = sandbox.command(&sandbox.binaries().cli);
    command.args(["mcp", "install", "--tool", "codex"]).env("CODEX_HOME", &moved);
    Process::start(&mut command).finish().expect_success();
    assert!(moved.join("config.toml").exists());
}

#[test]
fn an_old_entry_is_updated_and_what_the_user_wrote_around_it_stays() {
    let sandbox = Sandbox::new();
    let entry = json!({"command": "/old/muster", "args": ["mcp", "--read-only"], "disabled": true, "env": {"A": "b"}});
    let json =
        put(&sandbox, ".cursor/mcp.json", json!({"mcpServers": {"muster": entry}}).to_string());
    let before = "[a]\n# b = 1\n";
    let ours = "\n[mcp_servers.muster]\ncommand = '/old/muster' # moved\nargs = ['mcp']\n\
                tool_timeout_sec = 9\n[mcp_servers.muster.env]\nA = 'b'\n";
    let after = "\n# About z\n[z]\n";
    let toml = put(&sandbox, ".codex/config.toml", [before, ours, after].concat());
    assert_eq!([state(&sandbox, "cursor"), state(&sandbox, "codex")], ["outdated"; 2]);

    mcp(&sandbox, "install").expect_success();
    assert_eq!([state(&sandbox, "cursor"), state(&sandbox, "codex")], ["disabled", "registered"]);
    let mut expected = entry;
    expected["command"] = json!(sandbox.binaries().cli);
    expected["env"]["MUSTER_HOME"] = json!(sandbox.data_dir());
    let saved: Value = serde_json::from_slice(&fs::read(json).unwrap()).unwrap();
    assert_eq!(saved, json!({"mcpServers": {"muster": expected}}));
    let saved = fs::read_to_string(&toml).unwrap();
    for kept in [" # moved\n", "tool_timeout_sec = 9", "A = 'b'\nMUSTER_HOME"] {
        assert!(saved.contains(kept), "{saved}");
    }

    mcp(&sandbox, "uninstall").expect_success();
    assert_eq!(fs::read_to_string(toml).unwrap(), [before, after].concat());
}

#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_used_is_reported_and_left_and_the_other_tools_go_on() {
    let sandbox = Sandbox::new();
    let broken = [
        (".claude.json", "{\"a\": ", "is not valid JSON"),
        (".codex/config.toml", "a = 1\nkey = \"private-words\n", "on line 2"),
        (".gemini/settings.json", r#"{"mcpServers": []}"#, "no table of servers"),
        (
            ".kiro/settings/mcp.json",
            r#"{"mcpServers": {"muster": {"command": "roll-call"}}}"#,
            "another server",
        ),
    ];
    broken.iter().for_each(|(file, text, _)| drop(put(&sandbox, file, text)));
    let locked = put(&sandbox, ".codeium/windsurf/mcp_config.json", "{}");
    fs::set_permissions(&locked, fs::Permissions::from_mode(0o444)).unwrap();
    fs::create_dir(sandbox.home().join(".copilot")).unwrap();
    symlink("nowhere", sandbox.home().join(".copilot/mcp-config.json")).unwrap();
    let key = format!("ghp_{}", "a1B2".repeat(9));
    let real = put(&sandbox, "dotfiles/mcp.json", format!("{{\"token\": \"{key}\"}}"));
    fs::set_permissions(&real, fs::Permissions::from_mode(0o600)).unwrap();
    let link = sandbox.home().join(".cursor/mcp.json");
    fs::create_dir(link.parent().unwrap()).and_then(|()| symlink(&real, &link)).unwrap();

    assert!(!mcp(&sandbox, "install --dry-run").stdout.contains(&key));
    let errors = mcp(&sandbox, "install").expect_code(1).stderr;
    mcp(&sandbox, "uninstall --tool kiro").expect_code(1);
    for (file, text, cause) in broken {
        assert!(errors.lines().any(|line| line.contains(file) && line.contains(cause)), "{errors}");
        assert_eq!(fs::read_to_string(sandbox.home().join(file)).unwrap(), text);
    }
    assert!(errors.contains("is read-only") && errors.contains("does not exist"), "{errors}");
    assert!(!errors.contains("private-words"));
    assert!(link.is_symlink() && fs::read_to_string(&real).unwrap().contains("muster"));
    assert_eq!(fs::metadata(real).unwrap().permissions().mode() & 0o777, 0o600);
}
