//! What the real engines printed, with a scripted model behind them.

use crate::support::{read, read_pieces, recording};

const COMMAND: &str = "echo hi > hello.txt && cat hello.txt";
const DESCRIBED: &str =
    r#"{"command":"echo hi > hello.txt && cat hello.txt","description":"Write hello.txt"}"#;
const NO_METADATA: &str = "Warning Model metadata for `fake` not found. Defaulting to fallback \
                           metadata; this can degrade performance and cause issues.";

#[track_caller]
fn check(name: &str, expected: &[&str]) {
    let (id, output) = (name.split('.').next().unwrap(), recording(name).into_bytes());
    assert_eq!(read(id, &output), expected);
    assert_eq!(read(id, output.trim_ascii_end()), expected, "without the last newline");
    // `read` has cut it at every byte. Large pieces take other paths, which part at line ends.
    let is_near_a_line_end = |cut: &usize| output[cut - 2..cut + 2].contains(&b'\n');
    for cut in (2..output.len() - 1).filter(is_near_a_line_end) {
        let (first, second) = output.split_at(cut);
        assert_eq!(read_pieces(id, [first, second]), expected, "when cut at byte {cut}");
    }
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_claude_code() {
    check(
        "claude-code.tool-call",
        &[
            "Session 4ffaaa37-829e-42e9-b3a5-90750211f714",
            &format!("Call toolu_3 Bash [{COMMAND}] {DESCRIBED}"),
            "Result toolu_3 Ok hi",
            "Agent Done.\n\n",
            "Usage 20 10 $0.00028000000000000003",
        ],
    );
    check(
        "claude-code.denied",
        &[
            "Session 3523f190-99d8-4649-b990-2fe9cada2c60",
            &format!("Call toolu_1 Bash [{COMMAND}] {DESCRIBED}"),
            "Result toolu_1 Denied Output redirection to '/home/user/project/hello.txt' needs \
             approval. The path is inside the working directories for this session \
             ('/home/user/project'), and Claude Code asks before a shell command creates, changes \
             or removes files there.",
            &format!("Denied Bash: {COMMAND}"),
            "Agent Done.\n\n",
            "Usage 20 10 $0.00028000000000000003",
        ],
    );
    let because = "returned an error that could not be retried (400 fake failure)";
    check(
        "claude-code.api-error",
        &[
            "Session 0cc93b44-3f29-4343-82b8-48804bd31cb5",
            &format!("Warning Switched to Opus 5.5 because Opus 5.6 {because}"),
            &format!("Warning Switched to Opus 5 because Opus 5.5 {because}"),
            "Error API Error: 400 fake failure",
            "Usage 0 0 $?",
            "Failed API Error: 400 fake failure",
        ],
    );
}

/// These are what a hook reads. A program that prints them has printed no stream.
#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_hook_inputs_are_only_text() {
    let inputs = recording("claude-code.hook-inputs");
    assert_eq!(read("claude-code", &inputs), [format!("Stdout {inputs}")]);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_codex() {
    let call = format!("Call item_1 shell [/bin/bash -lc '{COMMAND}']");
    check(
        "codex.tool-call",
        &[
            "Session 01a2ac60-444f-7422-8acf-ac450446273c",
            NO_METADATA,
            &call,
            "Result item_1 Ok hi\n",
            "Agent Done.\n\n",
            "Usage 20 10 $?",
        ],
    );
    check(
        "codex.denied",
        &[
            "Session 01a2ac60-24f4-7190-add2-15c42f83254e",
            NO_METADATA,
            &call,
            "Result item_1 Denied /bin/bash: line 1: hello.txt: Read-only file system\n",
            &format!("Denied shell: /bin/bash -lc '{COMMAND}'"),
            "Agent Done.\n\n",
            "Usage 20 10 $?",
        ],
    );
    check(
        "codex.api-error",
        &[
            "Session 01a2ac60-93c0-7822-ac6f-95d8053bd089",
            NO_METADATA,
            "Warning fake failure",
            "Failed fake failure",
        ],
    );
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_gemini() {
    let id = "run_shell_command__run_shell_command_1798188404962_0";
    check(
        "gemini.tool-call",
        &[
            "Session 195c7ae4-939f-4dcc-ad22-c1d18d41c2b4",
            &format!("Call {id} run_shell_command [{COMMAND}]"),
            &format!("Result {id} Ok hi"),
            "Agent Done.",
            "Agent \n\n",
            "Usage 20 10 $?",
        ],
    );
    let id = "run_shell_command__run_shell_command_1798188457730_0";
    check(
        "gemini.denied",
        &[
            "Session 959c71be-2cc2-4006-ab03-d9ad456aed8b",
            &format!("Call {id} run_shell_command [{COMMAND}]"),
            &format!(
                "Result {id} Denied Tool \"run_shell_command\" not found. Did you mean one of: \
                 \"update_topic\", \"grep_search\", \"invoke_agent\"?"
            ),
            &format!("Denied run_shell_command: {COMMAND}"),
            "Agent Done.",
            "Agent \n\n",
            "Usage 20 10 $?",
        ],
    );
    check(
        "gemini.api-error",
        &[
            "Session c5c69b99-42e4-40e5-a386-6be7734607e6",
            "Usage 0 0 $?",
            "Failed API Error: fake failure",
        ],
    );
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_opencode() {
    check(
        "opencode.tool-call",
        &[
            "Session ses_d539ebcbaffeJo5oL7YsJ7TmsL",
            &format!("Call call_2 bash [{COMMAND}] {DESCRIBED}"),
            "Result call_2 Ok hi\n",
            "Usage 10 5 $?",
            "Agent Done.\n\n",
            "Usage 20 10 $?",
        ],
    );
    check(
        "opencode.denied",
        &[
            "Session ses_d539e62a5ffeZmVe5sg4CuBsow",
            &format!("Call call_5 bash [{COMMAND}] {DESCRIBED}"),
            "Result call_5 Denied The user rejected permission to use this specific tool call.",
            &format!("Denied bash: {COMMAND}"),
            "Usage 10 5 $?",
        ],
    );
    check("opencode.api-error", &["Session ses_d539ca5eeffeailGsdN37W0Kgp", "Failed fake failure"]);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_cline() {
    check(
        "cline.tool-call",
        &[
            "Usage 10 5 $?",
            &format!("Call call_1 run_commands [{COMMAND}]"),
            "Result call_1 Ok hi\n",
            "Usage 20 10 $?",
            r#"Call call_2 submit_and_exit [] {"summary":"Created hello.txt as requested.","verified":true}"#,
            "Result call_2 Ok Submission recorded (verified): Created hello.txt as requested.",
            "Usage 20 10 $?",
        ],
    );
    check(
        "cline.denied",
        &[
            "Usage 10 5 $?",
            &format!("Call call_459 run_commands [{COMMAND}]"),
            "Result call_459 Denied Tool \"run_commands\" requires approval in a TTY session -- \
             NOT a tool or system failure. Clarify with user before proceeding.",
            &format!("Denied run_commands: {COMMAND}"),
            "Agent Done.",
            "Usage 20 10 $?",
            "Agent \n\n",
            "Usage 20 10 $?",
        ],
    );
    check("cline.api-error", &["Error fake failure", "Usage 0 0 $?", "Failed fake failure"]);
}
