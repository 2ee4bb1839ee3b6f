use super::*;

#[test]
fn four_workers_one_failing_and_two_on_one_file_report_all_three_facts_and_lose_no_work() {
    let gates = [(); 4].map(|()| Gate::new());
    let desk = shop(crew_model([
        ("Paint the sign", vec![write("sign.txt", "Open\n").held(&gates[0]), done()]),
        ("Mend the oven", vec![write("oven.txt", "half mended\n").held(&gates[1]), fault()]),
        ("Serve stew", vec![swap("soup", "stew").held(&gates[2]), done()]),
        (
            "Serve broth",
            vec![swap("soup", "broth").held(&gates[3]), write("broth.txt", "boil\n"), done()],
        ),
    ]));
    desk.write("staged.txt", "mine\n");
    desk.git(&["add", "staged.txt"]);
    let position = || {
        (fs::read(desk.path(".git/index")).unwrap(), desk.git(&["log", "--branches", "--decorate"]))
    };
    let (before, result) = (position(), desk.sandbox.path().join("result.json"));

    let agent =
        desk.start(&[&GO[..], &["--jsonl", "--result-json", result.to_str().unwrap()]].concat());
    // All four are in the middle of a request at once.
    gates.iter().for_each(Gate::wait_until_reached);
    desk.write("menu.txt", MENU.replace("cake", "pie"));
    gates.iter().rev().for_each(Gate::open);
    let finished = agent.finish().expect_code(1);

    assert_eq!(desk.read("sign.txt"), "Open\n");
    assert_eq!(desk.read("menu.txt"), MENU.replace("cake", "pie").replace("soup", "stew"));
    assert!(!desk.path("oven.txt").exists() && !desk.path("broth.txt").exists());
    assert_eq!(position(), before);

    let result: Value = serde_json::from_slice(&fs::read(result).unwrap()).unwrap();
    let workers = &result["workers"];
    assert_eq!(each(workers, "status"), json!(["merged", "failed", "merged", "conflict"]));
    assert_eq!(each(workers, "is_error"), json!([false, true, false, true]));
    assert_eq!(each(workers, "conflicts"), json!([[], [], [], ["menu.txt"]]));
    assert_eq!(result["shared_files"], json!([{"path": "menu.txt", "workers": [3, 4]}]));
    assert_eq!((&result["ok"], &result["turns_used"]), (&json!(false), &json!(11)));
    assert_mentions(&result["error"], &["2 of 4", "worker 2 failed, worker 4 conflicts"]);
    assert_mentions(&workers[1]["error"], &["oven is on fire"]);

    let events = events(&finished.stdout);
    assert!(events.iter().zip(1..).all(|(event, seq)| event["seq"] == seq));
    assert_eq!(of_kind(&events, "coordinator_report")[0]["workers"], *workers);
    let statuses = of_kind(&events, "worker_status").into_iter().filter(|it| it["worker"] == 4);
    let statuses: Vec<_> = statuses.map(|it| &it["status"]).collect();
    assert_eq!(statuses, ["waiting", "working", "finished", "conflict"]);
    let calls = of_kind(&events, "worker_event")
        .into_iter()
        .filter(|it| it["event"]["type"] == "tool_call");
    let calls: Vec<_> =
        calls.filter(|it| it["worker"] == 4).map(|it| &it["event"]["name"]).collect();
    assert_eq!(calls, ["edit_file", "write_file"]);
    assert_eq!(
        of_kind(&events, "usage").last().unwrap()["total_output_tokens"],
        result["tokens_output"]
    );
    let text: String =
        of_kind(&events, "text").iter().filter_map(|it| it["text"].as_str()).collect();
    assert!(text.starts_with(ROSY_SUMMARY));
    assert_mentions(
        &text,
        &[
            "Worker 1 (Paint the sign): Merged `sign.txt`.",
            "Worker 2 (Mend the oven): Failed",
            "Worker 4 (Serve broth): Not merged: it conflicts in `menu.txt`.",
            "Workers 3 and 4 each changed `menu.txt`.",
        ],
    );
    let requests = desk.model.requests();
    assert_eq!([&requests[0]["max_tokens"], &requests[10]["max_tokens"]], [512, 2048]);
    assert_mentions(&requests[10]["messages"], &["oven is on fire", "conflicts in"]);

    let mut kept = desk.kept();
    kept.sort_by_key(|work| work["worker"].as_u64());
    assert_eq!(each(&json!(kept), "state"), json!(["failed", "conflict"]));
    assert_eq!([id_of(&kept[0]), id_of(&kept[1])], [id_of(&workers[1]), id_of(&workers[3])]);
    assert_eq!(text_at(&folder_of(&kept[0]), "oven.txt"), "half mended\n");
    assert_eq!(text_at(&folder_of(&kept[1]), "menu.txt"), MENU.replace("soup", "broth"));
    assert_eq!(text_at(&folder_of(&kept[1]), "broth.txt"), "boil\n");
    assert_eq!(desk.git(&["worktree", "list"]).lines().count(), 3);
    desk.git(&["fsck", "--strict"]);
}

