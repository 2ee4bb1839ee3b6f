//! Arguments in a template's shell command. Each goes into a variable, and the command's text gets
//! only the variable's name, so the shell never parses what the user typed.

use super::arguments::{Arguments, Filling, Placeholder};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Quote {
    None,
    Single,
    Double,
}

/// The command to run, and whether it uses a word.
pub(super) fn bind(command: &str, arguments: &Arguments) -> Result<(String, bool), String> {
    let (mut body, mut values) = (String::new(), Vec::<&str>::new());
    let (mut rest, mut quote) = (command.trim(), Quote::None);
    while let Some(next) = rest.chars().next() {
        // In single quotes `$1` is awk's or another shell's, and `${name}` is always the shell's.
        let is_theirs = quote == Quote::Single || (next == '{' && body.ends_with('$'));
        let found = Placeholder::at(rest).filter(|_| !is_theirs);
        let filling = found.and_then(|(found, length)| Some((arguments.fill(found)?, length)));
        let length = match filling {
            Some((Filling::Words(words), length)) => {
                let names = (values.len() + 1..).take(words.len()).map(|number| match quote {
                    Quote::Double => format!("${{arg{number}}}"),
                    _ => format!("\"$arg{number}\""),
                });
                body += &names.collect::<Vec<_>>().join(" ");
                values.extend(words);
                length
            }
            Some((Filling::Default(default), length)) => {
                body += default;
                length
            }
            None => {
                let is_escape = next == '\\' && quote != Quote::Single;
                let length =
                    rest.chars().take(1 + usize::from(is_escape)).map(char::len_utf8).sum();
                body += &rest[..length];
                quote = quote.after(next);
                length
            }
        };
        rest = &rest[length..];
    }
    check(&values)?;
    let assign = |(index, value): (usize, &&str)| {
        format!("arg{}='{}'; ", index + 1, value.replace('\'', r"'\''"))
    };
    let assignments: String = values.iter().enumerate().map(assign).collect();
    Ok((assignments + &body, !values.is_empty()))
}

impl Quote {
    fn after(self, c: char) -> Self {
        match (self, c) {
            (Self::None, '\'') => Self::Single,
            (Self::None, '"') => Self::Double,
            (Self::Single, '\'') | (Self::Double, '"') => Self::None,
            _ => self,
        }
    }
}

/// Where bash does arithmetic on a variable, it runs what it finds in a subscript: `a[$(cmd)]`.
fn check(values: &[&str]) -> Result<(), String> {
    let has = |marks: &[char]| values.iter().any(|value| value.contains(marks));
    if has(&['[']) && has(&['$', '`']) {
        return Err("arguments with both [ and $ or ` cannot be passed safely to a shell".into());
    }
    Ok(())
}
