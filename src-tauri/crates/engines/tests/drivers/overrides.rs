use muster_engines::{Access, Mode, Override, Request, Resume, engine};

use crate::support::{invoke, request};

fn arguments(words: &str) -> Override {
    Override { extra_args: words.split(' ').map(String::from).collect(), ..Override::default() }
}

fn variable(name: &str, value: &str) -> Override {
    Override { env: [(name.into(), value.into())].into(), ..Override::default() }
}

#[track_caller]
fn refusal(id: &str, overrides: &Override) -> String {
    let at_save = engine(id).unwrap().check_override(overrides).unwrap_err();
    let request = Request { overrides, ..request(Mode::Headless, Access::All, "Go on") };
    assert_eq!(invoke(id, &request).unwrap_err(), at_save);
    at_save.strip_prefix(&format!("the override for {id} is refused: ")).unwrap().into()
}

#[test]
fn extras_go_before_the_session_and_the_prompt() {
    let overrides = &arguments("--model big");
    let resume = Some(Resume::Session("s".into()));
    let headless = Request { overrides, resume, ..request(Mode::Headless, Access::Edit, "Go on") };
    let line = invoke("codex", &headless).unwrap().arguments.join(" ");
    assert!(line.ends_with("reviewer=user --model big resume s -- Go on"), "{line}");

    let adapted = invoke("codex", &Request { mode: Mode::Acp, ..headless }).unwrap();
    assert_eq!((adapted.adapter, adapted.arguments), (Some("codex-acp"), Vec::new()));
}

#[test]
fn the_levels_variables_come_last() {
    let overrides = &variable("ZONE", "x");
    let request = Request { overrides, ..request(Mode::Headless, Access::Read, "Go on") };
    assert_eq!(
        invoke("goose", &request).unwrap().variables,
        [("ZONE".into(), "x".into()), ("GOOSE_MODE".into(), "chat".into())]
    );
}

#[test]
fn ordinary_extras_are_accepted() {
    for (id, words) in [
        ("claude-code", "--model opus --max-budget-usd=2 --disallowedTools WebFetch"),
        ("codex", "-m big -c model_reasoning_effort=high --config=model=sandbox-1"),
        ("gemini", "-m flash --sandbox"),
        ("cline", "--timeout 600 -P openai"),
        ("aider", "--model sonnet --no-git --read notes.md --edit-format diff"),
        ("agy", "--model pro --print-timeout=1h"),
        ("opencode", "--model a/b --agent build"),
        ("generic-cli", "-e"),
    ] {
        assert_eq!(engine(id).unwrap().check_override(&arguments(words)), Ok(()), "{id}");
    }
}

#[test]
fn every_spelling_of_a_wider_level_is_refused() {
    for (id, words, name) in [
        ("claude-code", "--permission-mode=bypassPermissions", "`--permission-mode`"),
        ("claude-code", "--allowedTools Bash", "`--allowedTools`"),
        ("codex", "-sdanger-full-access", "`-sdanger-full-access`"),
        ("codex", "-c sandbox_mode=danger-full-access", "setting `sandbox`"),
        ("codex", "--config=approval_policy=never", "setting `approval`"),
        ("gemini", "-dy", "`-dy`"),
        ("gemini", "--approvalMode yolo", "`--approvalMode`"),
        ("aider", "--yes-al", "`--yes-al`"),
        ("aider", "--no-dry-run", "`--no-dry-run`"),
        ("agy", "-mode accept-edits", "`-mode`"),
        ("cline", "--auto-approve true", "`--auto-approve`"),
    ] {
        let expected = format!("{name} would change the access level");
        assert_eq!(refusal(id, &arguments(words)), expected);
    }
    for (id, name) in [("opencode", "OPENCODE_PERMISSION"), ("goose", "goose_mode")] {
        let expected = format!("{name} would change the access level");
        assert_eq!(refusal(id, &variable(name, "x")), expected);
    }
}

#[test]
fn other_faults_are_named() {
    let stray = "`now` follows no flag, so it would be read as the prompt or a command";
    let path = |path: &str| Override { path: Some(path.into()), ..Override::default() };
    for (overrides, expected) in [
        (arguments("--prompt=secret"), "`--prompt` would change the prompt or its session"),
        (arguments("-o text"), "`-o` would change the output format"),
        (arguments("--debug --"), "a bare `--` would change the prompt"),
        (arguments("now"), stray),
        (arguments("--model flash now"), stray),
        (arguments("--model a\0"), "an argument holds a NUL character"),
        (variable("", "x"), "\"\" is not a variable's name"),
        (variable("A=B", "x"), "\"A=B\" is not a variable's name"),
        (variable("A", "\0"), "the value of A holds a NUL character"),
        (path(" "), "the path is empty"),
        (path("a\0"), "the path holds a NUL character"),
    ] {
        assert_eq!(refusal("gemini", &overrides), expected);
    }
    assert_eq!(
        refusal("generic-cli", &arguments("-lc")),
        "`-lc` would change the prompt or its session"
    );
}
