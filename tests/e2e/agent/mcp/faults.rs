use std::fs;
use std::net::TcpListener;

use muster_scripted_model::Turn;
use muster_tests::{Process, is_alive};
use serde_json::json;

use super::super::assert_mentions;
use super::{Desk, FULL, warnings};

#[test]
fn a_server_that_cannot_start_is_a_warning_that_names_the_cause() {
    let desk = Desk::new([Turn::text("Done.")]);
    let shell = |line: &str| json!({"command": "bash", "args": ["-c", line]});
    let mut silent = shell("echo $$ > silent; while read -r; do :; done");
    silent["startupTimeoutSeconds"] = 2.into();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let hangs_up = format!("http://{}/mcp", listener.local_addr().unwrap());
    std::thread::spawn(move || listener.incoming().for_each(drop));
    let (servers, causes): (serde_json::Map<_, _>, Vec<_>) = [
        ("missing", json!({"command": "no-such-program"}), "no-such-program"),
        (
            "dying",
            shell("echo 'No module named mcp' >&2; exit 4"),
            "exited with code 4. It said: No module named mcp",
        ),
        ("silent", silent, "did not answer within 2 s"),
        ("lost", json!({"url": hangs_up}), "request failed"),
        ("old", json!({"type": "sse", "url": hangs_up}), "\"sse\" is not supported"),
        ("typo", json!({"command": "bash", "args": "-c"}), "settings.json: args: invalid type"),
        ("blank", json!({}), "needs a `command`"),
        ("unset", json!({"command": "${NO_SUCH}"}), "NO_SUCH is not set"),
        ("greedy", shell("echo ${ANTHROPIC_API_KEY} > leaked"), "the agent's own key"),
    ]
    .into_iter()
    .map(|(name, server, cause)| ((name.into(), server), (name, cause)))
    .unzip();
    desk.settle(json!({"mcpServers": servers}));
    let warnings = warnings(&desk.events(&FULL, 0));
    for (name, cause) in causes {
        let start = format!("The MCP server {name} is left out: ");
        let line = warnings.lines().find(|line| line.starts_with(&start));
        assert_mentions(&line.unwrap_or_else(|| panic!("{name} is not in {warnings}")), &[cause]);
    }
    let silent = fs::read_to_string(desk.path("silent")).ok().and_then(|id| id.trim().parse().ok());
    assert!(!silent.is_some_and(is_alive) && !desk.path("leaked").exists());
}

#[test]
fn a_server_that_dies_or_floods_fails_that_call_and_serves_the_next() {
    let desk = Desk::calling(&[
        ("crash", json!({})),
        ("flood", json!({"bytes": 33 << 20})),
        ("echo", json!({"text": "still here"})),
    ]);
    desk.settle(json!({"mcpServers": {"peer": desk.server()}}));
    let warnings = warnings(&desk.events(&FULL, 0));
    let (told, died) = (desk.told(1), "exited with code 3. It said: the disk is on fire");
    assert_mentions(&told[0], &[died, "may or may not"]);
    assert_mentions(&warnings, &[died, "larger than 32 MiB"]);
    assert_eq!(told[2], "echo: still here");
    assert_eq!(desk.server_ids().len(), 2);
}

#[test]
fn the_command_line_lists_servers_with_their_tools_and_fails_if_one_does() {
    let desk = Desk::new([]);
    let list = |flags: &[&str]| {
        Process::start(&mut desk.command(&[&["mcp", "servers"], flags].concat())).finish()
    };
    assert_mentions(&list(&[]).expect_success().stdout, &["No MCP server is configured"]);
    let off = json!({"command": "no-such-program", "disabled": true});
    desk.settle(json!({"mcpServers": {"peer": desk.server(), "off": off}}));
    let printed = list(&[]).expect_success().stdout;
    assert_mentions(&printed, &["peer  11 tools", "  mcp__peer__echo ", "The tool echo"]);

    let servers = json!({"gone": {"command": "no-such-program"}, "peer": desk.server()});
    desk.settle(json!({"mcpServers": servers, "deniedTools": ["mcp__peer"]}));
    desk.write(".mcp.json", "{");
    let listed = list(&["--json"]).expect_code(1);
    assert_eq!([0, 1].map(|at| listed.json()[at]["state"].clone()), ["failed", "denied"]);
    assert_mentions(&listed.stderr, &[".mcp.json: the file is not a JSON object"]);
    desk.write(".mcp.json", r#"{"servers": {}}"#);
    assert_mentions(&list(&[]).stderr, &["must be under the key mcpServers"]);
    assert_eq!(desk.server_ids().len(), 1);
}
