//! The order and the number of jobs, and their way through a restart.

use muster_scripted_model::{Gate, Turn};

use super::github::{Mishap, refusal};
use super::*;

#[test]
fn five_threads_run_at_once_and_a_full_queue_says_so() {
    let (site, gate) = (Site::new([]), Gate::new());
    let held = gate.clone();
    site.model.answer_with(move |_| Turn::text("Done.").held(&held));
    let server = site.serve(&["--max-jobs", "7"]);
    for (id, issue) in (1..).zip([1, 1, 2, 3, 4, 5, 6]) {
        assert_eq!(server.mention(&on_issue(issue, id, "@muster go")), "queued");
    }
    wait_until("five runs", || site.model.requests().len() >= 5);
    let late = on_issue(7, 8, "@muster go");
    let (status, reply) = server.deliver("issue_comment", "delivery-8", &late);

    assert_eq!((status, &reply["code"]), (503, &json!("queue_full")));
    let mut threads: Vec<_> = site.comments().into_iter().map(|comment| comment.thread).collect();
    threads.sort();
    assert_eq!(threads, ["issues/1", "issues/2", "issues/3", "issues/4", "issues/5"]);
    gate.open();
    server.wait_until_idle();
    site.ask(&server, &late);
    assert_eq!(site.comments().iter().filter(|comment| comment.is_edited).count(), 8);
}

#[test]
fn a_job_survives_a_kill_at_each_step_with_one_comment() {
    let (killed, stopped) = (Gate::new(), Gate::new());
    let held = [&killed, &stopped].map(|gate| Turn::text("Never finished.").held(gate));
    let site = Site::new(held.into_iter().chain([Turn::text("The answer.")]));
    let wait = || Mishap::Answer(refusal(429, "Slow down").with_header("retry-after", 3600));
    site.github.state().mishaps = vec![("GET", wait()), ("POST", Mishap::Stall), ("PATCH", wait())];
    let kill_when_waiting = |server: Server| {
        server.wait_for_log("waiting 3600 s");
        server.kill();
    };

    let server = site.serve(&[]);
    assert_eq!(server.mention(&on_issue(1, 1, "@muster go")), "queued");
    kill_when_waiting(server);
    assert!(site.comments().is_empty());

    // The placeholder arrives, and Muster never hears its id.
    kill_when_waiting(site.serve(&[]));
    assert_eq!(site.comments().len(), 1);

    let server = site.serve(&[]);
    killed.wait_until_reached();
    server.kill();

    let server = site.serve(&[]);
    stopped.wait_until_reached();
    assert_mentions(&server.stop(), &["next start: 1"]);
    assert_eq!(fs::read_dir(site.folder().join("checkouts")).unwrap().count(), 0);

    // The answer is there, and cannot be posted yet.
    kill_when_waiting(site.serve(&[]));
    assert!(!site.comments()[0].is_edited);

    site.serve(&[]).wait_until_idle();
    let [comment] = &site.comments()[..] else { panic!("{:?}", site.comments()) };
    assert_mentions(&comment.body, &["The answer."]);
    assert_eq!(site.model.requests().len(), 3);
}
