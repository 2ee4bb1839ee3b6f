//! Every engine in every mode at every level.

use muster_engines::{Access, ENGINES, Mode, Request, Resume, engine, needs_trust};

use crate::support::{invoke, request};

fn line(id: &str, request: &Request) -> Result<String, String> {
    let invocation = invoke(id, request)?;
    assert_eq!(invocation.driver.is_none(), request.mode == Mode::Terminal);
    assert!(invocation.rules.is_none_or(|it| invocation.arguments.contains(&it.name.into())));
    let program = invocation.adapter.unwrap_or(engine(id).unwrap().program);
    let words = (invocation.variables.iter().map(|(name, value)| format!("{name}={value}")))
        .chain([if program.is_empty() { "SHELL" } else { program }.into()])
        .chain(invocation.arguments.iter().map(|word| word.replace("Go on", "P")))
        .chain(invocation.has_input.then(|| "<pipe".into()))
        .chain(invocation.typed.map(|_| "<typed".into()));
    Ok(words.collect::<Vec<_>>().join(" "))
}

#[test]
fn each_is_as_listed() {
    let mut lines = Vec::new();
    for engine in ENGINES {
        for (mode, access) in Mode::EACH.into_iter().flat_map(|m| Access::EACH.map(|a| (m, a))) {
            let line = line(engine.id, &request(mode, access, "Go on"));
            assert_eq!(line.is_ok(), engine.levels(mode).contains(&access));
            assert_eq!(line.is_ok(), !engine.meaning(mode, access).is_empty());
            let label = format!("{} {} {}", engine.id, mode.name(), access.name());
            lines.extend(line.map(|line| format!("{label}: {}", line.replace(" /C ", " -c "))));
        }
    }
    let listed: Vec<_> = include_str!("command_lines.txt").lines().collect();
    for (line, listed) in lines.iter().zip(&listed) {
        assert_eq!(line, listed);
    }
    assert_eq!(lines.len(), listed.len());
}

#[test]
fn a_refusal_names_what_there_is() {
    let refusal = |id, mode, access| line(id, &request(mode, access, "Go on")).unwrap_err();
    assert_eq!(
        refusal("cline", Mode::Headless, Access::Edit),
        "Cline cannot be held to access level edit in headless mode; choose read or all"
    );
    assert_eq!(
        refusal("aider", Mode::Acp, Access::Read),
        "Aider has no acp mode; choose headless or terminal"
    );
}

#[test]
fn a_level_is_shown_as_what_it_passes() {
    let meaning = |id, mode, access| engine(id).unwrap().meaning(mode, access);
    assert_eq!(meaning("gemini", Mode::Headless, Access::All), "--approval-mode yolo --skip-trust");
    assert_eq!(meaning("goose", Mode::Headless, Access::Read), "GOOSE_MODE=chat");
    assert_eq!(
        meaning("codex", Mode::Acp, Access::Read),
        "session mode read-only; every request comes to you"
    );
}

#[test]
fn trusting_a_folder_is_the_users_decision() {
    let trusted = Request { is_trusted: true, ..request(Mode::Headless, Access::Edit, "Go on") };
    assert!(line("gemini", &trusted).unwrap().ends_with(" --skip-trust --prompt=P"));
    let asks = |id, code| needs_trust(engine(id).unwrap(), code);
    let answers = [asks("gemini", Some(55)), asks("gemini", None), asks("codex", Some(55))];
    assert_eq!(answers, [true, false, false]);
}

#[test]
fn sessions_are_resumed_by_id_or_as_the_latest() {
    for (id, mode, by_id, latest) in [
        ("claude-code", Mode::Headless, "--resume s -- P", "--continue -- P"),
        (
            "claude-code",
            Mode::Terminal,
            "permissions --resume s -- P",
            "permissions --continue -- P",
        ),
        ("codex", Mode::Headless, "resume s -- P", "resume --last -- P"),
        ("codex", Mode::Terminal, "resume s -- P", "resume --last -- P"),
        ("gemini", Mode::Headless, "--resume s --prompt=P", "--resume latest --prompt=P"),
        ("gemini", Mode::Terminal, "", ""),
        ("opencode", Mode::Terminal, "--session s <typed", "--continue <typed"),
        ("gemini", Mode::Acp, "<pipe", ""),
        ("opencode", Mode::Headless, "--session s <pipe", "--continue <pipe"),
        ("cline", Mode::Headless, "", ""),
        ("cline", Mode::Terminal, "--id s -- P", ""),
        ("aider", Mode::Headless, "", "--restore-chat-history --message=P"),
        ("goose", Mode::Headless, "json --resume --name s --text=P", "json --resume --text=P"),
        ("agy", Mode::Headless, "--conversation s --print=P", "--continue --print=P"),
        ("generic-cli", Mode::Headless, "", ""),
    ] {
        for (resume, ending) in [(Resume::Session("s".into()), by_id), (Resume::Latest, latest)] {
            assert_eq!(engine(id).unwrap().can_resume(mode, &resume), !ending.is_empty(), "{id}");
            let request = Request { resume: Some(resume), ..request(mode, Access::All, "Go on") };
            match line(id, &request) {
                Ok(line) => assert!(!ending.is_empty() && line.ends_with(ending), "{line}"),
                Err(why) => assert!(ending.is_empty() && why.contains("cannot resume"), "{why}"),
            }
        }
    }
}

#[test]
fn a_session_id_cannot_become_a_flag() {
    for id in ["--yolo", "", "a b", "a&calc"] {
        let resume = Some(Resume::Session(id.into()));
        let request = Request { resume, ..request(Mode::Headless, Access::Read, "Go on") };
        let expected = format!("{id:?} is not a session id that Gemini CLI can resume");
        assert_eq!(line("gemini", &request), Err(expected));
    }
}

#[test]
fn a_session_is_named_where_the_output_would_not_name_it() {
    let session = |id, mode| invoke(id, &request(mode, Access::All, "Go on")).unwrap().session;
    assert_eq!(session("claude-code", Mode::Terminal).as_deref(), Some("fresh"));
    assert_eq!(session("goose", Mode::Headless).as_deref(), Some("fresh"));
    assert_eq!(session("claude-code", Mode::Headless), None);
}

#[test]
fn a_version_is_the_first_three_numbers_unless_this_is_another_program() {
    let version = |id, printed| engine(id).unwrap().version_in(printed);
    assert_eq!(version("claude-code", "2.1.358 (Claude Code)\n").unwrap(), "2.1.358");
    assert_eq!(version("codex", "codex-cli 0.177.3-alpha.1").unwrap(), "0.177.3");
    assert_eq!(version("goose", " 1.30.0\n").unwrap(), "1.30.0");
    assert!(version("goose", "goose version: v3.24.1").unwrap_err().contains("database"));
    let stub = version("claude-code", "Error: claude native binary not installed.");
    assert!(stub.unwrap_err().contains("skips install scripts"));
    assert_eq!(version("agy", "").unwrap_err(), "`agy --version` printed nothing");
    assert_eq!(version("agy", "\nno\n").unwrap_err(), "`agy --version` printed no version: no");
}
