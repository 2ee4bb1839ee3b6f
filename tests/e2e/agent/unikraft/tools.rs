//! What the tools and the command do when all goes well, and what they refuse.

use std::os::unix::fs::PermissionsExt;

use super::cloud::Mishap;
use super::*;

#[test]
fn an_instance_is_made_used_and_deleted_and_no_token_is_shown() {
    let (desk, cloud) = with_cloud([]);
    let print_token = format!("/bin/cat {:?}", records_path(&desk.sandbox));
    let results = desk.results(
        "full",
        &[
            ("ukc_create", json!({"name": "build", "memory_mb": 512})),
            exec("echo out; echo err >&2; exit 3", 30),
            exec(&print_token, 30),
            exec("/bin/sleep 60", 1),
            ("bash", json!({"command": "echo [$UKC_TOKEN]"})),
            ("ukc_list", json!({})),
            ("ukc_delete", json!({"instance_id": "uuid-1"})),
            ("ukc_list", json!({})),
        ],
    );

    assert_mentions(
        &results[0],
        &["id: uuid-1", "url: http://127.0.0.1:", "when this session ends"],
    );
    assert_mentions(&results[1], &["exit code: 3\n", "out\n", "err\n"]);
    assert_mentions(&results[2], &["\"token\": \"[REDACTED:"]);
    assert!(results[3].starts_with('!') && results[3].contains("1 s"), "{}", results[3]);
    assert_mentions(&results[4], &["[]"]);
    assert_mentions(&results[5], &["id: uuid-1, name: build-", "age: "]);
    assert_mentions(&results[6], &["is deleted"]);
    assert_eq!(results[7], "No instance is recorded.");
    assert!(cloud.ids().is_empty());

    let (request, records_then) = cloud.state().creations[0].clone();
    let (name, token) = (&request["name"], request["env"]["AGENT_TOKEN"].as_str().unwrap());
    let service = json!({"port": 443, "destination_port": 8080, "handlers": ["tls", "http"]});
    let expected = json!({
        "name": name, "image": WORKER, "memory_mb": 512, "env": {"AGENT_TOKEN": token},
        "autostart": true, "service_group": {"services": [service]},
    });
    assert_eq!(request, expected);
    assert_mentions(&records_then, &[name.as_str().unwrap(), token]);
    let told = json!(desk.model.requests()).to_string();
    assert!(!told.contains(token) && !told.contains(TOKEN));
    let mode = fs::metadata(records_path(&desk.sandbox)).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}

#[test]
fn the_tools_need_the_token_and_a_preset_that_allows_them() {
    let (desk, cloud) = with_cloud([]);
    let calls = [create(WORKER), ("ukc_delete_all", json!({})), ("ukc_list", json!({}))];
    for (preset, first, second) in [
        ("default", "nobody to ask", "nobody to ask"),
        ("unikernel", "outside its sandbox", "does not allow"),
        ("readonly", "does not allow", "does not allow"),
    ] {
        let results = desk.results(preset, &calls);
        assert_mentions(&results[0], &["!", first]);
        assert_mentions(&results[1], &["!", second]);
        assert_eq!(results[2], "No instance is recorded.");
    }
    let results =
        desk.results("full", &[("ukc_create", json!({"name": "My VM"})), exec("true", 1)]);
    assert_mentions(&results[0], &["A name starts with a letter"]);
    assert_mentions(&results[1], &["No instance is recorded as"]);

    let desk = desk.with("UKC_TOKEN", "wrong-token-1");
    assert_mentions(&desk.results("full", &calls[..1])[0], &["does not accept UKC_TOKEN"]);
    assert!(desk.listed("name").is_empty());
    let desk = desk.with("UKC_TOKEN", "");
    assert_mentions(&desk.results("full", &calls[..1])[0], &["no tool named `ukc_create`"]);
    assert!(cloud.state().creations.is_empty());
}

#[test]
fn deleting_all_takes_only_what_is_recorded_and_reports_each_failure() {
    let (desk, cloud) = with_cloud([]);
    for id in ["one", "two", "unrecorded"] {
        cloud.add(id, &format!("{id}-name"));
    }
    let mut records = json!({});
    for id in ["one", "two"] {
        records[id] = foreign_record(id);
        records[id]["note"] = "unknown to Muster".into();
    }
    desk.set_records(records);
    cloud.state().mishaps.push(("DELETE", Mishap::ItemFails));
    let read = json!({"command": format!("/bin/cat {:?}", records_path(&desk.sandbox))});

    let results = desk.results("full", &[("bash", read), ("ukc_delete_all", json!({}))]);

    assert!(!json!(desk.model.requests()).to_string().contains("5e1f0c77d2"));
    assert_mentions(&results[1], &["!", "is deleted.", "was not deleted. Unikraft Cloud refused"]);
    let left = desk.listed("id").pop().unwrap();
    assert_eq!(cloud.ids(), [&left, "unrecorded"]);
    assert_mentions(
        &fs::read_to_string(records_path(&desk.sandbox)).unwrap(),
        &["unknown to Muster"],
    );
}

#[test]
fn a_kept_instance_waits_for_the_command_line() {
    let (desk, cloud) = with_cloud([]);
    let desk = desk.with("MUSTER_KEEP_INSTANCES", "1");
    desk.results("full", &[create(WORKER), create(WORKER), create(WORKER)]);
    assert_mentions(&desk.results("full", &[exec("echo still here", 30)])[0], &["still here"]);
    assert_eq!(desk.listed("standing"), ["kept"; 3]);
    assert_mentions(&desk.instances(&[]).expect_success().stdout, &["build-", "kept", "uuid-2"]);
    let with_token = |token: &str, arguments: &[&str]| {
        let mut command = desk.command(&[&["instances"], arguments].concat());
        Process::start(command.env("UKC_TOKEN", token)).finish().expect_code(1).stderr
    };

    assert_mentions(&with_token("", &["delete", "--all"]), &["UKC_TOKEN is not set"]);
    let other = with_token(&format!("other-{TOKEN}"), &["delete", "uuid-1"]);
    assert_mentions(&other, &["another UKC_TOKEN", "muster instances forget uuid-1"]);
    assert_mentions(&with_token(TOKEN, &["delete", "uuid-1", "typo"]), &["\"typo\""]);
    desk.instances(&["delete", "--all", "--dry-run"]).expect_success();
    assert_eq!((cloud.ids().len(), desk.listed("id").len()), (3, 3));

    desk.instances(&["forget", "uuid-3"]).expect_success();
    // Somebody has deleted this one in the cloud's own console.
    cloud.state().instances.remove(1);
    let deleted = desk.instances(&["delete", "--all", "--json"]).expect_success().json();
    assert_eq!(deleted["instances"].as_array().unwrap().len(), 2);
    assert_eq!(cloud.ids(), ["uuid-3"]);
    assert_eq!(desk.instances(&[]).stdout, "No instance is recorded.\n");
}

#[test]
fn nothing_is_made_while_the_records_cannot_be_read() {
    let (desk, cloud) = with_cloud([]);
    for (text, words) in [
        (r#"{"a": {"id": "a", "token": "#, "is damaged at line 1"),
        (r#"{"a": {"id": "a", "format_version": 2}}"#, "newer Muster"),
    ] {
        desk.set_records(text);
        assert_mentions(
            &desk.results("full", &[create(WORKER)])[0],
            &["ukc-instances.json", words],
        );
        assert_mentions(&desk.instances(&[]).expect_code(1).stderr, &[words]);
        assert_eq!(fs::read_to_string(records_path(&desk.sandbox)).unwrap(), text);
    }
    assert!(cloud.state().creations.is_empty());
}
