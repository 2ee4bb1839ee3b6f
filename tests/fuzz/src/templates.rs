//! The templates of hook messages: branches nest, and a value is never read as syntax.

use muster_context::hooks::{Template, Value};

use crate::{parts, typed};

/// Stands in for a value, to show where it goes.
const PLACE: &str = "\u{e000}";

/// The parts are the template and the value of `.Text`.
pub fn check(input: &[u8]) -> bool {
    let [source, text] = parts(input).map(typed);
    let template = match Template::parse(&source) {
        Ok(template) => template,
        Err(error) => {
            assert!((1..=source.split('\n').count()).contains(&error.line), "{error}");
            return false;
        }
    };
    let rendered = render(&template, &text);
    assert!(source.contains("{{") || rendered == source, "plain text is kept");
    assert!(template.names().all(|name| source.contains(&format!(".{name}"))));
    if !text.is_empty() && !source.contains(PLACE) {
        assert_eq!(rendered, render(&template, PLACE).replace(PLACE, &text));
    }
    for (opening, closing) in
        [("{{if .On}}", "{{else}}no{{end}}"), ("{{if .Off}}no{{else}}", "{{end}}")]
    {
        let skipped = format!("{{{{if .Off}}}}<{source}>{{{{end}}}}");
        let nested = format!("{skipped}{opening}<{source}>{closing}");
        assert_eq!(render(&Template::parse(&nested).unwrap(), &text), format!("<{rendered}>"));
    }
    true
}

fn render(template: &Template<'_>, text: &str) -> String {
    template.render(&[
        ("Text", Value::Text(text.into())),
        ("Count", Value::Number(7)),
        ("On", Value::Flag(true)),
        ("Off", Value::Flag(false)),
    ])
}
