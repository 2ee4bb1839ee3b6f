//! The MCP tab of the Context view.

use std::fs;

use super::looks::{RECORD_FAULTS, audit};
use super::*;

const CONFIRM: &str = "[data-dialog=mcp] [data-action=confirm]:enabled";

#[test]
fn a_tool_is_registered_updated_and_removed_each_after_a_preview() {
    let sandbox = Sandbox::new();
    sandbox.workspace("shop");
    let put = |file: &str, text: &str| {
        let path = sandbox.home().join(file);
        fs::create_dir_all(path.parent().unwrap()).and_then(|()| fs::write(path, text)).unwrap();
    };
    let claude = || fs::read_to_string(sandbox.home().join(".claude.json")).unwrap();
    put(".claude.json", "{\n  \"theme\": \"dark\"\n}\n");
    put(".codex/config.toml", "[mcp_servers.muster]\ncommand = '/old/muster'\nargs = ['mcp']\n");
    put(".gemini/settings.json", "{");
    let desktop = Desktop::start(&sandbox);
    let window = open(&desktop);
    window.execute(RECORD_FAULTS, &[]);
    let look = |place: &str| {
        for (width, height) in [(1600, 1000), (720, 450)] {
            window.resize(width, height);
            audit(&window, &format!("{place} at {width}"));
        }
    };
    let ask = |client: &str, action: &str, shown: &str| {
        window.click(&format!("[data-client={client}] [data-action={action}]"));
        window.wait_for_text("[data-dialog=mcp] [data-file]", shown);
    };
    let confirm = |client: &str, state: &str| {
        window.click(CONFIRM);
        window.wait_until_gone("dialog");
        window.wait_for(&format!("[data-client={client}][data-state={state}]"));
    };
    go_to(&window, "context");
    window.click("[data-tab=mcp]");
    window.wait_for_text("[data-client=gemini][data-state=unusable]", "is not valid JSON");
    assert_eq!(window.count("[data-client=gemini] button"), 0);
    look("mcp");

    ask("claude-code", "register", "mcpServers");
    look("mcp-preview");
    let changed = "{\n  \"theme\": \"light\"\n}\n";
    put(".claude.json", changed);
    window.click(CONFIRM);
    window.wait_for_text("[data-dialog=mcp] [role=alert]", "has changed since the preview");
    window.wait_for_text("[data-dialog=mcp] [data-file]", "light");
    assert_eq!(claude(), changed);
    confirm("claude-code", "registered");
    assert!(claude().contains("\"muster\""));
    ask("claude-code", "remove", "mcpServers");
    confirm("claude-code", "absent");
    assert_eq!(claude(), changed);

    ask("codex", "update", "/old/muster");
    confirm("codex", "registered");

    put(".gemini/settings.json", "{}");
    window.click("[data-action=check-again]");
    window.wait_for("[data-client=gemini][data-state=absent]");
    window.click("[data-section=others] h2 button");
    ask("cursor", "register", "mcpServers");
    window.click(&button("Cancel"));
    window.wait_until_gone("dialog");
    assert!(!sandbox.home().join(".cursor").exists());
}
