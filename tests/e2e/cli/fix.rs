use muster_tests::{Finished, Sandbox, Workspace};
use serde_json::json;

use super::muster_in;

const IDENTITY: &str = "---\nproject_lineage: lineage-0123456789abcdef0123456789abcdef\n---\n";

fn fix(sandbox: &Sandbox, project: &Workspace, flags: &[&str]) -> Finished {
    sandbox.muster(&[&["-C", project.root_str(), "fix"], flags].concat())
}

#[test]
fn fix_previews_writes_and_undoes_step_by_step() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    let files = || ["BOARD.md", "LOG.md"].map(|name| shop.read(name));
    let whole = files();
    shop.replace("BOARD.md", "[ ] T-2", "[x] T-2");
    shop.replace("LOG.md", "BUILD\n", "BUILD");
    shop.set_state(&[("agent", "builder"), ("colour", "red")]);
    let broken = files();

    let preview = fix(&sandbox, &shop, &["--dry-run"]).expect_success().stdout;
    assert!(
        preview.contains("+- [ ] T-2") && preview.contains("Would fix 2 findings"),
        "{preview}"
    );
    assert_eq!(files(), broken);
    assert!(!shop.file("locks").exists() && !sandbox.data_dir().join("repairs").exists());

    let one = muster_in(&sandbox, &shop, &["fix", "--rule", "board.checkbox"]).json();
    assert_eq!(
        ["ok", "code", "changed_files", "ticket", "fixed", "decisions"].map(|key| one[key].clone()),
        [
            json!(true),
            json!("COMMITTED"),
            json!([".saipen/BOARD.md"]),
            json!(null),
            json!({"board.checkbox": 1}),
            json!(1)
        ]
    );
    let rest = fix(&sandbox, &shop, &[]).expect_success().stdout;
    assert!(rest.starts_with("Fixed 1 finding: file.final-newline. 1 finding needs a decision."));
    assert!(rest.contains("asks about: state.field-unknown"), "{rest}");
    assert_eq!(files(), whole);
    assert_eq!(muster_in(&sandbox, &shop, &["fix"]).expect_success().json()["code"], "NOOP");

    for rule in ["file.final-newline", "board.checkbox"] {
        let undone = fix(&sandbox, &shop, &["--undo"]).expect_success().stdout;
        assert_eq!(undone, format!("Undid the repair of {rule}.\n"));
    }
    assert_eq!(files(), broken);
    assert_eq!(muster_in(&sandbox, &shop, &["fix", "--undo"]).json()["code"], "NOOP");

    fix(&sandbox, &shop, &[]).expect_success();
    shop.replace("BOARD.md", "card payments", "cash");
    let refused = fix(&sandbox, &shop, &["--undo"]).expect_code(1).stderr;
    assert!(refused.contains(".saipen/BOARD.md has changed"), "{refused}");
    assert_eq!(shop.read("LOG.md"), whole[1]);
}

#[cfg(unix)]
#[test]
fn a_printed_answer_can_be_pasted_into_a_shell() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "## DONE", "- [ ] first\n- [ ] it's $(second)\n\n## DONE");
    let asked = fix(&sandbox, &shop, &["--rule", "board.shape", "--nth", "2"]).expect_success();
    let command = asked.stdout.lines().find(|line| line.contains("do=rewrite")).unwrap();
    let script = format!("\"$0\"{}", command.trim().strip_prefix("muster").unwrap());
    let mut shell = sandbox.command("/bin/sh");
    shell.args(["-c", &script]).arg(&sandbox.binaries().cli).current_dir(shop.root());
    let answered = String::from_utf8(shell.output().unwrap().stdout).unwrap();
    assert!(shop.read("BOARD.md").contains("- [ ] first\n- [ ] T-3 it's $(second)\n"));
    assert!(answered.contains("`- [ ] first`"), "the next question follows: {answered}");
}

#[test]
fn a_refused_add_names_the_question_that_unlocks_it() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.replace("BOARD.md", "## DONE", "## TODO\n## DONE");
    let add = || muster_in(&sandbox, &shop, &["ticket", "add", "Bake", "--verify", "it rises"]);
    let refusal = add().expect_code(1).json();
    let ask = ["fix", "--rule", refusal["remedy"]["rule"].as_str().unwrap()];
    let question = muster_in(&sandbox, &shop, &ask).expect_success().json();
    let answer = format!("do={}", question["question"]["ways"][0]["id"].as_str().unwrap());
    muster_in(&sandbox, &shop, &[&ask[..], &["--answer", &answer]].concat()).expect_success();
    add().expect_success();
}

#[test]
fn a_file_over_the_limit_is_named_by_a_repair_and_by_a_write() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.write("logs/LOG-001.md", "");
    std::fs::File::create(shop.file("logs/LOG-001.md")).unwrap().set_len(65 << 20).unwrap();
    let cause = "LOG-001.md is 65.0 MiB (68157440 bytes), over the limit of 64 MiB";
    for words in [&["fix"][..], &["ticket", "add", "Sell bread", "--verify", "sold"]] {
        let notes = muster_in(&sandbox, &shop, words).expect_success().json()["notes"].to_string();
        assert!(notes.contains(cause), "{notes}");
    }
}

#[test]
fn bad_requests_say_what_is_wrong() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("shop");
    shop.set_state(&[("mode", "fast")]);
    let cases: [(&[&str], _, _); 5] = [
        (&["--rule", "board.tidy"], 1, "no rule named \"board.tidy\""),
        (&["--rule", "state.field-type", "--nth", "2"], 1, "has 1 of state.field-type"),
        (&["--rule", "state.field-type", "--answer", "mode=slow"], 1, "must be one of full"),
        (&["--answer", "mode=full"], 2, "--rule"),
        (&["--undo", "--rule", "board.shape"], 2, "cannot be used with"),
    ];
    for (flags, code, reason) in cases {
        let said = fix(&sandbox, &shop, flags).expect_code(code).stderr;
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn the_identity_is_staged_alone_and_unstaged_by_undo() {
    let sandbox = Sandbox::new();
    let shop = sandbox.workspace("repository/shop");
    let top = shop.root().parent().unwrap();
    sandbox.commit_all(top);
    shop.write("IDENTITY.md", IDENTITY);
    shop.write("notes.md", "mine");
    let staged = || sandbox.git(top, &["diff", "--cached", "--name-only"]).trim().to_owned();

    let preview = fix(&sandbox, &shop, &["--dry-run"]).expect_success().stdout;
    assert!(preview.contains("IDENTITY.md is staged in git") && staged().is_empty(), "{preview}");
    let lock = top.join(".git/index.lock");
    std::fs::write(&lock, "").unwrap();
    assert!(fix(&sandbox, &shop, &[]).expect_code(1).stderr.contains("index is locked"));
    std::fs::remove_file(lock).unwrap();

    assert_eq!(muster_in(&sandbox, &shop, &["fix"]).json()["fixed"], json!({"git.identity": 1}));
    assert_eq!(staged(), "shop/.saipen/IDENTITY.md");
    assert_eq!(muster_in(&sandbox, &shop, &["check"]).json()["verdict"], "ok");
    fix(&sandbox, &shop, &["--undo"]).expect_success();
    assert_eq!((staged(), shop.read("IDENTITY.md")), (String::new(), IDENTITY.to_owned()));
}
