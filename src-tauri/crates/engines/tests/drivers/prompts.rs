//! Awkward prompts reach an engine as text, or are refused.

use muster_engines::{Access, ENGINES, Invocation, Mode, Request};

use crate::support::{Client, invoke, request};

const AWKWARD: &str = "- fix \"it\" & 'that'\n%PATH% $(id) `id` é";

fn start(id: &str, mode: Mode, prompt: &str) -> Result<Invocation, String> {
    invoke(id, &request(mode, Access::All, prompt))
}

fn last_argument(id: &str, mode: Mode, prompt: &str) -> String {
    start(id, mode, prompt).unwrap().arguments.pop().unwrap()
}

fn sent(invocation: Invocation) -> Vec<String> {
    assert!(invocation.has_input);
    Client(invocation.driver.unwrap()).step(|driver, events| driver.start(events))
}

#[test]
fn a_prompt_is_never_where_a_flag_could_be() {
    for engine in ENGINES.iter().filter(|engine| !engine.is_shell()) {
        for mode in [Mode::Headless, Mode::Terminal] {
            let invocation = start(engine.id, mode, AWKWARD).unwrap();
            match &invocation.arguments[..] {
                [first, rest @ ..] if first == "acp" => assert!(!rest.concat().contains(AWKWARD)),
                _ if invocation.typed.is_some() => assert_eq!(invocation.typed.unwrap(), AWKWARD),
                _ if invocation.has_input => {
                    assert_eq!(sent(invocation), [&format!("Send {AWKWARD}"), "CloseInput"]);
                }
                [.., dashes, last] if dashes == "--" => assert_eq!(last, AWKWARD),
                all => assert_eq!(all.last().unwrap().split_once('=').unwrap().1, AWKWARD),
            }
        }
    }
}

#[test]
fn a_prompt_is_never_taken_for_a_command() {
    for (id, mode, prompt, expected) in [
        ("cline", Mode::Headless, "update", "update "),
        ("claude-code", Mode::Headless, "update", "update "),
        ("claude-code", Mode::Headless, "/saipen continue", "/saipen continue"),
        ("codex", Mode::Headless, "-", "- "),
        ("codex", Mode::Terminal, "!rm x", " !rm x"),
        ("aider", Mode::Headless, "!rm x", "--message= !rm x"),
        ("aider", Mode::Headless, "/run rm x", "--message= /run rm x"),
        ("generic-cli", Mode::Terminal, "! true", "! true"),
    ] {
        assert_eq!(last_argument(id, mode, prompt), expected, "{id}");
    }
    let typed = |prompt| start("aider", Mode::Terminal, prompt).map(|it| it.typed.unwrap());
    assert_eq!(typed("Do this\r\n!rm x").unwrap(), "Do this\n !rm x");
    assert_eq!(
        typed("a\r!rm x").unwrap_err(),
        "the instruction holds '\\r', which cannot be typed as text"
    );
}

#[test]
fn a_long_prompt_or_a_shim_means_stdin_where_that_is_read() {
    let long = "word ".repeat(40_000);
    for (prompt, prompt_off_the_line) in [(long.as_str(), false), (AWKWARD, true)] {
        let request =
            Request { prompt_off_the_line, ..request(Mode::Headless, Access::All, prompt) };
        for (id, last) in [
            ("claude-code", "--dangerously-skip-permissions"),
            ("codex", "-"),
            ("gemini", "--skip-trust"),
            ("goose", "-"),
            ("opencode", "--auto"),
        ] {
            let invocation = invoke(id, &request).unwrap();
            assert_eq!(invocation.arguments.last().unwrap(), last);
            assert_eq!(sent(invocation), [&format!("Send {prompt}"), "CloseInput"]);
        }
    }
}

#[test]
fn and_a_refusal_where_it_is_not() {
    let error = start("cline", Mode::Headless, &"word ".repeat(40_000)).unwrap_err();
    assert!(
        error.starts_with("the instruction has 200000 bytes, and Cline takes at most"),
        "{error}"
    );

    let shim = |prompt| {
        let request = request(Mode::Terminal, Access::All, prompt);
        invoke("codex", &Request { prompt_off_the_line: true, ..request })
    };
    assert_eq!(
        shim(AWKWARD).unwrap_err(),
        "Codex starts through cmd.exe, which would alter this instruction or run part of it; \
         start without one and paste it"
    );
    assert_eq!(shim("saipen continue").unwrap().arguments.last().unwrap(), "saipen continue");
}

#[test]
fn only_a_terminal_starts_without_an_instruction() {
    assert_eq!(start("generic-cli", Mode::Terminal, "").unwrap().arguments, [""; 0]);
    assert_eq!(start("aider", Mode::Terminal, "").unwrap().typed, None);
    for mode in [Mode::Headless, Mode::Acp] {
        assert_eq!(start("gemini", mode, " \n").unwrap_err(), "the instruction is empty");
    }
    let error = start("gemini", Mode::Terminal, "a\0b").unwrap_err();
    assert_eq!(error, "the instruction holds a NUL character");
}
