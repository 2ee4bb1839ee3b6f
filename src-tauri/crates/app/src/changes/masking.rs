//! Masking the secrets in single lines of a file.
//!
//! The whole file is searched, since a hunk can begin in the middle of a private key.

use std::ops::Range;

use muster_secrets::{Finding, detect};

const SOURCE_CODE: [&str; 22] = [
    "c", "cc", "cjs", "cpp", "cs", "dart", "go", "h", "hpp", "java", "js", "jsx", "kt", "mjs",
    "php", "py", "rb", "rs", "svelte", "swift", "ts", "tsx",
];

pub(super) struct Document<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// In order, and apart.
    secrets: Vec<Finding>,
}

impl<'a> Document<'a> {
    pub fn new(path: &str, text: &'a str) -> Self {
        let after_newlines = text.match_indices('\n').map(|(at, _)| at + 1);
        let line_starts: Vec<usize> = [0].into_iter().chain(after_newlines).collect();
        let mut secrets = detect(text);
        if path.rsplit_once('.').is_some_and(|(_, extension)| SOURCE_CODE.contains(&extension)) {
            secrets.retain(|Finding { range, .. }| {
                let line = line_starts.partition_point(|start| *start <= range.start) - 1;
                !is_expression(&text[line_starts[line]..range.start], &text[range.clone()])
            });
        }
        Self { text, line_starts, secrets }
    }

    pub fn has_secret(&self) -> bool {
        !self.secrets.is_empty()
    }

    /// Lines count from 1.
    pub fn has_secret_in(&self, number: u32) -> bool {
        self.secrets_in(self.span(number)).next().is_some()
    }

    pub fn line(&self, number: u32) -> &str {
        &self.text[self.span(number)]
    }

    pub fn masked(&self, number: u32) -> String {
        let span = self.span(number);
        let (mut masked, mut kept_from) = (String::new(), span.start);
        for Finding { kind, range } in self.secrets_in(span.clone()) {
            masked += &self.text[kept_from..range.start.max(kept_from)];
            masked += &kind.mark();
            kept_from = range.end.min(span.end);
        }
        masked + &self.text[kept_from..span.end]
    }

    fn span(&self, number: u32) -> Range<usize> {
        let next = self.line_starts.get(number as usize);
        self.line_starts[number as usize - 1]..next.map_or(self.text.len(), |start| start - 1)
    }

    fn secrets_in(&self, span: Range<usize>) -> impl Iterator<Item = &Finding> {
        let first = self.secrets.partition_point(|secret| secret.range.end <= span.start);
        self.secrets[first..].iter().take_while(move |secret| secret.range.start < span.end)
    }
}

/// As in `let token = lexer.next()`: outside strings and comments, a program's values are code.
fn is_expression(before: &str, value: &str) -> bool {
    let may_be_literal = before.contains(['"', '\'', '`', '#']) || before.contains("//");
    !may_be_literal && !value.contains(['"', '\'']) && detect(value).is_empty()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn masked(path: &str, text: &str) -> Vec<String> {
        let document = Document::new(path, text);
        (1..=text.lines().count()).map(|number| document.masked(number as u32)).collect()
    }

    #[test]
    fn each_line_of_a_key_is_masked() {
        let text = "a -----BEGIN PRIVATE KEY-----\nMIIE\n\n-----END PRIVATE KEY----- z\nplain";
        let mark = "[REDACTED:private_key]";
        assert_eq!(
            masked("key.pem", text),
            [&format!("a {mark}"), mark, mark, &format!("{mark} z"), "plain"]
        );
    }

    #[test]
    fn code_stays_readable_and_its_literals_do_not() {
        let text = "token = lexer.next()\npassword = \"hunter2\"\n# password: hunter2";
        assert_eq!(
            masked("login.py", text),
            [
                "token = lexer.next()",
                "password = \"[REDACTED:password]\"",
                "# password: [REDACTED:password]"
            ]
        );
        assert_eq!(masked(".env", "TOKEN=abc.def"), ["TOKEN=[REDACTED:token]"]);
    }
}
