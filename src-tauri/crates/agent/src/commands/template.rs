//! Splits a template before anything is inserted, so that inserted text is never read as syntax.

use super::arguments::Placeholder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Piece<'a> {
    Text(&'a str),
    /// `@path`
    File(&'a str),
    /// `` !`command` ``
    Shell(&'a str),
}

pub(super) fn split(template: &str) -> Vec<Piece<'_>> {
    let (mut pieces, mut text_start, mut at) = (Vec::new(), 0, 0);
    while let Some(next) = template[at..].chars().next() {
        let (before, rest) = template.split_at(at);
        match special(before, rest) {
            Some((piece, length)) => {
                pieces.extend([Piece::Text(&template[text_start..at]), piece]);
                at += length;
                text_start = at;
            }
            None => at += next.len_utf8(),
        }
    }
    pieces.push(Piece::Text(&template[text_start..]));
    pieces
}

fn special<'a>(before: &str, rest: &'a str) -> Option<(Piece<'a>, usize)> {
    if let Some(inner) = rest.strip_prefix("!`") {
        // Prose about `vec!` or `!` runs nothing.
        if before.ends_with(|c: char| c.is_alphanumeric() || c == '_' || c == '`') {
            return None;
        }
        let (command, _) = inner.split_once('`')?;
        return (!command.trim().is_empty()).then_some((Piece::Shell(command), command.len() + 3));
    }
    let inner = rest.strip_prefix('@')?;
    // Nor is an e-mail address a file.
    if before.ends_with(|c: char| !c.is_whitespace() && !"([\"'".contains(c)) {
        return None;
    }
    let path = inner[..path_length(inner)].trim_end_matches(['.', ',', ';', ':', '!', '?']);
    (!path.is_empty()).then_some((Piece::File(path), path.len() + 1))
}

fn path_length(text: &str) -> usize {
    let mut at = 0;
    let is_in_path = |c: &char| !c.is_whitespace() && !")\"'`".contains(*c);
    while let Some(next) = text[at..].chars().next().filter(is_in_path) {
        at += Placeholder::at(&text[at..]).map_or(next.len_utf8(), |(_, length)| length);
    }
    at
}
