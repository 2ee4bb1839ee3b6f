//! From a signed delivery to a posted comment.

use std::fs;
use std::time::Duration;

use muster_scripted_model::{Gate, Turn};
use serde_json::json;

use super::github::{Mishap, refusal};
use super::*;

#[test]
fn a_signed_mention_is_answered_from_the_repository() {
    let gate = Gate::new();
    let read = Turn::call("read_file", json!({"path": "price.txt"})).after_text("Let me look.");
    let site = Site::new([read, Turn::text("It costs three coins.").held(&gate)]);
    site.sandbox.configure(json!({"github_api_url": site.github.api_url()}));
    let mut command = site.command();
    command.env_remove("GITHUB_API_URL").env_remove("GITHUB_WEBHOOK_SECRET");
    let server = Server::start(command.args(["--secret", SECRET]));
    assert!(server.url.starts_with("http://127.0.0.1:"), "{}", server.url);
    let mut payload = on_issue(7, 1, "Hello @Drover-Code what is the price?\n\nAn aside.");
    payload["issue"]["body"] = format!("{}{}", "é".repeat(1000), "beyond the limit").into();

    assert_eq!(server.mention(&payload), "queued");
    gate.wait_until_reached();
    assert_mentions(&site.comments()[0].body, &["working on this"]);
    gate.open();
    server.wait_until_idle();

    let [comment] = &site.comments()[..] else { panic!("{:?}", site.comments()) };
    assert_eq!(comment.thread, "issues/7");
    assert_eq!(comment.body.lines().skip(1).collect::<Vec<_>>(), ["It costs three coins."]);
    let request = "ann asks you:\\n\\nwhat is the price?\"";
    assert_mentions(
        &site.told(),
        &["issue #7 of acme/shop", "Prices are off", request, "three coins"],
    );
    assert_lacks(&site.told(), &["beyond the limit"]);
    assert_eq!(fs::read_dir(site.folder().join("checkouts")).unwrap().count(), 0);
    let log = site.github.state().log.clone();
    let methods: Vec<_> = log.iter().map(|request| request.method.as_str()).collect();
    assert_eq!(methods, ["GET", "POST", "PATCH"]);
    assert!(log[2].at - log[1].at >= Duration::from_secs(3), "comments are spaced");

    let pushed = site.push("refs/heads/main", &[("price.txt", "four coins\n")]);
    let push =
        json!({"ref": "refs/heads/main", "deleted": false, "repository": payload["repository"]});
    assert_eq!(server.deliver("push", "pushed", &push).1["outcome"], "refreshing");
    server.wait_for_log("Refreshed refs/heads/main");
    let clone = site.folder().join("clones/acme/shop.git");
    assert_eq!(site.sandbox.git(&clone, &["rev-parse", "main"]).trim(), pushed);
    assert_eq!(site.model.requests().len(), 2);
    assert_mentions(&server.stop(), &["acme/shop#7: Answered.", "next start: 0"]);
}

#[test]
fn commits_are_pushed_only_on_request_and_never_to_the_default_branch() {
    let site = Site::new([]);
    let (main, server) = (site.git(&["rev-parse", "main"]), site.serve(&[]));
    let branch = site.push("refs/heads/cheaper", &[("sale.txt", "soon\n")]);
    site.open_pull_request(8, "acme/shop", "cheaper");
    let ask = |payload: Value, price: &str| {
        site.model.push(and_commit(write("price.txt", price)));
        site.model.push(Turn::text("Done."));
        site.ask(&server, &payload)
    };

    let answer = ask(on_pull_request(8, 1, "@muster lower the price, but don't push"), "two\n");
    assert_mentions(&answer, &["not pushed", "-three coins\n+two\n"]);
    assert_mentions(&site.told(), &["deny the tool git_commit", "a line of the diff"]);
    assert_eq!(site.git(&["rev-parse", "cheaper"]), branch);

    let answer = ask(on_pull_request(8, 2, "@muster lower the price and push"), "one\n");
    assert_mentions(
        &answer,
        &[&format!("Pushed {} to `cheaper`", site.git(&["rev-parse", "cheaper"]))],
    );
    assert_lacks(&answer, &["not pushed"]);
    assert_eq!(site.git(&["rev-parse", "cheaper~1"]), branch);
    assert_eq!(site.git(&["show", "cheaper:price.txt"]), "one");

    let answer = ask(on_issue(9, 3, "@muster commit a price to main"), "none\n");
    assert_mentions(&answer, &["to `muster/9-3`"]);
    assert_eq!(site.git(&["show", "muster/9-3:price.txt"]), "none");
    assert_eq!(site.git(&["rev-parse", "main"]), main);
}

#[test]
fn a_push_that_comes_second_overwrites_nothing_and_loses_nothing() {
    let gate = Gate::new();
    let site = Site::new([and_commit(write("new.txt", "mine\n")), Turn::text("Done.").held(&gate)]);
    site.push("refs/heads/cheaper", &[]);
    site.open_pull_request(8, "acme/shop", "cheaper");
    let server = site.serve(&[]);
    server.mention(&on_pull_request(8, 1, "@muster add a file and push"));
    gate.wait_until_reached();
    let theirs = site.push("refs/heads/cheaper", &[("theirs.txt", "first\n")]);
    gate.open();
    server.wait_until_idle();

    assert_mentions(&site.comments()[0].body, &["Done.", "The push to `cheaper` failed", "+mine"]);
    assert_eq!(site.git(&["rev-parse", "cheaper"]), theirs);
}

