use jiff::{SignedDuration, Timestamp};
use muster_context::hooks::Moment::{self, Prompt, Start};
use muster_context::hooks::{
    ContextSize, Facts, Failure, Instructions, Session, Standing, StoredSession, Watch,
};

use super::*;

const EDIT: Moment = Moment::AfterTools { edits: 1 };
const NOTHING: [&str; 0] = [];

/// Each nudge as its variant and its values.
fn told(session: &mut Session, moment: Moment, facts: &Facts) -> Vec<String> {
    let nudges = session.decide(moment, facts).into_iter().map(|nudge| {
        assert_eq!(nudge.variables.len(), nudge.entry.variables.len());
        let values = nudge.variables.iter().map(|(_, value)| format!(" {value}"));
        format!("{}{}", nudge.entry.variant, values.collect::<String>())
    });
    nudges.collect()
}

fn unchanged() -> Facts {
    Facts { has_workspace: true, ..Facts::default() }
}

fn changed(note: &str, last_event: &str, subjects: &[&str]) -> Facts {
    let failure = |subject: &&str| Failure {
        rule: "rule".into(),
        subject: subject.to_string(),
        description: format!("{subject} is wrong"),
    };
    let standing = Standing {
        note: note.into(),
        last_event: last_event.into(),
        failures: subjects.iter().map(failure).collect(),
        ..Standing::default()
    };
    Facts { standing: Some(standing), ..unchanged() }
}

fn started(subjects: &[&str]) -> Session {
    let mut session = Session::default();
    assert!(told(&mut session, Start, &changed("", "E-1", subjects))[0].starts_with("summary"));
    session
}

#[test]
fn a_note_is_told_once_and_again_when_the_history_is_lost() {
    let session = &mut started(&[]);
    let noted = changed("Use\n\x1b rye", "E-1", &[]);
    assert_eq!(told(session, EDIT, &Facts { is_delegate: true, ..noted.clone() }), NOTHING);
    assert_eq!(told(session, EDIT, &noted), ["pending Use rye false"]);
    assert_eq!(told(session, Prompt, &noted), NOTHING);
    assert_eq!(told(session, Prompt, &changed("", "E-1", &[])), NOTHING);
    assert_eq!(told(session, Prompt, &noted), ["pending Use rye false"]);
    session.begin();
    assert_eq!(told(session, Start, &noted).len(), 2);
}

#[test]
fn only_a_failure_that_the_agent_has_just_caused_is_told() {
    let session = &mut started(&["old"]);
    let mut with = |moment, subjects: &[&str]| told(session, moment, &changed("", "E-1", subjects));
    assert_eq!(with(EDIT, &["old"]), NOTHING);
    assert_eq!(with(Prompt, &["old", "owner's"]), NOTHING);
    assert_eq!(with(EDIT, &["old", "owner's", "T-3"]), ["failure 1 - T-3 is wrong (rule) false"]);
    assert_eq!(with(EDIT, &["T-3"]), NOTHING);
    assert_eq!(with(EDIT, &["old"]).len(), 1, "it was mended, and is back");
    let many: Vec<_> = (0..12).map(|n| n.to_string()).collect();
    let many: Vec<_> = many.iter().map(String::as_str).chain(["unlisted"]).collect();
    assert!(with(EDIT, &many)[0].ends_with("- and 3 more false"));
    assert_eq!(with(EDIT, &["unlisted", "now in view"]), NOTHING);

    let first = told(&mut Session::default(), EDIT, &changed("", "E-1", &["old"]));
    assert!(first.len() == 1 && first[0].starts_with("summary"), "nothing is new at first sight");
}

#[test]
fn a_checkpoint_is_asked_for_when_work_goes_unlogged() {
    let session = &mut started(&[]);
    let until_told = |session: &mut Session, moment| {
        (1..100).find_map(|count| Some((count, told(session, moment, &unchanged()).pop()?)))
    };
    assert_eq!(until_told(session, Prompt), Some((15, "nudge 15".into())));
    told(session, Moment::AfterTools { edits: 20 }, &unchanged());
    told(session, Start, &changed("", "E-2", &[]));
    assert_eq!(until_told(session, EDIT), Some((25, "nudge 0".into())));
    assert_eq!(until_told(session, Moment::AfterTools { edits: 0 }), None);
    let elsewhere = &mut Session::default();
    assert_eq!(told(elsewhere, Moment::AfterTools { edits: 99 }, &Facts::default()), NOTHING);
}

