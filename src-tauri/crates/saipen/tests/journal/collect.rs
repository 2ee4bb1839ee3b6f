use std::fs;

use muster_saipen::collect::{self, Charter, Facts, Source, is_collected};
use muster_saipen::journal::{Ownership, Step, Transaction, h16};
use muster_saipen::plan::Context;
use muster_saipen::write::{Code, Operation, Refusal, Writer};

use crate::support::*;

const SUBS: &str = ".saipen/extensions/subs";
const MANIFEST: &str = ".saipen/extensions/subs/MANIFEST.md";
const CHARTER: &str = ".saipen/extensions/subs/links.md";
const OUTBOX: &str = ".saipen/extensions/subs/links/kitchen/OUTBOX.md";

/// `links` has a charter and `audit` has none. Each has one fresh package.
fn project() -> Project {
    let project = Project::new();
    project.write("app.txt", "source");
    project.git("init -q");
    project.git("add .");
    project.git("commit -qm first");
    project.write("app.txt", "edited source");
    let entry = |name| format!("- {name} -- {SUBS}/{name}/\n");
    project
        .write(MANIFEST, &format!("# SubSaipen Manifest\n\n{}{}", entry("links"), entry("audit")));
    project.write(&format!("{SUBS}/PROTOCOL.md"), "# Rules\n");
    project
        .write(CHARTER, "# links\n```yaml\ncollect_policy: automatic\nrole_revision: \"\"\n```\n");
    hand_in(&project, "links", "L-1", "- **critical:** true\n\n \n\n");
    hand_in(&project, "audit", "A-1", "- **severity:** P0\n- **details:** two  \n  lines \n\n");
    project
}

fn hand_in(project: &Project, name: &str, id: &str, extra: &str) {
    let Source { head, fingerprint } = Source::read(&project.root).unwrap();
    let revision = Charter::read(&project.root, name).unwrap().revision;
    let path = format!("{SUBS}/{name}/kitchen/OUTBOX.md");
    let earlier = if project.has(&path) { project.read(&path) } else { "# OUTBOX\n".into() };
    let package = format!(
        "\n## {id}: A pipe | and a \\ in it\n- **status:** ready\n- **producer:** {name}\n\
         - **source_head:** {head}\n- **source_tree_fingerprint:** {fingerprint}\n\
         - **role_revision:** {revision}\n- **coverage:** all\n- **payload:** none\n\
         - **verified:** PASS\n- **instructions:** mend it\n{extra}"
    );
    project.write(&path, &(earlier + &package));
}

fn collect(project: &Project, name: Option<&str>) -> Result<Code, Refusal> {
    let writer = Writer {
        root: &project.root,
        clock: &|| NOW.parse().unwrap(),
        random: &|| h16(&fs::read(project.root.join(LOG)).unwrap()).repeat(2),
        agent: None,
        git_position: None,
        seen: None,
        dry_run: false,
    };
    let operation = Operation::Collect { sub_agent: name.map(Into::into) };
    writer.perform(&operation).map(|written| written.outcome.code)
}

fn planned(project: &Project) -> Transaction {
    let context = Context {
        now: NOW.parse().unwrap(),
        nonce: "0".repeat(32),
        fresh_lineage: LINEAGE.into(),
        lineage_is_lost: false,
        agent: None,
        logs_token: "tree-missing-v1".into(),
        git_position: None,
    };
    let workspace = project.workspace();
    let plan = collect::plan(&workspace, None, &Facts::gather(&workspace, None), &context);
    plan.unwrap().transaction.unwrap()
}

/// Each new ticket's priority and package, in the board's order.
fn collected(project: &Project) -> Vec<String> {
    let board = project.workspace().board.unwrap();
    let titles = board
        .well_formed()
        .filter_map(|ticket| ticket.description.split_once(": A pipe | and a \\ in it;"));
    titles.map(|(start, _)| start.replace("Review SubSaipen hypothesis ", "")).collect()
}

#[test]
fn each_package_is_collected_once_though_it_stays_ready_and_goes_stale() {
    let project = project();
    let outbox = project.read(OUTBOX);
    assert_eq!(collect(&project, None), Ok(Code::SubCollected));
    assert_eq!(project.read(OUTBOX), outbox);
    assert_eq!(collect(&project, None), Ok(Code::AlreadyCollected));

    project.write("app.txt", "moved on");
    // With the log sealed, the mark of `audit` can no longer pass the policy `sub_collect`.
    project.write(".saipen/logs/LOG-001.md", &project.read(LOG));
    project.write(LOG, "# Log\n");
    hand_in(&project, "links", "L-2", "");
    let flags = || {
        let workspace = project.workspace();
        let outbox = workspace.subs[1].outbox.as_ref().unwrap();
        Vec::from_iter(
            outbox.packages.iter().map(|package| is_collected(&workspace, outbox, package)),
        )
    };
    assert_eq!(flags(), [true, false]);
    assert_eq!(collect(&project, Some("links")), Ok(Code::SubCollected));
    assert_eq!(flags(), [true, true]);
    assert_eq!(collect(&project, None), Ok(Code::AlreadyCollected));
    assert_eq!(collected(&project), ["[P0] audit/A-1", "[P1] links/L-1", "[P2] links/L-2"]);
}

