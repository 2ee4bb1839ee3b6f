use serde_json::json;

use crate::{Project, assert_has, assert_lacks};

fn with_ticket() -> Project {
    let project = Project::with_saipen();
    project.ok(
        "saipen_ticket",
        json!({"action": "add", "text": "Greet", "verify": "it prints hello"}),
    );
    project
}

fn act(project: &Project, action: &str) {
    project
        .ok("saipen_ticket", json!({"action": action, "id": "T-1", "reason": "the host is down"}));
    assert_conforms(project);
}

fn enter(project: &Project, phases: &[&str]) {
    for phase in phases {
        project.ok("saipen_phase", json!({"phase": phase}));
        assert_conforms(project);
    }
}

fn status(project: &Project) -> String {
    project.ok("saipen_status", json!({}))
}

#[track_caller]
fn assert_conforms(project: &Project) {
    assert_has(&project.ok("saipen_findings", json!({})), &[": 0 failing"]);
}

#[test]
fn a_ticket_goes_from_todo_to_done_with_no_failure() {
    let project = with_ticket();
    assert_has(
        &status(&project),
        &["next pick: T-1", "TODO (1):\n- T-1 [P2] Greet | verify: it prints hello"],
    );
    act(&project, "start");
    project.ok("saipen_checkpoint", json!({"kind": "DEC", "text": "One script\nis enough"}));
    enter(&project, &["build", "VERIFY"]);
    project.ok("saipen_checkpoint", json!({"kind": "RUN", "text": "./greet -> PASS conf: high"}));
    enter(&project, &["REVIEW", "SHIP"]);
    act(&project, "done");
    assert_has(
        &status(&project),
        &["phase: DONE", "DONE (1):\n- T-1", "[T-1] DEC: One script is enough"],
    );
    act(&project, "reopen");
    assert_has(&status(&project), &["TODO (1):"]);
}

#[test]
fn no_step_can_be_skipped_and_no_evidence_borrowed() {
    let project = with_ticket();
    act(&project, "start");
    project.refuses("saipen_phase", json!({"phase": "SHIP"}), "does not lead to SHIP");
    project.refuses("saipen_ticket", json!({"action": "done", "id": "T-1"}), "SHIP");
    enter(&project, &["BUILD"]);
    project.refuses(
        "saipen_phase",
        json!({"phase": "VERIFY", "reason": "PASS conf: high"}),
        "Enter VERIFY first",
    );
    enter(&project, &["VERIFY"]);
    project.refuses(
        "saipen_checkpoint",
        json!({"kind": "RUN", "text": "MANUAL-VERIFY ok"}),
        "only the owner",
    );
    project.refuses("saipen_checkpoint", json!({"kind": "RUN", "text": "I will test it"}), "will");
    project.refuses("saipen_phase", json!({"phase": "REVIEW"}), "no proof");
    project.refuses("saipen_ticket", json!({"action": "add", "text": "More"}), "give `verify`");
    project.refuses("saipen_ticket", json!({"action": "block", "id": "T-1"}), "give `reason`");
    assert_conforms(&project);
}

#[test]
fn the_agent_can_block_a_ticket_or_wait_for_the_owner() {
    let project = with_ticket();
    act(&project, "start");
    project.ok(
        "saipen_wait",
        json!({"category": "destructive-op", "question": "It is old. May I drop it?"}),
    );
    assert_has(
        &status(&project),
        &["next_action: WAIT: destructive-op -- It is old; May I drop it?"],
    );
    assert_conforms(&project);
    enter(&project, &["BUILD"]);
    act(&project, "block");
    assert_has(&status(&project), &["BLOCKED (1):", "blocker: the host is down"]);
    project.ok("saipen_wait", json!({"category": "blocked", "question": "Which host?"}));
    assert_has(&status(&project), &["WAIT: user brake -- Which host?"]);
    act(&project, "unblock");
}

#[cfg(unix)]
#[test]
fn secrets_never_reach_the_projects_files() {
    let mut project = Project::with_saipen();
    project.set("DEPLOY_TOKEN", "0a1b2c3d4e5f");
    let text = "used 0a1b2c3d4e5f at https://ada:0f9e8d7c@example.com";
    project.ok("saipen_ticket", json!({"action": "add", "text": text, "verify": text}));
    act(&project, "start");
    project.ok("saipen_checkpoint", json!({"kind": "RUN", "text": text}));
    project.ok("saipen_phase", json!({"phase": "BUILD", "reason": text}));
    project.ok("saipen_wait", json!({"category": "blocked", "question": text}));
    project.ok("saipen_ticket", json!({"action": "block", "id": "T-1", "reason": text}));
    assert_lacks(&project.sh("find .saipen -type f -exec cat {} +"), &["0a1b2c3d4e5f", "0f9e8d7c"]);
    assert_has(&project.read(".saipen/LOG.md"), &["used [REDACTED:configured_key] at"]);
    assert_conforms(&project);
}

#[cfg(unix)]
#[test]
fn file_tools_refuse_the_protocols_files_and_name_the_tool() {
    let project = with_ticket();
    project.link("plan", ".saipen/BOARD.md");
    for (path, instead) in [
        (".saipen/STATE.md", "saipen_phase"),
        (".SAIPEN/board.md", "saipen_ticket"),
        ("plan", "saipen_ticket"),
        (".saipen/LOG.md", "saipen_checkpoint"),
        (".saipen/logs/LOG-001.md", "never changes"),
        (".saipen/recovery/ops/x/operation.json", "by itself"),
        (".saipen/locks/core.lock", "by itself"),
        (".saipen/IDENTITY.md", "by itself"),
    ] {
        project.refuses("write_file", json!({"path": path, "content": "x"}), instead);
        project.refuses(
            "edit_file",
            json!({"path": path, "old_string": "#", "new_string": ""}),
            instead,
        );
    }
    project.ok("write_file", json!({"path": ".saipen/KNOWLEDGE/build.md", "content": "# Build\n"}));
    assert_has(&project.ok("read_file", json!({"path": "plan"})), &["T-1"]);
}

#[cfg(unix)]
#[test]
fn findings_name_the_rule_and_quote_nothing_from_outside() {
    let project = with_ticket();
    project.write(
        ".saipen/BOARD.md",
        project.read(".saipen/BOARD.md").replace("Greet", "Greet | needs: T-9"),
    );
    assert_has(&project.ok("saipen_findings", json!({})), &["- FAIL .saipen/BOARD.md:", "T-9"]);
    project.sh("ln -sf ../../private/secret.txt .saipen/LOG.md");
    project.refuses("saipen_findings", json!({}), "outside the project");
}
