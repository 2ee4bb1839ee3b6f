use muster_context::hooks::Value::{Flag, Number, Text};
use muster_context::hooks::registry::{self, ENTRIES};
use muster_context::hooks::{
    MOST_CHARACTERS, Messages, Nudge, Overrides, Template, box_lines, format_template_vars,
    nudge_box,
};
use proptest::prelude::*;

use super::*;

const HOOK: (&str, &str) = ("check-persistence", "nudge");

fn render(template: &str) -> Result<String, String> {
    let variables = [
        ("Name", Text("<a & b>".into())),
        ("Empty", Text(String::new())),
        ("Zero", Number(0)),
        ("Two", Number(2)),
        ("No", Flag(false)),
    ];
    Template::parse(template).map(|it| it.render(&variables)).map_err(|error| error.to_string())
}

fn messages(root: &Path) -> Messages<'_> {
    Messages { root, overrides: Overrides::InsideProject }
}

fn load(root: &Path) -> String {
    messages(root).load_message(HOOK.0, HOOK.1, &[("PromptsSinceNudge", Number(7))], "{{.Raw}}")
}

#[test]
fn templates_render_as_in_go() {
    for (template, expected) in [
        (" {{.Name}} {{ .Two }}{{\n.No\t}} }} {\n", " <a & b> 2false }} {\n"),
        ("{{.Missing}}", "<no value>"),
        ("a \n{{- .Two -}}\n\t b", "a2b"),
        ("a {{/* {{.Name}}\n */}} b {{- /* c */ -}} d", "a  bd"),
        ("{{if .Name}}y{{else}}n{{end}}{{if .Two}}y{{end}}", "yy"),
        ("{{if .Empty}}y{{else}}1{{end}}{{if .Zero}}y{{else}}2{{end}}{{if .No}}y{{end}}", "12"),
        (
            "{{if .Missing}}{{if .Two}}a{{else}}b{{end}}{{else}}{{if .No}}c{{else}}d{{end}}{{end}}",
            "d",
        ),
        ("{{if .Two}}a{{else}}{{if .No}}b{{else}}c{{end}}e{{end}}f", "af"),
    ] {
        assert_eq!(render(template).as_deref(), Ok(expected), "{template}");
    }
    let deep = "{{if .Two}}".repeat(50_000) + "x" + &"{{end}}".repeat(50_000);
    assert_eq!(render(&deep).as_deref(), Ok("x"));
}

#[test]
fn anything_else_is_an_error_that_names_its_line() {
    for (template, expected) in [
        ("a\n{{.Name", "line 2: {{ is not closed"),
        ("\n\n{{if .Two}}\n", "line 3: {{if}} has no {{end}}"),
        ("{{end}}", "line 1: {{end}} has no {{if}}"),
        ("{{if .No}}{{else}}\n{{else}}{{end}}", "line 2: {{else}} has no {{if}}"),
        ("{{/* open", "line 1: a comment is not closed"),
        ("{{/* a */ }}", "line 1: a comment has to end"),
        ("{{range .Name}}{{end}}", "line 1: {{range .Name}} is not supported"),
    ] {
        let error = render(template).unwrap_err();
        assert!(error.starts_with(expected), "{template}: {error}");
    }
    for action in
        ["", ".", "Name", ".A.B", ".1", "-.Two", ".Two-", ".Name | len", "if", "if not .No"]
    {
        assert!(render(&format!("{{{{{action}}}}}")).is_err(), "{action}");
    }
}

#[test]
fn an_override_beats_the_default_which_beats_the_fallback() {
    let (_folder, root) = folder();
    let path = messages(&root).override_path(HOOK.0, HOOK.1).unwrap();
    assert_eq!(path, root.join(".context/hooks/messages/check-persistence/nudge.txt"));
    assert!(load(&root).contains("reminder: 7.") && !messages(&root).has_override(HOOK.0, HOOK.1));
    assert_eq!(messages(&root).load_message("other", "one", &[("A", Number(1))], "{{.A}}!"), "1!");

    let utf16: Vec<_> =
        "\u{feff}é {{.PromptsSinceNudge}}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (bytes, expected) in [
        (&b"\xEF\xBB\xBFSave {{.PromptsSinceNudge}}\r\nnow\r\n"[..], "Save 7\nnow\n"),
        (&utf16, "é 7"),
        (b"", ""),
        (b"\xEF\xBB\xBF \r\n\t", ""),
        (b"Half {{.PromptsSinceNudge}} {{", "{{.Raw}}"),
    ] {
        write(&path, bytes);
        assert_eq!(load(&root), expected);
        assert!(messages(&root).has_override(HOOK.0, HOOK.1));
    }

    write(&path, b"\xDCber");
    assert!(messages(&root).problem(&registry::PERSISTENCE).unwrap().contains("not valid UTF-8"));
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    assert!(load(&root).contains("reminder: 7."), "what cannot be read is passed over");
    assert!(messages(&root).problem(&registry::PERSISTENCE).unwrap().contains("not a file"));
}