#[test]
fn a_rough_workspace_keeps_its_bytes_and_gets_no_lineage() {
    let project = project();
    fs::remove_file(project.root.join(IDENTITY)).unwrap();
    project.edit(LOG, "planned\n", "planned\nstray prose\n");
    let manifest = format!("\u{feff}{}", project.read(MANIFEST).trim_end().replace('\n', "\r\n"));
    project.write(MANIFEST, &manifest);

    assert_eq!(collect(&project, Some("audit")), Ok(Code::SubCollected));
    assert_eq!(collected(&project), ["[P0] audit/A-1"]);
    let after = project.read(MANIFEST);
    assert!(
        after.starts_with(&format!("{manifest} | last_collect: sha256:")) && after.ends_with(NOW)
    );
    assert!(!project.has(IDENTITY) && !project.read(LOG).contains("[op:"));
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    use Code::*;
    type Spoil = fn(&Project);
    #[rustfmt::skip]
    let cases: [(Spoil, Code, &str); 12] = [
        (|p| p.write("new.txt", ""), PackageIncomplete, "files have changed"),
        (|p| drop(p.git("commit -qm second --allow-empty")), PackageIncomplete, "another commit"),
        (|p| p.edit(CHARTER, "# links", "# Links"), PackageIncomplete, "role has changed"),
        (|p| p.edit(OUTBOX, "ready", "draft"), PackageIncomplete, "No package"),
        (|p| fs::remove_file(p.root.join(OUTBOX)).unwrap(), PackageIncomplete, "no outbox"),
        (|p| p.edit(OUTBOX, "PASS", "FAIL"), MalformedPackage, "not PASS"),
        (|p| hand_in(p, "links", "L-2", ""), MalformedPackage, "several ready"),
        (|p| p.edit(CHARTER, "automatic", "explicit"), ValidationFailed, "explicit"),
        (|p| p.edit(CHARTER, "automatic", "whenever"), ValidationFailed, "must be automatic"),
        (|p| p.edit(MANIFEST, "- links", "links"), InvalidManifest, "Line 3"),
        (|p| p.write(MANIFEST, "# SubSaipen Manifest\n"), TicketNotFound, "links"),
        (|p| p.edit(STATE, "version: 7", "version: 8"), EngineRequired, "sub collect"),
    ];
    for (spoil, code, words) in cases {
        let project = project();
        spoil(&project);
        let before = project.files();
        refused(collect(&project, Some("links")), code, words);
        assert_eq!(project.files(), before);
    }
}

#[test]
fn collecting_all_passes_over_what_is_not_for_it() {
    let project = project();
    project.edit(CHARTER, "automatic", "explicit");
    project.edit(&OUTBOX.replace("links", "audit"), "ready", "draft");
    assert_eq!(collect(&project, None), Ok(Code::SubCollect));
}

#[test]
fn freshness_is_checked_again_at_the_commit() {
    for (path, words) in [
        ("app.txt", "source"),
        (CHARTER, "links.md"),
        (OUTBOX, OUTBOX),
        (&format!("{SUBS}/audit.md"), "audit.md"),
    ] {
        let project = project();
        let transaction = planned(&project);
        project.write(path, "changed");
        refused(project.lock().commit(&transaction), Code::StaleState, words);
    }
}

#[test]
#[ignore = "needs SAIPEN_HOME"]
fn canonical_collect_writes_the_same_and_each_ends_the_others() {
    let varying =
        regex::Regex::new(r"- [0-9.]{8} [0-9:]{5}|sub-collect-\w+|20[0-9-]{8}T[0-9:]{8}Z").unwrap();
    let result = |project: &Project| {
        [LOG, BOARD, STATE, MANIFEST]
            .map(|path| varying.replace_all(&project.read(path), "").into_owned())
    };
    let ours = project();
    let theirs = Project::copy_of(&ours.root);

    ours.crash_at(Step::Applied(1), &planned(&ours));
    let answer = ours.engine(&["recover"]);
    assert_eq!(answer["code"], "RECOVERED", "{answer}");
    assert_eq!(ours.engine(&["sub", "collect"])["code"], "ALREADY_COLLECTED");

    let crash = theirs
        .engine_command(&["sub", "collect"])
        .env("NITRO_CRASH_AFTER_LOG", "1")
        .output()
        .unwrap();
    assert_eq!(crash.status.code(), Some(87), "{crash:?}");
    assert_eq!(
        theirs.lock().recover(Ownership::Any).unwrap().changed_files,
        [BOARD, STATE, MANIFEST]
    );
    assert_eq!(collect(&theirs, None), Ok(Code::AlreadyCollected));
    assert_eq!(result(&ours), result(&theirs));
}

#[test]
fn a_package_that_cannot_be_collected_can_be_set_aside() {
    let project = project();
    project.write(MANIFEST, &format!("# SubSaipen Manifest\n\n- audit -- {SUBS}/audit/\n"));
    let message = || collect(&project, Some("links")).unwrap_err().message;
    assert!(message().ends_with(&format!("from `ready` to `stale` in {OUTBOX}.")), "{}", message());
    project.write(OUTBOX, &project.read(OUTBOX).replace("ready", "stale"));
    assert!(message().ends_with("lists no sub-agent named links."));
}