#[test]
fn a_review_comment_is_answered_inline_despite_a_rate_limit_and_a_lost_reply() {
    let site = Site::new([Turn::text("That line is right.")]);
    site.push("refs/heads/cheaper", &[]);
    site.open_pull_request(8, "acme/shop", "cheaper");
    let limit =
        refusal(403, "You have exceeded a secondary rate limit").with_header("retry-after", 1);
    site.github.state().mishaps =
        vec![("POST", Mishap::Answer(limit)), ("POST", Mishap::LostReply)];
    let mut payload = on_issue(8, 41, "@muster is this right?");
    payload["pull_request"] = payload["issue"].take();
    let place =
        json!({"path": "price.txt", "line": 1, "diff_hunk": "@@ -1 +1 @@", "in_reply_to_id": 40});
    payload["comment"].as_object_mut().unwrap().extend(place.as_object().unwrap().clone());

    assert_mentions(&site.ask(&site.serve(&[]), &payload), &["That line is right."]);

    let [comment] = &site.comments()[..] else { panic!("{:?}", site.comments()) };
    assert_eq!((&*comment.thread, comment.in_reply_to.as_deref()), ("pulls/8", Some("40")));
    assert_mentions(&site.told(), &["price.txt", "line 1", "@@ -1 +1 @@", "refs/heads/cheaper"]);
    let log = site.github.state().log.clone();
    assert!(log[2].at - log[1].at >= Duration::from_secs(1), "retry-after is obeyed");
}

#[test]
fn what_cannot_be_posted_whole_is_cut_or_kept() {
    let (long, lines) = (format!("```\n{}", "語 ".repeat(40_000)), "a line\n".repeat(6000));
    let site = Site::new([write("long.txt", &lines), Turn::text(long)]);
    let server = site.serve(&[]);
    let unposted = |extension: &str| {
        let files = fs::read_dir(site.folder().join("unposted")).unwrap();
        let mut paths = files.map(|file| file.unwrap().path());
        fs::read_to_string(paths.find(|path| path.extension().unwrap() == extension).unwrap())
            .unwrap()
    };

    let answer = site.ask(&server, &on_issue(1, 1, "@muster write a lot"));
    assert_mentions(&answer, &["…\n```\n\n*The rest is cut", "+a line", "keeps as `unposted/"]);
    assert_eq!(unposted("patch").matches("+a line\n").count(), 6000);

    let gate = Gate::new();
    site.model.push(Turn::text("To a locked issue."));
    site.model.push(Turn::text("Posted anew.").held(&gate));
    site.github.state().mishaps.push(("PATCH", Mishap::Answer(refusal(403, "It is locked"))));
    site.ask(&server, &on_issue(3, 3, "@muster go"));
    assert_mentions(&unposted("md"), &["To a locked issue."]);
    server.wait_for_log("403 Forbidden: It is locked");

    server.mention(&on_issue(4, 4, "@muster go"));
    gate.wait_until_reached();
    site.github.state().comments.clear();
    gate.open();
    server.wait_until_idle();
    assert_mentions(&site.comments()[0].body, &["Posted anew."]);
}

#[test]
fn a_new_repository_that_the_diff_leaves_out_is_named() {
    let command = "git init --quiet inner; echo deep > inner/a.txt; echo near > b.txt";
    let site = Site::new([Turn::call("bash", json!({"command": command})), Turn::text("Done.")]);
    let answer = site.ask(&site.serve(&[]), &on_issue(1, 1, "@muster start a project"));
    assert_mentions(&answer, &["+near", "are not kept.\n\n```\ninner/\n```"]);
}

#[test]
fn a_checkout_whose_patch_cannot_be_written_is_kept() {
    let gate = Gate::new();
    let site = Site::new([write("new.txt", "mine\n"), Turn::text("Done.").held(&gate)]);
    let server = site.serve(&[]);
    server.mention(&on_issue(1, 1, "@muster add a file"));
    gate.wait_until_reached();
    let checkout = fs::read_dir(site.folder().join("checkouts")).unwrap().next().unwrap().unwrap();
    fs::write(checkout.path().join(".git/index.lock"), "").unwrap();
    gate.open();
    server.wait_until_idle();

    let kept = format!("unposted/{}", checkout.file_name().display());
    assert_mentions(&site.comments()[0].body, &[&format!("keeps the checkout as `{kept}`")]);
    assert_eq!(fs::read_to_string(site.folder().join(kept).join("new.txt")).unwrap(), "mine\n");
}

#[test]
fn a_failure_takes_the_place_of_the_placeholder() {
    let site = Site::new([Turn::error(400, "invalid_request_error").with_message("No such model")]);
    let server = site.serve(&[]);
    let answer = site.ask(&server, &on_issue(1, 1, "@muster go"));
    assert_mentions(&answer, &["could not finish", "No such model"]);

    site.github.state().rejects_git = true;
    let answer = site.ask(&server, &on_issue(1, 2, "@muster go"));
    assert_mentions(&answer, &["GitHub does not accept GITHUB_TOKEN"]);
    site.github.state().rejects_git = false;
    server.stop();

    let gate = Gate::new();
    site.model.answer_with(move |_| Turn::text("Too late.").held(&gate));
    let answer = site.ask(&site.serve(&["--timeout", "1"]), &on_issue(1, 3, "@muster go"));
    assert_mentions(&answer, &["reached its limit of 1 s"]);
}