#[test]
fn a_clean_run_succeeds_leaves_nothing_behind_and_can_be_resumed() {
    let desk = shop(crew_model([
        ("Serve stew", vec![swap("soup", "stew").after_text("I will cook."), done()]),
        ("Serve pie", vec![swap("cake", "pie"), done()]),
        ("Look around", vec![done()]),
    ]))
    .with("CLAUDE_CODE_COORDINATOR_MODE", "yes");
    let finished = desk.agent(&GO[1..]).expect_success();
    assert_eq!(desk.read("menu.txt"), MENU.replace("soup", "stew").replace("cake", "pie"));
    assert_mentions(&finished.stdout, &["Workers 1 and 2 each changed", "Nothing to merge."]);
    assert_mentions(
        &finished.stderr,
        &["Worker 1: I will cook.", "Worker 2: [edit_file] menu.txt"],
    );
    assert!(!finished.stdout.contains("I will cook.") && desk.kept().is_empty());
    assert_eq!(desk.git(&["worktree", "list"]).lines().count(), 1);
    assert_eq!(desk.git(&["for-each-ref", "--format=%(refname)"]), "refs/heads/main\n");

    desk.model.push(done());
    desk.agent(&["--no-coordinator", "--resume", "latest", "-p", "And now?"]).expect_success();
    let history = &desk.model.requests().pop().unwrap()["messages"];
    assert_mentions(history, &["Refit the shop", "Worker 2 (Serve pie): Merged", "And now?"]);
}

#[test]
fn subtasks_beyond_eight_are_reported_as_not_done_and_fail_the_run() {
    let many = json!((1..=10).map(|number| format!("Job {number}")).collect::<Vec<_>>());
    let desk = || {
        let scripts = crew_scripts(Turn::text(many.to_string()), [("", vec![done(); 8])]);
        shop(ScriptedModel::by_subject(scripts))
    };
    let result = desk().coordinate(1);
    assert_eq!(each(&result["workers"], "task"), json!(many.as_array().unwrap()[..8]));
    assert_mentions(
        &result["error"],
        &["2 of 10 subtasks did not reach the project: 2 not started"],
    );
    let said = desk().agent(&GO).expect_code(1).stdout;
    assert_mentions(&said, &["Not done, since the plan was too long: Job 9", "too long: Job 10"]);
}

#[test]
fn a_plan_is_read_leniently() {
    let cases = [
        (
            "See [1]: [\" Job 1 \", 7, null, \"\", \"Job 2\"] [sic]".to_owned(),
            json!(["Job 1", "Job 2"]),
        ),
        ("[\"Job 1\", \"Jo".to_owned(), json!(["Refit the shop"])),
        ("[]".to_owned(), json!(["Refit the shop"])),
    ];
    for (plan, tasks) in cases {
        let desk = shop(ScriptedModel::by_subject(crew_scripts(
            Turn::text(plan),
            [("", vec![done(); 8])],
        )));
        assert_eq!(each(&desk.coordinate(0)["workers"], "task"), tasks);
    }
}

#[test]
fn a_failed_summary_costs_no_work() {
    let mut scripts = crew_scripts(
        Turn::text("[\"Paint\"]"),
        [("Paint", vec![write("sign.txt", "Open"), done()])],
    );
    scripts[1].1 = vec![fault()];
    let desk = shop(ScriptedModel::by_subject(scripts));
    let finished = desk.agent(&GO).expect_success();
    assert_mentions(&finished.stderr, &["gave no summary"]);
    assert_mentions(&finished.stdout, &["Merged `sign.txt`"]);
}

#[cfg(unix)]
#[test]
fn a_run_shows_each_workers_lane_and_asks_for_them_one_at_a_time() {
    let gates = [Gate::new(), Gate::new()];
    let calls = |file: &str, gate| {
        let same = Turn::call("bash", json!({"command": "echo shared"})).with_id("same");
        vec![write(file, "new\n").with_id("first").after_text("On it.").held(gate), same, done()]
    };
    let desk = shop(crew_model([
        ("Sign", calls("sign.txt", &gates[0])),
        ("Door", calls("door.txt", &gates[1])),
    ]));
    let run = desk.launch(&["Refit", "--coordinator", "--mode", "acp", "--access", "read"]);
    gates.iter().for_each(Gate::wait_until_reached);
    gates.iter().for_each(Gate::open);
    let runs = || desk.muster(&["runs", "--json"]).json()[0].take();
    let shown = || desk.muster(&["runs", "show", id_of(&runs())]).stdout;
    muster_tests::wait_until("both to have called", || {
        shown().matches("[write_file]").count() == 2
    });
    wait_for("a question", || runs()["questions"].get(0).cloned());
    assert_eq!(runs()["questions"].as_array().unwrap().len(), 1);

    let mut titles =
        [desk.answer(1, "allow"), desk.answer(2, "allow")].map(|it| it["title"].to_string());
    titles.sort();
    assert_eq!(titles, ["\"Worker 1: sign.txt\"", "\"Worker 2: door.txt\""]);
    // It covers the other worker's same command.
    desk.answer(3, "always");
    let run = run.finish().expect_success().json();
    assert_eq!((&run["outcome"], &run["coordinator"]), (&json!("done"), &json!(true)));
    assert_eq!(desk.read("door.txt"), "new\n");
    let lanes = ["Worker 1: [task] Sign", "Worker 2: On it.", "Worker 2: [write_file] door.txt"];
    assert_mentions(&shown(), &lanes);
    assert_mentions(&shown(), &["Worker 1: [ok]", "Worker 1: [status] Merged `sign.txt`."]);
    assert_eq!(shown().matches("[bash] echo shared").count(), 2);
}