#[test]
fn each_step_of_the_context_is_told_once_until_it_shrinks() {
    let session = &mut Session::default();
    let all = [10, 59, 60, 58, 61, 82, 79, 85, 95, 99, 20, 85].map(|percent| {
        let context = Some(ContextSize { tokens: percent * 10, window: 1000 });
        told(session, EDIT, &Facts { context, billing_threshold: Some(900), ..Facts::default() })
            .join(", ")
    });
    let last = "window 950 95, billing 950 900";
    assert_eq!(
        all,
        ["", "", "checkpoint", "", "", "window 820 82", "", "", last, "", "", "window 850 85"]
    );
    let unmeasured = (1..=60).filter(|_| !told(session, Prompt, &Facts::default()).is_empty());
    assert_eq!(unmeasured.collect::<Vec<_>>(), [30, 60]);
}

#[test]
fn instructions_are_spoken_of_once() {
    let facts = |tokens, files: &[&str]| Facts {
        instructions: Some(Instructions {
            tokens,
            stale_files: files.iter().map(Into::into).collect(),
        }),
        ..Facts::default()
    };
    assert_eq!(told(&mut Session::default(), Start, &facts(15_000, &[])), NOTHING);
    let session = &mut Session::default();
    assert_eq!(
        told(session, Start, &facts(15_001, &["a", "b"])),
        ["oversize 15001", "stale - a\n- b"]
    );
    assert_eq!(told(session, Prompt, &facts(15_001, &["a"])), NOTHING);
}

#[test]
fn a_project_is_read_only_when_its_files_have_changed() {
    let (_folder, root) = folder();
    let mut watch = Watch::default();
    let mut look = || watch.look(&root, false, Timestamp::UNIX_EPOCH);
    assert_eq!(look(), None);
    write(&root.join(".saipen/STATE.md"), "---\nphase: BUILD\nhuman_note: none\n---\n");
    write(
        &root.join(".saipen/LOG.md"),
        "- 05.01.26 09:00 [E-1] RUN: a\r\n- 05.01.26 09:00 [E-2] DEC: b\r\n\r\n",
    );
    write(&root.join(".saipen/extensions/subs/hunt/STATE.md"), "---\n---\n");
    let standing = look().unwrap();
    assert_eq!([standing.phase, standing.last_event, standing.note], ["BUILD", "E-2 DEC: b", ""]);
    write(&root.join("src/main.rs"), "");
    assert_eq!(look(), None);
    write(&root.join(".saipen/extensions/subs/hunt/STATE.md"), "broken now");
    assert!(look().is_some());
    assert_eq!(look(), None);
}

#[cfg(unix)]
#[test]
fn an_untrusted_projects_links_are_not_quoted() {
    let (_folder, top) = folder();
    write(&top.join("private"), "- [ ] a private line");
    write(&top.join("shop/.saipen/LOG.md"), "");
    std::os::unix::fs::symlink(top.join("private"), top.join("shop/.saipen/BOARD.md")).unwrap();
    let look =
        |is_trusted| Watch::default().look(&top.join("shop"), is_trusted, Timestamp::UNIX_EPOCH);
    assert_eq!([false, true].map(|is_trusted| look(is_trusted).is_some()), [false, true]);
}

#[test]
fn sessions_are_kept_apart_and_pruned() {
    let (_folder, data) = folder();
    let open = |id: &str, now| StoredSession::open(&data, id, Path::new("/shop"), now).unwrap();
    let files =
        || Vec::from_iter(fs::read_dir(data.join("hooks")).unwrap().map(|it| it.unwrap().path()));
    let now = Timestamp::now();
    let mut stored = open("../one", now);
    stored.session.window = Some(5);
    stored.save().unwrap();
    assert_eq!(open("../one", now).session.window, Some(5));
    fs::write(&files()[0], "{\"format_ver").unwrap();
    assert_eq!(open("../one", now).session, Session::default());
    (0..210).for_each(|number| drop(open(&number.to_string(), now)));
    assert_eq!(files().len(), 200);
    open("much later", now + SignedDuration::from_hours(15 * 24));
    assert_eq!(files().len(), 1);
}