#[test]
fn a_name_cannot_leave_the_folder() {
    for name in ["..", "a/b", "a\\b", "", "C:", "a..b"] {
        let messages = messages(Path::new("/shop"));
        assert!(
            messages.override_path(name, "x").is_err()
                && messages.override_path("x", name).is_err()
        );
    }
}

#[cfg(unix)]
#[test]
fn only_a_trusted_project_links_to_a_file_outside_it() {
    let (_folder, top) = folder();
    let root = top.join("shop");
    write(&top.join("shared/check-persistence/nudge.txt"), "From outside");
    fs::create_dir_all(root.join(".context/hooks")).unwrap();
    std::os::unix::fs::symlink(top.join("shared"), messages(&root).folder()).unwrap();
    assert!(load(&root).contains("reminder: 7."));
    let trusted = Messages { root: &root, overrides: Overrides::Anywhere };
    assert_eq!(trusted.load_message(HOOK.0, HOOK.1, &[], ""), "From outside");
}

#[test]
fn the_box_has_its_exact_form() {
    assert_eq!([box_lines(""), box_lines("a\n\nb\n\n")], ["│ \n", "│ a\n│ \n│ b\n"]);
    let line = |count| "─".repeat(count);
    assert_eq!(
        nudge_box("Say:", "Größe", "a\n", Some(Path::new("/shop/.context"))),
        format!("Say:\n\n┌─ Größe {}\n│ a\n│ Context: /shop/.context\n└{}", line(44), line(50))
    );
    let title = "t".repeat(60);
    assert_eq!(nudge_box("", &title, "a", None), format!("\n\n┌─ {title} \n│ a\n└{}", line(50)));
}

#[test]
fn every_default_uses_only_its_own_variables() {
    for entry in ENTRIES {
        let template = Template::parse(entry.default).unwrap();
        assert!(template.names().all(|name| entry.names().any(|own| own == name)), "{entry:?}");
    }
    assert_eq!(
        [&registry::CONTEXT_WINDOW, &registry::CONTEXT_CHECKPOINT].map(format_template_vars),
        ["Template variables: {{.TokenCount}}, {{.Percentage}}", "Template variables: (none)"]
    );
}

#[test]
fn huge_overrides_share_the_room_and_a_broken_one_loses_no_note() {
    let (_folder, root) = folder();
    let messages = messages(&root);
    for (index, entry) in ENTRIES.into_iter().enumerate() {
        let template = ["😀 wide\n", "{{", "\n\n\nx", "one long line "][index % 4].repeat(9000);
        write(&messages.override_path(entry.hook, entry.variant).unwrap(), template);
    }
    let delivery =
        messages.deliver(&ENTRIES.map(|entry| Nudge { entry, variables: entry.samples() }));
    let width = delivery.text.encode_utf16().count();
    assert!((MOST_CHARACTERS - 50..=MOST_CHARACTERS).contains(&width), "{width}");
    assert_eq!(delivery.text.matches("\n└").count(), ENTRIES.len());
    assert!(delivery.text.contains("│ Start with the export button\n"));
    assert_eq!(delivery.problems.len(), 2, "{:?}", delivery.problems);
    assert!(delivery.problems[0].contains("pending.txt, line 1: {{ is not closed"));
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn no_text_makes_the_parser_panic(text in r"(\{\{|\}\}|-| |\n|/\*|\*/|if|else|end|\.Two|\.No|é){0,14}") {
        let rendered = render(&text);
        prop_assert!(text.contains("{{") || rendered == Ok(text));
    }
}
