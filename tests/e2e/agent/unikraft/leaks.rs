//! However a call or a session ends, no instance stays unrecorded or unwanted.

use muster_scripted_model::Gate;
use muster_tests::{is_alive, wait_for, wait_until};

use super::cloud::{CRASHING, Mishap, Paging};
use super::*;

#[test]
fn an_instance_that_does_not_come_up_is_deleted() {
    let (desk, cloud) = with_cloud([]);
    cloud.add("theirs", "build");
    cloud.state().mishaps = vec![("POST", Mishap::ItemFails), ("POST", Mishap::StartFails)];
    let list = ("ukc_list", json!({}));
    let results = desk.results("full", &[create(WORKER), create("any"), create(CRASHING), list]);
    let desk = desk.with("MUSTER_INSTANCE_START_SECS", "1").with("MUSTER_KEEP_INSTANCES", "1");
    let silent = desk.results("full", &[create("silent")]).remove(0);

    assert_mentions(&results[0], &["!", "refused: No:", "[REDACTED:", "No instance is left"]);
    assert_mentions(&results[1], &["!", "Out of memory", "No instance is left"]);
    assert_mentions(&results[2], &["!", "The instance stopped", "No instance is left"]);
    assert_eq!(results[3], "No instance is recorded.");
    assert_mentions(&silent, &["!", "did not answer within 1 s", "No instance is left"]);
    assert_eq!(cloud.ids(), ["theirs"]);
}

#[test]
fn a_lost_reply_is_made_up_for_by_name() {
    let (desk, cloud) = with_cloud([]);
    cloud.state().mishaps = vec![("POST", Mishap::LostReply), ("POST", Mishap::LostRequest)];

    let results = desk.results("full", &[create(WORKER), exec("echo up", 30), create(WORKER)]);

    assert_mentions(&results[1], &["exit code: 0\nup"]);
    assert_mentions(&results[2], &["!", "reply was lost", "may yet appear"]);
    assert!(cloud.ids().is_empty(), "the session's end deletes its instances");
    assert_eq!(desk.listed("standing"), ["left_behind"]);

    // The request that seemed lost is carried out after all.
    cloud.add("late", &desk.listed("name")[0]);
    desk.results("full", &[]);
    assert!(cloud.ids().is_empty() && desk.listed("name").is_empty());
}

#[test]
fn only_the_last_page_of_the_list_proves_that_an_instance_is_gone() {
    let (desk, cloud) = with_cloud([]);
    (0..250).for_each(|number| cloud.add(&format!("other-{number}"), "other"));
    cloud.add("late", "late-name");
    let is_forgotten = |id: &str, paging| {
        desk.set_records(json!({id: foreign_record(id)}));
        cloud.state().paging = paging;
        cloud.state().mishaps = vec![("DELETE", Mishap::ItemFails), ("GET", Mishap::ItemFails)];
        let said_so = desk.instances(&["delete", id]).code == Some(0);
        assert_eq!(desk.listed("id").is_empty(), said_so);
        said_so
    };
    for paging in [Paging::At, Paging::After] {
        assert!(!is_forgotten("late", paging), "{paging:?}");
        assert!(is_forgotten("gone", paging), "{paging:?}");
    }
    assert!(!is_forgotten("late", Paging::Nowhere));
}

#[test]
fn a_supervised_run_deletes_its_instance_at_its_end() {
    let first = Turn::call("ukc_create", json!({"name": "build"}));
    let (desk, cloud) = with_cloud([first, Turn::text("Done.")]);
    let mut run = desk.command(&["run", "muster", "Go", "--access", "all"]);
    Process::start(&mut run).finish().expect_success();
    assert_eq!(cloud.state().creations.len(), 1);
    assert!(cloud.ids().is_empty());
}

#[test]
fn a_cancel_deletes_what_is_starting_and_ends_what_is_running() {
    let call = |(tool, input): (&str, Value)| Turn::call(tool, input);
    let (desk, cloud) = with_cloud([call(create(WORKER))]);
    let desk = desk.with("MUSTER_KEEP_INSTANCES", "1");
    let noted = desk.sandbox.path().join("pid");
    desk.model.push(call(exec(&format!("echo $$ > {noted:?}; exec /bin/sleep 600"), 600)));
    let agent = desk.start(&GO);
    let id = wait_for("the command", || fs::read_to_string(&noted).ok()?.trim().parse().ok());
    agent.signal("INT");
    agent.finish().expect_code(1);
    wait_until("the command to end", || !is_alive(id));

    desk.model.push(call(create("silent")));
    let agent = desk.start(&GO);
    wait_until("a health check", || cloud.state().health_checks > 0);
    agent.signal("INT");
    agent.finish().expect_code(1);
    assert_eq!((cloud.ids(), desk.listed("id")), (vec!["uuid-1".into()], vec!["uuid-1".into()]));
}

#[test]
fn the_next_agent_deletes_what_a_killed_one_left_and_nothing_else() {
    let gate = Gate::new();
    let first = Turn::call("ukc_create", json!({"name": "build"}));
    let (desk, cloud) = with_cloud([first, Turn::text("Never finished.").held(&gate)]);
    cloud.add("theirs", "theirs-name");
    desk.set_records(json!({"theirs": foreign_record("theirs")}));
    let agent = desk.start(&GO);
    gate.wait_until_reached();
    desk.results("full", &[]);
    assert_eq!(desk.listed("standing"), ["kept", "in_use"]);

    agent.signal("KILL");
    agent.finish();
    assert_eq!(desk.listed("standing"), ["kept", "left_behind"]);
    cloud.state().mishaps.push(("DELETE", Mishap::ItemFails));
    desk.model.push(Turn::text("Done."));
    assert_mentions(
        &desk.agent(&GO).expect_success().stderr,
        &["was not deleted", "muster instances"],
    );
    assert_eq!(cloud.ids(), ["theirs", "uuid-1"]);

    // While the cloud is silent, the agent gets on with its work.
    let (silence, asked) = (cloud.state(), desk.model.requests().len());
    desk.model.push(Turn::text("Done."));
    let agent = desk.start(&GO);
    wait_until("the model to be asked", || desk.model.requests().len() > asked);
    drop(silence);
    agent.finish().expect_success();
    assert_eq!((cloud.ids(), desk.listed("id")), (vec!["theirs".into()], vec!["theirs".into()]));
}
