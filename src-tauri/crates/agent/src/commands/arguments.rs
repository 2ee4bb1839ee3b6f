//! What follows a command's name, and the placeholders that stand for it.

pub struct Arguments {
    pub words: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Placeholder<'a> {
    /// From 1.
    Position(usize),
    All,
    Named {
        name: &'a str,
        default: Option<&'a str>,
    },
}

pub(super) enum Filling<'a> {
    /// The user's words, which are never anything but text.
    Words(Vec<&'a str>),
    /// The template's own text.
    Default(&'a str),
}

impl<'a> Placeholder<'a> {
    /// The one that `text` starts with, and its length.
    pub fn at(text: &'a str) -> Option<(Self, usize)> {
        const ALL: &str = "$ARGUMENTS";
        if let Some(rest) = text.strip_prefix(ALL) {
            return (!rest.starts_with(is_in_name)).then_some((Self::All, ALL.len()));
        }
        if let Some(rest) = text.strip_prefix('$') {
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let position = rest[..digits].parse().ok().filter(|position| *position > 0)?;
            return Some((Self::Position(position), digits + 1));
        }
        let rest = text.strip_prefix('{')?;
        let end = rest.find(['}', '{', '\n']).filter(|end| rest[*end..].starts_with('}'))?;
        let (name, default) = match rest[..end].split_once('|') {
            Some((name, default)) => (name, Some(default)),
            None => (&rest[..end], None),
        };
        let is_name = !name.is_empty() && name.chars().all(|c| is_in_name(c) || c == '-');
        is_name.then_some((Self::Named { name, default }, end + 2))
    }
}

fn is_in_name(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

impl Arguments {
    pub fn of(text: &str) -> Self {
        Self { words: text.split_whitespace().map(str::to_owned).collect() }
    }

    pub fn joined(&self) -> String {
        self.words.join(" ")
    }

    /// `None` leaves the placeholder as it is.
    pub(super) fn fill<'a>(&'a self, placeholder: Placeholder<'a>) -> Option<Filling<'a>> {
        let mut words = self.words.iter().map(String::as_str);
        match placeholder {
            Placeholder::Position(position) => Some(Filling::Words(vec![words.nth(position - 1)?])),
            Placeholder::All => Some(Filling::Words(words.collect())),
            Placeholder::Named { name, default } => {
                let given = words.rev().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
                given.map(|value| Filling::Words(vec![value])).or(default.map(Filling::Default))
            }
        }
    }

    /// Fills the placeholders of prose or a path in one pass. Also gives whether it used a word.
    pub fn substitute(&self, mut text: &str) -> (String, bool) {
        let (mut filled, mut is_used) = (String::new(), false);
        while let Some(next) = text.chars().next() {
            let found = Placeholder::at(text);
            let length = match found.and_then(|(found, length)| Some((self.fill(found)?, length))) {
                Some((Filling::Words(words), length)) => {
                    is_used = true;
                    filled += &words.join(" ");
                    length
                }
                Some((Filling::Default(default), length)) => {
                    filled += default;
                    length
                }
                None => {
                    filled.push(next);
                    next.len_utf8()
                }
            };
            text = &text[length..];
        }
        (filled, is_used)
    }
}
