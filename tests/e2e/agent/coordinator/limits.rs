use super::*;

#[test]
fn four_work_at_a_time() {
    let gates = [(); 5].map(|()| Gate::new());
    let desk = shop(crew_model(
        [0, 1, 2, 3, 4].map(|at| (["A", "B", "C", "D", "E"][at], vec![done().held(&gates[at])])),
    ));
    let agent = desk.start(&[&GO[..], &["--jsonl"]].concat());
    gates[..4].iter().for_each(Gate::wait_until_reached);
    // Any worker's end frees a place, not only the first's.
    gates[2].open();
    gates[4].wait_until_reached();
    gates.iter().for_each(Gate::open);
    let events = events(&agent.finish().expect_success().stdout);
    let when = |worker: u32, status: &str| {
        events.iter().position(|it| it["worker"] == worker && it["status"] == status).unwrap()
    };
    assert!(when(3, "finished") < when(5, "working"));
}

#[cfg(unix)]
#[test]
fn cancelling_stops_all_merges_nothing_and_keeps_everything() {
    let gate = Gate::new();
    let desk = shop(crew_model([
        ("Sign", vec![write("sign.txt", "Open"), done()]),
        ("Door", vec![write("door.txt", "Red"), done().held(&gate)]),
    ]));
    let agent = desk.start(&[&GO[..], &["--json"]].concat());
    gate.wait_until_reached();
    muster_tests::wait_until("the first to finish", || {
        agent.stderr().contains("(Sign): Finished.")
    });
    let busy = desk.kept().remove(0);
    assert_eq!(busy["state"], "working");
    assert_mentions(
        &desk.worktrees(&["remove", id_of(&busy), "--yes"]).expect_code(1).stderr,
        &["in use"],
    );

    agent.signal("INT");
    let result = agent.finish().expect_code(1).json();
    assert_eq!(each(&result["workers"], "status"), json!(["stopped", "stopped"]));
    assert_eq!(each(&result["workers"], "files"), json!([["sign.txt"], ["door.txt"]]));
    assert_eq!(desk.git(&["status", "--porcelain"]), "");
    assert_eq!(each(&json!(desk.kept()), "state"), json!(["stopped", "stopped"]));
}

#[test]
fn the_caps_on_turns_and_tokens_are_the_whole_runs() {
    let turns = || vec![Turn::call("git_status", json!({})).usage(10, 100); 8];
    // Were each worker to have caps of its own, there would be at least nine requests.
    for (variable, cap, cause) in
        [("MUSTER_MAX_TURNS", 5, "cap of 5 turns"), ("MUSTER_MAX_TOKENS", 350, "its cap is 350")]
    {
        let desk = shop(crew_model([("A", turns()), ("B", turns())])).with(variable, cap);
        let result = desk.coordinate(4);
        assert_mentions(&result["error"], &[cause]);
        assert!(desk.model.requests().len() <= 6, "{variable}");
    }
}

#[test]
fn the_cap_on_time_ends_a_run_that_would_never_end() {
    let never = Gate::new();
    let desk =
        shop(crew_model([("A", vec![done().held(&never)]), ("B", vec![done().held(&never)])]));
    let result = desk.with("MUSTER_TIMEOUT_SECS", 1).coordinate(4);
    assert_mentions(&result["error"], &["cap of 1 s"]);
}

#[test]
fn workers_keep_to_the_projects_permissions_and_trust() {
    let desk = shop(crew_model([("Sign", vec![write("sign.txt", "Open"), done()])]));
    desk.write(".claude/settings.json", r#"{"permissionPreset": "full"}"#);
    desk.settle(json!({"coordinatorMode": true}));
    let result = desk.agent(&["--json", "-p", "Refit"]).expect_success().json();
    assert_eq!(
        (&result["denied_calls"], &result["workers"][0]["denied_calls"]),
        (&json!(1), &json!(1))
    );
    assert!(!desk.path("sign.txt").exists());
}

#[test]
fn an_untrusted_project_cannot_turn_the_coordinator_on() {
    let desk = shop(ScriptedModel::start([done()]));
    desk.write(".claude/settings.json", r#"{"coordinatorMode": true}"#);
    let finished = desk.agent(&["-p", "Refit"]).expect_success();
    assert_mentions(&finished.stderr, &["ignoring coordinatorMode"]);
    assert_eq!(finished.stdout.trim(), "Done.");
}
